package mirls.server.toolchain;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;

/**
 * The modules that the user's LLVM accepts, and which of our findings that overrules.
 *
 * @param machineFunctions those within the modules
 */
record Acceptance(List<Span> modules, List<Span> machineFunctions) {
  private static final Pattern NAMES_A_RELEASE = Pattern.compile("LLVM \\d+ ");

  static Acceptance of(List<ParsedModule> accepted) {
    return new Acceptance(
        accepted.stream().map(ParsedModule::range).toList(),
        accepted.stream()
            .flatMap(module -> module.machineFunctions().all(0, MachineFunction.class).stream())
            .map(Placed::span)
            .toList());
  }

  boolean overrules(Diagnostic found) {
    return (found.isError() || isInDoubt(found)) && covers(modules, found);
  }

  /**
   * What stays of a finding that is overruled. The operands of a STATEPOINT are read when the stack
   * map is emitted, and an older verifier checks little of them.
   */
  Optional<Diagnostic> remainsOf(Diagnostic found) {
    return found.code().family().equals("statepoint") && covers(machineFunctions, found)
        ? Optional.of(
            Diagnostic.warning(
                found.span(),
                found.code(),
                found.message() + " (your LLVM's verifier lets this through)"))
        : Optional.empty();
  }

  /** A warning that only says that the tables or word lists of one LLVM disagree. */
  static boolean isInDoubt(Diagnostic found) {
    // LLVM loads these whatever it knows, so that it does proves nothing.
    boolean isAlwaysLoaded =
        found.code().family().equals("fold") || found.code() == Code.STATEPOINT_CONVENTION;
    return found.isDoubt()
        || (found.severity() == Severity.WARNING
            && !isAlwaysLoaded
            && (isAboutAName(found) || NAMES_A_RELEASE.matcher(found.message()).lookingAt()));
  }

  static boolean isAboutAName(Diagnostic found) {
    return found.code().toString().contains(".unknown-");
  }

  private static boolean covers(List<Span> spans, Diagnostic found) {
    return spans.stream().anyMatch(span -> span.touches(found.span().start()));
  }
}
