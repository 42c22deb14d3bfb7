package mirls.passes.verify.mir.yaml;

import java.util.List;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;

/** Marks an entry of {@code callSites} or {@code calledGlobals} that does not point at a call. */
public final class CallSites {
  private CallSites() {}

  public static void check(MirScope scope, MirFlow flow, Findings findings) {
    for (String key : List.of("callSites", "calledGlobals")) {
      Placed<Yaml.Entry> section = flow.isWhole() ? scope.entry(key).orElse(null) : null;
      if (section != null) {
        section
            .node()
            .value()
            .items()
            .forEach(item -> check(scope, flow, section.with(item), findings));
      }
    }
  }

  private static void checkCallee(MirScope scope, Placed<Yaml> item, Findings findings) {
    item.node()
        .get("callee")
        .filter(
            it ->
                scope.environment().hasIr()
                    && scope.symbols().find(Names.of('@', it.text())) == null)
        .ifPresent(
            it ->
                findings.error(
                    item.span(it),
                    Code.MIR_IR_REFERENCE,
                    "the IR above defines no " + Names.of('@', it.text())));
  }

  /** Both numbers count places, whatever the blocks are called. */
  private static void check(MirScope scope, MirFlow flow, Placed<Yaml> item, Findings findings) {
    checkCallee(scope, item, findings);
    Yaml block = item.node().get("bb").filter(it -> it.text().matches("\\d{1,9}")).orElse(null);
    Yaml offset =
        item.node().get("offset").filter(it -> it.text().matches("\\d{1,9}")).orElse(null);
    if (block == null || offset == null) {
      return;
    }
    if (Integer.parseInt(block.text()) >= flow.blocks().size()) {
      findings.error(
          item.span(block),
          Code.MIR_YAML,
          "this function has only "
              + Wording.count(flow.blocks().size(), "block")
              + ", counted from 0");
      return;
    }
    List<MachineSite> sites = flow.blocks().get(Integer.parseInt(block.text())).sites();
    if (Integer.parseInt(offset.text()) >= sites.size()) {
      findings.error(
          item.span(offset),
          Code.MIR_YAML,
          "that block has only " + Wording.count(sites.size(), "instruction") + ", counted from 0");
      return;
    }
    MachineSite site = sites.get(Integer.parseInt(offset.text()));
    if (scope.opcodeOf(site.instruction()).filter(it -> !it.is(OpcodeFlag.CALL)).isPresent()) {
      findings.error(
          item.span(offset),
          Code.MIR_YAML,
          "expected the offset of a call, but there is a " + site.opcode());
    }
  }
}
