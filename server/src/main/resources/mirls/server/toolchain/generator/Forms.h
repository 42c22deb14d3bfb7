// Lets opcodes share a form, as learning one takes thousands of probes.
#pragma once
#include "Learner.h"
#include "llvm/CodeGen/TargetLowering.h"

// Most opcodes answer a few probes as an earlier one did, but for their mnemonic, and get its form.
class Forms {
  struct Known {
    string head, form;
    std::vector<Witness> witnesses;
  };
  Findings &findings;
  std::map<string, std::vector<Known>> known;

  static Words firstProbes(const Instance &instance) {
    Words texts = {instance.text()};
    Probes zeroes = instance.operands;
    std::vector<std::pair<size_t, unsigned>> specials;
    unsigned stackPointer = instance.printer->function.getSubtarget()
                                .getTargetLowering()
                                ->getStackPointerRegisterToSaveRestore();
    for (size_t index : instance.free())
      if (const std::vector<unsigned> *members = instance.members[index]) {
        texts.push_back(
            instance.printWith(index, {Probe::REGISTER, (*members)[1 % members->size()]}).text);
        if (members->size() <= 3)
          texts.push_back(instance.printWith(index, {Probe::REGISTER, 0}).text);
        size_t before = specials.size();
        for (unsigned it : *members)
          if (it != 0 && specials.size() < before + 2 &&
              (it == stackPointer || instance.printer->registers.isConstantPhysReg(it)))
            specials.emplace_back(index, it);
      } else if (instance.operands[index].kind == Probe::IMMEDIATE) {
        zeroes[index].number = 0;
        // Only a plain number is sure to take any value.
        bool isNumber =
            StringRef(instance.printWith(index, {Probe::IMMEDIATE, 3}).text).count('3') >
            StringRef(texts[0]).count('3');
        for (int64_t value : {0, 1, 3, 4, 13, 255, -1})
          if (isNumber || uint64_t(value) <= 4)
            texts.push_back(instance.printWith(index, {Probe::IMMEDIATE, value}).text);
      }
    texts.push_back(instance.print(zeroes).text);
    for (auto [index, reg] : specials)
      for (Probes probes : {instance.operands, zeroes}) {
        probes[index].number = reg;
        texts.push_back(instance.print(probes).text);
      }
    Instance twins = instance;
    for (size_t index : instance.free())
      if (index > 0 && instance.members[index] &&
          instance.members[index] == instance.members[index - 1])
        twins.operands[index] = twins.operands[index - 1];
    texts.push_back(twins.text());
    return texts;
  }

public:
  explicit Forms(Findings &findings) : findings(findings) {}

  // The head and the form; the form is empty if there is none.
  std::pair<string, string> of(const Instance &instance) {
    Words texts = firstProbes(instance);
    string head = texts[0].substr(0, mnemonicLength(texts[0])), key;
    for (const string &text : texts)
      if (!text.empty())
        head.erase(std::mismatch(head.begin(), head.end(), text.begin(), text.end()).first,
                   head.end());
    for (const string &text : texts)
      key += text.substr(std::min(head.size(), text.size())) + "\n";
    for (auto [members, leader] : zip(instance.members, instance.leaders))
      key += to_string(uintptr_t(members)) + " " + to_string(leader);
    for (const MCOperandInfo &operand : instance.desc().operands())
      key += " " + to_string(operand.OperandType);
    for (const Known &other : known[key])
      if (all_of(other.witnesses, [&](Witness it) {
            it.instance.opcode = instance.opcode;
            return it.instance.text() ==
                   (it.startsWithHead ? head + it.text.substr(other.head.size()) : it.text);
          }))
        return {head, other.form};
    Learner learner(findings, head);
    string form = learner.learn(instance);
    known[key].push_back({head, form, learner.witnesses});
    return {head, form};
  }
};
