package mirls.passes.verify.ir.debug;

import java.util.List;
import java.util.Objects;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.globals.Aliases;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/**
 * Marks a {@code !dbg} that is missing, or has a location in another function: LLVM drops it all.
 */
public final class DebugLocations {
  private final Symbols symbols;

  /** The function's own subprogram; empty if it has none. */
  private final String function;

  private DebugLocations(IrScope scope) {
    this.symbols = scope.symbols();
    this.function =
        DebugAttachments.among(Objects.requireNonNull(scope.signature()).attachments())
                    instanceof Metadata.Reference it
                && symbols.resolve(it) instanceof Metadata.Specialized node
                && node.distinct()
            ? it.name()
            : "";
  }

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    if (scope.signature() != null
        && (placed.node().call() != null || !placed.node().attachments().isEmpty())) {
      scope
          .lasting(DebugLocations.class, () -> new DebugLocations(scope))
          .checkInstruction(scope, placed, findings);
    }
  }

  private void checkInstruction(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Metadata location = DebugAttachments.among(placed.node().attachments());
    Instruction.Call call = placed.node().call();
    if (location == null && call != null && !function.isEmpty() && mayBeInlined(call)) {
      findings.warning(
          placed.span(call.callee()),
          Code.IR_METADATA,
          "this call needs a !dbg, as both functions have debug information");
    }
    if (location != null) {
      checkOwner(scope, location, placed.span(location), findings);
    }
    for (Attachment attachment : placed.node().attachments()) {
      List<Metadata> parts =
          attachment.kind().text().equals("!llvm.loop")
              ? MetadataNodes.elements(symbols, attachment.node())
              : null;
      if (parts != null) {
        parts.stream()
            .skip(1)
            .filter(
                it ->
                    symbols.resolve(it) instanceof Metadata.Specialized node
                        && node.kind().equals("!DILocation"))
            .forEach(it -> checkOwner(scope, it, placed.span(attachment.node()), findings));
      }
    }
  }

  private void checkOwner(IrScope scope, Metadata location, Span span, Findings findings) {
    String owner = function.isEmpty() ? "" : Subprograms.of(scope).holding(location);
    if (!owner.isEmpty() && !owner.equals(function) && scope.blamed().add("subprogram " + owner)) {
      findings.warning(
          span,
          Code.IR_METADATA,
          "this location is in the subprogram " + owner + ", but the function is " + function);
    }
  }

  private boolean mayBeInlined(Instruction.Call call) {
    Signature callee = symbols.function(call.calleeName()).orElse(null);
    return callee != null
        && callee.prefixes().stream().noneMatch(it -> Aliases.INTERPOSABLE.contains(it.name()))
        && callee.attachments().stream()
            .anyMatch(
                it ->
                    it.kind().text().equals("!dbg")
                        && symbols.resolve(it.node()) instanceof Metadata.Specialized node
                        && node.distinct());
  }
}
