// The part about reserved registers. They depend on subtarget and function, so both are sampled.
#pragma once
#include "Parts.h"
#include "Triples.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include <sys/mman.h>

inline BitVector reservedIn(const MachineFunction &function) {
  return function.getSubtarget().getRegisterInfo()->getReservedRegs(function);
}

inline bool *sharedFlags(size_t count) {
  return (bool *)mmap(nullptr, count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

// What samples reserve in each hardware mode. It outlives the process that takes a sample.
class Reservations {
  unsigned modes, registers;
  bool *reserved;
  // What any sample at all leaves free, in each mode.
  static inline bool *spared;

public:
  Reservations(unsigned modes, unsigned registers)
      : modes(modes), registers(registers), reserved(sharedFlags(modes * registers)) {
    spared = spared ? spared : sharedFlags(modes * registers);
  }

  // What every sample of a mode has reserved so far. For a mode with none, that of all modes.
  BitVector withoutFail(unsigned mode) const {
    bool isSampled = std::count(spared + mode * registers, spared + (mode + 1) * registers, true);
    BitVector set(registers, true);
    for (unsigned at = 0; at < modes * registers; at++)
      if (spared[at] && (at / registers == mode || !isSampled))
        set.reset(at % registers);
    return set;
  }

  template <typename Make> bool sample(Make make, std::optional<unsigned> onlyIn = {}) {
    return unlessUnsupported([&] {
      const MachineFunction &function = make();
      unsigned mode = modeOf(function.getSubtarget());
      BitVector found = reservedIn(function);
      for (unsigned reg : found.set_bits())
        if (mode < modes && mode == onlyIn.value_or(mode))
          reserved[mode * registers + reg] = true;
      for (unsigned reg : found.flip().set_bits())
        if (mode < modes)
          spared[mode * registers + reg] = true;
    });
  }

  // A feature that forces another mode on a triple makes a subtarget that nobody compiles for.
  void sampleFeature(const string &triple, const string &cpu, const string &feature) {
    static std::map<string, unsigned> ownModes;
    if (!ownModes.count(triple))
      ownModes[triple] = modeOf(machine(triple, cpu).getSubtarget());
    sample([&]() -> auto & { return machine(triple, cpu, feature); }, ownModes[triple]);
  }

  BitVector sampledIn(unsigned mode) const {
    BitVector set(registers);
    for (unsigned reg = 0; reg < registers; reg++)
      set[reg] = reserved[mode * registers + reg];
    return set;
  }

  BitVector inAnyMode() const {
    BitVector set;
    for (unsigned mode = 0; mode < modes; mode++)
      set |= sampledIn(mode);
    return set;
  }

  // A mode that no sample has may reserve what any other does.
  BitVector in(unsigned mode) const {
    return sampledIn(mode).any() ? sampledIn(mode) : inAnyMode();
  }

  // Likewise for what these samples reserve and others do not.
  BitVector beyond(const Reservations &others, unsigned mode) const {
    BitVector set(registers);
    for (unsigned source = 0; source < modes; source++)
      if (source == mode || sampledIn(mode).none())
        set |= sampledIn(source).reset(others.in(source));
    return set.reset(others.in(mode));
  }
};

// A realigned frame of varying size takes both a frame pointer and a base pointer.
inline MachineFunction &withBasePointer(MachineFunction &function) {
  function.getFunction().addFnAttr("stackrealign");
  function.getFrameInfo().CreateStackObject(8, Align(256), false);
  function.getFrameInfo().CreateVariableSizedObject(Align(256), nullptr);
  return function;
}

// What only some functions ask for.
inline void sampleRequests(Reservations &found, const string &triple, const string &cpu) {
  found.sample([&]() -> auto & { return withBasePointer(machine(triple, cpu, "", true)); });
  found.sample([&]() -> auto & {
    MachineFunction &function = machine(triple, cpu);
    function.getFunction().addFnAttr(Attribute::SpeculativeLoadHardening);
    return function;
  });
  for (unsigned convention = 0; convention < 128; convention++)
    found.sample([&]() -> auto & { return machine(triple, cpu, "", false, convention); });
}

// The verifier follows a live-in back to the predecessors only if nothing aliases, allocates or
// reserves it.
inline void printFlagRegisters(const TargetRegisterInfo &info, const BitVector &reservable) {
  BitVector flags(info.getNumRegs());
  for (unsigned reg = 1; reg < info.getNumRegs(); reg++)
    flags[reg] = !MCRegAliasIterator(reg, &info, false).isValid() &&
                 !info.isInAllocatableClass(reg) && !reservable[reg];
  row("target", "flags", {ranges(flags)});
}

// What a triple reserves with some features; none if LLVM refuses them.
inline std::optional<BitVector> reservedWith(const string &triple, const string &cpu,
                                             const Words &features, unsigned modes,
                                             unsigned registers) {
  Reservations found(modes, registers);
  found.sampleFeature(triple, cpu, join(features, ","));
  return found.inAnyMode().any() ? std::optional(found.inAnyMode()) : std::nullopt;
}

// Some registers are reserved only for the lack of a feature. Prints what each feature frees, from
// a subtarget without any of them, and returns some features that together free it all.
inline Words printFreed(const Words &triples, const string &cpu, unsigned modes,
                        const std::map<string, Words> &losses, unsigned registers) {
  std::map<string, BitVector> freed;
  for (const string &triple : triples) {
    Words features = losses.at(triple);
    std::optional<BitVector> bare = reservedWith(triple, cpu, features, modes, registers);
    for (const SubtargetFeatureKV &feature : featuresOf(machine(triple).getSubtarget())) {
      features.push_back("+"s + nameOf(feature));
      if (auto with = bare ? reservedWith(triple, cpu, features, modes, registers) : bare)
        freed[nameOf(feature)] |= BitVector(*bare).reset(*with);
      features.pop_back();
    }
  }
  Words enough;
  BitVector covered(registers);
  for (auto &[feature, set] : freed) {
    if (set.any())
      row("frees", feature, {ranges(set)});
    if (BitVector(set).reset(covered).any())
      enough.push_back("+" + feature);
    covered |= set;
  }
  return enough;
}

// What is reserved for another reason than the lack of a feature.
inline Reservations reservedDespite(const Words &features, const Words &triples, const Words &cpus,
                                    unsigned modes, unsigned registers) {
  Reservations found(modes, registers);
  auto sample = [&](const string &triple, const string &cpu) {
    if (!found.sample([&]() -> auto & { return machine(triple, cpu, join(features, ","), true); }))
      found.sample([&]() -> auto & { return machine(triple, cpu, "", true); });
  };
  for (const string &triple : triples) {
    for (const string &cpu : cpus)
      sample(triple, cpu);
    for (auto &system : SYSTEMS)
      sample(StringRef(triple).split('-').first.str() + "-" + system.second, cpus[0]);
  }
  return found;
}

inline void printReserved(const Words &triples, const Words &cpus, unsigned modes) {
  const TargetSubtargetInfo &subtarget = machine(triples[0]).getSubtarget();
  unsigned registers = subtarget.getRegisterInfo()->getNumRegs();
  BitVector always(registers, true);
  Reservations possible(modes, registers), requested(modes, registers);
  // For each triple, the features without which it reserves more.
  std::map<string, Words> losses;
  for (const string &triple : triples) {
    for (const string &cpu : cpus) {
      for (bool framePointer : {false, true}) {
        always &= reservedIn(machine(triple, cpu, "", framePointer));
        possible.sample([&]() -> auto & { return machine(triple, cpu, "", framePointer); });
      }
      sampleRequests(requested, triple, cpu);
    }
    for (auto &system : SYSTEMS) {
      string other = StringRef(triple).split('-').first.str() + "-" + system.second;
      possible.sample([&]() -> auto & { return machine(other, cpus[0], "", true); });
      requested.sample([&]() -> auto & { return withBasePointer(machine(other, cpus[0])); });
    }
    BitVector usual = reservedIn(machine(triple, cpus[0]));
    Words &lost = losses[triple];
    for (const SubtargetFeatureKV &feature : featuresOf(subtarget)) {
      string off = "-"s + nameOf(feature);
      auto without = reservedWith(triple, cpus[0], {off}, modes, registers);
      if (without && without->reset(usual).any()) {
        possible.sampleFeature(triple, cpus[0], off);
        lost.push_back(off);
      }
    }
  }
  auto perMode = [&](auto setIn) {
    Words sets;
    for (unsigned mode = 0; mode < modes; mode++)
      sets.push_back(ranges(setIn(mode)));
    return all_equal(sets) ? Words{sets[0]} : sets;
  };
  row("target", "reserved", {ranges(always)});
  row("target", "reservable", perMode([&](unsigned mode) { return possible.in(mode); }));
  auto further = [&](const Reservations &more) {
    return perMode([&](unsigned mode) { return more.beyond(possible, mode); });
  };
  row("target", "on-request", further(requested));

  BitVector reservable = possible.inAnyMode();
  reservable |= requested.inAnyMode();
  for (const SubtargetFeatureKV &feature : featuresOf(subtarget)) {
    Reservations with(modes, registers);
    for (const string &triple : triples)
      with.sampleFeature(triple, cpus[0], "+"s + nameOf(feature));
    if (further(with) != Words{"-"})
      row("reserves", nameOf(feature), further(with));
    reservable |= with.inAnyMode();
  }
  printFlagRegisters(*subtarget.getRegisterInfo(), reservable);

  Words freeing = printFreed(triples, cpus[0], modes, losses, registers);
  Reservations anyway = reservedDespite(freeing, triples, cpus, modes, registers);
  row("target", "unfreed", perMode([&](unsigned mode) { return anyway.in(mode); }));
  row("target", "fixed", perMode([&](unsigned mode) { return possible.withoutFail(mode); }));
}

inline bool hasReserved = offer(backendParts, "Reserved", [](Backend &backend) {
  Words cpus;
  if (backend.name == "AMDGPU")
    for (const char *gpu : {"tahiti", "fiji", "gfx900", "gfx908", "gfx90a", "gfx1030", "gfx1250"})
      if (backend.subtarget.isCPUStringValid(gpu))
        cpus.push_back(gpu);
  printReserved(backend.triples, cpus.empty() ? Words{""} : cpus, backend.modes);
});
