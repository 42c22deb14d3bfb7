package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.check.PassOutcome;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;

/**
 * Deletes the YAML that says what LLVM takes for granted. An entry with a comment on its line is
 * there on purpose, and stays.
 *
 * <pre>
 * before: - { id: 0, name: '', type: default, offset: 0, size: 4 }
 * after:  - { id: 0, size: 4 }
 * </pre>
 */
final class DefaultYaml {
  private final MirScope scope;
  private final SourceText source;
  private final List<Edit> edits = new ArrayList<>();

  private DefaultYaml(MirScope scope) {
    this.scope = scope;
    this.source = scope.source();
  }

  static PassOutcome drop(MirScope scope) {
    DefaultYaml yaml = new DefaultYaml(scope);
    for (Placed<Yaml.Entry> entry :
        scope.function().properties().all(scope.placed().origin(), Yaml.Entry.class)) {
      if (entry.node().key().equals("body")) {
        // Without the key that ends the body, an indented comment would become a part of it.
        break;
      }
      yaml.inBlock(entry.node().key(), entry);
    }
    return new PassOutcome(yaml.edits, List.of(), List.of());
  }

  /** For an entry that is not in braces. True if all of it goes. */
  private boolean inBlock(String path, Placed<Yaml.Entry> entry) {
    Placed<Yaml> value = entry.with(entry.node().value());
    if (isIdle(path, value.node()) && deleteLines(entry.span(), path)) {
      return true;
    }
    return within(path, value) && deleteLines(entry.span(entry.node().keyWord()), path);
  }

  /** True if it is a mapping without braces, and all of its entries go. */
  private boolean within(String path, Placed<Yaml> value) {
    value.node().items().forEach(item -> within(path, value.with(item)));
    if (!(value.node() instanceof Yaml.Mapping mapping)) {
      return false;
    } else if (source.content().startsWith("{", value.span().start())) {
      inBraces(path, value.with(mapping));
      return false;
    }
    boolean isEmptied = true;
    for (Yaml.Entry entry : mapping.entries()) {
      isEmptied &= inBlock(path + "." + entry.key(), value.with(entry));
    }
    return isEmptied;
  }

  /** Each entry goes with the comma before it; those at the start, with the one after. */
  private void inBraces(String path, Placed<Yaml.Mapping> mapping) {
    List<Yaml.Entry> entries = mapping.node().entries();
    if (source.slice(mapping.span()).contains("#") || isIdle(path, mapping.node())) {
      return;
    }
    boolean isLeading = true;
    for (int index = 0; index < entries.size(); index++) {
      Yaml.Entry entry = entries.get(index);
      String own = path + "." + entry.key();
      Span span = mapping.span(entry);
      if (!isIdle(own, entry.value())) {
        isLeading = false;
      } else if (isLeading) {
        delete(new Span(span.start(), mapping.span(entries.get(index + 1)).start()), own);
      } else {
        delete(new Span(mapping.span(entries.get(index - 1)).end(), span.end()), own);
      }
    }
  }

  /** False if something else is on those lines. A key stands for itself and its colon. */
  private boolean deleteLines(Span span, String path) {
    int first = source.lineOf(span.start());
    int last = source.lineOf(span.end());
    String rest = source.slice(new Span(span.end(), source.lineEnd(last))).strip();
    if (source.firstNonBlank(first) != span.start()
        || !(rest.isEmpty() || rest.equals(":"))
        || source.slice(span).contains("#")) {
      return false;
    }
    delete(new Span(source.lineStart(first), source.lineStart(last + 1)), path);
    return true;
  }

  private void delete(Span span, String path) {
    edits.add(Edit.delete(span, "LLVM needs no " + path + " here"));
  }

  /** LLVM works out some properties where they are not given, and to deny one may matter. */
  private boolean isIdle(String path, Yaml value) {
    return switch (path) {
      case "noPhis" -> says(value, flow().sites().stream().noneMatch(MachineSite::isPhi));
      case "noVRegs" ->
          says(
              value,
              flow().virtualRegisters().isEmpty()
                  && scope.function().section("registers").isEmpty());
      case "hasFakeUses" -> says(value, flow().opcodes().contains("FAKE_USE"));
      case "isSSA" ->
          says(value, false)
              && flow().virtualRegisters().keySet().stream().anyMatch(this::isDefinedTwice);
      case "registers" -> UsualValues.has(path, value) || repeatsTheBody(value.items());
      default ->
          UsualValues.has(path, value)
              || (value instanceof Yaml.Mapping mapping
                  && !mapping.entries().isEmpty()
                  && mapping.entries().stream()
                      .allMatch(it -> isIdle(path + "." + it.key(), it.value())));
    };
  }

  private static boolean says(Yaml value, boolean truth) {
    return value.text().equals(Boolean.toString(truth));
  }

  private boolean isDefinedTwice(String register) {
    return flow().definitions(register).stream()
            .map(it -> it.site().opcodeSpan())
            .distinct()
            .count()
        > 1;
  }

  /**
   * LLVM numbers registers as it first meets them, and passes go by those numbers. So the list can
   * go only if the body brings up the same registers in the same order, each with its class.
   */
  private boolean repeatsTheBody(List<Yaml> declared) {
    List<VirtualRegister> used = List.copyOf(flow().virtualRegisters().values());
    if (declared.isEmpty()
        || declared.size() > used.size()
        || scope.function().section("liveins").stream()
            .anyMatch(it -> !it.text("virtual-reg").isEmpty())) {
      return false;
    }
    for (int index = 0; index < declared.size(); index++) {
      if (!repeats(declared.get(index), used.get(index))) {
        return false;
      }
    }
    return true;
  }

  private boolean repeats(Yaml declared, VirtualRegister used) {
    return declared instanceof Yaml.Mapping mapping
        && mapping.entries().stream()
            .filter(it -> !it.key().equals("id") && !it.key().equals("class"))
            .allMatch(it -> UsualValues.has("registers." + it.key(), it.value()))
        && Names.isNumbered(used.name())
        && used.name().equals("%" + declared.text("id"))
        && used.mentions().stream()
            .flatMap(it -> Optional.ofNullable(it.register().registerClass()).stream())
            .anyMatch(it -> it.text().equals(declared.text("class")));
  }

  private MirFlow flow() {
    return MirFlow.of(scope);
  }
}
