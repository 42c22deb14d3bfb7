package mirls.server.features.navigation;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Modules, functions, blocks, bundles, YAML sections, and runs of comments or of metadata. */
public final class Folds {
  private final SourceText source;
  private final SortedMap<Integer, Fold> byFirstLine = new TreeMap<>();

  private Folds(SourceText source) {
    this.source = source;
  }

  /** At most one starts on a line, as editors keep no more. */
  public static List<Fold> of(ParsedFile file) {
    Folds folds = new Folds(file.source());
    Outline.of(file).forEach(folds::heading);
    for (ParsedModule module : file.modules()) {
      module.machineFunctions().all(0, MachineFunction.class).forEach(folds::machineFunction);
      folds.embeddedIr(module);
    }
    folds.runs();
    return List.copyOf(folds.byFirstLine.values());
  }

  private void heading(Heading heading) {
    if (heading.kind() == Heading.Kind.MODULE) {
      // It folds behind the marker that names it.
      add(new Span(Math.max(0, heading.span().start() - 1), heading.span().end()));
    } else {
      add(heading.span());
    }
    heading.children().forEach(this::heading);
  }

  private void embeddedIr(ParsedModule module) {
    List<Placed<Entity>> entities =
        module.language() == Language.MIR ? module.ir().all(Entity.class) : List.of();
    if (!entities.isEmpty()) {
      int marker = source.content().lastIndexOf("--- ", entities.get(0).span().start());
      if (marker >= module.range().start()) {
        add(new Span(marker, entities.get(entities.size() - 1).span().end()));
      }
    }
  }

  private void machineFunction(Placed<MachineFunction> function) {
    List<Placed<MachineStatement>> body =
        function.node().body().all(function.origin(), MachineStatement.class);
    for (Placed<Yaml.Entry> entry :
        function.node().properties().all(function.origin(), Yaml.Entry.class)) {
      boolean isBody = entry.node().key().equals("body") && !body.isEmpty();
      add(isBody ? entry.span().union(body.get(body.size() - 1).span()) : entry.span());
    }
    Span opening = null;
    for (Placed<MachineStatement> statement : body) {
      if (statement.node() instanceof MachineStatement.BundleBrace brace) {
        if (!brace.opens() && opening != null) {
          add(opening.union(statement.span()));
        }
        opening = brace.opens() ? statement.span() : null;
      }
    }
  }

  private void runs() {
    int first = 0;
    for (int line = 1; line <= source.lineCount(); line++) {
      char kind = runKind(first);
      if (runKind(line) != kind) {
        if (kind != ' ' && line - 1 > first) {
          byFirstLine.putIfAbsent(
              first, new Fold(first, line - 1, kind == '!' ? Fold.Kind.CODE : Fold.Kind.COMMENT));
        }
        first = line;
      }
    }
  }

  private char runKind(int line) {
    int start = source.firstNonBlank(line);
    char first = start < source.length() ? source.content().charAt(start) : ' ';
    return ";#!".indexOf(first) >= 0 && !source.content().startsWith("#dbg_", start) ? first : ' ';
  }

  private void add(Span span) {
    int end = span.end();
    while (end > span.start() && Character.isWhitespace(source.content().charAt(end - 1))) {
      end--;
    }
    int first = source.lineOf(span.start());
    int last = source.lineOf(end);
    if (last > first) {
      byFirstLine.putIfAbsent(first, new Fold(first, last, Fold.Kind.CODE));
    }
  }
}
