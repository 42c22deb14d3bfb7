package mirls.grammar.dump;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.dump.Section.Kind;
import mirls.grammar.text.Span;

/** Finds how far the IR in a stretch of a log reaches, and the functions in it. */
final class IrExtent {
  private static final String MODULE_START = "; ModuleID = ";

  private final String log;
  private final Margin margin;
  private final List<Copy> copies = new ArrayList<>(1);
  private final Set<String> defined = new HashSet<>();
  private Kind kind = Kind.EMPTY;
  private int start;
  private int end;
  private boolean isCut;
  private Span globals = Span.at(0);

  /** The function is the one that blocks without a header belong to. */
  IrExtent(String log, Span stretch, Margin margin, String function) {
    this.log = log;
    this.margin = margin;
    this.start = stretch.start();
    this.end = start;
    LogLines line = new LogLines(log, stretch, margin);
    if (margin.hasMarks()) {
      blocks(line, function, Copy.Shape.IR);
    } else {
      entities(line, function, stretch);
    }
  }

  private void entities(LogLines line, String function, Span stretch) {
    int comments = -1;
    while (line.advance()) {
      if (line.isBlank()) {
        comments = -1;
      } else if (line.startsWith("define ")) {
        String name = IrLines.definedBy(line.text());
        if (!defined.add(name)) {
          break;
        }
        int first = comments < 0 ? line.lineStart() : comments;
        include(first, line, Kind.IR_FUNCTIONS);
        body(line);
        copies.add(new Copy(name, Copy.Shape.IR, log, new Span(first, end), margin));
        comments = -1;
      } else if (line.startsWith(MODULE_START)) {
        if (kind != Kind.EMPTY) {
          break;
        }
        include(line.lineStart(), line, Kind.IR_MODULE);
      } else if (kind == Kind.EMPTY
          && (line.startsWith("; Preheader:") || line.startsWith("; Loop:"))) {
        start = line.lineStart();
        blocks(line, function, Copy.Shape.LOOP);
        return;
      } else if (kind == Kind.EMPTY && (line.startsWith("--- |") || isFirstKey(line))) {
        kind = Kind.MIR;
        end = stretch.end();
        return;
      } else if (line.first() == ';') {
        comments = comments < 0 ? line.lineStart() : comments;
      } else if (IrLines.isEntity(line.text())) {
        entity(line);
      } else if (kind == Kind.IR_FUNCTIONS) {
        break;
      }
    }
    if (kind == Kind.IR_MODULE) {
      copies.add(new Copy(Banner.MODULE, Copy.Shape.IR, log, globals, margin));
    }
  }

  private boolean isFirstKey(LogLines line) {
    return line.startsWith("name:") && line.start() == line.lineStart();
  }

  private void entity(LogLines line) {
    boolean isProperty = line.startsWith("target ") || line.startsWith("source_filename");
    include(line.lineStart(), line, isProperty ? Kind.IR_MODULE : Kind.IR_FUNCTIONS);
    if (line.first() == '@' && copies.isEmpty()) {
      globals = new Span(globals.length() == 0 ? line.lineStart() : globals.start(), end);
    }
    isCut = end == log.length() && !log.endsWith("\n");
  }

  private void include(int from, LogLines line, Kind ifFirst) {
    if (kind == Kind.EMPTY) {
      kind = ifFirst;
      start = from;
    }
    end = line.nextLine();
  }

  private void body(LogLines line) {
    isCut = !line.text().endsWith("}");
    while (isCut && line.advance()) {
      isCut = line.first() != '}';
      if (line.first() == ' ' || !isCut || (!line.isBlank() && IrLines.isInBody(line.text()))) {
        end = line.nextLine();
      }
    }
  }

  private void blocks(LogLines line, String function, Copy.Shape shape) {
    while (line.advance()) {
      if (line.isBlank()) {
        continue;
      }
      if ((margin.hasMarks() && line.mark() == 0) || !IrLines.isInBody(line.text())) {
        break;
      }
      end = line.nextLine();
    }
    if (end > start) {
      kind = Kind.IR_BLOCKS;
      copies.add(new Copy(function, shape, log, code(), margin));
    }
  }

  Kind kind() {
    return kind;
  }

  Span code() {
    return new Span(Math.min(start, end), end);
  }

  boolean isCut() {
    return isCut;
  }

  List<Copy> copies() {
    return List.copyOf(copies);
  }
}
