package mirls.passes.verify.ir;

import java.util.List;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Node;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Marks what is contradictory in the header of a function. */
final class FunctionRules {
  private static final Set<String> KERNELS =
      Set.of("amdgpu_kernel", "spir_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve");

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
      GlobalRules.checkVisibility(scope, signature.prefixes(), findings);
      FunctionRules rules = new FunctionRules(scope, signature, findings);
      signature.prefixes().forEach(rules::checkPrefix);
      rules.checkTypes();
      if (!signature.name().text().startsWith("@llvm.")) {
        rules.checkAttributes();
      }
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
            "ir.linkage",
            "a function's "
                + (defined ? "definition" : "declaration")
                + " cannot be '"
                + word
                + "'");
      }
    } else if (KERNELS.contains(word) && signature.result().type() != Type.Simple.VOID) {
      report(signature.result(), "ir.type", "a function that is '" + word + "' returns void");
    }
  }

  private void checkTypes() {
    boolean intrinsic = signature.name().text().startsWith("@llvm.");
    Type result = signature.result().type();
    if (result == Type.Simple.LABEL
        || result instanceof Type.Function
        || (!intrinsic && isOnlyForIntrinsics(result))) {
      report(signature.result(), "ir.type", "this function cannot return " + result);
    }
    for (Signature.Parameter parameter : signature.parameters()) {
      Type type = parameter.type();
      if (type == Type.Simple.LABEL
          || type instanceof Type.Function
          || (!intrinsic && isOnlyForIntrinsics(type))) {
        report(parameter, "ir.type", "this function cannot take a parameter of the type " + type);
      }
    }
  }

  private void checkAttributes() {
    for (Set<String> group : AttributeFacts.exclusiveOnFunctions()) {
      if (group.stream().allMatch(this::has)) {
        report(
            signature.name(),
            "ir.attribute",
            "'" + String.join("' and '", group) + "' contradict each other");
      }
    }
    if (has("optnone") && !has("noinline")) {
      report(signature.name(), "ir.attribute", "'optnone' needs 'noinline' too");
    }
    if (has("jumptable") && !has("unnamed_addr")) {
      report(signature.name(), "ir.attribute", "'jumptable' needs 'unnamed_addr' too");
    }
    for (String position : arguments("allocsize")) {
      boolean isInteger =
          position.matches("\\d{1,9}")
              && Integer.parseInt(position) < signature.parameters().size()
              && TypeClass.INTEGER.holds(
                  signature.parameters().get(Integer.parseInt(position)).type(), Types.of(scope));
      if (!isInteger) {
        report(
            signature.name(),
            "ir.attribute",
            "expected 'allocsize' to name an integer parameter, found " + position);
      }
    }
    if (arguments("vscale_range").indexOf("0") == 0) {
      report(signature.name(), "ir.attribute", "'vscale_range' starts at 1 or above");
    }
  }

  private boolean has(String attribute) {
    return scope.symbols().attribute(signature.suffixes(), attribute).isPresent();
  }

  private List<String> arguments(String attribute) {
    return scope
        .symbols()
        .attribute(signature.suffixes(), attribute)
        .map(Attribute::arguments)
        .orElse(List.of());
  }

  private void report(Node part, String code, String message) {
    findings.error(scope.entity().span(part), code, message);
  }
}
