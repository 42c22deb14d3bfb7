package mirls.passes.roles.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.roles.Explanation;
import mirls.passes.scope.Settings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Target;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Llvm;
import mirls.passes.testing.RandomEncodings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random machine code, put into MIR, has the assembly that LLVM's disassembler gives it. */
class AssemblyAgainstLlvmTest {
  private static final int BATCH_SIZE = 100;
  private static final int BATCHES = Integer.getInteger("batches", 4);
  private static final int FIRST_SEED = Integer.getInteger("seed", 0);
  private static final Pattern SHOWN =
      Pattern.compile(
          "(?m)^\\t(.*?)\\s*(?:#|//|@|;) <MCInst #\\d+ (\\w+)((?:\\s+\\S+ +<MCOperand [^>]*>)*)>");
  private static final Pattern OPERAND = Pattern.compile("<MCOperand (\\w+):([^>]*)>");

  /** MIR has other operands for these than machine code has, or llc would write another opcode. */
  private static final Pattern LOWERED =
      Pattern.compile(
          "[A-Z]{3}ri|MOVi|MVNi|CMNri|MSRi|ADR|BL?X?i?|Bcc|BL_pred|.*_MC|J(CC|MP)_\\d|LOOP.*|J.?CXZ");

  private record Sample(String mir, String assembly) {}

  @ParameterizedTest
  @CsvSource({
    "x86_64, skylake-avx512, 0",
    "x86_64, skylake-avx512, 1",
    "aarch64, neoverse-v2, 0",
    "armv8a, cortex-a57, 0",
    "thumbv8.1m.main, cortex-m55, 0",
    "riscv64, rocket-rv64, 0",
    "powerpc64le, pwr10, 0",
    "s390x, z16, 0",
    "loongarch64, la464, 0",
    "mips, mips32r2, 0",
    "amdgcn, gfx900, 0",
    "amdgcn, gfx942, 0",
    "amdgcn, gfx1100, 0",
    "amdgcn, gfx1200, 0"
  })
  void ofRandomEncodings(String triple, String cpu, int dialect) {
    TargetSpec spec = new TargetSpec(triple, cpu, triple.equals("riscv64") ? "+m,+a,+d,+v,+b" : "");
    List<Sample> samples = samples(spec, dialect);
    String text =
        samples.stream()
            .map(it -> "    " + it.mir + "\n")
            .collect(Collectors.joining("", "name: f\nbody: |\n  bb.0:\n", ""));
    Analysis analysis =
        new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT.withTarget(spec));
    List<Explanation> explained =
        analysis.explainWithin(new Span(0, text.length()), Workers.INLINE);
    assertThat(explained).hasSameSizeAs(samples);
    List<String> wrong = new ArrayList<>();
    int same = 0;
    int alike = 0;
    for (int index = 0; index < samples.size(); index++) {
      Sample sample = samples.get(index);
      String ours =
          explained.get(index).completeAssembly().stream()
              .filter(it -> it.dialect() == dialect)
              .map(it -> it.text())
              .findFirst()
              .orElse("");
      if (ours.equals(sample.assembly)) {
        same++;
      } else if (!ours.isEmpty() && assembleAlike(spec, dialect, ours, sample.assembly)) {
        alike++;
      } else if (!ours.isEmpty()) {
        wrong.add(sample.mir + " is " + sample.assembly + ", not " + ours);
      } else if (Boolean.getBoolean("listMissing")) {
        System.out.println("missing: " + sample);
      }
    }
    System.out.printf(
        "%s/%d: %d instructions, %d the same text, %d the same bytes, %d wrong%n",
        cpu, dialect, samples.size(), same, alike, wrong.size());
    wrong.forEach(System.out::println);
    assertThat(wrong).isEmpty();
    assertThat(same + alike).isGreaterThan(Math.max(20, samples.size() * 9 / 10));
  }

  private static List<Sample> samples(TargetSpec spec, int dialect) {
    Target target = LlvmTables.BUNDLED.subtarget(spec).orElseThrow().target();
    return IntStream.range(FIRST_SEED, FIRST_SEED + BATCHES)
        .mapToObj(
            seed ->
                mc(
                    spec,
                    RandomEncodings.of(spec.triple(), seed, BATCH_SIZE),
                    "-disassemble",
                    "-show-inst",
                    "-output-asm-variant=" + dialect))
        .flatMap(listing -> SHOWN.matcher(listing).results())
        .flatMap(shown -> sample(target, shown).stream())
        .distinct()
        .toList();
  }

  /** Empty where the text has a comment or a prefix, which no operand stands for. */
  private static Optional<Sample> sample(Target target, MatchResult shown) {
    List<MatchResult> operands = OPERAND.matcher(shown.group(3)).results().toList();
    String assembly = shown.group(1).replaceAll("\\s+", " ").strip();
    MachineOpcode opcode =
        target
            .opcode(shown.group(2).replaceFirst("_(vi|gfx\\d+a?)$", ""))
            .or(() -> target.opcode(shown.group(2)))
            .orElseThrow();
    // MIR has the pseudo where there is one, whose name may be another.
    boolean isEncoding = opcode.name().matches(".*_(vi|gfx\\d+a?)");
    boolean fits =
        operands.size() == opcode.operands().size()
            || (target.name().equals("ARM") && assembly.endsWith("}"));
    if (!fits
        || isEncoding
        || assembly.matches(".*(/\\*| [#;@] | //).*|(lock|rep|addr32|data16|notrack|\\{).*")
        || LOWERED.matcher(opcode.name()).matches()
        || !operands.stream().allMatch(it -> it.group(1).matches("Reg|Imm"))) {
      return Optional.empty();
    }
    List<String> texts = operands.stream().map(AssemblyAgainstLlvmTest::inMir).toList();
    int defs = opcode.defCount();
    return IntStream.range(0, defs).allMatch(it -> isOfItsClass(opcode, it, texts.get(it)))
        ? Optional.of(
            new Sample(
                String.join(", ", texts.subList(0, defs))
                    + (defs > 0 ? " = " : "")
                    + opcode
                    + " "
                    + String.join(", ", texts.subList(defs, texts.size())),
                assembly))
        : Optional.empty();
  }

  /** The disassembler may give a larger register than the opcode takes. */
  private static boolean isOfItsClass(MachineOpcode opcode, int index, String text) {
    Target target = opcode.target();
    return opcode.operands().get(index).classNames().stream()
        .flatMap(it -> target.registerClass(it).stream())
        .anyMatch(it -> target.register(text).filter(it::contains).isPresent());
  }

  private static String inMir(MatchResult operand) {
    String text =
        operand
            .group(2)
            .toLowerCase(Locale.ROOT)
            .replaceAll("_(vi|gfx9plus|gfxpre11|gfx11plus)\\b", "");
    return operand.group(1).equals("Imm") ? text : "$" + (text.matches("0?") ? "noreg" : text);
  }

  /** LLVM may know a shorter name. If it cannot read its own text back, there is no telling. */
  private static boolean assembleAlike(TargetSpec spec, int dialect, String ours, String theirs) {
    String syntax = dialect == 0 ? "" : ".intel_syntax noprefix\n";
    List<String> bytes =
        List.of(ours, theirs).stream()
            .map(
                it ->
                    mc(spec, syntax + it + "\n", "-show-encoding")
                        .replaceFirst("(?s).*?(encoding: \\S+|$)", "$1")
                        .lines()
                        .findFirst()
                        .orElse(""))
            .toList();
    return !bytes.get(0).isEmpty() && bytes.get(0).equals(bytes.get(1));
  }

  private static String mc(TargetSpec spec, String input, String... flags) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "llvm-mc-22",
                "-triple=" + spec.triple(),
                "-mcpu=" + spec.cpu(),
                "-mattr=" + spec.attrs()));
    command.addAll(List.of(flags));
    return Llvm.run(input, command.toArray(String[]::new)).output();
  }
}
