package mirls.passes.statepoint.pointers;

import java.util.List;
import java.util.Objects;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;

/** Decides how a pointer gets across an unwind edge. All pads of a function have one type. */
final class Pads {
  enum Route {
    /** The landing pad is the token of a {@code gc.relocate}. */
    TOKEN(""),
    /** Nothing reads the pads' values, so they can become tokens. */
    RETYPED(" (the landing pads become tokens)"),
    /** The pad must keep its type, so the collector updates an alloca in gc-live instead. */
    SLOT(" (through a stack slot that the collector must update)");

    private final String remark;

    Route(String remark) {
      this.remark = remark;
    }

    /** What the title of a fix must add. */
    String remark() {
      return remark;
    }
  }

  private Pads() {}

  static List<Site> all(IrFlow flow) {
    return flow.sites().stream().filter(site -> site.opcode() == Opcode.LANDINGPAD).toList();
  }

  static Route route(IrFlow flow) {
    List<Site> pads = all(flow);
    if (pads.stream().allMatch(pad -> type(pad).type() == Type.Simple.TOKEN)) {
      return Route.TOKEN;
    }
    boolean read =
        pads.stream().anyMatch(pad -> !flow.uses(pad.name()).isEmpty())
            || flow.sites().stream().anyMatch(site -> site.opcode() == Opcode.RESUME);
    return read ? Route.SLOT : Route.RETYPED;
  }

  static Site of(Block block) {
    return block
        .firstNonPhi()
        .filter(site -> site.opcode() == Opcode.LANDINGPAD)
        .orElseThrow(() -> new Unrepairable("a funclet has no token to relocate from"));
  }

  static TypeUse type(Site pad) {
    return Objects.requireNonNull(pad.instruction().type());
  }
}
