// What only AMDGPU's own libraries tell. LLVM installs no headers for them.
#pragma once
#include "Opcodes.h"

#define RELATIONS(EACH)                                                                            \
  EACH(getVOPe32, "e32") EACH(getVOPe64, "e64") EACH(getCommuteRev, "rev")                         \
  EACH(getCommuteOrig, "orig") EACH(getSDWAOp, "sdwa") EACH(getBasicFromSDWAOp, "basic")           \
  EACH(getSOPKOp, "sopk") EACH(getMFMAEarlyClobberOp, "clobber")                                   \
  EACH(getMFMASrcCVDstAGPROp, "agpr") EACH(getFlatScratchInstSSfromSV, "ss-from-sv")               \
  EACH(getFlatScratchInstSVfromSS, "sv-from-ss") EACH(getFlatScratchInstSTfromSS, "st-from-ss")    \
  EACH(getFlatScratchInstSVfromSVS, "sv-from-svs") EACH(getGlobalSaddrOp, "saddr")                 \
  EACH(getGlobalVaddrOp, "vaddr")

namespace llvm {
namespace AMDGPU {
#define DECLARE(FUNCTION, NAME) int FUNCTION(uint16_t);
RELATIONS(DECLARE)
enum class OpName : uint8_t;
OpName getOperandIdxName(uint16_t, int16_t);
bool isMAC(unsigned), isTrue16Inst(unsigned), isPackedFP32Inst(unsigned), getMAIIsDGEMM(unsigned);
unsigned mapWMMA2AddrTo3AddrOpcode(unsigned);
} // namespace AMDGPU
struct SIInstrInfo {
  int pseudoToMCOpcode(int) const;
};
struct GCNSubtarget {
  bool zeroesHigh16BitsOfDest(unsigned) const;
};
} // namespace llvm

// The words of each line of a file, without its comments.
inline std::vector<SmallVector<StringRef>> wordsOfLines(const char *file) {
  std::vector<SmallVector<StringRef>> lines;
  for (StringRef line : split(MemoryBuffer::getFile(file)->release()->getBuffer(), '\n'))
    if (!line.empty() && !line.starts_with("#"))
      SplitString(line, lines.emplace_back());
  return lines;
}

// The bits of TSFlags have no names either. Each is the one that tells known examples apart.
inline void printAmdgpuFlags(const TargetSubtargetInfo &subtarget) {
  const MCInstrInfo &info = *subtarget.getInstrInfo();
  const TargetRegisterInfo &registers = *subtarget.getRegisterInfo();
  StringMap<uint64_t> flags;
  for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++)
    flags[info.getName(opcode)] = info.get(opcode).TSFlags;
  for (const TargetRegisterClass *rc : registers.regclasses())
    flags[className(registers, rc->getID())] = rc->TSFlags;
  for (auto &words : wordsOfLines("amdgpu-flags.txt")) {
    uint64_t candidates = ~0ull;
    for (StringRef example : drop_begin(words)) {
      uint64_t flip = example.consume_front("!") ? ~0ull : 0;
      candidates &= flags.contains(example) ? flags[example] ^ flip : 0;
    }
    if (!has_single_bit(candidates)) {
      errs() << words[0] << ": the examples leave the bits 0x" << utohexstr(candidates) << "\n";
      exit(1);
    }
    row("bit", words[0].str(), {to_string(countr_zero(candidates))});
  }
}

class AmdgpuDetails : public OpcodeDetails {
  const MCInstrInfo &info;
  std::vector<const TargetSubtargetInfo *> cpus;
  std::map<AMDGPU::OpName, string> operandNames;
  std::map<unsigned, string> operandTypes;

  // LLVM gives numbers only. Each is named after an instruction whose layout is known.
  void learn(StringRef opcodeName, ArrayRef<StringRef> operands) {
    unsigned opcode = 0;
    while (opcode < info.getNumOpcodes() && info.getName(opcode) != opcodeName)
      opcode++;
    if (opcode == info.getNumOpcodes() || info.get(opcode).getNumOperands() != operands.size()) {
      errs() << "no opcode " << opcodeName << " with " << operands.size() << " operands\n";
      exit(1);
    }
    for (auto [index, operand] : enumerate(operands)) {
      auto [name, type] = operand.split(':');
      auto define = [&](string &known, StringRef given) {
        if (!known.empty() && known != given) {
          errs() << opcodeName << ": " << given << " is already " << known << "\n";
          exit(1);
        }
        known = given;
      };
      if (name != "-")
        define(operandNames[AMDGPU::getOperandIdxName(opcode, index)], name);
      if (!type.empty())
        define(operandTypes[info.get(opcode).operands()[index].OperandType], type);
    }
  }

  template <typename Test> string cpusWhere(Test test) {
    Words names;
    for (const TargetSubtargetInfo *cpu : cpus)
      if (test(cpu))
        names.push_back(cpu->getCPU().str());
    return names.empty() ? "" : shared("cpus", names);
  }

public:
  AmdgpuDetails(const TargetSubtargetInfo &subtarget) : info(*subtarget.getInstrInfo()) {
    for (const SubtargetSubTypeKV &cpu : subtarget.getAllProcessorDescriptions())
      cpus.push_back(&machine("amdgcn", cpu.Key).getSubtarget());
    for (auto &words : wordsOfLines("amdgpu-layouts.txt"))
      learn(words[0], ArrayRef(words).drop_front());
  }

  string operandName(unsigned opcode, unsigned index) override {
    AMDGPU::OpName number = AMDGPU::getOperandIdxName(opcode, index);
    auto found = operandNames.find(number);
    return found == operandNames.end() ? "" : found->second;
  }

  string operandType(unsigned type) override {
    return operandTypes.count(type) ? operandTypes[type] : to_string(type);
  }

  Words facts(unsigned opcode) override {
    Words facts;
    auto relate = [&](const string &name, int other) {
      if (other > 0 && other < (int)info.getNumOpcodes())
        facts.push_back(name + "=" + info.getName(other).str());
    };
#define RELATE(FUNCTION, NAME) relate(NAME, AMDGPU::FUNCTION(opcode));
    RELATIONS(RELATE)
    relate("untied", AMDGPU::mapWMMA2AddrTo3AddrOpcode(opcode));
    for (auto [name, holds] : {std::make_pair("mac", &AMDGPU::isMAC), {"true16", AMDGPU::isTrue16Inst},
                               {"packed-fp32", AMDGPU::isPackedFP32Inst},
                               {"dgemm", AMDGPU::getMAIIsDGEMM}})
      if (holds(opcode))
        facts.push_back(name);
    string lacking = cpusWhere([&](const TargetSubtargetInfo *cpu) {
      return info.get(opcode).isPseudo() && !cpu->getCPU().starts_with("generic") &&
             reinterpret_cast<const SIInstrInfo *>(cpu->getInstrInfo())->pseudoToMCOpcode(opcode) < 0;
    });
    string zeroing = cpusWhere([&](const TargetSubtargetInfo *cpu) {
      return reinterpret_cast<const GCNSubtarget *>(cpu)->zeroesHigh16BitsOfDest(opcode);
    });
    if (!lacking.empty())
      facts.push_back("not=" + lacking);
    if (!zeroing.empty())
      facts.push_back("zeroes=" + zeroing);
    return facts;
  }
};
