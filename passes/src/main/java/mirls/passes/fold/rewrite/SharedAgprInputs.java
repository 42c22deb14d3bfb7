package mirls.passes.fold.rewrite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.DraftBlock;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.tables.RegisterClass;

/**
 * Before gfx90a a copy between AGPRs goes through a VGPR, so PHIs that read the same part of a
 * tuple share one such trip.
 *
 * <pre>
 * before: %1 = PHI %0.sub0, %bb.0;  %2 = PHI %0.sub0, %bb.0
 * after:  %3 = V_ACCVGPR_READ_B32_e64 %0.sub0;  %4 = COPY %3;  ...  %1 = PHI %4, %bb.0;  %2 = ...
 * </pre>
 */
final class SharedAgprInputs {
  private SharedAgprInputs() {}

  static void apply(Folding folding, DraftBlock block) {
    if (folding.gpu().hasGeneralAgprs()) {
      return;
    }
    Map<Datum.Of, List<Arg>> readers = new LinkedHashMap<>();
    for (Inst phi = block.first(); phi != null && phi.is("PHI"); phi = phi.next()) {
      for (Arg input : phi.result().isAgpr() ? phi.asPhi().values() : List.<Arg>of()) {
        if (input.datum() instanceof Datum.Of read && read.part() != null) {
          readers.computeIfAbsent(read, unused -> new ArrayList<>()).add(input);
        }
      }
    }
    readers.forEach((read, inputs) -> share(folding, read, inputs));
  }

  private static void share(Folding folding, Datum.Of read, List<Arg> inputs) {
    Inst producer = read.reg().definition();
    RegisterClass word = folding.gpu().registerClass("agpr_32");
    if (inputs.size() < 2
        || producer == null
        || producer.shape().isOpaque()
        || !word.equals(read.registerClass())) {
      return;
    }
    DraftBlock block = producer.block();
    Inst following = block.placeAfter(producer);
    Reg vgpr = folding.draft().newRegister(folding.gpu().registerClass("vgpr_32"));
    Reg agpr = folding.draft().newRegister(word);
    folding.insertMove(block, following, producer, vgpr, "V_ACCVGPR_READ_B32_e64", read);
    folding.insertMove(block, following, producer, agpr, "COPY", new Datum.Of(vgpr));
    for (Arg input : inputs) {
      input.set(new Datum.Of(agpr));
      String words = "the PHIs that read " + read + " share one copy of it";
      folding.journal().changed(Journal.Topic.AGPR, input.owner(), words);
    }
  }
}
