package mirls.server.project;

import java.nio.file.Path;
import java.util.List;
import mirls.passes.tables.TargetSpec;
import mirls.passes.tables.TargetVocabulary;

/**
 * One {@code .mirls.yaml}, without the entries that are mistaken.
 *
 * @param sections a later one wins
 * @param mistakes each starts with the file's path and a line
 */
public record ProjectFile(Path path, List<Section> sections, List<String> mistakes) {
  public static final String NAME = ".mirls.yaml";

  /**
   * Choices, for the files that one of the patterns matches.
   *
   * @param targetPlace where the target is named, as a message starts
   */
  record Section(List<Glob> paths, Choices choices, String targetPlace) {}

  /** The path counts from this file's folder. */
  Choices choicesFor(Path file) {
    return sections.stream()
        .filter(section -> section.paths.stream().anyMatch(glob -> glob.matches(file)))
        .map(Section::choices)
        .reduce(Choices.NONE, (earlier, later) -> later.over(earlier));
  }

  /** The triples, CPUs and features that the tables lack. Another LLVM may have them. */
  public List<String> unknownNames(TargetVocabulary names) {
    return sections.stream()
        .filter(section -> !section.choices.target().equals(TargetSpec.UNSPECIFIED))
        .flatMap(
            section ->
                names.mistakes(section.choices.target()).stream()
                    .map(mistake -> section.targetPlace + printable(mistake)))
        .toList();
  }

  /** Messages quote the file, and reach a terminal. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
