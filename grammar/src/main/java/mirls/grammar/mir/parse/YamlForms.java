package mirls.grammar.mir.parse;

import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.FormLog;
import mirls.grammar.syntax.Forms;
import mirls.grammar.text.Piece;

/** Finds the keys and values of a machine function that only some releases of LLVM have. */
final class YamlForms {
  private YamlForms() {}

  static Piece<Yaml.Entry> addedTo(Piece<Yaml.Entry> section) {
    FormLog log = new FormLog();
    section.nodes().forEach(entry -> visit(entry, log));
    return new Piece<>(section.length(), section.nodes(), section.problems(), log.uses());
  }

  private static void visit(Yaml.Entry entry, FormLog log) {
    String key = entry.key();
    log.note(entry.start(), entry.start() + key.length(), Forms.of("key", key));
    if ((key.equals("savePoint") || key.equals("restorePoint"))
        && entry.value() instanceof Yaml.Scalar it
        && (it.text().startsWith("%") || (it.text().isEmpty() && it.span().length() > 0))) {
      log.note(entry.value().span(), Forms.SINGLE_SAVE_POINT);
    }
    visit(entry.value(), log);
  }

  private static void visit(Yaml value, FormLog log) {
    if (value instanceof Yaml.Mapping mapping) {
      mapping.entries().forEach(entry -> visit(entry, log));
    } else if (value instanceof Yaml.Sequence sequence) {
      sequence.items().forEach(item -> visit(item, log));
    }
  }
}
