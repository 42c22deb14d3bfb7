package mirls.server.cli;

import java.nio.charset.StandardCharsets;
import mirls.grammar.syntax.Resources;

/** Small files that use what most files use. */
enum Sample {
  IR("rehearsal.ll", "getelementptr"),
  X86("rehearsal-x86.mir", "ADD32rm"),
  AMDGPU("rehearsal.mir", "GLOBAL_STORE_DWORD");

  private final String fileName;
  private final String opcode;

  Sample(String fileName, String opcode) {
    this.fileName = fileName;
    this.opcode = opcode;
  }

  String fileName() {
    return fileName;
  }

  String text() {
    return new String(Resources.read(Sample.class, fileName), StandardCharsets.UTF_8);
  }

  /** A place to hover at. */
  int opcodeOffset() {
    return text().indexOf(opcode);
  }
}
