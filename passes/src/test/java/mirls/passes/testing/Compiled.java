package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;

/** MIR that llc has made, or a changed copy of it. */
public record Compiled(TargetSpec target, String text) {
  /** The target is a triple, then a CPU and features, with blanks between. */
  public static Compiled of(String ir, String target, String stop) {
    List<String> words = List.of((target + "  ").split(" ", -1));
    TargetSpec spec = new TargetSpec(words.get(0), words.get(1), words.get(2));
    Llvm.Result result = new Compiled(spec, ir).llc("-x=ir", stop);
    assertThat(result.accepted()).as(result.errors()).isTrue();
    // llc cannot always read back the slot that it names here for AMDGPU.
    return new Compiled(spec, result.output().replaceAll("(?m)^  scavengeFI:.*\\n", ""));
  }

  /** Set with {@code -Dseed=N} to try other programs. */
  public static long seed() {
    return Long.getLong("seed", 1);
  }

  public Compiled with(String other) {
    return new Compiled(target, other);
  }

  public Llvm.Result llc(String... options) {
    return Llvm.run(
        text,
        Stream.concat(
                Stream.of(
                    "llc-22",
                    "-mtriple=" + target.triple(),
                    "-mcpu=" + target.cpu(),
                    "-mattr=" + target.attrs(),
                    "-o",
                    "-"),
                Stream.of(options))
            .toArray(String[]::new));
  }

  public Llvm.Result verify() {
    return llc("-x=mir", "-run-pass=none", "-verify-machineinstrs");
  }

  public Analysis analysis() {
    return new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT.withTarget(target));
  }

  public List<MirScope> functions() {
    return functionsOf(analysis());
  }

  public static List<MirScope> functionsOf(Analysis analysis) {
    return analysis
        .scopes(new Span(0, analysis.file().source().length()), Workers.INLINE)
        .filter(MirScope.class::isInstance)
        .map(MirScope.class::cast)
        .toList();
  }
}
