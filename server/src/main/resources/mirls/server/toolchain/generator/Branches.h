// The part about the terminators that the target's analysis of branches understands. Only in a
// block that ends in those does the verifier compare successors with branches.
#pragma once
#include "Parts.h"
#include "Samples.h"

class BranchProbe {
  MachineFunction &function;
  MachineBasicBlock &block, &next, &first, &second;

  // An opcode, which of its operands is the block, and the value of the other numbers.
  struct Terminator {
    unsigned opcode;
    int place;
    int64_t number;
  };

  bool leadsTo(std::vector<Terminator> terminators, MachineBasicBlock *taken,
               MachineBasicBlock *otherwise, bool isConditional) {
    MachineBasicBlock *destination = &first;
    for (Terminator it : terminators) {
      appendSample(function, it.opcode, [&](int index) {
        return index == it.place ? MachineOperand::CreateMBB(destination)
                                 : MachineOperand::CreateImm(it.number);
      });
      destination = it.place < 0 ? destination : &second;
    }
    bool holds = holdsWithoutCrash([&] {
      MachineBasicBlock *onTrue = nullptr, *onFalse = nullptr;
      SmallVector<MachineOperand, 4> condition;
      return !function.getSubtarget().getInstrInfo()->analyzeBranch(block, onTrue, onFalse,
                                                                    condition) &&
             onTrue == taken && onFalse == otherwise && condition.empty() != isConditional;
    });
    block.clear();
    return holds;
  }

  template <typename Test> std::optional<Terminator> find(unsigned opcode, Test test) {
    const MCInstrDesc &desc = function.getSubtarget().getInstrInfo()->get(opcode);
    for (int place = 0; desc.isTerminator() && place < (int)desc.getNumOperands(); place++)
      for (int64_t number : {0, 1, 14})
        if (test(Terminator{opcode, place, number}))
          return Terminator{opcode, place, number};
    return {};
  }

public:
  explicit BranchProbe(const string &triple)
      : function(machine(triple)), block(addBlock(function)), next(addBlock(function)),
        first(addBlock(function)), second(addBlock(function)) {}

  void print() {
    const TargetInstrInfo &info = *function.getSubtarget().getInstrInfo();
    auto print = [&](Terminator it, const char *kind) {
      row("branch", info.getName(it.opcode).str(), {kind, to_string(it.place)});
    };
    std::optional<Terminator> jump;
    for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++)
      if (auto found = find(opcode, [&](auto it) { return leadsTo({it}, &first, {}, false); })) {
        print(*found, "always");
        jump = jump ? jump : found;
      }
    for (unsigned opcode = 0; jump && opcode < info.getNumOpcodes(); opcode++) {
      Terminator plain{opcode, -1, 0};
      if (auto found = find(opcode, [&](auto it) {
            return leadsTo({it}, &first, {}, true) && leadsTo({it, *jump}, &first, &second, true);
          }))
        print(*found, "maybe");
      else if (info.get(opcode).isTerminator() && !info.get(opcode).isBarrier() &&
               !info.get(opcode).isBranch() && leadsTo({plain}, {}, {}, false) &&
               leadsTo({plain, *jump}, &first, {}, false))
        print(plain, "never");
    }
    row("target", "branches", {jump && leadsTo({}, {}, {}, false) ? "analysed" : ""});
  }
};

inline bool hasBranches = offer(backendParts, "Branches", [](Backend &backend) {
  for (const string &triple : backend.triples)
    unlessUnsupported([&] {
      // An analysis may search for ever for what sets a condition.
      catchEndlessLoops();
      BranchProbe(triple).print();
    });
});
