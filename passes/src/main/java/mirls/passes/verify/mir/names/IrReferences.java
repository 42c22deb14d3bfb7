package mirls.passes.verify.mir.names;

import java.util.Collection;
import java.util.function.Function;
import java.util.function.Supplier;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Type;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Symbol;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.verify.Unknown;
import org.jspecify.annotations.Nullable;

/** Marks a name that leads from machine code into the embedded IR, and finds nothing there. */
public record IrReferences(MirScope scope, Findings findings) {
  private static final Code CODE = Code.MIR_IR_REFERENCE;

  public static void inHeader(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    IrReferences references = new IrReferences(scope, findings);
    references.function();
    MachineMetadata.of(scope).forEachReference(references::numberedNode);
  }

  public static void inBlockHeader(
      MirScope scope, Placed<MachineStatement.BlockHeader> header, Findings findings) {
    new IrReferences(scope, findings).header(header);
  }

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    new IrReferences(scope, findings).instruction(site);
  }

  public void metadata(Metadata node, Function<Node, Span> place) {
    if (node instanceof Metadata.Reference reference) {
      numberedNode(reference.name(), place.apply(reference));
    } else if (node instanceof Metadata.Specialized specialized) {
      specialized
          .field("scope")
          .filter(it -> specialized.kind().equals("!DILocation") && isNoScope(it))
          .ifPresent(
              it ->
                  findings.error(
                      place.apply(it), CODE, "expected a scope such as a !DISubprogram"));
      specialized.fields().forEach(field -> metadata(field.value(), place));
    }
  }

  private boolean isNoScope(Metadata written) {
    Metadata node = scope.symbols().resolve(written);
    return node instanceof Metadata.Tuple
        || node instanceof Metadata.Literal
        || (node instanceof Metadata.Specialized it
            && it.kind().matches("!DI(Location|Expression|LocalVariable|Label)"));
  }

  private void function() {
    Placed<Yaml.Entry> name = scope.entry("name").orElse(null);
    if (name != null
        && scope.environment().hasIr()
        && scope.symbols().find(scope.irName()) == null) {
      Supplier<Collection<String>> functions =
          () ->
              scope.allNames().stream()
                  .filter(it -> it.startsWith("@"))
                  .map(it -> it.substring(1))
                  .toList();
      Diagnostic missing =
          Diagnostic.error(
              name.span(name.node().value()),
              CODE,
              "the IR above defines no function " + scope.irName());
      Unknown.reportAmongMany(scope, findings, missing, scope.function().name(), functions);
    }
    scope
        .entry("stack")
        .ifPresent(
            stack ->
                stack
                    .node()
                    .value()
                    .items()
                    .forEach(
                        item ->
                            item.get("name")
                                .filter(it -> !it.text().isEmpty())
                                .ifPresent(
                                    it ->
                                        local(
                                            Names.of('%', it.text()), stack.span(it), "alloca"))));
  }

  private void header(Placed<MachineStatement.BlockHeader> placed) {
    MachineStatement.BlockHeader header = placed.node();
    if (!header.name().isEmpty()) {
      local(Names.of('%', header.name()), placed.span(header.label()), "block");
    }
    for (Attribute attribute : header.attributes()) {
      if (attribute.name().startsWith("ir-block") && attribute.argument().startsWith("%")) {
        local(attribute.argument(), placed.span(attribute), "block");
      }
    }
  }

  private void instruction(MachineSite site) {
    MachineInstruction instruction = site.instruction();
    instruction.operands().forEach(operand -> operand(site, operand.bare()));
    instruction.annotations().forEach(annotation -> operand(site, annotation.value()));
    for (MemoryOperand access : instruction.memoryOperands()) {
      operand(site, access.pointer());
      for (Attribute property : access.properties()) {
        if (property.name().startsWith("!") && Names.isNumbered(property.argument())) {
          numberedNode(property.argument(), site.span(property));
        }
      }
    }
  }

  private void operand(MachineSite site, @Nullable MachineOperand operand) {
    if (operand instanceof Symbol symbol && symbol.kind() == Symbol.Kind.GLOBAL) {
      global(symbol.name(), site.span(symbol));
    } else if (operand instanceof Symbol symbol && symbol.kind() == Symbol.Kind.IR_VALUE) {
      local(symbol.name(), site.span(symbol), "value");
      requirePointer(symbol.name(), site.span(symbol));
    } else if (operand instanceof MachineOperand.OfMetadata it) {
      metadata(it.metadata(), site::span);
    } else if (operand instanceof MachineOperand.Built built
        && built.kind() == MachineOperand.Built.Kind.BLOCK_ADDRESS) {
      Word function = built.arguments().get(0);
      global(function.text(), site.span(function));
      if (scope.symbols().find(function.text()) instanceof Entity.Global
          && scope.symbols().function(function.text()).isEmpty()) {
        findings.error(site.span(function), CODE, "expected a function, as only those have blocks");
      } else if (function.text().equals(scope.irName())) {
        local(built.arguments().get(1).text(), site.span(built.arguments().get(1)), "block");
      }
    }
  }

  /** Without an IR document, LLVM makes up a function for each machine function as it reads it. */
  private void global(String name, Span span) {
    boolean mayBeNameless = Names.isNumbered(name) && scope.symbols().hasNamelessGlobal();
    if (scope.environment().hasIr()
        && scope.symbols().find(name) == null
        && !mayBeNameless
        && !name.startsWith("@llvm.")
        && scope.blamed().add(name)) {
      Span written = new Span(span.start(), Math.min(span.end(), span.start() + name.length()));
      Unknown.reportAmongMany(
          scope,
          findings,
          Diagnostic.error(written, CODE, "the IR above defines no " + name),
          name,
          () -> scope.allNames().stream().filter(it -> it.startsWith("@")).toList());
    }
  }

  private void numberedNode(String name, Span span) {
    if (!MachineMetadata.of(scope).mayDefine(name)
        && scope.symbols().find(name) == null
        && scope.function().properties().problems().isEmpty()
        && scope.blamed().add(name)) {
      findings.error(span, CODE, "neither the IR nor 'machineMetadataNodes' defines " + name);
    }
  }

  private void requirePointer(String name, Span span) {
    Type type =
        scope
            .irFunction()
            .map(it -> IrFlow.of(it).local(name))
            .map(Local::type)
            .orElse(Type.Pointer.PTR);
    if (!(type instanceof Type.Pointer || type instanceof Type.Named)) {
      findings.error(span, CODE, "expected a pointer, but " + name + " has the type " + type);
    }
  }

  private void local(String name, Span span, String noun) {
    IrFlow flow = scope.irFunction().map(IrFlow::of).orElse(null);
    boolean missing =
        flow == null
            ? !scope.environment().hasIr() && !name.equals("%entry")
            : flow.isWhole() && flow.local(name) == null;
    if (missing && scope.blamed().add("%ir." + name)) {
      String suggestion =
          flow == null
              ? ", as this file has no IR"
              : Names.isNumbered(name) || !scope.maySearchNear(span)
                  ? ""
                  : Spelling.suggestion(name, flow.names());
      findings.error(span, CODE, "the IR function has no " + noun + " " + name + suggestion);
    }
  }
}
