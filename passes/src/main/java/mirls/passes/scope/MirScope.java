package mirls.passes.scope;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.tables.LaterOpcodes;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Target;

/** One machine function. */
public final class MirScope extends Scope {
  private record IrFunction(Optional<IrScope> scope) {}

  private final Placed<MachineFunction> function;
  private final Lazy<List<Placed<MachineInstruction>>> instructions = new Lazy<>();
  private final Lazy<Target> target = new Lazy<>();
  private final Lazy<Set<String>> flags = new Lazy<>();

  public MirScope(
      SourceText source,
      Memo memo,
      Environment environment,
      Workers workers,
      Predicate<Span> searches,
      Placed<MachineFunction> function) {
    super(source, memo, environment, workers, searches);
    this.function = function;
  }

  public MachineFunction function() {
    return function.node();
  }

  /** Whether it is from a dump. That has no IR, and of the YAML only the flags and the slots. */
  public boolean isListing() {
    return environment().isListing();
  }

  /** The backend of the first RUN line; with none known, only what all targets share. */
  public Target target() {
    return target.get(
        this,
        it -> it.subtargets().isEmpty() ? it.tables().generic() : it.subtargets().get(0).target());
  }

  /** What the tables say of an instruction's opcode, in whichever release's spelling it is. */
  public Optional<MachineOpcode> opcodeOf(MachineInstruction instruction) {
    return LaterOpcodes.find(target(), instruction);
  }

  /** Whether a flag such as {@code tracksRegLiveness} is set; quick enough for each operand. */
  public boolean is(String flag) {
    return flags.get(this, MirScope::findFlags).contains(flag);
  }

  /**
   * The verifier between passes heeds {@code failsVerification}, but the one that reads a file does
   * not.
   */
  public boolean escapesVerifier() {
    return is("failedISel") || (isListing() && is("failsVerification"));
  }

  private Set<String> findFlags() {
    return function().properties().all(0, Yaml.Entry.class).stream()
        .map(entry -> entry.node().key())
        .filter(function()::is)
        .collect(Collectors.toSet());
  }

  public Placed<MachineFunction> placed() {
    return function;
  }

  /** A top-level key of the function's YAML, with its value. */
  public Optional<Placed<Yaml.Entry>> entry(String key) {
    return function().entry(function.origin(), key);
  }

  /** The name of the IR function that this one was made from, with its sigil. */
  public String irName() {
    return Names.of('@', function().name());
  }

  /** The IR function with its body, if the file defines it. */
  public Optional<IrScope> irFunction() {
    return lasting(IrFunction.class, () -> new IrFunction(scopeOf(irName()))).scope;
  }

  @Override
  public int startOfStatementAt(int offset) {
    return function()
        .body()
        .at(function.origin(), offset)
        .map(it -> it.span().start())
        .orElse(offset);
  }

  public Optional<Signature> irSignature() {
    return symbols().function(irName());
  }

  public <K extends MachineStatement> List<Placed<K>> statements(Class<K> kind) {
    readBody();
    return function().body().all(function.origin(), kind);
  }

  public List<Placed<MachineInstruction>> instructions() {
    readBody();
    return instructions.get(() -> statements(MachineInstruction.class));
  }

  public Optional<Placed<MachineInstruction>> instructionAt(int offset) {
    readBody();
    return function()
        .body()
        .at(function.origin(), offset)
        .flatMap(
            it ->
                it.node() instanceof MachineInstruction found
                    ? Optional.of(it.with(found))
                    : Optional.empty());
  }
}
