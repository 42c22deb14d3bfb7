// Prints the rows of one table of facts about LLVM. docs/targets.md describes them.
// LIBRARIES(EACH) comes from mirls, and names the targets that are linked in.
#include "Parts.h"
#include "Registers.h"
#include "Triples.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/Support/TargetSelect.h"
#include <sys/resource.h>

// With only one library registered, all that the registry has is that library's.
static void registerLibrary(const string &name) {
#define REGISTER(NAME)                                                                             \
  if (name == #NAME) {                                                                             \
    LLVMInitialize##NAME##TargetInfo();                                                            \
    LLVMInitialize##NAME##Target();                                                                \
    LLVMInitialize##NAME##TargetMC();                                                              \
  }
  LIBRARIES(REGISTER)
}

static Words supported(const Words &triples) {
  Words kept;
  for (const string &triple : triples)
    if (unlessUnsupported([&] { machine(triple); }))
      kept.push_back(triple);
  // Where none works, the first is tried again for LLVM to say why.
  return kept.empty() ? Words{triples.at(0)} : kept;
}

static void printBackend(const string &name, const Words &triples, const Words &parts) {
  MachineFunction &function = machine(triples[0]);
  const TargetSubtargetInfo &subtarget = function.getSubtarget();
  unsigned modes = printModes(function);
  for (const string &sample : triples)
    modes = std::max(modes, modeOf(machine(sample).getSubtarget()) + 1);
  printProcessors(function, name == "AMDGPU");
  printRegisters(*subtarget.getRegisterInfo());
  printClasses(*subtarget.getRegisterInfo(), modes);
  printSubRegisterIndices(*subtarget.getRegisterInfo(), modes);
  printUntyped(*subtarget.getRegisterInfo());
  printOtherTypes(*subtarget.getRegisterInfo());
  printBanksAndMasks(subtarget);
  printTargetFlags(*subtarget.getInstrInfo());
  printCallFrames(triples);
  Backend backend{name, triples, subtarget, modes, new OpcodeDetails};
  for (const string &part : parts)
    backendParts.at(part)(backend);
  printOpcodes(subtarget, modes, *backend.details);
}

static void printIntrinsics(const Words &parts) {
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; id++) {
    Words fields = parts.empty() ? Words(3) : intrinsicParts.at(parts[0])(id);
    fields.insert(fields.begin(), Intrinsic::isOverloaded(id) ? "o" : "");
    row("intrinsic", Intrinsic::getBaseName(id).str(), fields);
  }
}

static Words items(StringRef list) {
  SmallVector<StringRef> found;
  list.split(found, ',', -1, false);
  return Words(found.begin(), found.end());
}

int main(int count, char **arguments) {
  // Some probes are meant to crash.
  rlimit noCoreDumps = {0, 0};
  setrlimit(RLIMIT_CORE, &noCoreDumps);
  Words words(arguments + 1, arguments + count);
  auto is = [&](const char *command, size_t size) {
    return words.size() == size && words[0] == command;
  };
  if (words.size() > 1)
    registerLibrary(words[1]);
  if (is("intrinsics", 2))
    printIntrinsics(items(words[1]));
  else if (is("architectures", 2))
    printArchitectures();
  else if (is("generic", 3))
    printOpcodes(machine(supported(items(words[2]))[0]).getSubtarget(), 0, *new OpcodeDetails);
  else if (is("triples", 4))
    printTriples(words[2], items(words[3]));
  else if (is("backend", 5))
    printBackend(words[2], supported(items(words[3])), items(words[4]));
  else if (is("assembly", 4) && assemblyPart)
    assemblyPart(words[1], items(words[2]), items(words[3]));
  else if (is("passes", 1) && passesPart)
    passesPart("");
  else if (is("passes", 3) && passesPart)
    passesPart(supported(items(words[2]))[0]);
  else
    giveUp("expected intrinsics PARTS, architectures LIBRARY, generic LIBRARY TRIPLES, "
           "triples LIBRARY BACKEND ARCHITECTURES, backend LIBRARY BACKEND TRIPLES PARTS, "
           "assembly LIBRARY STYLES TRIPLES or passes [LIBRARY TRIPLES]");
}
