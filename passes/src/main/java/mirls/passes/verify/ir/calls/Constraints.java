package mirls.passes.verify.ir.calls;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Wording;

/** Reads the constraints of inline assembly, one by one. */
final class Constraints {
  /** The kind, a star if it is indirect, modifiers, and then the alternatives' codes. */
  private static final Pattern FORM =
      Pattern.compile("((?:=|!|~(?=\\{))?+)\\*?+([&%]*+)((?![#*~])(?:[^{]|\\{[^}]*+})++)");

  private static final Pattern TIE = Pattern.compile("\\d{1,9}");

  private Constraints() {}

  /** What is wrong with one of them, or the empty string. */
  static String fault(List<String> constraints, int index) {
    String constraint = constraints.get(index);
    Matcher parts = FORM.matcher(constraint);
    if (!parts.matches() || !fitsKind(parts.group(2), parts.group(1))) {
      return "cannot read the constraint " + Wording.quote(constraint);
    } else if (!TIE.matcher(parts.group(3)).matches()) {
      return "";
    }
    int output = Integer.parseInt(parts.group(3));
    if (!parts.group(1).isEmpty()) {
      return "only an input can be tied to an output, found " + Wording.quote(constraint);
    } else if (output >= index || !constraints.get(output).startsWith("=")) {
      return "an input is tied to constraint " + output + ", which is no output";
    }
    return unless(
        constraints.indexOf(constraint) == index, "two inputs are tied to constraint " + output);
  }

  private static boolean fitsKind(String modifiers, String kind) {
    return modifiers.chars().distinct().count() == modifiers.length()
        && (kind.equals("=") || !modifiers.contains("&"))
        && !(kind.equals("~") && modifiers.contains("%"));
  }
}
