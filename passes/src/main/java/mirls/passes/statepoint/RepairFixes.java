package mirls.passes.statepoint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.stackmap.Oddity;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StackMapRepair;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;

/** The repairs of a malformed stack map as fixes, each titled with the stack map that it gives. */
final class RepairFixes {
  private static final int MOST_FIXES = 12;

  private RepairFixes() {}

  static List<Fix> of(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, StackMap.Fault fault) {
    List<StackMapRepair> repairs = fault.repairs();
    List<Fix> fixes = new ArrayList<>();
    repairs.stream().limit(MOST_FIXES).forEach(repair -> fixes.add(fix(placed, map, repair)));
    if (fault.mayBeOld()) {
      StackMap old = StackMaps.asOldLayout(placed.node()).orElseThrow();
      fixes.add(OldLayout.conversion(scope, placed, old));
    }
    if (fixes.size() == 1 && repairs.get(0).isGuess()) {
      return List.of();
    }
    boolean mendsAll = repairs.stream().allMatch(it -> Oddity.in(it.result()).isEmpty());
    return mendsAll ? Fix.preferringSole(fixes) : fixes;
  }

  /** Adds to the fixes of a well-formed stack map those that would have it read in another way. */
  static Findings withOtherReadings(
      Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    return (diagnostic, fixes) -> {
      List<Fix> all = new ArrayList<>();
      StackMaps.otherReadings(map).forEach(repair -> all.add(fix(placed, map, repair)));
      boolean hasRivals = !all.isEmpty();
      fixes.forEach(fix -> all.add(hasRivals ? new Fix(fix.title(), fix.edits()) : fix));
      findings.add(diagnostic, all);
    };
  }

  private static Fix fix(Placed<MachineInstruction> placed, StackMap map, StackMapRepair repair) {
    int index = repair.index();
    String number = Long.toString(repair.number());
    String effect = effect(repair) + contents(repair.result());
    boolean isFirst = index == placed.node().defCount();
    int before = placed.span(isFirst ? placed.node().opcodeWord() : map.operand(index - 1)).end();
    Optional<Field> tagged =
        Stream.of(Field.values()).filter(it -> repair.result().tagOf(it) == index).findFirst();
    return switch (repair.action()) {
      case REPLACE ->
          Fix.replace(
              (tagged.isPresent()
                      ? "Restore the tag 2 before the " + tagged.get().title()
                      : "Change " + repair.subject() + " to " + number)
                  + effect,
              placed.span(map.operand(index)),
              number);
      case INSERT ->
          Fix.replace(
              "Insert " + number + " as " + repair.subject() + effect,
              Span.at(before),
              isFirst ? " " + number + "," : ", " + number);
      case REMOVE ->
          Fix.replace(
              "Remove the " + map.nameOf(index) + " at operand " + index + effect,
              isFirst
                  ? new Span(
                      placed.span(map.operand(index)).start(),
                      placed.span(map.operand(index + 1)).start())
                  : new Span(before, placed.span(map.operand(index)).end()),
              "");
    };
  }

  /** What the record that holds the change then says. */
  private static String effect(StackMapRepair repair) {
    StackMap result = repair.result();
    return result.sections().values().stream()
        .flatMap(List::stream)
        .filter(
            record ->
                record.contains(repair.index())
                    || (repair.action() == StackMapRepair.Action.REMOVE
                        && record.first() == repair.index() + 1))
        .map(record -> ", giving " + record.inWords(result))
        .findFirst()
        .orElse("");
  }

  /** Such as " (stack map: 2 deopt values, 1 gc pair)". */
  static String contents(StackMap map) {
    if (!map.isStatepoint()) {
      return " (stack map: " + Wording.count(map.records(Section.LIVE).size(), "live value") + ")";
    }
    List<StackMapRecord> allocas = map.records(Section.ALLOCAS);
    return " (stack map: "
        + Wording.count(map.records(Section.DEOPT).size(), "deopt value")
        + ", "
        + Wording.count(map.gcPairs().size(), "gc pair")
        + (allocas.isEmpty() ? "" : ", " + Wording.count(allocas.size(), "alloca"))
        + ")";
  }
}
