package mirls.grammar.dump;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a printed module says of the target of its functions, found without parsing it. */
public final class ModuleFacts {
  private static final Pattern GROUP = Pattern.compile("\\)[^()]* (#\\d+)\\b");

  private final Map<String, String> groupOfFunction = new HashMap<>();
  private final Map<String, String> groups = new HashMap<>();
  private String triple = "";

  public ModuleFacts(String log, Section module) {
    LogLines line = new LogLines(log, module.code(), module.margin());
    while (line.advance()) {
      if (line.startsWith("define ")) {
        String header = line.text();
        Matcher group = GROUP.matcher(header);
        groupOfFunction.put(IrLines.definedBy(header), group.find() ? group.group(1) : "");
      } else if (line.startsWith("attributes #")) {
        String text = line.text();
        groups.put(text.split(" ", 3)[1], text);
      } else if (line.startsWith("target triple")) {
        triple = quotedAfter(line.text(), "= ");
      }
    }
  }

  /** Empty if it has none. */
  public String triple() {
    return triple;
  }

  /**
   * The value of a function's attribute, such as {@code target-cpu}, or the empty string if it has
   * none. Absent if what was printed of the module does not tell.
   */
  public Optional<String> attribute(String function, String key) {
    return Optional.ofNullable(groupOfFunction.get(function))
        .map(group -> group.isEmpty() ? "" : groups.get(group))
        .map(group -> quotedAfter(group, '"' + key + "\"="));
  }

  private static String quotedAfter(String text, String lead) {
    int at = text.indexOf(lead + '"');
    int end = at < 0 ? -1 : text.indexOf('"', at + lead.length() + 1);
    return end < 0 ? "" : text.substring(at + lead.length() + 1, end);
  }
}
