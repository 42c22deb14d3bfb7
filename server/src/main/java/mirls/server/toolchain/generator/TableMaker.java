package mirls.server.toolchain.generator;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.tables.AssemblyTable;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.PassNames;
import mirls.passes.tables.TableFile;
import mirls.server.toolchain.Scratch;
import mirls.server.toolchain.ToolFailure;

/**
 * Makes the tables of an LLVM. The folder changes only once all are made.
 *
 * @param environment gives {@code PATH} and {@code CXX}
 * @param report takes lines for the user, from any thread
 */
public record TableMaker(
    Map<String, String> environment, Consumer<String> report, Workers workers) {
  private record Made(
      Backend backend, List<String> rows, List<String> triples, List<String> assembly) {}

  /**
   * Throws {@link ToolFailure} if no table can be made, or not that of a backend that is named.
   *
   * @param names of backends; none stands for all
   */
  public void make(String llvmConfig, List<String> names, Path out) {
    Programs programs = new Programs(environment);
    Path config =
        programs
            .find(llvmConfig)
            .orElseThrow(
                () ->
                    new ToolFailure(
                        llvmConfig + " is no program: name the llvm-config of an LLVM build"));
    try (Scratch scratch = Scratch.create()) {
      Workshop workshop = new Workshop(scratch.folder().toAbsolutePath(), workers);
      make(new LlvmBuild(config, workshop), workshop, names, new TableFolder(out));
    } catch (AccessDeniedException e) {
      throw new ToolFailure("cannot make the tables: " + e.getFile() + ": permission denied");
    } catch (IOException e) {
      throw new ToolFailure("cannot make the tables: " + e.getMessage());
    }
  }

  private void make(LlvmBuild llvm, Workshop workshop, List<String> names, TableFolder out)
      throws IOException {
    List<Backend> all = Backend.allOf(llvm);
    if (all.isEmpty()) {
      throw new ToolFailure(llvm + " was built without any backend");
    }
    List<Backend> wanted =
        names.isEmpty()
            ? all
            : names.stream().map(name -> Backend.named(name, all, llvm)).distinct().toList();
    List<String> tables =
        Stream.of(
                LlvmTables.SHARED.stream(),
                Stream.of(PassNames.TABLE),
                wanted.stream().flatMap(Backend::tables))
            .flatMap(some -> some)
            .toList();
    out.requireRoomFor(tables);
    List<Backend> kept = new ArrayList<>();
    for (Backend backend : all) {
      if (!wanted.contains(backend) && out.has(backend.name(), llvm.release())) {
        kept.add(backend);
      }
    }

    Progress progress = new Progress(report, wanted.size() + 2);
    List<String> compiler = new Programs(environment).compiler(llvm);
    progress.start("compiling the generator against " + llvm);
    List<String> libraries =
        Stream.concat(wanted.stream(), kept.stream()).map(Backend::library).distinct().toList();
    Generator generator =
        new GeneratorBuild(llvm, compiler, libraries, workshop, report).build(partsFor(wanted));

    Map<String, byte[]> files = new TreeMap<>();
    rows(generator, wanted, kept, !names.isEmpty(), progress)
        .forEach((table, rows) -> files.put(table, TableFile.of(llvm.release(), rows)));
    workers.checkCancelled();
    out.put(files);
    List<String> current =
        Stream.concat(files.keySet().stream(), kept.stream().flatMap(Backend::tables)).toList();
    removeStale(out, all, current);
    long count = all.stream().map(Backend::name).filter(current::contains).count();
    report.accept(
        "%s has the tables of %s, with %s"
            .formatted(out.folder(), llvm, Wording.count(count, "backend")));
  }

  private static List<Part> partsFor(List<Backend> backends) {
    return Stream.of(Part.values())
        .filter(
            part ->
                part == Part.SIGNATURES
                    || part == Part.ASSEMBLY
                    || part == Part.PASSES
                    || backends.stream().anyMatch(it -> part.serves(it.name())))
        .toList();
  }

  /** By the name of their table. Those of the kept backends need their triples again. */
  private Map<String, List<String>> rows(
      Generator generator,
      List<Backend> wanted,
      List<Backend> kept,
      boolean needsAll,
      Progress progress) {
    List<Made> made =
        workers.map(wanted, backend -> backend(generator, backend, needsAll, progress)).stream()
            .flatMap(Optional::stream)
            .toList();
    if (made.isEmpty()) {
      throw new ToolFailure("no backend got a table");
    }
    progress.start("intrinsics and generic opcodes");
    Map<String, List<String>> tables = new TreeMap<>();
    List<String> triples = new ArrayList<>();
    for (Made one : made) {
      tables.put(one.backend().name(), one.rows());
      triples.addAll(one.triples());
      if (!one.assembly().isEmpty()) {
        tables.put(AssemblyTable.nameFor(one.backend().name()), one.assembly());
      }
    }
    kept.forEach(backend -> triples.addAll(generator.triples(backend)));
    tables.put("triples", triples);
    tables.put("generic", generator.generic(made.get(0).backend()));
    tables.put("intrinsics", generator.intrinsics(report));
    List<String> passes =
        generator.passes(
            Stream.concat(made.stream().map(Made::backend), kept.stream()).toList(), report);
    if (!passes.isEmpty()) {
      tables.put(PassNames.TABLE, passes);
    }
    return tables;
  }

  private Optional<Made> backend(
      Generator generator, Backend backend, boolean isNeeded, Progress progress) {
    progress.start(backend.name());
    try {
      return Optional.of(
          new Made(
              backend,
              generator.backend(backend, report),
              generator.triples(backend),
              generator.assembly(backend, report)));
    } catch (ToolFailure failure) {
      if (isNeeded) {
        throw new ToolFailure(backend.name() + " gets no table, as " + failure.getMessage());
      }
      report.accept("left out " + backend.name() + ", as " + failure.getMessage());
      return Optional.empty();
    }
  }

  private void removeStale(TableFolder out, List<Backend> all, List<String> current)
      throws IOException {
    if (!current.contains(PassNames.TABLE)) {
      out.remove(PassNames.TABLE);
    }
    List<String> removed = new ArrayList<>();
    for (String name :
        Stream.concat(Backend.listedNames().stream(), all.stream().map(Backend::name)).toList()) {
      if (!current.contains(AssemblyTable.nameFor(name))) {
        out.remove(AssemblyTable.nameFor(name));
      }
      if (!current.contains(name) && out.remove(name)) {
        removed.add(name);
      }
    }
    if (!removed.isEmpty()) {
      report.accept("removed the stale tables of " + String.join(", ", removed));
    }
  }
}
