package mirls.passes.roles.machine;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mirls.grammar.ir.Attribute;
import mirls.passes.roles.RoleSheet;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.Cost;
import mirls.passes.tables.CostModel;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Subtarget;

/** Says what an opcode costs on each CPU that the function is compiled for. */
public final class CostRemarks {
  private final Map<Subtarget, CostModel> models = new LinkedHashMap<>();
  private final Map<MachineOpcode, List<String>> remarks = new ConcurrentHashMap<>();

  private CostRemarks(MirScope scope) {
    String tunedFor =
        scope
            .irSignature()
            .flatMap(it -> scope.symbols().attribute(it.suffixes(), "\"tune-cpu\""))
            .map(Attribute::argument)
            .orElse("");
    scope
        .subtargets()
        .forEach(it -> CostModel.of(it, tunedFor).ifPresent(model -> models.put(it, model)));
  }

  public static void add(RoleSheet sheet) {
    MirScope scope = sheet.scope();
    CostRemarks costs = scope.lasting(CostRemarks.class, () -> new CostRemarks(scope));
    sheet
        .opcode()
        .ifPresent(it -> costs.remarks.computeIfAbsent(it, costs::describe).forEach(sheet::remark));
  }

  /** CPUs that agree share a sentence. */
  private List<String> describe(MachineOpcode opcode) {
    if (standsForNoInstruction(opcode)) {
      return List.of();
    }
    Map<String, List<String>> cpusByFigures = new LinkedHashMap<>();
    for (Map.Entry<Subtarget, CostModel> entry : models.entrySet()) {
      CostModel model = entry.getValue();
      model
          .costOf(opcode)
          .filter(unused -> AmdgpuOpcodes.isEncodable(opcode, entry.getKey()))
          .map(cost -> cpusByFigures.computeIfAbsent(figures(cost), unused -> new ArrayList<>()))
          .filter(cpus -> !cpus.contains(title(model)))
          .ifPresent(cpus -> cpus.add(title(model)));
    }
    return cpusByFigures.entrySet().stream()
        .map(it -> "On " + String.join(", ", it.getValue()) + ": " + it.getKey() + ".")
        .toList();
  }

  /** A model may give these a figure only because it must have one for every opcode. */
  private static boolean standsForNoInstruction(MachineOpcode opcode) {
    return opcode.is(OpcodeFlag.META)
        || opcode.target().opensCallFrame(opcode.name())
        || opcode.target().closesCallFrame(opcode.name());
  }

  private static String title(CostModel model) {
    return model.cpu()
        + switch (model.choice()) {
          case NAMED -> "";
          case TUNED_FOR -> " (the function's tune-cpu)";
          case DEFAULT -> " (the default CPU)";
          case STAND_IN -> " (no CPU is named, so llc itself uses no figures)";
        };
  }

  private static String figures(Cost cost) {
    String figures = "latency " + cycles(cost.leastLatency(), cost.mostLatency()) + rate(cost);
    return cost.varies() ? "depends on the operands; usually " + figures : figures;
  }

  /** An instruction that takes no unit has no limit to tell. */
  private static String rate(Cost cost) {
    if (cost.leastInterval() == 0) {
      return "";
    }
    return cost.mostInterval() <= 1
        ? ", " + range(1 / cost.mostInterval(), 1 / cost.leastInterval()) + " per cycle"
        : ", one every " + cycles(cost.leastInterval(), cost.mostInterval());
  }

  private static String cycles(double least, double most) {
    String range = range(least, most);
    return range + (range.equals("1") ? " cycle" : " cycles");
  }

  private static String range(double least, double most) {
    return least == most ? number(least) : number(least) + " to " + number(most);
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
