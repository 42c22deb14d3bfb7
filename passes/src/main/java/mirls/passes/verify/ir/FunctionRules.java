package mirls.passes.verify.ir;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/** Marks what is contradictory in the header of a function. */
final class FunctionRules {

  private final IrScope scope;
  private final Signature signature;
  private final Findings findings;

  private FunctionRules(IrScope scope, Signature signature, Findings findings) {
    this.scope = scope;
    this.signature = signature;
    this.findings = findings;
  }

  /** Of a declaration or a definition. */
  static @Nullable Signature signatureOf(IrScope scope) {
    return scope.entity().node() instanceof Entity.Declaration it
        ? it.signature()
        : scope.signature();
  }

  static boolean isOnlyForIntrinsics(Type type) {
    return type == Type.Simple.TOKEN || type == Type.Simple.METADATA || type == Type.Simple.X86_AMX;
  }

  static void check(IrScope scope, Findings findings) {
    Signature signature = signatureOf(scope);
    if (signature != null) {
      GlobalRules.checkVisibility(scope, signature.prefixes(), scope.signature() != null, findings);
      FunctionRules rules = new FunctionRules(scope, signature, findings);
      signature.prefixes().forEach(rules::checkPrefix);
      rules.checkTypes();
      rules.checkDefinition();
    }
  }

  private void checkPrefix(Attribute prefix) {
    String word = prefix.name();
    boolean defined = scope.signature() != null;
    if (Vocabulary.of("linkage").contains(word) && !word.equals("external")) {
      if (word.equals("appending")
          || word.equals("common")
          || defined == word.equals("extern_weak")) {
        report(
            prefix,
            Code.IR_LINKAGE,
            "a function's "
                + (defined ? "definition" : "declaration")
                + " cannot be '"
                + word
                + "'");
      }
    }
  }

  private void checkTypes() {
    boolean intrinsic = signature.name().text().startsWith("@llvm.");
    Type result = signature.result().type();
    if (result == Type.Simple.LABEL
        || result instanceof Type.Function
        || (!intrinsic && isOnlyForIntrinsics(result))) {
      report(signature.result(), Code.IR_TYPE, "this function cannot return " + result);
    }
    for (Signature.Parameter parameter : signature.parameters()) {
      Type type = parameter.type();
      if (type == Type.Simple.LABEL
          || type instanceof Type.Function
          || (!intrinsic && isOnlyForIntrinsics(type))) {
        report(
            parameter, Code.IR_TYPE, "this function cannot take a parameter of the type " + type);
      }
    }
  }

  private void checkDefinition() {
    if (scope.signature() == null) {
      Attribute.find(signature.suffixes(), "comdat")
          .ifPresent(it -> report(it, Code.IR_LINKAGE, "a declaration cannot be in a comdat"));
      Operand personality = signature.data().get("personality");
      if (personality != null) {
        report(personality, Code.IR_LINKAGE, "a declaration cannot have a personality");
      }
    } else if (signature.name().text().startsWith("@llvm.")
        && !IntrinsicUpgrades.mayBeReplaced(signature, scope.symbols())) {
      report(
          signature.name(),
          Code.IR_INTRINSIC,
          "names that start with 'llvm.' are for intrinsics, which cannot be defined");
    }
  }

  private void report(Node part, Code code, String message) {
    findings.error(scope.entity().span(part), code, message);
  }
}
