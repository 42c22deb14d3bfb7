package mirls.passes.roles.stackmap;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.text.Wording;
import mirls.passes.roles.stackmap.StackMap.Fault;
import mirls.passes.roles.stackmap.StackMap.Field;
import mirls.passes.roles.stackmap.StackMapRepair.Action;

/** Moves a fault from where reading went astray to the operand that its repairs point to. */
final class StackMapBlame {
  private static final int MOST_NAMED = 3;

  private StackMapBlame() {}

  static Fault blame(StackMap read, Fault first, List<StackMapRepair> repairs, boolean mayBeOld) {
    if (repairs.isEmpty()) {
      return first;
    }
    Fault likeliest = faultOf(read, first, repairs.get(0));
    List<String> rivals = new ArrayList<>();
    repairs.stream()
        .filter(
            it -> it.index() != repairs.get(0).index() || it.action() != repairs.get(0).action())
        .map(it -> suspicion(read, it))
        .distinct()
        .forEach(rivals::add);
    if (rivals.size() > MOST_NAMED) {
      rivals.subList(MOST_NAMED, rivals.size()).clear();
    }
    if (mayBeOld) {
      rivals.add("this is the layout of LLVM 11 and earlier");
    }
    int choices = repairs.size() + (mayBeOld ? 1 : 0);
    String message =
        likeliest.message()
            + (rivals.isEmpty() ? "" : "; or else " + Wording.oneOf(rivals))
            + (choices > 1 ? " (" + choices + " repairs fit)" : "");
    return new Fault(likeliest.kind(), likeliest.index(), message, repairs, mayBeOld);
  }

  private static Fault faultOf(StackMap read, Fault first, StackMapRepair repair) {
    boolean isWhereItShows = repair.index() >= first.index();
    Field count =
        Stream.of(Field.values())
            .filter(it -> it.isCount() && repair.result().indexOf(it) == repair.index())
            .findFirst()
            .orElse(null);
    if (repair.action() == Action.REPLACE && count != null) {
      String follows = counted(count, repair.number());
      return new Fault(
          Fault.Kind.COUNT,
          repair.index(),
          repair.subject() + " is " + written(read, repair) + ", but " + follows);
    } else if (isWhereItShows) {
      return first;
    } else if (repair.action() == Action.REPLACE) {
      return new Fault(
          Fault.Kind.RECORD,
          repair.index(),
          repair.subject()
              + " is "
              + written(read, repair)
              + ", but what follows fits the tag "
              + StackMapRecord.Kind.describeTag(repair.number()));
    }
    return new Fault(
        repair.action() == Action.REMOVE ? Fault.Kind.SURPLUS : Fault.Kind.RECORD,
        repair.index(),
        repair.action() == Action.REMOVE
            ? "expected " + repair.subject() + ", but this number is one too many"
            : "expected " + repair.subject() + " before this");
  }

  private static String suspicion(StackMap read, StackMapRepair repair) {
    return switch (repair.action()) {
      case REPLACE -> repair.subject() + " should be " + repair.number();
      case INSERT -> repair.subject() + " is missing";
      case REMOVE -> "the " + written(read, repair) + " at operand " + repair.index() + " is extra";
    };
  }

  private static long written(StackMap read, StackMapRepair repair) {
    return read.immediateAt(repair.index()).orElse(0);
  }

  private static String counted(Field count, long number) {
    String noun =
        count == Field.ARGUMENT_COUNT ? "argument" : count == Field.MAP_COUNT ? "pair" : "record";
    return Wording.count(number, noun) + (number == 1 ? " follows" : " follow");
  }
}
