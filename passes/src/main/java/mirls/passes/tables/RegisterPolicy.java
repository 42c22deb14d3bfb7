package mirls.passes.tables;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * What a subtarget sets aside for certain, what its features give back, and what a callee saves.
 */
public final class RegisterPolicy {
  private final Subtarget subtarget;
  private final Table table;
  private final BitSet fixed;
  private final BitSet freed = new BitSet();
  private final BitSet reservedBySomeFeature = new BitSet();

  RegisterPolicy(Subtarget subtarget) {
    this.subtarget = subtarget;
    Target target = subtarget.target();
    table = target.table();
    List<BitSet> perMode = target.registerSets("fixed");
    fixed = (BitSet) Table.inMode(perMode, subtarget.hardwareMode()).clone();
    if (subtarget.isInferred()) {
      perMode.forEach(fixed::and);
    } else {
      table.forEach(
          "frees",
          "",
          (feature, set) -> {
            if (subtarget.has(feature)) {
              freed.or(Table.set(set));
            }
          });
      freed.andNot(Table.inMode(target.registerSets("unfreed"), subtarget.hardwareMode()));
    }
    for (String feature : target.reservations().names()) {
      List<BitSet> sets = target.reservations().get(feature);
      sets.forEach(reservedBySomeFeature::or);
      if (subtarget.has(feature)) {
        sets.forEach(freed::andNot);
      }
    }
  }

  /** Whether every sample of this mode reserves it, whatever its system, features and frame. */
  public boolean isFixed(PhysicalRegister register) {
    return fixed.get(register.number());
  }

  /** Whether it is reserved only for the lack of a feature that this subtarget has. */
  public boolean isFreed(PhysicalRegister register) {
    return freed.get(register.number());
  }

  /** Also true if the tables are from before each feature was tried in full. */
  public boolean mayBeReservedBySomeFeature(PhysicalRegister register) {
    return reservedBySomeFeature.get(register.number()) || table.find("target", "fixed").isEmpty();
  }

  /** All that a function of a convention may have to save here, whatever its features and ABI. */
  public Optional<List<PhysicalRegister>> calleeSaved(int convention) {
    String system =
        table.find("saved", subtarget.system() + "/0").isPresent() ? subtarget.system() : "";
    return table
        .find("saved", system + "/" + convention)
        .or(() -> table.find("saved", system + "/0"))
        .filter(unused -> !subtarget.isInferred())
        .map(sets -> Table.set(Table.inMode(sets, subtarget.hardwareMode())))
        .map(subtarget.target().registers()::numbered);
  }
}
