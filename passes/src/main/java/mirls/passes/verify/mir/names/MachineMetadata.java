package mirls.passes.verify.mir.names;

import java.util.ArrayList;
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
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;

/**
 * Reads the strings of {@code machineMetadataNodes}, each of which is a definition in IR's syntax.
 */
public final class MachineMetadata {
  private final Set<String> defined = new HashSet<>();
  private final Map<String, Span> references = new LinkedHashMap<>();
  private final List<Diagnostic> faults = new ArrayList<>();
  private boolean whole = true;

  private MachineMetadata(MirScope scope) {
    scope
        .entry("machineMetadataNodes")
        .ifPresent(
            list ->
                list.node().value().items().forEach(item -> read(item.text(), list.span(item))));
  }

  static MachineMetadata of(MirScope scope) {
    return scope.lasting(MachineMetadata.class, () -> new MachineMetadata(scope));
  }

  public static void check(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    of(scope).faults.forEach(findings::add);
  }

  boolean mayDefine(String name) {
    return !whole || defined.contains(name);
  }

  void forEachReference(BiConsumer<String, Span> action) {
    references.forEach(action);
  }

  private void read(String text, Span span) {
    ParsedFile parsed = ParsedFile.parse(text, Language.IR);
    List<Placed<Entity.MetadataDefinition>> nodes =
        parsed.modules().stream()
            .flatMap(it -> it.ir().all(Entity.MetadataDefinition.class).stream())
            .toList();
    if (nodes.size() != 1 || !(nodes.get(0).node().node() instanceof Metadata.Tuple tuple)) {
      whole = false;
      faults.add(
          Diagnostic.error(
              span,
              Code.MIR_YAML,
              parsed.problems().stream()
                  .map(Diagnostic::message)
                  .findFirst()
                  .orElse("expected a definition such as '!0 = !{}'")));
      return;
    }
    String name = nodes.get(0).node().name().text();
    if (!defined.add(name)) {
      faults.add(Diagnostic.error(span, Code.MIR_REDEFINED, name + " is defined above already"));
    }
    for (Metadata element : tuple.elements()) {
      if (element instanceof Metadata.Reference reference) {
        references.putIfAbsent(reference.name(), span);
      }
    }
  }
}
