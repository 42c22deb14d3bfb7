package mirls.passes.lit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Word;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** mirls has a finding just where FileCheck refuses a test, whatever its input. */
class RefusedChecksTest {
  private static final String INPUT = "a 1 b\nc 2 d\n\ne\n";
  private static final int FILES = Integer.getInteger("files", 12);
  private static final Random RANDOM = new Random(Integer.getInteger("seed", 1));

  /** Each is what to find, and what to put in its place. */
  private static final List<List<String>> SLIPS =
      List.of(
          List.of("]]", "]"),
          List.of("\\[\\[", "["),
          List.of("}}", "}"),
          List.of("\\[\\[(\\w+)", "[[$1x"),
          List.of("\\[\\[(\\w+):", "[[$1 :"),
          List.of("\\[\\[(\\w+):", "[[$1"),
          List.of("(?m)^.*\\[\\[\\w+:.*\\n", ""),
          List.of("\\[0-9]", "[0-9"),
          List.of("\\{\\{", "{{("),
          List.of("\\.\\*", "*"),
          List.of("-LABEL:", "-NEXT:"),
          List.of("-NEXT:", "-LABEL:"),
          List.of("-NEXT:", "_NEXT:"),
          List.of("-NEXT:", "-EMPTY:"),
          List.of("-NEXT:", "-NOT:"),
          List.of("-NEXT:", "-NEXT-NOT:"),
          List.of("(?m)(-NEXT:).*", "$1"),
          List.of("FileCheck ", "FileCheck --enable-var-scope "),
          List.of("FileCheck ", "FileCheck --check-prefixes=CHECK,OTHER "));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          ¦ CHECK: [[X]]                                   ¦ X        ¦ no line before this defines the variable X
          ¦ CHECK: [[X:a]] [[#X]]                          ¦ X        ¦ numeric variable X
          ¦ CHECK-NOT: [[X:z]] ~ CHECK: [[X]]              ¦ X        ¦ variable X
          ¦ CHECK-NOT: [[X]] ~ CHECK: a ~ CHECK: [[X:b]]   ¦ X        ¦ variable X
          --enable-var-scope ¦ CHECK: [[X:a]] ~ CHECK-LABEL: c ~ CHECK: [[X]] ¦ X ¦ since the last label
          ¦ CHECK: a [[X]                                  ¦ [[X]     ¦ this '[[' has no ']]'
          ¦ CHECK: {{a}                                    ¦ {{a}     ¦ has no '}}'
          ¦ CHECK: {{a{1}}}                                ¦ a{1      ¦ put it in parentheses
          ¦ CHECK: [[@LINE + 1]]                           ¦ [[@LINE + 1]] ¦ no blanks
          ¦ CHECK: [[#%y,X:]]                              ¦ [[#%y,X:]] ¦ a format
          ¦ CHECK-DAG: a ~ CHECK-NEXT: c                   ¦ CHECK-NEXT: ¦ needs a match before it
          ¦ CHECK: a ~ CHECK_NEXT: c                       ¦ CHECK_NEXT: ¦ did you mean 'CHECK-NEXT'
          ¦ CHECK-COUNT-0: a                               ¦ CHECK-COUNT-0: ¦ from 1 on
          ¦ CHECK-DAG-NOT: a                               ¦ CHECK-DAG-NOT: ¦ no other suffix
          ¦ CHECK:                                         ¦ CHECK:   ¦ needs a pattern
          ¦ CHECK: a ~ CHECK-EMPTY: c                      ¦ CHECK-EMPTY: ¦ takes no pattern
          ¦ CHECK-LABEL: [[X:a]]                           ¦ X        ¦ a label can have no variable
          ¦ COM: CHECK: a                                  ¦ FileCheck ¦ no line has the prefix 'CHECK'
          --check-prefixes=A,B ¦ A: a                      ¦ B        ¦ no line has the prefix 'B'
          --check-prefixes='A,A' ¦ A: a                    ¦ A        ¦ already
          """)
  void aFaultIsMarkedOnce(String flags, String lines, String place, String message)
      throws IOException {
    String text = test(flags, lines);
    assertThat(findings(text))
        .singleElement()
        .satisfies(it -> assertThat(new SourceText(text).slice(it.span())).isEqualTo(place))
        .satisfies(it -> assertThat(it.message()).contains(message));
    assertThat(fileCheck(text, INPUT).accepted()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "¦CHECK: [[X:.]] 1 ~ CHECK-NOT: [[X]] ~ CHECK: e",
        "¦CHECK-NOT: z[[X]] ~ CHECK: [[X:b]]",
        "¦CHECK-NOT: z[[Y]] ~ CHECK-DAG: [[X:b]] ~ CHECK-DAG: [[Y:d]]",
        "¦CHECK: [[#%.1u,N:]] ~ CHECK-NEXT: [[#max(N + 1, 0)]] ~ CHECK-EMPTY:",
        "-DX=a -D#N=2¦CHECK: [[X]] ~ CHECK: [[#N]]",
        "--enable-var-scope¦CHECK: [[$X:a]] ~ CHECK-LABEL: c ~ CHECK-NOT: [[$X]]",
        "--enable-var-scope -DX=a¦CHECK: [[X]] ~ CHECK-LABEL: c",
        "¦CHECK-NOT{ LITERAL }: [[ ~ CHECK-NOT: [[[X:z]]]",
        "¦text before CHECK: a ~ CHECK-NOT: z CHECK_NEXT: y",
        "--check-prefixes=A,A-B --allow-unused-prefixes¦A-B-COUNT-2: {{[0-9]}}",
        "--implicit-check-not=z¦nothing"
      })
  void whatFileCheckTakesIsQuiet(String sample) throws IOException {
    String text = test(sample.split("¦", -1)[0], sample.split("¦", -1)[1]);
    assertThat(fileCheck(text, INPUT)).matches(Llvm.Result::accepted);
    assertThat(findings(text)).isEmpty();
  }

  @Test
  void randomPatternsAreRefusedAlike() throws IOException {
    List<String> pieces =
        List.of(
            "a",
            "(",
            ")",
            "[",
            "]",
            "|",
            "*",
            "+",
            "?",
            "{",
            "1",
            ",",
            "} ",
            "^",
            "$",
            "-",
            "\\.",
            "[:alpha:]",
            " ");
    List<String> numeric =
        List.of("1", "0x1", "N", "+", "-", "(", ")", "add(", ",", " ", "@LINE", "*");
    List<String> differing = new ArrayList<>();
    for (int count = 0; count < 25 * FILES; count++) {
      boolean isNumeric = count % 3 == 0;
      List<String> from = isNumeric ? numeric : pieces;
      String inner =
          String.join(
              "", RANDOM.ints(1 + RANDOM.nextInt(5), 0, from.size()).mapToObj(from::get).toList());
      String text =
          test("-D#N=1", isNumeric ? "CHECK: [[#%d," + inner + "]]" : "CHECK: {{" + inner + "}}");
      if (isRefused(fileCheck(text, INPUT)) == findings(text).isEmpty()) {
        differing.add(text);
      }
    }
    // FileCheck reads some malformed arithmetic in its own way, which mirls lets pass.
    assertThat(differing).allMatch(it -> findings(it).isEmpty()).hasSizeLessThan(FILES);
  }

  @Test
  void damagedTestsOfTheCorpusAreRefusedAlike() throws IOException {
    List<Corpus.Sample> samples = Corpus.valid();
    List<String> wrong = new ArrayList<>();
    int tried = 0;
    int refused = 0;
    for (int files = 0; files < FILES; ) {
      Corpus.Sample sample = samples.get(RANDOM.nextInt(samples.size()));
      String text = withOneRunLine(sample.text());
      String input =
          text.contains("[[") && text.length() < 50_000
              ? outputOf(text, sample.language()).orElse("")
              : "";
      if (input.isEmpty() || !fileCheck(text, input).accepted()) {
        continue;
      }
      files++;
      for (List<String> slip : SLIPS) {
        String damaged = damage(text, slip);
        Llvm.Result verdict = fileCheck(damaged, input);
        List<Diagnostic> found = findings(damaged);
        // After a line that does not match, FileCheck does not come to the next variable.
        boolean isOpen =
            !verdict.accepted()
                && !isRefused(verdict)
                && found.stream().allMatch(it -> it.code() == Code.LIT_UNDEFINED_VARIABLE);
        tried++;
        refused += isRefused(verdict) ? 1 : 0;
        if (!isOpen && isRefused(verdict) == found.isEmpty()) {
          wrong.add(
              sample.path()
                  + " "
                  + slip
                  + " "
                  + found
                  + " "
                  + verdict.errors().lines().limit(2).toList());
        }
      }
    }
    System.out.printf(
        "%d damaged tests, %d refused by FileCheck, %d judged otherwise%n",
        tried, refused, wrong.size());
    assertThat(wrong).isEmpty();
    assertThat(refused).isGreaterThan(tried / 3);
  }

  private static String test(String flags, String lines) {
    return "; RUN: cat in | FileCheck %s "
        + (flags == null ? "" : flags)
        + "\n; "
        + lines.replace(" ~ ", "\n; ")
        + "\n";
  }

  private static String withOneRunLine(String text) {
    int end =
        RunLine.all(new SourceText(text)).stream().findFirst().map(it -> it.span().end()).orElse(0);
    return text.substring(0, end) + text.substring(end).replace("RUN:", "COM:");
  }

  private static String damage(String text, List<String> slip) {
    List<MatchResult> places = Pattern.compile(slip.get(0)).matcher(text).results().toList();
    if (places.isEmpty()) {
      return text;
    }
    MatchResult place =
        places.get(RANDOM.nextInt(Math.min(places.size(), RANDOM.nextBoolean() ? 1 : 30)));
    return text.substring(0, place.start())
        + place.group().replaceFirst(slip.get(0), slip.get(1))
        + text.substring(place.end());
  }

  private Optional<String> outputOf(String text, Language language) throws IOException {
    List<List<Word>> commands =
        RunLine.all(new SourceText(text)).stream().flatMap(it -> it.commands().stream()).toList();
    if (commands.size() != 2
        || !commands.get(0).get(0).text().matches("llc|opt")
        || !commands.get(1).get(0).text().equals("FileCheck")) {
      return Optional.empty();
    }
    Llvm.Result result =
        run(commands.get(0), text, language == Language.MIR ? "a.mir" : "a.ll", text);
    return result.accepted() ? Optional.of(result.output()) : Optional.empty();
  }

  private Llvm.Result fileCheck(String text, String input) throws IOException {
    return run(RunLine.all(new SourceText(text)).get(0).commands().get(1), text, "checks", input);
  }

  private Llvm.Result run(List<Word> command, String text, String name, String input)
      throws IOException {
    String file = Files.writeString(folder.resolve(name), text).toString();
    List<String> words = new ArrayList<>();
    for (int index = 0; index < command.size(); index++) {
      String word = command.get(index).text();
      index += word.equals("<") ? 1 : 0;
      if (!word.startsWith("<")) {
        words.add(index == 0 ? word + "-22" : word.replace("%s", file));
      }
    }
    return Llvm.run(input, words.toArray(String[]::new));
  }

  private static boolean isRefused(Llvm.Result verdict) {
    return verdict
        .errors()
        .lines()
        .anyMatch(
            it ->
                it.matches(
                    "(?i)(\\S+ )?error: (?!.*(expected string not found|excluded string|is not on the|is on the same|unable to substitute|match on wrong)).*"));
  }

  private static List<Diagnostic> findings(String text) {
    return RefusedChecks.in(new Checks(ParsedFile.parse(text, Language.IR)), List.of());
  }
}
