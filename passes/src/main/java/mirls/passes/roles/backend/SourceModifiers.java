package mirls.passes.roles.backend;

import java.util.List;
import java.util.Optional;
import mirls.passes.roles.Places;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;

/**
 * Puts the bits of an AMDGPU {@code srcN_modifiers} operand into words. Many opcodes use them for
 * something else, so the usual reading is given only where the source's type bears it out.
 *
 * @param source such as {@code src0}
 * @param written all that the assembly has for the modifiers, if that is known
 */
record SourceModifiers(MachineOpcode opcode, String source, long bits, Optional<String> written) {
  private static final int NEGATE = 1;

  /** In a packed instruction it negates the high lane instead. */
  private static final int ABSOLUTE = 2;

  private static final int SELECT_HIGH = 4;

  /** Outside packed instructions it is the selection for the result, kept with src0. */
  private static final int SECOND_SELECT_HIGH = 8;

  private static final int SIGN_EXTEND = 16;

  String describe() {
    return reused()
        .orElseGet(() -> AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.VOP3P) ? packed() : single());
  }

  private Optional<String> reused() {
    if (is(".*_IU[48](_.*)?") && !source.equals("src2")) {
      return Optional.of(
          "the elements of " + source + " are " + (has(NEGATE) ? "signed" : "unsigned"));
    } else if (is("V_PERMLANEX?16(_VAR)?_B32.*") && !source.equals("src2")) {
      return Optional.of(
          source.equals("src0")
              ? "fetch-inactive is "
                  + (has(SELECT_HIGH) ? "on: inactive lanes are read too" : "off")
              : "bound_ctrl is " + (has(SELECT_HIGH) ? "on: a disabled lane reads as 0" : "off"));
    } else if (is("V_CVT_SR_[FB][PF]8_F32_e64") && source.equals("src2")) {
      return Optional.of(
          "the low bit of the byte select for the result is " + (has(SELECT_HIGH) ? 1 : 0));
    } else if (is("V_CVT_SR_[FB][PF]8_F32_e64") && source.equals("src0")) {
      return Optional.of(
          "reads "
              + signed()
              + "; the high bit of the byte select for the result is "
              + (has(SECOND_SELECT_HIGH) ? 1 : 0));
    }
    return Optional.empty();
  }

  private String packed() {
    if (is(".*_MIX.*")) {
      return "reads "
          + signed()
          + " as "
          + (has(SECOND_SELECT_HIGH) ? "the 16-bit float in its " + half(SELECT_HIGH) : "a float");
    } else if (type().contains("V2") && is("V_(PK_(?!MOV)|DOT2_).*")) {
      return "the low lane reads "
          + lane(SELECT_HIGH, NEGATE)
          + ", and the high lane "
          + lane(SECOND_SELECT_HIGH, ABSOLUTE);
    }
    return ownBits(bits, List.of("neg_lo", "neg_hi", "op_sel", "op_sel_hi"))
        .orElse("no bit is set for " + source);
  }

  private String single() {
    boolean selectsBytes = is(".*_([FB][PF][468]|SCALE.*)(_.*)?");
    boolean readsHalf =
        type().matches(".*(INT|FP|BF)16|.*_16") && !type().contains("V2") && !selectsBytes;
    boolean writesHalf =
        source.equals("src0")
            && (is("V_CVT_PK_[FB][PF]8_F32.*")
                || (!selectsBytes && is("V_[A-Z\\d]+(_(?!PK)[A-Z]+)*_([FIUB]|BF)16.*")));
    long known =
        NEGATE
            | ABSOLUTE
            | SIGN_EXTEND
            | (readsHalf ? SELECT_HIGH : 0)
            | (writesHalf ? SECOND_SELECT_HIGH : 0);
    return "reads "
        + (bits == 0 ? source + " as it is" : signed())
        + (readsHalf && has(SELECT_HIGH) ? ", from its high half" : "")
        + (shows("sext", SIGN_EXTEND) ? ", sign-extended" : "")
        + (writesHalf && has(SECOND_SELECT_HIGH) ? "; the result goes to the high half" : "")
        + ownBits(bits & ~known, List.of("", "", "op_sel", "the last op_sel"))
            .map(it -> "; " + it)
            .orElse("");
  }

  private static Optional<String> ownBits(long set, List<String> names) {
    return set == 0
        ? Optional.empty()
        : Optional.of(
            "sets "
                + Encodings.bits(set, names)
                + ", to which this opcode gives a meaning of its own");
  }

  private boolean is(String pattern) {
    return Places.matches(pattern, opcode.name());
  }

  private boolean has(int bit) {
    return (bits & bit) != 0;
  }

  private String type() {
    return opcode.operand(opcode.indexOf(source)).map(OperandInfo::type).orElse("");
  }

  private String signed() {
    return (shows("-", NEGATE) ? "-" : "") + (shows("|", ABSOLUTE) ? "|" + source + "|" : source);
  }

  /** An integer has no sign to flip, and the bit for its extension depends on the release. */
  private boolean shows(String sign, int bit) {
    return written.map(it -> it.contains(sign)).orElse(has(bit));
  }

  private String lane(int select, int negate) {
    return "the " + half(select) + " of " + source + (has(negate) ? ", negated" : "");
  }

  private String half(int select) {
    return has(select) ? "high half" : "low half";
  }
}
