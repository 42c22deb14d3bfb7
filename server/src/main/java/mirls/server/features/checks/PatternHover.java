package mirls.server.features.checks;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckPattern.Variable;
import mirls.grammar.lit.RunLine;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.Checks.Check;
import mirls.passes.roles.Explanation;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.TargetDetection;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.HoverText;
import mirls.server.features.Markup;
import mirls.server.features.WordHover;

/**
 * The usual hover for the code in a pattern. That is put into a file of its own, with a register
 * for each block and at the same length, so that its places need no mapping.
 */
record PatternHover(Analysis analysis, Check check, Markup markup, Workers workers) {
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern ONE_VALUE =
      Pattern.compile("\\{\\{%[^ ,|]*}}|\\[\\[\\$?\\w+(:[%$][^ ,|]*|:%\\.[*+])?]]");
  private static final Pattern NOTHING = Pattern.compile("\\{\\{[ ^$*]*}}");
  private static final int MOST_TARGETS = 8;

  Optional<HoverText> at(int offset) {
    Span pattern = check.line().pattern();
    if (!pattern.touches(offset)
        || check.pattern().blocks().stream()
            .anyMatch(it -> it.start() <= offset && offset < it.end())) {
      return Optional.empty();
    }
    int column = offset - pattern.start();
    return machine(column).or(() -> ir(column));
  }

  private Optional<HoverText> machine(int column) {
    List<TargetSpec> targets = targets();
    String head =
        targets.stream().map(PatternHover::runLine).collect(Collectors.joining())
            + "name: f\nbody: |\n  bb.0:\n    ";
    String code = asCode();
    Analysis whole = open(head + code, Language.MIR);
    if (check.pattern().blocks().stream().allMatch(this::isUnderstood)
        && isOneWholeInstruction(whole, head.length() + column)) {
      return whole
          .explainAt(head.length() + column, workers)
          .flatMap(it -> HoverText.of(whole, it, head.length() + column, markup, workers))
          .map(it -> moved(it, head));
    }
    // Which operand is which is not certain, so only the opcode is explained.
    MatchResult word =
        WORD.matcher(code)
            .results()
            .filter(it -> it.start() <= column && column <= it.end())
            .findFirst()
            .orElse(null);
    if (word == null || word.group().equals(word.group().toLowerCase(Locale.ROOT))) {
      return Optional.empty();
    }
    Analysis bare = open(head + " ".repeat(word.start()) + word.group(), Language.MIR);
    int at = head.length() + word.start();
    return opcodeAt(bare, at)
        .flatMap(unused -> bare.explainAt(at, workers))
        .map(it -> moved(remarks(it), head));
  }

  private HoverText remarks(Explanation explanation) {
    return new HoverText(
        explanation.opcode(),
        explanation.remarks().stream().map(markup::paragraph).collect(Collectors.joining("\n\n")));
  }

  /** Only a pattern for what opt prints has words of IR: in assembly, {@code add} is another. */
  private Optional<HoverText> ir(int column) {
    if (runLines().stream().noneMatch(it -> it.mentions("opt") || it.mentions("llvm-dis"))
        || runLines().stream().anyMatch(it -> it.mentions("llc"))) {
      return Optional.empty();
    }
    String head = "define void @f() {\n";
    String code = asCode();
    WordHover words = new WordHover(markup, unused -> Optional.empty(), unused -> Optional.empty());
    return open(head + code + "\n}\n", Language.IR)
        .describeAt(head.length() + column, workers)
        .filter(
            it ->
                it.span().start() >= head.length()
                    && it.span().end() <= head.length() + code.length())
        // A type's layout and what a name stands for depend on the module, which is not there.
        .filter(
            it ->
                code.substring(it.span().start() - head.length(), it.span().end() - head.length())
                    .matches("(?!ptr$|i\\d+$|float$|double$|half$)[a-z_]+"))
        .flatMap(words::of)
        .map(it -> moved(it, head));
  }

  private boolean isOneWholeInstruction(Analysis whole, int offset) {
    MachineInstruction instruction = instructionAt(whole, offset).orElse(null);
    MachineOpcode opcode = opcodeAt(whole, offset).orElse(null);
    return instruction != null
        && opcode != null
        && whole.file().problems().isEmpty()
        && (opcode.is(OpcodeFlag.VARIADIC)
            ? instruction.defCount() >= opcode.defCount()
                && instruction.explicitCount() >= opcode.operands().size()
            : instruction.defCount() == opcode.defCount()
                && instruction.explicitCount() == opcode.operands().size());
  }

  private Optional<MirScope> scopeAt(Analysis own, int offset) {
    return own.scopes(Span.at(offset), workers)
        .filter(MirScope.class::isInstance)
        .map(MirScope.class::cast)
        .findFirst();
  }

  private Optional<MachineInstruction> instructionAt(Analysis own, int offset) {
    return scopeAt(own, offset)
        .flatMap(it -> it.statements(MachineInstruction.class).stream().findFirst())
        .map(Placed::node);
  }

  private Optional<MachineOpcode> opcodeAt(Analysis own, int offset) {
    return scopeAt(own, offset)
        .flatMap(
            scope -> instructionAt(own, offset).flatMap(it -> scope.target().opcode(it.opcode())));
  }

  private String asCode() {
    Span pattern = check.line().pattern();
    StringBuilder code = new StringBuilder(analysis.file().source().slice(pattern));
    for (Span block : check.pattern().blocks()) {
      String name =
          check.pattern().variables().stream()
              .filter(it -> it.block().equals(block))
              .map(Variable::name)
              .map(it -> "%" + it.text().replaceAll("\\W", ""))
              .findFirst()
              .orElse(NOTHING.matcher(text(block)).matches() ? "" : "%_");
      // A class or a subregister follows a register with no blank between.
      code.replace(
          block.start() - pattern.start(),
          block.end() - pattern.start(),
          " ".repeat(block.length() - name.length()) + name);
    }
    return code.toString();
  }

  private boolean isUnderstood(Span block) {
    return ONE_VALUE.matcher(text(block)).matches() || NOTHING.matcher(text(block)).matches();
  }

  private String text(Span span) {
    return analysis.file().source().slice(span);
  }

  private List<RunLine> runLines() {
    return analysis.test().checks().runsOf(check).stream().map(it -> it.call().line()).toList();
  }

  /** Those of the RUN lines that read the directive, as far as they name any. */
  private List<TargetSpec> targets() {
    List<TargetSpec> all = analysis.targets();
    List<TargetSpec> written =
        runLines().stream().flatMap(it -> TargetDetection.written(it).stream()).toList();
    List<TargetSpec> own =
        all.stream()
            .filter(
                spec ->
                    written.stream()
                        .anyMatch(
                            it -> it.orElse(new TargetSpec(spec.triple(), "", "")).equals(spec)))
            .toList();
    return (own.isEmpty() ? all : own).stream().limit(MOST_TARGETS).toList();
  }

  private static String runLine(TargetSpec spec) {
    return "# RUN: llc -mtriple=%s -mcpu=%s -mattr=%s\n"
        .formatted(spec.triple(), spec.cpu(), spec.attrs());
  }

  private Analysis open(String text, Language language) {
    return new Analysis(ParsedFile.parse(text, language), analysis.settings());
  }

  private HoverText moved(HoverText hover, String head) {
    return new HoverText(
        hover.span().shift(check.line().pattern().start() - head.length()), hover.text());
  }
}
