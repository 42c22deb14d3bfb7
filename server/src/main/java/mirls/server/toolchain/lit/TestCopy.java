package mirls.server.toolchain.lit;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A test in a scratch folder. lit and the scripts put paths into commands unquoted, so these are
 * spelt with nothing that a shell would split or expand.
 *
 * @param origin leads to the folder of the original
 */
record TestCopy(Path file, Path origin) {
  private static final Pattern UNSAFE = Pattern.compile("[^-+=,@\\w.]|^[-.]");
  private static final Pattern SPECIAL = Pattern.compile("[\\s'\"`$&|;<>()*?\\[\\]{}!#%\\\\]");

  static TestCopy in(Path scratch, TestFile test, byte[] content) throws IOException {
    Path folder = Files.createDirectory(scratch.resolve("suite"));
    Path file = Files.write(folder.resolve(safe(test.name())), content);
    Path own = test.path().map(Path::getParent).filter(Files::isDirectory).orElse(null);
    if (own == null) {
      return new TestCopy(file, folder);
    }
    // What a test names as %s.bc, and what a script looks for under %S.
    for (String name : Objects.requireNonNullElse(own.toFile().list(), new String[0])) {
      if (name.startsWith(test.name() + ".") || name.equals("Inputs")) {
        link(folder.resolve(safe(name)), own.resolve(name));
      }
    }
    return new TestCopy(file, isSafe(own) ? own : link(scratch.resolve("origin"), own));
  }

  static boolean isSafe(Path path) {
    return !SPECIAL.matcher(path.toString().replace(File.separatorChar, '/')).find();
  }

  private static String safe(String name) {
    return name.isEmpty() ? "test" : UNSAFE.matcher(name).replaceAll("_");
  }

  /** The link, or the target where the system makes no links. */
  private static Path link(Path link, Path target) {
    try {
      return Files.createSymbolicLink(link, target);
    } catch (IOException | UnsupportedOperationException refused) {
      return target;
    }
  }
}
