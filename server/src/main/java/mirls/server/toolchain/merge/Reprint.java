package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.features.Alignment;

/** The last resort: LLVM's print of a module, with the user's comments near where they were. */
final class Reprint {
  private static final Pattern INPUT_NAME =
      Pattern.compile("(?m)^ *(; ModuleID = '<stdin>'|source_filename = \"<stdin>\")\n");

  private Reprint() {}

  static String withComments(
      SourceText user, List<Span> comments, String print, Language language) {
    SourceText printed = new SourceText(INPUT_NAME.matcher(print).replaceAll("").stripLeading());
    List<String> own = shapes(user, comments);
    List<Span> llvmComments = Comments.in(printed, language);
    List<String> theirs = shapes(printed, llvmComments);
    Alignment alignment = Alignment.of(own, theirs).refine(firstWords(own), firstWords(theirs));
    BitSet code = Comments.codeLines(printed, language);
    List<Edit> edits = new ArrayList<>();
    // The user's comments may hold LLVM's from an earlier print, which would then be there twice.
    llvmComments.forEach(comment -> edits.add(removal(printed, comment)));
    int head = 0;
    while (head < own.size() && own.get(head).isEmpty()) {
      head++;
    }
    int line = 0;
    int place = 0;
    for (Span comment : comments) {
      int commentLine = user.lineOf(comment.start());
      if (commentLine >= head) {
        for (; line < commentLine; line++) {
          place = own.get(line).isEmpty() ? place : Math.max(place, alignment.partner(line) + 1);
        }
        edits.add(
            insertion(
                printed,
                code,
                Math.max(
                    place,
                    alignment.partner(commentLine) * (own.get(commentLine).isEmpty() ? 0 : 1)),
                user.slice(comment)));
      }
    }
    return user.slice(new Span(0, user.lineStart(head)))
        + Edit.apply(printed.content(), edits).replace("\n", user.lineBreak());
  }

  /** Before a line, or the next one before which a comment of its kind can stand. */
  private static Edit insertion(SourceText printed, BitSet code, int wanted, String comment) {
    int line = wanted;
    boolean isYaml = comment.startsWith("#");
    while (line < printed.lineCount()
        && isYaml
        && !printed.slice(printed.line(line)).matches("\\S.*")) {
      line++;
    }
    boolean isInCode = !isYaml && (code.get(line) || code.get(Math.max(0, line - 1)));
    int model = line;
    while (isInCode
        && model > 0
        && (!code.get(model)
            || model >= printed.lineCount()
            || printed.slice(printed.line(model)).isBlank())) {
      model--;
    }
    String margin = isInCode ? printed.indentationAt(printed.lineStart(model)) : isYaml ? "" : "# ";
    return Edit.insert(printed.lineStart(line), margin + comment + "\n", "");
  }

  private static Edit removal(SourceText printed, Span comment) {
    int line = printed.lineOf(comment.start());
    int codeLength =
        printed.slice(new Span(printed.lineStart(line), comment.start())).stripTrailing().length();
    return Edit.delete(
        new Span(
            printed.lineStart(line) + codeLength,
            codeLength == 0 ? printed.lineStart(line + 1) : comment.end()),
        "");
  }

  /** Each line without its comment, its blanks and its numbering. */
  private static List<String> shapes(SourceText source, List<Span> comments) {
    Map<Integer, Integer> ends = new HashMap<>();
    comments.forEach(comment -> ends.put(source.lineOf(comment.start()), comment.start()));
    return IntStream.range(0, source.lineCount())
        .mapToObj(
            line ->
                source.slice(
                    new Span(
                        source.lineStart(line), ends.getOrDefault(line, source.lineEnd(line)))))
        .map(text -> Words.MIR.withoutNumbers(text).strip().replaceAll("\\s+", " "))
        .toList();
  }

  /** The opcode, or the like. */
  private static List<String> firstWords(List<String> shapes) {
    return shapes.stream()
        .map(shape -> shape.replaceFirst("^[^=]* = ", "").split(" ", 2)[0])
        .toList();
  }
}
