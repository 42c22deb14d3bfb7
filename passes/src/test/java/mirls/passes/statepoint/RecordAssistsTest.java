package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.check.Fix;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.testing.Checked;
import mirls.passes.testing.EmittedStackMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * After each action on a statepoint, llc's stack map differs by what the title says and no more.
 */
class RecordAssistsTest {
  private static final String LATE = "stackmap-liveness";
  private static final String ZERO = "Constant 0, size: 8";
  private static final Pattern REMOVE_POINTER =
      Pattern.compile(
          "Remove gc pointer \\d+, (.*?)(?:, and what is derived from it: (.*?))?(?:; keep its base (.*) as a pair of its own)?");
  private static final Pattern ON_RECORD =
      Pattern.compile("(Remove|Add) (deopt value|gc pointer|gc alloca) (\\d+), ([^,]*).*");

  /** One statepoint, with what llc emits for it and the actions on it. */
  private record Subject(StackMap map, List<String> locations, List<Fix> actions) {}

  @ParameterizedTest
  @ValueSource(strings = {"x86_64-linux-gnu", "aarch64-linux-gnu"})
  void eachActionDoesWhatItsTitleSays(String triple) {
    Set<String> kinds = new HashSet<>();
    int actions = 0;
    long seed = Long.getLong("seed", 5);
    for (List<String> lowering : CompiledStatepoints.LOWERINGS) {
      String module = CompiledStatepoints.module(seed++, Integer.getInteger("functions", 30));
      String text = CompiledStatepoints.machineCode(module, triple, lowering, LATE);
      List<Subject> subjects = subjects(text);
      int rounds = subjects.stream().mapToInt(it -> it.actions.size()).max().orElseThrow();
      // One run of llc tries one action on every statepoint.
      for (int round = 0; round < rounds; round++) {
        List<Edit> edits = new ArrayList<>();
        List<List<String>> expected = new ArrayList<>();
        for (Subject subject : subjects) {
          Fix action = round < subject.actions.size() ? subject.actions.get(round) : null;
          expected.add(action == null ? subject.locations : asTitled(subject, action.title()));
          if (action != null) {
            edits.addAll(action.edits().get());
            kinds.add(
                action
                    .title()
                    .replaceAll("&?\\[.*?]|\\$\\w+|-?\\d+|undef|[,:]", "")
                    .replaceAll(" +", " ")
                    .strip());
            actions++;
          }
        }
        String changed = Edit.apply(text, edits);
        assertThat(emitted(changed)).isEqualTo(expected);
        assertThat(Checked.of(changed, Language.MIR).faults())
            .allMatch(it -> it.code() == Code.STATEPOINT_CLOBBERED);
      }
    }
    System.out.println(triple + ": " + actions + " actions");
    assertThat(kinds)
        .contains(
            "Remove deopt value",
            "Remove gc alloca",
            "Remove gc pointer",
            "Remove gc pointer and what is derived from it",
            "Remove gc pointer ; keep its base as a pair of its own",
            "Add deopt value as a gc pointer too",
            "Add gc pointer as a deopt value too");
  }

  @Test
  void offersNothingThatWouldHarm() {
    String sound =
        "STATEPOINT 1, 0, 0, @f, 2, 0, 2, 0, 2, 2, $edi, $r14, 2, 2, $r14, $rbx, 2, 0, 2, 2, 0, 0, 1, 1, csr_64";
    assertThat(titlesAt("$edi", sound)).containsExactly("Remove deopt value 0, $edi");
    assertThat(titlesAt("$r14", sound)).containsExactly("Remove deopt value 1, $r14");

    String derivedIsRead =
        "$rbx = STATEPOINT 1, 0, 0, @f, 2, 0, 2, 0, 2, 0, 2, 2, $rbx(tied-def 0), $r14, 2, 0, 2, 1, 1, 0, csr_64";
    assertThat(titlesAt("$r14", derivedIsRead)).noneMatch(title -> title.startsWith("Remove"));

    String wronglyTied = "$rbx = " + sound.replace("$rbx", "$rbx(tied-def 0)");
    assertThat(titlesAt("STATEPOINT", wronglyTied)).isEmpty();
  }

  @Test
  void aDefThatWasMeantForADeoptValueGetsNoOtherPointer() {
    Checked checked =
        check(
            "%2:gr64 = STATEPOINT 1, 0, 0, @f, 2, 0, 2, 0, 2, 1, %0(tied-def 0), 2, 1, %1, 2, 0, 2, 1, 0, 0, csr_64");
    assertThat(checked.faults())
        .filteredOn(it -> it.code() == Code.STATEPOINT_TIE)
        .singleElement()
        .matches(it -> checked.fixesOf(it).isEmpty());
  }

  private static Checked check(String line) {
    return Checked.of(
        "# RUN: llc -mtriple=x86_64 %s\nname: f\nbody: |\n  bb.0:\n    " + line, Language.MIR);
  }

  private static List<String> titlesAt(String word, String line) {
    Checked checked = check(line);
    return checked.assistsAt(checked.source().content().indexOf(word)).stream()
        .map(Fix::title)
        .toList();
  }

  private static List<Subject> subjects(String text) {
    Checked checked = Checked.of(text, Language.MIR);
    List<List<String>> emitted = emitted(text);
    List<Subject> subjects = new ArrayList<>();
    for (var unit :
        checked.analysis().scopes(new Span(0, text.length()), Workers.INLINE).toList()) {
      if (unit instanceof MirScope scope) {
        var placed = StackMaps.of(scope).instructions().get(0);
        Map<String, Fix> actions = new LinkedHashMap<>();
        placed.node().operands().stream()
            .flatMap(operand -> checked.assistsAt(placed.span(operand).start()).stream())
            .filter(fix -> !fix.title().startsWith("Spill"))
            .forEach(fix -> actions.putIfAbsent(fix.title(), fix));
        subjects.add(
            new Subject(
                StackMaps.of(scope).decode(placed.node()),
                emitted.get(subjects.size()),
                List.copyOf(actions.values())));
      }
    }
    return subjects;
  }

  /** The locations of each record. */
  private static List<List<String>> emitted(String text) {
    List<List<String>> records = new ArrayList<>();
    for (String line :
        EmittedStackMap.of(text, List.of("-x=mir", "-start-after=" + LATE)).orElseThrow()) {
      if (line.contains("Record ID")) {
        records.add(new ArrayList<>());
      } else if (line.contains(", size: ")) {
        records.get(records.size() - 1).add(line.replaceAll("^ *#\\d+: |#\\d+ ", ""));
      }
    }
    return records;
  }

  private static List<String> asTitled(Subject subject, String title) {
    List<String> all = subject.locations;
    int firstPair = 3 + subject.map.records(StackMap.Section.DEOPT).size();
    List<String> deopt = new ArrayList<>(all.subList(3, firstPair));
    List<List<String>> pairs = new ArrayList<>();
    Map<String, String> pointers = new HashMap<>();
    for (StackMap.GcPair pair : subject.map.gcPairs()) {
      List<String> both =
          all.subList(firstPair + 2 * pairs.size(), firstPair + 2 * pairs.size() + 2);
      pairs.add(both);
      pointers.put(pair.base().brief(subject.map), both.get(0));
      pointers.put(pair.derived().brief(subject.map), both.get(1));
    }
    List<String> allocas = new ArrayList<>(all.subList(firstPair + 2 * pairs.size(), all.size()));

    Matcher removal = REMOVE_POINTER.matcher(title);
    Matcher record = ON_RECORD.matcher(title);
    if (removal.matches()) {
      Stream.concat(Stream.of(removal.group(1)), items(removal.group(2)))
          .forEach(name -> pairs.removeIf(pair -> pair.get(1).equals(pointers.get(name))));
      items(removal.group(3)).map(pointers::get).forEach(base -> pairs.add(List.of(base, base)));
    } else if (record.matches()) {
      int index = Integer.parseInt(record.group(3));
      switch (record.group(1) + " " + record.group(2)) {
        case "Remove deopt value" -> deopt.remove(index);
        case "Remove gc alloca" -> allocas.remove(index);
        case "Add deopt value" -> pairs.add(List.of(deopt.get(index), deopt.get(index)));
        default -> deopt.add(pointers.get(record.group(4)));
      }
    } else if (title.equals("Add a gc pointer (null)")) {
      pairs.add(List.of(ZERO, ZERO));
    } else {
      assertThat(title).isEqualTo("Add a deopt value (the constant 0)");
      deopt.add(ZERO);
    }
    List<String> expected = new ArrayList<>(all.subList(0, 2));
    expected.add("Constant " + deopt.size() + ", size: 8");
    expected.addAll(deopt);
    pairs.forEach(expected::addAll);
    expected.addAll(allocas);
    return expected;
  }

  private static Stream<String> items(String list) {
    return list == null ? Stream.empty() : Stream.of(list.split(", "));
  }
}
