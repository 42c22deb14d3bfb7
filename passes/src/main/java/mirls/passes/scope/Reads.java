package mirls.passes.scope;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Placed;
import org.jspecify.annotations.Nullable;

/** The look-ups that a unit's findings rest on, with their answers. */
public final class Reads {
  static final Reads NONE = new Reads(List.of(), false);

  /** A look-up of a name as others see it or, with {@code withBody}, of its whole definition. */
  record Read(String name, boolean withBody, @Nullable Entity answer) {
    static Read of(IrModule module, String name, boolean withBody) {
      Entity answer =
          withBody ? module.definition(name).map(Placed::node).orElse(null) : module.find(name);
      return new Read(name, withBody, answer);
    }
  }

  private final List<Read> reads;
  private final boolean readAllNames;

  Reads(Collection<Read> reads, boolean readAllNames) {
    this.reads = List.copyOf(reads);
    this.readAllNames = readAllNames;
  }

  /** Whether every look-up has the same answer in a later version of the module. */
  public boolean holdIn(IrModule module) {
    for (Read read : reads) {
      if (!Objects.equals(read.answer, Read.of(module, read.name, read.withBody).answer)) {
        return false;
      }
    }
    return !readAllNames;
  }
}
