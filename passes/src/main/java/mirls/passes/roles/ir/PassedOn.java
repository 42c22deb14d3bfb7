package mirls.passes.roles.ir;

import java.util.List;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;

/** Knows the operands that a result is made from, as against those that choose or offset them. */
public final class PassedOn {
  private PassedOn() {}

  /** None for an instruction that computes, loads or calls. */
  public static List<Use> by(Site site) {
    return switch (site.opcode()) {
      case GETELEMENTPTR, BITCAST, ADDRSPACECAST, FREEZE, EXTRACTELEMENT ->
          site.uses().subList(0, 1);
      case INSERTELEMENT, SHUFFLEVECTOR -> site.uses().subList(0, 2);
      case SELECT -> List.of(Select.of(site).ifTrue(), Select.of(site).ifFalse());
      case PHI -> site.uses();
      default -> List.of();
    };
  }
}
