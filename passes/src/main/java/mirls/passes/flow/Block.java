package mirls.passes.flow;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/** A basic block of IR. One without a label is named by its number. */
public record Block(int index, String name, @Nullable Span label, List<Site> sites)
    implements BasicBlock {
  /** Its last instruction, unless that is no terminator. */
  public Optional<Site> terminator() {
    return sites.isEmpty() || !sites.get(sites.size() - 1).opcode().isTerminator()
        ? Optional.empty()
        : Optional.of(sites.get(sites.size() - 1));
  }

  public Optional<Site> firstNonPhi() {
    return sites.stream().filter(site -> site.opcode() != Opcode.PHI).findFirst();
  }

  public boolean isExceptionPad() {
    return firstNonPhi().filter(site -> site.opcode().isExceptionPad()).isPresent();
  }
}
