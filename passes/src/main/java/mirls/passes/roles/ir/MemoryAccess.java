package mirls.passes.roles.ir;

import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;

/** The operands of a {@code load} or a {@code store}. */
public record MemoryAccess(Site site) {
  public static boolean isAddress(Use use) {
    Opcode opcode = use.site().opcode();
    return (opcode == Opcode.LOAD || opcode == Opcode.STORE)
        && use.equals(new MemoryAccess(use.site()).address());
  }

  public Use address() {
    return new Use(site, site.opcode() == Opcode.STORE ? 1 : 0);
  }

  /** The type of what is read or written. */
  public Optional<Type> accessed() {
    return site.opcode() == Opcode.STORE
        ? Optional.of(new Use(site, 0).operand().type())
        : Optional.ofNullable(site.instruction().type()).map(TypeUse::type);
  }
}
