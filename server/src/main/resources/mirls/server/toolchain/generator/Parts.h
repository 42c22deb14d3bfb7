// What a table can do without. Each part is a header that main.cpp does not include: mirls adds it
// to the build if it compiles, and names it to the program unless it crashes.
#pragma once
#include "Opcodes.h"
#include <functional>

// The backend whose table is being printed.
struct Backend {
  string name;
  // The triples to sample, of which the first gives the subtarget.
  Words triples;
  const TargetSubtargetInfo &subtarget;
  unsigned modes;
  OpcodeDetails *details;
};

inline std::map<string, std::function<void(Backend &)>> backendParts;

// The signature, the constant parameters and the attributes of an intrinsic.
inline std::map<string, std::function<Words(unsigned id)>> intrinsicParts;

// The table of a backend's assembly. The triples are those whose relocations are wanted.
inline std::function<void(const string &library, const Words &styles, const Words &triples)>
    assemblyPart;

// The names of the passes that there are for a triple, or with none for every target.
inline std::function<void(const string &triple)> passesPart;

template <typename Parts, typename Print> bool offer(Parts &parts, const char *name, Print print) {
  return parts.emplace(name, print).second;
}
