// The part about assembly, which is a table of its own.
#pragma once
#include "Forms.h"
#include "Parts.h"
#include "Relocations.h"
#include "llvm/Support/TargetSelect.h"
#include <fcntl.h>
#include <sys/mman.h>

// One way to print a target's instructions, from `triple/cpu/features/dialect/when`.
struct Style {
  string triple, cpu, features;
  unsigned dialect = 0;
  // The feature of the subtargets that it is for.
  string when;
  size_t number;

  explicit Style(StringRef text, size_t number = 0) : number(number) {
    SmallVector<StringRef> parts;
    text.split(parts, '/');
    parts.resize(5);
    triple = parts[0], cpu = parts[1], features = parts[2], when = parts[4];
    std::replace(features.begin(), features.end(), ';', ',');
    parts[3].getAsInteger(10, dialect);
  }

  // An AMDGPU opcode that ends in a generation is for no other. WebAssembly's TRY_TABLE reads as
  // many operands as one of them says.
  bool lacks(StringRef opcode) const {
    StringRef last = opcode.rsplit('_').second;
    return (last.take_front(3) == "gfx" && cpu.rfind(last.str(), 0) != 0) ||
           opcode.take_front(9) == "TRY_TABLE";
  }
};

// What outlives a probing process.
struct Progress {
  unsigned next, end;
  // The opcode that last got a second try.
  unsigned retried;
  // The opcodes that a pseudo becomes on some CPU, and that MIR therefore does not have.
  bool isEncoding[1 << 20];
  // The hash of one text of each opcode, in the last style.
  uint64_t looks[1 << 20];

  // False if it has had its second try. What LLVM does with a wrong value varies from run to run.
  bool retry(unsigned opcode) {
    if (std::exchange(retried, opcode) == opcode)
      return false;
    next = opcode;
    return true;
  }
};

inline void sendNames(Printer &printer, const Style &style, Findings &findings) {
  for (unsigned reg = 1; reg < printer.registers.getNumRegs(); reg++)
    if (string name = printer.nameOf(reg); !name.empty())
      findings.send({"name", to_string(style.dialect) + "/" + to_string(reg), quoted(name)});
}

// Does the work in a process of its own that can print nothing. False if that died.
inline bool apart(const Style &style, std::function<void(Printer &)> work) {
  return unlessUnsupported([&] {
    alarm(0);
    for (int stream : {STDOUT_FILENO, STDERR_FILENO})
      dup2(open("/dev/null", O_WRONLY), stream);
    errs().SetBuffered();
    catchEndlessLoops();
    MachineFunction &function = machine(style.triple, style.cpu, style.features);
    if (!style.cpu.empty() && !function.getSubtarget().isCPUStringValid(style.cpu))
      _exit(1);
    withPrinter(function, style.dialect, work);
  });
}

// Pseudos and real opcodes have a round each, as the first tells which of the others matter.
inline void sendForms(Printer &printer, const Style &style, bool ofPseudos, Progress &progress,
                      Findings &findings) {
  const unsigned SECONDS_PER_OPCODE = 20;
  Forms forms(findings);
  std::optional<Witness> canary;
  progress.end = printer.info.getNumOpcodes();
  for (unsigned opcode; (opcode = progress.next++) < progress.end;) {
    alarm(SECONDS_PER_OPCODE);
    if (printer.info.get(opcode).isPseudo() != ofPseudos || progress.isEncoding[opcode] ||
        style.lacks(printer.info.getName(opcode)))
      continue;
    std::optional<Instance> instance = instanceOf(printer, opcode, opcode == progress.retried);
    string text = instance ? instance->text() : "";
    if (instance && text.empty() && progress.retry(opcode))
      continue;
    if (!text.empty() && printer.isAmdgpu && ofPseudos)
      progress.isEncoding[printer.emitted()[0].getOpcode()] = true;
    Words fields = {"asm", printer.info.getName(opcode).str(), to_string(style.number)};
    uint64_t look = xxHash64(to_string(style.dialect) + text);
    // With no form, it has that of the style before.
    if (!text.empty() && (ofPseudos || progress.looks[opcode] != look)) {
      auto [head, form] = forms.of(*instance);
      if (form.empty() && progress.retry(opcode))
        continue;
      fields.insert(fields.end(), {quoted(head), orDash(form)});
      look = form.empty() ? 0 : look;
    }
    // A crash may have spoilt the printer.
    if ((canary && canary->instance.text() != canary->text) ||
        (instance && instance->text() != text))
      _exit(1);
    progress.looks[opcode] = look;
    if (!text.empty()) {
      canary = {*instance, text};
      findings.send(fields);
    }
  }
}

inline void printAssembly(const string &library, const Words &styles, const Words &triples) {
#define REGISTER_PRINTER(NAME)                                                                     \
  if (library == #NAME)                                                                            \
    LLVMInitialize##NAME##AsmPrinter();
  LIBRARIES(REGISTER_PRINTER)
  Findings findings;
  auto &progress = *static_cast<Progress *>(
      mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  std::vector<Style> working;
  for (const string &text : styles)
    if (Style style(text, working.size());
        apart(style, [&](Printer &printer) { sendNames(printer, style, findings); })) {
      row("style", to_string(style.number), {to_string(style.dialect), style.when, style.cpu});
      working.push_back(style);
    }
  if (working.empty())
    giveUp("its AsmPrinter does not start");
  for (bool ofPseudos : {true, false})
    for (const Style &style : working) {
      progress.next = TargetOpcode::GENERIC_OP_END + 1;
      // A process that has gone astray may end in any way, so its status does not count.
      for (;; progress.retry(progress.next - 1)) {
        unsigned first = progress.next;
        apart(style,
              [&](Printer &printer) { sendForms(printer, style, ofPseudos, progress, findings); });
        if (progress.next == first || progress.next > progress.end)
          break;
      }
    }
  for (const string &triple : triples)
    apart(Style(triple), [&](Printer &printer) {
      Triple own(Triple::normalize(triple));
      sendRelocations(printer,
                      own.isOSDarwin()    ? "darwin"
                      : own.isOSWindows() ? "windows"
                      : own.isOSAIX()     ? "aix"
                                          : "",
                      findings);
    });
  std::map<string, std::map<Words, uint64_t>> opcodes;
  std::map<string, Words> latest;
  std::set<string> printed;
  for (const Words &fields : findings.receive())
    if (fields[0] == "asm") {
      Words &form = latest[fields[1]];
      if (fields.size() > 3)
        form = {fields[3], findings.numbered(fields[4])};
      if (form[1] != "-")
        opcodes[fields[1]][form] |= 1ULL << std::stoi(fields[2]);
    } else if (printed.insert(fields[0] + fields[1]).second) {
      row(fields[0], fields[1], {fields[2]});
    }
  for (auto &[opcode, forms] : opcodes) {
    Words fields;
    for (auto &[form, stylesWithIt] : forms)
      fields.insert(fields.end(), {utohexstr(stylesWithIt), form[0], form[1]});
    row("asm", opcode, fields);
  }
}

inline bool hasAssembly = (assemblyPart = printAssembly, true);
