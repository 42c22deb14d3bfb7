package mirls.passes.tables;

import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.ir.Type;

/** Spells the overloaded types in an intrinsic's name: {@code <4 x float>} is {@code v4f32}. */
final class Mangling {
  private Mangling() {}

  static String name(String base, List<Type> overloads) {
    return base + all(overloads, ".");
  }

  private static String all(List<Type> types, String before) {
    return types.stream().map(type -> before + of(type)).collect(Collectors.joining());
  }

  private static String of(Type type) {
    if (type instanceof Type.Simple simple) {
      return of(simple);
    }
    if (type instanceof Type.Pointer pointer) {
      return "p" + pointer.addressSpace();
    }
    if (type instanceof Type.Vector vector) {
      return (vector.scalable() ? "nxv" : "v") + vector.length() + of(vector.element());
    }
    if (type instanceof Type.Array array) {
      return "a" + array.length() + of(array.element());
    }
    if (type instanceof Type.Struct struct) {
      return "sl_" + all(struct.fields(), "") + "s";
    }
    if (type instanceof Type.Named named) {
      return "s_" + named.name().substring(1).replace("\"", "") + "s";
    }
    if (type instanceof Type.Function it) {
      return "f_" + of(it.result()) + all(it.parameters(), "") + (it.variadic() ? "varargf" : "f");
    }
    if (type instanceof Type.Extension it) {
      String numbers = it.numbers().stream().map(n -> "_" + n).collect(Collectors.joining());
      return "t" + it.name() + all(it.types(), "_") + numbers + "t";
    }
    return type.toString();
  }

  private static String of(Type.Simple type) {
    return switch (type) {
      case VOID -> "isVoid";
      case METADATA -> "Metadata";
      case X86_AMX -> "x86amx";
      case BFLOAT -> "bf16";
      case PPC_FP128 -> "ppcf128";
      case LABEL, TOKEN -> type.toString();
      case HALF, FLOAT, DOUBLE, X86_FP80, FP128 -> "f" + type.floatBits();
    };
  }
}
