package mirls.server.features.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.CheckLine.Kind;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.CheckedFunctions;
import mirls.passes.lit.Checks.Check;
import mirls.server.features.checks.Sighting.Verdict;

/**
 * Carries the rename of a symbol into the patterns, and notes the lines where it cannot.
 *
 * <pre>
 * ; CHECK-LABEL: name: sum  ...  ; CHECK: CALL64pcrel32 @sum
 * ; CHECK-LABEL: name: add  ...  ; CHECK: CALL64pcrel32 @add
 * </pre>
 */
public final class PatternRename {
  private static final Pattern WORD = Pattern.compile("[\\w$.][-\\w$.]*+");
  private static final Pattern CODE_WORD =
      Pattern.compile(
          "\"[^\"\\n]*+\"|;.*+|(?m:^\\s*+#.*+)|(?m:^[ \\t]*+([-\\w$.]++):(?=[ \\t]*+(?:;|$)))|[%@!&]?[-\\w$.]++");
  private static final Pattern NUMBERED =
      Pattern.compile("%(?:ir\\.|ir-block\\.)?(?:\\d|\\{\\{|\\[0-9)|^\\d+:");
  private static final Pattern NUMBERED_GLOBAL =
      Pattern.compile("(?:@|__unnamed_)(?:\\d|\\{\\{|\\[0-9)");
  private static final Pattern COLUMN = Pattern.compile(":\\d++: ");
  private static final Pattern OWN_OPTION =
      Pattern.compile(
          "--?(?:mtriple|march|mcpu|mattr|passes|run-pass|st\\w+-\\w+|check-prefix\\w*)=.*");
  private static final Pattern ASSEMBLY =
      Pattern.compile("(?:\\basm [a-z ]{0,60}+|INLINEASM &)\"([^\"\\n]*+)");
  private static final int MOST_LINES = 8;

  /** So much of a pattern around a word tells what the word is. */
  private static final int CONTEXT = 40;

  private final Analysis analysis;
  private final SourceText source;
  private final Renamed renamed;
  private final Map<Span, Set<String>> code = new HashMap<>();
  private final Map<Integer, Edit> edits = new HashMap<>();
  private final SortedSet<Integer> doubtfulLines = new TreeSet<>();

  public PatternRename(Analysis analysis, Renamed renamed) {
    this.analysis = analysis;
    this.source = analysis.file().source();
    this.renamed = renamed;
    boolean wasNumber = isNumber(renamed.from());
    // LLVM numbers registers anew, so one number is as good as another.
    if (wasNumber && isNumber(renamed.to())) {
      return;
    }
    boolean movesColumns =
        renamed.from().length() != renamed.to().length()
            && analysis.file().runLines().stream().anyMatch(it -> it.mentions("not"));
    for (Check check : analysis.test().checks().all()) {
      if (movesColumns && COLUMN.matcher(source.slice(check.line().pattern())).find()) {
        doubt(check.start());
      }
      Verdict concerns = concerns(check);
      if (concerns != Verdict.ANOTHER) {
        if (wasNumber || isNumber(renamed.to())) {
          numbers(check);
        }
        if (!wasNumber) {
          names(check, concerns == Verdict.THE_SYMBOL && !isNumber(renamed.to()));
        }
      }
    }
    if (!wasNumber) {
      analysis.file().runLines().forEach(this::options);
    }
    if (renamed.kind() == Renamed.Kind.GLOBAL) {
      inlineAssembly();
    }
  }

  public List<Edit> edits() {
    return List.copyOf(edits.values());
  }

  /** For the user, if some line may still have the old name. */
  public Optional<String> warning() {
    List<String> lines = new ArrayList<>();
    doubtfulLines.stream().limit(MOST_LINES).forEach(it -> lines.add(Integer.toString(it + 1)));
    if (doubtfulLines.size() > MOST_LINES) {
      lines.add(doubtfulLines.size() - MOST_LINES + " more");
    }
    return lines.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the file may need more changes: %s %s may depend on the name %s in a way that mirls cannot follow"
                .formatted(
                    lines.size() == 1 ? "line" : "lines",
                    String.join(", ", lines),
                    Wording.shorten(renamed.sigil() + renamed.from())));
  }

  /** Whether the directive is about the symbol's module and function. */
  private Verdict concerns(Check check) {
    Optional<Span> module = analysis.file().moduleAt(check.start()).map(ParsedModule::range);
    if (module.isPresent() && !module.get().equals(renamed.module())) {
      return Verdict.ANOTHER;
    }
    String name = renamed.sigil() + renamed.from();
    String global = renamed.owner().isEmpty() ? name : renamed.owner();
    if (module.isEmpty()
        && analysis.file().modules().stream()
            .anyMatch(
                it ->
                    !it.range().equals(renamed.module()) && wordsOf(it.range()).contains(global))) {
      return Verdict.PERHAPS;
    }
    CheckedFunctions.Function function = analysis.test().functions().of(check).orElse(null);
    if (renamed.owner().isEmpty()
        || (function != null && function.name().equals(renamed.owner()))) {
      return Verdict.THE_SYMBOL;
    }
    if (function == null && isOnlyInItsFunction(name)) {
      return Verdict.THE_SYMBOL;
    }
    // Inlining brings a name into another function.
    boolean mayTravel = renamed.kind() == Renamed.Kind.LOCAL && !isNumber(renamed.from());
    return function == null || (mayTravel && !has(function, name))
        ? Verdict.PERHAPS
        : Verdict.ANOTHER;
  }

  private boolean has(CheckedFunctions.Function function, String name) {
    return wordsOf(irOf(function.name()).orElse(function.span())).contains(name);
  }

  private boolean isOnlyInItsFunction(String name) {
    Span module = renamed.module();
    return renamed.kind() == Renamed.Kind.LOCAL
        && !isNumber(renamed.from())
        && irOf(renamed.owner())
            .filter(it -> !wordsOf(new Span(module.start(), it.start())).contains(name))
            .filter(it -> !wordsOf(new Span(it.end(), module.end())).contains(name))
            .isPresent();
  }

  private Optional<Span> irOf(String function) {
    return analysis
        .file()
        .moduleAt(renamed.module().start())
        .flatMap(it -> it.ir().definition(function))
        .map(Placed::span);
  }

  /** A name in place of a number, or the reverse, changes the other numbers too. */
  private void numbers(Check check) {
    Pattern numbered = renamed.kind() == Renamed.Kind.GLOBAL ? NUMBERED_GLOBAL : NUMBERED;
    if (numbered.matcher(source.slice(check.line().pattern())).find()) {
      doubt(check.start());
    }
  }

  private void names(Check check, boolean mayEdit) {
    Span pattern = check.line().pattern();
    String text = source.slice(pattern);
    if (NameClasses.mayStopMatching(text, renamed)) {
      doubt(check.start());
    }
    if (renamed.from().startsWith("\"")) {
      quoted(check, mayEdit);
      return;
    }
    for (MatchResult word : WORD.matcher(text).results().toList()) {
      int at = word.group().indexOf(renamed.from());
      Span span = new Span(word.start(), word.end()).shift(pattern.start());
      if (check.pattern().variables().stream()
          .anyMatch(it -> it.name().span().touches(span.start()))) {
        continue;
      } else if (at < 0) {
        fragment(check, word, text);
        continue;
      }
      // The "i" of "%ir.i" is the last one.
      at =
          word.group().endsWith("." + renamed.from())
              ? word.group().length() - renamed.from().length()
              : at;
      Sighting seen =
          new Sighting(
              text.substring(Math.max(0, word.start() - CONTEXT), word.start()),
              word.group().substring(0, at),
              renamed.from(),
              word.group().substring(at + renamed.from().length()),
              text.substring(word.end(), Math.min(text.length(), word.end() + CONTEXT)));
      Verdict verdict = judge(check, seen);
      boolean isInRegex =
          check.pattern().blocks().stream()
              .anyMatch(it -> it.start() < span.start() && span.end() < it.end());
      boolean fits =
          isInRegex
              ? renamed.to().matches("\\w+")
              : !renamed.hasQuotes()
                  || (seen.before().endsWith(renamed.sigil()) && seen.word().equals(seen.name()));
      if (verdict == Verdict.THE_SYMBOL && mayEdit && fits) {
        replace(new Span(span.start() + at, span.start() + at + renamed.from().length()));
      } else if (verdict != Verdict.ANOTHER) {
        doubt(span.start());
      }
    }
  }

  private Verdict judge(Check check, Sighting seen) {
    CheckedFunctions functions = analysis.test().functions();
    boolean isHeading =
        functions.isHeading(check)
            && functions.of(check).filter(it -> it.name().equals("@" + renamed.from())).isPresent();
    // A function called "name" or "void" is not the first word of its heading.
    boolean isLast =
        !seen.after().matches(":?\\s+\\S.*") || seen.after().matches(":?\\s+[#;/@{].*");
    return switch (renamed.kind()) {
      case GLOBAL -> seen.asGlobal(isHeading && isLast, wordsOf(renamed.module()));
      case LOCAL -> seen.asLocal(wordsOf(renamed.module()));
      case TYPE -> seen.isInOverload() ? Verdict.PERHAPS : seen.withSigil("%", false);
      default -> seen.withSigil(renamed.sigil(), renamed.kind() == Renamed.Kind.REGISTER);
    };
  }

  /** A pattern need not be all of a word. And one that must not match may match the new name. */
  private void fragment(Check check, MatchResult word, String text) {
    String before = text.substring(Math.max(0, word.start() - CONTEXT), word.start());
    boolean isLoose =
        word.start() == 0
            || word.end() == text.length()
            || before.endsWith("}}")
            || text.startsWith("{{", word.end());
    boolean was = renamed.from().contains(word.group());
    boolean isNow = renamed.to().contains(word.group());
    if (check.line().kind() == Kind.NOT) {
      if (isNow && !was && word.group().equals(text)) {
        doubt(check.start());
      }
    } else if (was
        && isLoose
        && !renamed.to().startsWith(renamed.from())
        && isNameLike(check, before, word.group(), text)) {
      doubt(check.start());
    }
  }

  private boolean isNameLike(Check check, String before, String word, String text) {
    boolean isOwn =
        analysis
            .test()
            .functions()
            .around(check.start())
            .filter(it -> it.name().equals("@" + renamed.from()))
            .isPresent();
    if (!isOwn && wordsOf(renamed.module()).contains(renamed.sigil() + word)) {
      return false;
    } else if (renamed.kind() != Renamed.Kind.GLOBAL) {
      return before.endsWith(renamed.sigil()) && renamed.from().startsWith(word);
    }
    return before.matches("(?s).*(?:@|name:\\s*)")
        || (word.length() > 2
            && !word.equals("name")
            && (check.line().kind() == Kind.LABEL || text.equals(word) || text.equals(word + ":")));
  }

  /** Each tool spells such a name in its own way, so only that of IR is followed. */
  private void quoted(Check check, boolean mayEdit) {
    Span pattern = check.line().pattern();
    String text = source.slice(pattern);
    String inner = renamed.from().substring(1, renamed.from().length() - 1);
    for (int at = text.indexOf(inner);
        at >= 0;
        at = text.indexOf(inner, at + Math.max(1, inner.length()))) {
      if (mayEdit && text.startsWith(renamed.sigil() + renamed.from(), at - 2)) {
        replace(new Span(at - 1, at + inner.length() + 1).shift(pattern.start()));
      } else {
        doubt(pattern.start());
      }
      if (inner.isEmpty()) {
        return;
      }
    }
  }

  /** Such as {@code -filter-print-funcs=f}, or a pattern in an option of FileCheck. */
  private void options(RunLine line) {
    for (Word word : line.words()) {
      String value = word.text().substring(word.text().indexOf('=') + 1);
      if (line.commands().stream().noneMatch(it -> it.get(0).equals(word))
          && !value.matches("-.*|<?%[stST][^,]*")
          && !OWN_OPTION.matcher(word.text()).matches()
          && WORD.matcher(value).results().anyMatch(it -> it.group().equals(renamed.from()))) {
        doubt(word.start());
      }
    }
  }

  private void inlineAssembly() {
    Span module = renamed.module();
    for (MatchResult text :
        ASSEMBLY
            .matcher(source.content())
            .region(module.start(), module.end())
            .results()
            .toList()) {
      if (WORD.matcher(text.group(1)).results().anyMatch(it -> it.group().equals(renamed.from()))) {
        doubt(text.start());
      }
    }
  }

  private Set<String> wordsOf(Span range) {
    return code.computeIfAbsent(
        range,
        unused -> {
          Set<String> words = new HashSet<>();
          CODE_WORD
              .matcher(source.content())
              .region(range.start(), range.end())
              .results()
              // A label is a local name, though it lacks the sigil.
              .map(it -> it.group(1) == null ? it.group() : "%" + it.group(1))
              .filter(it -> !it.matches("(?s)[\\s;#].*"))
              .forEach(words::add);
          return words;
        });
  }

  private void replace(Span span) {
    edits.put(
        span.start(),
        new Edit(
            span, renamed.to(), "Rename " + renamed.sigil() + renamed.from() + " in a pattern"));
  }

  private void doubt(int offset) {
    doubtfulLines.add(source.lineOf(offset));
  }

  private static boolean isNumber(String name) {
    return name.chars().allMatch(Character::isDigit);
  }
}
