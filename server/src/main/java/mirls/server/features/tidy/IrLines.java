package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Takes the code out of lines of embedded IR, and keeps the comments that a person wrote. */
record IrLines(SourceText source) {
  private static final Pattern PRINTED_BY_LLVM =
      Pattern.compile("; (?:ModuleID = |Function Attrs: |preds = |<label>:|No predecessors!)");

  /** Whether nothing but comments shares the lines of a span. */
  boolean standsAlone(Span span) {
    int last = source.lineOf(span.end());
    String rest = source.slice(new Span(span.end(), source.lineEnd(last))).strip();
    return source.firstNonBlank(source.lineOf(span.start())) == span.start()
        && (rest.isEmpty() || rest.startsWith(";"));
  }

  /** Those on lines that follow each other go as one. */
  List<Edit> removeEntities(List<Span> entities) {
    List<Span> runs = new ArrayList<>();
    for (Span entity : entities) {
      int last = runs.size() - 1;
      if (last >= 0 && source.lineOf(runs.get(last).end()) + 1 == source.lineOf(entity.start())) {
        runs.set(last, runs.get(last).union(entity));
      } else {
        runs.add(entity);
      }
    }
    return runs.stream().map(this::remove).toList();
  }

  /** With the line that LLVM prints above a function, and a blank line that would be doubled. */
  private Edit remove(Span entity) {
    int first = source.lineOf(entity.start());
    int last = source.lineOf(entity.end());
    if (first > 0 && PRINTED_BY_LLVM.matcher(text(first - 1).strip()).lookingAt()) {
      first--;
    }
    return replace(first, withSpareBlank(first, last), List.of(), "nothing uses this");
  }

  /** The lines become their comments, and then the new ones. */
  Edit replace(int first, int last, List<String> added, String reason) {
    List<String> lines = new ArrayList<>();
    for (int line = first; line <= last; line++) {
      String comment = commentOn(line);
      if (!comment.isEmpty()) {
        lines.add(source.indentationAt(source.lineStart(line)) + comment);
      }
    }
    lines.addAll(added);
    return edit(first, last, lines, reason);
  }

  /** For lines that are no longer IR: their comments become YAML's. */
  Edit removeDocument(int first, int last, String reason) {
    List<String> lines = new ArrayList<>();
    for (int line = first; line <= last; line++) {
      String comment = commentOn(line);
      if (text(line).startsWith("#")) {
        lines.add(text(line));
      } else if (!comment.isEmpty()) {
        lines.add("#" + comment.substring(1));
      }
    }
    return edit(first, lines.isEmpty() ? withSpareBlank(first, last) : last, lines, reason);
  }

  /** The last line, or the blank one after it if another precedes the first. */
  private int withSpareBlank(int first, int last) {
    boolean followsBlank = first > 0 && text(first - 1).isBlank();
    return followsBlank && last + 1 < source.lineCount() && text(last + 1).isBlank()
        ? last + 1
        : last;
  }

  String text(int line) {
    return source.slice(source.line(line));
  }

  private Edit edit(int first, int last, List<String> lines, String reason) {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line).append(source.lineBreak()));
    return new Edit(
        new Span(source.lineStart(first), source.lineStart(last + 1)), text.toString(), reason);
  }

  private String commentOn(int line) {
    String text = text(line);
    boolean isInString = false;
    for (int index = 0; index < text.length(); index++) {
      isInString ^= text.charAt(index) == '"';
      if (!isInString && text.charAt(index) == ';') {
        String comment = text.substring(index);
        return PRINTED_BY_LLVM.matcher(comment).lookingAt() ? "" : comment;
      }
    }
    return "";
  }
}
