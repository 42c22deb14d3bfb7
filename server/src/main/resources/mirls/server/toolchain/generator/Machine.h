// An empty machine function, through which LLVM tells what it knows of a subtarget.
#pragma once
#include "Releases.h"
#include "Rows.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

// A call that starts with a triple, which older releases take as text.
#define WITH_TRIPLE(CALLEE, ...) WAY(CALLEE(it, __VA_ARGS__)), WAY(CALLEE(it.str(), __VA_ARGS__))

inline const Target *targetOf(const Triple &triple) {
  string error;
  return ask(triple, WITH_TRIPLE(TargetRegistry::lookupTarget, error));
}

// In older releases, only a subclass of TargetMachine generates code.
template <typename Kind> Kind *generatorOf(const Kind &(MachineFunction::*)() const);
using CodeGenerator = std::remove_pointer_t<decltype(generatorOf(&MachineFunction::getTarget))>;

inline MachineFunction &machine(const string &name, const string &cpu = "",
                                const string &features = "", bool framePointer = false,
                                CallingConv::ID convention = CallingConv::C) {
  static LLVMContext context;
  Triple triple(Triple::normalize(name));
  const Target *target = targetOf(triple);
  if (!target)
    giveUp("no target has the triple " + name);
  TargetOptions options;
  auto *tm = static_cast<CodeGenerator *>(
      ask(triple, WITH_TRIPLE(target->createTargetMachine, cpu, features, options, std::nullopt)));
  if (!tm)
    giveUp("the target of " + name + " has no machine");
  auto *module = new Module("", context);
  ask(triple, WAY(module->setTargetTriple(it)), WAY(module->setTargetTriple(it.str())));
  module->setDataLayout(ask(*tm, WAY(it.createDataLayout()),
                            WAY(DataLayout(it.getTargetTriple().computeDataLayout()))));
  Function *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                        Function::ExternalLinkage, "f", module);
  function->setCallingConv(convention);
  if (framePointer)
    function->addFnAttr("frame-pointer", "all");
  if (!tm->getSubtargetImpl(*function))
    giveUp("the target of " + name + " generates no code");
  return (new MachineModuleInfo(tm))->getOrCreateMachineFunction(*function);
}

inline ArrayRef<SubtargetFeatureKV> featuresOf(const MCSubtargetInfo &info) {
  return ask(info, WAY(it.getAllProcessorFeatures()), WAY(it.ProcFeatures));
}

inline ArrayRef<SubtargetSubTypeKV> cpusOf(const MCSubtargetInfo &info) {
  return ask(info, WAY(it.getAllProcessorDescriptions()), WAY(it.ProcDesc));
}

// Of a feature or a CPU.
template <typename Entry> string nameOf(const Entry &entry) {
  return string(ask(entry, WAY(it.key()), WAY(it.Key)));
}

inline Words featureNames(const MCSubtargetInfo &info, const FeatureBitset &bits) {
  Words names;
  for (const SubtargetFeatureKV &feature : featuresOf(info))
    if (bits[feature.Value])
      names.push_back(nameOf(feature));
  return names;
}

inline std::vector<const TargetRegisterClass *> classesOf(const TargetRegisterInfo &info) {
  std::vector<const TargetRegisterClass *> classes;
  for (unsigned id = 0; id < info.getNumRegClasses(); id++)
    classes.push_back(ask(info.getRegClass(id), WAY(&*it), WAY(&it)));
  return classes;
}

inline string registerName(const TargetRegisterInfo &info, MCRegister reg) {
  return StringRef(info.getName(reg)).lower();
}

inline string className(const TargetRegisterInfo &info, int id) {
  static const auto classes = classesOf(info);
  return id < 0 ? "-" : StringRef(info.getRegClassName(classes[id])).lower();
}
