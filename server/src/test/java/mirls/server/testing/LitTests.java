package mirls.server.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Tests for lit to run, and what they need. */
public final class LitTests {
  /** Its CHECK line, the third, fails. */
  public static final String FAILING =
      """
      ; RUN: opt -S -passes=instsimplify %s | FileCheck %s
      ; CHECK-LABEL: define i32 @f
      ; CHECK-NEXT:   ret i32 4
      define i32 @f() {
        %sum = add i32 1, 2
        ret i32 %sum
      }
      """;

  public static final String PASSING = FAILING.replace("ret i32 4", "ret i32 3");

  private static final int SLEEPERS = 3;

  private LitTests() {}

  /** The bin folder of LLVM 22, with lit and FileCheck. */
  public static Path llvm() throws IOException {
    Path tools = Tools.llvm();
    Tools.assume(Files.exists(tools.resolve("lit")), "needs llvm-22-tools");
    return tools;
  }

  /**
   * A test that leaves a child, an orphan and an orphan in a session of its own, and then does
   * something else. They add their process IDs to a file.
   */
  public static String withSleepers(Path ids, String then) {
    String sleeper = "sh -c 'echo $$ >>\"" + ids + "\"; exec sleep 600' >/dev/null 2>&1";
    return "; RUN: %s & true\n; RUN: (%s &)\n; RUN: (setsid %s &)\n"
            .formatted(sleeper, sleeper, sleeper)
        + "; RUN: until [ $(wc -l <'%s') = %d ]; do sleep 0.1; done\n".formatted(ids, SLEEPERS)
        + "; RUN: "
        + then
        + "\n";
  }

  /** Waits until all have started. Gives those that still live. */
  public static List<ProcessHandle> sleepers(Path ids) throws IOException, InterruptedException {
    while (!Files.exists(ids) || Files.readAllLines(ids).size() < SLEEPERS) {
      TimeUnit.MILLISECONDS.sleep(20);
    }
    return Files.readAllLines(ids).stream()
        .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
        .toList();
  }

  /** A checkout whose update script for IR has opt fill in what a function returns. */
  public static Path checkoutWithScript(Path root) throws IOException {
    Folders.write(
        Folders.checkout(root, 22).resolve("llvm/utils/update_test_checks.py"),
        """
        import re, subprocess, sys
        printed = subprocess.check_output("opt -S -passes=instsimplify " + sys.argv[1], shell=True)
        text = open(sys.argv[1]).read()
        returned = re.search("ret .*", printed.decode()).group()
        open(sys.argv[1], "w").write(re.sub("(CHECK-NEXT: +).*", r"\\1" + returned, text))
        """);
    return root;
  }
}
