package mirls.passes.verify.ir.globals;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Code;
import mirls.grammar.text.Layout;
import mirls.passes.check.Findings;

/** Marks a {@code target} or {@code source_filename} line that follows anything else. */
public final class LateProperties {
  private static final List<String> LEADING = List.of("triple", "datalayout", "source_filename");

  private LateProperties() {}

  public static void check(IrModule module, Findings findings) {
    int end = endOfLead(module.entities());
    Stream.concat(
            LEADING.stream().flatMap(name -> module.definition(name).stream()),
            module.repeated().stream())
        .filter(placed -> leads(placed.node()) && placed.span().start() > end)
        .forEach(
            placed ->
                findings.error(
                    placed.span(Objects.requireNonNull(placed.node().name())),
                    Code.IR_CLAUSE,
                    "expected this line at the top of the module, before all types, globals and functions"));
  }

  private static int endOfLead(Layout<Entity> entities) {
    for (int index = 0; index < entities.size(); index++) {
      for (Entity entity : entities.piece(index).nodes()) {
        if (!leads(entity)
            && !(entity instanceof Entity.Broken)
            && entities.piece(index).problems().isEmpty()) {
          return entities.offset(index) + entity.start();
        }
      }
    }
    return Integer.MAX_VALUE;
  }

  private static boolean leads(Entity entity) {
    return entity instanceof Entity.Property it && LEADING.contains(it.name().text());
  }
}
