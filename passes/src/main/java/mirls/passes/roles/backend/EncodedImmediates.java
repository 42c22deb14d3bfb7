package mirls.passes.roles.backend;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.syntax.WordLists;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.Subtarget;

/** Finds the immediates that hold a condition, a shift, a policy or the like, and decodes them. */
public final class EncodedImmediates {
  static final WordLists TABLE = new WordLists(EncodedImmediates.class, "encodings.txt");

  private record Found(Map<Integer, String> encodings) {}

  private EncodedImmediates() {}

  public static void decode(RoleSheet sheet) {
    Map<Integer, String> encodings =
        sheet
            .opcode()
            .map(it -> it.derived(Found.class, EncodedImmediates::find).encodings())
            .orElse(Map.of());
    encodings.forEach(
        (index, encoding) ->
            sheet
                .immediate(index)
                .ifPresent(
                    value -> {
                      Encodings.Decoded decoded =
                          Encodings.decode(
                              encoding,
                              value,
                              sheet.opcode().orElseThrow(),
                              sheet.subtarget().orElseThrow());
                      // LLVM would read past the end of its own tables.
                      if (decoded.meaning().contains(Encodings.INVALID)) {
                        sheet.setAssembly(List.of());
                      }
                      sheet.value(
                          index,
                          decoded.role(),
                          decoded.meaning(),
                          value == 0 && !decoded.mattersAtZero()
                              ? ""
                              : decoded.meaning().replaceFirst(" \\(.*", ""));
                    }));
    if (sheet.target().name().equals("ARM")) {
      encodings.keySet().stream()
          .filter(
              index ->
                  sheet
                      .opcode()
                      .flatMap(it -> it.operand(index + 1))
                      .filter(OperandInfo::isPredicate)
                      .isPresent())
          .forEach(
              index ->
                  sheet.describe(
                      index + 1, "flags that the condition reads", "$noreg if it always holds"));
    }
  }

  /** What goes in one of the holes of an operand for which the tables have no text. */
  public static Optional<String> spelling(
      MachineOpcode opcode, int index, long value, Subtarget subtarget, int hole) {
    return Optional.ofNullable(
            opcode.derived(Found.class, EncodedImmediates::find).encodings().get(index))
        .flatMap(it -> Encodings.spelling(it, value, subtarget, hole));
  }

  /** The same for a value that MIR gives in words. */
  public static Optional<String> spellingOfNamed(
      MachineOpcode opcode, MachineOperand.Symbol named) {
    return opcode.name().equals("S_DELAY_ALU")
        ? Optional.of(
            named
                    .name()
                    .replace("NONE", "NO_DEP")
                    .replaceAll("_(?=skip_|id1_)", ") | inst")
                    .replaceAll("(id[01]|skip)_", "$1(")
                    .replaceFirst("^", "inst")
                + ")")
        : Optional.of(new NamedCounters(named, Map.of()))
            .filter(it -> opcode.name().startsWith("S_WAITCNT") && !it.counts().isEmpty())
            .map(it -> it.inAssembly(opcode.name()));
  }

  private static Found find(MachineOpcode opcode) {
    String prefix = opcode.target().name() + "/";
    Map<Integer, String> found = new TreeMap<>();
    for (String key : TABLE.names()) {
      for (String place : key.startsWith(prefix) ? TABLE.get(key) : Set.<String>of()) {
        IntStream.range(0, opcode.operands().size())
            .filter(index -> Places.isAt(place, opcode, index))
            .forEach(index -> found.put(index, key.substring(prefix.length())));
      }
    }
    return new Found(found);
  }
}
