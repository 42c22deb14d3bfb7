package mirls.passes.origin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Compiled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each {@code @use7} gets what {@code @make7} returned. However llc moves the values about, the way
 * back from the one call must end at the other.
 */
class OriginsAgainstLlvmTest {
  private static final int VALUES = 40;
  private static final Pattern CALLEE = Pattern.compile("@(make|use)(\\d+)");

  @ParameterizedTest
  @CsvSource({
    "x86_64-linux-gnu, i64, $rdi",
    "x86_64-linux-gnu, i32, $edi",
    "x86_64-linux-gnu, double, $xmm0",
    "aarch64-linux-gnu, i64, $x0",
    "aarch64-linux-gnu, double, $d0",
    "riscv64-linux-gnu, i64, $x10",
    "armv7-linux-gnueabihf, i32, $r0",
    "thumbv7-linux-gnueabihf, i32, $r0",
    "powerpc64le-linux-gnu, i64, $x3",
    "s390x-linux-gnu, i64, $r2d",
  })
  void theWayBackEndsWhereTheValueWasMade(String target, String type, String argument) {
    String ir = program(type);
    for (String stage :
        List.of("finalize-isel", "greedy", "stack-slot-coloring", "livedebugvalues")) {
      Compiled mir = Compiled.of(ir, target, "-stop-after=" + stage);
      List<Boolean> ends = follow(mir.functions().get(0), argument);

      assertThat(ends).hasSizeGreaterThan(VALUES);
      assertThat(ends).as(stage).containsOnly(true);
    }
  }

  @Test
  void aListingIsFollowedAsFarAsItTells() {
    Compiled ir = new Compiled(new TargetSpec("x86_64-linux-gnu", "", ""), program("i64"));
    String log = ir.llc("-x=ir", "-print-after=stack-slot-coloring,prologepilog").errors();
    List<MirScope> listings = ir.with(log).functions();

    assertThat(follow(listings.get(0), "$rdi")).containsOnly(true);
    // Once the frame is laid out, a listing does not tell which slots a callee may know of.
    assertThat(follow(listings.get(1), "$rdi")).contains(true, false);
  }

  /** For each use, whether every way back was followed to its end. Fails if one ends wrongly. */
  private static List<Boolean> follow(MirScope function, String argument) {
    List<Boolean> ends = new ArrayList<>();
    for (MachineSite site : MirFlow.of(function).sites()) {
      Matcher callee = CALLEE.matcher(function.text(site.placed(), site.instruction()));
      List<MachineOperand> operands = site.instruction().operands();
      boolean isUse = callee.find() && callee.group(1).equals("use");
      for (int index = 0; isUse && index < operands.size(); index++) {
        if (operands.get(index) instanceof MachineOperand.Register it
            && it.isRead()
            && it.name().equals(argument)) {
          List<Origin> origins = Origins.of(function, new Mention(site, index, it));
          ends.add(endsAt(function, origins, "@make" + callee.group(2)));
        }
      }
    }
    return ends;
  }

  private static boolean endsAt(MirScope function, List<Origin> origins, String maker) {
    boolean isWhole = !origins.isEmpty();
    for (Origin origin : origins) {
      String text = function.source().slice(origin.place());
      switch (origin.kind()) {
        case COPY, SPILL, RELOAD -> isWhole &= endsAt(function, origin.earlier(), maker);
        case COMPUTED -> {
          Matcher callee = CALLEE.matcher(text);
          boolean isCall = callee.find();
          assertThat(isCall ? callee.group() : maker).as(text).isEqualTo(maker);
          isWhole &= isCall;
        }
        case CUT -> isWhole = false;
        default -> assertThat(origin.kind()).as(text).isEqualTo(Origin.Kind.REPEATED);
      }
    }
    return isWhole;
  }

  /** Two generations of values, so that the second takes over the slots of the first. */
  private static String program(String type) {
    Random random = new Random(Compiled.seed());
    StringBuilder text = new StringBuilder("declare i1 @choose()\n");
    StringBuilder body = new StringBuilder();
    for (int first : List.of(0, VALUES)) {
      for (int value = first; value < first + VALUES; value++) {
        text.append(
            "declare %s @make%d()\ndeclare void @use%d(%s)\n".formatted(type, value, value, type));
        body.append("%%v%d = call %s @make%d()\n".formatted(value, type, value));
      }
      for (int part = first; part < first + 6; part++) {
        String next = random.nextBoolean() ? "head" : "skip";
        body.append("br label %%head%d\nhead%d:\n".formatted(part, part));
        body.append("%%c%d = call i1 @choose()\n".formatted(part));
        body.append(
            "br i1 %%c%d, label %%body%d, label %%skip%d\nbody%d:\n"
                .formatted(part, part, part, part));
        random.ints(5, first, first + VALUES).forEach(it -> body.append(use(type, it)));
        body.append("br label %%%s%d\nskip%d:\n".formatted(next, part, part));
      }
      IntStream.range(first, first + VALUES).forEach(it -> body.append(use(type, it)));
    }
    return text + "define void @f() nounwind {\n" + body + "ret void\n}\n";
  }

  private static String use(String type, int value) {
    return "call void @use%d(%s %%v%d)\n".formatted(value, type, value);
  }
}
