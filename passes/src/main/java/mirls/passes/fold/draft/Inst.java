package mirls.passes.fold.draft;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Word;
import mirls.passes.flow.MachineSite;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.roles.machine.Move;
import mirls.passes.roles.machine.Phi;
import mirls.passes.roles.machine.RegSequence;
import mirls.passes.tables.OpcodeFlag;
import org.jspecify.annotations.Nullable;

/** An instruction in a block's list. */
public final class Inst {
  private final DraftBlock block;
  private final MachineSite site;
  private final boolean added;
  private Shape shape;
  private List<Arg> args = List.of();
  private List<Arg> writtenArgs = List.of();
  private List<String> flags;
  private boolean erased;

  @Nullable Inst previous;
  @Nullable Inst next;

  Inst(DraftBlock block, MachineSite site, Shape shape, boolean added) {
    this.block = block;
    this.site = site;
    this.shape = shape;
    this.added = added;
    List<Word> words = site.instruction().flags();
    flags = added || words.isEmpty() ? List.of() : words.stream().map(Word::text).toList();
  }

  public DraftBlock block() {
    return block;
  }

  /** Where it is written or, if it was added, the instruction that it was added for. */
  public MachineSite site() {
    return site;
  }

  public boolean isAdded() {
    return added;
  }

  public boolean isErased() {
    return erased;
  }

  public boolean isDebug() {
    return !added && site.isDebug();
  }

  public @Nullable Inst previous() {
    return previous;
  }

  /** An erased instruction still tells what followed it. */
  public @Nullable Inst next() {
    return next;
  }

  public Shape shape() {
    return shape;
  }

  public String opcode() {
    return shape.name();
  }

  public boolean is(String opcode) {
    return shape.name().equals(opcode);
  }

  public List<Arg> args() {
    return args;
  }

  /** The operands that the source has, wherever they are now. */
  public List<Arg> writtenArgs() {
    return writtenArgs;
  }

  public Arg arg(int index) {
    return args.get(index);
  }

  /** An operand that the opcode is known to have. */
  public Arg arg(String name) {
    return args.get(shape.indexOf(name));
  }

  /** The value of a field such as {@code clamp}; 0 if the opcode lacks it. */
  public long field(String name) {
    return shape.has(name) && arg(name).datum() instanceof Datum.Imm it ? it.value() : 0;
  }

  /** The operand of the result that the instruction is known to have. */
  public Arg destination() {
    return args.get(0);
  }

  public Reg result() {
    return Objects.requireNonNull(destination().reg());
  }

  /** The operand that a COPY reads; null for any other opcode. */
  public @Nullable Arg copied() {
    return is("COPY") ? asMove().source() : null;
  }

  public Move<Arg> asMove() {
    return Move.of(args).orElseThrow();
  }

  public Phi<Arg> asPhi() {
    return new Phi<>(explicitArgs());
  }

  public RegSequence<Arg> asSequence() {
    return new RegSequence<>(explicitArgs());
  }

  /** The operands that the opcode declares after its results. */
  public List<Arg> sources() {
    return args.subList(shape.defCount(), shape.operandCount());
  }

  public List<Arg> implicitArgs() {
    return args.subList(explicitArgs().size(), args.size());
  }

  public List<Arg> explicitArgs() {
    int count = 0;
    while (count < args.size() && !args.get(count).has(RegisterFlag.IMPLICIT)) {
      count++;
    }
    return args.subList(0, count);
  }

  public List<String> flags() {
    return flags;
  }

  public void setFlags(List<String> next) {
    flags = next;
  }

  public boolean mayRaiseFloatException() {
    return shape.is(OpcodeFlag.MAY_RAISE_FP_EXCEPTION) && !flags.contains("nofpexcept");
  }

  /** An operand for this instruction, to be placed by {@link #become}. */
  public Arg newArg(Datum datum, RegisterFlag... registerFlags) {
    Arg arg = new Arg(this, datum, 0, null);
    Arrays.stream(registerFlags).forEach(arg::with);
    return arg;
  }

  /** Changes the opcode alone. */
  public void become(Shape other) {
    shape = other;
  }

  /** Changes the opcode and all the operands, implicit ones too. */
  public void become(Shape other, List<Arg> operands) {
    Collection<Arg> kept = operands.size() > 16 ? new HashSet<>(operands) : operands;
    for (Arg arg : args) {
      if (!kept.contains(arg)) {
        arg.detach();
      }
    }
    shape = other;
    place(List.copyOf(operands));
  }

  /** Becomes a REG_SEQUENCE that puts other values in the places of a model. */
  public void becomeSequence(Inst model, Arg result, List<Arg> values) {
    List<Arg> places =
        model.asSequence().values().stream()
            .map(it -> newArg(new Datum.Place(it.place())))
            .toList();
    become(model.shape, RegSequence.of(result, values, places).operands());
  }

  void read(List<Arg> operands) {
    writtenArgs = operands;
    place(operands);
  }

  private void place(List<Arg> operands) {
    args = operands;
    for (int index = 0; index < operands.size(); index++) {
      operands.get(index).attach(index);
    }
  }

  public void erase() {
    args.forEach(Arg::detach);
    block.remove(this);
    erased = true;
  }
}
