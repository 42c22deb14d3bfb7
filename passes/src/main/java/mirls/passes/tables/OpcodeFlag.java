package mirls.passes.tables;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The properties of an opcode, as in LLVM's {@code MCID::Flag}. */
public enum OpcodeFlag {
  PRE_ISEL_OPCODE,
  VARIADIC,
  HAS_OPTIONAL_DEF,
  PSEUDO,
  META,
  RETURN,
  EH_SCOPE_RETURN,
  CALL,
  BARRIER,
  TERMINATOR,
  BRANCH,
  INDIRECT_BRANCH,
  COMPARE,
  MOVE_IMM,
  MOVE_REG,
  BITCAST,
  SELECT,
  DELAY_SLOT,
  FOLDABLE_AS_LOAD,
  MAY_LOAD,
  MAY_STORE,
  MAY_RAISE_FP_EXCEPTION,
  PREDICABLE,
  NOT_DUPLICABLE,
  UNMODELED_SIDE_EFFECTS,
  COMMUTABLE,
  CONVERTIBLE_TO_3_ADDR,
  USES_CUSTOM_INSERTER,
  HAS_POST_ISEL_HOOK,
  REMATERIALIZABLE,
  CHEAP_AS_A_MOVE,
  EXTRA_SRC_REG_ALLOC_REQ,
  EXTRA_DEF_REG_ALLOC_REQ,
  REG_SEQUENCE,
  EXTRACT_SUBREG,
  INSERT_SUBREG,
  CONVERGENT,
  ADD,
  TRAP,
  VARIADIC_OPS_ARE_DEFS,
  AUTHENTICATED;

  private static final Map<String, OpcodeFlag> BY_LETTERS = new HashMap<>();

  static {
    for (OpcodeFlag flag : values()) {
      BY_LETTERS.put(flag.name().replace("_", ""), flag);
    }
  }

  /** By LLVM's spelling, such as {@code MayLoad}. */
  static OpcodeFlag named(String name) {
    return Objects.requireNonNull(BY_LETTERS.get(name.toUpperCase(Locale.ROOT)), name);
  }
}
