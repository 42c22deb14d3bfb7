package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.scope.MirScope;

/** Says which symbol each name in a line of MIR, or in a string of its YAML, is. */
final class MachineOccurrences {
  private static final Pattern SLOT =
      Pattern.compile("(%?bb|%stack|%fixed-stack|%const|%jump-table)\\.(\\d+)(?:\\.(.*))?");
  private static final Map<String, Symbol.Kind> SLOT_KINDS =
      Map.of(
          "bb", Symbol.Kind.MACHINE_BLOCK,
          "%bb", Symbol.Kind.MACHINE_BLOCK,
          "%stack", Symbol.Kind.STACK_OBJECT,
          "%fixed-stack", Symbol.Kind.FIXED_STACK_OBJECT,
          "%const", Symbol.Kind.CONSTANT,
          "%jump-table", Symbol.Kind.JUMP_TABLE);

  private record Owner(String name) {}

  private final MirScope scope;
  private final Passage passage;
  private final String owner;
  private final List<Occurrence> found = new ArrayList<>();

  private MachineOccurrences(MirScope scope, Passage passage) {
    this.scope = scope;
    this.passage = passage;
    this.owner = ownerOf(scope);
  }

  static String ownerOf(MirScope scope) {
    return scope.derived(Owner.class, () -> new Owner(scope.irName())).name();
  }

  static List<Occurrence> in(MirScope scope, Passage passage) {
    MachineOccurrences reader = new MachineOccurrences(scope, passage);
    int equals = MachineLine.equalsSign(passage.tokens());
    boolean flaggedDef = false;
    for (int index = 0; index < passage.tokens().size(); index++) {
      Token token = passage.tokens().get(index);
      flaggedDef = token.is("def") || token.is("implicit-def") || (flaggedDef && !token.is(","));
      if (token.kind() == Token.Kind.MACHINE_NAME) {
        reader.machineName(token, index, flaggedDef || index < equals);
      } else if (token.kind() == Token.Kind.NAME) {
        reader.irName(token, index, index < equals);
      } else if (index == 0 && token.text().startsWith("bb.")) {
        reader.slot(token);
      }
    }
    return reader.found;
  }

  private void machineName(Token token, int index, boolean defines) {
    String text = token.text();
    if (text.startsWith("%ir.") || text.startsWith("%ir-block.")) {
      String function = passage.functionNamedBefore(index).orElse(owner);
      add(Symbol.Kind.LOCAL, function, token, text.indexOf('.') + 1, false);
    } else if (text.contains(".")) {
      slot(token);
    } else if (text.startsWith("%")) {
      add(Symbol.Kind.VIRTUAL_REGISTER, owner, token, 1, defines);
    } else if (!token.is(MachineOperand.Register.NONE)) {
      Occurrence.Role role =
          passage.text(0).equals("liveins")
              ? Occurrence.Role.DECLARATION
              : defines ? Occurrence.Role.DEFINITION : Occurrence.Role.USE;
      Symbol register = new Symbol(Symbol.Kind.PHYSICAL_REGISTER, owner, text);
      found.add(
          new Occurrence(register, token.span(), token.after(1), role, Occurrence.Form.SUFFIX));
    }
  }

  private void irName(Token token, int index, boolean defines) {
    if (token.text().startsWith("@")) {
      add(Symbol.Kind.GLOBAL, "", token, 1, false);
    } else if (token.text().startsWith("%")) {
      Optional<String> function = passage.functionNamedBefore(index);
      add(
          function.isPresent() ? Symbol.Kind.LOCAL : Symbol.Kind.TYPE,
          function.orElse(""),
          token,
          1,
          false);
    } else if (token.text().startsWith("!") && Names.isNumbered(token.text())) {
      // A node that the IR lacks is one of the function's machineMetadataNodes.
      add(
          Symbol.Kind.METADATA,
          scope.symbols().find(token.text()) == null ? owner : "",
          token,
          1,
          defines);
    }
  }

  /** {@code %bb.1.loop} holds two symbols: the machine block, and the block of IR. */
  private void slot(Token token) {
    Matcher parts = SLOT.matcher(token.text());
    if (!parts.matches()) {
      return;
    }
    boolean header = !token.text().startsWith("%");
    Symbol.Kind kind = Objects.requireNonNull(SLOT_KINDS.get(parts.group(1)));
    Span number = new Span(parts.start(2), parts.end(2)).shift(token.start());
    found.add(
        new Occurrence(
            Symbol.written(kind, owner, parts.group(2)),
            header ? new Span(token.start(), number.end()) : token.span(),
            number,
            header ? Occurrence.Role.DEFINITION : Occurrence.Role.USE,
            Occurrence.Form.NUMBER));
    if (parts.group(3) != null && !parts.group(3).isEmpty()) {
      Span name = token.after(parts.start(3));
      Symbol local = new Symbol(Symbol.Kind.LOCAL, owner, Names.of('%', parts.group(3)));
      found.add(new Occurrence(local, name, name, Occurrence.Role.USE, Occurrence.Form.SUFFIX));
    }
  }

  private void add(Symbol.Kind kind, String function, Token token, int prefix, boolean defines) {
    Symbol symbol = Symbol.written(kind, function, token.text().substring(prefix));
    found.add(Occurrence.of(symbol, token, prefix, defines));
  }
}
