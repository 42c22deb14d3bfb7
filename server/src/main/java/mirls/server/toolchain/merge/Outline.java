package mirls.server.toolchain.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * One of the three texts, cut into the parts that are merged one by one.
 *
 * @param parts by name, in the order of the text
 */
record Outline(SourceText source, boolean hasIr, Map<String, Part> parts) {
  private static final String MACHINE = "machine ";

  /**
   * A top-level entity of IR, or a machine function.
   *
   * @param lines none unless it is a function with a body
   * @param properties the YAML of a machine function, its body's key included
   */
  record Part(String name, Span span, Words words, List<Line> lines, List<YamlNode> properties) {
    boolean isMachineFunction() {
      return words == Words.MIR;
    }
  }

  static Outline of(String text, Language language) {
    ParsedFile file = ParsedFile.parse(text, language);
    SourceText source = file.source();
    Map<String, Part> parts = new LinkedHashMap<>();
    Map<String, Integer> repeats = new HashMap<>();
    for (ParsedModule module : file.modules()) {
      for (Placed<Entity> entity : module.ir().all(Entity.class)) {
        Word word = entity.node().name();
        String name = word == null ? "" : Names.canonical(word.text());
        int repeat = repeats.merge(name, 1, Integer::sum);
        String key = repeat == 1 ? name : name + " " + repeat;
        parts.put(key, new Part(key, entity.span(), Words.IR, linesOf(source, entity), List.of()));
      }
      for (Placed<MachineFunction> function :
          module.machineFunctions().all(0, MachineFunction.class)) {
        String key = machineName(function.node().name());
        parts.put(
            key,
            new Part(
                key,
                function.span(),
                Words.MIR,
                Line.ofMir(source, function),
                YamlNode.propertiesOf(source, function)));
      }
    }
    return new Outline(source, file.modules().stream().anyMatch(ParsedModule::hasIr), parts);
  }

  static String machineName(String function) {
    return MACHINE + function;
  }

  /** A part's name, as a message gives it. */
  static String label(String name) {
    return name.startsWith(MACHINE) ? name.substring(MACHINE.length()) : name;
  }

  private static List<Line> linesOf(SourceText source, Placed<Entity> entity) {
    return entity.node() instanceof FunctionDefinition function
            && function.signature() != null
            && function.closed()
        ? Line.ofIr(source, entity.with(function), function.signature())
        : List.of();
  }

  String text(Part part) {
    return source.slice(part.span);
  }

  /** A part's whole text as one line, unless it has lines of its own. */
  List<Line> linesOrWhole(Part part) {
    return part.lines.isEmpty() && !part.isMachineFunction()
        ? List.of(new Line(part.span, text(part), Line.Role.SIGNATURE, "", 0))
        : part.lines;
  }

  /** With line feeds, and its later lines indented as if the first one were not. */
  String outdented(Span span) {
    return source
        .slice(span)
        .replace("\r\n", "\n")
        .replace("\n" + source.indentationAt(span.start()), "\n");
  }
}
