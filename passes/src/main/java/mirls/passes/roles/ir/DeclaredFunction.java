package mirls.passes.roles.ir;

import java.util.Optional;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.scope.IrScope;

/** A declaration or definition of a function, as it stands in its unit. */
public record DeclaredFunction(Placed<Entity> entity, Signature signature) {
  /** Absent for any other entity, and where the header did not parse. */
  public static Optional<DeclaredFunction> of(IrScope scope) {
    Signature signature =
        scope.entity().node() instanceof Entity.Declaration it ? it.signature() : scope.signature();
    return signature == null
        ? Optional.empty()
        : Optional.of(new DeclaredFunction(scope.entity(), signature));
  }

  /** With its sigil. */
  public String name() {
    return signature.name().text();
  }

  public boolean isDefinition() {
    return entity.node() instanceof FunctionDefinition;
  }

  public boolean isIntrinsic() {
    return name().startsWith("@llvm.");
  }

  public Span span(Node part) {
    return entity.span(part);
  }
}
