package mirls.passes.stackmap;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;

/** What the text of a function tells of its frame. */
public final class Frame {
  /** Stands for a size that is known only at run time. */
  static final long DYNAMIC_SIZE = -1;

  private record Stage(boolean isLaidOut) {}

  private Frame() {}

  /** Whether the function is past {@code prologepilog}. */
  public static boolean isLaidOut(MirScope scope) {
    return scope.derived(Stage.class, () -> new Stage(showsFrame(scope))).isLaidOut;
  }

  private static boolean showsFrame(MirScope scope) {
    return info(scope, "isCalleeSavedInfoValid").equals("true")
        || number(scope, "stackSize") > 0
        || scope.instructions().stream().anyMatch(it -> it.node().has("frame-setup"))
        || StackMaps.of(scope).instructions().stream()
            .anyMatch(it -> countsFromRegister(StackMaps.of(scope).decode(it.node())));
  }

  /** A reduced test may have lost all other signs. */
  private static boolean countsFromRegister(StackMap map) {
    return map.fault() == null
        && map.sections().values().stream()
            .flatMap(List::stream)
            .filter(record -> record.kind() != StackMapRecord.Kind.REGISTER)
            .anyMatch(
                record ->
                    map.operand(record.holder()) instanceof MachineOperand.Register base
                        && base.isPhysical());
  }

  static long size(MirScope scope) {
    boolean grows =
        scope.function().section("stack").stream()
            .anyMatch(object -> object.text("type").equals("variable-sized"));
    return grows || isRealigned(scope) ? DYNAMIC_SIZE : number(scope, "stackSize");
  }

  private static boolean isRealigned(MirScope scope) {
    long aligned = scope.target().stackAlignment().orElse(Integer.MAX_VALUE);
    boolean isWanted =
        scope.hasAttribute("\"stackrealign\"")
            || scope.hasAttribute("alignstack")
            || number(scope, "maxAlignment") > aligned;
    return isWanted && !scope.hasAttribute("\"no-realign-stack\"");
  }

  private static String info(MirScope scope, String key) {
    return scope.function().property("frameInfo").map(it -> it.text(key)).orElse("");
  }

  private static long number(MirScope scope, String key) {
    String text = info(scope, key);
    return text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
  }
}
