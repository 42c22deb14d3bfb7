package mirls.passes.statepoint.pointers;

import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import org.jspecify.annotations.Nullable;

/** A {@code gc.relocate} whose indices are sound, with the two gc-live operands that they name. */
record Relocate(GcProjection projection, Use base, Use derived) {
  static Optional<Relocate> at(IrFlow flow, @Nullable Site site) {
    return GcProjection.at(site)
        .filter(it -> it.relocates() && it.site().opcode() == Opcode.CALL)
        .flatMap(
            it ->
                it.liveUse(flow, it.baseIndex())
                    .flatMap(
                        base ->
                            it.liveUse(flow, it.derivedIndex())
                                .map(derived -> new Relocate(it, base, derived))));
  }

  Site site() {
    return projection.site();
  }

  Site statepoint() {
    return derived.site();
  }
}
