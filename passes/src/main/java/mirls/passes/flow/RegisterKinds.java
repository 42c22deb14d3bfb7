package mirls.passes.flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Word;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.tables.RegisterClass;
import org.jspecify.annotations.Nullable;

/** The class, bank and type of each virtual register, from wherever they are first written. */
public final class RegisterKinds {
  /** What MIR writes for a generic register that has no bank yet. */
  public static final String NO_BANK = "_";

  /**
   * What is known of one register.
   *
   * @param name of the class or bank; empty if none is written
   * @param registerClass absent for a generic register, and for a name that the target lacks
   */
  public record Kind(
      String name,
      @Nullable RegisterClass registerClass,
      boolean isGeneric,
      @Nullable LowLevelType type) {}

  private final MirScope scope;
  private final Map<String, String> declared = new HashMap<>();
  private final Map<String, VirtualRegister> registers;

  private RegisterKinds(MirScope scope) {
    this.scope = scope;
    for (Yaml item : scope.function().section("registers")) {
      declared.putIfAbsent("%" + item.text("id"), item.text("class"));
    }
    registers = MirFlow.of(scope).virtualRegisters();
  }

  public static RegisterKinds of(MirScope scope) {
    // The driver checks every mention of a register again when one of them is edited.
    return Scope.lasting(scope, RegisterKinds.class, RegisterKinds::new);
  }

  /** What the {@code registers:} section says; empty if nothing. */
  public String declaredName(String register) {
    return declared.getOrDefault(register, "");
  }

  public Kind kindOf(String name) {
    VirtualRegister register = registers.get(name);
    return register != null ? kindOf(register) : find(name, List.of());
  }

  public Kind kindOf(VirtualRegister register) {
    Kind kind = register.kind;
    if (kind == null) {
      kind = find(register.name(), register.mentions());
      register.kind = kind;
    }
    return kind;
  }

  /** Null for anything but a virtual register with a type. */
  public @Nullable LowLevelType typeOf(@Nullable MachineOperand operand) {
    return operand instanceof MachineOperand.Register it && it.isVirtual()
        ? kindOf(it.name()).type
        : null;
  }

  private Kind find(String register, List<Mention> mentions) {
    String name = declaredName(register);
    LowLevelType type = null;
    for (Mention mention : mentions) {
      Word written = mention.register().registerClass();
      name = name.isEmpty() && written != null ? written.text() : name;
      type = type != null ? type : mention.register().type();
    }
    RegisterClass registerClass =
        name.isEmpty() || name.equals(NO_BANK)
            ? null
            : scope.target().registerClass(name).orElse(null);
    boolean isGeneric =
        name.equals(NO_BANK) || (registerClass == null && scope.target().registerBanks().has(name));
    return new Kind(name, registerClass, isGeneric, type);
  }
}
