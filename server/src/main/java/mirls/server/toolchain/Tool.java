package mirls.server.toolchain;

/** The only programs that mirls ever starts on a file. */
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
