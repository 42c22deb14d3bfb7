package mirls.server.features.extract;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Section;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.Language;
import mirls.grammar.ir.IrModule;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.check.PassRefusal;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.TargetSpec;

/** Makes a {@code .mir} file of a listing. */
final class ListingExtract {
  private static final List<String> FLAGS =
      List.of(
          "legalized",
          "regBankSelected",
          "selected",
          "failedISel",
          "tracksRegLiveness",
          "failsVerification");
  private static final int FIRST_WITH_SSA_KEY = 20;
  private static final Pattern X86_64 =
      Pattern.compile("\\$r(?:[a-ds]\\w|ip|\\d)|:gr64|\\(p0\\).*\\(s64\\)");
  private static final Pattern X86_32 = Pattern.compile("\\$e[sb]p\\b|\\bRET32\\b|\\[SP\\+4]");

  private static final Pattern POWER_64 = Pattern.compile("\\$x\\d|\\$lr8|g8rc");

  private ListingExtract() {}

  static Extract of(DumpModules dump, Section section, MirScope scope, Workers workers) {
    requireWhole(section, scope);
    Preamble preamble = new Preamble("#");
    IrModule module =
        dump.contextOf(section).map(it -> dump.of(it, workers).ir()).orElse(IrModule.EMPTY);
    TargetSpec target = target(scope, preamble);
    StandInModule ir = new StandInModule(scope, module, preamble);
    ListedFrame frame = new ListedFrame(scope, ir, preamble);
    String body = new ListedBody(scope, frame, ir, preamble).text();
    String name = scope.function().name();
    String yaml =
        "name: "
            + YamlDefaults.scalar(name)
            + "\n"
            + flags(scope)
            + frame.yaml()
            + GpuInfo.of(scope, ir.convention(), preamble)
            + "body: |\n"
            + body;
    String document = ir.text(target.triple());
    Banner banner = section.banner();
    boolean isInput =
        banner != null
            && banner.moment() == Banner.Moment.BEFORE
            && !banner.pass().equals(banner.title());
    return new Extract(
        name,
        Language.MIR,
        preamble.llc(ir.withoutOwn(target), banner != null && isInput ? banner.pass() : "none")
            + preamble.notes(section)
            + "\n--- |\n"
            + FileExtract.indented(document)
            + "...\n---\n"
            + yaml
            + "...\n");
  }

  private static void requireWhole(Section section, MirScope scope) {
    if (section.isCut()) {
      throw new PassRefusal("the log has only a part of this function");
    }
    if (MirFlow.of(scope).blocks().isEmpty()) {
      throw new PassRefusal("this function has no blocks yet");
    }
    scope.statements(MachineStatement.Broken.class).stream()
        .filter(it -> it.span().length() > 0)
        .findFirst()
        .ifPresent(
            it -> {
              throw new PassRefusal(
                  "MIR has no way to say this line: "
                      + Wording.quote(scope.source().slice(it.span())));
            });
  }

  private static String flags(MirScope scope) {
    // Without the key, LLVM takes any function for SSA in which no register has two definitions.
    boolean deniesSsa = !scope.is("isSSA") && scope.yardstick().release() >= FIRST_WITH_SSA_KEY;
    return Stream.concat(
            FLAGS.stream().filter(scope::is).map(flag -> flag + ": true\n"),
            deniesSsa ? Stream.of("isSSA: false\n") : Stream.empty())
        .collect(Collectors.joining());
  }

  private static TargetSpec target(MirScope scope, Preamble preamble) {
    Optional<TargetSpec> known = scope.environment().targets().stream().findFirst();
    TargetSpec target =
        known.orElseThrow(
            () ->
                new PassRefusal(
                    "nothing in the log tells the target: name it with --triple or mirls.target"));
    if (!target.inferred()) {
      return target;
    }
    boolean isGuess = !target.triple().contains("-");
    preamble.lacks(
        isGuess
            ? "the target: the triple is a guess, and there is no CPU"
            : "the function's CPU and features");
    return new TargetSpec(
        isGuess ? withMode(scope, target.triple()) : target.triple(), target.cpu(), target.attrs());
  }

  /** The instructions tell a backend, and some tell its mode too. */
  private static String withMode(MirScope scope, String architecture) {
    String text = scope.source().slice(scope.placed().span());
    if (architecture.equals("x86_64")
        && !X86_64.matcher(text).find()
        && X86_32.matcher(text).find()) {
      return "i686";
    }
    if (architecture.equals("powerpc64le") && !POWER_64.matcher(text).find()) {
      return "powerpc";
    }
    if (architecture.equals("arm")) {
      return MirFlow.of(scope).opcodes().stream().anyMatch(it -> it.startsWith("t"))
          ? "thumbv7"
          : "armv7";
    }
    return architecture;
  }
}
