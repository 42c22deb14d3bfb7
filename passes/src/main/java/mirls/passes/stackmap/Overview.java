package mirls.passes.stackmap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMapDigest;
import mirls.passes.roles.stackmap.StackMapRow;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.MirScope;

/**
 * All that there is to say of one STATEPOINT, STACKMAP or PATCHPOINT as a whole.
 *
 * @param record what llc emits; empty if the instruction is malformed
 * @param isFinal whether the frame is laid out, so that the record has numbers for names
 */
public record Overview(
    List<StackMapDigest> digest, List<Line> record, boolean isFinal, List<StackMapRow> rows) {
  /** A line of {@code llvm-readobj}, and why it is there. */
  public record Line(String text, String role) {}

  /**
   * Empty if there is no such instruction at the offset.
   *
   * @param section of the whole module; asked for only to number a wide constant
   */
  public static Optional<Overview> at(
      MirScope scope, int offset, Supplier<StackMapSection> section) {
    return scope
        .instructionAt(offset)
        .filter(placed -> StackMaps.describes(placed.node()))
        .map(placed -> of(scope, StackMaps.of(scope).decode(placed.node()), section));
  }

  private static Overview of(MirScope scope, StackMap map, Supplier<StackMapSection> section) {
    List<Line> lines = new ArrayList<>();
    CallSite site = CallSite.of(map, new Locations(scope)).orElse(null);
    if (site != null) {
      Lazy<StackMapSection> module = new Lazy<>();
      for (String text : site.locationLines(constant -> module.get(section).indexOf(constant))) {
        lines.add(new Line(text, site.entries().get(lines.size()).role()));
      }
      if (map.form() == StackMap.Form.PATCHPOINT) {
        lines.add(new Line(site.liveOutLine(), ""));
      }
    }
    return new Overview(StackMapDigest.of(map), lines, Frame.isLaidOut(scope), StackMapRow.of(map));
  }
}
