package mirls.server.project;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;

/**
 * A pattern of paths, as in {@code .gitignore}: one without a slash in it matches at any depth, and
 * one that matches a folder matches all that is below it.
 *
 * @param steps one for each name in a path; an empty one stands for any number of folders
 */
record Glob(List<Optional<PathMatcher>> steps) {
  /** The time to match a name grows with its length to this power. */
  private static final int MOST_STARS = 4;

  private static final int LONGEST = 1000;

  /** Throws {@link IllegalArgumentException}, with words for the user, if it is malformed. */
  static Glob of(String pattern) {
    if (pattern.isBlank() || pattern.length() > LONGEST) {
      throw new IllegalArgumentException("it is empty, or longer than a path");
    } else if (pattern.startsWith("!")) {
      throw new IllegalArgumentException("a pattern cannot be negated");
    } else if (pattern.contains("\\")) {
      throw new IllegalArgumentException("'/' separates folders, on Windows too");
    }
    List<Optional<PathMatcher>> steps = new ArrayList<>();
    int slash = pattern.indexOf('/');
    if (slash < 0 || (slash == pattern.length() - 1 && !pattern.equals("./"))) {
      steps.add(Optional.empty());
    }
    for (String name : pattern.split("/", -1)) {
      if (name.equals("**")) {
        steps.add(Optional.empty());
      } else if (!name.isEmpty() && !name.equals(".")) {
        steps.add(Optional.of(matcher(name)));
      }
    }
    return new Glob(List.copyOf(steps));
  }

  private static PathMatcher matcher(String name) {
    if (name.equals("..")) {
      throw new IllegalArgumentException("a project file has no say outside its folder");
    } else if (name.chars().filter(c -> c == '*').count() > MOST_STARS) {
      throw new IllegalArgumentException("a name takes up to " + MOST_STARS + " stars");
    }
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + name);
    } catch (PatternSyntaxException malformed) {
      throw new IllegalArgumentException(malformed.getDescription(), malformed);
    }
  }

  /** The path counts from the folder of the project file. */
  boolean matches(Path path) {
    // How many of the path's names the steps so far can have taken.
    BitSet taken = new BitSet();
    taken.set(0);
    for (Optional<PathMatcher> step : steps) {
      BitSet next = new BitSet();
      if (step.isPresent()) {
        taken.stream()
            .filter(count -> count < path.getNameCount() && step.get().matches(path.getName(count)))
            .forEach(count -> next.set(count + 1));
      } else if (!taken.isEmpty()) {
        next.set(taken.nextSetBit(0), path.getNameCount() + 1);
      }
      taken = next;
    }
    return !taken.isEmpty();
  }
}
