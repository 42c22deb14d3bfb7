// The part about the values of immediates, found by offering them to the target's own verifier.
#pragma once
#include "Parts.h"
#include "Samples.h"
#include <numeric>
#include <set>

// The values that one operand takes.
struct Values {
  static constexpr int64_t HUGE_VALUE = 1 << 30, DENSE = 4200;
  static constexpr size_t MOST_GAPS = 8;
  int64_t low, high, step = 1;
  std::set<int64_t> gaps;

  // Beyond the values that are all tried, only the end of a whole field of bits is certain.
  bool isExact() const {
    auto isEnd = [](int64_t size) { return size < DENSE / 2 || isPowerOf2_64(size); };
    return low > -HUGE_VALUE && high < HUGE_VALUE - 1 && isEnd(-low) && isEnd(high + 1);
  }

  bool holds(int64_t value) const {
    return value >= low && value <= high && value % step == 0 && !gaps.count(value);
  }

  void widen(const Values &other) {
    std::set<int64_t> common;
    for (const std::set<int64_t> &some : {gaps, other.gaps})
      for (int64_t gap : some)
        if (!holds(gap) && !other.holds(gap))
          common.insert(gap);
    *this = {std::min(low, other.low), std::max(high, other.high), std::gcd(step, other.step),
             common};
  }

  string ends() const { return to_string(low) + "," + to_string(high); }

  string pattern() const {
    Words words{to_string(step)};
    for (int64_t gap : gaps)
      words.push_back(to_string(gap));
    return commas(words);
  }
};

// What the verifier of one subtarget says.
class ImmediateProbe {
  MachineFunction &function;
  unsigned roundingMode = 0;
  // Operands of one of the target's own types mostly take the same, which spares a search.
  std::map<unsigned, int64_t> validOfType;
  std::map<unsigned, Values> valuesOfType;

  static unsigned typeOf(const MachineInstr &instruction, unsigned index) {
    return instruction.getDesc().operands()[index].OperandType;
  }

  static bool isOwn(unsigned type) { return type >= MCOI::OPERAND_FIRST_TARGET; }

  static bool takes(MachineInstr &instruction, MachineOperand &operand, int64_t value) {
    int64_t valid = operand.getImm();
    operand.setImm(value);
    bool accepted = isAccepted(instruction);
    operand.setImm(valid);
    return accepted;
  }

  // Tries a few values for each of some types, with one value for all operands of a type.
  static bool settle(MachineInstr &instruction, ArrayRef<unsigned> types) {
    if (types.empty())
      return isAccepted(instruction);
    for (int64_t value : {0, 1, 4, 16, 3, 32, -1}) {
      for (unsigned index = 0; index < instruction.getDesc().getNumOperands(); index++)
        if (instruction.getOperand(index).isImm() && typeOf(instruction, index) == types[0])
          instruction.getOperand(index).setImm(value);
      if (settle(instruction, types.drop_front()))
        return true;
    }
    return false;
  }

  bool makeValid(MachineInstr &instruction) {
    SmallVector<unsigned> open;
    for (unsigned index = 0; index < instruction.getDesc().getNumOperands(); index++) {
      unsigned type = typeOf(instruction, index);
      if (instruction.getOperand(index).isImm() && validOfType.count(type))
        instruction.getOperand(index).setImm(validOfType[type]);
      else if (instruction.getOperand(index).isImm() && !is_contained(open, type))
        open.push_back(type);
    }
    return open.size() <= 4 && settle(instruction, open);
  }

  static Values search(MachineInstr &instruction, MachineOperand &operand) {
    Values found{operand.getImm(), operand.getImm()};
    std::set<int64_t> taken;
    auto offer = [&](int64_t value) {
      if (takes(instruction, operand, value)) {
        taken.insert(value);
        found = {*taken.begin(), *taken.rbegin()};
      }
    };
    for (int64_t power = 1; power <= Values::HUGE_VALUE; power *= 2)
      for (int64_t value : {power, power - 1, -power, 1 - power})
        offer(value);
    if (!found.isExact())
      return found;
    for (int64_t value = -Values::DENSE; value <= Values::DENSE; value++)
      offer(value);
    if (found.low < -Values::DENSE || found.high > Values::DENSE)
      return found;
    found.step = 0;
    for (int64_t value : taken)
      found.step = std::gcd(found.step, value);
    found.step = taken.size() > 2 ? found.step : 1;
    for (int64_t value = found.low; value < found.high; value += found.step)
      if (!taken.count(value))
        found.gaps.insert(value);
    if (found.gaps.size() > Values::MOST_GAPS)
      found.gaps.clear();
    return found;
  }

  Values valuesOf(MachineInstr &instruction, unsigned index) {
    MachineOperand &operand = instruction.getOperand(index);
    unsigned type = typeOf(instruction, index);
    if (auto known = valuesOfType.find(type); known != valuesOfType.end()) {
      const Values &it = known->second;
      if (all_of(
              std::vector<int64_t>{it.low - it.step, it.low, it.high, it.high + it.step},
              [&](int64_t value) { return takes(instruction, operand, value) == it.holds(value); }))
        return it;
    }
    Values found = search(instruction, operand);
    if (isOwn(type) && found.isExact())
      valuesOfType[type] = found;
    return found;
  }

  bool takesSymbol(MachineInstr &instruction, unsigned index) {
    MachineOperand &operand = instruction.getOperand(index);
    int64_t valid = operand.getImm();
    operand.ChangeToES("symbol");
    bool accepted = isAccepted(instruction);
    operand.ChangeToImmediate(valid);
    return accepted;
  }

public:
  const unsigned mode;
  // The operands of the last opcode that take nothing but a number.
  std::set<unsigned> onlyNumbers;

  explicit ImmediateProbe(const string &triple)
      : function(machine(triple)), mode(modeOf(function.getSubtarget())) {
    addBlock(function);
    const TargetRegisterInfo &registers = *function.getSubtarget().getRegisterInfo();
    for (unsigned reg = 1; reg < registers.getNumRegs(); reg++)
      roundingMode = registerName(registers, reg) == "frm" ? reg : roundingMode;
  }

  // None if no instruction with that opcode could be made up.
  std::optional<std::map<unsigned, Values>> probe(unsigned opcode) {
    MachineInstr &instruction =
        appendSample(function, opcode, [](unsigned) { return MachineOperand::CreateImm(0); });
    // The dynamic rounding mode is valid only beside the register that holds it.
    if (roundingMode)
      instruction.addOperand(MachineOperand::CreateReg(roundingMode, false, true));
    std::optional<std::map<unsigned, Values>> found;
    onlyNumbers.clear();
    if (makeValid(instruction))
      found.emplace();
    for (unsigned index = 0; found && index < instruction.getDesc().getNumOperands(); index++) {
      MachineOperand &operand = instruction.getOperand(index);
      unsigned type = typeOf(instruction, index);
      if (operand.isImm()) {
        (*found)[index] = valuesOf(instruction, index);
        if (isOwn(type))
          validOfType[type] = operand.getImm();
        if (isOwn(type) && !takesSymbol(instruction, index))
          onlyNumbers.insert(index);
      } else if (isOwn(type) && operand.isUse() && !operand.isTied()) {
        // A vector length is a register or a number.
        Register reg = operand.getReg();
        operand.ChangeToImmediate(1);
        if (isAccepted(instruction))
          (*found)[index] = valuesOf(instruction, index);
        operand.ChangeToRegister(reg, false);
      }
    }
    instruction.eraseFromParent();
    return found;
  }
};

class ImmediateRanges : public OpcodeDetails {
  std::vector<ImmediateProbe> probes;

public:
  explicit ImmediateRanges(const Words &triples) : probes(triples.begin(), triples.end()) {}

  Words facts(unsigned opcode) override {
    if (opcode <= TargetOpcode::GENERIC_OP_END)
      return {};
    std::map<unsigned, Values> anywhere;
    std::map<unsigned, std::map<unsigned, Values>> byMode;
    for (ImmediateProbe &probe : probes) {
      auto found = probe.probe(opcode);
      if (!found)
        return {};
      for (auto &[index, values] : *found) {
        anywhere.try_emplace(index, values).first->second.widen(values);
        byMode[index].try_emplace(probe.mode, values).first->second.widen(values);
      }
    }
    Words facts;
    for (auto &[index, values] : anywhere) {
      if (!values.isExact())
        continue;
      string operand = to_string(index);
      facts.push_back("imm" + operand + "=" + values.ends());
      if (values.pattern() != "1")
        facts.push_back("steps" + operand + "=" + values.pattern());
      if (all_of(probes, [index = index](auto &it) { return it.onlyNumbers.count(index); }))
        facts.push_back("number" + operand);
      for (auto &[mode, own] : byMode[index])
        if (own.ends() != values.ends() && own.isExact())
          facts.push_back("mode" + to_string(mode) + "imm" + operand + "=" + own.ends());
    }
    return facts;
  }
};

inline bool hasImmediates = offer(backendParts, "Immediates", [](Backend &backend) {
  backend.details = new ImmediateRanges(backend.triples);
});
