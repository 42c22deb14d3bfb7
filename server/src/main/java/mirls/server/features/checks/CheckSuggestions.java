package mirls.server.features.checks;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.lit.CheckLine;
import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.CommandOption;
import mirls.grammar.lit.Directive;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.Bindings;
import mirls.passes.lit.Checks;
import mirls.passes.lit.Checks.Check;
import mirls.passes.lit.OptionValues;

/**
 * What may be typed at a cursor in a RUN or CHECK line.
 *
 * @param start of the word that is being typed
 */
public record CheckSuggestions(
    Kind kind, int start, Collection<String> words, UnaryOperator<String> detail) {
  public enum Kind {
    DIRECTIVE,
    VARIABLE,
    OPCODE,
    VALUE
  }

  private static final Pattern VARIABLE = Pattern.compile("\\[\\[(?:#[^]\\[]*?)?([$@]?\\w*)$");
  private static final Pattern OPCODE = Pattern.compile("(?:^|= )(?:[a-z-]+ ){0,8}([A-Z]\\w*)$");
  private static final Pattern DIRECTIVE = Pattern.compile("\\s*+[;#]++\\s*+([A-Z][\\w-]*+)");

  /** A longer word is none that anyone types. */
  private static final int LOOKED_BACK = 200;

  public static Optional<CheckSuggestions> at(Analysis analysis, int offset) {
    return analysis
        .test()
        .checks()
        .at(offset)
        .filter(it -> it.line().head().end() <= offset)
        .map(it -> inPattern(analysis, it, offset))
        .orElseGet(() -> inCommand(analysis, offset).or(() -> directives(analysis, offset)));
  }

  private static Optional<CheckSuggestions> inPattern(Analysis analysis, Check check, int offset) {
    SourceText source = analysis.file().source();
    int from = Math.max(Math.min(check.line().pattern().start(), offset), offset - LOOKED_BACK);
    Matcher variable = VARIABLE.matcher(source.content()).region(from, offset);
    if (variable.find()) {
      return Optional.of(variables(analysis.test().checks(), check, variable.start(1)));
    }
    Matcher opcode = OPCODE.matcher(source.content()).region(from, offset);
    return analysis.file().language() == Language.MIR && opcode.find()
        ? analysis.names().backends().stream()
            .findFirst()
            .map(
                it ->
                    new CheckSuggestions(
                        Kind.OPCODE, opcode.start(1), it.opcodes().names(), name -> ""))
        : Optional.empty();
  }

  /** The nearest first. */
  private static CheckSuggestions variables(Checks checks, Check check, int start) {
    SourceText source = checks.source();
    Map<String, String> lines = new LinkedHashMap<>();
    checks.runsOf(check).stream()
        .flatMap(run -> Bindings.visibleAt(checks, run, check.start()).stream())
        .filter(it -> it.end() < start)
        .sorted(Comparator.comparingInt(it -> -it.start()))
        .forEach(
            it ->
                lines.computeIfAbsent(
                    it.text(),
                    unused ->
                        Wording.shorten(
                            checks
                                .at(it.start())
                                .map(own -> source.slice(own.line().pattern()))
                                .orElse("from -D"))));
    lines.put("@LINE", "the number of this line");
    return new CheckSuggestions(
        Kind.VARIABLE, start, lines.keySet(), name -> lines.getOrDefault(name, ""));
  }

  private static Optional<CheckSuggestions> inCommand(Analysis analysis, int offset) {
    for (OptionValues values : RunOptions.at(analysis, offset)) {
      for (Word name : values.names()) {
        if (name.span().touches(offset)) {
          // A feature needs its sign.
          boolean lacksSign =
              values.option().name().equals("mattr")
                  && "+-".indexOf(analysis.file().source().content().charAt(name.start() - 1)) < 0;
          String sign = lacksSign ? "+" : "";
          return Optional.of(
              new CheckSuggestions(
                  Kind.VALUE,
                  name.start(),
                  values.known().stream().map(sign::concat).toList(),
                  it -> values.description().apply(it.substring(sign.length()))));
        }
      }
    }
    return RunOptions.commandAt(analysis, offset).stream()
        .flatMap(command -> CommandOption.in(command, it -> it.startsWith("check-prefix")).stream())
        .flatMap(it -> it.items().stream())
        .filter(it -> it.span().touches(offset))
        .findFirst()
        .map(
            it ->
                new CheckSuggestions(
                    Kind.DIRECTIVE, it.start(), writtenPrefixes(analysis), name -> "prefix"));
  }

  private static List<String> writtenPrefixes(Analysis analysis) {
    return Directive.all(analysis.file().source()).stream()
        .filter(Directive::hasColon)
        .map(it -> CheckPrefixes.prefixOf(it.word().text()))
        .filter(
            it ->
                it.matches(
                    "(?!(RUN|COM|NOTE|TODO|FIXME|XFAIL|REQUIRES|UNSUPPORTED|(RE)?DEFINE)$)[A-Z][-_A-Z0-9]*"))
        .distinct()
        .toList();
  }

  /** Only for what starts a prefix, so that no list opens in prose. */
  private static Optional<CheckSuggestions> directives(Analysis analysis, int offset) {
    SourceText source = analysis.file().source();
    Span line = source.line(source.lineOf(offset));
    Matcher typed =
        DIRECTIVE.matcher(source.content()).region(Math.min(line.start(), offset), offset);
    if (!typed.matches() || typed.group(1).length() < 2) {
      return Optional.empty();
    }
    Map<String, String> meanings = new LinkedHashMap<>();
    for (String prefix : CheckPrefixes.of(analysis.file().runLines()).named().keySet()) {
      CheckLine.Kind.named()
          .forEach(kind -> meanings.put(prefix + kind.suffix() + ":", kind.meaning()));
    }
    meanings.keySet().removeIf(it -> !it.startsWith(typed.group(1)));
    return Optional.of(
        new CheckSuggestions(
            Kind.DIRECTIVE,
            typed.start(1),
            meanings.keySet(),
            it -> meanings.getOrDefault(it, "")));
  }
}
