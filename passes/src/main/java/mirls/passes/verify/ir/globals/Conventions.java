package mirls.passes.verify.ir.globals;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** What {@code conventions.txt} says of calling conventions, and the headers that break it. */
public final class Conventions {
  private static final WordLists TABLE = new WordLists(Conventions.class, "conventions.txt");

  private Conventions() {}

  public static boolean is(String list, String word) {
    return TABLE.get(list).contains(word);
  }

  /** The convention among the prefixes of a function or a call, by its keyword if it has one. */
  public static String among(List<Attribute> prefixes) {
    for (Attribute prefix : prefixes) {
      if (Vocabulary.of("convention").contains(prefix.name())) {
        return keywordOf(prefix);
      }
    }
    return "ccc";
  }

  /** Any attribute but a convention's number keeps its name. */
  public static String keywordOf(Attribute prefix) {
    if (!prefix.name().equals("cc")) {
      return prefix.name();
    }
    String number = prefix.argument().replaceFirst("^0+(?=.)", "");
    return TABLE.get("numbers").stream()
        .filter(entry -> entry.startsWith(number + "="))
        .map(entry -> entry.substring(number.length() + 1))
        .findFirst()
        .orElse("cc " + number);
  }

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    Signature signature = header.signature();
    String convention = among(signature.prefixes());
    if (convention.equals("ccc")) {
      return;
    }
    String subject = "a function that is '" + convention + "' ";
    List<Signature.Parameter> parameters = signature.parameters();
    if (is("kernel", convention) && signature.result().type() != Type.Simple.VOID) {
      findings.error(header.span(signature.result()), Code.IR_TYPE, subject + "returns void");
    } else if (is("not-variadic", convention) && signature.variadic()) {
      findings.error(header.span(signature.name()), Code.IR_TYPE, subject + "cannot be variadic");
    } else if (convention.equals("x86_intrcc")
        && !parameters.isEmpty()
        && Attribute.find(parameters.get(0).attributes(), "byval").isEmpty()) {
      findings.error(
          header.span(parameters.get(0)),
          Code.IR_ATTRIBUTE,
          subject + "takes its first parameter 'byval'");
    } else if (convention.equals("amdgpu_gfx_whole_wave")
        && (parameters.isEmpty() || !Types.of(scope).same(parameters.get(0).type(), Type.Int.I1))) {
      findings.error(header.span(signature.name()), Code.IR_TYPE, subject + "takes an i1 first");
    } else if (convention.equals("amdgpu_gfx_whole_wave")) {
      Attribute.find(parameters.get(0).attributes(), "inreg")
          .ifPresent(
              it ->
                  findings.error(
                      header.span(it),
                      Code.IR_ATTRIBUTE,
                      subject + "takes its first parameter without 'inreg'"));
    }
    for (Signature.Parameter parameter : parameters) {
      for (Attribute attribute : parameter.attributes()) {
        if (is("without-" + attribute.name(), convention)) {
          findings.error(
              header.span(attribute),
              Code.IR_ATTRIBUTE,
              subject + "takes no '" + attribute.name() + "'");
        } else if (attribute.name().equals("byref")
            && is("without-stack-byref", convention)
            && isOnStack(parameter, Types.of(scope))) {
          findings.error(
              header.span(attribute),
              Code.IR_ATTRIBUTE,
              subject + "takes no 'byref' in the address space of the stack");
        }
      }
    }
  }

  private static boolean isOnStack(Signature.Parameter parameter, Types types) {
    return types.hasSettledLayout()
        && types.same(parameter.type(), new Type.Pointer(Type.Pointer.ALLOCA_SPACE));
  }
}
