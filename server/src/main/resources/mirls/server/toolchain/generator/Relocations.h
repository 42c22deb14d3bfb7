// How symbols are spelt, such as `%lo(x)`.
#pragma once
#include "Instance.h"

// With each target flag, and with up to two of those that combine. The first opcode that takes a
// symbol tells.
inline void sendRelocations(Printer &printer, const string &system, Findings &findings) {
  std::set<unsigned> all = {0};
  for (auto [direct, name] : printer.info.getSerializableDirectMachineOperandTargetFlags())
    all.insert(direct);
  for (int round = 0; round < 2; round++)
    for (unsigned flags : std::set(all))
      for (auto [bit, name] : printer.info.getSerializableBitmaskMachineOperandTargetFlags())
        all.insert(flags | bit);
  for (unsigned opcode = TargetOpcode::GENERIC_OP_END + 1; opcode < printer.info.getNumOpcodes();
       opcode++) {
    const MCInstrDesc &desc = printer.info.get(opcode);
    std::optional<Instance> instance =
        desc.isPseudo() && !desc.isMoveImmediate() || desc.isCall() || desc.isBranch()
            ? std::nullopt
            : instanceOf(printer, opcode);
    for (size_t index : instance ? instance->free() : std::vector<size_t>()) {
      auto spell = [&](unsigned flags) -> string {
        if (!instance->members[index] &&
            !instance->printWith(index, {Probe::SYMBOL, flags}).text.empty())
          for (const MCOperand &operand : printer.emitted()[0])
            if (operand.isExpr())
              return printer.textOf(*operand.getExpr());
        return "";
      };
      if (!StringRef(spell(0)).contains(PROBE_SYMBOL))
        continue;
      for (unsigned flags : all)
        unlessUnsupported([&] {
          if (string text = spell(flags); StringRef(text).contains(PROBE_SYMBOL))
            findings.send(
                {"relocation", system + "/" + to_string(flags),
                 quoted(text.replace(text.find(PROBE_SYMBOL), PROBE_SYMBOL.size(), "`"))});
        });
      return;
    }
  }
}
