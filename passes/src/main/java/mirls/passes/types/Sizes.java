package mirls.passes.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Limits;

/** Lays types out in memory. */
public final class Sizes {
  /**
   * The room that a type takes in an array.
   *
   * @param scalable whether the bytes are to be multiplied by vscale
   * @param offsets of a struct's fields
   */
  public record Size(long bytes, long alignment, boolean scalable, List<Long> offsets) {}

  private final Types types;
  private final DataLayout layout;
  private final Map<String, Optional<Size>> named = new HashMap<>();
  private boolean guessed;
  private int depth;

  Sizes(Types types, DataLayout layout) {
    this.types = types;
    this.layout = layout;
  }

  public DataLayout layout() {
    return layout;
  }

  /** Whether LLVM is certain to give the type no size. */
  public synchronized boolean isUnsized(Type type) {
    guessed = false;
    return of(type).isEmpty() && !guessed;
  }

  /** Absent for an unsized type, and where the size depends on what mirls does not know. */
  public synchronized Optional<Size> of(Type type) {
    if (depth >= Limits.NESTING) {
      guessed = true;
      return Optional.empty();
    }
    depth++;
    Optional<Size> size = measure(type);
    depth--;
    return size;
  }

  private Optional<Size> measure(Type type) {
    if (type instanceof Type.Named it) {
      return ofNamed(it);
    } else if (type instanceof Type.Array it) {
      return of(it.element())
          .map(one -> new Size(one.bytes * it.length(), one.alignment, one.scalable, List.of()));
    } else if (type instanceof Type.Struct it) {
      return ofStruct(it);
    }
    Type normal = types.normal(type);
    long bits = bits(normal);
    if (bits == 0) {
      guessed |=
          TargetTypes.has(type, TargetTypes.Trait.SIZED)
              || type == Type.Simple.X86_AMX
              || type instanceof Type.Vector;
      return Optional.empty();
    }
    long alignment = alignment(normal, bits);
    boolean scalable = normal instanceof Type.Vector vector && vector.scalable();
    return Optional.of(
        new Size(alignUp((bits + 7) / 8, alignment), alignment, scalable, List.of()));
  }

  /** The width of an integer, float, pointer or vector in normal form; else 0. */
  public long bits(Type type) {
    if (type instanceof Type.Int it) {
      return it.bits();
    } else if (type instanceof Type.Bits it) {
      return it.bits();
    } else if (type instanceof Type.Pointer it) {
      return layout.pointerBits(it.addressSpace());
    } else if (type instanceof Type.Vector it) {
      return it.length() * bits(it.element());
    }
    return type instanceof Type.Simple it ? it.floatBits() : 0;
  }

  private long alignment(Type type, long bits) {
    if (type instanceof Type.Int || type instanceof Type.Bits) {
      return layout.integerAlignment((int) bits);
    } else if (type instanceof Type.Pointer it) {
      return layout.pointerAlignment(it.addressSpace());
    }
    return type instanceof Type.Vector ? layout.vectorAlignment(bits) : layout.floatAlignment(bits);
  }

  private Optional<Size> ofNamed(Type.Named type) {
    Optional<Size> known = named.get(type.name());
    if (known != null) {
      // A type that holds itself is reported where it is defined.
      guessed |= known.isEmpty();
      return known;
    }
    Type body = types.body(type);
    if (body instanceof Type.Named) {
      guessed |= !types.isKnown(type);
      return Optional.empty();
    }
    named.put(type.name(), Optional.empty());
    Optional<Size> size = of(body);
    if (size.isPresent()) {
      named.put(type.name(), size);
    } else {
      named.remove(type.name());
    }
    return size;
  }

  private Optional<Size> ofStruct(Type.Struct struct) {
    List<Long> offsets = new ArrayList<>();
    long end = 0;
    long alignment = 1;
    boolean scalable = false;
    for (Type field : struct.fields()) {
      Size size = of(field).orElse(null);
      // Scalable fields must all have one type.
      boolean mixed =
          size != null
              && !offsets.isEmpty()
              && (scalable ? !types.same(field, struct.fields().get(0)) : size.scalable);
      if (size == null || mixed) {
        return Optional.empty();
      }
      long needed = struct.packed() ? 1 : size.alignment;
      offsets.add(alignUp(end, needed));
      end = alignUp(end, needed) + size.bytes;
      alignment = Math.max(alignment, needed);
      scalable = size.scalable;
    }
    long outer = struct.packed() ? 1 : Math.max(alignment, layout.aggregateAlignment());
    return Optional.of(new Size(alignUp(end, outer), outer, scalable, offsets));
  }

  private static long alignUp(long offset, long alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }
}
