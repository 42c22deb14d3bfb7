package mirls.passes.fold.draft;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.RegisterClass;
import org.jspecify.annotations.Nullable;

/** A working copy of one machine function. */
public final class Draft {
  private final MirScope scope;
  private final List<DraftBlock> blocks = new ArrayList<>();
  private final List<Inst> written = new ArrayList<>();
  private final Map<String, Reg> registers;
  private long nextNumber = -1;

  private Draft(MirScope scope, int instructions) {
    this.scope = scope;
    this.registers = new LinkedHashMap<>(2 * instructions);
  }

  public static Draft of(MirScope scope) {
    Draft draft = new Draft(scope, MirFlow.of(scope).sites().size());
    DraftReader reader = new DraftReader(scope, draft);
    reader.readDeclarations();
    for (MachineBlock source : MirFlow.of(scope).blocks()) {
      DraftBlock block = new DraftBlock(scope, source.index());
      draft.blocks.add(block);
      for (MachineSite site : source.sites()) {
        if (site.position() % 256 == 0) {
          scope.checkCancelled();
        }
        Inst inst = reader.read(block, site);
        block.insertBefore(null, inst);
        draft.written.add(inst);
      }
    }
    return draft;
  }

  /** One instruction with the classes of its registers, and nothing else of its function. */
  public static Inst alone(MirScope scope, MachineSite site) {
    Draft draft = new Draft(scope, 2);
    DraftReader reader = new DraftReader(scope, draft);
    reader.readClasses(site);
    return reader.read(new DraftBlock(scope, site.block()), site);
  }

  public MirScope scope() {
    return scope;
  }

  public List<DraftBlock> blocks() {
    return blocks;
  }

  public List<DraftBlock> successors(DraftBlock block) {
    return MirFlow.of(scope).graph().successors(block.written().index()).stream()
        .map(blocks::get)
        .toList();
  }

  /** The instructions of the source, erased ones too, by their position. */
  public List<Inst> written() {
    return written;
  }

  /** Whether it has virtual registers, and none is defined twice or in parts. */
  public boolean isSsa() {
    return registers.values().stream().anyMatch(Reg::isVirtual)
        && registers.values().stream().noneMatch(Reg::isRedefined);
  }

  /** The virtual registers that are defined twice or in parts. */
  public Stream<Reg> redefined() {
    return registers.values().stream().filter(reg -> reg.isVirtual() && reg.isRedefined());
  }

  Collection<Reg> registers() {
    return registers.values();
  }

  /** By its name with the sigil. */
  public Reg register(String name) {
    Reg reg = registers.get(name);
    if (reg == null) {
      reg =
          new Reg(name, name.charAt(0) == '$' ? scope.target().register(name).orElse(null) : null);
      registers.put(name, reg);
    }
    return reg;
  }

  public Reg newRegister(RegisterClass registerClass) {
    if (nextNumber < 0) {
      nextNumber =
          registers.keySet().stream()
              .filter(name -> name.matches("%\\d{1,9}"))
              .mapToLong(name -> Long.parseLong(name.substring(1)) + 1)
              .max()
              .orElse(0);
    }
    Reg reg = register("%" + nextNumber++);
    reg.setClass(registerClass);
    return reg;
  }

  /** A new instruction, without operands so far, before another or at the end of the block. */
  public Inst insert(DraftBlock block, @Nullable Inst following, Inst cause) {
    Inst inst = new Inst(block, cause.site(), Shape.OPAQUE, true);
    block.insertBefore(following, inst);
    return inst;
  }

  /** Gives an instruction an opcode, explicit operands, and the implicit ones that it needs. */
  public void rebuild(Inst inst, String opcode, List<Arg> explicit) {
    Shape shape = Shape.of(scope.target(), opcode);
    MachineOpcode known = shape.opcode().orElseThrow();
    List<Arg> args = new ArrayList<>(explicit);
    for (String name : known.implicitDefs()) {
      args.add(inst.newArg(new Datum.Of(register(name)), RegisterFlag.IMPLICIT, RegisterFlag.DEF));
    }
    for (String name : known.implicitUses()) {
      args.add(inst.newArg(new Datum.Of(register(name)), RegisterFlag.IMPLICIT));
    }
    inst.become(shape, args);
  }

  /** Makes a new instruction one that defines a register, and returns its source operand. */
  public Arg define(Inst inst, Reg result, String opcode, Datum source) {
    Arg read = inst.newArg(source);
    rebuild(inst, opcode, List.of(inst.newArg(new Datum.Of(result), RegisterFlag.DEF), read));
    return read;
  }
}
