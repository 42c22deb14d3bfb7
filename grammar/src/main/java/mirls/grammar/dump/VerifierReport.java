package mirls.grammar.dump;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * One "Bad machine code" paragraph. What it does not tell is empty, or -1.
 *
 * @param head its first line
 * @param detail the sentence that some reports end with
 * @param block the number of the block
 * @param register that which a report on a live range is about
 */
public record VerifierReport(
    Span span,
    Span head,
    String message,
    String detail,
    String function,
    int block,
    @Nullable CodeLine instruction,
    int operand,
    String register) {
  static final String HEAD = "*** Bad machine code: ";

  private static final Pattern FIELD =
      Pattern.compile("- ([a-zA-Z. ]{1,20}?)(?: (\\d{1,9}))?:\\s*");
  private static final Pattern BLOCK = Pattern.compile("%bb\\.(\\d{1,9})\\b");
  private static final Pattern SLOT = Pattern.compile("(\\d{1,9})[Berd]\\s+");
  private static final Pattern NO_DETAIL =
      Pattern.compile("LLVM ERROR|.*error: |[$#*]|PLEASE |Stack dump|\\d+\\.\\s");

  /** The lines start with the head, and may go on past the paragraph. */
  static VerifierReport read(String log, Span lines, Margin margin) {
    LogLines line = new LogLines(log, lines, margin);
    line.advance();
    Fields fields = new Fields();
    Span head = new Span(line.start(), line.end());
    String message =
        line.text().strip().substring(HEAD.length() - 1).replaceFirst("\\.? \\*+$", "").strip();
    int end = line.nextLine();
    while (line.advance() && fields.add(line)) {
      end = line.nextLine();
    }
    return new VerifierReport(
        new Span(lines.start(), end),
        head,
        message,
        fields.detail,
        fields.function,
        fields.block,
        fields.instruction,
        fields.operand,
        fields.register);
  }

  /** The message with its detail. */
  public String text() {
    return detail.isEmpty() ? message : message + ": " + detail;
  }

  private static final class Fields {
    private String detail = "";
    private String function = "";
    private int block = -1;
    private @Nullable CodeLine instruction;
    private int operand = -1;
    private String register = "";

    /** False if the line is no part of the paragraph. */
    boolean add(LogLines line) {
      String text = line.textInPlace(line.start());
      Matcher field = FIELD.matcher(text);
      if (!field.lookingAt()) {
        boolean isDetail =
            !text.isBlank()
                && detail.isEmpty()
                && !function.isEmpty()
                && !NO_DETAIL.matcher(text).lookingAt();
        detail = isDetail ? text.strip().replaceFirst("\\.$", "") : detail;
        return isDetail;
      }
      String value = text.substring(field.end());
      switch (field.group(1)) {
        case "function" -> function = value.strip();
        case "basic block" -> block = numberIn(BLOCK.matcher(value));
        case "instruction" -> instruction(value, line.end());
        case "operand" ->
            operand = Optional.ofNullable(field.group(2)).map(Integer::parseInt).orElse(-1);
        case "v. register", "p. register" -> register = value.strip();
        default -> {}
      }
      return true;
    }

    private void instruction(String value, int end) {
      Matcher slot = SLOT.matcher(value);
      int number = numberIn(slot);
      String text = number < 0 ? value : value.substring(slot.end());
      instruction = new CodeLine(new Span(end - text.length(), end), text, number);
    }

    private static int numberIn(Matcher matcher) {
      return matcher.lookingAt() ? Integer.parseInt(matcher.group(1)) : -1;
    }
  }
}
