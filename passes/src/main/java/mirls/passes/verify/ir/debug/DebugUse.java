package mirls.passes.verify.ir.debug;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;

/**
 * A debug record, or the call of {@code llvm.dbg.*} that LLVM makes one of.
 *
 * @param kind such as {@code #dbg_value}
 * @param arguments as a record has them, with the location last
 */
record DebugUse(Placed<?> owner, String kind, List<Metadata> arguments) {
  private static final String INTRINSICS = "@llvm.dbg.";

  /**
   * Empty for any other statement, and where the number of arguments is wrong or the location is
   * missing.
   */
  static Optional<DebugUse> of(Placed<? extends Statement> placed) {
    if (placed.node() instanceof Statement.DebugRecord it) {
      return whole(new DebugUse(placed, it.kind().text(), it.arguments()));
    } else if (placed.node() instanceof Instruction it
        && it.detail() instanceof Instruction.Call call
        && call.calleeName().startsWith(INTRINSICS)) {
      Stream<Metadata> arguments =
          argumentsOf(call).stream()
              .map(
                  argument ->
                      argument.value() instanceof Value.OfMetadata value
                          ? value.metadata()
                          : new Metadata.OfValue(argument.start(), argument.end(), argument));
      return Optional.ofNullable(DebugAttachments.among(it.attachments()))
          .flatMap(
              location ->
                  whole(
                      new DebugUse(
                          placed,
                          kindOf(call),
                          Stream.concat(arguments, Stream.of(location)).toList())));
    }
    return Optional.empty();
  }

  /** Without the offset that {@code llvm.dbg.value} once had. */
  static List<Operand> argumentsOf(Instruction.Call call) {
    List<Operand> all = call.arguments();
    return call.calleeName().equals(INTRINSICS + "value") && all.size() == 4
        ? List.of(all.get(0), all.get(2), all.get(3))
        : all;
  }

  /** Empty unless the call is of an intrinsic that has a record. */
  static String kindOf(Instruction.Call call) {
    String kind =
        call.calleeName().startsWith(INTRINSICS)
            ? "#dbg_" + call.calleeName().substring(INTRINSICS.length())
            : "";
    return rolesOf(kind).isEmpty() ? "" : kind;
  }

  static Set<String> rolesOf(String kind) {
    return NodeKinds.TABLE.get("record" + kind);
  }

  private static Optional<DebugUse> whole(DebugUse use) {
    return rolesOf(use.kind).size() == use.arguments.size() ? Optional.of(use) : Optional.empty();
  }

  boolean isLabel() {
    return kind.equals("#dbg_label");
  }

  /** The variable, or the label. */
  Metadata subject() {
    return arguments.get(isLabel() ? 0 : 1);
  }

  /** Not for a label. */
  Metadata value() {
    return arguments.get(0);
  }

  /** Not for a label. */
  Metadata expression() {
    return arguments.get(2);
  }

  Metadata location() {
    return arguments.get(arguments.size() - 1);
  }
}
