// Prints any machine instruction as llc would, by way of the target's own AsmPrinter.
#pragma once
#include "AmdgpuLibrary.h"
#include "Crashes.h"
#include "Machine.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCStreamer.h"

inline const string PROBE_SYMBOL = "SYMBOL";

struct Probe {
  enum Kind { REGISTER, IMMEDIATE, SYMBOL, BLOCK } kind;
  // Of a symbol, its target flags.
  int64_t number;

  bool operator==(const Probe &other) const { return kind == other.kind && number == other.number; }
  bool operator!=(const Probe &other) const { return !(*this == other); }
};
using Probes = std::vector<Probe>;

struct Printed {
  // Empty if LLVM prints nothing of use.
  string text;
  // Whether that was no orderly refusal, so that neighbouring values may print nonsense.
  bool crashed = false;
  // Whether LLVM got through and emitted no instruction.
  bool isSilent = false;
};

// Keeps the instructions that the AsmPrinter emits. Some members are pure only in some releases.
struct Recorder : MCStreamer {
  std::vector<MCInst> emitted;
  MCSymbol *start = nullptr;
  std::function<void()> onStart;

  explicit Recorder(MCContext &context) : MCStreamer(context) {}
  void emitInstruction(const MCInst &it, const MCSubtargetInfo &) { emitted.push_back(it); }
  void emitLabel(MCSymbol *symbol, SMLoc) {
    if (symbol == start)
      onStart();
  }
  bool hasRawTextSupport() const { return true; }
  void emitRawTextImpl(StringRef) {}
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) {}
  void emitZerofill(MCSection *, MCSymbol *, uint64_t, Align, SMLoc) {}
};

class Printer {
  static constexpr unsigned MOST_INSTRUCTIONS = 4, LONGEST = 400;
  // What printers write for a pseudo or a wrong value, or find beyond their tables.
  static constexpr const char *NO_CODE[] = {"/*",      "**",    "seudo",     "PSEUDO", "invalid",
                                            "unknown", "<und>", "__unnamed", " the ",  "4llvm"};
  static inline bool refused;
  // Whether the last print had bytes that are no text, so that it read beyond a table.
  bool isGarbled = false;
  AsmPrinter &lowering;
  Recorder &recorder;
  const unsigned dialect;
  MCInstPrinter *printer = nullptr;
  GlobalVariable *symbol;

  // A value that LLVM does not expect may send it astray and spoil its printer, with no crash.
  void renewPrinter() {
    ::operator delete(printer);
    const TargetMachine &tm = function.getTarget();
    printer = tm.getTarget().createMCInstPrinter(tm.getTargetTriple(), dialect, *lowering.MAI, info,
                                                 registers);
  }

  // WebAssembly's AsmPrinter takes only virtual registers, and drops them.
  void emitAsItIs(unsigned opcode, const Probes &operands) {
    MCInst plain;
    plain.setOpcode(opcode);
    for (Probe it : operands)
      plain.addOperand(it.kind == Probe::REGISTER ? MCOperand::createReg(it.number)
                       : it.kind == Probe::IMMEDIATE
                           ? MCOperand::createImm(it.number)
                           : MCOperand::createExpr(MCSymbolRefExpr::create(
                                 lowering.getSymbol(symbol), function.getContext())));
    recorder.emitted.push_back(plain);
  }

  void emit(unsigned opcode, const Probes &operands) {
    MachineBasicBlock &block = function.back();
    const MCInstrDesc &desc = info.get(opcode);
    MachineInstrBuilder builder = BuildMI(&block, DebugLoc(), desc);
    for (unsigned index = 0; index < operands.size(); index++)
      if (Probe it = operands[index]; it.kind == Probe::REGISTER)
        builder.addReg(it.number, getDefRegState(index < desc.getNumDefs()));
      else if (it.kind == Probe::IMMEDIATE)
        builder.addImm(it.number);
      else if (it.kind == Probe::SYMBOL)
        builder.addGlobalAddress(symbol, 0, it.number);
      else
        builder.addMBB(&function.front());
    if (desc.isPseudo())
      info.expandPostRAPseudo(*builder);
    // Several would each have a part of a register, which no virtual register can stand for.
    if (block.size() == 1 && !emitsForAmdgpu(block.front()))
      lowering.emitInstruction(&block.front());
  }

  // AMDGPU's AsmPrinter dumps each instruction that its verifier dislikes, which takes long.
  bool emitsForAmdgpu(const MachineInstr &instruction) {
    if (!isAmdgpu || !&SIInstrInfo::pseudoToMCOpcode || !&AMDGPUMCInstLower::lower)
      return false;
    if (reinterpret_cast<const SIInstrInfo &>(info).pseudoToMCOpcode(instruction.getOpcode()) >= 0)
      AMDGPUMCInstLower{function.getContext(), function.getSubtarget(), lowering}.lower(
          &instruction, recorder.emitted.emplace_back());
    return true;
  }

  string textOf(const MCInst &instruction) {
    string text;
    raw_string_ostream out(text);
    if (ask(*printer, WAY(it.getMnemonic(instruction)), WAY(it.getMnemonic(&instruction))).second ||
        instruction.getOpcode() == TargetOpcode::BUNDLE)
      printer->printInst(&instruction, 0, "", function.getSubtarget(), out);
    isGarbled |= any_of(out.str(), [](char it) { return !isPrint(it) && !isSpace(it); });
    return isGarbled ? "" : tidy(out.str());
  }

  // One line with single blanks and no comment. The table's own marks must not be in it.
  string tidy(StringRef raw) const {
    string text, comment = lowering.MAI->getCommentString().str();
    for (char it : raw.trim()) {
      if (it == '~' || it == '`')
        return "";
      if (!isSpace(it) || text.back() != ' ')
        text += isSpace(it) ? ' ' : it;
    }
    text = text.substr(0, text.find(" " + comment + " "));
    bool isCode = !text.empty() && (isAlpha(text[0]) || StringRef("{@%$*.").contains(text[0])) &&
                  text.rfind(comment, 0) != 0 && text.size() <= LONGEST &&
                  none_of(NO_CODE, [&](StringRef it) { return StringRef(text).contains(it); });
    return isCode ? text : "";
  }

public:
  MachineFunction &function;
  const TargetInstrInfo &info;
  const TargetRegisterInfo &registers;
  const bool isAmdgpu = function.getTarget().getTargetTriple().isAMDGCN();
  const bool isWasm = function.getTarget().getTargetTriple().isWasm();

  Printer(AsmPrinter &lowering, Recorder &recorder, unsigned dialect)
      : lowering(lowering), recorder(recorder), dialect(dialect), function(*lowering.MF),
        info(*function.getSubtarget().getInstrInfo()),
        registers(*function.getSubtarget().getRegisterInfo()) {
    renewPrinter();
    Module &module = *function.getFunction().getParent();
    symbol = cast<GlobalVariable>(
        module.getOrInsertGlobal(PROBE_SYMBOL, Type::getInt64Ty(module.getContext())));
    symbol->setDSOLocal(true);
    symbol->setAlignment(Align(16));
    function.front().CachedMCSymbol = lowering.getSymbol(symbol);
    function.push_back(function.CreateMachineBasicBlock());
    install_fatal_error_handler([](void *, const char *, bool) {
      refused = true;
      siglongjmp(*onCrash, 1);
    });
  }

  Printed print(unsigned opcode, const Probes &operands) {
    Words lines;
    refused = isGarbled = false;
    recorder.emitted.clear();
    function.back().clear();
    bool survived = holdsWithoutCrash([&] {
      isWasm ? emitAsItIs(opcode, operands) : emit(opcode, operands);
      for (const MCInst &instruction : recorder.emitted)
        lines.push_back(textOf(instruction));
      return true;
    });
    renewPrinter();
    bool isWhole = survived && lines.size() <= MOST_INSTRUCTIONS && !is_contained(lines, "");
    return {isWhole ? join(lines, "; ") : "", isGarbled || (!survived && !refused),
            survived && lines.empty()};
  }

  // What the last print emitted.
  const std::vector<MCInst> &emitted() const { return recorder.emitted; }

  string textOf(const MCExpr &expression) {
    string text;
    raw_string_ostream out(text);
    ask(*lowering.MAI, WAY(it.printExpr(out, expression)), WAY(expression.print(out, &it)));
    return out.str();
  }

  // Empty if the printer does not tell.
  string nameOf(unsigned reg) {
    // AMDGPU's printer would give the number, as DWARF wants it.
    if (isAmdgpu && reg != 0 && &AMDGPUInstPrinter::getRegisterName)
      return AMDGPUInstPrinter::getRegisterName(reg);
    string name;
    raw_string_ostream out(name);
    if (reg == 0 || !holdsWithoutCrash([&] { return printer->printRegName(out, reg), true; }) ||
        !all_of(out.str(), [](char it) { return isPrint(it) && it != ' '; }))
      return "";
    // PowerPC's operands have only the number.
    size_t number = name.find_first_of("0123456789");
    return function.getTarget().getTargetTriple().isPPC() && number != string::npos
               ? name.substr(number)
               : name;
  }
};

// Does the work in the middle of a function that is being printed, where all is set up for it.
[[noreturn]] inline void withPrinter(MachineFunction &model, unsigned dialect,
                                     std::function<void(Printer &)> work) {
  auto &tm = const_cast<CodeGenerator &>(model.getTarget());
  Function &ir = model.getFunction();
  Module &module = *ir.getParent();
  IRBuilder<>(BasicBlock::Create(ir.getContext(), "", &ir)).CreateUnreachable();
  ir.getContext().setDiagnosticHandlerCallBack([](auto...) {});
  initializeCore(*PassRegistry::getPassRegistry());
  initializeCodeGen(*PassRegistry::getPassRegistry());
  legacy::PassManager passes;
  auto *holder = new MachineModuleInfoWrapperPass(&tm);
  passes.add(tm.createPassConfig(passes));
  passes.add(holder);
  auto *recorder = new Recorder(holder->getMMI().getContext());
  tm.getTarget().createNullTargetStreamer(*recorder);
  AsmPrinter *lowering = tm.getTarget().createAsmPrinter(tm, std::unique_ptr<MCStreamer>(recorder));
  passes.add(lowering);
  MachineFunction &function = holder->getMMI().getOrCreateMachineFunction(ir);
  function.push_back(function.CreateMachineBasicBlock(&ir.front()));
  ask(function, WAY(it.getRegInfo().freezeReservedRegs()),
      WAY(it.getRegInfo().freezeReservedRegs(it)));
  recorder->start = function.getContext().createTempSymbol();
  BuildMI(&function.front(), DebugLoc(),
          function.getSubtarget().getInstrInfo()->get(TargetOpcode::GC_LABEL))
      .addSym(recorder->start);
  recorder->onStart = [&] {
    Printer printer(*lowering, *recorder, dialect);
    work(printer);
    _exit(0);
  };
  passes.run(module);
  _exit(1);
}
