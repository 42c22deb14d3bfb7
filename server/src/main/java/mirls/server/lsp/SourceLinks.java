package mirls.server.lsp;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.text.Workers;
import mirls.passes.describe.Description;
import mirls.passes.describe.SourcePlace;
import mirls.server.setup.SourceFiles;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Leads from a document's debug information to the source files that are on the disk. */
record SourceLinks(Snapshot snapshot) {
  Optional<String> uriOf(SourcePlace place) {
    return SourceFiles.find(place, Locations.ofUri(snapshot.uri()))
        .map(it -> it.toUri().toString());
  }

  /** The place that the word at an offset stands for, such as {@code !dbg}. */
  List<Location> at(int offset, Workers workers) {
    return snapshot.analysis().describeAt(offset, workers).stream()
        .flatMap(description -> description.parts().stream())
        .flatMap(
            part ->
                part instanceof Description.Trail trail
                    ? trail.places().stream().limit(1)
                    : Stream.empty())
        .filter(place -> place.line() > 0)
        .flatMap(place -> uriOf(place).map(uri -> new Location(uri, rangeOf(place))).stream())
        .toList();
  }

  private static Range rangeOf(SourcePlace place) {
    Position position = new Position(place.line() - 1, Math.max(0, place.column() - 1));
    return new Range(position, position);
  }
}
