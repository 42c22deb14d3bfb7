package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.scope.MirScope;

/** What one machine function takes from the IR. */
final class MachineNeeds {
  /** The one block of the function that LLVM makes up. */
  static final String ENTRY = "entry";

  private final String function;
  private final Set<String> names = new HashSet<>();
  private final Set<String> externals = new HashSet<>();
  private final List<Span> blockNames = new ArrayList<>();
  private boolean needsBody;
  private boolean namesEntry;
  private boolean hasBlockAddress;

  MachineNeeds(MirScope scope) {
    function = scope.irName();
    String text = scope.source().content();
    for (Placed<MachineStatement> statement : scope.statements(MachineStatement.class)) {
      read(Language.MIR.tokens(text, statement.span()), true);
    }
    for (Placed<Yaml.Entry> entry :
        scope.function().properties().all(scope.placed().origin(), Yaml.Entry.class)) {
      read(entry.node().key(), entry.node().value());
    }
  }

  String function() {
    return function;
  }

  /** The globals, types and metadata that it names. */
  Set<String> names() {
    return names;
  }

  /** Its external symbols, spelt as the globals that a pass may take them for. */
  Set<String> externals() {
    return externals;
  }

  /** Each {@code .loop} of a {@code bb.1.loop}, other than {@code .entry}. */
  List<Span> blockNames() {
    return blockNames;
  }

  /** Passes ask what a value may alias, and LLVM prints only the metadata that the IR leads to. */
  boolean needsBody() {
    return needsBody;
  }

  boolean namesEntry() {
    return namesEntry;
  }

  boolean hasBlockAddress() {
    return hasBlockAddress;
  }

  private void read(String path, Yaml value) {
    value.items().forEach(item -> read(path, item));
    if (value instanceof Yaml.Mapping mapping) {
      mapping.entries().forEach(it -> read(path + "." + it.key(), it.value()));
    } else if (!value.text().isEmpty()) {
      switch (path) {
        case "name", "body" -> {}
        case "stack.name" -> needsBody = true;
        case "calledGlobals.callee" -> names.add(Names.of('@', value.text()));
        case "constants.value" -> read(Language.IR.tokens(value.text()), false);
        default -> read(Language.MIR.tokens(value.text()), false);
      }
    }
  }

  private void read(List<Token> tokens, boolean isInPlace) {
    for (Token token : tokens) {
      String text = token.text();
      if (token.kind() == Token.Kind.NAME && text.startsWith("&")) {
        externals.add(Names.canonical("@" + text.substring(1)));
      } else if (token.kind() == Token.Kind.NAME) {
        names.add(Names.canonical(text));
        needsBody |= text.startsWith("!") && Names.isNumbered(text);
      } else if (text.startsWith("bb.") || text.startsWith("%bb.")) {
        readBlock(token, isInPlace);
      }
      hasBlockAddress |= token.is("blockaddress");
      needsBody |= text.startsWith("%ir.") || text.startsWith("%ir-block.");
    }
  }

  private void readBlock(Token block, boolean isInPlace) {
    int dot = block.text().indexOf('.', block.text().indexOf('.') + 1);
    if (dot >= 0 && block.text().substring(dot + 1).equals(ENTRY)) {
      namesEntry = true;
    } else if (dot >= 0 && isInPlace) {
      blockNames.add(block.after(dot));
    } else {
      needsBody |= dot >= 0;
    }
  }
}
