package mirls.passes.verify.mir.names;

import java.util.function.Function;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Catalog;
import mirls.passes.tables.ListedMask;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;
import mirls.passes.verify.Unknown;

/**
 * Marks the first use of each name that the target's tables lack. A newer or downstream LLVM may
 * have it, so these are warnings.
 *
 * <pre>
 * before: $eax = MOV32ir 1
 * after:  $eax = MOV32ri 1
 * </pre>
 */
public record TargetNames(MirScope scope, Findings findings) {
  public static void check(MirScope scope, MachineSite site, Findings findings) {
    new TargetNames(scope, findings).instruction(site);
  }

  public static void inLiveIns(
      MirScope scope, Placed<MachineStatement.LiveIns> line, Findings findings) {
    for (MachineStatement.LiveIn liveIn : line.node().registers()) {
      new TargetNames(scope, findings)
          .register(liveIn.register().text(), line.span(liveIn.register()));
    }
  }

  public void register(String name, Span span) {
    if (!name.equals(MachineOperand.Register.NONE)
        && lacks(Target::registers, name.substring(1))
        && scope.blamed().add(name)) {
      String message = scope.target() + " has no register " + name;
      Unknown.reportAmongMany(
          scope,
          findings,
          // No backend can give a register a bare number for its name.
          Names.isNumbered(name)
              ? Diagnostic.error(span, Code.MIR_UNKNOWN_REGISTER, message)
              : Diagnostic.warning(span, Code.MIR_UNKNOWN_REGISTER, message),
          name,
          () -> scope.target().registers().names().stream().map("$"::concat).toList());
    }
  }

  public void classOrBank(String name, Span span) {
    if (!name.equals(RegisterKinds.NO_BANK)
        && lacks(Target::registerClasses, name)
        && lacks(Target::registerBanks, name)) {
      require(
          Target::registerClasses, name, span, Code.MIR_UNKNOWN_CLASS, "register class or bank");
    }
  }

  private void instruction(MachineSite site) {
    if (scope.opcodeOf(site.instruction()).isEmpty()) {
      require(Target::opcodes, site.opcode(), site.opcodeSpan(), Code.MIR_UNKNOWN_OPCODE, "opcode");
    }
    site.instruction().operands().forEach(operand -> operand(site, operand));
    for (MemoryOperand access : site.instruction().memoryOperands()) {
      for (Word flag : access.flags()) {
        if (flag.text().startsWith("\"")) {
          Span quoted = site.span(flag);
          require(
              Target::memoryFlags,
              flag.text().substring(1, flag.text().length() - 1),
              new Span(quoted.start() + 1, quoted.end() - 1),
              Code.MIR_UNKNOWN_NAME,
              "memory flag");
        }
      }
    }
  }

  private void operand(MachineSite site, MachineOperand operand) {
    if (operand instanceof MachineOperand.Register register) {
      registerOperand(site, register);
    } else if (operand instanceof MachineOperand.Flagged flagged) {
      for (Word flag : flagged.flags()) {
        if (flag.start() > flagged.flags().get(0).start()
            && scope.target().directFlags().has(flag.text())
            && lacks(Target::bitmaskFlags, flag.text())) {
          findings.error(
              site.span(flag),
              Code.MIR_OPERAND_KIND,
              Wording.quote(flag.text())
                  + " does not combine with another flag of its kind, and comes first");
        } else if (lacks(Target::bitmaskFlags, flag.text())) {
          require(
              Target::directFlags,
              flag.text(),
              site.span(flag),
              Code.MIR_UNKNOWN_NAME,
              "target flag");
        }
      }
      operand(site, flagged.operand());
    } else if (operand instanceof MachineOperand.Symbol symbol) {
      Span name =
          new Span(site.span(symbol).end() - symbol.name().length(), site.span(symbol).end());
      if (symbol.kind() == MachineOperand.Symbol.Kind.SUBREGISTER_INDEX) {
        subRegister(symbol.name(), name);
      } else if (symbol.isRegisterMask() && !ListedMask.isOne(symbol.name())) {
        require(Target::registerMasks, symbol.name(), name, Code.MIR_UNKNOWN_NAME, "register mask");
      }
    } else if (operand instanceof MachineOperand.Built built) {
      built.arguments().forEach(argument -> argument(built, argument.text(), site.span(argument)));
    } else if (operand instanceof MachineOperand.FrameDirective directive) {
      directive.arguments().stream()
          .filter(it -> it.text().startsWith("$"))
          .forEach(it -> register(it.text(), site.span(it)));
    }
  }

  private void registerOperand(MachineSite site, MachineOperand.Register register) {
    Word index = register.subRegister();
    Word kind = register.registerClass();
    if (!register.isVirtual()) {
      register(register.name(), site.span(register.nameWord()));
    }
    if (index != null) {
      subRegister(index.text(), site.span(index));
    }
    if (kind != null) {
      classOrBank(kind.text(), site.span(kind));
    }
  }

  private void argument(MachineOperand.Built built, String text, Span span) {
    if (text.startsWith("$")) {
      register(text, span);
    } else if (built.kind() == MachineOperand.Built.Kind.TARGET_INDEX) {
      require(Target::targetIndices, text, span, Code.MIR_UNKNOWN_NAME, "target index");
    } else if (built.kind() == MachineOperand.Built.Kind.INTRINSIC
        && scope.tables().intrinsic(text.substring(1)).isEmpty()) {
      Diagnostic unknown =
          Diagnostic.warning(
              new Span(span.start() + 1, span.end()),
              Code.MIR_UNKNOWN_NAME,
              scope.tables() + " has no intrinsic " + text);
      String name = text.substring(1);
      Unknown.reportAmongMany(
          scope, findings, unknown, name, () -> scope.tables().intrinsics().near(name));
    }
  }

  private void subRegister(String name, Span span) {
    require(
        Target::subRegisterIndices, name, span, Code.MIR_UNKNOWN_SUBREGISTER, "subregister index");
  }

  private void require(
      Function<Target, Catalog<?>> catalog, String name, Span span, Code code, String noun) {
    if (lacks(catalog, name) && scope.blamed().add(noun + name)) {
      scope.checkCancelled();
      String message = scope.target() + " has no " + noun + " " + Wording.quote(name);
      Unknown.reportAmongMany(
          scope,
          findings,
          Diagnostic.warning(span, code, message),
          name,
          () -> catalog.apply(scope.target()).near(name));
    }
  }

  /** With no known target, nothing is lacking. */
  private boolean lacks(Function<Target, Catalog<?>> catalog, String name) {
    for (Subtarget subtarget : scope.subtargets()) {
      if (catalog.apply(subtarget.target()).has(name)) {
        return false;
      }
    }
    return !scope.subtargets().isEmpty();
  }
}
