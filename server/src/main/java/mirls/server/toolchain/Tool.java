package mirls.server.toolchain;

/** The only programs that mirls starts on a file, unless it is asked to run it as a test. */
enum Tool {
  LLC("llc"),
  OPT("opt"),
  LLVM_AS("llvm-as");

  private final String program;

  Tool(String program) {
    this.program = program;
  }

  String program() {
    return program;
  }
}
