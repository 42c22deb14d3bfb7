package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import mirls.server.toolchain.merge.Outline.Part;

/** For each version of a function, how to give its numbered names those of the merged text. */
final class LocalNumbers {
  private static final String FIXED = "fixedStack";

  private LocalNumbers() {}

  /** LLVM's numbers after the pass serve, for a function that is taken from that print. */
  static Versions<UnaryOperator<String>> asPrinted(ModuleNumbers module) {
    return new Versions<>(UnaryOperator.identity(), module::ofBefore, module::ofAfter);
  }

  /** The unnamed values of IR must be numbered in order, so they take LLVM's numbers. */
  static Versions<UnaryOperator<String>> ofIr(Versions<Part> parts, ModuleNumbers module) {
    List<Line> before = parts.before().lines();
    List<Line> after = parts.after().lines();
    Map<Integer, Integer> kept =
        LinePairs.ofPass(
            before,
            ModuleNumbers.masked(Words.IR, before),
            after,
            ModuleNumbers.masked(Words.IR, after));
    NamePairs toAfter = new NamePairs();
    // A use may have been replaced by another, so definitions are the better witnesses.
    kept.forEach(
        (at, partner) ->
            NamePairs.inSamePlaces(
                Words.IR, defined(before.get(at)), defined(after.get(partner)), toAfter::add));
    kept.forEach(
        (at, partner) ->
            NamePairs.inSamePlaces(
                Words.IR, before.get(at).text(), after.get(partner).text(), toAfter::add));
    NamePairs toUser = new NamePairs();
    addFromBody(parts, toUser);
    UnaryOperator<String> ofBefore = name -> toAfter.partnerOf(name).orElse(name + "_gone");
    return new Versions<>(
        name ->
            Words.isModuleWide(name)
                ? name
                : toUser.sourceOf(name).flatMap(toAfter::partnerOf).orElse(name),
        name -> Words.isModuleWide(name) ? module.ofBefore(name) : ofBefore.apply(name),
        module::ofAfter);
  }

  /** Registers, blocks and slots may have any numbers, so they keep the user's. */
  static Versions<UnaryOperator<String>> ofMir(Versions<Part> parts, ModuleNumbers module) {
    NamePairs toUser = new NamePairs();
    List<String> used = new ArrayList<>();
    YamlNode.TABLES.forEach(
        (section, kind) -> {
          List<String> written = ids(parts.user(), section, kind);
          List<String> printed = ids(parts.before(), section, kind);
          used.addAll(written);
          // Fixed slots count down from the last one made.
          for (int at = 0; at < Math.min(written.size(), printed.size()); at++) {
            toUser.add(
                printed.get(section.equals(FIXED) ? printed.size() - 1 - at : at), written.get(at));
          }
        });
    addFromBody(parts, toUser);
    parts.user().lines().forEach(line -> used.addAll(Words.MIR.namesIn(line.text())));
    FreshNumbers fresh = new FreshNumbers(used);
    UnaryOperator<String> local =
        name -> toUser.partnerOf(name).orElseGet(() -> fresh.insteadOf(name));
    int newFixedSlots =
        ids(parts.after(), FIXED, "").size() - ids(parts.before(), FIXED, "").size();
    return new Versions<>(
        UnaryOperator.identity(),
        name -> Words.isModuleWide(name) ? module.ofBefore(name) : local.apply(name),
        name ->
            Words.isModuleWide(name)
                ? module.ofAfter(name)
                : local.apply(formerName(name, newFixedSlots, parts)));
  }

  /** A pass renumbers nothing, except that new fixed slots come before the old. */
  private static String formerName(String name, int newFixedSlots, Versions<Part> parts) {
    String kind = Words.kind(name);
    if (newFixedSlots <= 0 || !kind.equals(YamlNode.TABLES.get(FIXED))) {
      return name;
    }
    int number = Words.number(name);
    int all = YamlNode.find(parts.after().properties(), FIXED).orElseThrow().children().size();
    return kind + (number >= newFixedSlots ? number - newFixedSlots : all - 1 - number);
  }

  private static void addFromBody(Versions<Part> parts, NamePairs toUser) {
    List<Line> printed = parts.before().lines();
    List<Line> written = parts.user().lines();
    LinePairs.ofPrint(printed, written)
        .forEach(
            (at, partner) -> {
              if (!printed.get(at).describesBlock()) {
                NamePairs.inSamePlaces(
                    parts.user().words(),
                    printed.get(at).text(),
                    written.get(partner).text(),
                    toUser::add);
              }
            });
  }

  private static List<String> ids(Part function, String section, String kind) {
    return YamlNode.find(function.properties(), section).stream()
        .flatMap(table -> table.children().stream())
        .filter(item -> item.key().matches("\\d{1,9}"))
        .map(item -> kind + item.key())
        .toList();
  }

  private static String defined(Line line) {
    return line.role() == Line.Role.INSTRUCTION
        ? line.text().substring(0, line.text().indexOf(" = ") + 1)
        : line.text();
  }
}
