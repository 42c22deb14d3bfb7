package mirls.passes.roles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One instruction as read for each RUN line's CPU. What they agree on is said once. */
record Readings(List<RoleSheet> sheets) {

  OperandRole role(int index) {
    // A CPU that lacks the instruction has no say.
    List<RoleSheet> able = sheets.stream().filter(it -> !it.assembly().isEmpty()).toList();
    List<RoleSheet> heard = able.isEmpty() ? sheets : able;
    OperandRole lead = heard.get(0).role(index);
    Map<String, Set<String>> cpus =
        cpusBy(
            sheet ->
                heard.contains(sheet) && sheet.role(index).role().equals(lead.role())
                    ? List.of(sheet.role(index).meaning())
                    : List.of());
    if (cpus.size() == 1) {
      return lead;
    }
    String meanings =
        cpus.entrySet().stream()
            .filter(it -> !it.getKey().isEmpty())
            .map(it -> it.getKey() + " on " + String.join(", ", it.getValue()))
            .collect(Collectors.joining("; "));
    return new OperandRole(index, lead.span(), lead.role(), meanings, lead.meaningIsValue(), "");
  }

  List<AssemblyLine> assembly() {
    Map<String, Set<String>> cpus =
        cpusBy(sheet -> sheet.assembly().stream().map(Readings::key).toList());
    int all = cpusBy(sheet -> List.of("")).getOrDefault("", Set.of()).size();
    List<AssemblyLine> lines = new ArrayList<>();
    for (RoleSheet sheet : sheets) {
      for (AssemblyLine line : sheet.assembly()) {
        Set<String> own = cpus.remove(key(line));
        if (own != null) {
          String where =
              (line.where().isEmpty() ? "" : line.where() + ", ") + String.join(", ", own);
          lines.add(own.size() == all ? line : line.on(where));
        }
      }
    }
    return lines;
  }

  private static String key(AssemblyLine line) {
    return line.dialect() + line.text();
  }

  private Map<String, Set<String>> cpusBy(Function<RoleSheet, List<String>> answers) {
    Map<String, Set<String>> cpus = new LinkedHashMap<>();
    for (RoleSheet sheet : sheets) {
      for (String answer : answers.apply(sheet)) {
        cpus.computeIfAbsent(answer, unused -> new LinkedHashSet<>())
            .add(sheet.subtarget().orElseThrow().label());
      }
    }
    return cpus;
  }
}
