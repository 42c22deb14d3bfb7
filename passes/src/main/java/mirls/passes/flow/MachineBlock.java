package mirls.passes.flow;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;

/** A block of machine code. Its index is its place in the function, whatever number it has. */
public record MachineBlock(
    int index,
    Placed<MachineStatement.BlockHeader> header,
    List<Placed<MachineStatement.LiveIns>> liveIns,
    List<Placed<MachineStatement.Successors>> successors,
    List<MachineSite> sites)
    implements BasicBlock {
  @Override
  public String name() {
    return "%bb." + Integer.toUnsignedString(header.node().number());
  }

  public Span label() {
    return header.span(header.node().label());
  }

  public boolean has(String attribute) {
    return Attribute.find(header.node().attributes(), attribute).isPresent();
  }

  /** Whether it is entered by a jump that no branch shows: from the unwinder or from assembly. */
  public boolean isEnteredUnseen() {
    return has("landing-pad") || has("inlineasm-br-indirect-target");
  }

  /** The registers of all its {@code liveins:} lines. */
  public List<Placed<MachineStatement.LiveIn>> liveInRegisters() {
    return liveIns.stream()
        .flatMap(line -> line.node().registers().stream().map(line::with))
        .toList();
  }

  /** The blocks of all its {@code successors:} lines. */
  public List<Placed<MachineOperand.Slot>> listedSuccessors() {
    return successors.stream()
        .flatMap(line -> line.node().blocks().stream().map(it -> line.with(it.block())))
        .toList();
  }

  /** The instruction at an index of this block, and those after it in its bundle. */
  public List<MachineSite> bundleAt(int start) {
    int end = start + 1;
    while (end < sites.size() && sites.get(end).bundled()) {
      end++;
    }
    return sites.subList(start, end);
  }

  /**
   * The last instruction that is neither for debugging nor within a bundle, and those in its
   * bundle.
   */
  public List<MachineSite> lastBundle() {
    int end = sites.size();
    while (end > 0 && sites.get(end - 1).isDebug() && !sites.get(end - 1).bundled()) {
      end--;
    }
    int start = Math.max(0, end - 1);
    while (start > 0 && sites.get(start).bundled()) {
      start--;
    }
    return sites.subList(start, end);
  }
}
