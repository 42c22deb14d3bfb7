package mirls.passes.release;

import mirls.grammar.text.Code;

/** What a kind of finding rests on, and so for which releases of LLVM it is certain. */
enum Basis {
  /** What IR and MIR have been in every release since LLVM 14. */
  LANGUAGE,
  /** The generated tables. */
  TABLES,
  /**
   * Rules that were checked against one release. An earlier may lack them, and a later relax them.
   */
  RULES;

  static Basis of(Code code) {
    return switch (code) {
      case SYNTAX_EXPECTED,
          SYNTAX_UNCLOSED,
          SYNTAX_UNKNOWN_INSTRUCTION,
          SYNTAX_OUTSIDE_FUNCTION,
          SYNTAX_YAML,
          SYNTAX_INDENTATION,
          MIR_UNDEFINED,
          MIR_REDEFINED,
          MIR_IR_REFERENCE,
          MIR_BLOCK_START,
          IR_UNDEFINED,
          IR_REDEFINED,
          IR_NUMBERING,
          IR_VOID_RESULT,
          IR_TYPE,
          IR_CONSTANT,
          IR_CAST,
          IR_TERMINATOR,
          IR_DUPLICATE_CASE,
          IR_PHI,
          IR_DOMINANCE ->
          LANGUAGE;
      case MIR_UNKNOWN_OPCODE,
          MIR_UNKNOWN_REGISTER,
          MIR_UNKNOWN_CLASS,
          MIR_UNKNOWN_SUBREGISTER,
          MIR_UNKNOWN_NAME,
          MIR_VIRTUAL_REGISTER,
          MIR_OPERAND_COUNT,
          MIR_OPERAND_KIND,
          MIR_IMMEDIATE,
          MIR_REGISTER_CLASS,
          MIR_IMPLICIT_OPERAND,
          MIR_TIE,
          MIR_SUCCESSOR,
          MIR_TERMINATOR,
          MIR_LIVENESS,
          MIR_PHI,
          IR_INTRINSIC,
          IR_CONSTANT_OPERAND,
          FOLD_LITERAL,
          FOLD_CONSTANT_BUS ->
          TABLES;
      default ->
          switch (code.family()) {
            case "statepoint", "gep", "hoist", "lit", "ignore", "llvm", "limit", "target" ->
                LANGUAGE;
            default -> RULES;
          };
    };
  }
}
