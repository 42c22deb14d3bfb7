package mirls.passes.fold.draft;

import java.util.Objects;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Span;
import mirls.passes.flow.MachineSite;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.roles.machine.RegSequence;
import mirls.passes.tables.SubRegisterIndex;
import org.jspecify.annotations.Nullable;

/** An operand. It keeps its identity when its content or its place in the instruction changes. */
public final class Arg {
  private static final int OF_THE_READ =
      RegisterFlag.KILLED.bit() | RegisterFlag.UNDEF.bit() | RegisterFlag.RENAMABLE.bit();

  private final Inst owner;
  private final @Nullable MachineOperand written;
  private final Datum original;
  private Datum datum;
  private int flags;
  private int index = -1;
  @Nullable Arg previousReader;
  @Nullable Arg nextReader;

  Arg(Inst owner, Datum datum, int flags, @Nullable MachineOperand written) {
    this.owner = owner;
    this.datum = datum;
    this.original = datum;
    this.flags = flags;
    this.written = written;
  }

  public Inst owner() {
    return owner;
  }

  /** Its place in the instruction, or -1 once it is no longer part of the function. */
  public int index() {
    return index;
  }

  public Datum datum() {
    return datum;
  }

  public @Nullable Reg reg() {
    return datum instanceof Datum.Of it ? it.reg() : null;
  }

  /** The register that it named before any change. */
  public Optional<Reg> writtenRegister() {
    return original instanceof Datum.Of it ? Optional.of(it.reg()) : Optional.empty();
  }

  public @Nullable SubRegisterIndex part() {
    return datum instanceof Datum.Of it ? it.part() : null;
  }

  /** For a value of a REG_SEQUENCE: where in the result it goes. */
  public SubRegisterIndex place() {
    Arg place = Objects.requireNonNull(new RegSequence<>(owner.args()).placeOf(index));
    return ((Datum.Place) place.datum).index();
  }

  public AcceptedConstants accepted() {
    return owner.shape().accepted(index);
  }

  /** Such as {@code src0}. */
  public String name() {
    return owner.shape().operandName(index);
  }

  public boolean has(RegisterFlag flag) {
    return (flags & flag.bit()) != 0;
  }

  public Arg with(RegisterFlag flag) {
    flags |= flag.bit();
    return this;
  }

  public void set(Datum next) {
    int place = index;
    detach();
    datum = next;
    flags &= ~OF_THE_READ;
    attach(place);
  }

  /** Reads what another operand reads, which then lives at least until here. */
  public Arg readLike(Arg other) {
    boolean undefined = other.has(RegisterFlag.UNDEF);
    set(other.datum);
    if (datum instanceof Datum.Of it) {
      it.reg().extendLife();
    }
    return undefined ? with(RegisterFlag.UNDEF) : this;
  }

  /** Where it is in the source; for a new operand, where its instruction's opcode is. */
  public Span span() {
    MachineSite site = owner.site();
    return written == null ? site.opcodeSpan() : site.span(written);
  }

  void attach(int place) {
    if (index < 0 && place >= 0 && datum instanceof Datum.Of it) {
      it.reg().link(this);
    }
    index = place;
  }

  void detach() {
    if (index >= 0 && datum instanceof Datum.Of it) {
      it.reg().unlink(this);
    }
    index = -1;
  }

  int flags() {
    return flags;
  }

  @Nullable MachineOperand written() {
    return written;
  }

  Datum original() {
    return original;
  }

  @Override
  public String toString() {
    return datum.toString();
  }
}
