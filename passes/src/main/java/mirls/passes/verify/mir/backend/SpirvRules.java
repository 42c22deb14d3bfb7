package mirls.passes.verify.mir.backend;

/** A name or a decoration comes before the value that it is about. */
enum SpirvRules implements BackendRules {
  INSTANCE;

  @Override
  public boolean definesBeforeUse() {
    return false;
  }

  /** Its printer moves types and constants to the module. */
  @Override
  public boolean dropsDefinitionsLate() {
    return true;
  }
}
