package mirls.server.workspace;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Change;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import org.jspecify.annotations.Nullable;

/**
 * An open document. Edits only change its text; it is parsed when someone asks, so that a burst of
 * them costs one parse. Its own lock guards the text and is never held for long.
 */
final class Document {
  /**
   * What a snapshot is made from.
   *
   * @param edits how often the text has been edited, as clients may repeat a version
   * @param serial grows with every edit and every change of settings
   */
  record Revision(int version, SourceText source, Settings settings, long edits, long serial) {}

  private record Parsed(Revision revision, Snapshot snapshot) {}

  private final String uri;
  private final Object parsing = new Object();
  private final AtomicReference<@Nullable Parsed> parsed = new AtomicReference<>();
  private volatile Revision newest;
  private volatile boolean closed;
  private @Nullable Change unparsed;

  Document(String uri, int version, String text, Settings settings) {
    this.uri = uri;
    this.newest = new Revision(version, new SourceText(text), settings, 0, 0);
  }

  String uri() {
    return uri;
  }

  Revision newest() {
    return newest;
  }

  boolean isClosed() {
    return closed;
  }

  boolean isStale(Revision revision) {
    return closed || revision.serial() != newest.serial();
  }

  synchronized void edit(int version, List<TextChange> changes) {
    Revision old = newest;
    SourceText source = old.source();
    for (TextChange edit : changes) {
      Span span = edit.spanIn(source);
      // A client that sends more than it changed, even the whole text, still gets reuse.
      Change within = Change.between(source.slice(span), edit.text());
      int origin = span.start();
      Change change =
          new Change(origin + within.start(), origin + within.oldEnd(), origin + within.newEnd());
      unparsed = unparsed == null ? change : unparsed.then(change);
      source = source.replace(span, edit.text());
    }
    newest = new Revision(version, source, old.settings(), old.edits() + 1, old.serial() + 1);
  }

  synchronized void configure(Settings settings) {
    Revision old = newest;
    newest = new Revision(old.version(), old.source(), settings, old.edits(), old.serial() + 1);
  }

  synchronized void close() {
    closed = true;
  }

  /** Keeps a report and announces it, unless an edit has come first. */
  synchronized void publish(Revision revision, Snapshot checked, Runnable announce) {
    if (!isStale(revision)) {
      parsed.set(new Parsed(revision, checked));
      announce.run();
    }
  }

  /** Throws {@link Superseded} if that text was edited before anyone parsed it. */
  Snapshot snapshot(Revision wanted, WorkerPool pool) {
    Snapshot ready = ready(wanted);
    if (ready != null) {
      return ready;
    }
    synchronized (parsing) {
      ready = ready(wanted);
      // An edit does not cancel a parse, as the next one builds on it.
      return ready != null ? ready : parse(wanted, pool.workers(this::isClosed));
    }
  }

  private @Nullable Snapshot ready(Revision wanted) {
    Parsed last = parsed.get();
    boolean fits =
        last != null
            && last.revision().edits() == wanted.edits()
            && last.revision().serial() >= wanted.serial();
    return last != null && fits ? last.snapshot() : null;
  }

  private Snapshot parse(Revision wanted, Workers workers) {
    Revision revision;
    Change change;
    Parsed last;
    synchronized (this) {
      revision = newest;
      if (closed || revision.edits() != wanted.edits()) {
        throw new Superseded();
      }
      change = unparsed;
      unparsed = null;
      // Should this parse fail, the next starts afresh.
      last = parsed.getAndSet(null);
    }
    ParsedFile file = reparse(last, revision.source(), change, workers);
    Snapshot snapshot =
        new Snapshot(uri, revision.version(), new Analysis(file, revision.settings()), null);
    parsed.set(new Parsed(revision, snapshot));
    return snapshot;
  }

  private ParsedFile reparse(
      @Nullable Parsed last, SourceText source, @Nullable Change change, Workers workers) {
    Language language = Language.of(uri, source.content());
    ParsedFile old = last == null ? null : last.snapshot().analysis().file();
    if (old == null || old.language() != language) {
      return ParsedFile.parse(source, language, workers);
    }
    return change == null ? old : old.update(source, change, workers);
  }
}
