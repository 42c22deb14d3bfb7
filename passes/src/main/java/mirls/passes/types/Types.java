package mirls.passes.types;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.passes.scope.Environment;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.Scope;
import mirls.passes.tables.Subtarget;

/** Answers questions about types, given a module's definitions and data layout. */
public final class Types {
  private final Scope scope;
  private final Supplier<String> layout;
  private final Map<String, Type> aliases = new HashMap<>();
  private final Lazy<Sizes> sizes = new Lazy<>();
  private int aliasDepth;

  private Types(Scope scope, Supplier<String> layout) {
    this.scope = scope;
    this.layout = layout;
  }

  /** By the layout that the verifier's rules go by. {@link Layouts} has those of the RUN lines. */
  public static Types of(Scope scope) {
    return Scope.lasting(scope, Types.class, it -> new Types(it, () -> writtenLayout(it)));
  }

  /** The module's own, or else the default of its target. */
  private static String writtenLayout(Scope scope) {
    return scope
        .symbols()
        .property("datalayout")
        .or(() -> scope.subtargets().stream().findFirst().map(Subtarget::dataLayout))
        .orElse("");
  }

  Types under(String otherLayout) {
    return otherLayout.equals(layout.get()) ? this : new Types(scope, () -> otherLayout);
  }

  public Sizes sizes() {
    return sizes.get(() -> new Sizes(this, DataLayout.of(layout.get())));
  }

  public boolean same(Type one, Type other) {
    return one.equals(other) || normal(one).equals(normal(other));
  }

  /** The one form of a type: a name stays only if it is a struct's, as other names are aliases. */
  public Type normal(Type type) {
    if (type instanceof Type.Int || type instanceof Type.Simple || type instanceof Type.Bits) {
      return type;
    } else if (type instanceof Type.Pointer it) {
      return it.addressSpace() >= 0
          ? it
          : new Type.Pointer(sizes().layout().namedSpace((char) -it.addressSpace()));
    } else if (type instanceof Type.Named it) {
      return unaliased(it);
    } else if (type instanceof Type.Array it) {
      return new Type.Array(it.length(), normal(it.element()));
    } else if (type instanceof Type.Vector it) {
      return new Type.Vector(it.length(), it.scalable(), normal(it.element()));
    } else if (type instanceof Type.Struct it) {
      return new Type.Struct(normal(it.fields()), it.packed());
    } else if (type instanceof Type.Function it) {
      return new Type.Function(normal(it.result()), normal(it.parameters()), it.variadic());
    }
    Type.Extension extension = (Type.Extension) type;
    return new Type.Extension(extension.name(), normal(extension.types()), extension.numbers());
  }

  /** The structure behind a name. Its parts are as written; an opaque type stays a name. */
  public Type body(Type type) {
    return type instanceof Type.Named ? scope.symbols().resolve(type) : type;
  }

  /**
   * False for a name that is undefined or whose definition is broken: nothing can be said of it.
   */
  public boolean isKnown(Type type) {
    return !(body(type) instanceof Type.Named named)
        || scope.symbols().find(named.name()) instanceof Entity.TypeDefinition;
  }

  /** What an index selects in a struct or an array, if it is in range. */
  public Optional<Type> member(Type aggregate, long index) {
    Type body = body(aggregate);
    if (body instanceof Type.Struct it && index >= 0 && index < it.fields().size()) {
      return Optional.of(it.fields().get((int) index));
    }
    return body instanceof Type.Array it && Long.compareUnsigned(index, it.length()) < 0
        ? Optional.of(it.element())
        : Optional.empty();
  }

  /** Whether functions may live in an address space: the target decides where no layout does. */
  public boolean mayBeProgramSpace(int addressSpace) {
    return hasSettledLayout()
        ? sizes().layout().namedSpace('P') == addressSpace
        : addressSpace == 1;
  }

  /**
   * Without a layout of its own, a module that names a target gets one from whichever tool reads
   * it.
   */
  public boolean hasSettledLayout() {
    Environment environment = scope.environment();
    return scope.symbols().property("datalayout").isPresent()
        || (environment.language() == Language.IR
            && !environment.isDumped()
            && environment.targets().isEmpty()
            && environment.readers().stream().allMatch(reader -> reader.layout().isEmpty()));
  }

  /** The first type that a value of this type is made of, itself included, that passes a test. */
  public Optional<Type> partThat(Type type, Predicate<Type> test) {
    Set<Type> seen = new HashSet<>();
    Deque<Type> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      Type next = open.pop();
      if (test.test(next)) {
        return Optional.of(next);
      } else if (next instanceof Type.Named && seen.add(next)) {
        open.push(body(next));
      } else if (next instanceof Type.Struct || next instanceof Type.Array) {
        open.addAll(parts(next));
      }
    }
    return Optional.empty();
  }

  /** A part that is a target's type and lacks a trait. */
  public Optional<Type> partWithout(Type type, TargetTypes.Trait trait) {
    // No target's type has a size that mirls knows, and sizes are kept by name.
    return sizes().of(type).isPresent()
        ? Optional.empty()
        : partThat(type, part -> TargetTypes.lacks(part, trait));
  }

  public static boolean isScalable(Type type) {
    return (type instanceof Type.Vector it && it.scalable())
        || TargetTypes.has(type, TargetTypes.Trait.SCALABLE);
  }

  public static boolean isTokenLike(Type type) {
    return type == Type.Simple.TOKEN || TargetTypes.has(type, TargetTypes.Trait.TOKEN);
  }

  /** The types that a type is written with. */
  public static List<Type> parts(Type type) {
    if (type instanceof Type.Array it) {
      return List.of(it.element());
    } else if (type instanceof Type.Vector it) {
      return List.of(it.element());
    } else if (type instanceof Type.Struct it) {
      return it.fields();
    } else if (type instanceof Type.Function it) {
      return Stream.concat(Stream.of(it.result()), it.parameters().stream()).toList();
    }
    return type instanceof Type.Extension it ? it.types() : List.of();
  }

  public static boolean isFloat(Type type) {
    return type instanceof Type.Simple simple && simple.isFloat();
  }

  /** A type with the lanes of another, if that is a vector. */
  public static Type shapedLike(Type shape, Type scalar) {
    return shape instanceof Type.Vector it
        ? new Type.Vector(it.length(), it.scalable(), scalar)
        : scalar;
  }

  public static boolean haveSameLanes(Type one, Type other) {
    return shapedLike(one, Type.Int.I1).equals(shapedLike(other, Type.Int.I1));
  }

  private List<Type> normal(List<Type> types) {
    return types.stream().map(this::normal).toList();
  }

  /**
   * An alias of an alias is expanded only a few levels deep, for each level can double its size.
   */
  private synchronized Type unaliased(Type.Named named) {
    Type known = aliases.get(named.name());
    if (known != null) {
      return known;
    }
    TypeUse body =
        scope.symbols().find(named.name()) instanceof Entity.TypeDefinition it ? it.body() : null;
    Type result = named;
    aliases.put(named.name(), named);
    if (body != null && !(body.type() instanceof Type.Struct) && aliasDepth < 8) {
      aliasDepth++;
      result = normal(body.type());
      aliasDepth--;
    }
    aliases.put(named.name(), result);
    return result;
  }
}
