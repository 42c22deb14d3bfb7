package mirls.passes.target;

import java.util.List;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;

/** Finds the targets that a module is written for. */
public final class TargetDetection {
  private TargetDetection() {}

  /** One for each distinct target that the file is run with; none if the target is unknown. */
  public static List<TargetSpec> detect(TargetSpec chosen, ParsedFile file, ParsedModule module) {
    TargetSpec declared = new TargetSpec(module.ir().property("triple").orElse(""), "", "");
    TargetSpec target = chosen.orElse(declared);
    return target.triple().isEmpty() ? List.of() : List.of(target);
  }
}
