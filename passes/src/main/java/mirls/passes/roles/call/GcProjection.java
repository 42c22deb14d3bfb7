package mirls.passes.roles.call;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Placed;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/** A {@code gc.relocate} or {@code gc.result}: a value taken from a statepoint's token. */
public record GcProjection(Site site, Instruction.Call call, boolean relocates) {
  public static final String RELOCATE = "@llvm.experimental.gc.relocate";
  public static final Type GC_POINTER = new Type.Pointer(1);
  private static final String RESULT = "@llvm.experimental.gc.result";

  /** Absent also where the call has the wrong number of arguments. */
  public static Optional<GcProjection> at(@Nullable Site site) {
    Instruction.Call call = site == null ? null : site.instruction().call();
    if (site == null || call == null) {
      return Optional.empty();
    }
    boolean relocates = call.calleeName().startsWith(RELOCATE);
    boolean projects = relocates || call.calleeName().startsWith(RESULT);
    return projects && call.arguments().size() == (relocates ? 3 : 1)
        ? Optional.of(new GcProjection(site, call, relocates))
        : Optional.empty();
  }

  public Operand token() {
    return call.arguments().get(0);
  }

  public Use tokenUse() {
    return new Use(site, 0);
  }

  public Operand baseIndex() {
    return call.arguments().get(1);
  }

  public Operand derivedIndex() {
    return call.arguments().get(2);
  }

  /** On an invoke's unwind path, the token is the landing pad's. */
  public Optional<GcStatepoint> statepoint(IrFlow flow) {
    Site source = flow.definition(token().value());
    if (source == null || source.opcode() != Opcode.LANDINGPAD || !relocates) {
      return GcStatepoint.at(source);
    }
    List<Integer> callers = flow.graph().predecessors(source.block());
    return callers.stream().distinct().count() == 1
        ? flow.blocks().get(callers.get(0)).terminator().flatMap(GcStatepoint::at)
        : Optional.empty();
  }

  /** The value of the gc-live bundle that one of the two indices names. */
  public Optional<Placed<Operand>> liveValue(IrFlow flow, Operand index) {
    return liveUse(flow, index).map(use -> use.site().placed().with(use.operand()));
  }

  /** The same, as an operand of the statepoint. */
  public Optional<Use> liveUse(IrFlow flow, Operand index) {
    BigInteger position = Constants.integer(index).orElse(BigInteger.ONE.negate());
    return statepoint(flow)
        .filter(
            it ->
                position.signum() >= 0
                    && position.compareTo(BigInteger.valueOf(it.live().size())) < 0)
        .map(it -> it.liveUse(position.intValue()));
  }
}
