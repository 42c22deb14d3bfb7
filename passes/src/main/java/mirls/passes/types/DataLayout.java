package mirls.passes.types;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The parts of a data layout string that decide sizes and offsets. Malformed parts are skipped. */
public final class DataLayout {
  private static final Pattern PART =
      Pattern.compile("([pifvaAPG])(?:[uezo]*)(\\d{0,8})((?::\\d{1,8})*)");

  /** All functions of a module ask for the same one. */
  private static volatile DataLayout latest = new DataLayout("");

  private record PointerSpec(int bits, int alignment, int indexBits) {}

  private final String text;

  private final Map<Integer, PointerSpec> pointers = new HashMap<>();
  private final TreeMap<Integer, Integer> integers =
      new TreeMap<>(Map.of(1, 1, 8, 1, 16, 2, 32, 4, 64, 4));
  private final Map<Long, Integer> floats = new HashMap<>();
  private final Map<Long, Integer> vectors = new HashMap<>();
  private final Map<Character, Integer> namedSpaces = new HashMap<>();
  private PointerSpec defaultPointer = new PointerSpec(64, 8, 64);
  private int aggregateAlignment = 1;

  public DataLayout(String text) {
    this.text = text;
    for (String written : text.split("-", -1)) {
      Matcher part = PART.matcher(written);
      if (part.matches()) {
        int subject = part.group(2).isEmpty() ? 0 : Integer.parseInt(part.group(2));
        int[] numbers =
            Stream.of(part.group(3).split(":", -1)).skip(1).mapToInt(Integer::parseInt).toArray();
        set(part.group(1).charAt(0), subject, numbers);
      }
    }
  }

  static DataLayout of(String text) {
    DataLayout layout = latest;
    if (!layout.text.equals(text)) {
      layout = new DataLayout(text);
      latest = layout;
    }
    return layout;
  }

  private void set(char kind, int subject, int[] numbers) {
    if (Character.isUpperCase(kind)) {
      namedSpaces.put(kind, subject);
    } else if (kind == 'p' && numbers.length >= 2) {
      PointerSpec spec =
          new PointerSpec(numbers[0], bytes(numbers[1]), numbers[numbers.length > 3 ? 3 : 0]);
      pointers.put(subject, spec);
      defaultPointer = subject == 0 ? spec : defaultPointer;
    } else if (numbers.length >= 1) {
      switch (kind) {
        case 'i' -> integers.put(subject, bytes(numbers[0]));
        case 'f' -> floats.put((long) subject, bytes(numbers[0]));
        case 'v' -> vectors.put((long) subject, bytes(numbers[0]));
        case 'a' -> aggregateAlignment = bytes(numbers[0]);
        default -> {}
      }
    }
  }

  private static int bytes(int bits) {
    return Math.max(1, bits / 8);
  }

  /** The address space of allocas ('A'), globals ('G') or functions ('P'). */
  public int namedSpace(char letter) {
    return namedSpaces.getOrDefault(letter, 0);
  }

  public int pointerBits(int addressSpace) {
    return pointer(addressSpace).bits;
  }

  /** The width in which a GEP computes its offset. */
  public int indexBits(int addressSpace) {
    return pointer(addressSpace).indexBits;
  }

  int pointerAlignment(int addressSpace) {
    return pointer(addressSpace).alignment;
  }

  /** That of the next larger listed width, or else of the largest. */
  public int integerAlignment(int bits) {
    Map.Entry<Integer, Integer> larger = integers.ceilingEntry(bits);
    return (larger != null ? larger : integers.lastEntry()).getValue();
  }

  long floatAlignment(long bits) {
    return listedOrNatural(floats, bits);
  }

  long vectorAlignment(long bits) {
    return listedOrNatural(vectors, bits);
  }

  int aggregateAlignment() {
    return aggregateAlignment;
  }

  private PointerSpec pointer(int addressSpace) {
    return pointers.getOrDefault(addressSpace, defaultPointer);
  }

  private static long listedOrNatural(Map<Long, Integer> listed, long bits) {
    Integer alignment = listed.get(bits);
    long bytes = (bits + 7) / 8;
    return alignment != null ? alignment : Math.max(1, Long.highestOneBit(2 * bytes - 1));
  }
}
