package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;

/**
 * A print of LLVM without what cannot matter: comments, the order of declarations, registers that
 * nothing names, features that are named twice, and the numbers of registers, blocks, fixed slots
 * and attribute groups. It goes by the layout of the print and not by mirls's parser, so that no
 * text escapes the comparison.
 *
 * @param functions by their names in an {@link Outline}, and then by their top-level keys
 * @param rest all else, with the order of the functions and the metadata that they name
 */
record Meaning(Map<String, Map<String, String>> functions, String rest) {
  private static final Pattern DOCUMENT = Pattern.compile("(?m)^(?=---)");
  private static final Pattern TOP_LEVEL =
      Pattern.compile("(?m)^(?=[^\\s}])(?!\\S+:\\s*$|\".*\":\\s*$)");
  private static final Pattern GROUP = Pattern.compile("(?m)^attributes (#\\d+) = (.*)");
  private static final Pattern FUNCTION_NAME = Pattern.compile("@(\"[^\"]*\"|[-\\w.$]+)");
  private static final Pattern FEATURES = Pattern.compile("(?<=\"target-features\"=\")[^\"]*");
  private static final Pattern LABEL = Pattern.compile("(?m)^  (bb\\.\\d+)");
  private static final Pattern KEY = Pattern.compile("(?m)^(?=\\S)");
  private static final Pattern ITEM = Pattern.compile("  - \\{ id: (\\d+)(.*)");

  static Meaning of(String print, Language language) {
    Map<String, Map<String, String>> functions = new LinkedHashMap<>();
    StringBuilder rest = new StringBuilder();
    for (String document :
        language == Language.IR ? List.of(print) : DOCUMENT.splitAsStream(print).toList()) {
      if (language == Language.IR || document.startsWith("--- |")) {
        readIr(
            language == Language.IR ? document : document.replaceAll("(?m)^  ", ""),
            functions,
            rest);
      } else {
        Map<String, String> keys = readMachineFunction(document);
        String name = keys.getOrDefault("name", "").replaceAll("^name:\\s*'?|'?\\s*$", "");
        functions.put(Outline.machineName(name), keys);
      }
    }
    return new Meaning(functions, rest.append(functions.keySet()).toString());
  }

  /** The keys in which a function differs from its namesake in another print. */
  Set<String> differences(String function, Meaning other) {
    Map<String, String> mine = functions.getOrDefault(function, Map.of());
    Map<String, String> theirs = other.functions.getOrDefault(function, Map.of());
    return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
        .filter(key -> !Objects.equals(mine.get(key), theirs.get(key)))
        .collect(Collectors.toSet());
  }

  private static void readIr(
      String print, Map<String, Map<String, String>> functions, StringBuilder rest) {
    Map<String, String> groups = new HashMap<>();
    GROUP
        .matcher(print)
        .results()
        .forEach(group -> groups.put(group.group(1), withoutRepeats(group.group(2))));
    List<String> declarations = new ArrayList<>();
    for (String printed : TOP_LEVEL.split(withoutComments(print), -1)) {
      String entity = Words.IR.rename(printed.strip(), name -> groups.getOrDefault(name, name));
      Matcher name = FUNCTION_NAME.matcher(entity);
      if (entity.startsWith("define ") && name.find()) {
        // One wrong node shifts the numbers in all later functions, which are not to blame.
        functions.put(
            Names.canonical(name.group()),
            Map.of("body", Words.IR.rename(entity, it -> it.startsWith("!") ? "!" : it)));
        rest.append(Words.IR.namesIn(entity).stream().filter(Words::isModuleWide).toList());
      } else if (entity.startsWith("declare ")) {
        declarations.add(entity);
      } else if (!entity.startsWith("attributes #") && !entity.isEmpty()) {
        rest.append(entity).append('\n');
      }
    }
    rest.append(declarations.stream().sorted().toList());
  }

  /** Each reading appends the features of {@code -mattr}. Only the last mention of one counts. */
  private static String withoutRepeats(String attributes) {
    return FEATURES
        .matcher(attributes)
        .replaceAll(
            found -> {
              Set<String> features = new LinkedHashSet<>();
              for (String feature : found.group().split(",", -1)) {
                features.remove(feature);
                features.add(feature);
              }
              return Matcher.quoteReplacement(String.join(",", features));
            });
  }

  private static String withoutComments(String ir) {
    SourceText source = new SourceText(ir);
    List<Edit> removals =
        Comments.in(source, Language.IR).stream().map(it -> Edit.delete(it, "")).toList();
    return Edit.apply(ir, removals)
        .lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n"));
  }

  private static Map<String, String> readMachineFunction(String document) {
    Map<String, String> keys = new TreeMap<>();
    for (String entry : KEY.split(YamlMerge.unwrapped(document), -1)) {
      keys.merge(entry.split("[:\n]", 2)[0], entry, String::concat);
    }
    Map<String, String> numbers = new HashMap<>();
    LABEL
        .matcher(keys.getOrDefault("body", ""))
        .results()
        .forEach(label -> numbers.put(label.group(1), "bb." + numbers.size()));
    UnaryOperator<String> byFirstUse =
        name ->
            Set.of("", "bb.", "fixed-stack.").contains(Words.kind(name))
                ? numbers.computeIfAbsent(name, key -> Words.kind(key) + numbers.size())
                : name;
    String registers = Objects.requireNonNullElse(keys.remove("registers"), "");
    String fixedSlots = Objects.requireNonNullElse(keys.remove("fixedStack"), "");
    keys.replaceAll((key, text) -> Words.MIR.rename(text, byFirstUse));
    keys.put(
        "fixedStack",
        items(fixedSlots, id -> numbers.getOrDefault("fixed-stack." + id, "unused"), numbers));
    keys.put("registers", items(registers, id -> numbers.getOrDefault(id, ""), numbers));
    return keys;
  }

  /** Sorted, and without those that get an empty id. */
  private static String items(
      String table, UnaryOperator<String> newId, Map<String, String> numbers) {
    return table
        .lines()
        .skip(1)
        .flatMap(
            line -> {
              Matcher item = ITEM.matcher(line);
              if (!item.matches()) {
                return Stream.of(line);
              }
              String id = newId.apply(item.group(1));
              return id.isEmpty()
                  ? Stream.<String>empty()
                  : Stream.of(
                      id
                          + Words.MIR.rename(
                              item.group(2),
                              name ->
                                  Words.kind(name).isEmpty()
                                      ? numbers.getOrDefault(name, "")
                                      : name));
            })
        .sorted()
        .collect(Collectors.joining("\n"));
  }
}
