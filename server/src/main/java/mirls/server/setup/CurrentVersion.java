package mirls.server.setup;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.VersionNumber;

/** The version of the user's LLVM. It is asked once for each build, and nobody waits for it. */
public final class CurrentVersion {
  private record Build(Toolchain toolchain, Set<Stamp> stamps) {}

  private final Executor processes;
  private final Runnable onNews;
  private Optional<Build> asked = Optional.empty();
  private volatile Optional<Integer> major = Optional.empty();

  public CurrentVersion(Executor processes, Runnable onNews) {
    this.processes = processes;
    this.onNews = onNews;
  }

  /** Empty until the answer is in. After a rebuild, the old answer stands until then. */
  public Optional<Integer> major() {
    return major;
  }

  public void follow(Optional<Toolchain> toolchain) {
    Optional<Build> build = toolchain.map(it -> new Build(it, Stamp.ofToolsIn(it.folder())));
    if (turnTo(build)) {
      build.ifPresent(it -> processes.execute(() -> ask(it)));
    }
  }

  private synchronized boolean turnTo(Optional<Build> build) {
    if (!build.map(Build::toolchain).equals(asked.map(Build::toolchain))) {
      major = Optional.empty();
    }
    boolean isNew = !build.equals(asked);
    asked = build;
    return isNew;
  }

  private void ask(Build build) {
    Optional<Integer> answer = VersionNumber.of(build.toolchain());
    synchronized (this) {
      if (!asked.equals(Optional.of(build))) {
        return;
      }
      major = answer;
    }
    onNews.run();
  }
}
