package mirls.passes.verify.mir.registers;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import org.jspecify.annotations.Nullable;

/** What one block does to one virtual register. All of a bundle reads before any of it writes. */
final class BlockUses {
  /** The first read of a value from before the block. */
  @Nullable Mention exposed;

  /** The first read after a {@code killed}, with no definition between. */
  @Nullable Mention afterKill;

  @Nullable Mention lastKill;
  @Nullable Mention lastDefinition;
  boolean holdsOwnValue;

  /** By block, in source order. */
  static Map<Integer, BlockUses> of(MirFlow flow, List<Mention> mentions) {
    Map<Integer, BlockUses> blocks = new LinkedHashMap<>();
    int end;
    for (int start = 0; start < mentions.size(); start = end) {
      MachineSite site = mentions.get(start).site();
      int last = lastOfBundle(flow, site);
      end = start + 1;
      while (end < mentions.size() && mentions.get(end).site().position() <= last) {
        end++;
      }
      if (!site.isDebug() || site.bundled()) {
        blocks
            .computeIfAbsent(site.block(), unused -> new BlockUses())
            .step(mentions.subList(start, end));
      }
    }
    return blocks;
  }

  private static int lastOfBundle(MirFlow flow, MachineSite site) {
    int last = site.position();
    while (flow.hasBundles()
        && last + 1 < flow.sites().size()
        && flow.sites().get(last + 1).bundled()) {
      last++;
    }
    return last;
  }

  private void step(List<Mention> together) {
    Mention kill = null;
    boolean isDefined = false;
    boolean isDead = false;
    for (Mention mention : together) {
      MachineOperand.Register register = mention.register();
      if (reads(mention)) {
        read(mention);
        kill = register.has(RegisterFlag.KILLED) ? mention : kill;
      }
      if (register.isDef()) {
        lastDefinition = mention;
        isDead |= register.has(RegisterFlag.DEAD);
        isDefined |= !register.has(RegisterFlag.DEAD);
      }
    }
    lastKill = kill != null && afterKill == null ? kill : lastKill;
    holdsOwnValue = isDefined || (holdsOwnValue && kill == null && !isDead);
  }

  private void read(Mention mention) {
    if (holdsOwnValue) {
      return;
    }
    if (lastKill != null) {
      afterKill = afterKill == null ? mention : afterKill;
    } else if (exposed == null && !mention.site().isPhi()) {
      exposed = mention;
    }
  }

  /** A definition of a part reads the rest. */
  static boolean reads(Mention mention) {
    MachineOperand.Register register = mention.register();
    return mention.isRead()
        || (register.isDef()
            && register.subRegister() != null
            && !register.has(RegisterFlag.UNDEF)
            && !register.has(RegisterFlag.INTERNAL));
  }
}
