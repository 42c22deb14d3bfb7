package mirls.server.features.tidy;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/** Finds the entities of a module that some others lead to. */
final class IrUses {
  private final SourceText source;
  private final IrModule module;
  private final Function<Placed<Entity>, Span> remainder;
  private final Set<Integer> reached = new HashSet<>();
  private final Deque<Placed<Entity>> unread = new ArrayDeque<>();

  /** The remainder of an entity is the part of its text that is to stay. */
  IrUses(SourceText source, IrModule module, Function<Placed<Entity>, Span> remainder) {
    this.source = source;
    this.module = module;
    this.remainder = remainder;
  }

  void keep(Placed<Entity> entity) {
    if (reached.add(entity.span().start())) {
      unread.add(entity);
    }
  }

  void keepNamed(Collection<String> names) {
    names.forEach(name -> module.definition(name).ifPresent(this::keep));
  }

  boolean isNeeded(Placed<Entity> entity) {
    for (Placed<Entity> next = unread.poll(); next != null; next = unread.poll()) {
      keepNamed(
          Language.IR.tokens(source.content(), remainder.apply(next)).stream()
              .filter(token -> token.kind() == Token.Kind.NAME)
              .map(token -> Names.canonical(token.text()))
              .toList());
    }
    return reached.contains(entity.span().start());
  }
}
