package mirls.passes.tables;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The features that are on: the CPU's, then the triple's, then {@code -mattr} in its order. */
final class FeatureSet {
  private static final String WAVE_SIZE = "wavefrontsize";

  private final Target target;
  private final Set<String> names = new HashSet<>();

  FeatureSet(Target target, String cpu, Triple triple, String attrs) {
    this.target = target;
    // LLVM ignores a CPU that it does not know.
    target.cpus().find(cpu).orElse(triple.defaultFeatures()).forEach(this::enable);
    triple.features().forEach(this::enable);
    if (triple.defaultFeatures().contains("64bit")) {
      enable("64bit");
    }
    for (String attr : Table.split(attrs, ',')) {
      if (attr.startsWith("-")) {
        disable(attr.substring(1));
      } else {
        enable(attr.startsWith("+") ? attr.substring(1) : attr);
      }
    }
  }

  Set<String> names() {
    return names;
  }

  int hardwareMode(Triple triple) {
    // ARM's mode is "Thumb-1 only", which LLVM computes in code from both triple and CPU.
    if (target.name().equals("ARM")) {
      return names.contains("thumb-mode") && !names.contains("thumb2") ? 1 : 0;
    }
    return triple.hardwareMode().orElseGet(this::modeOfFeatures);
  }

  private int modeOfFeatures() {
    List<String> row = target.table().row("target", "modes");
    List<String> deciding = Table.items(row.get(0));
    int choice = 0;
    for (int bit = 0; bit < deciding.size(); bit++) {
      choice |= names.contains(deciding.get(bit)) ? 1 << bit : 0;
    }
    return Integer.parseInt(Table.items(row.get(1)).get(choice));
  }

  private void enable(String name) {
    Optional<CpuFeature> feature = target.features().find(name);
    if (feature.isPresent() && names.add(name)) {
      // An AMDGPU has one wave size at a time.
      if (name.startsWith(WAVE_SIZE)) {
        names.removeIf(other -> other.startsWith(WAVE_SIZE) && !other.equals(name));
      }
      feature.get().implies().forEach(this::enable);
    }
  }

  private void disable(String name) {
    if (names.remove(name)) {
      List.copyOf(names).stream()
          .filter(other -> target.features().get(other).implies().contains(name))
          .forEach(this::disable);
    }
  }
}
