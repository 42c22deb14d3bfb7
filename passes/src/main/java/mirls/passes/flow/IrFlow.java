package mirls.passes.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.Scope;
import org.jspecify.annotations.Nullable;

/** The blocks, values and uses of one IR function. Any other entity has none. */
public final class IrFlow implements Flow {
  private final IrOutline outline;
  private final Map<String, Local> byName;
  private final Lazy<Graph> graph = new Lazy<>();
  private final Lazy<Boolean> sound = new Lazy<>();
  private final Lazy<Map<String, List<Use>>> uses = new Lazy<>();

  private IrFlow(IrScope scope) {
    outline = new IrOutline(scope);
    byName = new HashMap<>(2 * outline.locals.size());
    outline.locals.forEach(local -> byName.putIfAbsent(local.name(), local));
  }

  public static IrFlow of(IrScope scope) {
    return Scope.derived(scope, IrFlow.class, IrFlow::new);
  }

  @Override
  public boolean isWhole() {
    return outline.whole;
  }

  @Override
  public boolean hasSoundGraph() {
    return sound.get(this::isSound);
  }

  private boolean isSound() {
    if (!isWhole() || byName.size() != locals().size()) {
      return false;
    }
    for (Block block : blocks()) {
      int edges = block.terminator().map(it -> it.instruction().blocks().size()).orElse(-1);
      if (edges != graph().successors(block.index()).size()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public List<Block> blocks() {
    return outline.blocks;
  }

  /** Labels, debug records and broken lines too. */
  public List<Placed<Statement>> statements() {
    return outline.statements;
  }

  public List<Site> sites() {
    return outline.sites;
  }

  public boolean hasDebugRecords() {
    return outline.hasDebugRecords;
  }

  /** Whether a result, or a block other than the entry, has a number that is not written. */
  public boolean countsOnInBody() {
    return outline.countsOnInBody;
  }

  /** The calls, invokes and callbrs. */
  public List<Site> calls() {
    return outline.calls;
  }

  /** Every definition in source order, repeated names too. */
  public List<Local> locals() {
    return outline.locals;
  }

  public Set<String> names() {
    return byName.keySet();
  }

  /** The first definition of a name. */
  public @Nullable Local local(String name) {
    return byName.get(name);
  }

  /** What has no written name counts on from the last number, so it changes if that one goes. */
  public Optional<Local> numberedAfter(String name) {
    return Optional.ofNullable(byName.get("%" + (Names.number(name) + 1)))
        .filter(next -> Names.isNumbered(name) && !next.isWritten());
  }

  /** The instruction that computes a value, if one does. */
  public @Nullable Site definition(Value value) {
    Local local = value instanceof Value.Local name ? byName.get(name.name()) : null;
    return local == null ? null : local.site();
  }

  /** The index of the block with a name, or -1. */
  public int blockIndex(String name) {
    Local local = byName.get(name);
    return local != null && local.isBlock() ? local.block() : -1;
  }

  /** The instruction that touches an offset. */
  public Optional<Site> siteAt(int offset) {
    return Sites.at(sites(), site -> site.placed().span(), offset);
  }

  /** Of an instruction of this function. */
  public Site siteOf(Placed<Instruction> instruction) {
    return siteAt(instruction.span().start() + 1).orElseThrow();
  }

  /** The operands that are a name, in source order. Mentions in metadata are no uses. */
  public List<Use> uses(String name) {
    return uses.get(this::findUses).getOrDefault(name, List.of());
  }

  private Map<String, List<Use>> findUses() {
    Map<String, List<Use>> found = new HashMap<>();
    for (Site site : sites()) {
      List<Operand> operands = site.instruction().operands();
      for (int index = 0; index < operands.size(); index++) {
        if (operands.get(index).value() instanceof Value.Local used) {
          found.computeIfAbsent(used.name(), key -> new ArrayList<>(2)).add(new Use(site, index));
        }
      }
    }
    return found;
  }

  /** The block that an operand of a phi comes from, or -1. */
  public int incomingBlock(Use entry) {
    return blockIndex(entry.site().instruction().blocks().get(entry.index()).text());
  }

  @Override
  public Graph graph() {
    return graph.get(this, it -> new Graph(it.blocks().stream().map(it::successors).toList()));
  }

  /** Whether a result is there on every path to a use; a phi uses it at the end of a block. */
  public boolean dominates(Site definition, Use use) {
    Site user = use.site();
    boolean atEdge = user.opcode() == Opcode.PHI;
    int block = atEdge ? incomingBlock(use) : user.block();
    if (block < 0 || !graph().isReachable(block)) {
      return true;
    }
    Dominators dominators = graph().dominators();
    if (definition.opcode() == Opcode.INVOKE) {
      int normal = blockIndex(definition.instruction().blocks().get(0).text());
      return normal < 0
          || (atEdge && block == definition.block() && user.block() == normal)
          || dominators.edgeDominates(definition.block(), normal, block);
    }
    return dominators.precedes(definition, atEdge ? Point.endOf(block) : user);
  }

  @Override
  public ValueFlow value(String name) {
    Local local = byName.get(name);
    List<Point> reads = new ArrayList<>();
    for (Use use : uses(name)) {
      if (use.site().opcode() != Opcode.PHI) {
        reads.add(use.site());
      } else if (incomingBlock(use) >= 0) {
        reads.add(Point.endOf(incomingBlock(use)));
      }
    }
    return new ValueFlow(
        graph(),
        local == null || local.isBlock() ? List.of() : List.of(definitionOf(local)),
        reads);
  }

  /** The result of an invoke is there only on its normal edge, which {@link #dominates} knows. */
  private static Point definitionOf(Local local) {
    Site site = local.site();
    return site != null ? site : Point.startOf(Math.max(0, local.block()));
  }

  private List<Integer> successors(Block block) {
    List<Integer> successors = new ArrayList<>(2);
    for (Word target : block.terminator().map(it -> it.instruction().blocks()).orElse(List.of())) {
      int index = blockIndex(target.text());
      if (index >= 0) {
        successors.add(index);
      }
    }
    return successors;
  }
}
