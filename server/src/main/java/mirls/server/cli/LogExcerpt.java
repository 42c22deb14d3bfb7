package mirls.server.cli;

import java.util.Optional;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A small log that stands for a huge one: the stretch around a line, after the command and the
 * module that were printed last before it.
 *
 * @param offset where that line starts
 */
record LogExcerpt(String text, int offset) {

  /** Absent if the file does not start like a dump. */
  static Optional<LogExcerpt> around(String name, int line) {
    Search search = new Search(line);
    LogStream.read(name, search::read);
    if (search.isDump && search.found == null) {
      throw new CommandFailure(name + " has no line " + line);
    }
    return Optional.ofNullable(search.found).filter(it -> search.isDump);
  }

  private static final class Search {
    private final int line;
    private String command = "";
    private String module = "";
    private String listing = "";
    private boolean isDump;
    private @Nullable LogExcerpt found;

    Search(int line) {
      this.line = line;
    }

    boolean read(LogStream.Stretch stretch) {
      Dump dump = stretch.dump();
      SourceText source = dump.source();
      isDump = isDump || Dump.of(source).isPresent();
      long own = line - 1 - stretch.linesBefore();
      if (own >= 0 && own < source.lineCount() && source.lineStart((int) own) < stretch.length()) {
        String before = command + module + listing;
        found =
            new LogExcerpt(
                before + source.content(), before.length() + source.lineStart((int) own));
        return false;
      }
      for (int index = 0; index < stretch.sections(); index++) {
        remember(dump, index);
      }
      return true;
    }

    /** A report in the next stretch may be about the last listing. */
    private void remember(Dump dump, int index) {
      Section section = dump.sections().get(index);
      if (dump.startsRun(index)) {
        command = dump.source().slice(section.command()) + "\n";
        module = "";
        listing = "";
      }
      Span all = new Span(section.start(), section.end());
      if (section.kind() == Section.Kind.IR_MODULE) {
        module = dump.source().slice(all);
      } else if (section.kind() == Section.Kind.LISTING) {
        listing = dump.source().slice(all);
      }
    }
  }
}
