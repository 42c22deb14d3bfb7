package mirls.passes.release;

import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Wording;

/**
 * How well what mirls knows fits a module. A file is never blamed for a difference between them.
 *
 * @param release the major version that the file is for
 * @param tables that of the tables in use
 * @param foreignTriple the triple, if the tables lack it and a backend was inferred in its place
 */
public record Yardstick(int release, int tables, String foreignTriple) {
  /**
   * Whether operand lists, and the numbers of classes and subregisters, are those of the file's
   * LLVM.
   */
  public boolean fitsTables() {
    return release == tables && foreignTriple.isEmpty();
  }

  /** Names both sides, as in "LLVM 22; this file is for LLVM 19". */
  public String tablesAgainstFile() {
    return "LLVM " + tables + "; " + whatTheFileIsFor(tables);
  }

  /** Makes a doubt of a finding that may not hold for the file's LLVM. Others stay as they are. */
  public Diagnostic weigh(Diagnostic found) {
    return weigh(found, Basis.of(found.code()));
  }

  /**
   * The same for a finding that only the release of mirls's rules is known to share, whatever its
   * code.
   */
  public Diagnostic weighAsRule(Diagnostic found) {
    return weigh(found, Basis.RULES);
  }

  /** For a log that shows signs of another LLVM than that of the tables. */
  public static Diagnostic doubtIfOfTables(Diagnostic found) {
    return found.isError() && Basis.of(found.code()) == Basis.TABLES
        ? Diagnostic.doubt(
            found.span(),
            found.code(),
            found.message() + "; the log seems to be from another LLVM than the tables")
        : found;
  }

  private Diagnostic weigh(Diagnostic found, Basis basis) {
    int known = basis == Basis.TABLES ? tables : Vocabulary.RELEASE;
    boolean holds =
        basis == Basis.LANGUAGE || (basis == Basis.TABLES ? fitsTables() : release == known);
    boolean namesIt = found.message().startsWith("LLVM " + known + " ");
    boolean lacksAName =
        found.severity() == Severity.WARNING
            && (namesIt || found.code().toString().contains(".unknown-"));
    if (holds || found.isDoubt() || !(found.isError() || lacksAName)) {
      return found;
    }
    String sides = (namesIt ? "" : "in LLVM " + known + "; ") + whatTheFileIsFor(known);
    return Diagnostic.doubt(found.span(), found.code(), found.message() + " (" + sides + ")");
  }

  private String whatTheFileIsFor(int known) {
    return "this file is for "
        + (release == known ? Wording.quote(foreignTriple) : "LLVM " + release);
  }
}
