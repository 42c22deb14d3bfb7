// The part about the ranges of immediates, found by offering values to the target's own verifier.
#pragma once
#include "Crashes.h"
#include "Parts.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

class ImmediateRanges : public OpcodeDetails {
  using Range = std::pair<int64_t, int64_t>;
  static constexpr int64_t HUGE_VALUE = 1 << 30, DENSE = 4200;
  std::vector<MachineFunction *> samples;

  // The verifier trusts the kinds of operands, and crashes where these are guessed wrong.
  static bool accepts(MachineInstr &instruction) {
    const TargetInstrInfo &info = *instruction.getMF()->getSubtarget().getInstrInfo();
    StringRef complaint;
    return holdsWithoutCrash([&] { return info.verifyInstruction(instruction, complaint); });
  }

  static MachineInstr &build(MachineFunction &function, unsigned opcode, int64_t immediate) {
    const TargetSubtargetInfo &subtarget = function.getSubtarget();
    const MCInstrDesc &desc = subtarget.getInstrInfo()->get(opcode);
    MachineInstrBuilder builder = BuildMI(&function.front(), DebugLoc(), desc);
    for (unsigned index = 0; index < desc.getNumOperands(); index++) {
      const TargetRegisterClass *wanted =
          ask(*subtarget.getInstrInfo(), WAY(it.getRegClass(desc, index)),
              WAY(it.getRegClass(desc, index, subtarget.getRegisterInfo())),
              WAY(it.getRegClass(desc, index, subtarget.getRegisterInfo(), function)));
      auto state = getDefRegState(index < desc.getNumDefs());
      if (wanted && wanted->isAllocatable())
        builder.addReg(function.getRegInfo().createVirtualRegister(wanted), state);
      else if (wanted && wanted->getNumRegs() > 0)
        builder.addReg(wanted->getRegister(0), state);
      else if (index < desc.getNumDefs() ||
               desc.operands()[index].OperandType == MCOI::OPERAND_REGISTER ||
               desc.getOperandConstraint(index, MCOI::TIED_TO) >= 0)
        builder.addReg(0, state);
      else
        builder.addImm(immediate);
    }
    return *builder;
  }

  // Widens a range by all the values that one operand takes.
  static void probe(MachineInstr &instruction, MachineOperand &operand, Range &range) {
    int64_t valid = operand.getImm();
    auto offer = [&](int64_t value) {
      operand.setImm(value);
      if (accepts(instruction))
        range = {std::min(range.first, value), std::max(range.second, value)};
    };
    for (int64_t power = 1; power <= HUGE_VALUE; power *= 2)
      for (int64_t value : {power, power - 1, -power, 1 - power})
        offer(value);
    if (isExact(range))
      for (int64_t value = -DENSE; value <= DENSE; value++)
        offer(value);
    operand.setImm(valid);
  }

  // Beyond the values that are all tried, only the end of a whole field of bits is certain.
  static bool isExact(Range range) {
    auto isEnd = [](int64_t size) { return size < DENSE / 2 || isPowerOf2_64(size); };
    return range.first > -HUGE_VALUE && range.second < HUGE_VALUE - 1 && isEnd(-range.first) &&
           isEnd(range.second + 1);
  }

public:
  explicit ImmediateRanges(const Words &triples) {
    for (const string &triple : triples) {
      samples.push_back(&machine(triple));
      samples.back()->push_back(samples.back()->CreateMachineBasicBlock());
    }
  }

  Words facts(unsigned opcode) override {
    if (opcode <= TargetOpcode::GENERIC_OP_END)
      return {};
    std::map<unsigned, Range> ranges;
    for (MachineFunction *function : samples) {
      bool probed = false;
      for (int64_t start : {0, 1, 4, 16}) {
        MachineInstr &instruction = build(*function, opcode, start);
        if (!probed && accepts(instruction)) {
          probed = true;
          for (unsigned index = 0; index < instruction.getNumExplicitOperands(); index++)
            if (MachineOperand &operand = instruction.getOperand(index); operand.isImm())
              probe(instruction, operand, ranges.try_emplace(index, start, start).first->second);
        }
        instruction.eraseFromParent();
      }
      if (!probed)
        return {};
    }
    Words facts;
    for (auto [index, range] : ranges)
      if (isExact(range))
        facts.push_back("imm" + to_string(index) + "=" + to_string(range.first) + "," +
                        to_string(range.second));
    return facts;
  }
};

inline bool hasImmediates = offer(backendParts, "Immediates", [](Backend &backend) {
  backend.details = new ImmediateRanges(backend.triples);
});
