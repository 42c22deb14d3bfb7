package mirls.passes.tables;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How an opcode is written: a text with holes, or a choice among forms by one operand. */
public sealed interface AssemblyForm {
  /**
   * A choice by one operand.
   *
   * @param cases by what the operand is: a number, {@code r} and the number of a register, {@code
   *     s} for a symbol, or {@code =} and the index of an operand with the same register
   */
  record Branch(int operand, Map<String, AssemblyForm> cases, Optional<AssemblyForm> otherwise)
      implements AssemblyForm {}

  /**
   * A line.
   *
   * @param omitted words that are left out, as they only state defaults
   */
  record Text(List<Piece> pieces, List<String> omitted) implements AssemblyForm {}

  sealed interface Piece {}

  record Literal(String text) implements Piece {}

  /** The start of the mnemonic, which is the opcode's own. */
  record Head() implements Piece {}

  /**
   * The place of an operand.
   *
   * @param isRest whether it is for that operand and all later ones, of which there may be none
   */
  record Hole(int operand, Speller speller, boolean isRest) implements Piece {}
}
