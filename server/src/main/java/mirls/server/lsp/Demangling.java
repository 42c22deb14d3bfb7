package mirls.server.lsp;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.file.ParsedFile;
import mirls.passes.describe.MangledNames;
import mirls.server.setup.DemangledNames;
import mirls.server.toolchain.Demangler;
import mirls.server.toolchain.Toolchain;
import org.jspecify.annotations.Nullable;

/** Demangles with the user's programs, if they trust the workspace. */
final class Demangling {
  private static final Duration PATIENCE = Duration.ofMillis(1500);

  private final Session session;
  private Optional<Toolchain> toolchain = Optional.empty();
  private @Nullable DemangledNames names;

  Demangling(Session session) {
    this.session = session;
  }

  Map<String, String> all(Collection<String> symbols) {
    return session.isTrusted() && !symbols.isEmpty() ? names().of(symbols, List::of) : Map.of();
  }

  /** The other names of the module go in the same batch, so that later hovers start nothing. */
  Optional<String> one(String symbol, ParsedFile file, int offset) {
    return session.isTrusted()
        ? Optional.ofNullable(
            names().of(List.of(symbol), () -> symbolsAround(file, offset)).get(symbol))
        : Optional.empty();
  }

  private static List<String> symbolsAround(ParsedFile file, int offset) {
    return file.moduleAt(offset).stream()
        .flatMap(module -> module.ir().names().stream())
        .filter(name -> name.startsWith("@"))
        .flatMap(name -> MangledNames.symbolOf(name).stream())
        .toList();
  }

  private synchronized DemangledNames names() {
    if (names == null || !toolchain.equals(session.toolchain())) {
      toolchain = session.toolchain();
      Demangler demangler = new Demangler(toolchain, Objects.toString(System.getenv("PATH"), ""));
      names = new DemangledNames(demangler, session.scheduler().processes(), PATIENCE);
    }
    return names;
  }
}
