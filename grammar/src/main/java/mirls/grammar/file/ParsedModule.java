package mirls.grammar.file;

import java.util.List;
import mirls.grammar.ir.IrModule;
import mirls.grammar.lit.Part;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MirModule;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Span;

/**
 * One module of a buffer. Its kind says what it holds, and its {@link Part} where it lies: IR or
 * MIR may be a whole file, a part of {@code split-file} or a section of a dump.
 */
public sealed interface ParsedModule {
  Part part();

  Language language();

  /** Empty unless {@link #hasIr}. */
  IrModule ir();

  /** False for MIR without an IR document, for whose functions LLVM makes up empty ones. */
  boolean hasIr();

  Layout<MachineFunction> machineFunctions();

  default String name() {
    return part().name();
  }

  default Span range() {
    return part().range();
  }

  /** The syntax errors and warnings, in no particular order. */
  default List<Diagnostic> problems() {
    List<Diagnostic> problems = ir().entities().problems();
    if (this instanceof Mir it) {
      problems.addAll(it.mir().problems());
    }
    problems.addAll(machineFunctions().problems());
    return problems;
  }

  /** A machine function as a dump or a report has it: without YAML, and without its IR. */
  record Listing(Part part, Layout<MachineFunction> machineFunctions) implements ParsedModule {
    @Override
    public Language language() {
      return Language.MIR;
    }

    @Override
    public IrModule ir() {
      return IrModule.EMPTY;
    }

    @Override
    public boolean hasIr() {
      return false;
    }
  }

  record Ir(Part part, IrModule ir) implements ParsedModule {
    @Override
    public Language language() {
      return Language.IR;
    }

    @Override
    public boolean hasIr() {
      return true;
    }

    @Override
    public Layout<MachineFunction> machineFunctions() {
      return Layout.empty();
    }
  }

  record Mir(Part part, MirModule mir) implements ParsedModule {
    @Override
    public Language language() {
      return Language.MIR;
    }

    @Override
    public IrModule ir() {
      return mir.ir();
    }

    @Override
    public boolean hasIr() {
      return mir.hasIr();
    }

    @Override
    public Layout<MachineFunction> machineFunctions() {
      return mir.functions();
    }
  }
}
