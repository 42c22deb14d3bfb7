package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser.AttachmentContext;
import mirls.grammar.antlr.IrParser.AttributeGroupContext;
import mirls.grammar.antlr.IrParser.ComdatDefinitionContext;
import mirls.grammar.antlr.IrParser.DeclarationContext;
import mirls.grammar.antlr.IrParser.EntityContext;
import mirls.grammar.antlr.IrParser.FieldContext;
import mirls.grammar.antlr.IrParser.FunctionSuffixContext;
import mirls.grammar.antlr.IrParser.GlobalBodyContext;
import mirls.grammar.antlr.IrParser.GlobalDefinitionContext;
import mirls.grammar.antlr.IrParser.GlobalPropertyContext;
import mirls.grammar.antlr.IrParser.GlobalUseListOrderContext;
import mirls.grammar.antlr.IrParser.MetadataDefinitionContext;
import mirls.grammar.antlr.IrParser.ModuleAsmContext;
import mirls.grammar.antlr.IrParser.ModulePropertyContext;
import mirls.grammar.antlr.IrParser.ParameterContext;
import mirls.grammar.antlr.IrParser.SignatureContext;
import mirls.grammar.antlr.IrParser.SummaryEntryContext;
import mirls.grammar.antlr.IrParser.TypeDefinitionContext;
import mirls.grammar.antlr.IrParser.UseListOrderContext;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.UseListOrder;
import mirls.grammar.ir.Value;
import mirls.grammar.syntax.Forms;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** Lowers top-level entities and the headers of functions. */
final class EntityLowering {
  private static final Pattern NULL_POINTER_FLAG = Pattern.compile("(^|-)p[eu]*[zo]");

  private final Complaints complaints;
  private final ValueLowering values;
  private final TypeLowering types;
  private final AttributeLowering attributes;
  private final MetadataLowering metadata;

  EntityLowering(ValueLowering values) {
    this.values = values;
    complaints = values.complaints();
    types = values.types();
    attributes = values.attributes();
    metadata = new MetadataLowering(values);
  }

  Entity entity(EntityContext tree) {
    int start = Tokens.start(tree);
    int end = Tokens.end(tree);
    if (tree instanceof MetadataDefinitionContext it) {
      boolean numbered = it.name.getType() == IrLexer.METADATA_ID;
      if (numbered
          && it.name.getText().length() > 10
          && ValueLowering.integer(MetadataLowering.id(it.name).substring(1)).bitLength()
              > Integer.SIZE) {
        complaints.invalid(Tokens.span(it.name), "a node's number has at most 32 bits");
      }
      String name = numbered ? MetadataLowering.id(it.name) : it.name.getText();
      Word word = new Word(start, Tokens.end(it.name), name);
      return new Entity.MetadataDefinition(
          start, end, word, metadata.definition(it.metadataNode()));
    } else if (tree instanceof DeclarationContext it) {
      it.signature().suffixes.stream()
          .filter(suffix -> suffix.attachment() != null)
          .findFirst()
          .ifPresent(
              suffix ->
                  complaints.invalid(
                      Tokens.span(suffix),
                      "a declaration has its attachments right after 'declare'"));
      return new Entity.Declaration(start, end, signature(it.signature(), it.attachments));
    } else if (tree instanceof GlobalDefinitionContext it) {
      return global(it);
    } else if (tree instanceof TypeDefinitionContext it) {
      TypeUse body = it.type() == null ? null : types.use(it.type());
      if (body != null) {
        types.notVoid(body.type(), it.type());
      }
      return new Entity.TypeDefinition(start, end, ValueLowering.name(it.name), body);
    } else if (tree instanceof AttributeGroupContext it) {
      return new Entity.AttributeGroup(
          start,
          end,
          Tokens.word(it.name),
          attributes.attributes(it.attributes, AttributeLowering.GROUP));
    } else if (tree instanceof ComdatDefinitionContext it) {
      complaints.checkWord(Tokens.start(it.kind), it.kind.getText(), "comdat");
      return new Entity.Comdat(start, end, ValueLowering.name(it.name), Tokens.word(it.kind));
    } else if (tree instanceof ModulePropertyContext it) {
      return property(it);
    } else if (tree instanceof ModuleAsmContext it) {
      return moduleAsm(it);
    } else if (tree instanceof SummaryEntryContext it) {
      Metadata entry =
          new Metadata.Specialized(
              Tokens.start(it.field()), end, false, "", List.of(metadata.field(it.field())));
      return new Entity.MetadataDefinition(start, end, Tokens.word(it.name), entry);
    }
    return useListOrder(((GlobalUseListOrderContext) tree).useListOrder(), values);
  }

  private Entity property(ModulePropertyContext tree) {
    Word key = Tokens.word(tree.key == null ? tree.start : tree.key);
    Word value = ValueLowering.string(tree.text);
    if (key.text().equals("triple") && value.text().startsWith("amdgpu")) {
      complaints.forms().note(value.span(), Forms.AMDGPU_TRIPLE);
    } else if (key.text().equals("datalayout") && NULL_POINTER_FLAG.matcher(value.text()).find()) {
      complaints.forms().note(value.span(), Forms.NULL_POINTER_FLAG);
    }
    return new Entity.Property(Tokens.start(tree), Tokens.end(tree), key, value);
  }

  private Entity moduleAsm(ModuleAsmContext tree) {
    if (!tree.settings.isEmpty() || tree.lines.size() > 1) {
      complaints.forms().note(Tokens.start(tree), Tokens.end(tree.key), Forms.MODULE_ASM);
    }
    for (FieldContext setting : tree.settings) {
      Metadata.Field field = metadata.field(setting);
      if (field.name().isEmpty()
          || !(field.value() instanceof Metadata.Literal it && it.text().startsWith("\""))) {
        complaints.invalid(
            Tokens.span(setting), "expected a property such as 'target_cpu: \"name\"'");
      } else {
        complaints.checkWord(field.start(), field.name(), "module-asm");
      }
    }
    return new Entity.Property(
        Tokens.start(tree),
        Tokens.end(tree),
        Tokens.word(tree.key),
        ValueLowering.string(tree.lines.get(0)));
  }

  static UseListOrder useListOrder(UseListOrderContext tree, ValueLowering values) {
    List<Operand> subjects =
        tree.operand() != null
            ? List.of(values.operand(tree.operand()))
            : List.of(
                values.untyped(tree.function, Type.Pointer.PTR),
                values.untyped(tree.label, Type.Simple.LABEL));
    return new UseListOrder(
        Tokens.start(tree), Tokens.end(tree), subjects, Tokens.map(tree.indices, Tokens::word));
  }

  Signature signature(SignatureContext tree, List<AttachmentContext> leading) {
    List<Attachment> attachments = new ArrayList<>(Tokens.map(leading, metadata::attachment));
    List<Attribute> prefixes = attributes.prefixes(tree.prefixes, "function-prefix");
    TypeUse result = types.use(tree.anyType());
    List<Signature.Parameter> parameters = Tokens.map(tree.parameters, this::parameter);
    List<Attribute> suffixes = new ArrayList<>();
    Map<String, Operand> data = new HashMap<>();
    int before = attachments.size();
    for (FunctionSuffixContext suffix : tree.suffixes) {
      if (suffix.attachment() == null
          && attachments.size() > before
          && complaints.problems().isEmpty()) {
        complaints.invalid(Tokens.span(suffix), "expected this before the metadata attachments");
      }
      if (suffix.prefix() != null) {
        suffixes.add(attributes.prefix(suffix.prefix(), "function-suffix"));
      } else if (suffix.placement() != null) {
        suffixes.add(attributes.placement(suffix.placement(), "function-suffix"));
      } else if (suffix.attachment() != null) {
        attachments.add(metadata.attachment(suffix.attachment()));
      } else if (data.put(suffix.key.getText(), values.operand(suffix.operand())) != null) {
        complaints.invalid(
            Tokens.span(suffix.key), "'" + suffix.key.getText() + "' is given already");
      }
    }
    return new Signature(
        Tokens.start(tree),
        Tokens.end(tree),
        prefixes,
        result,
        ValueLowering.name(tree.name),
        parameters,
        tree.dots != null,
        List.copyOf(suffixes),
        Map.copyOf(data),
        List.copyOf(attachments));
  }

  private Signature.Parameter parameter(ParameterContext tree) {
    return new Signature.Parameter(
        Tokens.start(tree),
        Tokens.end(tree),
        types.notVoid(types.type(tree.anyType()), tree.anyType()),
        attributes.attributes(tree.attributes, "parameter"),
        tree.name == null ? null : ValueLowering.name(tree.name));
  }

  private Entity global(GlobalDefinitionContext tree) {
    GlobalBodyContext body = tree.globalBody();
    List<Attribute> prefixes = attributes.prefixes(tree.prefixes, "global-prefix");
    TypeUse type = types.use(body.type());
    types.notVoid(type.type(), body.type());
    List<Attribute> suffixes = new ArrayList<>();
    List<Attachment> attachments = new ArrayList<>();
    for (GlobalPropertyContext property : body.properties) {
      if (property.attachment() != null) {
        attachments.add(metadata.attachment(property.attachment()));
      } else if (property.placement() != null) {
        suffixes.add(attributes.placement(property.placement(), "global-property"));
      } else {
        suffixes.add(attributes.attribute(property.attribute(), "global-property"));
      }
    }
    suffixes.addAll(attributes.attributes(body.attributes, "function"));
    return new Entity.Global(
        Tokens.start(tree),
        Tokens.end(tree),
        ValueLowering.name(tree.name),
        prefixes,
        Entity.Global.Kind.valueOf(body.kind.getText().toUpperCase(Locale.ROOT)),
        type,
        globalValue(body, type, prefixes),
        List.copyOf(suffixes),
        List.copyOf(attachments));
  }

  private @Nullable Operand globalValue(
      GlobalBodyContext body, TypeUse type, List<Attribute> prefixes) {
    if (body.operand() != null) {
      return values.operand(body.operand());
    }
    if (body.expression() != null) {
      Value.Expression aliasee = values.expression(body.expression());
      return new Operand(aliasee.start(), pointerTypeOf(aliasee), List.of(), aliasee);
    }
    boolean external =
        prefixes.stream()
            .anyMatch(it -> it.name().equals("external") || it.name().equals("extern_weak"));
    if (body.value() == null) {
      if (!external && complaints.problems().isEmpty()) {
        complaints.invalid(
            type.span(), "expected an initializer after the type, or 'external' before it");
      }
      return null;
    }
    if (external) {
      complaints.invalid(Tokens.span(body.value()), "an external global has no initializer");
    }
    return values.untyped(body.value(), type.type());
  }

  /** An aliasee that is a cast or a GEP is written without its type. */
  private static Type pointerTypeOf(Value.Expression aliasee) {
    TypeUse written = aliasee.type();
    boolean isCast = aliasee.opcode().family() == Opcode.Family.CAST;
    return isCast && written != null ? written.type() : aliasee.operands().get(0).type();
  }
}
