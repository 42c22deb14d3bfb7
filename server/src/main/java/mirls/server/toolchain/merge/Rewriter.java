package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Collects edits of the user's text. A comment outlives the code around it. */
final class Rewriter {
  private final SourceText source;
  private final NavigableMap<Integer, Span> comments = new TreeMap<>();
  private final List<Edit> edits = new ArrayList<>();

  Rewriter(SourceText source, List<Span> comments) {
    this.source = source;
    comments.forEach(comment -> this.comments.put(comment.start(), comment));
  }

  Rewriter copy() {
    Rewriter copy = new Rewriter(source, List.copyOf(comments.values()));
    copy.edits.addAll(edits);
    return copy;
  }

  /** An outdented text, as it must be spelt to stand in the line of a span. */
  String fitted(String text, Span place) {
    return text.replace("\n", breakAt(place));
  }

  void replace(Span span, String fittedText) {
    if (!source.slice(span).equals(fittedText)) {
      String rescued =
          commentsIn(span)
              .filter(comment -> !fittedText.contains(comment))
              .map(comment -> comment + breakAt(span))
              .collect(Collectors.joining());
      edits.add(new Edit(span, rescued + fittedText, ""));
    }
  }

  void remove(Span span) {
    String rescued = commentsIn(span).collect(Collectors.joining(breakAt(span)));
    boolean endsLine = source.slice(new Span(span.end(), endOfLine(span))).isBlank();
    edits.add(
        rescued.isEmpty()
            ? LineEdits.remove(source, span, "")
            : new Edit(span, rescued + (endsLine ? "" : breakAt(span)), ""));
  }

  /** Removes a statement to put it elsewhere, and returns the comment that goes with it. */
  String takeAway(Span span) {
    Span whole = new Span(span.start(), withComment(span));
    edits.add(LineEdits.remove(source, whole, ""));
    return source.slice(new Span(span.end(), whole.end()));
  }

  void insert(int offset, String text) {
    edits.add(Edit.insert(offset, text.replace("\n", source.lineBreak()), ""));
  }

  /** On lines of its own. The text is outdented, and may start with an empty line. */
  void insertAfter(Span span, String indentation, String text) {
    insert(withComment(span), "\n" + indented(text, indentation));
  }

  void insertBefore(Span span, String indentation, String text) {
    int line = source.lineOf(span.start());
    if (source.firstNonBlank(line) == span.start()) {
      insert(source.lineStart(line), indented(text, indentation) + "\n");
    } else {
      insert(span.start(), "\n" + indented(text, indentation) + "\n" + indentation);
    }
  }

  String result() {
    return Edit.apply(source.content(), edits);
  }

  private static String indented(String text, String indentation) {
    return Stream.of(text.split("\n", -1))
        .map(line -> line.isEmpty() ? line : indentation + line)
        .collect(Collectors.joining("\n"));
  }

  /** The end of a statement's line, unless more code is on it. */
  private int withComment(Span span) {
    int end = endOfLine(span);
    Integer comment = comments.ceilingKey(span.end());
    return source
            .slice(new Span(span.end(), comment == null ? end : Math.min(comment, end)))
            .isBlank()
        ? end
        : span.end();
  }

  private int endOfLine(Span span) {
    return Math.max(span.end(), source.lineEnd(source.lineOf(span.end())));
  }

  private Stream<String> commentsIn(Span span) {
    return comments.subMap(span.start(), span.end()).values().stream().map(source::slice);
  }

  private String breakAt(Span span) {
    return source.lineBreak() + source.indentationAt(span.start());
  }
}
