package mirls.passes.fold.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Span;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;
import org.jspecify.annotations.Nullable;

/** A register, with the operands that name it if it is virtual. There is one for each name. */
public final class Reg {
  private final String name;
  private final @Nullable PhysicalRegister physical;
  private @Nullable RegisterClass registerClass;
  private final List<Arg> definitions = new ArrayList<>(1);
  private final Readers uses = new Readers();
  private final Readers debugUses = new Readers();
  private boolean onBrokenLine;
  private boolean livesLonger;

  /** As the source has it. */
  @Nullable RegisterClass declaredClass;

  /** Where its class stands in the {@code registers} list, if it is there. */
  @Nullable Span declaration;

  Reg(String name, @Nullable PhysicalRegister physical) {
    this.name = name;
    this.physical = physical;
  }

  public String name() {
    return name;
  }

  public boolean isVirtual() {
    return name.charAt(0) == '%';
  }

  public @Nullable PhysicalRegister physical() {
    return physical;
  }

  /** Null for a physical register, and for a generic one. */
  public @Nullable RegisterClass registerClass() {
    return registerClass;
  }

  public void setClass(RegisterClass narrowed) {
    registerClass = narrowed;
  }

  public boolean isVgpr() {
    return name.startsWith("$vgpr") || Classes.isVgpr(registerClass);
  }

  public boolean isAgpr() {
    return name.startsWith("$agpr") || Classes.isAgpr(registerClass);
  }

  public boolean isScalar() {
    return physical != null ? !isVgpr() && !isAgpr() : Classes.isScalar(registerClass);
  }

  /** Whether it is virtual, has a class, and holds the same value wherever it is read. */
  public boolean isSingleValued() {
    return registerClass != null
        && !onBrokenLine
        && (definitions.isEmpty()
            || (definitions.size() == 1 && definitions.get(0).part() == null));
  }

  /** The one instruction that gives it its value. */
  public @Nullable Inst definition() {
    return isSingleValued() && !definitions.isEmpty() ? definitions.get(0).owner() : null;
  }

  /** A copy of the list of operands that read it, without those for debugging. */
  public List<Arg> uses() {
    return uses.toList();
  }

  public boolean isUnused() {
    return isVirtual() && !onBrokenLine && uses.size() == 0;
  }

  public boolean hasOneUse() {
    return !onBrokenLine && uses.size() == 1;
  }

  public boolean isReadOnlyBy(Inst reader) {
    return !onBrokenLine && uses().stream().allMatch(use -> use.owner().equals(reader));
  }

  /** Has all its readers read another register. */
  public void replaceWith(Reg other) {
    for (Arg use : allReaders().toList()) {
      use.set(new Datum.Of(other, use.part()));
    }
    other.extendLife();
  }

  /** It gained a reader, so no {@code killed} on it can be trusted. */
  public void extendLife() {
    livesLonger = true;
  }

  boolean livesLonger() {
    return livesLonger;
  }

  boolean isRedefined() {
    return definitions.size() > 1 || (definitions.size() == 1 && definitions.get(0).part() != null);
  }

  void markOnBrokenLine() {
    onBrokenLine = true;
  }

  Stream<Arg> mentions() {
    return Stream.concat(definitions.stream(), allReaders());
  }

  void link(Arg arg) {
    if (isVirtual() && arg.has(RegisterFlag.DEF)) {
      definitions.add(arg);
    } else if (isVirtual()) {
      listFor(arg).add(arg);
    }
  }

  void unlink(Arg arg) {
    if (arg.has(RegisterFlag.DEF)) {
      definitions.remove(arg);
    } else if (isVirtual()) {
      listFor(arg).remove(arg);
    }
  }

  private Stream<Arg> allReaders() {
    return Stream.concat(uses().stream(), debugUses.toList().stream());
  }

  private Readers listFor(Arg arg) {
    return arg.owner().isDebug() ? debugUses : uses;
  }

  @Override
  public String toString() {
    return name;
  }
}
