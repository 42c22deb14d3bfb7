package mirls.server.cli;

import java.nio.file.Path;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;

/**
 * The line that {@code FILE:LINE} names, in its file. Of a huge log, only the part around it is
 * read.
 */
record PlaceInFile(String label, LosslessText input, Analysis analysis, int offset) {
  static PlaceInFile read(
      String argument, AnalysisOptions options, Workers workers, Streams streams) {
    FileAndLine place = FileAndLine.of(argument);
    String name = place.name();
    int line =
        place
            .line()
            .orElseThrow(() -> new CommandFailure("expected FILE:LINE, found '" + argument + "'"));
    LogExcerpt excerpt =
        Path.of(name).toFile().length() > LogStream.STRETCH
            ? LogExcerpt.around(name, line).orElse(null)
            : null;
    LosslessText input =
        excerpt != null ? new LosslessText(excerpt.text(), true) : InputFile.readLossless(name);
    Analysis analysis =
        options.analyseAlone(
            name, InputFile.parse(name, input.text(), workers), new LlvmOption(), streams);
    SourceText source = analysis.file().source();
    if (excerpt == null && (line < 1 || line > source.lineCount())) {
      throw new CommandFailure(name + " has no line " + line);
    }
    return new PlaceInFile(
        name + ":" + line,
        input,
        analysis,
        excerpt != null ? excerpt.offset() : source.lineStart(line - 1));
  }
}
