// CPUs, features and hardware modes.
#pragma once
#include "Machine.h"
#include <set>

// LLVM computes the mode in code, so this finds the features that matter by flipping each in turn,
// and prints the mode for every combination of those. Returns the number of modes.
inline unsigned printModes(const MachineFunction &function) {
  MCSubtargetInfo *info = function.getTarget().getTarget().createMCSubtargetInfo(
      function.getTarget().getTargetTriple(), "", "");
  auto modeOf = [&](const FeatureBitset &bits) {
    info->setFeatureBits(bits);
    return info->getHwMode(MCSubtargetInfo::HwMode_RegInfo);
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
    for (const SubtargetFeatureKV &feature : info->getAllProcessorFeatures())
      for (unsigned choice = 0;
           choice < 1u << deciding.size() && !is_contained(deciding, feature.Value); choice++)
        for (const SubtargetFeatureKV &partner : info->getAllProcessorFeatures()) {
          FeatureBitset bits = combination(choice).set(partner.Value).reset(feature.Value);
          if (modeOf(bits) != modeOf(FeatureBitset(bits).set(feature.Value))) {
            deciding.push_back(feature.Value);
            names.push_back(feature.Key);
            grew = true;
            break;
          }
        }
  Words modes;
  unsigned count = 1;
  for (unsigned choice = 0; choice < 1u << deciding.size(); choice++) {
    unsigned mode = modeOf(combination(choice));
    modes.push_back(to_string(mode));
    count = std::max(count, mode + 1);
  }
  row("target", "modes", {commas(names), commas(modes)});
  return count;
}

inline void printProcessors(const MachineFunction &function) {
  const TargetSubtargetInfo &info = function.getSubtarget();
  for (const SubtargetFeatureKV &feature : info.getAllProcessorFeatures())
    row("feature", feature.Key,
        {commas(featureNames(info, feature.Implies.getAsBitset())),
         StringRef(feature.Desc).trim().str()});
  for (const SubtargetSubTypeKV &cpu : info.getAllProcessorDescriptions()) {
    // AMDGPU settles the wave size and other defaults only when it makes the subtarget.
    FeatureBitset bits = info.getTargetTriple().isAMDGCN()
                             ? machine("amdgcn", cpu.Key).getSubtarget().getFeatureBits()
                             : cpu.Implies.getAsBitset();
    row("cpu", cpu.Key, {shared("features", featureNames(info, bits))});
  }
}
