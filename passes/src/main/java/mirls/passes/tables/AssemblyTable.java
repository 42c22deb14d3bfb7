package mirls.passes.tables;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** How one backend writes its instructions. */
public final class AssemblyTable {
  /**
   * One way to print the instructions.
   *
   * @param dialect LLVM's number; 0 is the one that llvm-mc reads by default
   * @param when the feature of the subtargets that it is for; empty for the most general
   * @param cpu the one that was sampled; may be empty
   */
  public record Style(int dialect, String when, String cpu) {}

  /** How a style writes an opcode. */
  public record Entry(Style style, String head, AssemblyForm form) {}

  private final Table table;
  private final List<Style> styles = new ArrayList<>();
  private final Catalog<List<Entry>> entries;
  private final Catalog<Speller> spellers;
  private final Catalog<String> names;
  private final Map<String, AssemblyForm> forms = new ConcurrentHashMap<>();

  AssemblyTable(Table table) {
    this.table = table;
    for (int number = 0; number < table.keys("style", "").size(); number++) {
      List<String> row = table.row("style", Integer.toString(number));
      styles.add(
          new Style(
              Integer.parseInt(row.get(0)), Table.orEmpty(row.get(1)), Table.orEmpty(row.get(2))));
    }
    entries = new Catalog<>(table, "asm", (opcode, row) -> readEntries(row));
    spellers = new Catalog<>(table, "form", (key, row) -> new Speller(row.subList(1, row.size())));
    names = new Catalog<>(table, "name", (key, row) -> unquote(row.get(0)));
  }

  /** The name of the table of a backend. */
  public static String nameFor(String backend) {
    return backend + "-assembly";
  }

  /** For each dialect, the last style that fits. */
  public List<Style> stylesFor(Subtarget subtarget) {
    Map<Integer, Style> byDialect = new TreeMap<>();
    for (Style style : styles) {
      if (style.when.isEmpty() || subtarget.has(style.when)) {
        byDialect.put(style.dialect, style);
      }
    }
    return List.copyOf(byDialect.values());
  }

  /** In the order of the styles; a style may lack the opcode. */
  public List<Entry> entries(String opcode) {
    return entries.find(opcode).orElse(List.of());
  }

  /** As most operands spell it. */
  public Optional<String> name(int dialect, PhysicalRegister register) {
    return names.find(dialect + "/" + register.number());
  }

  /** The pattern for a symbol with those target flags. */
  public Optional<String> relocation(Subtarget subtarget, long flags) {
    String system = subtarget.system().equals("mingw") ? "windows" : subtarget.system();
    return table
        .find("relocation", system + "/" + flags)
        .or(() -> table.find("relocation", "/" + flags))
        .map(row -> unquote(row.get(0)));
  }

  static String unquote(String field) {
    return field.substring(1).replace('~', ' ');
  }

  private List<Entry> readEntries(List<String> row) {
    List<Entry> all = new ArrayList<>();
    for (int number = 0; number < styles.size(); number++) {
      for (int at = 0; at < row.size(); at += 3) {
        if ((Long.parseLong(row.get(at), 16) >> number & 1) != 0) {
          all.add(new Entry(styles.get(number), unquote(row.get(at + 1)), form(row.get(at + 2))));
        }
      }
    }
    return all;
  }

  /** A catalog cannot hold forms, as reading one reads others. */
  private AssemblyForm form(String reference) {
    AssemblyForm form = forms.get(reference);
    if (form == null) {
      List<String> row = table.row("form", reference.substring(1));
      List<String> fields = row.subList(1, row.size());
      form = row.get(0).equals("branch") ? branch(fields) : text(fields);
      forms.put(reference, form);
    }
    return form;
  }

  private AssemblyForm branch(List<String> fields) {
    Map<String, AssemblyForm> cases = new LinkedHashMap<>();
    for (String field : fields.subList(2, fields.size())) {
      List<String> sides = Table.split(field, ':');
      // A value for which LLVM prints nothing has a text with nothing in it.
      cases.put(
          sides.get(1), sides.get(0).equals(Table.NOTHING) ? text(List.of()) : form(sides.get(0)));
    }
    return new AssemblyForm.Branch(
        Integer.parseInt(fields.get(0)),
        cases,
        Optional.of(fields.get(1)).filter(it -> !it.equals(Table.NOTHING)).map(this::form));
  }

  private AssemblyForm text(List<String> fields) {
    List<AssemblyForm.Piece> pieces = new ArrayList<>();
    List<String> omitted = new ArrayList<>();
    for (String field : fields) {
      switch (field.charAt(0)) {
        case '^' -> pieces.add(new AssemblyForm.Head());
        case '!' -> omitted.add(field.substring(1));
        case '@' -> pieces.add(hole(Table.split(field.substring(1), ':')));
        default -> pieces.add(new AssemblyForm.Literal(unquote(field)));
      }
    }
    return new AssemblyForm.Text(pieces, omitted);
  }

  private AssemblyForm.Hole hole(List<String> sides) {
    String operand = sides.get(1);
    return new AssemblyForm.Hole(
        Integer.parseInt(operand.replace("+", "")),
        spellers.get(sides.get(0)),
        operand.endsWith("+"));
  }
}
