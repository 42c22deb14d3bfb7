// The part about what only AMDGPU's own libraries tell.
#pragma once
#include "AmdgpuImages.h"
#include "AmdgpuNames.h"
#include "Crashes.h"
#include "Parts.h"

class AmdgpuDetails : public OpcodeDetails {
  const MCInstrInfo &info;
  AmdgpuNames names;
  ImageDimensions dimensions;
  std::vector<const TargetSubtargetInfo *> cpus;

  template <typename Test> string cpusWhere(Test test) {
    Words found;
    for (const TargetSubtargetInfo *cpu : cpus)
      if (test(cpu))
        found.push_back(cpu->getCPU().str());
    return found.empty() ? "" : shared("cpus", found);
  }

public:
  AmdgpuDetails(const TargetSubtargetInfo &subtarget)
      : info(*subtarget.getInstrInfo()), names(info), dimensions(subtarget) {
    if (!&SIInstrInfo::pseudoToMCOpcode)
      giveUp("LLVM's libraries do not tell which CPUs have an opcode");
    for (const SubtargetSubTypeKV &cpu : cpusOf(subtarget))
      cpus.push_back(&machine("amdgcn", nameOf(cpu)).getSubtarget());
    unsigned unspelt = 0;
    for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++)
      unspelt += !names.spellsAllOf(opcode);
    if (unspelt > 0)
      note(to_string(unspelt) + " of " + to_string(info.getNumOpcodes()) +
           " opcodes have an operand that mirls cannot name, and take no part in folds");
  }

  string operandName(unsigned opcode, unsigned index) override { return names.name(opcode, index); }

  string operandType(unsigned type) override { return names.type(type); }

  Words facts(unsigned opcode) override {
    Words facts;
    auto relate = [&](const string &name, int other) {
      if (other > 0 && other < (int)info.getNumOpcodes())
        facts.push_back(name + "=" + info.getName(other).str());
    };
#define RELATE(FUNCTION, NAME) relate(NAME, related(opcode, AMDGPU::FUNCTION, AMDGPU::FUNCTION));
    RELATIONS(RELATE)
    if (AMDGPU::mapWMMA2AddrTo3AddrOpcode)
      relate("untied", AMDGPU::mapWMMA2AddrTo3AddrOpcode(opcode));
    for (auto [name, holds] : {std::make_pair("mac", &AMDGPU::isMAC), {"true16", AMDGPU::isTrue16Inst},
                               {"packed-fp32", AMDGPU::isPackedFP32Inst},
                               {"dgemm", AMDGPU::getMAIIsDGEMM}})
      if (holds && holds(opcode))
        facts.push_back(name);
    string lacking = cpusWhere([&](const TargetSubtargetInfo *cpu) {
      auto *encoder = reinterpret_cast<const SIInstrInfo *>(cpu->getInstrInfo());
      return info.get(opcode).isPseudo() && !cpu->getCPU().starts_with("generic") &&
             holdsWithoutCrash([&] { return encoder->pseudoToMCOpcode(opcode) < 0; });
    });
    string zeroing = cpusWhere([&](const TargetSubtargetInfo *cpu) {
      return &GCNSubtarget::zeroesHigh16BitsOfDest &&
             reinterpret_cast<const GCNSubtarget *>(cpu)->zeroesHigh16BitsOfDest(opcode);
    });
    if (!lacking.empty())
      facts.push_back("not=" + lacking);
    if (!zeroing.empty())
      facts.push_back("zeroes=" + zeroing);
    Words operands;
    for (unsigned index = 0; index < info.get(opcode).getNumOperands(); index++)
      operands.push_back(names.name(opcode, index));
    if (unsigned taken = is_contained(operands, "dim") ? dimensions.of(opcode, operands) : 0)
      facts.push_back("dims=" + utohexstr(taken));
    if (!names.spellsAllOf(opcode))
      facts.push_back("unspelt");
    return facts;
  }
};

inline bool hasAmdgpu = offer(backendParts, "Amdgpu", [](Backend &backend) {
  backend.details = new AmdgpuDetails(backend.subtarget);
  printAmdgpuFlags(backend.subtarget);
});
