// An instruction to probe, with operands that all show in its text if any can.
#pragma once
#include "Opcodes.h"
#include "Spellers.h"

struct Instance {
  Printer *printer;
  unsigned opcode;
  Probes operands;
  // For each operand, the one whose register it must have too, or -1.
  std::vector<int> leaders;
  // For each operand that is a register, those that it may be. The first is none.
  std::vector<const std::vector<unsigned> *> members;

  const MCInstrDesc &desc() const { return printer->info.get(opcode); }

  Printed print(Probes probes) const {
    for (size_t index = 0; index < probes.size(); index++)
      if (leaders[index] >= 0)
        probes[index] = probes[leaders[index]];
    return printer->print(opcode, probes);
  }

  string text() const { return print(operands).text; }

  Printed printWith(size_t index, Probe probe) const {
    Probes probes = operands;
    probes[index] = probe;
    return print(std::move(probes));
  }

  PrintWith varying(size_t index) const {
    return [this, index](Probe probe) { return printWith(index, probe); };
  }

  // The operands that can be varied.
  std::vector<size_t> free() const {
    std::vector<size_t> indices;
    for (size_t index = 0; index < operands.size(); index++)
      if (leaders[index] < 0)
        indices.push_back(index);
    return indices;
  }
};

inline const std::vector<unsigned> &membersOf(const TargetRegisterClass &wanted,
                                              const Printer &printer) {
  static std::map<unsigned, std::vector<unsigned>> known;
  auto [entry, isNew] = known.try_emplace(wanted.getID(), 1, 0);
  // WebAssembly's classes have too few to tell operands apart, and its printer takes any number.
  for (unsigned index = 0;
       isNew && index < (printer.isWasm ? printer.registers.getNumRegs() - 1 : wanted.getNumRegs());
       index++)
    entry->second.push_back(printer.isWasm ? index + 1 : unsigned(wanted.getRegister(index)));
  return entry->second;
}

// Each register differs from the others, and is not the first of its class, which is often special.
inline void addRegister(Instance &instance, const TargetRegisterClass &wanted) {
  const std::vector<unsigned> &members = membersOf(wanted, *instance.printer);
  const MachineRegisterInfo &info = instance.printer->function.getRegInfo();
  auto isSpecial = [&](unsigned reg) {
    return info.isReserved(reg) || any_of(instance.operands, [&](Probe other) {
             return other.kind == Probe::REGISTER && other.number != 0 &&
                    instance.printer->registers.regsOverlap(reg, other.number);
           });
  };
  auto first = members.begin() + std::min<size_t>(2, members.size() - 1);
  auto found = std::find_if_not(first, members.end(), isSpecial);
  instance.operands.push_back({Probe::REGISTER, found == members.end() ? *first : *found});
  instance.members.push_back(&members);
}

inline Instance draft(Printer &printer, unsigned opcode, bool endsInList) {
  Instance instance{&printer, opcode};
  const MCInstrDesc &desc = instance.desc();
  static const auto classes = classesOf(printer.registers);
  const TargetRegisterClass *usual =
      *std::max_element(classes.begin(), classes.end(), [](auto *one, auto *other) {
        return std::pair(one->isAllocatable(), one->getNumRegs()) <
               std::pair(other->isAllocatable(), other->getNumRegs());
      });
  for (unsigned index = 0; index < desc.getNumOperands() + endsInList; index++) {
    bool isInList = endsInList && index + 1 >= desc.getNumOperands();
    const TargetRegisterClass *wanted =
        ask(printer.info, WAY(it.getRegClass(desc, index)),
            WAY(it.getRegClass(desc, index, &printer.registers)),
            WAY(it.getRegClass(desc, index, &printer.registers, printer.function)));
    instance.leaders.push_back(desc.getOperandConstraint(index, MCOI::TIED_TO));
    if (wanted || isInList || index < desc.getNumDefs() || instance.leaders.back() >= 0 ||
        desc.operands()[index].OperandType == MCOI::OPERAND_REGISTER) {
      addRegister(instance, wanted ? *wanted : *usual);
    } else {
      instance.operands.push_back({Probe::IMMEDIATE, 0});
      instance.members.push_back(nullptr);
    }
  }
  return instance;
}

// Gives the operands that are no registers values with which the instruction prints. A 2 is
// seldom an alias, but in a field of one bit it may print by chance, so one who `isWary` skips it.
inline bool settle(Instance &instance, bool isWary) {
  std::vector<size_t> open;
  for (size_t index : instance.free())
    if (!instance.members[index])
      open.push_back(index);
  auto prints = [&] { return !instance.text().empty() && instance.text() == instance.text(); };
  // The last two are a type of WebAssembly and a DPP control that AMDGPU has for doubles.
  for (int64_t value : {2, 1, 0, 4, 12, 127, 337}) {
    if (value == 2 && isWary)
      continue;
    for (size_t index : open)
      instance.operands[index] = {Probe::IMMEDIATE, value};
    if (prints())
      return true;
    if (instance.print(instance.operands).isSilent)
      return false;
    for (size_t index : open) {
      for (Probe other : Probes{
               {Probe::BLOCK, 0}, {Probe::SYMBOL, 0}, {Probe::IMMEDIATE, 1}, {Probe::IMMEDIATE, 0}})
        if (instance.operands[index] = other; prints())
          return true;
      instance.operands[index] = {Probe::IMMEDIATE, value};
    }
  }
  return false;
}

// Sets each bit that only adds to the text, so that the order of optional parts can be seen.
inline void showAll(Instance &instance) {
  Instance all = instance;
  string base = instance.text();
  for (size_t index : instance.free()) {
    if (instance.operands[index].kind != Probe::IMMEDIATE)
      continue;
    auto adds = [&](int64_t value) {
      string text = instance.printWith(index, {Probe::IMMEDIATE, value}).text;
      return text.size() > base.size() && all_of(changes(base, text), [&](Stretch it) {
               return it.from == it.to && (it.from >= mnemonicLength(base) || base[it.from] == '.');
             });
    };
    int64_t start = instance.operands[index].number, &value = all.operands[index].number;
    for (int64_t bit : {1, 4, 8})
      value |= adds(start | bit) ? bit : 0;
    if (value == start && adds(1))
      value = 1;
  }
  if (all.text().size() > base.size())
    instance = all;
}

inline std::optional<Instance> instanceOf(Printer &printer, unsigned opcode, bool isWary = false) {
  const MCInstrDesc &desc = printer.info.get(opcode);
  // A list of registers is the last operand and all that follow it.
  for (bool endsInList : {true, false}) {
    if (endsInList && !(desc.isVariadic() && desc.getNumOperands() > 0))
      continue;
    Instance instance = draft(printer, opcode, endsInList);
    if (settle(instance, isWary) &&
        (!endsInList || StringRef(instance.text())
                            .contains(", " + printer.nameOf(instance.operands.back().number)))) {
      showAll(instance);
      return instance;
    }
  }
  return std::nullopt;
}
