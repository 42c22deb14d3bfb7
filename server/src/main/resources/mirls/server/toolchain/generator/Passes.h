// The names of passes: those of the legacy registry, and those that a pipeline's text takes.
#pragma once
#include "Parts.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include <set>

namespace passnames {
using Names = std::set<string>;

// The groups that llc registers, whatever its targets.
inline void registerAsLlcDoes(PassRegistry &registry) {
  initializeCore(registry);
  initializeCodeGen(registry);
  initializeScalarOpts(registry);
  initializeVectorization(registry);
  initializeTransformUtils(registry);
  initializeExpandReductionsPass(registry);
  initializeReplaceWithVeclibLegacyPass(registry);
  initializeScavengerTestPass(registry);
}

inline Names printLegacy() {
  struct Listener : PassRegistrationListener {
    Names names;
    void passEnumerate(const PassInfo *pass) override {
      StringRef name = pass->getPassArgument();
      if (!name.empty() && !name.contains(' ') && names.insert(name.str()).second)
        row("legacy", name.str(), {pass->getPassName().str()});
    }
  } listener;
  registerAsLlcDoes(*PassRegistry::getPassRegistry());
  listener.enumeratePasses();
  return listener.names;
}

// Where the last `<...>` starts. A name may have brackets of its own, and so may a parameter.
inline size_t parametersIn(StringRef entry) {
  int depth = 0;
  for (size_t at = entry.size(); at-- > 0;) {
    depth += (entry[at] == '>') - (entry[at] == '<');
    if (depth == 0)
      return entry[at] == '<' ? at : entry.size();
  }
  return entry.size();
}

// LLVM lists them under headings such as `Function passes with params:`.
inline Names printListed(PassBuilder &builder) {
  string listing, heading;
  raw_string_ostream stream(listing);
  builder.printPassNames(stream);
  Names names;
  for (StringRef line : split(listing, '\n')) {
    if (line.empty() || line[0] != ' ') {
      heading = line.lower();
      continue;
    }
    StringRef section = heading, entry = line.trim();
    string level = section.split(" pass").first.split(" a").first.str();
    std::replace(level.begin(), level.end(), ' ', '-');
    size_t end = section.contains("params") ? parametersIn(entry) : entry.size();
    string name = entry.take_front(end).str();
    string parameters = entry.drop_front(end).drop_front(end < entry.size()).str();
    if (!parameters.empty())
      parameters.pop_back();
    names.insert(name);
    row(section.contains("analyses") ? "analysis" : "pipeline", name, {level, parameters});
  }
  return names;
}

inline bool parses(PassBuilder &builder, const string &text) {
  ModulePassManager passes;
  return !errorToBool(builder.parsePassPipeline(passes, text));
}

// The parser knows these by code of its own, so no list has them. Each is tried in a use.
inline void printUnlisted(PassBuilder &builder) {
  for (const char *name : {"module", "cgscc", "function", "loop", "loop-mssa", "machine-function",
                           "coro-cond", "repeat", "devirt"})
    for (const char *use : {"(no-op-module)", "(no-op-cgscc)", "(no-op-function)", "(no-op-loop)",
                            "(no-op-machine-function)", "<2>(no-op-cgscc)"})
      if (parses(builder, name + string(use)))
        row("pipeline", name, {"adaptor", ""});
  for (const char *name : {"require", "invalidate"})
    if (parses(builder, name + "<domtree>"s))
      row("pipeline", name, {"utility", ""});
  for (const char *name :
       {"default", "thinlto-pre-link", "thinlto", "lto-pre-link", "lto", "fatlto-pre-link"})
    if (parses(builder, name + "<O2>"s))
      row("pipeline", name, {"module", "O0;O1;O2;O3;Os;Oz"});
}

// The names by which passes are printed. From LLVM 19 on, a target adds its own.
inline Names printedNames(PassInstrumentationCallbacks &callbacks) {
  // The first question fills the map.
  callbacks.getPassNameForClassName("any");
  Names names;
  for (auto &entry : callbacks.ClassToPassName)
    names.insert(string(entry.second));
  return names;
}

// An outer level takes the passes of the inner ones too, so those come first.
inline void printIfTaken(PassBuilder &builder, const string &name) {
  for (string level : {"machine-function", "loop", "function", "cgscc", "module"}) {
    if (parses(builder, level + "(" + name + ")"))
      return row("pipeline", name, {level, ""});
    if (parses(builder, level + "(require<" + name + ">)"))
      return row("analysis", name, {level, ""});
  }
}

// Without a triple, only what no backend adds.
inline void print(const string &triple) {
  TargetMachine *target =
      triple.empty() ? nullptr : const_cast<CodeGenerator *>(&machine(triple).getTarget());
  Names candidates = printLegacy();
  PassInstrumentationCallbacks callbacks;
  PassBuilder builder(target, PipelineTuningOptions(), std::nullopt, &callbacks);
  Names listed = printListed(builder);
  printUnlisted(builder);
#if __has_include("llvm/Passes/TargetPassRegistry.inc")
  if (!target)
    row("lists", "pipelines", {"yes"});
#endif
  // The list has no backend's passes, and no machine passes with parameters.
  candidates.merge(printedNames(callbacks));
  for (const string &name : candidates)
    if (!listed.count(name))
      printIfTaken(builder, name);
}

inline const bool offered = (passesPart = print, true);
} // namespace passnames
