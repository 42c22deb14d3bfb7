package mirls.server.features.extract;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/**
 * What of a module some text needs, in the module's order and words. Other functions become
 * declarations, unless a block's address, an alias or a recovered local needs their body.
 */
final class IrSlice {
  /** Other named metadata, such as the module's flags, may steer the code generator. */
  private static final Set<String> IDLE_METADATA =
      Set.of("!llvm.ident", "!llvm.commandline", "!llvm.dbg.cu");

  private record Kept(Entity entity, String text) {}

  private final SourceText source;
  private final IrModule module;
  private final SortedMap<Integer, Kept> kept = new TreeMap<>();
  private final Set<String> whole = new HashSet<>();
  private final Set<String> missing = new LinkedHashSet<>();
  private final Deque<Kept> unread = new ArrayDeque<>();

  IrSlice(SourceText source, IrModule module) {
    this.source = source;
    this.module = module;
    for (Placed<Entity> entity : module.all(Entity.class)) {
      String name = entity.node().name() == null ? "" : entity.node().name().text();
      boolean isNamedMetadata = name.startsWith("!") && !Names.isNumbered(name);
      if ((entity.node() instanceof Entity.Property && !name.equals("source_filename"))
          || (isNamedMetadata && !IDLE_METADATA.contains(name))) {
        keep(entity, textOf(entity));
      }
    }
  }

  /** Keeps a function with its body, and the comments right above it. */
  void keepWhole(String name) {
    module
        .definition(name)
        .filter(entity -> whole.add(name))
        .ifPresent(entity -> keep(entity, commentsAbove(entity) + textOf(entity)));
  }

  /** Keeps a function as another text has it. */
  void keepAs(String name, String text) {
    whole.add(name);
    module.definition(name).ifPresent(entity -> keep(entity, text));
  }

  /** Keeps what the tokens name, in either language. */
  void keepNamedIn(List<Token> tokens, boolean needsBodies) {
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      if (token.kind() == Token.Kind.NAME) {
        String name = Names.canonical(token.text());
        if (name.startsWith("@") && (needsBodies || needsBody(tokens, index))) {
          keepWhole(name);
        }
        need(name);
      }
    }
  }

  private static boolean needsBody(List<Token> tokens, int name) {
    return (name > 1 && tokens.get(name - 2).is("blockaddress"))
        || (name > 2 && tokens.get(name - 3).is("@llvm.localrecover"));
  }

  void need(String name) {
    Placed<Entity> entity = module.definition(name).orElse(null);
    if (entity == null) {
      missing.add(name);
    } else if (!kept.containsKey(entity.span().start())) {
      keep(
          entity,
          entity.node() instanceof FunctionDefinition function && function.signature() != null
              ? Declarations.of(source, entity.with(function.signature()))
              : textOf(entity));
    }
  }

  private void keep(Placed<Entity> entity, String text) {
    Kept own = new Kept(entity.node(), text);
    kept.put(entity.span().start(), own);
    unread.add(own);
  }

  private void complete() {
    for (Kept next = unread.poll(); next != null; next = unread.poll()) {
      List<Token> tokens = Language.IR.tokens(next.text);
      boolean isAlias =
          next.entity instanceof Entity.Global global
              && (global.kind() == Entity.Global.Kind.ALIAS
                  || global.kind() == Entity.Global.Kind.IFUNC);
      keepNamedIn(tokens, isAlias);
      if (next.entity.name() != null && tokens.stream().anyMatch(it -> it.is("comdat"))) {
        need("$" + next.entity.name().text().substring(1));
      }
      if (tokens.stream().anyMatch(it -> it.is("!DICompileUnit"))) {
        need("!llvm.dbg.cu");
      }
    }
  }

  /** The names that the module lacks. Those of locals are among them. */
  Set<String> missing() {
    complete();
    return missing;
  }

  /** Whether it is no more than one function and the module's target. */
  boolean isOneFunction() {
    complete();
    return kept.values().stream().filter(it -> !isTarget(it.entity)).count() <= 1;
  }

  private static boolean isTarget(Entity entity) {
    return entity instanceof Entity.Property it && !it.name().text().equals("asm");
  }

  /** A blank line stands between entities of different kinds, and around each body. */
  String text() {
    complete();
    StringBuilder text = new StringBuilder();
    String lastKind = "";
    for (Map.Entry<Integer, Kept> entry : kept.entrySet()) {
      Kept own = entry.getValue();
      String kind =
          own.text.contains("\n")
              ? entry.getKey().toString()
              : own.text.startsWith("declare") ? "declare" : own.entity.getClass().getName();
      text.append(lastKind.isEmpty() || kind.equals(lastKind) ? "" : "\n")
          .append(own.text)
          .append('\n');
      lastKind = kind;
    }
    return text.toString();
  }

  /** Without the indentation that IR has within MIR. */
  private String textOf(Placed<Entity> entity) {
    String indentation = source.indentationAt(entity.span().start());
    return source.slice(entity.span()).replace("\r\n", "\n").replace("\n" + indentation, "\n");
  }

  private String commentsAbove(Placed<Entity> entity) {
    int own = source.lineOf(entity.span().start());
    StringBuilder comments = new StringBuilder();
    int first = own;
    while (first > 0 && isOwnComment(source.slice(source.line(first - 1)).strip())) {
      first--;
    }
    for (int line = first; line < own; line++) {
      comments
          .append(source.slice(new Span(source.firstNonBlank(line), source.lineEnd(line))))
          .append('\n');
    }
    return comments.toString();
  }

  private static boolean isOwnComment(String line) {
    return line.startsWith(";")
        && !line.contains("RUN:")
        && !line.startsWith(";---")
        && !line.startsWith("; ModuleID");
  }
}
