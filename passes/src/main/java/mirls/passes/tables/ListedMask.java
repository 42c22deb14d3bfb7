package mirls.passes.tables;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A mask as a listing has it: its first registers, and how many more there are.
 *
 * <pre>
 * &lt;regmask $bh $bl $bp and 18 more...&gt;
 * </pre>
 */
public record ListedMask(List<String> registers, int more) {
  private static final Pattern REGISTER = Pattern.compile("\\$\\w+");
  private static final Pattern MORE = Pattern.compile("and (\\d{1,9}) more");

  public static boolean isOne(String operand) {
    return operand.startsWith("<regmask");
  }

  public static ListedMask of(String operand) {
    Matcher more = MORE.matcher(operand);
    return new ListedMask(
        REGISTER.matcher(operand).results().map(MatchResult::group).toList(),
        more.find() ? Integer.parseInt(more.group(1)) : 0);
  }

  /** The target's masks that are listed like this. */
  public List<RegisterMask> candidates(Target target) {
    return target.registerMasks().names().stream()
        .map(target.registerMasks()::get)
        .filter(mask -> mask.size() == registers.size() + more)
        .filter(
            mask ->
                mask.preserved().stream()
                    .limit(registers.size())
                    .map(PhysicalRegister::name)
                    .toList()
                    .equals(registers))
        .toList();
  }
}
