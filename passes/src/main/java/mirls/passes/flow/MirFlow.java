package mirls.passes.flow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.passes.roles.machine.Phi;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import org.jspecify.annotations.Nullable;

/** The blocks, edges and virtual registers of one machine function. */
public final class MirFlow implements Flow {
  private final MirScope scope;
  private final List<MachineBlock> blocks = new ArrayList<>();
  private final List<MachineSite> sites = new ArrayList<>();
  private final Map<Integer, MachineBlock> byNumber = new HashMap<>();
  private final Set<String> opcodes = new HashSet<>();
  private boolean whole = true;
  private boolean inBundle;
  private boolean hasBundles;
  private boolean edgesAreCertain = true;
  private final Lazy<Graph> graph = new Lazy<>();
  private final Lazy<Map<String, VirtualRegister>> registers = new Lazy<>();

  private MirFlow(MirScope scope) {
    this.scope = scope;
    scope.statements(MachineStatement.class).forEach(this::add);
    whole &= scope.function().body().problems().stream().noneMatch(Diagnostic::isError);
  }

  public static MirFlow of(MirScope scope) {
    return Scope.derived(scope, MirFlow.class, MirFlow::new);
  }

  @Override
  public boolean isWhole() {
    return whole;
  }

  @Override
  public boolean hasSoundGraph() {
    return whole && byNumber.size() == graph().size() && edgesAreCertain;
  }

  @Override
  public List<MachineBlock> blocks() {
    return blocks;
  }

  public List<MachineSite> sites() {
    return sites;
  }

  public boolean hasBundles() {
    return hasBundles;
  }

  /**
   * The first block with a number. Only an edit of a header changes that, so it is no look at the
   * body.
   */
  public static @Nullable MachineBlock block(MirScope scope, int number) {
    return scope.lasting(MirFlow.class, () -> new MirFlow(scope)).block(number);
  }

  /** Those that occur, so that a rule about rare ones need not search. */
  public Set<String> opcodes() {
    return opcodes;
  }

  /** The instruction that touches an offset. */
  public Optional<MachineSite> siteAt(int offset) {
    return Sites.at(sites, site -> site.placed().span(), offset);
  }

  /** The first block with a number. */
  public @Nullable MachineBlock block(int number) {
    return byNumber.get(number);
  }

  /** By name, in the order of their first mentions. */
  public Map<String, VirtualRegister> virtualRegisters() {
    return registers.get(this::findRegisters);
  }

  /** The operands that name a virtual register, in source order. */
  public List<Mention> mentions(String name) {
    VirtualRegister register = virtualRegisters().get(name);
    return register == null ? List.of() : register.mentions();
  }

  private Map<String, VirtualRegister> findRegisters() {
    Map<String, VirtualRegister> found = new LinkedHashMap<>(2 * sites.size());
    for (MachineSite site : sites) {
      List<MachineOperand> operands = site.instruction().operands();
      for (int index = 0; index < operands.size(); index++) {
        if (operands.get(index) instanceof MachineOperand.Register register
            && register.isVirtual()) {
          found
              .computeIfAbsent(register.name(), VirtualRegister::new)
              .mentions()
              .add(new Mention(site, index, register));
        }
      }
    }
    return found;
  }

  public List<Mention> definitions(String register) {
    return mentions(register).stream().filter(it -> it.register().isDef()).toList();
  }

  @Override
  public ValueFlow value(String name) {
    List<Point> definitions = new ArrayList<>();
    List<Point> reads = new ArrayList<>();
    for (Mention mention : mentions(name)) {
      if (mention.register().isDef()) {
        definitions.add(mention.site());
      }
      Point read = mention.isRead() || mention.keepsOtherParts() ? pointOf(mention) : null;
      if (read != null) {
        reads.add(read);
      }
    }
    return new ValueFlow(graph(), definitions, reads);
  }

  /** Where an operand is read. Null for a value of a phi that lacks its block. */
  public @Nullable Point pointOf(Mention mention) {
    if (!mention.site().isPhi()) {
      return mention.site();
    }
    MachineBlock from =
        Phi.of(mention.site().instruction()).blockOf(mention.index())
                instanceof MachineOperand.Slot slot
            ? block(slot.number())
            : null;
    return from == null ? null : Point.endOf(from.index());
  }

  /**
   * A block without a {@code successors:} line gets them from its instructions, as in LLVM. In a
   * listing it has none.
   */
  @Override
  public Graph graph() {
    return graph.get(this, it -> new Graph(it.blocks.stream().map(it::successors).toList()));
  }

  private void add(Placed<MachineStatement> placed) {
    MachineStatement statement = placed.node();
    MachineBlock block = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
    if (statement instanceof MachineStatement.BlockHeader header) {
      MachineBlock next =
          new MachineBlock(
              blocks.size(),
              placed.with(header),
              new ArrayList<>(1),
              new ArrayList<>(1),
              new ArrayList<>());
      blocks.add(next);
      byNumber.putIfAbsent(header.number(), next);
      inBundle = false;
    } else if (block == null || statement instanceof MachineStatement.Broken) {
      whole = false;
    } else if (statement instanceof MachineInstruction instruction) {
      MachineSite site =
          new MachineSite(
              sites.size(),
              block.index(),
              inBundle,
              false,
              instruction.opcode(),
              placed.with(instruction));
      opcodes.add(site.opcode());
      sites.add(site);
      block.sites().add(site);
    } else if (statement instanceof MachineStatement.BundleBrace brace) {
      hasBundles = true;
      inBundle = brace.opens();
      if (inBundle && !block.sites().isEmpty()) {
        markHead(block.sites());
      }
    } else if (statement instanceof MachineStatement.LiveIns line) {
      block.liveIns().add(placed.with(line));
    } else if (statement instanceof MachineStatement.Successors line) {
      block.successors().add(placed.with(line));
    }
  }

  private void markHead(List<MachineSite> ofBlock) {
    MachineSite last = ofBlock.get(ofBlock.size() - 1);
    MachineSite head =
        new MachineSite(
            last.position(), last.block(), last.bundled(), true, last.opcode(), last.placed());
    ofBlock.set(ofBlock.size() - 1, head);
    sites.set(head.position(), head);
  }

  private List<Integer> successors(MachineBlock block) {
    if (!block.successors().isEmpty() || scope.isListing()) {
      List<Integer> listed = new ArrayList<>(2);
      block.listedSuccessors().forEach(it -> addIfBlock(it.node(), listed));
      return listed;
    }
    Set<Integer> guessed = new LinkedHashSet<>();
    for (MachineSite site : block.sites()) {
      if (!site.isPhi() && !site.bundled()) {
        site.instruction().operands().forEach(operand -> addIfBlock(operand, guessed));
      }
    }
    if (block.index() + 1 < blocks.size()
        && block.lastBundle().stream().noneMatch(this::isBarrier)) {
      guessed.add(block.index() + 1);
    }
    return List.copyOf(guessed);
  }

  private void addIfBlock(MachineOperand operand, Collection<Integer> found) {
    if (operand.bare() instanceof MachineOperand.Slot slot
        && slot.kind() == MachineOperand.Slot.Kind.BLOCK) {
      MachineBlock target = byNumber.get(slot.number());
      edgesAreCertain &= target != null;
      if (target != null) {
        found.add(target.index());
      }
    }
  }

  private boolean isBarrier(MachineSite site) {
    Optional<MachineOpcode> opcode = scope.opcodeOf(site.instruction());
    edgesAreCertain &= opcode.isPresent();
    return opcode.filter(it -> it.is(OpcodeFlag.BARRIER)).isPresent();
  }
}
