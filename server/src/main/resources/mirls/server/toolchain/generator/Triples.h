// Which architectures a backend has, and what each implies on each kind of system.
#pragma once
#include "Processors.h"
#include "llvm/CodeGen/TargetFrameLowering.h"

// The kinds of system that change a layout, a default CPU or a mask. Triple.java knows the keys.
inline const std::map<string, string> SYSTEMS = {
    {"", "unknown-unknown"},         {"linux", "unknown-linux-gnu"},
    {"darwin", "apple-darwin"},      {"windows", "pc-windows-msvc"},
    {"mingw", "pc-windows-gnu"},     {"aix", "ibm-aix"},
    {"x32", "unknown-linux-gnux32"}, {"n32", "unknown-linux-gnuabin32"},
    {"eabi", "none-eabi"},           {"ilp32", "unknown-linux-gnu_ilp32"}};

// One a line: those that a registered target takes, as triples and as -march spell them.
inline void printArchitectures() {
  Words names;
  for (unsigned type = Triple::UnknownArch + 1; type <= Triple::LastArchType; type++)
    names.push_back(Triple::getArchTypeName(Triple::ArchType(type)).str());
  for (const Target &target : TargetRegistry::targets())
    names.push_back(target.getName());
  for (const string &name : names)
    if (!StringRef(name).contains('-') && targetOf(Triple(name + "-" + SYSTEMS.at(""))))
      outs() << name << '\n';
}

inline void printTriples(const string &backend, const Words &architectures) {
  for (const string &architecture : architectures)
    for (auto &[system, suffix] : SYSTEMS)
      unlessUnsupported([&, &system = system, &suffix = suffix] {
        MachineFunction &function = machine(architecture + "-" + suffix);
        const TargetSubtargetInfo &info = function.getSubtarget();
        // Of the default features, only those of the triple itself outlast -mcpu.
        MCSubtargetInfo withoutCpu(info);
        withoutCpu.setDefaultFeatures("", "", info.getFeatureString());
        FeatureBitset own = withoutCpu.getFeatureBits() & info.getFeatureBits();
        row("triple", architecture + "/" + system,
            {backend, commas(featureNames(info, info.getFeatureBits())),
             commas(featureNames(info, backend == "AMDGPU" ? FeatureBitset() : own)),
             modeFixedByTriple(function), function.getDataLayout().getStringRepresentation()});
        const TargetFrameLowering *frame = info.getFrameLowering();
        if (frame && frame->getOffsetOfLocalArea() != 0)
          row("local-area", architecture + "/" + system,
              {to_string(frame->getOffsetOfLocalArea())});
      });
}
