package mirls.server.lsp;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import mirls.passes.tables.TargetSpec;
import mirls.passes.tables.TargetVocabulary;
import mirls.server.setup.ChoiceNotes;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.MessageType;

/** The targets that the user chose for single files, above the one for the workspace. */
final class ChosenTargets {
  private final Session session;
  private final Map<String, TargetSpec> byUri = new ConcurrentHashMap<>();
  private final Map<String, TargetSpec> examined = new ConcurrentHashMap<>();
  private final Set<String> cpusToldOverridden = ConcurrentHashMap.newKeySet();
  private final AtomicReference<List<Object>> judged = new AtomicReference<>(List.of());

  ChosenTargets(Session session) {
    this.session = session;
  }

  /** A choice whose parts are all empty is none. */
  void choose(String uri, JsonView target) {
    TargetSpec chosen =
        new TargetSpec(part(target, "triple"), part(target, "cpu"), part(target, "attrs"));
    byUri.compute(uri, (key, old) -> chosen.equals(TargetSpec.UNSPECIFIED) ? null : chosen);
  }

  TargetSpec ofFile(String uri) {
    return byUri.getOrDefault(uri, TargetSpec.UNSPECIFIED);
  }

  TargetSpec ofWorkspace() {
    return session.preferences().analysis().target();
  }

  TargetSpec of(String uri) {
    return names().complete(ofFile(uri), ofWorkspace());
  }

  /** What is wrong with the choices that bear on a document, or keeps them from counting. */
  List<String> notes(Snapshot snapshot) {
    return Stream.of(
            names().mistakes(ofWorkspace()).stream(),
            mistakesOfFile(snapshot).stream(),
            ChoiceNotes.overriddenCpu(snapshot.analysis()).stream())
        .flatMap(notes -> notes)
        .distinct()
        .toList();
  }

  /** A CPU or feature is judged by the file's own backend, if that is known. */
  List<String> mistakesOfFile(Snapshot snapshot) {
    TargetSpec own = ofFile(snapshot.uri());
    String triple =
        snapshot.analysis().targets().stream()
            .map(TargetSpec::triple)
            .filter(it -> names().backendsFor(it).size() == 1)
            .findFirst()
            .orElse("");
    List<String> mistakes =
        own.equals(TargetSpec.UNSPECIFIED)
            ? List.of()
            : names().mistakes(own.orElse(new TargetSpec(triple, "", "")));
    return mistakes.isEmpty()
        ? ChoiceNotes.unusedCpu(snapshot.analysis(), own.cpu()).stream().toList()
        : mistakes;
  }

  /** Those of the workspace's choice, once for each choice and each set of tables. */
  void tellMistakes() {
    List<Object> now = List.of(names(), ofWorkspace());
    if (!now.equals(judged.getAndSet(now))) {
      names()
          .mistakes(ofWorkspace())
          .forEach(mistake -> session.tell(MessageType.Warning, "mirls.target: " + mistake));
    }
  }

  /** Of a CPU for the workspace, the user hears with the first such file only. */
  void tellOverriddenCpu(Snapshot snapshot) {
    String uri = snapshot.uri();
    TargetSpec chosen = snapshot.analysis().settings().target();
    if (!chosen.equals(examined.put(uri, chosen))) {
      ChoiceNotes.overriddenCpu(snapshot.analysis())
          .filter(note -> !ofFile(uri).cpu().isEmpty() || cpusToldOverridden.add(chosen.cpu()))
          .ifPresent(note -> session.tell(MessageType.Info, Locations.fileName(uri) + ": " + note));
    }
  }

  void closed(String uri) {
    examined.remove(uri);
  }

  private TargetVocabulary names() {
    return new TargetVocabulary(session.settings().tables().tables());
  }

  private static String part(JsonView target, String name) {
    return target.at(name).text().orElse("").strip();
  }
}
