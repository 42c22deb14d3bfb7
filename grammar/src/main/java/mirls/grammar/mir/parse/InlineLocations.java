package mirls.grammar.mir.parse;

import java.util.List;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Wording;

/** Checks the fields of a {@code !DILocation} that is written out in a body. */
final class InlineLocations {
  private static final List<String> REQUIRED = List.of("line", "scope");

  private InlineLocations() {}

  static void check(Metadata.Specialized location, Complaints complaints) {
    for (Metadata.Field field : location.fields()) {
      if (!Complaints.knows(field.name(), "location-field")) {
        complaints.invalid(
            field.span(), "a !DILocation has no field " + Wording.quote(field.name()));
        return;
      }
    }
    REQUIRED.stream()
        .filter(name -> location.field(name).isEmpty())
        .findFirst()
        .ifPresent(
            name ->
                complaints.invalid(
                    location.span(), "expected the field '" + name + "' in this !DILocation"));
  }
}
