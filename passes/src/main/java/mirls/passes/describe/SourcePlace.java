package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Wording;

/**
 * A place in the source that a module was compiled from.
 *
 * @param directory what a relative file name counts from; may be empty
 * @param line counts from 1, and so does the column; 0 stands for none
 * @param function the one that it lies in; may be empty
 */
public record SourcePlace(String file, String directory, int line, int column, String function) {
  private static final int LONGEST_LABEL = 60;

  /** The place of a node, and for a location each call that it was inlined at. */
  static List<SourcePlace> trailOf(Symbols symbols, Metadata metadata) {
    DebugNode node =
        DebugNode.of(symbols, metadata).map(it -> it.child("var").orElse(it)).orElse(null);
    if (node == null || !(node.is("!DILocation") || node.number("line") > 0)) {
      return List.of();
    }
    List<SourcePlace> places = node.chain("inlinedAt").stream().map(SourcePlace::of).toList();
    return places.get(0).file.isEmpty() ? List.of() : places;
  }

  private static SourcePlace of(DebugNode node) {
    List<DebugNode> scopes = node.chain("scope");
    Optional<DebugNode> file = scopes.stream().flatMap(it -> it.child("file").stream()).findFirst();
    return new SourcePlace(
        file.map(it -> it.string("filename")).orElse(""),
        file.map(it -> it.string("directory")).orElse(""),
        node.number("line"),
        node.number("column"),
        scopes.stream()
            .filter(it -> it.is("!DISubprogram"))
            .findFirst()
            .map(it -> Wording.shorten(it.string("name")))
            .orElse(""));
  }

  /** Such as {@code a.cpp:3:38}. A long path gives only its last part. */
  public String label() {
    int slash = Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\'));
    String name = Wording.shorten(file.length() > LONGEST_LABEL ? file.substring(slash + 1) : file);
    return line == 0 ? name + " (no line)" : name + ":" + line + (column == 0 ? "" : ":" + column);
  }
}
