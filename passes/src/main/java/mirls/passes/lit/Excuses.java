package mirls.passes.lit;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.passes.lit.TestCommand.Ending;

/**
 * Leaves as errors only the faults that would make a lit test fail. Unlike {@link ExpectedErrors},
 * it goes by how the commands that read a module must end, and needs no CHECK line to name a fault.
 */
public final class Excuses {
  /** No option makes LLVM's parser take these, and they do not crash it. */
  private static final Set<Code> UNREADABLE =
      EnumSet.of(
          Code.SYNTAX_EXPECTED,
          Code.SYNTAX_UNCLOSED,
          Code.SYNTAX_UNKNOWN_INSTRUCTION,
          Code.SYNTAX_OUTSIDE_FUNCTION,
          Code.SYNTAX_YAML,
          Code.SYNTAX_INDENTATION,
          Code.MIR_UNDEFINED,
          Code.MIR_REDEFINED,
          Code.MIR_IR_REFERENCE,
          Code.IR_UNDEFINED,
          Code.IR_REDEFINED,
          Code.IR_NUMBERING,
          Code.IR_VOID_RESULT);

  /** LLVM says these only of a text that it has read to the end. */
  private static final List<String> VERIFIERS_WORDS =
      List.of("Bad machine code", "does not verify", "input module is broken");

  private static final String XFAIL = "XFAIL:";
  private static final Pattern EVERYWHERE = Pattern.compile("(?:^|,)\\s*(?:\\*|true)\\s*(?:,|$)");
  private static final Pattern VERIFIER_PASS =
      Pattern.compile("(?:--?(?:p|passes)=(?:.*[,(])?|--?)verify(?:[,)].*)?");

  private final ExpectedErrors checks;
  private final Map<String, List<Reading>> readings;
  private final boolean expectsTheVerifier;

  private Excuses(ParsedFile file) {
    checks = new ExpectedErrors(file);
    // With several parts, there is no telling which of them a CHECK line is about.
    expectsTheVerifier =
        file.modules().size() == 1 && VERIFIERS_WORDS.stream().anyMatch(checks::quotes);
    readings =
        Reading.byModule(
            file.runLines(),
            file.modules().stream().map(ParsedModule::name).collect(Collectors.toSet()));
  }

  /** What the test expects becomes a note, and what none of its commands sees a warning. */
  public static List<Diagnostic> apply(ParsedFile file, List<Diagnostic> diagnostics) {
    if (file.runLines().isEmpty() || diagnostics.stream().noneMatch(ExpectedErrors::isFault)) {
      return diagnostics;
    }
    if (isExpectedToFail(file.source())) {
      return diagnostics.stream()
          .map(it -> ExpectedErrors.isFault(it) ? ExpectedErrors.asExpected(it) : it)
          .toList();
    }
    NavigableMap<Integer, ParsedModule> modules = new TreeMap<>();
    file.modules().forEach(module -> modules.put(module.range().start(), module));
    Excuses excuses = new Excuses(file);
    return diagnostics.stream()
        .map(
            found -> {
              Map.Entry<Integer, ParsedModule> holder = modules.floorEntry(found.span().start());
              return holder == null || !ExpectedErrors.isFault(found)
                  ? found
                  : excuses.judge(found, holder.getValue());
            })
        .toList();
  }

  /** A test that fails only on some hosts must be sound for the others. */
  private static boolean isExpectedToFail(SourceText source) {
    for (int at = source.find(XFAIL, 0); at >= 0; ) {
      int end = source.lineEnd(source.lineOf(at));
      if (EVERYWHERE.matcher(source.content().substring(at + XFAIL.length(), end)).find()) {
        return true;
      }
      at = source.find(XFAIL, end);
    }
    return false;
  }

  private Diagnostic judge(Diagnostic fault, ParsedModule module) {
    List<Reading> all = readings.getOrDefault(module.name(), List.of());
    if (all.isEmpty()) {
      // A part may be read under a name that the shell makes up.
      return module.name().isEmpty() ? unseen(fault, "no RUN line reads this file") : fault;
    }
    List<Reading> hindered = all.stream().filter(it -> isHindered(it, fault, module)).toList();
    if (all.stream().allMatch(it -> it.command().ending() == Ending.SUCCESS)) {
      return hindered.isEmpty() ? unseen(fault, "no RUN line verifies this") : fault;
    }
    boolean isExcused =
        hindered.stream().allMatch(it -> readsItAnotherWay(it, fault))
            || (!UNREADABLE.contains(fault.code()) && checks.expects(fault));
    return isExcused ? ExpectedErrors.asExpected(fault) : fault;
  }

  /** Whether a fault keeps a command from ending as the test wants. */
  private boolean isHindered(Reading reading, Diagnostic fault, ParsedModule module) {
    boolean isUnreadable = UNREADABLE.contains(fault.code());
    return switch (reading.command().ending()) {
      case FAILURE -> isUnreadable && expectsTheVerifier && !checks.expects(fault);
      case CRASH -> isUnreadable;
      case SUCCESS ->
          isUnreadable || verifiesIr(reading.command()) || isInMachineCode(fault, module);
    };
  }

  /** Beside a command that must fail, these are the ways to show that the same text can load. */
  private static boolean readsItAnotherWay(Reading reading, Diagnostic fault) {
    return reading.isRewritten()
        || (reading.command().has("data-layout") && !UNREADABLE.contains(fault.code()))
        || reading.command().has("allow-incomplete-ir");
  }

  private static boolean verifiesIr(TestCommand command) {
    return !command.has("disable-verify")
        || command.arguments().stream().anyMatch(word -> VERIFIER_PASS.matcher(word).matches());
  }

  /** llc verifies a machine function as it loads it, whatever the options. */
  private static boolean isInMachineCode(Diagnostic fault, ParsedModule module) {
    return module.machineFunctions().at(0, fault.span().start()).isPresent();
  }

  private static Diagnostic unseen(Diagnostic fault, String why) {
    return fault.isError()
        ? Diagnostic.warning(fault.span(), fault.code(), why + ": " + fault.message())
        : fault;
  }
}
