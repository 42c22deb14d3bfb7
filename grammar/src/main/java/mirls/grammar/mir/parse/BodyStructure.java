package mirls.grammar.mir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Code;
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
    for (Placed<MachineStatement> placed : landmarks(body)) {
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

  /** Whether two versions of a body differ only in statements that have no bearing on this. */
  static boolean isAlike(Layout<MachineStatement> before, Layout<MachineStatement> after) {
    int head = after.firstUnshared(before, 0);
    int tail = Math.min(after.sharedTail(before), Math.min(before.size(), after.size()) - head);
    return head > 0
        && Stream.of(before, after)
            .allMatch(
                body ->
                    IntStream.range(head, body.size() - tail)
                        .allMatch(
                            index ->
                                body.piece(index).nodes().stream()
                                    .noneMatch(BodyStructure::isLandmark)));
  }

  /** The first statement, and all headers and braces. */
  private static List<Placed<MachineStatement>> landmarks(Layout<MachineStatement> body) {
    List<Placed<MachineStatement>> landmarks = new ArrayList<>();
    for (int index = 0; index < body.size(); index++) {
      List<MachineStatement> line = body.piece(index).nodes();
      for (int i = 0; i < line.size(); i++) {
        if (landmarks.isEmpty() || isLandmark(line.get(i))) {
          landmarks.add(new Placed<>(body.offset(index), line.get(i)));
        }
      }
    }
    return landmarks;
  }

  private static boolean isLandmark(MachineStatement statement) {
    return statement instanceof MachineStatement.BlockHeader
        || statement instanceof MachineStatement.BundleBrace;
  }

  private static boolean isHeaderOrBroken(MachineStatement statement) {
    return statement instanceof MachineStatement.BlockHeader
        || statement instanceof MachineStatement.Broken;
  }

  private static Diagnostic unclosed(Span brace) {
    return Diagnostic.error(
        brace, Code.SYNTAX_UNCLOSED, "this bundle has no closing '}' in its block");
  }

  private static Diagnostic error(Span span, String message) {
    return Diagnostic.error(span, Code.SYNTAX_EXPECTED, message);
  }
}
