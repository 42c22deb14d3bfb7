package mirls.passes.fold.rewrite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.legality.Legality;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.RegisterClass;

/**
 * Loads straight into AGPRs a value that is only copied there.
 *
 * <pre>
 * before: %1:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0;  %2:agpr_32 = COPY %1
 * after:  %1:agpr_32 = DS_READ_B32_gfx9 %0, 0, 0;  %2:agpr_32 = COPY %1
 * </pre>
 */
final class AgprLoad {
  private AgprLoad() {}

  static boolean apply(Folding folding, Inst load) {
    Gpu gpu = folding.gpu();
    if (!load.shape().is(OpcodeFlag.MAY_LOAD)
        || load.shape().defCount() != 1
        || !gpu.hasGeneralAgprs()) {
      return false;
    }
    Reg loaded = load.result();
    RegisterClass before = loaded.registerClass();
    if (before == null || !loaded.isVgpr() || loaded.isUnused()) {
      return false;
    }
    Map<Reg, RegisterClass> classes = carriers(loaded, gpu);
    RegisterClass after = classes.get(loaded);
    if (after == null) {
      return false;
    }
    loaded.setClass(after);
    if (Legality.objection(load.destination(), new Datum.Of(loaded), gpu).isPresent()) {
      loaded.setClass(before);
      return false;
    }
    classes.forEach(Reg::setClass);
    String words = loaded + " is only copied to AGPRs, so " + load.opcode() + " loads it there";
    folding.journal().changed(Journal.Topic.AGPR, load, words);
    return true;
  }

  /**
   * The registers on the value's way to AGPRs, with their new classes; none if it goes elsewhere.
   */
  private static Map<Reg, RegisterClass> carriers(Reg loaded, Gpu gpu) {
    Map<Reg, RegisterClass> classes = new HashMap<>();
    Deque<Reg> waiting = new ArrayDeque<>(List.of(loaded));
    while (!waiting.isEmpty()) {
      Reg reg = waiting.pop();
      if (reg.isVirtual() && (reg.isAgpr() || classes.containsKey(reg))) {
        continue;
      }
      Optional<RegisterClass> agprs =
          Optional.ofNullable(reg.registerClass()).flatMap(gpu::agprsLike);
      if (agprs.isEmpty() || !reg.isSingleValued()) {
        return Map.of();
      }
      classes.put(reg, agprs.get());
      for (Arg use : reg.uses()) {
        if (!use.owner().is("COPY") && !use.owner().is("REG_SEQUENCE")) {
          return Map.of();
        }
        waiting.push(use.owner().result());
      }
    }
    return classes;
  }
}
