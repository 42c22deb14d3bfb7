// Functions of AMDGPU's own libraries, for which LLVM installs no headers. Each is declared weakly
// in every form that some release gives it, so those that this LLVM lacks or hides are null.
#pragma once
#include "llvm/MC/MCRegister.h"
#include <cstdint>

#define RELATIONS(EACH)                                                                            \
  EACH(getVOPe32, "e32") EACH(getVOPe64, "e64") EACH(getCommuteRev, "rev")                         \
  EACH(getCommuteOrig, "orig") EACH(getSDWAOp, "sdwa") EACH(getBasicFromSDWAOp, "basic")           \
  EACH(getSOPKOp, "sopk") EACH(getMFMAEarlyClobberOp, "clobber")                                   \
  EACH(getMFMASrcCVDstAGPROp, "agpr") EACH(getFlatScratchInstSSfromSV, "ss-from-sv")               \
  EACH(getFlatScratchInstSVfromSS, "sv-from-ss") EACH(getFlatScratchInstSTfromSS, "st-from-ss")    \
  EACH(getFlatScratchInstSVfromSVS, "sv-from-svs") EACH(getGlobalSaddrOp, "saddr")                 \
  EACH(getGlobalVaddrOp, "vaddr")

#define WEAK __attribute__((weak))

namespace llvm {
namespace AMDGPU {
#define DECLARE(FUNCTION, NAME) WEAK int FUNCTION(uint16_t); WEAK int FUNCTION(uint32_t);
RELATIONS(DECLARE)
enum class OpName : unsigned;
WEAK int16_t getNamedOperandIdx(uint16_t, uint16_t);
WEAK int16_t getNamedOperandIdx(uint16_t, OpName);
WEAK int16_t getNamedOperandIdx(uint32_t, OpName);
WEAK bool isMAC(unsigned);
WEAK bool isTrue16Inst(unsigned);
WEAK bool isPackedFP32Inst(unsigned);
WEAK bool getMAIIsDGEMM(unsigned);
WEAK unsigned mapWMMA2AddrTo3AddrOpcode(unsigned);
} // namespace AMDGPU
struct SIInstrInfo {
  WEAK int pseudoToMCOpcode(int) const;
};
class AsmPrinter;
class MachineInstr;
class MCContext;
class MCInst;
class TargetSubtargetInfo;
struct GCNSubtarget {
  WEAK bool zeroesHigh16BitsOfDest(unsigned) const;
};
struct AMDGPUInstPrinter {
  WEAK static const char *getRegisterName(MCRegister);
};
// It is three references.
struct AMDGPUMCInstLower {
  MCContext &context;
  const TargetSubtargetInfo &subtarget;
  const AsmPrinter &printer;
  WEAK void lower(const MachineInstr *, MCInst &) const;
};
} // namespace llvm

// The opcode that a relation gives, or -1.
inline int related(unsigned opcode, int (*narrow)(uint16_t), int (*wide)(uint32_t)) {
  return narrow ? narrow(opcode) : wide ? wide(opcode) : -1;
}

// The index of the operand whose name has that number, or -1.
inline int namedOperand(unsigned opcode, unsigned number) {
  using llvm::AMDGPU::getNamedOperandIdx, llvm::AMDGPU::OpName;
  int16_t (*untyped)(uint16_t, uint16_t) = getNamedOperandIdx;
  int16_t (*narrow)(uint16_t, OpName) = getNamedOperandIdx;
  int16_t (*wide)(uint32_t, OpName) = getNamedOperandIdx;
  return untyped  ? untyped(opcode, number)
         : narrow ? narrow(opcode, OpName(number))
         : wide   ? wide(opcode, OpName(number))
                  : -1;
}
