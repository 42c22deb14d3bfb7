// LLVM numbers AMDGPU's operand names, operand types and flags. Known instructions spell them.
#pragma once
#include "AmdgpuLibrary.h"
#include "Opcodes.h"

// The words of each line of a file, without its comments.
inline std::vector<SmallVector<StringRef>> wordsOfLines(const char *file) {
  std::vector<SmallVector<StringRef>> lines;
  for (StringRef line : split(MemoryBuffer::getFile(file)->release()->getBuffer(), '\n'))
    if (!line.empty() && line[0] != '#')
      SplitString(line, lines.emplace_back());
  return lines;
}

// Each bit of TSFlags is the one that tells apart those of its examples that this LLVM has.
inline void printAmdgpuFlags(const TargetSubtargetInfo &subtarget) {
  const MCInstrInfo &info = *subtarget.getInstrInfo();
  const TargetRegisterInfo &registers = *subtarget.getRegisterInfo();
  StringMap<uint64_t> flags;
  for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++)
    flags[info.getName(opcode)] = info.get(opcode).TSFlags;
  for (const TargetRegisterClass *rc : classesOf(registers))
    flags[className(registers, rc->getID())] = rc->TSFlags;
  for (auto &words : wordsOfLines("amdgpu-flags.txt")) {
    StringRef name = words[0];
    bool isRecent = name.consume_back("?"), occurs = false;
    uint64_t candidates = ~0ull;
    for (StringRef example : drop_begin(words)) {
      bool lacks = example.consume_front("!");
      if (flags.count(example)) {
        candidates &= lacks ? ~flags[example] : flags[example];
        occurs |= !lacks;
      }
    }
    if (isPowerOf2_64(candidates))
      row("bit", name.str(), {to_string(Log2_64(candidates))});
    else if (occurs || !isRecent)
      giveUp("the examples of the flag " + name + " leave the bits 0x" + utohexstr(candidates));
  }
}

class AmdgpuNames {
  using Spellings = std::map<int, string>;
  static constexpr int UNNAMED = -1, MOST_NAMES = 1000;

  const MCInstrInfo &info;
  // For each opcode and operand, the number of its name.
  std::vector<std::vector<int>> numbers;
  Spellings names, types;

  // LLVM does not say how many names there are. One too many reads the table's next row, which
  // shows as an operand that does not exist or has a name already.
  bool numberOperands(int number) {
    std::vector<int *> operands;
    for (unsigned opcode = 0; opcode < numbers.size(); opcode++) {
      int index = namedOperand(opcode, number);
      if (index >= (int)numbers[opcode].size() || (index >= 0 && numbers[opcode][index] != UNNAMED))
        return false;
      if (index >= 0)
        operands.push_back(&numbers[opcode][index]);
    }
    for (int *operand : operands)
      *operand = number;
    return true;
  }

  // Types that older releases tell apart may share a spelling. Names never do.
  static bool spellType(Spellings &known, int number, StringRef word) {
    return known.try_emplace(number, word.str()).first->second == word;
  }

  static bool spellName(Spellings &known, int number, StringRef word) {
    auto isRival = [&](auto &entry) { return entry.first != number && entry.second == word; };
    return none_of(known, isRival) && spellType(known, number, word);
  }

  // A line that disagrees with those before it is about another release, and teaches nothing.
  void learn(unsigned opcode, ArrayRef<StringRef> operands) {
    Spellings moreNames = names, moreTypes = types;
    bool fits = numbers[opcode].size() == operands.size();
    for (unsigned index = 0; fits && index < operands.size(); index++) {
      auto [name, type] = operands[index].split(':');
      int number = numbers[opcode][index];
      fits = number == UNNAMED || (name != "-" && spellName(moreNames, number, name));
      fits &= type.empty() ||
              spellType(moreTypes, info.get(opcode).operands()[index].OperandType, type);
    }
    if (fits) {
      names = moreNames;
      types = moreTypes;
    }
  }

public:
  explicit AmdgpuNames(const MCInstrInfo &info) : info(info) {
    StringMap<unsigned> opcodes;
    for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++) {
      opcodes[info.getName(opcode)] = opcode;
      numbers.emplace_back(info.get(opcode).getNumOperands(), UNNAMED);
    }
    for (int number = 0; number < MOST_NAMES && numberOperands(number);)
      number++;
    for (auto &words : wordsOfLines("amdgpu-layouts.txt"))
      if (opcodes.count(words[0]))
        learn(opcodes[words[0]], ArrayRef(words).drop_front());
    if (names.empty())
      giveUp("only LLVM's static libraries tell AMDGPU's operand names");
  }

  string name(unsigned opcode, unsigned index) const {
    auto found = names.find(numbers[opcode][index]);
    return found == names.end() ? "" : found->second;
  }

  string type(unsigned number) const {
    return types.count(number) ? types.at(number) : to_string(number);
  }

  bool spellsAllOf(unsigned opcode) const {
    auto hasName = [&](int number) { return number == UNNAMED || names.count(number); };
    auto hasType = [&](const MCOperandInfo &operand) {
      return operand.OperandType < MCOI::OPERAND_FIRST_TARGET || types.count(operand.OperandType);
    };
    return all_of(numbers[opcode], hasName) && all_of(info.get(opcode).operands(), hasType);
  }
};
