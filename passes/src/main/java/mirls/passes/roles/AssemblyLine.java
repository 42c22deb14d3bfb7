package mirls.passes.roles;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.text.Span;
import mirls.passes.tables.Speller;

/**
 * An instruction as assembly, with virtual registers and symbols in place.
 *
 * @param dialect LLVM's number; 0 is the one that llvm-mc reads by default
 * @param where the dialect or the CPUs that it holds for; empty if that goes without saying
 * @param isComplete false if placeholders stand for operands that are not typed yet
 */
public record AssemblyLine(
    String text, List<Part> parts, int dialect, String where, boolean isComplete) {

  /**
   * What an operand puts in the text, with any signs that come and go with it. It may be nothing.
   */
  public record Part(int operand, Span span, Speller speller, Speller.Spelt spelt) {}

  public List<Part> partsOf(int operand) {
    return parts.stream().filter(it -> it.operand == operand).toList();
  }

  /** Of an operand that also picks the mnemonic, the part that comes after that. */
  public Optional<Part> lastPartOf(int operand) {
    return partsOf(operand).stream().reduce((earlier, later) -> later);
  }

  /**
   * Where an operand shows, without the separators around it. Letters of the mnemonic that are the
   * same for most of its values do not count.
   */
  public List<Span> marksOf(int operand) {
    List<Part> own = partsOf(operand);
    boolean isNamed =
        own.stream()
            .anyMatch(
                it ->
                    it.spelt.scale() != 0
                        || it.speller.takesRegisters()
                        || it.speller.symbol("").isPresent());
    return own.stream()
        .filter(it -> !isNamed || own.size() == 1 || it.span.start() > text.indexOf(' '))
        .map(it -> trimmed(it.span))
        .filter(it -> it.length() > 0)
        .toList();
  }

  /** The text at those places. */
  public String writtenFor(int operand) {
    return marksOf(operand).stream()
        .map(it -> text.substring(it.start(), it.end()))
        .collect(Collectors.joining(" "));
  }

  private Span trimmed(Span span) {
    int start = span.start();
    int end = span.end();
    while (start < end && " ,+".indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    while (start < end && " ,".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return new Span(start, end);
  }

  public AssemblyLine on(String label) {
    return new AssemblyLine(text, parts, dialect, label, isComplete);
  }
}
