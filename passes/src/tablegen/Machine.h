// An empty machine function, through which LLVM tells what it knows of a subtarget.
#pragma once
#include "Rows.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

inline MachineFunction &machine(const string &name, const string &cpu = "",
                                const string &features = "", bool framePointer = false,
                                CallingConv::ID convention = CallingConv::C) {
  static LLVMContext context;
  Triple triple(Triple::normalize(name));
  string error;
  const Target *target = TargetRegistry::lookupTarget(triple, error);
  if (!target)
    report_fatal_error(Twine(error));
  TargetMachine *tm = target->createTargetMachine(triple, cpu, features, {}, std::nullopt);
  auto *module = new Module("", context);
  module->setTargetTriple(triple);
  module->setDataLayout(tm->createDataLayout());
  Function *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                        Function::ExternalLinkage, "f", module);
  function->setCallingConv(convention);
  if (framePointer)
    function->addFnAttr("frame-pointer", "all");
  return (new MachineModuleInfo(tm))->getOrCreateMachineFunction(*function);
}

inline Words featureNames(const MCSubtargetInfo &info, const FeatureBitset &bits) {
  Words names;
  for (const SubtargetFeatureKV &feature : info.getAllProcessorFeatures())
    if (bits[feature.Value])
      names.push_back(feature.Key);
  return names;
}

inline string registerName(const TargetRegisterInfo &info, MCRegister reg) {
  return StringRef(info.getName(reg)).lower();
}

inline string className(const TargetRegisterInfo &info, int id) {
  return id < 0 ? "-" : StringRef(info.getRegClassName(info.getRegClass(id))).lower();
}
