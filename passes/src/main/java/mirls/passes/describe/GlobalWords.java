package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.passes.describe.Description.Mangled;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Prose;
import mirls.passes.glossary.IntrinsicGuide;
import mirls.passes.scope.Scope;
import mirls.passes.tables.Intrinsic;

/** Describes the name of a function or a variable: an intrinsic, or one that is mangled. */
final class GlobalWords {
  private GlobalWords() {}

  /** The name is as written, with its sigil. The call is the one whose callee it is, if any. */
  static List<Part> of(Scope scope, String written, Optional<Instruction.Call> call) {
    if (written.startsWith("@\"") && (written.length() < 3 || !written.endsWith("\""))) {
      return List.of();
    }
    String name = Names.canonical(written);
    int count =
        call.map(it -> it.arguments().size())
            .or(() -> scope.symbols().function(name).map(it -> it.parameters().size()))
            .orElse(-1);
    return MangledNames.symbolOf(name)
        .map(
            symbol ->
                List.<Part>of(
                    new Mangled(symbol, MangledNames.qualified(scope.symbols(), name).orElse(""))))
        .orElseGet(
            () ->
                Description.joined(
                    Description.entry("global", name), intrinsic(scope, name, count)));
  }

  /** For a use with this many arguments; a negative count stands for today's form. */
  static List<Part> intrinsic(Scope scope, String name, int count) {
    Intrinsic intrinsic =
        name.isEmpty() ? null : scope.tables().intrinsic(name.substring(1)).orElse(null);
    if (intrinsic == null) {
      return List.of();
    }
    return IntrinsicGuide.of(intrinsic, count < 0 ? intrinsic.parameters().size() : count)
        .<Part>map(guide -> new Prose(head(intrinsic, guide) + ": " + guide.sentence()))
        .stream()
        .toList();
  }

  private static String head(Intrinsic intrinsic, IntrinsicGuide guide) {
    String dots = intrinsic.variadic() ? ", ..." : "";
    return intrinsic.name()
        + (guide.parameters().isEmpty()
            ? ""
            : "(" + String.join(", ", guide.parameters()) + dots + ")");
  }
}
