package mirls.grammar.ir.parse;

import java.math.BigInteger;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.AddressSpaceContext;
import mirls.grammar.antlr.IrParser.AnyTypeContext;
import mirls.grammar.antlr.IrParser.ArrayTypeContext;
import mirls.grammar.antlr.IrParser.BaseTypeContext;
import mirls.grammar.antlr.IrParser.PackedTypeContext;
import mirls.grammar.antlr.IrParser.ParameterContext;
import mirls.grammar.antlr.IrParser.PointerTypeContext;
import mirls.grammar.antlr.IrParser.StructTypeContext;
import mirls.grammar.antlr.IrParser.TargetTypeContext;
import mirls.grammar.antlr.IrParser.TypeContext;
import mirls.grammar.antlr.IrParser.TypeSuffixContext;
import mirls.grammar.antlr.IrParser.VectorTypeContext;
import mirls.grammar.antlr.IrParser.WordTypeContext;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers types, and reports those that cannot exist. */
record TypeLowering(Complaints complaints) {
  private static final int WIDEST_INTEGER = 1 << 23;
  private static final int LAST_ADDRESS_SPACE = (1 << 24) - 1;
  private static final long UNSIGNED_32 = 0xFFFFFFFFL;
  private static final long UNSIGNED_64 = -1;
  private static final Map<String, Type> COMMON =
      Stream.concat(
              Stream.of(Type.Simple.values()),
              Stream.of(Type.Int.I1, Type.Int.I8, new Type.Int(16), Type.Int.I32, Type.Int.I64))
          .collect(Collectors.toUnmodifiableMap(Object::toString, type -> (Type) type));

  TypeUse use(TypeContext tree) {
    return new TypeUse(Tokens.start(tree), Tokens.end(tree), type(tree));
  }

  TypeUse use(AnyTypeContext tree) {
    return new TypeUse(Tokens.start(tree), Tokens.end(tree), type(tree));
  }

  Type type(AnyTypeContext tree) {
    return tree.type() == null ? Type.Simple.METADATA : type(tree.type());
  }

  Type type(TypeContext tree) {
    Type type = base(tree.baseType());
    for (TypeSuffixContext suffix : tree.suffixes) {
      type = suffix.star == null ? function(type, suffix) : typedPointer(type, tree, suffix);
    }
    return type;
  }

  /** The type of a parameter, an operand or an element: anything but {@code void}. */
  Type notVoid(Type type, ParserRuleContext tree) {
    if (type == Type.Simple.VOID) {
      complaints.invalid(Tokens.span(tree), "only a function's result can be 'void'");
    }
    return type;
  }

  int addressSpace(@Nullable AddressSpaceContext tree) {
    if (tree == null) {
      return 0;
    }
    if (tree.setting.getType() == IrLexer.INT) {
      return (int) complaints.number(tree.setting, LAST_ADDRESS_SPACE, "an address space");
    }
    String name = ValueLowering.unquote(tree.setting);
    if (name.matches("[AGP]")) {
      return -name.charAt(0);
    }
    complaints.invalid(
        Tokens.span(tree.setting), "expected \"A\", \"G\" or \"P\" as address space");
    return 0;
  }

  private Type base(BaseTypeContext tree) {
    if (tree instanceof WordTypeContext) {
      return word(tree.start);
    } else if (tree instanceof PointerTypeContext pointer) {
      return pointer(pointer.addressSpace());
    } else if (tree instanceof ArrayTypeContext array) {
      long length = complaints.number(array.length, UNSIGNED_64, "an array's length");
      Type element = element(array.type());
      if (element == Type.Simple.X86_AMX) {
        complaints.invalid(Tokens.span(array.type()), "an array cannot hold 'x86_amx'");
      }
      return new Type.Array(length, element);
    } else if (tree instanceof VectorTypeContext vector) {
      return vector(vector);
    } else if (tree instanceof StructTypeContext struct) {
      return new Type.Struct(Tokens.map(struct.fields, this::element), false);
    } else if (tree instanceof PackedTypeContext struct) {
      return new Type.Struct(Tokens.map(struct.fields, this::element), true);
    }
    TargetTypeContext target = (TargetTypeContext) tree;
    if (target.name.getText().startsWith("\"wasm.")) {
      complaints.forms().note(Tokens.span(target), Forms.WASM_REFERENCE);
    }
    return new Type.Extension(
        ValueLowering.unquote(target.name),
        Tokens.map(target.types, this::type),
        Tokens.map(target.numbers, it -> complaints.number(it, UNSIGNED_32, "a type's parameter")));
  }

  private Type word(Token token) {
    if (token.getType() == IrLexer.LOCAL) {
      return new Type.Named(Names.canonical(token.getText()));
    }
    Type common = COMMON.get(token.getText());
    if (common != null) {
      return common;
    }
    if (token.getType() != IrLexer.INTEGER_TYPE) {
      complaints.date(token, "ir");
      return new Type.Vector(1, false, Type.Int.I64);
    }
    boolean isByte = token.getText().startsWith("b");
    BigInteger bits = ValueLowering.integer(token.getText().substring(1));
    if (bits.signum() == 0 || bits.compareTo(BigInteger.valueOf(WIDEST_INTEGER)) > 0) {
      complaints.invalid(
          Tokens.span(token),
          (isByte ? "a byte" : "an integer") + " type has 1 to " + WIDEST_INTEGER + " bits");
      return Type.Int.I32;
    }
    if (isByte) {
      complaints.forms().note(Tokens.span(token), Forms.BYTE_TYPE);
      return new Type.Bits(bits.intValue());
    }
    return new Type.Int(bits.intValue());
  }

  private Type pointer(@Nullable AddressSpaceContext space) {
    int number = addressSpace(space);
    return number == 0 ? Type.Pointer.PTR : new Type.Pointer(number);
  }

  private Type typedPointer(Type pointee, TypeContext whole, TypeSuffixContext suffix) {
    Span span = new Span(Tokens.start(whole), Tokens.end(suffix));
    if (whole.baseType() instanceof PointerTypeContext && whole.suffixes.get(0).equals(suffix)) {
      complaints.invalid(span, "'ptr' is a pointer already: drop the '*'");
    } else if (pointee instanceof Type.Simple simple && !simple.isFloat()) {
      complaints.invalid(span, "nothing points to '" + pointee + "': write 'ptr'");
    }
    return pointer(suffix.addressSpace());
  }

  private Type function(Type result, TypeSuffixContext suffix) {
    if (result instanceof Type.Function) {
      complaints.invalid(Tokens.span(suffix), "a function cannot return a function");
      return result;
    } else if (result == Type.Simple.LABEL) {
      complaints.invalid(Tokens.span(suffix), "a function cannot return 'label'");
    }
    return new Type.Function(
        result, Tokens.map(suffix.parameters, this::parameter), suffix.dots != null);
  }

  private Type parameter(ParameterContext tree) {
    if (tree.name != null || !tree.attributes.isEmpty()) {
      complaints.invalid(
          Tokens.span(tree), "a function type lists bare types, without names or attributes");
    }
    Type type = notVoid(type(tree.anyType()), tree);
    if (type == Type.Simple.LABEL || type instanceof Type.Function) {
      complaints.invalid(
          Tokens.span(tree), "a function cannot take " + Wording.quote(type.toString()));
    }
    return type;
  }

  private Type element(TypeContext tree) {
    Type type = type(tree);
    if (type instanceof Type.Function
        || type == Type.Simple.VOID
        || type == Type.Simple.LABEL
        || type == Type.Simple.TOKEN) {
      complaints.invalid(Tokens.span(tree), "an array or struct cannot hold '" + type + "'");
    }
    return type;
  }

  private Type vector(VectorTypeContext tree) {
    int known = complaints.problems().size();
    long length = complaints.number(tree.length, UNSIGNED_32, "a vector's length");
    if (length == 0 && known == complaints.problems().size()) {
      complaints.invalid(Tokens.span(tree.length), "a vector has at least one element");
    }
    Type element = type(tree.type());
    boolean aggregate =
        element instanceof Type.Array
            || element instanceof Type.Struct
            || element instanceof Type.Vector
            || element instanceof Type.Function;
    if (aggregate || (element instanceof Type.Simple simple && !simple.isFloat())) {
      complaints.invalid(
          Tokens.span(tree.type()),
          "a vector holds integers, floats or pointers, found "
              + Wording.quote(element.toString()));
    }
    return new Type.Vector(length, tree.scalable != null, element);
  }
}
