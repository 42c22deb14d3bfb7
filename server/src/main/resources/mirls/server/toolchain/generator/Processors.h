// CPUs, features and hardware modes.
#pragma once
#include "Machine.h"

inline unsigned modeOf(const MCSubtargetInfo &info) {
  return ask(info, WAY(it.getHwMode(it.HwMode_RegInfo)), WAY(it.getHwMode()));
}

inline MCSubtargetInfo *assemblerOf(const MachineFunction &function) {
  const TargetMachine &tm = function.getTarget();
  return ask(tm.getTargetTriple(), WITH_TRIPLE(tm.getTarget().createMCSubtargetInfo, "", ""));
}

// Empty where the features alone give the mode.
inline string modeFixedByTriple(const MachineFunction &function) {
  MCSubtargetInfo *info = assemblerOf(function);
  info->setFeatureBits(function.getSubtarget().getFeatureBits());
  unsigned mode = modeOf(function.getSubtarget());
  return mode == modeOf(*info) ? "" : to_string(mode);
}

// LLVM computes the mode in code, so this finds the features that matter by flipping each in turn,
// and prints the mode for every combination of those. Returns the number of modes.
inline unsigned printModes(const MachineFunction &function) {
  MCSubtargetInfo *info = assemblerOf(function);
  auto modeWith = [&](const FeatureBitset &bits) {
    info->setFeatureBits(bits);
    return modeOf(*info);
  };
  std::vector<unsigned> deciding;
  Words names;
  auto combination = [&](unsigned choice) {
    FeatureBitset bits;
    for (unsigned i = 0; i < deciding.size(); i++)
      if (choice >> i & 1)
        bits.set(deciding[i]);
    return bits;
  };
  for (bool grew = true; std::exchange(grew, false);)
    for (const SubtargetFeatureKV &feature : featuresOf(*info))
      for (unsigned choice = 0;
           choice < 1u << deciding.size() && !is_contained(deciding, feature.Value); choice++)
        for (const SubtargetFeatureKV &partner : featuresOf(*info)) {
          FeatureBitset bits = combination(choice).set(partner.Value).reset(feature.Value);
          if (modeWith(bits) != modeWith(FeatureBitset(bits).set(feature.Value))) {
            deciding.push_back(feature.Value);
            names.push_back(nameOf(feature));
            grew = true;
            break;
          }
        }
  Words modes;
  unsigned count = 1;
  for (unsigned choice = 0; choice < 1u << deciding.size(); choice++) {
    unsigned mode = modeWith(combination(choice));
    modes.push_back(to_string(mode));
    count = std::max(count, mode + 1);
  }
  row("target", "modes", {commas(names), commas(modes)});
  return count;
}

// AMDGPU settles the wave size and other defaults only when it makes the subtarget.
inline void printProcessors(const MachineFunction &function, bool settlesLate) {
  const TargetSubtargetInfo &info = function.getSubtarget();
  for (const SubtargetFeatureKV &feature : featuresOf(info))
    row("feature", nameOf(feature),
        {commas(featureNames(info, feature.Implies.getAsBitset())),
         StringRef(ask(feature, WAY(it.desc()), WAY(it.Desc))).trim().str()});
  for (const SubtargetSubTypeKV &cpu : cpusOf(info)) {
    FeatureBitset bits = settlesLate
                             ? machine("amdgcn", nameOf(cpu)).getSubtarget().getFeatureBits()
                             : cpu.Implies.getAsBitset();
    row("cpu", nameOf(cpu), {shared("features", featureNames(info, bits))});
  }
  // An alias has a name but no description, and only the making of a subtarget resolves it.
  const TargetMachine &tm = function.getTarget();
  for (StringRef name : ask(info, WAY(it.ProcNames), WAY(ArrayRef<StringRef>())))
    if (!info.isCPUStringValid(name)) {
      const MCSubtargetInfo *alias =
          ask(tm.getTargetTriple(), WITH_TRIPLE(tm.getTarget().createMCSubtargetInfo, name, ""));
      for (const SubtargetSubTypeKV &cpu : cpusOf(info))
        if (alias->getCPU() == nameOf(cpu))
          row("cpu", name.str(),
              {shared("features", featureNames(info, cpu.Implies.getAsBitset()))});
    }
}
