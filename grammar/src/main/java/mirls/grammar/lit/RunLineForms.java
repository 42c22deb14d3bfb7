package mirls.grammar.lit;

import java.util.Set;
import mirls.grammar.text.Form;
import mirls.grammar.syntax.FormLog;
import mirls.grammar.syntax.Forms;
import java.util.stream.Stream;
import java.util.List;
import mirls.grammar.text.Word;

/** Finds the triples and the names of passes in a RUN line that only some releases of LLVM have. */
public final class RunLineForms {
  private static final Set<String> TARGET_OPTIONS = Set.of("mtriple", "march");
  private static final Set<String> PASS_OPTIONS = Set.of("run-pass", "start-before", "start-after", "stop-before", "stop-after");

  private RunLineForms() {}

  public static List<Form.Use> in(RunLine line) {
    FormLog log = new FormLog();
    String previous = "";
    for (Word word : line.words()) {
      int equals = word.text().indexOf('=');
      String option = equals < 0 ? previous : withoutDashes(word.text().substring(0, equals));
      String value = word.text().substring(equals + 1);
      if (TARGET_OPTIONS.contains(option) && value.startsWith("amdgpu")) {
        log.note(word.span(), Forms.AMDGPU_TRIPLE);
      } else if (PASS_OPTIONS.contains(option)) {
        Stream.of(value.split(",", -1)).forEach(pass -> log.note(word.span(), Forms.of("pass", pass)));
      }
      previous = withoutDashes(word.text());
    }
    return log.uses();
  }

  private static String withoutDashes(String option) {
    return option.substring(option.startsWith("--") ? 2 : option.startsWith("-") ? 1 : 0);
  }
}
