package mirls.passes.fold.rewrite;

import java.util.stream.Stream;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;

/**
 * No instruction names the low half of an SGPR: a 16-bit operand names the whole register.
 *
 * <pre>
 * before: %1:sreg_32 = COPY %0.lo16
 * after:  %1:sreg_32 = COPY %0
 * </pre>
 */
final class HalfReads {
  private static final String LOW = "lo16";

  private HalfReads() {}

  static boolean readsScalarHalf(Arg use, Datum value) {
    SubRegisterIndex part = use.part();
    return part != null
        && part.name().equals(LOW)
        && value instanceof Datum.Of it
        && it.reg().isScalar();
  }

  static void widenScalarCopy(Folding folding, Arg source) {
    Inst copy = source.owner();
    if (copy.is("COPY")
        && source.datum() instanceof Datum.Of read
        && readsScalarHalf(source, read)
        && Stream.of(read.reg(), copy.result())
            .allMatch(it -> folding.gpu().registerClass("sreg_32").equals(it.registerClass()))) {
      source.set(new Datum.Of(read.reg()));
      folding.journal().folded(source, "the COPY to " + copy.result() + " reads all of " + source);
    }
  }

  /** For a copy that has just come to read an SGPR: a 16-bit VGPR takes it 32 bits at a time. */
  static void widenCopySource(Folding folding, Arg source) {
    if (!source.owner().result().isVgpr()
        || !(source.datum() instanceof Datum.Of read)
        || !read.reg().isScalar()) {
      return;
    }
    SubRegisterIndex part = read.part();
    RegisterClass whole = read.reg().registerClass();
    if (part != null && whole != null && part.name().endsWith(LOW)) {
      String word = "sub" + part.extent().offset() / 32;
      SubRegisterIndex wider =
          folding.gpu().bits(whole) == 32
              ? null
              : folding.gpu().subtarget().target().subRegisterIndices().get(word);
      source.set(new Datum.Of(read.reg(), wider));
    }
  }
}
