package mirls.grammar.ir;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of any kind.
 *
 * @param blocks the blocks that it names, in source order: successors, or a phi's predecessors
 */
public record Instruction(
    int start,
    int end,
    @Nullable Word result,
    Opcode opcode,
    int opcodeStart,
    List<Attribute> modifiers,
    @Nullable TypeUse type,
    List<Operand> operands,
    List<Word> blocks,
    @Nullable Detail detail,
    List<Attachment> attachments)
    implements Statement, Operation {

  /** What only some instructions have. */
  public sealed interface Detail {}

  /**
   * The rest of a call, invoke or callbr. Its convention and the attributes of its result are among
   * the modifiers.
   *
   * @param attributes those after the arguments
   * @param forwardsVariadic whether the arguments end with {@code ...}
   */
  public record Call(
      Operand callee,
      List<Operand> arguments,
      boolean forwardsVariadic,
      List<Attribute> attributes,
      List<Bundle> bundles)
      implements Detail {
    /** The callee's name, with its sigil, or the empty string for an indirect call. */
    public String calleeName() {
      return callee.value() instanceof Value.Global global ? global.name() : "";
    }

    public Optional<Bundle> bundle(String tag) {
      return bundles.stream().filter(bundle -> bundle.tag.text().equals(tag)).findFirst();
    }
  }

  /** An operand bundle; the tag's text has no quotes. */
  public record Bundle(int start, int end, Word tag, List<Operand> operands) implements Node {}

  /** The path of an extractvalue or insertvalue. */
  public record Indices(List<Value.Int> indices) implements Detail {}

  public @Nullable Call call() {
    return detail instanceof Call call ? call : null;
  }

  public Word opcodeWord() {
    return new Word(opcodeStart, opcodeStart + opcode.keyword().length(), opcode.keyword());
  }
}
