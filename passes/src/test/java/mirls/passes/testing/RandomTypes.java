package mirls.passes.testing;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import mirls.grammar.ir.Type;

/** Nested structs and arrays of types whose alignment differs between targets. */
public final class RandomTypes {
  private static final List<Type> SCALARS =
      List.of(
          Type.Int.I1,
          Type.Int.I8,
          new Type.Int(24),
          Type.Int.I32,
          Type.Int.I64,
          new Type.Int(128),
          new Type.Int(200),
          Type.Simple.HALF,
          Type.Simple.DOUBLE,
          Type.Simple.X86_FP80,
          Type.Pointer.PTR,
          new Type.Pointer(3),
          new Type.Vector(3, false, Type.Simple.FLOAT),
          new Type.Vector(5, false, Type.Int.I1));

  private RandomTypes() {}

  public static Type of(Random random, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(4)) {
      case 0 -> SCALARS.get(random.nextInt(SCALARS.size()));
      case 1 -> new Type.Array(random.nextInt(5), of(random, depth - 1));
      default ->
          new Type.Struct(
              Stream.generate(() -> of(random, depth - 1)).limit(1 + random.nextInt(4)).toList(),
              random.nextInt(5) == 0);
    };
  }
}
