// The part about callee-saved registers. Those that a frame leaves alone hold a value everywhere.
#pragma once
#include "Crashes.h"
#include "Parts.h"
#include "Triples.h"
#include "llvm/Support/ErrorHandling.h"
#include <sys/mman.h>

// The registers that samples save under each convention. It outlives the process that takes one.
class SavedRegisters {
  unsigned registers;
  bool *saved;

public:
  static constexpr unsigned CONVENTIONS = 128;

  explicit SavedRegisters(unsigned registers)
      : registers(registers),
        saved((bool *)mmap(nullptr, CONVENTIONS * registers, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0)) {}

  void sample(const string &triple, const string &features, const SavedRegisters *but = nullptr) {
    unlessUnsupported([&] {
      MachineFunction &function = machine(triple, "", features);
      // Some systems refuse some conventions.
      install_fatal_error_handler([](void *, const char *, bool) { raise(SIGABRT); });
      for (unsigned convention = 0; convention < CONVENTIONS; convention++) {
        function.getFunction().setCallingConv(convention);
        holdsWithoutCrash([&] {
          const TargetRegisterInfo &info = *function.getSubtarget().getRegisterInfo();
          for (const MCPhysReg *reg = info.getCalleeSavedRegs(&function); reg && *reg; reg++)
            if (size_t at = convention * registers + *reg; !but || !but->saved[at])
              saved[at] = true;
          return true;
        });
      }
    });
  }

  BitVector under(unsigned convention) const {
    BitVector set(registers);
    for (unsigned reg = 0; reg < registers; reg++)
      set[reg] = saved[convention * registers + reg];
    return set;
  }
};

// What some feature adds, such as the registers of a vector unit.
inline SavedRegisters savedWithFeatures(const Backend &backend, unsigned registers) {
  SavedRegisters further(registers);
  for (const string &triple : backend.triples) {
    SavedRegisters usual(registers);
    usual.sample(triple, "");
    for (const SubtargetFeatureKV &feature : featuresOf(backend.subtarget))
      further.sample(triple, "+"s + nameOf(feature), &usual);
  }
  return further;
}

// For each convention, a set for each mode. A mode that no sample has may save what any other does.
inline std::vector<Words> savedOn(const string &system, const Backend &backend,
                                  const SavedRegisters &further, unsigned registers) {
  std::map<unsigned, SavedRegisters> byMode;
  for (const string &triple : backend.triples)
    byMode.try_emplace(modeOf(machine(triple).getSubtarget()), registers)
        .first->second.sample(StringRef(triple).split('-').first.str() + "-" + system, "");
  std::vector<Words> rows;
  for (unsigned convention = 0; convention < SavedRegisters::CONVENTIONS; convention++) {
    Words sets;
    for (unsigned mode = 0; mode < backend.modes; mode++) {
      BitVector set = further.under(convention);
      for (auto &[sampled, found] : byMode)
        if (sampled == mode || !byMode.count(mode))
          set |= found.under(convention);
      sets.push_back(ranges(set));
    }
    rows.push_back(all_equal(sets) ? Words{sets[0]} : sets);
  }
  return rows;
}

inline bool hasSaved = offer(backendParts, "Saved", [](Backend &backend) {
  unsigned registers = backend.subtarget.getRegisterInfo()->getNumRegs();
  SavedRegisters further = savedWithFeatures(backend, registers);
  std::vector<Words> usual = savedOn(SYSTEMS.at(""), backend, further, registers);
  for (auto &[system, suffix] : SYSTEMS) {
    std::vector<Words> rows = savedOn(suffix, backend, further, registers);
    for (unsigned convention = 0; convention < rows.size(); convention++)
      if ((system.empty() || rows != usual) && (convention == 0 || rows[convention] != rows[0]))
        row("saved", system + "/" + to_string(convention), rows[convention]);
  }
});
