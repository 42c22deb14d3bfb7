package mirls.passes.fold.gpu;

/** Which constants an operand takes, and as what it reads them. */
public record AcceptedConstants(AcceptedConstants.Takes takes, NumberFormat format) {
  static final AcceptedConstants OTHER = new AcceptedConstants(Takes.FIELD, NumberFormat.INT32);

  /** From the least to the most that an operand may hold. */
  public enum Takes {
    /** Bits of the instruction itself, such as an offset or a modifier, or nothing known. */
    FIELD,
    REGISTER,
    /** A register or an inline constant. */
    INLINE,
    /** A register, an inline constant or a literal. */
    ANY,
    /** Always the instruction's literal, as the K of V_FMAAK. */
    LITERAL
  }

  /** By the name of an operand type in the tables. */
  static AcceptedConstants of(String type) {
    String format = type.replaceFirst("^REG_(IMM|INLINE_A?C)_", "");
    if (!format.equals(type)) {
      return new AcceptedConstants(
          type.startsWith("REG_IMM") ? Takes.ANY : Takes.INLINE, NumberFormat.valueOf(format));
    }
    return switch (type) {
      case "REGISTER" -> new AcceptedConstants(Takes.REGISTER, NumberFormat.INT32);
      case "KIMM16" -> new AcceptedConstants(Takes.LITERAL, NumberFormat.FP16);
      case "KIMM32" -> new AcceptedConstants(Takes.LITERAL, NumberFormat.FP32);
      case "KIMM64" -> new AcceptedConstants(Takes.LITERAL, NumberFormat.FP64);
      default -> OTHER;
    };
  }

  /** Whether it takes both registers and constants. */
  public boolean isSource() {
    return takes == Takes.INLINE || takes == Takes.ANY;
  }
}
