package mirls.server.toolchain.generator;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import mirls.server.toolchain.ToolFailure;

/**
 * Compiles the generator against an LLVM.
 *
 * @param libraries the targets to link in
 */
record GeneratorBuild(
    LlvmBuild llvm,
    List<String> compiler,
    List<String> libraries,
    Workshop workshop,
    Consumer<String> report) {
  /** A jar cannot list a folder. */
  static final List<String> SOURCES =
      List.of(
          "Amdgpu.h",
          "AmdgpuImages.h",
          "AmdgpuLibrary.h",
          "AmdgpuNames.h",
          "Assembly.h",
          "Branches.h",
          "Calls.h",
          "Changes.h",
          "CostProbe.h",
          "Costs.h",
          "Crashes.h",
          "Findings.h",
          "Forms.h",
          "Immediates.h",
          "Instance.h",
          "Learner.h",
          "Machine.h",
          "Numbers.h",
          "Opcodes.h",
          "Parts.h",
          "Passes.h",
          "Printer.h",
          "Processors.h",
          "Registers.h",
          "Releases.h",
          "Relocations.h",
          "Reserved.h",
          "Rows.h",
          "Samples.h",
          "Saved.h",
          "Signatures.h",
          "Spellers.h",
          "Template.h",
          "Trials.h",
          "Triples.h",
          "amdgpu-flags.txt",
          "amdgpu-layouts.txt",
          "main.cpp");

  /** With those of the parts that build. */
  Generator build(List<Part> parts) throws IOException {
    for (String source : SOURCES) {
      try (InputStream in = GeneratorBuild.class.getResourceAsStream(source)) {
        Files.copy(Objects.requireNonNull(in, source), workshop.folder().resolve(source));
      }
    }
    dumpGenericOpcodes();
    try {
      return Part.withMost(
          parts,
          this::attempt,
          (part, reason) -> report.accept("left out " + part + ", as " + reason));
    } catch (ToolFailure failure) {
      throw new ToolFailure(
          "the generator does not build against " + llvm + ": " + failure.getMessage());
    }
  }

  /** Only TableGen's records name the operands of generic opcodes. */
  private void dumpGenericOpcodes() throws IOException {
    Path tableGen = llvm.programs().resolve("llvm-tblgen");
    List<String> command = new ArrayList<>(List.of(tableGen.toString()));
    command.addAll(llvm.includeFlags());
    command.addAll(List.of("--dump-json", llvm.targetDescription().toString()));
    try {
      Files.writeString(
          workshop.folder().resolve("generic.json"),
          workshop.work("llvm-tblgen", command),
          StandardCharsets.ISO_8859_1);
    } catch (ToolFailure failure) {
      report.accept(
          "left out the names of generic opcodes' operands, as "
              + (Files.exists(tableGen) ? failure.getMessage() : "there is no " + tableGen));
    }
  }

  private Generator attempt(List<Part> parts) {
    List<String> flags = new ArrayList<>(llvm.compileFlags());
    // Sizes in hardware modes other than the current one are private members.
    flags.addAll(List.of("-fno-access-control", "-w"));
    // Assembly is learnt from millions of probes.
    flags.add("-O1");
    flags.add(
        libraries.stream()
            .map(library -> "EACH(" + library + ")")
            .collect(Collectors.joining(" ", "-DLIBRARIES(EACH)=", "")));
    parts.forEach(part -> flags.addAll(List.of("-include", part.key() + ".h")));
    compile(List.of("-c", "main.cpp", "-o", "main.o"), flags);
    // A failed attempt must not take the program of the one before it.
    Path program =
        workshop
            .folder()
            .resolve(parts.stream().map(Part::key).collect(Collectors.joining("", "print", "")));
    link(program, parts.contains(Part.PASSES) ? List.of("passes") : List.of());
    return new Generator(program, parts, workshop);
  }

  /** A shared library hides what is a target's own, so it is the second choice. */
  private void link(Path program, List<String> components) {
    List<String> files = List.of("main.o", "-o", program.toString());
    try {
      compile(files, llvm.linkFlags("--link-static", libraries, components));
    } catch (ToolFailure withStatic) {
      try {
        compile(files, llvm.linkFlags("--link-shared", libraries, components));
      } catch (ToolFailure withShared) {
        throw new ToolFailure(
            withStatic.getMessage() + "; with shared libraries, " + withShared.getMessage());
      }
    }
  }

  private void compile(List<String> files, List<String> flags) {
    List<String> command = new ArrayList<>(compiler);
    command.addAll(files);
    command.addAll(flags);
    workshop.work(Path.of(compiler.get(0)).getFileName().toString(), command);
  }
}
