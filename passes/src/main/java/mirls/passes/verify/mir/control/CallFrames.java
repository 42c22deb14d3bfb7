package mirls.passes.verify.mir.control;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.SsaForm;
import mirls.passes.roles.machine.FrameAdjustment;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/**
 * Marks a call frame that is set up or torn down twice, is open at a return, or is open on only
 * some ways into a block.
 */
public final class CallFrames {
  private static final Code CODE = Code.MIR_CALL_FRAME;
  private static final int FIRST_WITH_BLOCK_SIZES = 18;
  private static final int FIRST_TO_NEED_ADJUSTS_STACK = 19;

  private final MirScope scope;
  private final MirFlow flow;
  private final Findings findings;
  private final Map<Integer, Optional<MachineSite>> openAtEntry = new HashMap<>();
  private @Nullable MachineSite open;

  private CallFrames(MirScope scope, MirFlow flow, Findings findings) {
    this.scope = scope;
    this.flow = flow;
    this.findings = findings;
  }

  public static void check(MirScope scope, MirFlow flow, Findings findings) {
    Target target = scope.target();
    if (flow.hasSoundGraph()
        && (flow.opcodes().stream()
                .anyMatch(it -> target.opensCallFrame(it) || target.closesCallFrame(it))
            || (target.hasCallFrames()
                && flow.blocks().stream().anyMatch(it -> it.has("call-frame-size"))))) {
      CallFrames frames = new CallFrames(scope, flow, findings);
      if (flow.graph().reversePostOrder().stream().map(flow.blocks()::get).allMatch(frames::walk)) {
        frames.checkFrameInfo();
      }
    }
  }

  /** False at the first fault, after which the state is anybody's guess. */
  private boolean walk(MachineBlock block) {
    open = openAtEntry.computeIfAbsent(block.index(), unused -> Optional.empty()).orElse(null);
    checkStatedSize(block);
    for (MachineSite site : block.sites()) {
      if (!site.bundled() && !step(site)) {
        return false;
      }
    }
    MachineSite last = block.sites().isEmpty() ? null : block.sites().get(block.sites().size() - 1);
    if (open != null
        && last != null
        && scope.opcodeOf(last.instruction()).filter(it -> it.is(OpcodeFlag.RETURN)).isPresent()) {
      return stillOpen(open, "at the next " + last.opcode());
    }
    return flow.graph().successors(block.index()).stream().allMatch(this::enter);
  }

  private boolean step(MachineSite site) {
    if (scope.target().opensCallFrame(site.opcode())) {
      if (open != null) {
        return stillOpen(open, "at the next " + site.opcode());
      }
      open = site;
    } else if (scope.target().closesCallFrame(site.opcode())) {
      if (open == null) {
        findings.error(site.opcodeSpan(), CODE, "no call frame is open here");
        return false;
      }
      OptionalLong size = sizeOf(open);
      if (size.isPresent()
          && FrameAdjustment.of(site.instruction()).size() instanceof MachineOperand.Immediate freed
          && freed.value() != size.getAsLong()) {
        findings.error(
            site.span(freed),
            CODE,
            "expected "
                + size.getAsLong()
                + ", the size of the open call frame, found "
                + freed.value());
      }
      open = null;
    }
    return true;
  }

  private boolean enter(int successor) {
    MachineSite other =
        openAtEntry.computeIfAbsent(successor, unused -> Optional.ofNullable(open)).orElse(null);
    MachineSite blamed = open != null ? open : other;
    return blamed == null
        || (open != null && other != null && sizeOf(open).equals(sizeOf(other)))
        || stillOpen(
            blamed, "on only some of the ways into " + flow.blocks().get(successor).name());
  }

  private boolean stillOpen(MachineSite opener, String where) {
    findings.error(opener.opcodeSpan(), CODE, "this call frame is still open " + where);
    return false;
  }

  private static OptionalLong sizeOf(MachineSite opener) {
    FrameAdjustment frame = FrameAdjustment.of(opener.instruction());
    return frame.size() instanceof MachineOperand.Immediate size
            && frame.pushed() instanceof MachineOperand.Immediate pushed
        ? OptionalLong.of(size.value() + pushed.value())
        : OptionalLong.empty();
  }

  private void checkStatedSize(MachineBlock block) {
    OptionalLong size = open == null ? OptionalLong.of(0) : sizeOf(open);
    Optional<Attribute> stated =
        Attribute.find(block.header().node().attributes(), "call-frame-size");
    if (size.isPresent()
        && scope.yardstick().release() >= FIRST_WITH_BLOCK_SIZES
        && !(scope.isListing() && stated.isEmpty())
        && !stated.map(Attribute::argument).orElse("0").equals(Long.toString(size.getAsLong()))) {
      findings.error(
          stated.map(block.header()::span).orElse(block.label()),
          CODE,
          open == null
              ? "no call frame is open at the start of this block"
              : "expected '(call-frame-size "
                  + size.getAsLong()
                  + ")', as a call frame of that size is open here");
    }
  }

  private void checkFrameInfo() {
    if (scope.isListing()
        || scope.yardstick().release() < FIRST_TO_NEED_ADJUSTS_STACK
        || !scope.function().properties().problems().isEmpty()
        || scope.function().is("frameInfo", "adjustsStack")
        || !SsaForm.isLeft(scope)) {
      return;
    }
    flow.sites().stream()
        .filter(
            it ->
                scope.target().opensCallFrame(it.opcode())
                    && flow.graph().isReachable(it.block())
                    && !it.bundled())
        .findFirst()
        .ifPresent(
            it ->
                findings.error(
                    it.opcodeSpan(),
                    CODE,
                    "outside SSA form, a call frame needs 'adjustsStack: true' in 'frameInfo'"));
  }
}
