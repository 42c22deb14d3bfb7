package mirls.passes.verify.mir.backend;

import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Subtarget;

/** On z/OS, which the tables do not sample, the stack pointer is r4 and the frame pointer r8. */
enum SystemzRules implements BackendRules {
  INSTANCE;

  @Override
  public boolean mayBeReservedBySystem(PhysicalRegister register, Subtarget subtarget) {
    return (subtarget.isInferred() || subtarget.spec().triple().contains("zos"))
        && register.name().matches("\\$r[48][dlhq]");
  }
}
