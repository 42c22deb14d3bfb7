package mirls.passes.statepoint.pointers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Offer;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

/** A function that parses may still have any fault of types, dominance or edges. */
class MiswiredFunctionsTest {
  private static final Pattern NAME = Pattern.compile("%\\w+");

  @Test
  void everyFixCanBeAppliedAndEveryNameHovered() {
    Random random = new Random(5);
    int applied = 0;
    for (String function : Opt.functions(Opt.each(RandomGcFunction.Mode.STATEPOINTS, 150))) {
      List<MatchResult> names = NAME.matcher(function).results().toList();
      Map<Integer, Edit> slips = new HashMap<>();
      for (int i = 0; i < 4; i++) {
        MatchResult name = names.get(random.nextInt(names.size()));
        String other = names.get(random.nextInt(names.size())).group();
        if (!function.startsWith(" = ", name.end())) {
          slips.put(name.start(), new Edit(new Span(name.start(), name.end()), other, ""));
        }
      }
      String text =
          RandomGcFunction.DECLARATIONS + Edit.apply(function, List.copyOf(slips.values()));
      Checked checked = Checked.of(text, Language.IR);
      for (Offer offer :
          checked.analysis().fixes(new Span(0, text.length()), Workers.INLINE, Checked::rethrow)) {
        assertThat(checked.after(offer.fix())).as(offer.fix().title()).isNotEqualTo(text);
        applied++;
      }
      NAME.matcher(text)
          .results()
          .skip(random.nextInt(names.size()))
          .limit(5)
          .forEach(it -> checked.hoverAt(it.start()));
    }
    assertThat(applied).isGreaterThan(500);
  }
}
