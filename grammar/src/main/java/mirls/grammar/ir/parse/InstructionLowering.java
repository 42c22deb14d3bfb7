package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.ArgumentContext;
import mirls.grammar.antlr.IrParser.AttributeContext;
import mirls.grammar.antlr.IrParser.BlockContext;
import mirls.grammar.antlr.IrParser.BlockListContext;
import mirls.grammar.antlr.IrParser.BundleContext;
import mirls.grammar.antlr.IrParser.CallSiteContext;
import mirls.grammar.antlr.IrParser.ClauseContext;
import mirls.grammar.antlr.IrParser.EdgeContext;
import mirls.grammar.antlr.IrParser.FlagContext;
import mirls.grammar.antlr.IrParser.InstructionContext;
import mirls.grammar.antlr.IrParser.OperandContext;
import mirls.grammar.antlr.IrParser.OperationContext;
import mirls.grammar.antlr.IrParser.TrailerContext;
import mirls.grammar.antlr.IrParser.TypeContext;
import mirls.grammar.antlr.IrParser.UnwindTargetContext;
import mirls.grammar.antlr.IrParser.UpdateKindContext;
import mirls.grammar.antlr.IrParser.ValueContext;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Word;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.antlr.v4.runtime.tree.TerminalNodeImpl;
import org.jspecify.annotations.Nullable;

/**
 * Lowers one instruction. The grammar has fixed its shape, so this only sorts its parts, in source
 * order, into operands, blocks and modifiers.
 */
final class InstructionLowering {
  private static final String MAKE_BUFFER = "@llvm.amdgcn.make.buffer.rsrc.";

  private final InstructionContext tree;
  private final ValueLowering values;
  private final MetadataLowering metadata;
  private final Token opcodeToken;
  private final Opcode opcode;

  private final List<Attribute> modifiers = new ArrayList<>();
  private final List<Operand> operands = new ArrayList<>();
  private final List<Word> blocks = new ArrayList<>();
  private final List<Value.Int> indices = new ArrayList<>();
  private final List<Attachment> attachments = new ArrayList<>();
  private @Nullable TypeUse type;
  private Instruction.@Nullable Detail detail;

  InstructionLowering(InstructionContext tree, ValueLowering values, MetadataLowering metadata) {
    this.tree = tree;
    this.values = values;
    this.metadata = metadata;
    OperationContext operation = tree.operation();
    boolean tail = operation.start.getType() == IrLexer.TAIL;
    opcodeToken = tail ? ((TerminalNode) operation.getChild(1)).getSymbol() : operation.start;
    opcode = ValueLowering.opcode(opcodeToken);
  }

  Instruction lower() {
    values.complaints().date(opcodeToken, "ir");
    sortParts(tree.operation());
    tree.trailers.forEach(this::trailer);
    requireModifiers();
    return new Instruction(
        Tokens.start(tree),
        Tokens.end(tree),
        tree.result == null ? null : ValueLowering.name(tree.result),
        opcode,
        Tokens.start(opcodeToken),
        List.copyOf(modifiers),
        type,
        List.copyOf(operands),
        List.copyOf(blocks),
        indices.isEmpty() ? detail : new Instruction.Indices(List.copyOf(indices)),
        List.copyOf(attachments));
  }

  private void sortParts(ParserRuleContext whole) {
    for (ParseTree part : whole.children) {
      if (part instanceof TerminalNodeImpl terminal) {
        token(terminal.getSymbol());
      } else if (part instanceof OperandContext it) {
        operands.add(values.operand(it));
      } else if (part instanceof TypeContext it) {
        type = values.types().use(it);
        values.types().notVoid(type.type(), it);
      } else if (part instanceof ValueContext it) {
        operands.add(values.untyped(it, impliedType()));
      } else if (part instanceof BlockContext it) {
        blocks.add(ValueLowering.name(it.name));
      } else if (part instanceof FlagContext || part instanceof UpdateKindContext) {
        leadingModifier(((ParserRuleContext) part).start);
      } else if (part instanceof AttributeContext it) {
        trailingModifier(it);
      } else if (part instanceof CallSiteContext it) {
        callSite(it);
      } else if (part instanceof ArgumentContext it) {
        operands.add(bareArgument(it));
      } else if (part instanceof EdgeContext it) {
        operands.add(values.untyped(it.value(), impliedType()));
        blocks.add(ValueLowering.name(it.name));
      } else if (part instanceof ClauseContext it) {
        modifiers.add(AttributeLowering.keyword(it.kind));
        operands.add(values.operand(it.operand()));
      } else if (part instanceof BlockListContext || part instanceof UnwindTargetContext) {
        sortParts((ParserRuleContext) part);
      }
    }
  }

  private void leadingModifier(Token word) {
    modifiers.add(values.attributes().flag(word, opcode.keyword()));
    if (Vocabulary.of("ordering").contains(word.getText())
        && values.complaints().problems().isEmpty()) {
      values
          .complaints()
          .invalid(Tokens.span(word), "expected '" + word.getText() + "' after the operands");
    }
  }

  /** Only a scope and orderings follow the operands without a comma. */
  private void trailingModifier(AttributeContext tree) {
    Attribute modifier = values.attributes().attribute(tree, opcode.keyword());
    modifiers.add(modifier);
    String name = modifier.name();
    if (Vocabulary.of(opcode.keyword()).contains(name)
        && !Vocabulary.of("ordering").contains(name)
        && values.complaints().problems().isEmpty()) {
      values
          .complaints()
          .invalid(
              Tokens.span(tree),
              name.equals("align")
                  ? "expected ',' before the alignment"
                  : "expected '" + name + "' before the operands");
    }
  }

  private void token(Token token) {
    if (token.getType() == IrLexer.INT) {
      values.complaints().number(token, 0xFFFFFFFFL, "an index");
      indices.add(ValueLowering.integer(token));
    } else if (token.getType() == IrLexer.TAIL
        || (opcode == Opcode.LANDINGPAD && token.getText().equals("cleanup"))
        || (opcode == Opcode.CATCHSWITCH && token.getText().equals("caller"))) {
      modifiers.add(AttributeLowering.keyword(token));
    }
  }

  /** The type of a value that is written without one: a phi's, the first operand's, or a pad's. */
  private Type impliedType() {
    if (type != null) {
      return type.type();
    }
    return operands.isEmpty() ? Type.Simple.TOKEN : operands.get(0).type();
  }

  private void callSite(CallSiteContext site) {
    modifiers.addAll(values.attributes().prefixes(site.prefixes, opcode.keyword()));
    type = values.types().use(site.anyType());
    Type pointer =
        Attribute.find(modifiers, "addrspace")
            .map(space -> new Type.Pointer(Integer.parseInt(space.argument())))
            .orElse(Type.Pointer.PTR);
    Operand callee = values.untyped(site.value(), pointer);
    if (callee.value() instanceof Value.Global it
        && it.name().startsWith(MAKE_BUFFER)
        && it.name().matches(".*\\.i\\d+")) {
      values.complaints().forms().note(callee.span(), Forms.OVERLOADED_RECORD_COUNT);
    }
    List<Operand> arguments = Tokens.map(site.arguments, this::argument);
    List<Attribute> attributes = values.attributes().attributes(site.attributes, "function");
    List<Instruction.Bundle> bundles = Tokens.map(site.bundles, this::bundle);
    if (site.dots != null && Attribute.find(modifiers, "musttail").isEmpty()) {
      values.complaints().invalid(Tokens.span(site.dots), "only a musttail call passes '...' on");
    }
    operands.addAll(arguments);
    bundles.forEach(bundle -> operands.addAll(bundle.operands()));
    operands.add(callee);
    detail = new Instruction.Call(callee, arguments, site.dots != null, attributes, bundles);
  }

  private Instruction.Bundle bundle(BundleContext bundle) {
    return new Instruction.Bundle(
        Tokens.start(bundle),
        Tokens.end(bundle),
        ValueLowering.string(bundle.tag),
        Tokens.map(bundle.arguments, this::bareArgument));
  }

  private Operand bareArgument(ArgumentContext argument) {
    if (!argument.attributes.isEmpty()) {
      values
          .complaints()
          .invalid(
              Tokens.span(argument.attributes.get(0)),
              "only the arguments of a call take attributes");
    }
    return argument(argument);
  }

  private Operand argument(ArgumentContext argument) {
    return values.sharedParts().of(argument, Operand.class, this::newArgument);
  }

  private Operand newArgument(ArgumentContext argument) {
    int start = Tokens.start(argument);
    if (argument.value() == null) {
      Metadata node = metadata.metadata(argument.metadata());
      Value value = new Value.OfMetadata(node.start(), node.end(), node);
      return new Operand(start, Type.Simple.METADATA, List.of(), value);
    }
    return new Operand(
        start,
        values.types().notVoid(values.types().type(argument.type()), argument.type()),
        values.attributes().attributes(argument.attributes, "parameter"),
        values.value(argument.value()));
  }

  private void trailer(TrailerContext trailer) {
    if (trailer.attachment() == null && !attachments.isEmpty()) {
      values
          .complaints()
          .invalid(Tokens.span(trailer), "expected this before the metadata attachments");
    }
    if (trailer.alignment != null) {
      if (opcode == Opcode.ALLOCA && Attribute.find(modifiers, "align").isPresent()) {
        values.complaints().invalid(Tokens.span(trailer), "this alloca has an alignment already");
      }
      modifiers.add(values.attributes().alignment(trailer, trailer.alignment, opcode.keyword()));
    } else if (trailer.attachment() != null) {
      attachments.add(metadata.attachment(trailer.attachment()));
    } else {
      modifiers.add(values.attributes().addressSpace(trailer.addressSpace(), opcode.keyword()));
    }
  }

  /**
   * The grammar takes any words as modifiers, but some instructions cannot do without certain ones.
   */
  private void requireModifiers() {
    switch (opcode) {
      case ICMP -> require(1, "integer-predicate", "one predicate, such as 'eq' or 'slt'");
      case FCMP -> require(1, "float-predicate", "one predicate, such as 'oeq' or 'ult'");
      case CATCHSWITCH -> {
        if (tree.operation().blockList().blocks.isEmpty()) {
          values
              .complaints()
              .invalid(Tokens.span(tree.operation().blockList()), "expected at least one handler");
        }
      }
      case FENCE -> require(1, "ordering", "one ordering, such as 'seq_cst'");
      case CMPXCHG -> require(2, "ordering", "two orderings: for success and for failure");
      case ATOMICRMW -> {
        require(1, "update", "one operation, such as 'add' or 'xchg'");
        require(1, "ordering", "one ordering, such as 'seq_cst'");
      }
      case LOAD, STORE -> {
        boolean atomic = Attribute.find(modifiers, "atomic").isPresent();
        require(atomic ? 1 : 0, "ordering", "'atomic' and one ordering together, or neither");
        if (!atomic && values.complaints().problems().isEmpty()) {
          Attribute.find(modifiers, "syncscope")
              .ifPresent(
                  it ->
                      values.complaints().invalid(it.span(), "only an atomic access has a scope"));
        }
      }
      default -> {}
    }
  }

  private void require(int wanted, String place, String what) {
    int found = 0;
    for (Attribute modifier : modifiers) {
      if (Vocabulary.of(place).contains(modifier.name()) && !modifier.name().equals("syncscope")) {
        found++;
      }
    }
    if (found != wanted && values.complaints().problems().isEmpty()) {
      values
          .complaints()
          .invalid(Tokens.span(opcodeToken), "'" + opcode.keyword() + "' takes " + what);
    }
  }
}
