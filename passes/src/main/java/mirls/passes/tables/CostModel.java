package mirls.passes.tables;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The figures by which LLVM schedules for one CPU.
 *
 * @param column its place in each row of costs
 */
public record CostModel(Target target, String cpu, Choice choice, int column) {
  /** Why it is this CPU. */
  public enum Choice {
    NAMED,
    TUNED_FOR,
    DEFAULT,
    /** No CPU is named, and llc then schedules without figures. */
    STAND_IN
  }

  /** The backends that have figures, but do not read {@code "tune-cpu"}. */
  private static final Set<String> UNTUNED = Set.of("AMDGPU", "ARM", "Lanai", "Mips");

  private record Columns(List<String> keys) {}

  /**
   * Empty if the CPU is unknown or has no figures, and for tables that were made without them.
   *
   * @param tunedFor the function's {@code "tune-cpu"}; may be empty
   */
  public static Optional<CostModel> of(Subtarget subtarget, String tunedFor) {
    Target target = subtarget.target();
    if (!tunedFor.isEmpty()
        && !tunedFor.equals(subtarget.cpu())
        && !UNTUNED.contains(target.name())) {
      return find(target, tunedFor, Choice.TUNED_FOR);
    } else if (!subtarget.cpu().isEmpty()) {
      return find(target, subtarget.cpu(), Choice.NAMED);
    }
    return defaultRow(subtarget)
        .flatMap(
            row ->
                find(
                    target,
                    row.get(0),
                    row.get(1).equals("used") ? Choice.DEFAULT : Choice.STAND_IN));
  }

  public Optional<Cost> costOf(MachineOpcode opcode) {
    if (!opcode.target().equals(target)) {
      return Optional.empty();
    }
    return Optional.of(opcode.derived(Columns.class, CostModel::columns).keys().get(column))
        .filter(key -> !key.equals(Table.NOTHING))
        .map(key -> Cost.read(target.table().row("cost", key)));
  }

  private static Optional<CostModel> find(Target target, String cpu, Choice choice) {
    return target
        .table()
        .find("cost-model", cpu)
        .map(row -> new CostModel(target, cpu, choice, Integer.parseInt(row.get(0))));
  }

  /** Code whose target was only inferred may be for any CPU. */
  private static Optional<List<String>> defaultRow(Subtarget subtarget) {
    String triple = subtarget.spec().triple();
    return subtarget
        .tables()
        .triple(triple)
        .filter(unused -> !subtarget.isInferred())
        .map(it -> Triple.architectureOf(triple) + "/" + it.system())
        .flatMap(key -> subtarget.target().table().find("cost-default", key));
  }

  /** The row that holds is the last one that does not come after the opcode's name. */
  private static Columns columns(MachineOpcode opcode) {
    Table table = opcode.target().table();
    String name = opcode.name();
    for (int length = name.length(); ; length--) {
      Optional<String> start =
          table.keys("cost-from", name.substring(0, length)).stream()
              .takeWhile(key -> key.compareTo(name) <= 0)
              .reduce((earlier, later) -> later);
      if (start.isPresent()) {
        return new Columns(table.row("costs", table.row("cost-from", start.get()).get(0)));
      }
    }
  }
}
