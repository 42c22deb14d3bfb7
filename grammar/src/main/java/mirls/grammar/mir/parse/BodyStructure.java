package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;

/** Checks what no single line shows: that instructions are in blocks, and bundles are closed. */
final class BodyStructure {
  private BodyStructure() {}

  static List<Diagnostic> problems(Layout<MachineStatement> body) {
    List<Diagnostic> problems = new ArrayList<>();
    Span openBundle = null;
    boolean inBlock = false;
    for (Placed<MachineStatement> placed : body.all(0, MachineStatement.class)) {
      MachineStatement statement = placed.node();
      if (statement instanceof MachineStatement.BlockHeader && openBundle != null) {
        problems.add(unclosed(openBundle));
        openBundle = null;
      } else if (statement instanceof MachineStatement.BundleBrace brace) {
        if (brace.opens() && openBundle != null) {
          problems.add(
              error(placed.span(), "bundles do not nest: expected '}' to close the one above"));
          return problems;
        } else if (!brace.opens() && openBundle == null) {
          problems.add(error(placed.span(), "this '}' closes no bundle"));
        }
        openBundle = brace.opens() ? placed.span() : null;
      } else if (!inBlock && !isHeaderOrBroken(statement)) {
        problems.add(error(placed.span(), "expected a block such as 'bb.0:' before this"));
      }
      inBlock = true;
    }
    if (openBundle != null) {
      problems.add(unclosed(openBundle));
    }
    return problems;
  }

  private static boolean isHeaderOrBroken(MachineStatement statement) {
    return statement instanceof MachineStatement.BlockHeader
        || statement instanceof MachineStatement.Broken;
  }

  private static Diagnostic unclosed(Span brace) {
    return Diagnostic.error(
        brace, "syntax.unclosed", "this bundle has no closing '}' in its block");
  }

  private static Diagnostic error(Span span, String message) {
    return Diagnostic.error(span, "syntax.expected", message);
  }
}
