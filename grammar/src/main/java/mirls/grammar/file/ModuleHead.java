package mirls.grammar.file;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.SectionText;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Workers;

/** The target and the types of a module in a dump, which no pass on a function changes. */
final class ModuleHead {
  private static final Pattern LOCAL_OR_TYPE = Pattern.compile("%(?:\"[^\"\\n]*\"|[-\\w$.]+)");

  private final String text;
  private final int origin;
  private final Layout<Entity> entities;
  private final SortedSet<Integer> properties = new TreeSet<>();
  private final Map<String, Integer> types = new HashMap<>();

  ModuleHead(String log, Section module, Workers workers) {
    int end =
        module.copies().stream()
            .filter(copy -> copy.span().length() > 0)
            .mapToInt(copy -> copy.span().start())
            .min()
            .orElse(module.code().end());
    text = SectionText.of(log, module.upTo(end)).text();
    origin = module.code().start();
    entities = IrReader.read(text, workers).entities();
    for (int index = 0; index < entities.size(); index++) {
      Piece<Entity> piece = entities.piece(index);
      Entity entity =
          piece.problems().isEmpty() && piece.nodes().size() == 1 ? piece.nodes().get(0) : null;
      if (entity instanceof Entity.Property) {
        properties.add(index);
      } else if (entity instanceof Entity.TypeDefinition type) {
        types.putIfAbsent(type.name().text(), index);
      }
    }
  }

  /** The target, and the types that some code needs, each at its place in the log. */
  Layout<Entity> neededBy(String code) {
    SortedSet<Integer> needed = new TreeSet<>(properties);
    Deque<String> unread = new ArrayDeque<>(types.isEmpty() ? List.of() : List.of(code));
    while (!unread.isEmpty()) {
      for (Matcher name = LOCAL_OR_TYPE.matcher(unread.remove()); name.find(); ) {
        Integer index = types.get(Names.canonical(name.group()));
        if (index != null && needed.add(index)) {
          int start = entities.offset(index);
          unread.add(text.substring(start, start + entities.piece(index).length()));
        }
      }
    }
    Layout.Builder<Entity> head = new Layout.Builder<>(needed.size());
    needed.forEach(index -> head.add(origin + entities.offset(index), entities.piece(index)));
    return head.build();
  }
}
