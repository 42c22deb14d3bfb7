// Asks one scheduling model what an opcode costs. Where that depends on the operands, only code
// knows the alternatives, so it is asked about many made-up instructions.
#pragma once
#include "Crashes.h"
#include "Opcodes.h"
#include "Processors.h"
#include "llvm/CodeGen/TargetSchedule.h"
#include <random>
#include <set>

class CostProbe {
public:
  // In cycles. An interval is the reciprocal of a throughput.
  struct Figures {
    std::set<int> latencies;
    std::set<double> intervals;
    bool varies = false;
  };

  // It takes over the function's subtarget: one made for the CPU may abort on the triple.
  CostProbe(MachineFunction &function, const MCSchedModel &model, const string &cpu)
      : function(function), subtarget(const_cast<TargetSubtargetInfo &>(function.getSubtarget())),
        model(model), block(*function.CreateMachineBasicBlock()), mode(modeOf(subtarget)),
        classes(classesOf(*subtarget.getRegisterInfo())) {
    function.push_back(&block);
    if (any_of(cpusOf(subtarget), [&](auto &it) { return nameOf(it) == cpu; }))
      subtarget.setDefaultFeatures(cpu, cpu, "");
    subtarget.CPUSchedModel = &model;
    scheduler.init(&subtarget);
  }

  Figures figures(const MCInstrDesc &desc) {
    Figures found;
    found.varies = model.getSchedClassDesc(desc.getSchedClass())->isVariant();
    if (!found.varies)
      add(desc.getSchedClass(), found);
    // No sample of a list of registers would be typical.
    else if (!desc.isVariadic())
      for (unsigned schedClass : alternatives(desc))
        add(schedClass, found);
    return found;
  }

private:
  static constexpr unsigned SAMPLES = 300, DEEPEST_VARIANT = 8, CONDITIONS = 16;

  MachineFunction &function;
  TargetSubtargetInfo &subtarget;
  const MCSchedModel &model;
  MachineBasicBlock &block;
  unsigned mode;
  std::vector<const TargetRegisterClass *> classes;
  TargetSchedModel scheduler;
  std::minstd_rand random;

  // As llvm-mca counts it, with the delay of forwarding a result between units.
  void add(unsigned schedClass, Figures &found) {
    const MCSchedClassDesc &desc = *model.getSchedClassDesc(schedClass);
    if (!desc.isValid() || desc.isVariant())
      return;
    int latency = MCSchedModel::computeInstrLatency(subtarget, desc);
    if (latency < 0)
      return;
    found.latencies.insert(
        latency + MCSchedModel::getForwardingDelayCycles(subtarget.getReadAdvanceEntries(desc)));
    found.intervals.insert(MCSchedModel::getReciprocalThroughput(subtarget, desc));
  }

  std::set<unsigned> alternatives(const MCInstrDesc &desc) {
    std::set<unsigned> found;
    // Some variants have no alternative for some operands, which must cost only that sample.
    ScopedFatalErrorHandler quietly([](void *, const char *, bool) { raise(SIGABRT); });
    random.seed();
    for (unsigned sample = 0; sample < SAMPLES; sample++) {
      MachineInstr *instruction = function.CreateMachineInstr(desc, DebugLoc());
      for (unsigned index = 0; index < desc.getNumOperands(); index++)
        instruction->addOperand(function, madeUp(desc, index, sample));
      block.push_back(instruction);
      unsigned schedClass = desc.getSchedClass();
      if (holdsWithoutCrash([&] { return resolve(*instruction, schedClass); }))
        found.insert(schedClass);
      instruction->eraseFromParent();
    }
    return found;
  }

  bool resolve(const MachineInstr &instruction, unsigned &schedClass) {
    for (unsigned depth = 0; depth < DEEPEST_VARIANT; depth++) {
      schedClass = subtarget.resolveSchedClass(schedClass, &instruction, &scheduler);
      if (!model.getSchedClassDesc(schedClass)->isVariant())
        return true;
    }
    return false;
  }

  // Models single out equal registers, a zero register, a missing one and small immediates.
  MachineOperand madeUp(const MCInstrDesc &desc, unsigned index, unsigned sample) {
    const MCOperandInfo &operand = desc.operands()[index];
    if (operand.RegClass < 0) {
      const unsigned limits[] = {1, 1, 4, 16, 64, 512, 1 << 16};
      unsigned limit = operand.isPredicate() ? CONDITIONS : limits[random() % std::size(limits)];
      return MachineOperand::CreateImm(random() % limit);
    }
    const TargetRegisterClass &own =
        *classes.at(std::max(0, classOf(*subtarget.getInstrInfo(), operand, mode)));
    unsigned count = own.getNumRegs(), choice = sample % 4 == 0 ? 0 : random();
    // Only a part of an address or of a predicate can be missing.
    bool mayBeMissing = operand.OperandType != MCOI::OPERAND_REGISTER;
    bool isMissing = count == 0 || (sample % 4 == 1 && random() % 2 == 0 && mayBeMissing);
    MCRegister reg = isMissing ? MCRegister() : MCRegister(own.getRegister(choice % count));
    return MachineOperand::CreateReg(reg, index < desc.getNumDefs() || operand.isOptionalDef());
  }
};
