package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Metadata;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineOperand.Built;
import mirls.grammar.mir.MachineOperand.Register;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.mir.MachineOperand.Symbol;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Node;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.ListedMask;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.RegisterMask;
import org.jspecify.annotations.Nullable;

/**
 * Spells a listed instruction as MIR.
 *
 * <pre>
 * listed: %2:gr32 = ADD32rm %0:gr32(tied-def 0), %stack.0.x, ... :: (load (s32) from %ir.x, !tbaa !5)
 * spelt:  %2:gr32 = ADD32rm %0, %stack.0, ... :: (load (s32))
 * </pre>
 */
record ListedInstruction(MirScope scope, ListedFrame frame, StandInModule ir, Preamble preamble) {
  static final String DEBUG_INFORMATION =
      "debug information and other metadata, so they are left out";

  private static final Set<String> KEPT_ANNOTATIONS =
      Set.of("pre-instr-symbol", "post-instr-symbol", "cfi-type");

  String text(MachineSite site) {
    MachineInstruction instruction = site.instruction();
    List<String> defs = new ArrayList<>();
    List<String> items = new ArrayList<>();
    for (int index = 0; index < instruction.operands().size(); index++) {
      MachineOperand operand = instruction.operands().get(index);
      // The last operand of inline assembly tells where in the source it stood.
      if (!(operand instanceof MachineOperand.OfMetadata
          && site.opcode().startsWith("INLINEASM"))) {
        (operand.start() < instruction.opcodeStart() ? defs : items)
            .add(operand(site, index, operand));
      }
    }
    for (MachineInstruction.Annotation annotation : instruction.annotations()) {
      if (KEPT_ANNOTATIONS.contains(annotation.key().text())) {
        items.add(annotation.key().text() + " " + operand(site, -1, annotation.value()));
      } else {
        preamble.lacks(DEBUG_INFORMATION);
      }
    }
    if (scope.source().slice(site.placed().span()).contains("target-flags(<unknown")) {
      preamble.lacks("the target flags that it calls unknown");
    }
    String accesses =
        instruction.memoryOperands().stream()
            .map(it -> access(site, it))
            .collect(Collectors.joining(", "));
    return (defs.isEmpty() ? "" : String.join(", ", defs) + " = ")
        + instruction.flags().stream()
            .filter(this::isSpeltInMir)
            .map(it -> it.text() + " ")
            .collect(Collectors.joining())
        + instruction.opcode()
        + (items.isEmpty() ? "" : " " + String.join(", ", items))
        + (accesses.isEmpty() ? "" : " :: " + accesses);
  }

  private boolean isSpeltInMir(Word flag) {
    if (flag.text().equals("nomerge")) {
      preamble.lacks("'nomerge' in a form that MIR has");
    }
    return !flag.text().equals("nomerge");
  }

  private String operand(MachineSite site, int index, MachineOperand operand) {
    if (operand instanceof Register register) {
      return register(site, index, register);
    } else if (operand instanceof MachineOperand.Flagged flagged) {
      String flags = flagged.flags().stream().map(Word::text).collect(Collectors.joining(", "));
      return "target-flags(" + flags + ") " + operand(site, index, flagged.operand());
    } else if (operand instanceof Slot slot) {
      frame.require(slot);
      return slot.kind().prefix() + slot.number() + offset(slot.offset());
    } else if (operand instanceof Symbol symbol) {
      return symbol(site, symbol);
    } else if (operand instanceof MachineOperand.AssemblyWords words) {
      return Long.toString(
          AssemblyFlags.of(scope.target(), site.instruction(), index, words.words()));
    } else if (operand instanceof MachineOperand.FrameDirective directive) {
      return (directive.name()
              + " "
              + directive.arguments().stream().map(Word::text).collect(Collectors.joining(", ")))
          .strip();
    } else if (operand instanceof Built built && built.kind() == Built.Kind.BLOCK_ADDRESS) {
      String function = built.arguments().get(0).text();
      String block = ir.block(function, built.arguments().get(1).text());
      return "blockaddress("
          + ir.global(function, true)
          + ", "
          + block
          + ")"
          + offset(built.offset());
    } else if (operand instanceof MachineOperand.OfMetadata it
        && it.metadata() instanceof Metadata.Reference node) {
      ir.node(node.name());
      return node.name();
    }
    return slice(site, operand);
  }

  /** A listing repeats the class on each use, and the ties that the opcode has anyway. */
  private String register(MachineSite site, int index, Register register) {
    Word part = register.subRegister();
    int end = part != null ? part.end() : register.nameWord().end();
    boolean needsClass =
        register.isDef() || MirFlow.of(scope).definitions(register.name()).isEmpty();
    Word kind = register.registerClass();
    boolean isTiedAnyway =
        scope
            .opcodeOf(site.instruction())
            .flatMap(it -> it.operand(index))
            .filter(it -> it.tiedTo() == register.tiedTo())
            .isPresent();
    return scope.source().slice(new Span(register.start(), end).shift(site.placed().origin()))
        + (needsClass && kind != null ? ":" + kind.text() : "")
        + (register.type() != null ? "(" + register.type() + ")" : "")
        + (register.tiedTo() < 0 || isTiedAnyway ? "" : "(tied-def " + register.tiedTo() + ")");
  }

  private String symbol(MachineSite site, Symbol symbol) {
    if (ListedMask.isOne(symbol.name())) {
      return mask(ListedMask.of(symbol.name()));
    } else if (symbol.kind() == Symbol.Kind.GLOBAL) {
      boolean isCall =
          scope.opcodeOf(site.instruction()).filter(it -> it.is(OpcodeFlag.CALL)).isPresent();
      return ir.global(symbol.name(), isCall) + offset(symbol.offset());
    }
    String text = slice(site, symbol);
    return symbol.kind() == Symbol.Kind.MC_SYMBOL
        ? text.replaceFirst("(?<=^<mcsymbol )(?=[^>]*[^-\\w$.>])([^>\"]*)", "\"$1\"")
        : text;
  }

  private String mask(ListedMask mask) {
    List<RegisterMask> candidates = mask.candidates(scope.target());
    if (candidates.stream().map(RegisterMask::preserved).distinct().count() > 1) {
      preamble.lacks(
          "the names of masks: "
              + candidates.stream().map(RegisterMask::name).collect(Collectors.joining(" and "))
              + " are listed alike");
    } else if (candidates.isEmpty() && mask.more() > 0) {
      preamble.lacks(
          "all registers of a mask that has no name, so that preserves too few (-print-regmask-num-regs=-1 prints all)");
    }
    return scope.subtargets().stream()
        .flatMap(it -> it.preservedBy(0).stream())
        .filter(candidates::contains)
        .findFirst()
        .or(() -> candidates.stream().findFirst())
        .map(RegisterMask::name)
        .orElse("CustomRegMask(" + String.join(",", mask.registers()) + ")");
  }

  private String access(MachineSite site, MemoryOperand access) {
    MachineOperand pointer = access.pointer();
    String all = slice(site, access);
    int firstProperty =
        access.properties().stream()
            .filter(it -> !it.name().equals("syncscope"))
            .mapToInt(Node::start)
            .min()
            .orElse(access.end() - 1);
    String head =
        all.substring(0, (pointer == null ? firstProperty : pointer.start()) - access.start());
    String kept = pointer(site, pointer);
    StringBuilder text =
        new StringBuilder(
            kept.isEmpty() ? head.replaceFirst("(,| from| into| on) $", "") : head + kept);
    for (Attribute property : access.properties()) {
      if (property.name().startsWith("!")) {
        preamble.lacks(DEBUG_INFORMATION);
      } else if (!property.name().equals("syncscope")
          && !(kept.isEmpty() && property.name().equals("basealign"))) {
        text.append(", ").append(property.name()).append(' ').append(property.argument());
      }
    }
    return text + ")";
  }

  /** Empty where it leads into the IR. An access to an unknown address is only more careful. */
  private String pointer(MachineSite site, @Nullable MachineOperand pointer) {
    if (pointer instanceof Slot slot) {
      return frame.has(slot) ? operand(site, -1, slot) : "";
    } else if (pointer instanceof Symbol symbol && symbol.kind() == Symbol.Kind.GLOBAL) {
      return ir.global(symbol.name(), false) + offset(symbol.offset());
    } else if (pointer instanceof Symbol symbol && symbol.kind() == Symbol.Kind.PSEUDO_SOURCE) {
      String callee = "call-entry @";
      if (symbol.name().startsWith(callee)) {
        return "call-entry " + ir.global(symbol.name().substring(callee.length() - 1), true);
      }
      return symbol.name().startsWith("custom") ? "" : slice(site, symbol);
    }
    return "";
  }

  private static String offset(long offset) {
    return offset == 0 ? "" : offset > 0 ? " + " + offset : " - " + Long.toUnsignedString(-offset);
  }

  private String slice(MachineSite site, Node part) {
    return scope.text(site.placed(), part);
  }
}
