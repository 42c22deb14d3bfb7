package mirls.passes.verify.mir.registers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Fix;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.RegisterClass;

/**
 * Gives a virtual register another class, wherever its class is written, if that suits every one of
 * its definitions and uses.
 *
 * <pre>
 * before: %1:gr32 = ADD64rr %0, %0;  $rax = COPY %1
 * after:  %1:gr64 = ADD64rr %0, %0;  $rax = COPY %1
 * </pre>
 */
final class ChangeClass {
  private final MirScope scope;
  private final String register;
  private final RegisterClass own;
  private final List<Mention> mentions;

  private ChangeClass(MirScope scope, String register, RegisterClass own) {
    this.scope = scope;
    this.register = register;
    this.own = own;
    this.mentions = MirFlow.of(scope).mentions(register);
  }

  /** The widest classes that suit. Only narrowing is preferred: else the opcode may be the slip. */
  static List<Fix> toFitting(MirScope scope, MachineOperand.Register register) {
    return of(scope, register).map(ChangeClass::widest).orElse(List.of());
  }

  /** For a mention that contradicts the register's class: either may be the one that is meant. */
  static List<Fix> toEither(MirScope scope, Mention mention, Word written) {
    String first = RegisterKinds.of(scope).kindOf(mention.register().name()).name();
    List<Fix> fixes = new ArrayList<>();
    fixes.add(Fix.replace("Change to " + first, mention.site().span(written), first));
    of(scope, mention.register())
        .flatMap(it -> scope.target().registerClass(written.text()).filter(it::suits).map(it::to))
        .ifPresent(fixes::add);
    return fixes;
  }

  private static Optional<ChangeClass> of(MirScope scope, MachineOperand.Register register) {
    return Optional.ofNullable(RegisterKinds.of(scope).kindOf(register.name()).registerClass())
        .filter(unused -> MirFlow.of(scope).isWhole())
        .map(own -> new ChangeClass(scope, register.name(), own));
  }

  private List<Fix> widest() {
    List<RegisterClass> suiting =
        scope.target().registerClasses().names().stream()
            .flatMap(name -> scope.target().registerClass(name).stream())
            .filter(this::suits)
            .toList();
    List<RegisterClass> narrower = suiting.stream().filter(own::includes).toList();
    List<RegisterClass> choice = narrower.isEmpty() ? suiting : narrower;
    List<Fix> fixes =
        choice.stream()
            .filter(
                it ->
                    choice.stream()
                        .noneMatch(other -> other.number() < it.number() && other.includes(it)))
            .sorted(Comparator.comparingInt(RegisterClass::number))
            .map(this::to)
            .toList();
    return narrower.isEmpty() ? fixes : Fix.preferringSole(fixes);
  }

  private boolean suits(RegisterClass candidate) {
    return candidate.isAllocatable() && mentions.stream().allMatch(it -> suits(candidate, it));
  }

  private boolean suits(RegisterClass candidate, Mention mention) {
    if (mention.register().subRegister() != null
        && partOf(mention.register(), candidate).isEmpty()) {
      return false;
    }
    MachineOpcode opcode = scope.target().opcode(mention.site().opcode()).orElse(null);
    List<RegisterClass> wanted =
        scope.subtargets().stream()
            .filter(it -> it.target() == scope.target())
            .filter(unused -> opcode != null && mention.index() < opcode.operands().size())
            .flatMap(
                it ->
                    it
                        .classOf(Objects.requireNonNull(opcode).operands().get(mention.index()))
                        .stream())
            .toList();
    if (!wanted.isEmpty()) {
      return wanted.stream()
          .allMatch(it -> OperandClasses.fits(scope, mention.register(), candidate, it));
    }
    return own.commonSubClass(candidate).isPresent()
        || mention.register().isImplicit()
        || mention.site().isDebug()
        || mention.site().opcode().equals("IMPLICIT_DEF")
        || passesOnWhole(candidate, mention);
  }

  /** LLVM takes a copy between any two classes, so the other side must be of the new kind. */
  private boolean passesOnWhole(RegisterClass candidate, Mention mention) {
    MachineSite site = mention.site();
    RegisterClass moved = partOf(mention.register(), candidate).orElse(candidate);
    return (site.isPhi() || site.opcode().equals("COPY"))
        && site.instruction().operands().stream()
            .allMatch(
                it ->
                    !(it instanceof MachineOperand.Register other)
                        || other.isImplicit()
                        || other.name().equals(register)
                        || isAkin(other, moved));
  }

  private boolean isAkin(MachineOperand.Register other, RegisterClass kind) {
    if (!other.isVirtual()) {
      return scope.target().register(other.name()).filter(kind::contains).isPresent();
    }
    return Optional.ofNullable(RegisterKinds.of(scope).kindOf(other.name()).registerClass())
        .map(whole -> partOf(other, whole).orElse(whole))
        .flatMap(kind::commonSubClass)
        .isPresent();
  }

  /** The class of the part that an operand names, if it names one that all of a class have. */
  private Optional<RegisterClass> partOf(MachineOperand.Register operand, RegisterClass whole) {
    return Optional.ofNullable(operand.subRegister())
        .flatMap(part -> scope.target().subRegisterIndex(part.text()))
        .filter(whole::supports)
        .flatMap(whole::subRegisterClass);
  }

  private Fix to(RegisterClass chosen) {
    String title = "Change the class of " + register + " to " + chosen.name();
    return new Fix(
        title, () -> places().stream().map(span -> new Edit(span, chosen.name(), title)).toList());
  }

  private List<Span> places() {
    List<Span> places = new ArrayList<>();
    scope
        .entry("registers")
        .ifPresent(
            section ->
                section.node().value().items().stream()
                    .filter(item -> register.equals("%" + item.text("id")))
                    .flatMap(item -> item.get("class").stream())
                    .forEach(name -> places.add(section.span(name))));
    for (Mention mention : mentions) {
      Word written = mention.register().registerClass();
      if (written != null) {
        places.add(mention.site().span(written));
      }
    }
    return places;
  }
}
