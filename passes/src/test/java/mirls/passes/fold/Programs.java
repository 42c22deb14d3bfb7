package mirls.passes.fold;

import mirls.grammar.file.Language;
import mirls.passes.testing.Checked;

/** Wraps bodies of machine code into files, and runs the pass on them. */
final class Programs {
  static final String PASS = "si-fold-operands";

  private Programs() {}

  static String file(String cpu, String body) {
    return """
        # RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=%s %%s
        ---
        name: f
        body: |
          bb.0:
        %s...
        """
        .formatted(cpu, body.indent(4));
  }

  static String folded(String file) {
    return Checked.of(file, Language.MIR).afterPass(PASS);
  }
}
