// Opcodes with their operands, and the names of target flags.
#pragma once
#include "Machine.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

// What LLVM's common interfaces do not tell.
struct OpcodeDetails {
  virtual ~OpcodeDetails() = default;
  virtual string operandName(unsigned opcode, unsigned index) { return ""; }
  virtual string operandType(unsigned type) { return to_string(type); }
  virtual Words facts(unsigned opcode) { return {}; }
};

inline Words flagNames(const MCInstrDesc &desc, bool ofOneTarget) {
  uint64_t flags = desc.getFlags();
  // A target that forbids the renaming of registers sets these on every opcode.
  if (!ofOneTarget)
    flags &= ~(1ULL << MCID::ExtraSrcRegAllocReq | 1ULL << MCID::ExtraDefRegAllocReq);
  Words names;
#define FLAG(NAME)                                                                                 \
  if (flags >> MCID::NAME & 1)                                                                     \
    names.push_back(#NAME);
  FLAG(PreISelOpcode) FLAG(Variadic) FLAG(HasOptionalDef) FLAG(Pseudo) FLAG(Meta) FLAG(Return)
  FLAG(EHScopeReturn) FLAG(Call) FLAG(Barrier) FLAG(Terminator) FLAG(Branch) FLAG(IndirectBranch)
  FLAG(Compare) FLAG(MoveImm) FLAG(MoveReg) FLAG(Bitcast) FLAG(Select) FLAG(DelaySlot)
  FLAG(FoldableAsLoad) FLAG(MayLoad) FLAG(MayStore) FLAG(MayRaiseFPException) FLAG(Predicable)
  FLAG(NotDuplicable) FLAG(UnmodeledSideEffects) FLAG(Commutable) FLAG(ConvertibleTo3Addr)
  FLAG(UsesCustomInserter) FLAG(HasPostISelHook) FLAG(Rematerializable) FLAG(CheapAsAMove)
  FLAG(ExtraSrcRegAllocReq) FLAG(ExtraDefRegAllocReq) FLAG(RegSequence) FLAG(ExtractSubreg)
  FLAG(InsertSubreg) FLAG(Convergent) FLAG(Add) FLAG(Trap) FLAG(VariadicOpsAreDefs)
  FLAG(Authenticated)
#undef FLAG
  return names;
}

// The name of an operand of a generic opcode, from TableGen's dump of Target.td if there is one.
inline string genericOperandName(StringRef opcode, unsigned index) {
  static auto dump = MemoryBuffer::getFile("generic.json");
  static json::Value records = cantFail(json::parse(dump ? (*dump)->getBuffer() : "{}"));
  Words names;
  if (const json::Object *record = records.getAsObject()->getObject(opcode))
    for (const char *list : {"OutOperandList", "InOperandList"})
      for (const json::Value &operand : *record->getObject(list)->getArray("args"))
        names.push_back((*operand.getAsArray())[1].getAsString().value_or("").str());
  return index < names.size() ? names[index] : "";
}

inline string operandType(const MCOperandInfo &operand, OpcodeDetails &details) {
  static const Words common = {"UNKNOWN", "IMMEDIATE", "REGISTER", "MEMORY", "PCREL"};
  if (operand.isGenericType())
    return "GENERIC_" + to_string(operand.getGenericTypeIndex());
  if (operand.isGenericImm())
    return "GENERIC_IMM";
  return operand.OperandType < common.size() ? common[operand.OperandType]
                                             : details.operandType(operand.OperandType);
}

// Negative if the operand has no class, or one that the target chooses for each function.
inline int classOf(const MCInstrInfo &info, const MCOperandInfo &operand, unsigned mode) {
  bool isChosenLate = ask(operand, WAY(it.isLookupPtrRegClass()), WAY(false));
  return isChosenLate ? -1
                      : ask(info, WAY(it.getOpRegClassID(operand, mode)), WAY(operand.RegClass));
}

// With no modes, it prints only the opcodes that all targets have, and no register classes.
inline void printOpcodes(const TargetSubtargetInfo &subtarget, unsigned modes,
                         OpcodeDetails &details) {
  const MCInstrInfo &info = *subtarget.getInstrInfo();
  const TargetRegisterInfo &registers = *subtarget.getRegisterInfo();
  auto names = [&](auto list) {
    Words words;
    for (auto reg : list)
      words.push_back(registerName(registers, reg));
    return commas(words);
  };
  for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++) {
    bool generic = opcode <= TargetOpcode::GENERIC_OP_END;
    if (!generic && modes == 0)
      break;
    const MCInstrDesc &desc = info.get(opcode);
    Words operands;
    for (unsigned index = 0; index < desc.getNumOperands(); index++) {
      const MCOperandInfo &operand = desc.operands()[index];
      Words classes;
      for (unsigned mode = 0; mode < modes; mode++)
        classes.push_back(className(registers, classOf(info, operand, mode)));
      if (modes > 0 && all_equal(classes))
        classes.resize(1);
      string flags = string(desc.getOperandConstraint(index, MCOI::EARLY_CLOBBER) >= 0 ? "e" : "") +
                     (operand.isPredicate() ? "p" : "") + (operand.isOptionalDef() ? "o" : "") +
                     (operand.isBranchTarget() ? "b" : "");
      operands.push_back(shared(
          "operand", {generic ? genericOperandName(info.getName(opcode), index)
                              : details.operandName(opcode, index),
                      operandType(operand, details), commas(classes),
                      to_string(desc.getOperandConstraint(index, MCOI::TIED_TO)), flags}));
    }
    Words fields = details.facts(opcode);
    fields.insert(fields.begin(),
                  shared("shape", {to_string(desc.getNumDefs()), shared("operands", operands),
                                   shared("flags", flagNames(desc, modes > 0)),
                                   modes ? utohexstr(desc.TSFlags) : "0", to_string(desc.getSize()),
                                   names(desc.implicit_uses()), names(desc.implicit_defs())}));
    row("op", info.getName(opcode).str(), fields);
  }
}

// One pair for each sample, as X86 has other opcodes in 32-bit mode.
inline void printCallFrames(const Words &triples) {
  for (const string &triple : triples) {
    const TargetInstrInfo &info = *machine(triple).getSubtarget().getInstrInfo();
    for (auto [opcode, effect] : {std::make_pair(info.getCallFrameSetupOpcode(), "opens"),
                                  {info.getCallFrameDestroyOpcode(), "closes"}})
      if (opcode < info.getNumOpcodes())
        row("call-frame", info.getName(opcode).str(), {effect});
  }
}

inline void printTargetFlags(const TargetInstrInfo &info) {
  auto print = [](const char *kind, auto entries) {
    for (auto [value, name] : entries)
      row(kind, name, {to_string((long)value)});
  };
  print("direct-flag", info.getSerializableDirectMachineOperandTargetFlags());
  print("bitmask-flag", info.getSerializableBitmaskMachineOperandTargetFlags());
  print("memory-flag", info.getSerializableMachineMemOperandTargetFlags());
  print("target-index", info.getSerializableTargetIndices());
}
