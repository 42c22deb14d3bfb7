package mirls.grammar.ir;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operations of LLVM IR. */
public enum Opcode {
  RET(Family.TERMINATOR),
  BR(Family.TERMINATOR),
  SWITCH(Family.TERMINATOR),
  INDIRECTBR(Family.TERMINATOR),
  INVOKE(Family.TERMINATOR),
  CALLBR(Family.TERMINATOR),
  RESUME(Family.TERMINATOR),
  CATCHSWITCH(Family.TERMINATOR),
  CATCHRET(Family.TERMINATOR),
  CLEANUPRET(Family.TERMINATOR),
  UNREACHABLE(Family.TERMINATOR),
  ADD(Family.INTEGER),
  SUB(Family.INTEGER),
  MUL(Family.INTEGER),
  UDIV(Family.INTEGER),
  SDIV(Family.INTEGER),
  UREM(Family.INTEGER),
  SREM(Family.INTEGER),
  SHL(Family.INTEGER),
  LSHR(Family.INTEGER),
  ASHR(Family.INTEGER),
  AND(Family.INTEGER),
  OR(Family.INTEGER),
  XOR(Family.INTEGER),
  FNEG(Family.FLOAT),
  FADD(Family.FLOAT),
  FSUB(Family.FLOAT),
  FMUL(Family.FLOAT),
  FDIV(Family.FLOAT),
  FREM(Family.FLOAT),
  TRUNC(Family.CAST),
  ZEXT(Family.CAST),
  SEXT(Family.CAST),
  FPTRUNC(Family.CAST),
  FPEXT(Family.CAST),
  FPTOUI(Family.CAST),
  FPTOSI(Family.CAST),
  UITOFP(Family.CAST),
  SITOFP(Family.CAST),
  PTRTOINT(Family.CAST),
  PTRTOADDR(Family.CAST),
  INTTOPTR(Family.CAST),
  BITCAST(Family.CAST),
  ADDRSPACECAST(Family.CAST),
  ICMP(Family.OTHER),
  FCMP(Family.OTHER),
  ALLOCA(Family.OTHER),
  LOAD(Family.OTHER),
  STORE(Family.OTHER),
  FENCE(Family.OTHER),
  CMPXCHG(Family.OTHER),
  ATOMICRMW(Family.OTHER),
  GETELEMENTPTR(Family.OTHER),
  EXTRACTELEMENT(Family.OTHER),
  INSERTELEMENT(Family.OTHER),
  SHUFFLEVECTOR(Family.OTHER), BITEXTRACT(Family.OTHER), BITINSERT(Family.OTHER),
  EXTRACTVALUE(Family.OTHER),
  INSERTVALUE(Family.OTHER),
  PHI(Family.OTHER),
  SELECT(Family.OTHER),
  FREEZE(Family.OTHER),
  CALL(Family.OTHER),
  VA_ARG(Family.OTHER),
  LANDINGPAD(Family.OTHER),
  CATCHPAD(Family.OTHER),
  CLEANUPPAD(Family.OTHER);

  /** INTEGER and FLOAT are arithmetic whose operands and result have one type. */
  public enum Family {
    TERMINATOR,
    INTEGER,
    FLOAT,
    CAST,
    OTHER
  }

  private static final Map<String, Opcode> BY_KEYWORD =
      Stream.of(values()).collect(Collectors.toUnmodifiableMap(Opcode::keyword, opcode -> opcode));

  private final Family family;
  private final String keyword = name().toLowerCase(Locale.ROOT);

  Opcode(Family family) {
    this.family = family;
  }

  public static Optional<Opcode> named(String keyword) {
    return Optional.ofNullable(BY_KEYWORD.get(keyword));
  }

  public static Set<String> keywords() {
    return BY_KEYWORD.keySet();
  }

  public String keyword() {
    return keyword;
  }

  public Family family() {
    return family;
  }

  public boolean isTerminator() {
    return family == Family.TERMINATOR;
  }

  /** Whether a block that starts with this is reached by unwinding. */
  public boolean isExceptionPad() {
    return this == LANDINGPAD || this == CATCHPAD || this == CLEANUPPAD || this == CATCHSWITCH;
  }
}
