package mirls.server.workspace;

import mirls.grammar.text.SourceText;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import org.jspecify.annotations.Nullable;

/**
 * One version of a document. It is immutable: any thread may read it.
 *
 * @param report null while this version is still being checked
 */
public record Snapshot(String uri, int version, Analysis analysis, @Nullable Report report) {
  public SourceText source() {
    return analysis.file().source();
  }
}
