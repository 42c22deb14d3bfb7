package mirls.server.toolchain.generator;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Wording;
import mirls.passes.tables.AssemblyTable;
import mirls.server.toolchain.ToolFailure;

/**
 * What gets a table.
 *
 * @param library the entry of {@code llvm-config --targets-built} that holds it
 */
record Backend(String name, String library) {
  private static final WordLists LISTED = new WordLists(Backend.class, "backends.txt");

  /** Those that mirls knows, whether or not an LLVM has them. */
  static List<String> listedNames() {
    return LISTED.names().stream().filter(name -> !name.contains("/")).toList();
  }

  static List<Backend> allOf(LlvmBuild llvm) {
    return llvm.libraries().stream()
        .flatMap(
            library ->
                Stream.concat(Stream.of(library), guestsOf(library))
                    .map(name -> new Backend(name, library)))
        .toList();
  }

  private static Stream<String> guestsOf(String library) {
    return listedNames().stream().filter(name -> LISTED.get(name + "/library").contains(library));
  }

  static Backend named(String name, List<Backend> all, LlvmBuild llvm) {
    return all.stream()
        .filter(it -> it.name.equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new ToolFailure(
                    "%s has no backend %s: expected %s"
                        .formatted(
                            llvm,
                            Wording.quote(name),
                            Wording.oneOf(all.stream().map(Backend::name).sorted().toList()))));
  }

  /** The listed spellings, and those of its library's that belong to no other backend. */
  List<String> architectures(List<String> registered) {
    List<String> taken = guestsOf(library).flatMap(guest -> LISTED.get(guest).stream()).toList();
    Stream<String> further =
        registered.stream().filter(it -> name.equals(library) && !taken.contains(it));
    return Stream.concat(LISTED.get(name).stream(), further).distinct().toList();
  }

  List<String> samples(List<String> architectures) {
    return listedOr("/samples", architectures);
  }

  List<String> styles(List<String> samples) {
    return listedOr("/styles", samples.subList(0, 1));
  }

  List<String> systems(List<String> samples) {
    return listedOr("/systems", samples);
  }

  /** The names of all the tables that it may have. */
  Stream<String> tables() {
    return Stream.of(name, AssemblyTable.nameFor(name));
  }

  private List<String> listedOr(String list, List<String> otherwise) {
    Set<String> listed = LISTED.get(name + list);
    return listed.isEmpty() ? otherwise : List.copyOf(listed);
  }
}
