package mirls.passes.verify.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Node;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Sizes;
import mirls.passes.types.Types;

/** Marks a type definition or a global whose linkage, type or value contradict each other. */
final class GlobalRules {
  private static final Map<String, List<String>> RIVALS =
      Map.of(
          "hidden", List.of("private", "internal"),
          "protected", List.of("private", "internal"),
          "dllexport", List.of("private", "internal", "hidden"),
          "dllimport", List.of("private", "internal", "hidden", "protected", "dso_local"));

  private final IrScope scope;
  private final Findings findings;

  private GlobalRules(IrScope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
  }

  static void check(IrScope scope, Findings findings) {
    Entity entity = scope.entity().node();
    if (entity instanceof Entity.Global global) {
      checkVisibility(scope, global.prefixes(), global.value() != null, findings);
      if (!Aliases.isIndirect(global)) {
        new GlobalRules(scope, findings).check(global);
      }
    } else if (entity instanceof Entity.TypeDefinition type
        && type.body() != null
        && holds(scope, type.body().type(), type.name().text())) {
      findings.error(
          scope.entity().span(type.name()),
          Code.IR_TYPE,
          type.name().text() + " contains itself; only a pointer can lead back to it");
    }
  }

  static void checkVisibility(
      IrScope scope, List<Attribute> prefixes, boolean defined, Findings findings) {
    Set<String> words = prefixes.stream().map(Attribute::name).collect(Collectors.toSet());
    for (Attribute prefix : prefixes) {
      for (String rival : RIVALS.getOrDefault(prefix.name(), List.of())) {
        if (words.contains(rival)) {
          findings.error(
              scope.entity().span(prefix),
              Code.IR_LINKAGE,
              "a symbol that is '" + rival + "' cannot be '" + prefix.name() + "'");
        }
      }
      if (prefix.name().equals("dllimport") && defined && !words.contains("available_externally")) {
        findings.error(
            scope.entity().span(prefix), Code.IR_LINKAGE, "a definition cannot be 'dllimport'");
      }
    }
  }

  private static boolean holds(IrScope scope, Type body, String name) {
    Set<String> seen = new HashSet<>();
    Deque<Type> open = new ArrayDeque<>(List.of(body));
    while (!open.isEmpty()) {
      Type type = open.pop();
      if (!(type instanceof Type.Named named)) {
        open.addAll(type instanceof Type.Function ? List.of() : Types.parts(type));
      } else if (named.name().equals(name)) {
        return true;
      } else if (seen.size() < Limits.NESTING && seen.add(named.name())) {
        open.push(scope.symbols().resolve(named));
      }
    }
    return false;
  }

  private void check(Entity.Global global) {
    Type type = Types.of(scope).normal(global.type().type());
    Operand value = global.value();
    if (type instanceof Type.Function
        || type == Type.Simple.LABEL
        || type == Type.Simple.TOKEN
        || type == Type.Simple.X86_AMX) {
      report(global.type(), Code.IR_TYPE, "a global cannot have the type " + type);
    } else if (Types.of(scope).sizes().of(type).filter(Sizes.Size::scalable).isPresent()) {
      report(global.type(), Code.IR_TYPE, "a global cannot hold a scalable vector");
    } else if (has(global, "appending") && !(type instanceof Type.Array)) {
      report(global.type(), Code.IR_LINKAGE, "only an array can be 'appending'");
    } else if (has(global, "common")
        && (global.kind() == Entity.Global.Kind.CONSTANT
            || Attribute.find(global.suffixes(), "comdat").isPresent())) {
      report(
          global.name(),
          Code.IR_LINKAGE,
          "a 'common' global can be neither constant nor in a comdat");
    } else if (has(global, "common") && value != null && isSurelyNotZero(value.value())) {
      report(value, Code.IR_LINKAGE, "a 'common' global starts as zero");
    } else if (value == null || has(global, "available_externally")) {
      Attribute.find(global.suffixes(), "comdat")
          .ifPresent(it -> report(it, Code.IR_LINKAGE, "a declaration cannot be in a comdat"));
    }
  }

  private static boolean isSurelyNotZero(Value value) {
    return value instanceof Value.Global
        || Constants.isUndefined(value)
        || (value instanceof Value.Int number
            && number.value().signum() != 0
            && number.value().getLowestSetBit() < Byte.SIZE)
        || (value instanceof Value.Aggregate parts
            && parts.elements().stream().anyMatch(it -> isSurelyNotZero(it.value())));
  }

  private static boolean has(Entity.Global global, String linkage) {
    return Attribute.find(global.prefixes(), linkage).isPresent();
  }

  private void report(Node part, Code code, String message) {
    findings.error(scope.entity().span(part), code, message);
  }
}
