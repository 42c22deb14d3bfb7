package mirls.passes.verify.ir.values;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks the first malformed part of {@code target datalayout}. */
public final class DataLayoutSyntax {
  private static final Pattern POINTER =
      Pattern.compile("p[zo]?([eu]*)[zo]?(\\d*)(?:\\([^()]+\\))?");
  private static final int LARGEST_SIZE = (1 << 24) - 1;
  private static final int LARGEST_ALIGNMENT = 1 << 15;

  private final List<String> fields;
  private String fault = "";

  private DataLayoutSyntax(String part) {
    fields = List.of(part.split(":", -1));
  }

  public static void check(IrScope scope, Placed<Entity.Property> placed, Findings findings) {
    Entity.Property property = placed.node();
    if (!property.name().text().equals("datalayout")
        || property.value().text().isEmpty()
        || property.value().text().contains("\\")
        || isReplaced(scope, property)) {
      return;
    }
    Span string = placed.span(property.value());
    int start = string.start() + 1;
    for (String part : property.value().text().split("-", -1)) {
      String fault = new DataLayoutSyntax(part).read();
      if (!fault.isEmpty()) {
        Span span = part.isEmpty() ? string : new Span(start, start + part.length());
        // In MIR, llc puts the target's layout in the place of the module's.
        boolean replaced = scope.environment().language() == Language.MIR;
        findings.add(
            new Diagnostic(
                span, replaced ? Severity.WARNING : Severity.ERROR, Code.IR_DATA_LAYOUT, fault));
        return;
      }
      start += part.length() + 1;
    }
  }

  /** LLVM reads only the last layout. */
  private static boolean isReplaced(IrScope scope, Entity.Property layout) {
    return scope
        .symbols()
        .property("datalayout")
        .filter(last -> !last.equals(layout.value().text()))
        .isPresent();
  }

  private String read() {
    String head = fields.get(0);
    if (head.isEmpty()) {
      return "expected a letter at the start of each part of the data layout";
    }
    String rest = head.substring(1);
    switch (head.charAt(0)) {
      case 'e', 'E' -> hasForm(fields.size() == 1 && rest.isEmpty(), head.substring(0, 1));
      case 'm' ->
          hasForm(
              String.join(":", fields).matches("m:[aelmowx]"), "m: and one of a, e, l, m, o, w, x");
      case 'i', 'f', 'v' -> readScalar(head.charAt(0), rest);
      case 'a' -> readAggregate(rest);
      case 'p' -> readPointer(head);
      case 'n' -> readList(rest);
      case 'S' -> {
        hasForm(fields.size() == 1, "S<alignment>");
        alignment(rest);
      }
      case 'F' -> {
        if (hasForm(
            fields.size() == 1 && rest.matches("[in].*"), "Fi<alignment> or Fn<alignment>")) {
          alignment(rest.substring(1));
        }
      }
      case 'A', 'G', 'P' -> {
        hasForm(fields.size() == 1, head.charAt(0) + "<address space>");
        number(rest, "an address space", 0);
      }
      // An obsolete part, which LLVM skips.
      case 's' -> {}
      default -> require(false, "no part of a data layout starts like " + Wording.quote(head));
    }
    return fault;
  }

  private void readScalar(char letter, String size) {
    if (hasForm(
        fields.size() == 2 || fields.size() == 3, letter + "<size>:<alignment>[:<preferred>]")) {
      boolean isByte = number(size, "a size", 1) == Byte.SIZE && letter == 'i';
      int alignment = alignment(fields.get(1));
      require(!isByte || alignment == Byte.SIZE, "the alignment of i8 is always 8");
      preferred(2, alignment);
    }
  }

  private void readAggregate(String size) {
    if (hasForm(
        size.matches("0*") && (fields.size() == 2 || fields.size() == 3),
        "a:<alignment>[:<preferred>]")) {
      preferred(2, fields.get(1).matches("0+") ? 0 : alignment(fields.get(1)));
    }
  }

  private void readPointer(String head) {
    Matcher name = POINTER.matcher(head);
    if (!hasForm(
        name.matches() && fields.size() >= 3 && fields.size() <= 5,
        "p[<address space>]:<size>:<alignment>[:<preferred>[:<index size>]]")) {
      return;
    }
    int space = name.group(2).isEmpty() ? 0 : number(name.group(2), "an address space", 0);
    require(space != 0 || name.group(1).isEmpty(), "address space 0 takes neither 'e' nor 'u'");
    int size = number(fields.get(1), "a size", 1);
    preferred(3, alignment(fields.get(2)));
    if (fields.size() == 5) {
      int index = number(fields.get(4), "an index size", 1);
      require(index <= size, "expected an index size of at most " + size + ", found " + index);
    }
  }

  /** Native integer widths, or after {@code ni} the non-integral address spaces. */
  private void readList(String first) {
    boolean spaces = first.startsWith("i");
    if (spaces) {
      hasForm(first.equals("i") && fields.size() > 1, "ni:<address space>[:<address space>]...");
    } else {
      number(first, "a size", 1);
    }
    fields.stream().skip(1).forEach(it -> number(it, spaces ? "an address space" : "a size", 1));
  }

  private void preferred(int field, int least) {
    if (field < fields.size()) {
      require(
          alignment(fields.get(field)) >= least,
          "expected a preferred alignment of at least " + least + ", found " + fields.get(field));
    }
  }

  private int alignment(String text) {
    int bits = parse(text);
    require(
        bits >= Byte.SIZE && bits <= LARGEST_ALIGNMENT && Integer.bitCount(bits) == 1,
        "expected an alignment in bits, a power of two from 8 to "
            + LARGEST_ALIGNMENT
            + ", found "
            + Wording.quote(text));
    return bits;
  }

  private int number(String text, String what, int least) {
    int value = parse(text);
    require(
        value >= least && value <= LARGEST_SIZE,
        "expected "
            + what
            + " from "
            + least
            + " to "
            + LARGEST_SIZE
            + ", found "
            + Wording.quote(text));
    return value;
  }

  private static int parse(String text) {
    return text.matches("0*\\d{1,9}") ? Integer.parseInt(text) : -1;
  }

  private boolean hasForm(boolean holds, String form) {
    require(holds, "expected the form " + form);
    return holds;
  }

  private void require(boolean holds, String message) {
    if (!holds && fault.isEmpty()) {
      fault = message;
    }
  }
}
