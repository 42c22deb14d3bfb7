package mirls.grammar.syntax;

import java.util.Map;
import java.util.HashMap;
import mirls.grammar.text.Form;
import org.jspecify.annotations.Nullable;

/** Says which releases of LLVM have which syntax. The grammars are the union of them all. */
public final class Forms {
  public static final Form BYTE_TYPE = Form.since(23, "a byte type");
  public static final Form FLOAT_LITERAL = Form.since(23, "this spelling of a floating-point number");
  public static final Form MODULE_ASM = Form.since(23, "'module asm' with properties or several strings");
  public static final Form SIZED_DEAD_ON_RETURN = Form.since(23, "a size in 'dead_on_return'");
  public static final Form NULL_POINTER_FLAG = Form.since(23, "the flag 'z' or 'o' in a data layout");
  public static final Form WASM_REFERENCE = Form.since(23, "a WebAssembly reference as a target type").tolerated();
  public static final Form OVERLOADED_RECORD_COUNT = Form.since(23, "a type for this intrinsic's number of records").tolerated();
  public static final Form AMDGPU_TRIPLE = Form.since(23, "the architecture 'amdgpu'");
  public static final Form TYPED_SCALAR = Form.since(23, "a register type such as 'i32' or 'f32'").advising("a scalar type starts with 's'");
  public static final Form NAMED_ASM_OPERAND = Form.since(23, "an operand of inline assembly in words");
  public static final Form NAMED_COUNTERS = Form.since(23, "a wait with named counters");
  public static final Form SHORT_SUBREG_TO_REG = Form.since(23, "SUBREG_TO_REG without a leading immediate");

  public static final Form LONG_SUBREG_TO_REG = Form.until(22, "the leading immediate of SUBREG_TO_REG");
  public static final Form SINGLE_SAVE_POINT = Form.until(21, "a single block as a save or restore point").advising("write a list, such as [ { point: '%bb.1' } ]");
  public static final Form BARE_IN_RANGE = Form.until(18, "'inrange' before an index").advising("write 'inrange(start, end)' before the parenthesis");

  /** The place that stands for all those of IR in which the vocabulary has the word. */
  private static final String ANYWHERE = "ir";

  private static final Map<String, Map<String, Form>> BY_WORD = read();

  private Forms() {}

  /** Null for a word that all releases take in that place of {@code releases.txt}, or none. */
  public static @Nullable Form of(String place, String word) {
    Map<String, Form> places = BY_WORD.get(word);
    return places == null ? null : places.get(place);
  }

  /** The same for a place of the IR's vocabulary. */
  public static @Nullable Form inIr(String place, String word) {
    Map<String, Form> places = BY_WORD.get(word);
    return places == null ? null : places.getOrDefault(place, places.get(ANYWHERE));
  }

  private static Map<String, Map<String, Form>> read() {
    WordLists table = new WordLists(Forms.class, "releases.txt");
    Map<String, Map<String, Form>> forms = new HashMap<>();
    for (String list : table.names()) {
      int slash = list.indexOf('/');
      int release = Integer.parseInt(list, list.indexOf('-') + 1, slash, 10);
      String place = list.substring(slash + 1);
      for (String entry : table.get(list)) {
        int arrow = entry.indexOf("->");
        String word = arrow < 0 ? entry : entry.substring(0, arrow);
        String description = describe(place, "'" + word + "'");
        Form form = list.startsWith("since") ? Form.since(release, description) : Form.until(release, description);
        String advice = arrow >= 0 ? "write " + entry.substring(arrow + 2).replace('~', ' ') : place.equals("expression") ? "use an instruction" : "";
forms.computeIfAbsent(word, unused -> new HashMap<>()).put(place, form.advising(advice));
      }
    }
    return forms;
  }

  private static String describe(String place, String word) {
    return switch (place) {
      case ANYWHERE, "argument", "debug-name", "opcode" -> word;
      case "expression" -> word + " as a constant expression";
      case "key" -> "the key " + word;
      case "pass" -> "the pass " + word;
      default -> place.contains("-") ? "the " + place.replace('-', ' ') + " " + word : word + " in '" + place + "'";
    };
  }
}
