package mirls.passes.verify.mir;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;

/**
 * Reads the strings of {@code machineMetadataNodes}, each of which is a definition in IR's syntax.
 */
final class MachineMetadata {
  private final Set<String> defined = new HashSet<>();
  private final Map<String, Span> references = new LinkedHashMap<>();
  private boolean whole = true;

  MachineMetadata(MirScope scope, Findings findings) {
    scope
        .entry("machineMetadataNodes")
        .ifPresent(
            list ->
                list.node()
                    .value()
                    .items()
                    .forEach(item -> read(item.text(), list.span(item), findings)));
  }

  boolean mayDefine(String name) {
    return !whole || defined.contains(name);
  }

  void forEachReference(BiConsumer<String, Span> action) {
    references.forEach(action);
  }

  private void read(String text, Span span, Findings findings) {
    ParsedFile parsed = ParsedFile.parse(text, Language.IR);
    List<Placed<Entity.MetadataDefinition>> nodes =
        parsed.modules().stream()
            .flatMap(it -> it.ir().all(Entity.MetadataDefinition.class).stream())
            .toList();
    if (nodes.size() != 1 || !(nodes.get(0).node().node() instanceof Metadata.Tuple tuple)) {
      whole = false;
      findings.error(
          span,
          Code.MIR_YAML,
          parsed.problems().stream()
              .map(Diagnostic::message)
              .findFirst()
              .orElse("expected a definition such as '!0 = !{}'"));
      return;
    }
    String name = nodes.get(0).node().name().text();
    if (!defined.add(name)) {
      findings.error(span, Code.MIR_REDEFINED, name + " is defined above already");
    }
    for (Metadata element : tuple.elements()) {
      if (element instanceof Metadata.Reference reference) {
        references.putIfAbsent(reference.name(), span);
      }
    }
  }
}
