// The part about calls: what stack maps say of registers, and what each convention preserves.
#pragma once
#include "Parts.h"
#include "Triples.h"
#include "llvm/CodeGen/TargetFrameLowering.h"

// A stack map names a register by the DWARF number of the nearest one that holds it and has one.
inline void printStackMapFacts(const TargetSubtargetInfo &subtarget) {
  const TargetRegisterInfo &info = *subtarget.getRegisterInfo();
  row("stack", "alignment", {to_string(subtarget.getFrameLowering()->getStackAlign().value())});
  auto classes = classesOf(info);
  for (unsigned reg = 1; reg < info.getNumRegs(); reg++) {
    auto holders = info.superregs_inclusive(reg);
    auto numbered = find_if(holders, [&](auto it) { return info.getDwarfRegNum(it, false) >= 0; });
    bool hasClass = any_of(classes, [&](auto *it) { return it->contains(reg); });
    if (numbered != holders.end() && hasClass)
      row("dwarf", registerName(info, reg),
          {to_string(info.getDwarfRegNum(*numbered, false)),
           className(info, info.getMinimalPhysRegClass(reg)->getID())});
  }
}

// A convention has a row only if its mask is not that of the C convention.
inline void printConventions(const string &triple, const string &feature, const string &key) {
  MachineFunction &function = machine(triple, "", feature.empty() ? "" : "+" + feature);
  const TargetRegisterInfo &info = *function.getSubtarget().getRegisterInfo();
  for (unsigned convention = 0; convention < 128; convention++)
    unlessUnsupported([&] {
      const uint32_t *mask = info.getCallPreservedMask(function, convention);
      if (convention == 0 || mask != info.getCallPreservedMask(function, 0))
        for (auto [name, known] : zip(info.getRegMaskNames(), info.getRegMasks()))
          if (known == mask)
            row("convention", key + "/" + feature + "/" + to_string(convention),
                {StringRef(name).lower()});
    });
}

inline bool hasCalls = offer(backendParts, "Calls", [](Backend &backend) {
  printStackMapFacts(backend.subtarget);
  bool isX86 = backend.name == "X86";
  if (isX86 || backend.name == "AArch64")
    for (string system : {"", "darwin", "windows"})
      for (const string &feature : isX86 ? Words{"", "avx", "avx512f"} : Words{""})
        printConventions(backend.triples[0] + "-" + SYSTEMS.at(system), feature, system);
});
