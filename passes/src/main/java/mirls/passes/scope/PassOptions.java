package mirls.passes.scope;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The options of LLVM that steer mirls's passes, as a RUN line gives them. */
public record PassOptions(Map<Option, Integer> given) {
  public static final PassOptions NONE = new PassOptions(Map.of());

  /** Each is named as LLVM's option is. A switch has the value 0 or 1. */
  public enum Option {
    CONSTHOIST_GEP(0),
    CONSTHOIST_MIN_NUM_TO_REBASE(0),
    CONSTHOIST_WITH_BLOCK_FREQUENCY(1),

    FIXUP_ALLOW_GCPTR_IN_CSR(0),
    FIXUP_MAX_CSR_STATEPOINTS(Integer.MAX_VALUE),
    FIXUP_SCS_ENABLE_COPY_PROPAGATION(1);

    private final int byDefault;

    Option(int byDefault) {
      this.byDefault = byDefault;
    }

    private String flag() {
      return "-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Takes those it knows from words like {@code -name} and {@code -name=3}. The last one wins. */
  public static PassOptions of(List<String> words) {
    Map<Option, Integer> given = new HashMap<>();
    for (String word : words) {
      String[] parts = word.split("=", 2);
      String value = parts.length == 1 ? "1" : parts[1].replace("true", "1").replace("false", "0");
      for (Option option : Option.values()) {
        if (option.flag().equals(parts[0]) && value.matches("\\d{1,9}")) {
          given.put(option, Integer.parseInt(value));
        }
      }
    }
    return new PassOptions(Map.copyOf(given));
  }

  public static boolean knows(String word) {
    return !of(List.of(word)).given.isEmpty();
  }

  public int number(Option option) {
    return given.getOrDefault(option, option.byDefault);
  }

  public boolean isOn(Option option) {
    return number(option) != 0;
  }
}
