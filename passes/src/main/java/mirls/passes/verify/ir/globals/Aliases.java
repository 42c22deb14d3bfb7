package mirls.passes.verify.ir.globals;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.Cast;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks an alias or an ifunc with a linkage or a target that it cannot have. */
public final class Aliases {
  private static final Set<String> REFUSED = Set.of("appending", "common", "extern_weak");
  public static final Set<String> INTERPOSABLE = Set.of("weak", "linkonce");
  private static final String ELSEWHERE = "available_externally";

  private final IrScope scope;
  private final Entity.Global global;

  private Aliases(IrScope scope, Entity.Global global) {
    this.scope = scope;
    this.global = global;
  }

  public static boolean isIndirect(Entity.Global global) {
    return global.kind() == Entity.Global.Kind.ALIAS || global.kind() == Entity.Global.Kind.IFUNC;
  }

  public static void check(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    Entity.Global global = placed.node();
    if (!isIndirect(global)) {
      return;
    }
    boolean isAlias = global.kind() == Entity.Global.Kind.ALIAS;
    for (Attribute prefix : global.prefixes()) {
      if (prefix.name().equals("addrspace") || prefix.name().equals("externally_initialized")) {
        findings.error(
            scope.entity().span(prefix),
            Code.IR_CLAUSE,
            "an alias or ifunc takes no '" + prefix.name() + "'");
      } else if (REFUSED.contains(prefix.name()) || (!isAlias && prefix.name().equals(ELSEWHERE))) {
        findings.error(
            scope.entity().span(prefix),
            Code.IR_LINKAGE,
            "an alias or ifunc cannot be '" + prefix.name() + "'");
      }
    }
    for (Attribute suffix : global.suffixes()) {
      if (!suffix.name().equals("partition")) {
        findings.error(
            scope.entity().span(suffix),
            Code.IR_CLAUSE,
            "an alias or ifunc takes no " + Wording.quote(suffix.name()));
      }
    }
    for (Attachment attachment : global.attachments()) {
      String kind = attachment.kind().text();
      if (isAlias || kind.equals("!dbg") || kind.equals("!prof")) {
        findings.error(
            scope.entity().span(attachment),
            Code.IR_METADATA,
            isAlias ? "an alias takes no metadata" : "an ifunc takes no " + kind);
      }
    }
    Operand target = Objects.requireNonNull(global.value());
    Span span = scope.entity().span(target);
    if (!TypeClass.POINTER.holds(target.type(), Types.of(scope))) {
      findings.error(span, Code.IR_TYPE, TypeClass.POINTER.complaint(target.type()));
    } else if (isAlias) {
      new Aliases(scope, global)
          .inAliasee(target)
          .ifPresent(fault -> findings.error(span, Code.IR_LINKAGE, fault));
    } else {
      new Aliases(scope, global)
          .inResolver(target)
          .ifPresent(fault -> findings.error(span, Code.IR_LINKAGE, fault));
    }
  }

  private Optional<String> inAliasee(Operand target) {
    Value value = target.value();
    if (!(value instanceof Value.Global || value instanceof Value.Expression)) {
      return Optional.of("expected a global or an expression as the target of an alias");
    }
    if (value instanceof Value.Expression it
        && !(Constants.withoutCasts(it) instanceof Value.Global)
        && !isRoundTrip(it)
        && has(global, ELSEWHERE)) {
      return Optional.of(
          "expected the plain name of a global, as this alias is '" + ELSEWHERE + "'");
    }
    return globalsIn(value).flatMap(named -> inChain(named).stream()).findFirst();
  }

  private Optional<String> inChain(Value.Global first) {
    Value value = first;
    boolean elsewhere = Attribute.find(global.prefixes(), ELSEWHERE).isPresent();
    for (int steps = 0; steps < Limits.NESTING && value instanceof Value.Global named; steps++) {
      Entity entity = scope.symbols().find(named.name());
      if (named.name().equals(global.name().text())) {
        return Optional.of("this alias leads back to itself");
      } else if (elsewhere
          ? entity != null && !has(entity, ELSEWHERE)
          : isDefinedElsewhere(named.name())) {
        return Optional.of(
            "expected something that "
                + (elsewhere ? "is '" + ELSEWHERE + "' too" : "this module defines")
                + ", found "
                + named.name());
      } else if (!(entity instanceof Entity.Global next)
          || next.kind() != Entity.Global.Kind.ALIAS) {
        break;
      } else if (INTERPOSABLE.stream().anyMatch(it -> has(next, it))) {
        return Optional.of(
            "an alias cannot lead to " + named.name() + ", an alias that the linker may replace");
      } else {
        value = globalsIn(Objects.requireNonNull(next.value()).value()).findFirst().orElse(null);
      }
    }
    return Optional.empty();
  }

  private Optional<String> inResolver(Operand target) {
    Value value = Constants.withoutCasts(target.value());
    for (int steps = 0; steps < Limits.NESTING && aliaseeOf(value).isPresent(); steps++) {
      value = Constants.withoutCasts(aliaseeOf(value).orElseThrow());
    }
    if (value instanceof Value.Special
        || (value instanceof Value.Expression it && !isRoundTrip(it))) {
      return Optional.of("expected a function as resolver");
    } else if (!(value instanceof Value.Global named)) {
      return Optional.empty();
    } else {
      Entity entity = scope.symbols().find(named.name());
      if (entity instanceof Entity.Global it && it.kind() != Entity.Global.Kind.ALIAS) {
        return Optional.of("expected a function as resolver, found " + named.name());
      } else if (entity instanceof Entity.Declaration && isDefinedElsewhere(named.name())) {
        return Optional.of("expected a resolver that this module defines, found " + named.name());
      }
      return scope
          .symbols()
          .function(named.name())
          .map(resolver -> resolver.result().type())
          .filter(result -> !TypeClass.POINTER.holds(result, Types.of(scope)))
          .map(
              result ->
                  "expected a resolver that returns a pointer, but "
                      + named.name()
                      + " returns "
                      + result);
    }
  }

  private Optional<Value> aliaseeOf(Value value) {
    return value instanceof Value.Global named
            && scope.symbols().find(named.name()) instanceof Entity.Global it
            && it.kind() == Entity.Global.Kind.ALIAS
        ? Optional.ofNullable(it.value()).map(Operand::value)
        : Optional.empty();
  }

  /** LLVM may fold a cast to an integer and back. */
  static boolean isRoundTrip(Value.Expression cast) {
    return cast.opcode() == Opcode.INTTOPTR
        && Cast.of(cast).source().value() instanceof Value.Expression inner
        && inner.opcode() == Opcode.PTRTOINT;
  }

  private boolean isDefinedElsewhere(String name) {
    Entity entity = scope.symbols().find(name);
    boolean onlyDeclared =
        entity instanceof Entity.Global it
            ? it.value() == null
            : entity instanceof Entity.Declaration && scope.definitionOf(name).isEmpty();
    return onlyDeclared || (entity != null && has(entity, ELSEWHERE));
  }

  private static boolean has(Entity entity, String linkage) {
    List<Attribute> prefixes =
        entity instanceof Entity.Global it
            ? it.prefixes()
            : entity instanceof Entity.Declaration it ? it.signature().prefixes() : List.of();
    return Attribute.find(prefixes, linkage).isPresent();
  }

  /** What an address is computed from. */
  private static Stream<Value.Global> globalsIn(Value value) {
    return value instanceof Value.Expression it
        ? it.operands().stream().flatMap(operand -> globalsIn(operand.value()))
        : value instanceof Value.Global named ? Stream.of(named) : Stream.empty();
  }
}
