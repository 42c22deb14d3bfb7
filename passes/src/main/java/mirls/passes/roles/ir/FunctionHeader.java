package mirls.passes.roles.ir;

import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Symbols;
import mirls.grammar.ir.Vocabulary;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** What the clauses before and after a function's parameters say of it. */
public record FunctionHeader(Signature signature, Symbols symbols) {
  /** Of a definition, a declaration, or the IR function that a machine function comes from. */
  public static Optional<FunctionHeader> of(Scope scope) {
    Optional<Signature> signature =
        scope instanceof MirScope mir
            ? mir.irSignature()
            : DeclaredFunction.of((IrScope) scope).map(DeclaredFunction::signature);
    return signature.map(it -> new FunctionHeader(it, scope.symbols()));
  }

  /** Empty for an indirect call, and for a function that the module lacks. */
  public static Optional<FunctionHeader> ofCallee(Scope scope, Instruction.Call call) {
    Symbols symbols = scope.symbols();
    return symbols.function(call.calleeName()).map(it -> new FunctionHeader(it, symbols));
  }

  /** Written out or in a group such as {@code #0}. A string's name keeps its quotes. */
  public boolean has(String attribute) {
    return symbols.attribute(signature.suffixes(), attribute).isPresent();
  }

  /** Its keyword, which is {@code cc} for any that is given by number. */
  public String convention() {
    return signature.prefixes().stream()
        .map(Attribute::name)
        .filter(Vocabulary.of("convention")::contains)
        .findFirst()
        .orElse("ccc");
  }

  /** The {@code gc} clause. */
  public Optional<Attribute> collector() {
    return Attribute.find(signature.suffixes(), "gc");
  }
}
