package mirls.passes.roles.explain;

import java.util.Optional;
import mirls.passes.glossary.Glossary;
import mirls.passes.tables.Target;

/** What the registers with a fixed purpose are for, which LLVM's tables do not say. */
final class SpecialRegisters {
  static final Glossary TABLE = new Glossary(SpecialRegisters.class, "special-registers.txt");

  private SpecialRegisters() {}

  /** Such as "the stack pointer", for a name with its {@code $}. */
  static Optional<String> purpose(Target target, String register) {
    return TABLE.sentence("register", target.name() + register);
  }
}
