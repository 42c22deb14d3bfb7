// Instructions made up from their descriptions, to ask the target about.
#pragma once
#include "Crashes.h"
#include "Machine.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

inline MachineBasicBlock &addBlock(MachineFunction &function) {
  function.push_back(function.CreateMachineBasicBlock());
  return function.back();
}

inline const TargetRegisterClass *wantedClass(const MachineFunction &function,
                                              const MCInstrDesc &desc, unsigned index) {
  const TargetSubtargetInfo &subtarget = function.getSubtarget();
  return ask(*subtarget.getInstrInfo(), WAY(it.getRegClass(desc, index)),
             WAY(it.getRegClass(desc, index, subtarget.getRegisterInfo())),
             WAY(it.getRegClass(desc, index, subtarget.getRegisterInfo(), function)));
}

// Appends an instruction to the first block. `other` gives each operand that is no register.
template <typename Other>
MachineInstr &appendSample(MachineFunction &function, unsigned opcode, Other other) {
  const MCInstrDesc &desc = function.getSubtarget().getInstrInfo()->get(opcode);
  MachineInstrBuilder builder = BuildMI(&function.front(), DebugLoc(), desc);
  for (unsigned index = 0; index < desc.getNumOperands(); index++) {
    const TargetRegisterClass *wanted = wantedClass(function, desc, index);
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
      builder.add(other(index));
  }
  return *builder;
}

// The verifier trusts the kinds of operands, and crashes where these are guessed wrong.
inline bool isAccepted(MachineInstr &instruction) {
  const TargetInstrInfo &info = *instruction.getMF()->getSubtarget().getInstrInfo();
  StringRef complaint;
  return holdsWithoutCrash([&] { return info.verifyInstruction(instruction, complaint); });
}
