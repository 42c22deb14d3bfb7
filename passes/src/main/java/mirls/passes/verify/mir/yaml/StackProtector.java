package mirls.passes.verify.mir.yaml;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;

/** Marks an object of a laid-out frame that overlaps the stack protector, or lies beyond it. */
public final class StackProtector {
  private static final Pattern SLOT = Pattern.compile("%stack\\.(\\d+).*");

  private StackProtector() {}

  public static void check(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    Yaml frame = function.node().property("frameInfo").orElse(null);
    Matcher slot =
        SLOT.matcher(
            frame == null || number(frame, "stackSize") == 0 ? "" : frame.text("stackProtector"));
    Placed<Yaml.Entry> stack =
        slot.matches() && !scope.subtargets().isEmpty() ? scope.entry("stack").orElse(null) : null;
    if (stack == null) {
      return;
    }
    List<Yaml> objects = stack.node().value().items();
    Yaml guard =
        objects.stream().filter(it -> it.text("id").equals(slot.group(1))).findFirst().orElse(null);
    boolean growsUp = scope.target().name().equals("AMDGPU");
    for (Yaml object : objects) {
      String fault =
          guard == null || object.start() == guard.start() || !isGuarded(object)
              ? ""
              : fault(guard, object, growsUp);
      if (!fault.isEmpty()) {
        findings.error(
            stack.span(object.get("offset").or(() -> object.get("id")).orElse(object)),
            Code.MIR_YAML,
            fault + " the stack protector, " + slot.group());
        return;
      }
    }
  }

  private static boolean isGuarded(Yaml object) {
    return Stream.of("type", "stack-id")
        .map(object::text)
        .allMatch(it -> it.isEmpty() || it.equals("default"));
  }

  private static String fault(Yaml guard, Yaml object, boolean growsUp) {
    long distance = number(object, "offset") - number(guard, "offset");
    if (distance < number(guard, "size") && -distance < number(object, "size")) {
      return "this object overlaps";
    }
    return (growsUp ? distance <= 0 : distance >= 0)
        ? "this object lies nearer to the caller's frame than"
        : "";
  }

  private static long number(Yaml mapping, String key) {
    return mapping.text(key).matches("-?\\d{1,17}") ? Long.parseLong(mapping.text(key)) : 0;
  }
}
