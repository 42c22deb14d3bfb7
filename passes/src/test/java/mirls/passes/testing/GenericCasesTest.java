package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.SourceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The files under {@code cases/generic}. No line depends on a faulty one, so that LLVM can judge
 * each alone. A line that breaks a rule of {@code generic-rules.txt} names it in a comment.
 */
class GenericCasesTest {
  private static final WordLists RULES =
      new WordLists(GenericCasesTest.class, "/mirls/passes/verify/mir/generic/generic-rules.txt");
  private static final Pattern OPCODE_AND_RULE = Pattern.compile("\\b(G_\\w+) .* ; (\\S+)$");

  static List<Path> cases() {
    return Cases.all().stream().filter(file -> file.getParent().endsWith("generic")).toList();
  }

  @Test
  void everyRuleOfEveryOpcodeHasACase() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path file : cases()) {
      SourceText source = new SourceText(Files.readString(file));
      faultyLines(source).stream()
          .flatMap(line -> OPCODE_AND_RULE.matcher(source.slice(source.line(line))).results())
          .forEach(it -> broken.add(it.group(1) + " " + it.group(2)));
    }
    List<String> listed =
        RULES.names().stream()
            .filter(name -> name.startsWith("G_"))
            .flatMap(opcode -> RULES.get(opcode).stream().map(rule -> opcode + " " + rule))
            .toList();
    assertThat(broken).hasSameElementsAs(listed);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void llvmRejectsEachFaultyLineAndNoOther(Path file) throws IOException {
    SourceText source = new SourceText(Files.readString(file));
    Llvm.Result rest = verifyWithOnlyTheFaultAt(-1, source);
    assertThat(rest.accepted()).as(rest.errors()).isTrue();
    for (int line : faultyLines(source)) {
      // A crash of llc would confirm nothing.
      assertThat(verifyWithOnlyTheFaultAt(line, source).errors())
          .as(source.slice(source.line(line)))
          .containsAnyOf("Bad machine code", "error: ");
    }
  }

  private static Llvm.Result verifyWithOnlyTheFaultAt(int kept, SourceText source) {
    Set<Integer> faulty = faultyLines(source);
    return Llvm.verify(
        IntStream.range(0, source.lineCount())
            .filter(line -> line == kept || !faulty.contains(line))
            .mapToObj(line -> source.slice(source.line(line)))
            .collect(Collectors.joining("\n")),
        Language.MIR);
  }

  private static Set<Integer> faultyLines(SourceText source) {
    return Expectation.in(source).stream()
        .filter(expected -> expected.kind().equals("error"))
        .map(expected -> source.lineOf(expected.span().start()))
        .collect(Collectors.toSet());
  }
}
