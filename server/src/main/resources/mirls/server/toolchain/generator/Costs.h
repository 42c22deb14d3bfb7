// The part about cost: the latency and throughput of each opcode in each scheduling model.
#pragma once
#include "CostProbe.h"
#include "Parts.h"
#include "Triples.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Support/FormatVariadic.h"

// The models that have figures for instructions, each with the first CPU that uses it.
using CostModels = std::vector<std::pair<const MCSchedModel *, string>>;

// An alias has a name but no description, and only the making of a subtarget resolves it.
inline std::map<string, const MCSchedModel *> modelsByCpu(const Backend &backend) {
  const MCSubtargetInfo &info = backend.subtarget;
  std::map<string, const MCSchedModel *> models;
  for (const SubtargetSubTypeKV &cpu : cpusOf(info))
    models[nameOf(cpu)] = &info.getSchedModelForCPU(nameOf(cpu));
  for (StringRef name : ask(info, WAY(it.ProcNames), WAY(ArrayRef<StringRef>())))
    if (!models.count(name.str()))
      models[name.str()] = &machine(backend.triples[0], name.str()).getSubtarget().getSchedModel();
  return models;
}

inline CostModels printCostModels(const std::map<string, const MCSchedModel *> &byCpu) {
  CostModels models;
  for (const auto &cpu : byCpu) {
    if (!cpu.second->hasInstrSchedModel())
      continue;
    auto isSame = [&](auto &it) { return it.first == cpu.second; };
    size_t column = find_if(models, isSame) - models.begin();
    if (column == models.size())
      models.emplace_back(cpu.second, cpu.first);
    row("cost-model", cpu.first, {to_string(column)});
  }
  return models;
}

// A subtarget does not keep the name of the CPU that it fell back on, so its model must tell.
inline Words defaultCpu(const string &triple, std::map<string, const MCSchedModel *> byCpu) {
  const MachineFunction &function = machine(triple);
  const MCSchedModel *model = &function.getSubtarget().getSchedModel();
  Words likely = {function.getSubtarget().getCPU().str(), assemblerOf(function)->getCPU().str(),
                  "generic", function.getTarget().getTarget().getName()};
  for (const string &name : likely)
    if (model->hasInstrSchedModel() && byCpu[name] == model)
      return {name, "used"};
  bool hasGeneric = byCpu["generic"] && byCpu["generic"]->hasInstrSchedModel();
  return hasGeneric && !model->hasInstrSchedModel() ? Words{"generic", "unused"} : Words{"", ""};
}

inline void printDefaultCpus(const Backend &backend,
                             const std::map<string, const MCSchedModel *> &byCpu) {
  std::set<string> architectures;
  for (unsigned type = Triple::UnknownArch + 1; type <= Triple::LastArchType; type++)
    architectures.insert(Triple::getArchTypeName(Triple::ArchType(type)).str());
  for (const Target &target : TargetRegistry::targets())
    architectures.insert(target.getName());
  for (const string &sample : backend.triples)
    architectures.insert(Triple(sample).getArchName().str());
  for (const string &architecture : architectures)
    if (!StringRef(architecture).contains('-') && targetOf(Triple(architecture)))
      for (const auto &system : SYSTEMS)
        unlessUnsupported([&] {
          Words cpu = defaultCpu(architecture + "-" + system.second, byCpu);
          if (!cpu[0].empty())
            row("cost-default", architecture + "/" + system.first, cpu);
        });
}

// The key of a row with one latency and throughput, or with the least and the greatest of each.
inline string costKey(const CostProbe::Figures &found) {
  if (found.latencies.empty())
    return "";
  auto cycles = [](double value) { return (string)formatv("{0}", format("%.5g", value)); };
  Words fields = {to_string(*found.latencies.begin()), cycles(*found.intervals.begin())};
  if (found.varies)
    fields.insert(fields.end(),
                  {to_string(*found.latencies.rbegin()), cycles(*found.intervals.rbegin())});
  return shared("cost", fields);
}

// COPY and its like do not say which of their operands are registers. The probe would make up
// numbers for those, from which a model reads a register that was never set.
inline bool canProbe(const MCSchedModel &model, const MCInstrDesc &desc) {
  return isTargetSpecificOpcode(desc.getOpcode()) ||
         !model.getSchedClassDesc(desc.getSchedClass())->isVariant();
}

// In the order of their names, an opcode has a row only if it differs from the one before it.
inline void printCosts(const Backend &backend, const CostModels &models) {
  const MCInstrInfo &info = *backend.subtarget.getInstrInfo();
  std::map<string, Words> costs;
  for (auto &[model, cpu] : models) {
    MachineFunction &function = machine(backend.triples[0]);
    // AArch64's models take a missing register for the first virtual one, and look that up.
    function.getRegInfo().createIncompleteVirtualRegister();
    CostProbe probe(function, *model, cpu);
    for (unsigned opcode = 0; opcode < info.getNumOpcodes(); opcode++) {
      const MCInstrDesc &desc = info.get(opcode);
      costs[info.getName(opcode).str()].push_back(
          canProbe(*model, desc) ? costKey(probe.figures(desc)) : "");
    }
  }
  string previous;
  for (auto &[name, columns] : costs) {
    string key = shared("costs", columns);
    if (std::exchange(previous, key) != key)
      row("cost-from", name, {key});
  }
}

inline bool hasCosts = offer(backendParts, "Costs", [](Backend &backend) {
  auto byCpu = modelsByCpu(backend);
  CostModels models = printCostModels(byCpu);
  if (!models.empty()) {
    printDefaultCpus(backend, byCpu);
    printCosts(backend, models);
  }
});
