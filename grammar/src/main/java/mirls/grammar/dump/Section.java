package mirls.grammar.dump;

import java.util.List;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A banner with the code under it, code without a banner, or one report of the verifier.
 *
 * @param start that of the banner's line, or else of the code
 * @param code whole lines; in a report, the instruction that it names. It may be empty.
 * @param isCut whether the log lacks the start or the end of the code
 * @param command the last command line before it, or else empty
 */
public record Section(
    int start,
    @Nullable Banner banner,
    Kind kind,
    Span code,
    Margin margin,
    boolean isCut,
    List<Copy> copies,
    @Nullable VerifierReport report,
    Span command) {

  public enum Kind {
    EMPTY,
    IR_MODULE,
    /** Functions without the module that declares what they name. */
    IR_FUNCTIONS,
    /** Blocks without their function's header: a loop, or a diff. */
    IR_BLOCKS,
    /** Machine code in the form that llc prints for people, and cannot read back. */
    LISTING,
    /** Machine code in YAML, as in a {@code .mir} file. */
    MIR,
    REPORT
  }

  public int end() {
    return report == null ? code.end() : report.span().end();
  }

  public boolean isIr() {
    return kind == Kind.IR_MODULE || kind == Kind.IR_FUNCTIONS || kind == Kind.IR_BLOCKS;
  }

  /** Whether it is a listing, or a report that names an instruction. */
  public boolean isMachineCode() {
    return (kind == Kind.LISTING || kind == Kind.REPORT) && code.length() > 0;
  }

  /** Its code up to the start of a line. */
  public Section upTo(int offset) {
    Span first = new Span(code.start(), offset);
    return new Section(start, banner, kind, first, margin, isCut, List.of(), report, command);
  }

  /** The function of a listing or a report; empty if the log does not tell. */
  public String machineFunction() {
    return report != null ? report.function() : copies.isEmpty() ? "" : copies.get(0).function();
  }
}
