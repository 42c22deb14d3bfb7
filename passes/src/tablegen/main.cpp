// Prints one table of facts about LLVM. docs/targets.md describes the rows.
#include "Amdgpu.h"
#include "Immediates.h"
#include "Intrinsics.h"
#include "Processors.h"
#include "Registers.h"
#include "Reserved.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/TargetSelect.h"

// Raise it, and Table.FORMAT, when a row changes its meaning or mirls needs a new one.
static const int FORMAT = 1;

// The kinds of system that change a layout, a default CPU or a mask. Triple.java knows the keys.
static const std::map<string, string> SYSTEMS = {
    {"", "unknown-unknown"},         {"linux", "unknown-linux-gnu"},
    {"darwin", "apple-darwin"},      {"windows", "pc-windows-msvc"},
    {"mingw", "pc-windows-gnu"},     {"aix", "ibm-aix"},
    {"x32", "unknown-linux-gnux32"}, {"n32", "unknown-linux-gnuabin32"},
    {"eabi", "none-eabi"},           {"ilp32", "unknown-linux-gnu_ilp32"}};

static void printTriples(const string &table, const Words &architectures) {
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
            {table, commas(featureNames(info, info.getFeatureBits())),
             commas(featureNames(info, info.getTargetTriple().isAMDGCN() ? FeatureBitset() : own)),
             modeFixedByTriple(function), function.getDataLayout().getStringRepresentation()});
      });
}

static void printTarget(const Words &triples) {
  MachineFunction &function = machine(triples[0]);
  const TargetSubtargetInfo &subtarget = function.getSubtarget();
  const Triple &triple = subtarget.getTargetTriple();
  unsigned modes = printModes(function);
  for (const string &sample : triples)
    modes = std::max(modes, modeOf(machine(sample).getSubtarget()) + 1);
  printProcessors(function);
  printRegisters(*subtarget.getRegisterInfo());
  printClasses(*subtarget.getRegisterInfo(), modes);
  printSubRegisterIndices(*subtarget.getRegisterInfo(), modes);
  printUntyped(*subtarget.getRegisterInfo());
  printBanksAndMasks(subtarget);
  if (triple.isX86() || triple.isAArch64() || triple.isRISCV() || triple.isLoongArch() ||
      triple.isPPC() || triple.isSystemZ())
    printStackMapFacts(subtarget);
  printTargetFlags(*subtarget.getInstrInfo());
  printCallFrames(triples);
  Words systems;
  for (auto &[system, suffix] : SYSTEMS)
    systems.push_back(suffix);
  Words gpus = {"tahiti", "fiji", "gfx900", "gfx908", "gfx90a", "gfx1030", "gfx1250"};
  printReserved(triples, systems, triple.isAMDGCN() ? gpus : Words{""}, modes);
  if (triple.isAMDGCN())
    printAmdgpuFlags(subtarget);
  // Other targets do not limit immediates, or make one depend on another.
  bool hasRanges = triple.isAArch64() || triple.isARM() || triple.isRISCV();
  printOpcodes(subtarget, modes,
               triple.isAMDGCN() ? *new AmdgpuDetails(subtarget)
               : hasRanges       ? *new ImmediateRanges(triples)
                                 : *new OpcodeDetails);
  if (triple.isX86() || triple.isAArch64())
    for (string system : {"", "darwin", "windows"})
      for (const string &feature : triple.isX86() ? Words{"", "avx", "avx512f"} : Words{""})
        printConventions(triples[0] + "-" + SYSTEMS.at(system), feature, system);
}

int main(int count, char **arguments) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  string command = count > 1 ? arguments[1] : "";
  if (command == "intrinsics")
    printIntrinsics();
  else if (command == "generic")
    printOpcodes(machine("x86_64").getSubtarget(), 0, *new OpcodeDetails);
  else if (command == "triples" && count > 3)
    printTriples(arguments[2], Words(arguments + 3, arguments + count));
  else if (command == "target" && count > 2)
    printTarget(Words(arguments + 2, arguments + count));
  else if (command == "version")
    row("table", "version", {to_string(FORMAT), to_string(LLVM_VERSION_MAJOR)});
  else {
    errs() << "usage: intrinsics | generic | triples TABLE ARCH... | target TRIPLE... | version\n";
    return 2;
  }
}
