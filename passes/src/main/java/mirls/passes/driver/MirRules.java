package mirls.passes.driver;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Subtarget;

/** The subjects that a rule of machine code can have. */
public final class MirRules extends Rules<MirScope> {
  final List<Rule<MirScope, Placed<MachineStatement>>> statements = new ArrayList<>();
  final List<Rule<MirScope, Known>> knownInstructions = new ArrayList<>();
  final List<Rule<MirScope, Placed<MachineFunction>>> headers = new ArrayList<>();
  final List<Rule<MirScope, MachineSite>> instructions = new ArrayList<>();
  final List<Rule<MirScope, VirtualRegister>> registers = new ArrayList<>();
  final List<Rule<MirScope, MachineBlock>> blocks = new ArrayList<>();
  final List<Rule<MirScope, MirFlow>> functions = new ArrayList<>();
  final List<Rule<MirScope, MirFlow>> advice = new ArrayList<>();

  record Known(MachineSite site, MachineOpcode opcode) {}

  /** Checks an instruction against what the tables say of its opcode. */
  @FunctionalInterface
  public interface OpcodeCheck {
    void check(MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings);
  }

  /** Checks an instruction for the target of one RUN line. */
  @FunctionalInterface
  public interface TargetCheck {
    void check(MirScope scope, MachineSite site, Subtarget subtarget, Findings findings);
  }

  /** A line that is no instruction, such as a block's header. */
  public <K extends MachineStatement> void statement(
      Class<K> kind, Check<MirScope, Placed<K>> check) {
    add(statements, kind, check);
  }

  /** An instruction whose opcode the target has. */
  public void opcode(OpcodeCheck check) {
    add(
        knownInstructions,
        (scope, known, findings) -> check.check(scope, known.site, known.opcode, findings));
  }

  /**
   * A fault is an error if each RUN line has one, and otherwise a warning that names those that do.
   */
  public void onEachTarget(TargetCheck check) {
    instruction(new EachTarget(check));
  }

  /** The YAML around the body. */
  public void header(Check<MirScope, Placed<MachineFunction>> check) {
    add(headers, check);
  }

  public void instruction(Check<MirScope, MachineSite> check) {
    add(instructions, check);
  }

  public void register(Check<MirScope, VirtualRegister> check) {
    add(registers, check);
  }

  public void block(Check<MirScope, MachineBlock> check) {
    add(blocks, check);
  }

  public void function(Check<MirScope, MirFlow> check) {
    add(functions, check);
  }

  /** What a pass would do to a function. It may follow the errors of an edit. */
  public void advice(Check<MirScope, MirFlow> check) {
    add(advice, check);
  }

  @Override
  Walk<MirScope> walk(MirScope scope) {
    return new MirWalk(this, scope);
  }

  @Override
  Anatomy anatomy(MirScope scope) {
    return new MirAnatomy(scope);
  }
}
