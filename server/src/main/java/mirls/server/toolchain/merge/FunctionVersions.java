package mirls.server.toolchain.merge;

import java.util.function.UnaryOperator;
import mirls.grammar.text.Span;
import mirls.server.toolchain.merge.Outline.Part;

/** The three versions of a function, each read with the numbers of the merged text. */
record FunctionVersions(
    Versions<Outline> texts,
    Versions<Part> parts,
    Versions<UnaryOperator<String>> numbers,
    Effort effort) {
  static FunctionVersions of(
      Versions<Outline> texts, Versions<Part> parts, ModuleNumbers module, Effort effort) {
    if (effort.isWholeFunction()) {
      return new FunctionVersions(texts, parts, LocalNumbers.asPrinted(module), effort);
    }
    return new FunctionVersions(
        texts,
        parts,
        parts.user().isMachineFunction()
            ? LocalNumbers.ofMir(parts, module)
            : LocalNumbers.ofIr(parts, module),
        effort);
  }

  Words words() {
    return parts.user().words();
  }

  /** Outdented. */
  String before(Span span) {
    return words().rename(texts.before().outdented(span), numbers.before());
  }

  /** Outdented. */
  String after(Span span) {
    return words().rename(texts.after().outdented(span), numbers.after());
  }
}
