package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Shape;
import org.jspecify.annotations.Nullable;

/** What clamp and omod share: the instruction that made a value takes over its reader's work. */
final class OutputModifier {
  private OutputModifier() {}

  /** Why the producer of an input cannot take a field such as {@code clamp}; empty if it can. */
  static Optional<String> obstacle(Arg input, @Nullable Inst producer, String field) {
    Inst consumer = input.owner();
    Reg reg = input.reg();
    if (reg == null
        || producer == null
        || input.part() != null
        || consumer.result().definition() == null) {
      return Optional.of(input + " is not the whole result of one instruction");
    }
    if (!producer.shape().has(field) || !producer.destination().has(RegisterFlag.DEF)) {
      return Optional.of(producer.site().opcode() + " has no " + field);
    }
    if (!reg.isReadOnlyBy(consumer)) {
      return Optional.of("another instruction reads " + reg + " too");
    }
    return producer.mayRaiseFloatException()
        ? Optional.of(producer.opcode() + " lacks nofpexcept")
        : Optional.empty();
  }

  static void absorb(Folding folding, Inst consumer, Inst producer, String field, int value) {
    producer.arg(field).set(new Datum.Imm(value));
    String words =
        "%s folds into %s as %s = %d".formatted(consumer.opcode(), producer.opcode(), field, value);
    if (producer.result().isScalar()) {
      Arg source = consumer.newArg(new Datum.Of(producer.result()));
      consumer.setFlags(List.of());
      Moves.reduce(folding, consumer, source, true);
    } else {
      consumer.result().replaceWith(producer.result());
      consumer.erase();
    }
    // With a modifier it needs the long encoding anyway, where the tie saves nothing.
    Shape tied = producer.shape();
    List<Arg> args = producer.args();
    if (Untie.toThreeAddress(folding, producer) && !folding.gpu().encodes(producer.shape())) {
      producer.become(tied, args);
    }
    folding.journal().changed(Journal.Topic.MODIFIER, consumer, words);
    folding.journal().changed(Journal.Topic.MODIFIER, producer, words);
  }
}
