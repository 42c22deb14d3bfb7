package mirls.passes.tables;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a target triple implies.
 *
 * @param system the kind of system, as the tables name it; empty for any other
 * @param defaultFeatures all that are on when no CPU is named
 * @param features those that it turns on whatever the CPU
 * @param hardwareMode present where the features do not decide it
 * @param localArea where a frame's own objects start, from the stack pointer at the call
 */
record Triple(
    String backend,
    String system,
    List<String> defaultFeatures,
    List<String> features,
    Optional<Integer> hardwareMode,
    String dataLayout,
    int localArea) {

  /** Words of a triple with the kind of system that they stand for; the first that occurs wins. */
  private static final List<Map.Entry<String, String>> SYSTEMS =
      List.of(
          Map.entry("x32", "x32"),
          Map.entry("abin32", "n32"),
          Map.entry("ilp32", "ilp32"),
          Map.entry("darwin", "darwin"),
          Map.entry("macos", "darwin"),
          Map.entry("-ios", "darwin"),
          Map.entry("tvos", "darwin"),
          Map.entry("watchos", "darwin"),
          Map.entry("macho", "darwin"),
          Map.entry("windows-gnu", "mingw"),
          Map.entry("mingw", "mingw"),
          Map.entry("cyg", "mingw"),
          Map.entry("windows", "windows"),
          Map.entry("win32", "windows"),
          Map.entry("aix", "aix"),
          Map.entry("eabi", "eabi"),
          Map.entry("linux", "linux"));

  /** From LLVM 23 on: {@code amdgpu9.0a} is a CPU, and {@code amdgpu10.3} a family of them. */
  private static final Pattern AMDGPU = Pattern.compile("amdgpu(?:(\\d+)(?:\\.(\\w+))?)?");

  private static final Pattern APPLE_SYSTEM = Pattern.compile("darwin|macos|-ios|tvos|watchos");

  private static final int FIRST_GENERIC_AMDGPU = 9;

  /** The CPU that the architecture names; empty for most. */
  static String impliedCpu(String triple) {
    Matcher name = AMDGPU.matcher(architectureOf(triple));
    if (!name.matches() || name.group(1) == null) {
      return "";
    }
    String minor = Objects.toString(name.group(2), "");
    if (minor.length() > 1) {
      return "gfx" + name.group(1) + minor.substring(0, 2);
    }
    boolean hasGeneric =
        name.group(1).length() > 1 || Integer.parseInt(name.group(1)) >= FIRST_GENERIC_AMDGPU;
    return hasGeneric
        ? "gfx" + name.group(1) + (minor.isEmpty() ? "" : "-" + minor) + "-generic"
        : "";
  }

  /** Empty if the table has no backend for it. */
  static Optional<Triple> parse(Table table, String triple) {
    String architecture = architectureOf(triple);
    String rest = triple.substring(architecture.length());
    String system =
        SYSTEMS.stream()
            .filter(word -> rest.contains(word.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("");
    return known(table, AMDGPU.matcher(architecture).matches() ? "amdgcn" : architecture)
        .map(name -> read(table, name, system, rest));
  }

  /** A system has a row only where it differs from its architecture. */
  private static Optional<List<String>> row(Table table, String kind, String name, String system) {
    return table.find(kind, name + "/" + system).or(() -> table.find(kind, name + "/"));
  }

  private static Triple read(Table table, String name, String system, String rest) {
    List<String> row = row(table, "triple", name, system).orElseThrow();
    // On ARM, Mach-O without a system of Apple's, or with the EABI, keeps the standard ABI.
    boolean keepsStandardAbi =
        row.get(0).equals("ARM")
            && system.equals("darwin")
            && (!APPLE_SYSTEM.matcher(rest).find() || Table.split(rest, '-').contains("eabi"));
    return new Triple(
        row.get(0),
        system,
        Table.items(row.get(1)),
        Table.items(row.get(2)),
        Table.items(row.get(3)).stream().findFirst().map(Integer::valueOf),
        keepsStandardAbi
            ? table.row("triple", name + "/").get(4).replace("m:e", "m:o")
            : row.get(4),
        row(table, "local-area", name, system)
            .map(offset -> Integer.parseInt(offset.get(0)))
            .orElse(0));
  }

  /** A version that the table lacks, as in {@code armv8.9a}, is read as the nearest that it has. */
  private static Optional<String> known(Table table, String architecture) {
    boolean versioned =
        Stream.of("armv", "armebv", "thumbv", "thumbebv", "spirv")
            .anyMatch(architecture::startsWith);
    for (int end = architecture.length(); end > 0; end = versioned ? end - 1 : 0) {
      if (table.find("triple", architecture.substring(0, end) + "/").isPresent()) {
        return Optional.of(architecture.substring(0, end));
      }
    }
    return Optional.empty();
  }

  static String architectureOf(String triple) {
    return Table.split(triple, '-').get(0);
  }

  /** The triple with the architecture that {@code -march} names. */
  static String withArchitecture(String triple, String march) {
    String architecture =
        switch (march) {
          case "x86-64" -> "x86_64";
          case "x86" -> "i386";
          default -> march;
        };
    boolean isVersion = triple.startsWith(architecture + "v");
    return isVersion ? triple : architecture + triple.substring(architectureOf(triple).length());
  }

  /** On MIPS, {@code -target-abi} sets the width of pointers; other ABIs change no table. */
  static String withAbi(String triple, String abi) {
    if (!triple.startsWith("mips")) {
      return triple;
    }
    return switch (abi) {
      case "o32" -> triple.replaceFirst("^mips64", "mips");
      case "n32" ->
          triple.contains("abin32") ? triple : architectureOf(triple) + "-linux-gnuabin32";
      case "n64" -> triple.replaceFirst("^mips(?=el|-|$)", "mips64");
      default -> triple;
    };
  }
}
