package mirls.server.cli;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.passes.scope.Settings;
import mirls.server.features.HoverText;
import mirls.server.features.Markup;
import mirls.server.workspace.Threads;

/**
 * Explains and checks a sample while the editor starts its session and sends its first file. The
 * second core is idle then, and that file finds the grammar read and the rules linked.
 */
final class WarmUp {
  private WarmUp() {}

  static void start() {
    Threads.named("warm-up").newThread(WarmUp::run).start();
  }

  private static void run() {
    Analysis analysis =
        new Analysis(ParsedFile.parse(Sample.IR.text(), Language.IR), Settings.DEFAULT);
    HoverText.at(analysis, Sample.IR.opcodeOffset(), Markup.MARKDOWN, Workers.INLINE);
    analysis.describeAt(Sample.IR.opcodeOffset(), Workers.INLINE);
    analysis.check(Report.NONE, Workers.INLINE, failure -> {});
  }
}
