package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.SectionText;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Token;
import mirls.grammar.text.Workers;
import mirls.passes.check.PassRefusal;
import mirls.passes.flow.IrFlow;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.TargetSpec;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/**
 * Makes a {@code .ll} of a function in a dump. What it names comes from the last module that was
 * printed, or else is declared by how it is used.
 */
final class DumpedIrExtract {
  private final Preamble preamble = new Preamble(";");
  private final IrScope scope;
  private final Signature signature;
  private final String name;

  private DumpedIrExtract(IrScope scope, Signature signature) {
    this.scope = scope;
    this.signature = signature;
    this.name = signature.name().text();
  }

  static Extract of(DumpModules dump, Section section, IrScope scope) {
    Signature signature = scope.signature();
    if (signature == null) {
      throw new PassRefusal(
          "this section has only blocks, without their function: extract from one that has it whole,"
              + " as all have with -print-module-scope");
    }
    if (!(scope.entity().node() instanceof FunctionDefinition function && function.closed())) {
      throw new PassRefusal("the log lacks the end of this function");
    }
    DumpedIrExtract extract = new DumpedIrExtract(scope, signature);
    String log = dump.dump().source().content();
    String own = SectionText.withoutMargins(log, section);
    String ir =
        section.kind() == Section.Kind.IR_MODULE
            ? extract.fromModule(own)
            : extract.alone(
                own,
                dump.contextOf(section).map(it -> SectionText.withoutMargins(log, it)).orElse(""));
    TargetSpec target =
        scope.environment().targets().stream().findFirst().orElse(TargetSpec.UNSPECIFIED);
    return new Extract(
        extract.name.substring(1),
        Language.IR,
        extract.preamble.opt(target) + extract.preamble.notes(section) + "\n" + ir);
  }

  private static IrModule parse(SourceText source) {
    return IrReader.read(source.content(), Workers.INLINE);
  }

  private IrSlice slice(String module) {
    SourceText source = new SourceText(module);
    IrSlice slice = new IrSlice(source, parse(source));
    slice.keepWhole(name);
    return slice;
  }

  /** A module whose end is cut off may lack some of what the function names. */
  private String fromModule(String module) {
    IrSlice slice = slice(module);
    boolean isWhole = slice.missing().stream().noneMatch(it -> it.matches("@.*|[!#]\\d+"));
    return isWhole ? slice.text() : alone(module, module);
  }

  private String alone(String section, String context) {
    SourceText own = new SourceText(section);
    SourceText around = new SourceText(context);
    IrModule module = parse(around);
    Placed<Entity> function = parse(own).definition(name).orElseThrow();
    String text =
        new WithoutNumberedNodes(own, preamble)
            .rewrite(function, attributes(own, function, around, module));
    String others =
        module
            .definition(name)
            .map(old -> Edit.apply(context, List.of(Edit.delete(old.span(), ""))))
            .orElse(context);
    IrSlice slice = slice(others + "\n" + text + "\n");
    String declared = declarations(slice, text);
    String ir = slice.text();
    if (context.isEmpty()) {
      preamble.lacks("the module's target and flags");
    }
    return declared.isEmpty() ? ir : ir + "\n" + declared;
  }

  /** Those without a value are in a comment above the function, and the others seldom change. */
  private String attributes(
      SourceText own, Placed<Entity> function, SourceText around, IrModule module) {
    int line = own.lineOf(function.span().start());
    String above = line == 0 ? "" : own.slice(own.line(line - 1));
    String lead = "; Function Attrs: ";
    List<String> words =
        new ArrayList<>(
            above.startsWith(lead) ? List.of(above.substring(lead.length())) : List.of());
    module.function(name).stream()
        .flatMap(it -> it.suffixes().stream())
        .filter(Attribute::isGroup)
        .flatMap(it -> module.definition(it.name()).stream())
        .forEach(
            group -> {
              if (group.node() instanceof Entity.AttributeGroup it) {
                it.attributes().stream()
                    .filter(Attribute::isString)
                    .forEach(one -> words.add(around.slice(group.span(one))));
              }
            });
    if (module.function(name).isEmpty()
        && signature.suffixes().stream().anyMatch(Attribute::isGroup)) {
      preamble.lacks("the function's attributes in quotes, such as its CPU");
    }
    return String.join(" ", words);
  }

  private String declarations(IrSlice slice, String function) {
    Map<String, String> declared = new LinkedHashMap<>();
    for (Placed<Instruction> placed : scope.instructions()) {
      Instruction.Call call = placed.node().call();
      if (call != null
          && slice.missing().contains(call.calleeName())
          && function.contains(call.calleeName())) {
        Type.Function type = ResultTypes.calledAs(placed.node(), Types.of(scope));
        List<String> parameters =
            new ArrayList<>(type.parameters().stream().map(Objects::toString).toList());
        if (type.variadic()) {
          parameters.add("...");
        }
        declared.putIfAbsent(
            call.calleeName(),
            "declare "
                + type.result()
                + " "
                + call.calleeName()
                + "("
                + String.join(", ", parameters)
                + ")");
      }
    }
    List<Token> tokens = Language.IR.tokens(function);
    for (int index = 1; index < tokens.size(); index++) {
      String used = Names.canonical(tokens.get(index).text());
      if (tokens.get(index).kind() == Token.Kind.NAME && slice.missing().contains(used)) {
        if (used.startsWith("@")) {
          declared.putIfAbsent(used, global(used, tokens, index, function));
        } else if (used.startsWith("%") && scope.symbols().find(used) == null && isType(used)) {
          throw new PassRefusal(
              "the dump does not define the type " + used + ": print it with -print-module-scope");
        }
      }
    }
    if (!declared.isEmpty()) {
      preamble.lacks("some of what the function names, so that is declared by its uses");
    }
    return declared.values().stream().map(it -> it + "\n").collect(Collectors.joining());
  }

  private boolean isType(String local) {
    return IrFlow.of(scope).local(local) == null;
  }

  private static String global(String name, List<Token> tokens, int index, String function) {
    if (index > 1 && tokens.get(index - 2).is("personality")) {
      return "declare i32 " + name + "(...)";
    }
    boolean hasSpace = index > 4 && tokens.get(index - 4).is("addrspace");
    String space =
        hasSpace
            ? function.substring(tokens.get(index - 4).start(), tokens.get(index - 1).end()) + " "
            : "";
    boolean isThreadLocal =
        tokens.subList(Math.max(0, index - 10), index).stream()
            .anyMatch(it -> it.text().startsWith("@llvm.threadlocal.address"));
    return name + " = external " + (isThreadLocal ? "thread_local " : "") + space + "global i8";
  }
}
