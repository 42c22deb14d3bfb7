package mirls.server.toolchain;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Places the errors of LLVM's parsers, which count lines in the module and columns in bytes. */
final class ParserMessages {
  private static final Pattern LOCATED =
      Pattern.compile(
          "(?m)^(?:.*?: )?(?:<stdin>|YAML):(\\d{1,9}):(\\d{1,9}): (?!warning: |note: )(?:error: )?(.*)");
  private static final Pattern UNLOCATED =
      Pattern.compile("(?m)^(?:error: (?:<stdin>: ?)?|LLVM ERROR: )(.*)");
  private static final Pattern WORD = Pattern.compile("[%@$!#&]?[-\\w.$]+|\\S?");

  /** LLVM 14 gives the reason for one error in a warning before it. */
  private static final Pattern TYPED_POINTERS = Pattern.compile("warning: (ptr type .*)");

  private ParserMessages() {}

  static List<Complaint> place(ModuleInput input, String errors) {
    String why =
        TYPED_POINTERS
            .matcher(errors)
            .results()
            .map(it -> ": " + it.group(1))
            .findFirst()
            .orElse("");
    return LOCATED.matcher(errors).results().map(message -> located(input, message, why)).toList();
  }

  /** What is left when nothing names a place. */
  static List<Complaint> unplaced(ModuleInput input, String errors) {
    return UNLOCATED
        .matcher(errors)
        .results()
        .limit(1)
        .map(
            it ->
                new Complaint(
                    Diagnostic.error(input.firstLine(), Complaint.PARSE, it.group(1)),
                    input.module().range()))
        .toList();
  }

  private static Complaint located(ModuleInput input, MatchResult message, String why) {
    SourceText source = input.source();
    int first = source.lineOf(input.module().range().start());
    int number =
        Math.min(
            source.lineCount() - 1, first + Math.max(0, Integer.parseInt(message.group(1)) - 1));
    Span line = source.line(number);
    byte[] bytes = source.slice(line).getBytes(StandardCharsets.UTF_8);
    int before = Math.min(bytes.length, Math.max(0, Integer.parseInt(message.group(2)) - 1));
    int start = line.start() + new String(bytes, 0, before, StandardCharsets.UTF_8).length();
    Matcher word = WORD.matcher(source.content()).region(start, line.end());
    Span span = new Span(start, word.lookingAt() ? word.end() : start);
    // LLVM blames the first word of the next line for what a line lacks at its end.
    boolean startsLine = !input.isMir() && number > first && start == source.firstNonBlank(number);
    return new Complaint(
        Diagnostic.error(span, Complaint.PARSE, message.group(3) + why),
        startsLine ? line.union(source.line(number - 1)) : line);
  }
}
