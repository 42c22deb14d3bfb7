package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The functions that the machine verifier prints before its messages. Registers and blocks are
 * renumbered there, but blocks and instructions are in the order of the source.
 */
final class MachineListing {
  private static final Pattern FUNCTION =
      Pattern.compile("# Machine code for function (.*): [\\w, ]*");
  private static final Pattern BLOCK = Pattern.compile("(?:\\d+B\\s+)?bb\\.(\\d{1,9})\\b.*");
  private static final Pattern SLOT_INDEX = Pattern.compile("^\\d+[Berd]\\s");
  private static final Pattern NO_INSTRUCTION = Pattern.compile("$|successors:|liveins:|[;}]");

  private record Key(String function, int block, String instruction) {}

  private final Map<Key, List<Integer>> positions = new HashMap<>();

  MachineListing(String errors) {
    String function = "";
    int block = -1;
    int position = 0;
    for (String line : errors.lines().toList()) {
      Matcher head = FUNCTION.matcher(line);
      Matcher label = BLOCK.matcher(line);
      if (head.matches() || line.startsWith("# End machine code")) {
        function = head.matches() ? head.group(1) : "";
        block = -1;
      } else if (!function.isEmpty() && label.matches()) {
        block = Integer.parseInt(label.group(1));
        position = 0;
      } else if (block >= 0 && !NO_INSTRUCTION.matcher(bare(line)).lookingAt()) {
        positions
            .computeIfAbsent(new Key(function, block, bare(line)), key -> new ArrayList<>())
            .add(position++);
      }
    }
  }

  /** Where in a block the instructions are that print like this. */
  List<Integer> positionsOf(String function, int block, String instruction) {
    return positions.getOrDefault(new Key(function, block, bare(instruction)), List.of());
  }

  private static String bare(String line) {
    String text = SLOT_INDEX.matcher(line).replaceFirst("").strip();
    return text.endsWith(" {") ? text.substring(0, text.length() - 2) : text;
  }
}
