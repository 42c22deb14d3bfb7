package mirls.passes.liveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.flow.Access;
import mirls.passes.flow.ListedLiveIn;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.PhysicalFlow;
import mirls.passes.flow.Step;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.testing.BusyProgram;
import mirls.passes.testing.Compiled;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes the liveness out of what llc has made, or damages it, and has llc judge the repair. */
class RecomputeAgainstLlvmTest {
  private static final Pattern LIVE_INS = Pattern.compile("(?m)^    liveins: (.*)\\n");
  private static final Pattern READ =
      Pattern.compile("(?<=, )(?=(renamable )?(\\$(?!noreg)|%\\d)\\w*[,\\n])");

  private static final List<String> TARGETS =
      List.of(
          "x86_64-linux-gnu",
          "i686-linux-gnu pentium4",
          "aarch64-linux-gnu",
          "riscv64-linux-gnu  +m,+d",
          "armv7-linux-gnueabihf",
          "thumbv7-linux-gnueabihf",
          "powerpc64le-linux-gnu pwr10",
          "s390x-linux-gnu",
          "hexagon",
          "amdgcn-amd-amdhsa gfx900");

  static Stream<Arguments> stages() {
    return TARGETS.stream()
        .flatMap(
            target ->
                Stream.of(
                        "finalize-isel",
                        "twoaddressinstruction",
                        "virtregrewriter",
                        "livedebugvalues")
                    .map(stage -> Arguments.of(target, stage)));
  }

  private static Compiled compile(String target, String stage) {
    boolean isGpu = target.startsWith("amdgcn");
    // Two backends allocate in several rounds.
    String last =
        !stage.equals("virtregrewriter")
            ? ""
            : isGpu ? ",2" : target.startsWith("riscv") ? ",1" : "";
    return Compiled.of(BusyProgram.forTarget(target), target, "-stop-after=" + stage + last);
  }

  @ParameterizedTest
  @MethodSource("stages")
  void theRepairIsAcceptedAndChangesNothingElse(String target, String stage) {
    Compiled original = compile(target, stage);
    Assumptions.assumeTrue(original.verify().accepted(), "llc cannot read its own output");
    String stripped = stripped(original.text());
    String damaged = damaged(original.text());
    for (String text : List.of(original.text(), stripped, damaged)) {
      Compiled repaired = Recomputed.of(original.with(text));
      assertAccepted(repaired);
      assertThat(Recomputed.rest(repaired.text())).isEqualTo(Recomputed.rest(text));
      assertThat(Recomputed.of(repaired).text()).isEqualTo(repaired.text());
    }
    assertAccepted(Recomputed.of(original.with(damaged), Liveness.MEND));
  }

  private static void assertAccepted(Compiled mir) {
    Llvm.Result verdict = mir.verify();
    assertThat(verdict.accepted())
        .as(() -> verdict.errors().substring(Math.max(0, verdict.errors().indexOf("*** Bad"))))
        .isTrue();
  }

  /** Just after allocation, llc has both from its live intervals, and so they are exact. */
  @ParameterizedTest
  @FieldSource("TARGETS")
  void itRestoresWhatTheAllocatorWrote(String target) {
    Compiled original = compile(target, "virtregrewriter");
    List<MirScope> theirs = original.functions();
    List<MirScope> ours = Recomputed.of(original.with(stripped(original.text()))).functions();
    List<String> differences = new ArrayList<>();
    int compared = 0;
    for (int index = 0; index < theirs.size(); index++) {
      compared += compare(theirs.get(index), ours.get(index), differences);
    }
    assertThat(compared).isGreaterThan(200);
    assertThat(differences).isEmpty();
  }

  private static int compare(MirScope theirs, MirScope ours, List<String> differences) {
    PhysicalFlow llc = PhysicalFlow.of(theirs).orElseThrow();
    PhysicalFlow own = PhysicalFlow.of(ours).orElseThrow();
    int compared = 0;
    for (MachineBlock block : llc.flow().blocks()) {
      String place = theirs.function().name() + " " + block.name() + ": ";
      List<PhysicalRegister> wanted = liveIns(llc, block.index());
      List<PhysicalRegister> found = liveIns(own, block.index());
      // Arguments and the unwinder's registers may be listed though nothing reads them.
      if (block.index() > 0 && !block.has("landing-pad")) {
        lacking(wanted, found).forEach(it -> differences.add(place + "lacks " + it));
        compared += wanted.size();
      }
      lacking(found, wanted).forEach(it -> differences.add(place + "adds " + it));

      for (int index = 0; index < llc.steps(block.index()).size(); index++) {
        Step step = llc.steps(block.index()).get(index);
        List<PhysicalRegister> kills = kills(llc, step);
        String text = theirs.source().slice(step.sites().get(0).placed().span());
        lacking(kills, kills(own, own.steps(block.index()).get(index)))
            .forEach(it -> differences.add(place + "does not kill " + it + " in " + text));
        compared += kills.size();
      }
    }
    return compared;
  }

  private static List<PhysicalRegister> liveIns(PhysicalFlow flow, int block) {
    return flow.liveIns(block).stream()
        .map(ListedLiveIn::register)
        .filter(it -> !flow.reservations().mayBeReserved(it))
        .toList();
  }

  private static List<PhysicalRegister> kills(PhysicalFlow flow, Step step) {
    return step.reads().stream()
        .filter(it -> it.operand().has(RegisterFlag.KILLED))
        .map(Access::register)
        .filter(it -> !flow.reservations().mayBeReserved(it))
        .toList();
  }

  private static Stream<PhysicalRegister> lacking(
      List<PhysicalRegister> wanted, List<PhysicalRegister> found) {
    return wanted.stream().filter(it -> found.stream().noneMatch(it::overlaps));
  }

  private static String stripped(String text) {
    return LIVE_INS.matcher(text).replaceAll("").replace("killed ", "");
  }

  /** Drops live-ins, takes some over from other blocks, and sets kill flags at random. */
  private static String damaged(String text) {
    Random random = new Random(Compiled.seed());
    String moved =
        LIVE_INS
            .matcher(text)
            .replaceAll(
                line ->
                    Matcher.quoteReplacement(
                        Stream.of(line.group(1).split(", ", -1))
                            .filter(it -> random.nextInt(4) > 0)
                            .collect(Collectors.joining(", ", "    liveins: ", "\n"))));
    return moved
        .lines()
        .map(
            line ->
                !line.matches("    [^-].*[A-Z].*")
                        || line.contains("PHI")
                        || line.contains("CFI_")
                        || line.contains("liveins")
                    ? line + "\n"
                    : READ.matcher(line + "\n")
                        .replaceAll(
                            it ->
                                it.start() > line.indexOf(" = ") && random.nextInt(4) == 0
                                    ? "killed "
                                    : ""))
        .collect(Collectors.joining());
  }
}
