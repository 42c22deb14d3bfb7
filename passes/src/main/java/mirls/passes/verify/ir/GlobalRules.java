package mirls.passes.verify.ir;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Node;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Sizes;
import mirls.passes.types.Types;

/** Marks a type definition or a global whose linkage, type or value contradict each other. */
final class GlobalRules {
  private static final Set<String> LOCAL = Set.of("private", "internal");
  private static final Set<String> NOT_FOR_ALIASES = Set.of("appending", "common", "extern_weak");
  private static final Set<String> POINTER_LISTS = Set.of("@llvm.used", "@llvm.compiler.used");
  private static final Set<String> INITIALIZER_LISTS =
      Set.of("@llvm.global_ctors", "@llvm.global_dtors");

  private final IrScope scope;
  private final Findings findings;

  private GlobalRules(IrScope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
  }

  static void check(IrScope scope, Findings findings) {
    Entity entity = scope.entity().node();
    if (entity instanceof Entity.Global global) {
      checkVisibility(scope, global.prefixes(), findings);
      new GlobalRules(scope, findings).check(global);
    } else if (entity instanceof Entity.TypeDefinition type
        && type.body() != null
        && holds(scope, type.body().type(), type.name().text())) {
      findings.error(
          scope.entity().span(type.name()),
          "ir.type",
          type.name().text() + " contains itself; only a pointer can lead back to it");
    }
  }

  static void checkVisibility(IrScope scope, List<Attribute> prefixes, Findings findings) {
    Set<String> words = prefixes.stream().map(Attribute::name).collect(Collectors.toSet());
    for (Attribute prefix : prefixes) {
      boolean exposes =
          List.of("hidden", "protected", "dllimport", "dllexport").contains(prefix.name());
      if (exposes && !Collections.disjoint(words, LOCAL)) {
        findings.error(
            scope.entity().span(prefix),
            "ir.linkage",
            "a private or internal symbol cannot be '" + prefix.name() + "'");
      } else if (prefix.name().equals("dllimport") && words.contains("dso_local")) {
        findings.error(
            scope.entity().span(prefix),
            "ir.linkage",
            "a 'dso_local' symbol cannot be 'dllimport'");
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
    if (global.kind() == Entity.Global.Kind.ALIAS || global.kind() == Entity.Global.Kind.IFUNC) {
      global.prefixes().stream()
          .filter(it -> NOT_FOR_ALIASES.contains(it.name()))
          .forEach(
              it -> report(it, "ir.linkage", "an alias or ifunc cannot be '" + it.name() + "'"));
      checkTarget(global, Objects.requireNonNull(value));
    } else if (type instanceof Type.Function
        || type == Type.Simple.LABEL
        || type == Type.Simple.TOKEN
        || type == Type.Simple.X86_AMX) {
      report(global.type(), "ir.type", "a global cannot have the type " + type);
    } else if (Types.of(scope).sizes().of(type).filter(Sizes.Size::scalable).isPresent()) {
      report(global.type(), "ir.type", "a global cannot hold a scalable vector");
    } else if (has(global, "appending") && !(type instanceof Type.Array)) {
      report(global.type(), "ir.linkage", "only an array can be 'appending'");
    } else if (has(global, "common")
        && (global.kind() == Entity.Global.Kind.CONSTANT
            || Attribute.find(global.suffixes(), "comdat").isPresent())) {
      report(
          global.name(), "ir.linkage", "a 'common' global can be neither constant nor in a comdat");
    } else if (value != null && type instanceof Type.Array array) {
      checkList(global, Types.of(scope).body(array.element()));
    }
  }

  private void checkTarget(Entity.Global global, Operand target) {
    if (!(target.value() instanceof Value.Global named)) {
      return;
    }
    Entity entity = scope.symbols().find(named.name());
    boolean onlyDeclared =
        entity instanceof Entity.Global it
            ? it.value() == null
            : entity instanceof Entity.Declaration && scope.definitionOf(named.name()).isEmpty();
    if (onlyDeclared || named.name().equals(global.name().text())) {
      report(
          target,
          "ir.linkage",
          "expected something else that this module defines, found " + named.name());
    } else if (global.kind() == Entity.Global.Kind.IFUNC
        && entity instanceof Entity.Global it
        && it.kind() != Entity.Global.Kind.ALIAS) {
      report(target, "ir.type", "expected a function as resolver, found " + named.name());
    }
  }

  private void checkList(Entity.Global global, Type element) {
    String name = global.name().text();
    if (POINTER_LISTS.contains(name) && !(element instanceof Type.Pointer)) {
      report(global.type(), "ir.type", "expected " + name + " to be an array of pointers");
    } else if (INITIALIZER_LISTS.contains(name) && Types.parts(element).size() != 3) {
      report(global.type(), "ir.type", "expected " + name + " to be an array of { i32, ptr, ptr }");
    }
  }

  private static boolean has(Entity.Global global, String linkage) {
    return Attribute.find(global.prefixes(), linkage).isPresent();
  }

  private void report(Node part, String code, String message) {
    findings.error(scope.entity().span(part), code, message);
  }
}
