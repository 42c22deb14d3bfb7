package mirls.passes.verify.ir.debug;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.verify.ir.metadata.MetadataNodes;

/** Marks a second variable that claims to be the same parameter of a function. */
public final class DebugArguments {
  private DebugArguments() {}

  public static void check(IrScope scope, IrFlow flow, Findings findings) {
    if (DebugAttachments.among(Objects.requireNonNull(scope.signature()).attachments()) == null) {
      return;
    }
    Stream<? extends Placed<? extends Statement>> candidates =
        flow.hasDebugRecords()
            ? flow.statements().stream()
            : flow.calls().stream().map(Site::placed);
    Set<String> settled = new HashSet<>();
    Map<String, Metadata.Reference> byPosition = new HashMap<>();
    candidates
        .flatMap(it -> DebugUse.of(it).stream())
        .forEach(
            use -> {
              if (use.subject() instanceof Metadata.Reference variable
                  && !settled.contains(variable.name())) {
                String position =
                    scope.symbols().resolve(variable) instanceof Metadata.Specialized node
                        ? DebugNodes.literal(node, "arg")
                        : "";
                if (position.isEmpty()
                    || position.equals("0")
                    || !Subprograms.of(scope)
                        .around(variable)
                        .equals(Subprograms.of(scope).holding(use.location()))) {
                  settled.add(variable.name());
                } else if (!isInlined(scope.symbols(), use.location())) {
                  settled.add(variable.name());
                  Metadata.Reference first = byPosition.putIfAbsent(position, variable);
                  if (first != null && surelyDiffer(scope.symbols(), first, variable)) {
                    findings.warning(
                        use.owner().span(variable),
                        Code.IR_METADATA,
                        first.name() + " stands for parameter " + position + " already");
                  }
                }
              }
            });
  }

  private static boolean isInlined(Symbols symbols, Metadata location) {
    return !(symbols.resolve(location) instanceof Metadata.Specialized node)
        || node.field("inlinedAt").filter(MetadataNodes::isNode).isPresent();
  }

  /** LLVM merges equal nodes. */
  private static boolean surelyDiffer(Symbols symbols, Metadata one, Metadata other) {
    return symbols.resolve(one) instanceof Metadata.Specialized first
        && symbols.resolve(other) instanceof Metadata.Specialized second
        && Stream.of("name", "line")
            .anyMatch(
                field ->
                    !DebugNodes.literal(first, field).equals(DebugNodes.literal(second, field)));
  }
}
