package mirls.passes.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The mistakes of everyday editing, each made on one line without knowledge of the grammar. */
enum Slip {
  DROP_OPERAND,
  REPEAT_OPERAND,
  SWAP_OPERANDS,
  MISSPELL_NAME,
  DELETE_LINE,
  CHANGE_TYPE;

  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w{2,}");
  private static final Pattern TYPE =
      Pattern.compile("\\b(i(1|8|16|32|64)|s(1|8|16|32|64)|ptr|float|double)\\b");

  /** The line with the slip in it; the same line if it offers no chance for one. */
  String apply(String line, Random random) {
    List<String> parts = new ArrayList<>(List.of(line.split(", ", -1)));
    int index = parts.size() > 1 ? 1 + random.nextInt(parts.size() - 1) : 0;
    switch (this) {
      case DROP_OPERAND -> parts.subList(index, index == 0 ? 0 : index + 1).clear();
      case REPEAT_OPERAND ->
          parts.addAll(index, parts.subList(index, index == 0 ? 0 : index + 1).stream().toList());
      case SWAP_OPERANDS -> Collections.swap(parts, index, index > 1 ? index - 1 : index);
      case MISSPELL_NAME -> {
        return replaceOne(
            line,
            NAME,
            random,
            name ->
                new StringBuilder(name)
                    .deleteCharAt(1 + random.nextInt(name.length() - 1))
                    .toString());
      }
      case CHANGE_TYPE -> {
        return replaceOne(
            line,
            TYPE,
            random,
            type ->
                type.startsWith("s")
                    ? type.equals("s32") ? "s64" : "s32"
                    : type.equals("i32") ? "i64" : "i32");
      }
      case DELETE_LINE -> parts.clear();
    }
    return String.join(", ", parts);
  }

  private static String replaceOne(
      String line, Pattern pattern, Random random, UnaryOperator<String> change) {
    List<MatchResult> matches = pattern.matcher(line).results().toList();
    if (matches.isEmpty()) {
      return line;
    }
    MatchResult match = matches.get(random.nextInt(matches.size()));
    return line.substring(0, match.start())
        + change.apply(match.group())
        + line.substring(match.end());
  }
}
