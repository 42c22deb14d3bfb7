// The ranges of immediates, found by offering values to the target's own verifier.
#pragma once
#include "Opcodes.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include <csetjmp>
#include <csignal>

class ImmediateRanges : public OpcodeDetails {
  using Range = std::pair<int64_t, int64_t>;
  static constexpr int64_t HUGE_VALUE = 1 << 30, DENSE = 4200;
  std::vector<MachineFunction *> samples;

  static bool accepts(MachineInstr &instruction) {
    // The verifier trusts the kinds of operands, and crashes where these are guessed wrong.
    static sigjmp_buf crashed;
    static auto installed = signal(SIGSEGV, [](int) { siglongjmp(crashed, 1); });
    (void)installed;
    if (sigsetjmp(crashed, true))
      return false;
    StringRef complaint;
    return instruction.getMF()->getSubtarget().getInstrInfo()->verifyInstruction(instruction,
                                                                                 complaint);
  }

  static MachineInstr &build(MachineFunction &function, unsigned opcode, int64_t immediate) {
    const TargetSubtargetInfo &subtarget = function.getSubtarget();
    const MCInstrDesc &desc = subtarget.getInstrInfo()->get(opcode);
    MachineInstrBuilder builder = BuildMI(&function.front(), DebugLoc(), desc);
    for (auto [index, operand] : enumerate(desc.operands()))
      if (const TargetRegisterClass *wanted = subtarget.getInstrInfo()->getRegClass(desc, index))
        builder.addReg(function.getRegInfo().createVirtualRegister(wanted),
                       getDefRegState(index < desc.getNumDefs()));
      else if (index < desc.getNumDefs() || operand.OperandType == MCOI::OPERAND_REGISTER ||
               desc.getOperandConstraint(index, MCOI::TIED_TO) >= 0)
        builder.addReg(0, getDefRegState(index < desc.getNumDefs()));
      else
        builder.addImm(immediate);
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
          for (MachineOperand &operand : instruction.explicit_operands())
            if (operand.isImm())
              probe(instruction, operand,
                    ranges.try_emplace(operand.getOperandNo(), start, start).first->second);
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
