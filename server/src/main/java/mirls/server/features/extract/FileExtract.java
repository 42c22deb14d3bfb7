package mirls.server.features.extract;

import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.grammar.text.Word;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.tables.TargetSpec;

/**
 * Keeps one function of a {@code .ll} or {@code .mir} file, with what it needs and its comments.
 */
record FileExtract(ParsedFile file, ParsedModule module, TargetSpec target) {

  static Extract of(ParsedFile file, Scope scope) {
    Placed<?> unit = scope instanceof MirScope mir ? mir.placed() : ((IrScope) scope).entity();
    ParsedModule module = file.moduleAt(unit.span().start() + 1).orElseThrow();
    FileExtract extract =
        new FileExtract(
            file,
            module,
            scope.environment().targets().stream().findFirst().orElse(TargetSpec.UNSPECIFIED));
    return scope instanceof MirScope mir
        ? extract.machineFunction(mir)
        : extract.function(((IrScope) scope).entity().node());
  }

  private Extract function(Entity function) {
    Word name = function.name();
    if (name == null) {
      throw new PassRefusal("these instructions are in no function");
    }
    IrSlice slice = new IrSlice(file.source(), module.ir());
    slice.keepWhole(name.text());
    String run = module.language() == Language.IR ? runLines() : "";
    return new Extract(
        name.text().substring(1),
        Language.IR,
        (run.isEmpty() ? new Preamble(";").opt(target) : run) + "\n" + slice.text());
  }

  private Extract machineFunction(MirScope scope) {
    String yaml = YamlDefaults.dropFrom(scope);
    String run = runLines();
    String ir = irFor(scope, yaml);
    return new Extract(
        scope.function().name(),
        Language.MIR,
        (run.isEmpty() ? new Preamble("#").llc(target, "none") : run)
            + "\n"
            + (ir.isEmpty() ? "" : "--- |\n" + indented(ir) + "...\n")
            + "---\n"
            + yaml
            + "...\n");
  }

  static String indented(String ir) {
    return ir.lines()
        .map(line -> line.isEmpty() ? "\n" : "  " + line + "\n")
        .collect(Collectors.joining());
  }

  /** Empty if LLVM would make up a function that is as good. */
  private String irFor(MirScope scope, String yaml) {
    // In the YAML, names stand in strings.
    List<Token> tokens = Language.MIR.tokens(withoutQuotesOfYaml(yaml));
    List<String> others =
        tokens.stream()
            .filter(it -> it.kind() == Token.Kind.NAME && it.text().startsWith("@"))
            .map(it -> Names.canonical(it.text()))
            .filter(it -> !it.equals(scope.irName()) && !it.startsWith("@llvm."))
            .distinct()
            .toList();
    if (!module.hasIr()) {
      return others.isEmpty()
          ? ""
          : "define void "
              + scope.irName()
              + "() {\nentry:\n  unreachable\n}\n\n"
              + others.stream()
                  .map(it -> "declare void " + it + "()\n")
                  .collect(Collectors.joining());
    }
    IrSlice slice = new IrSlice(file.source(), module.ir());
    Placed<Entity> own = module.ir().definition(scope.irName()).orElse(null);
    Signature signature =
        own != null && own.node() instanceof FunctionDefinition it ? it.signature() : null;
    boolean needsBody = own == null || signature == null || usesBody(scope, tokens);
    if (own == null || signature == null || needsBody) {
      slice.keepWhole(scope.irName());
    } else {
      String header = file.source().slice(new Span(own.span().start(), own.span(signature).end()));
      slice.keepAs(scope.irName(), header + " {\n  unreachable\n}");
    }
    slice.keepNamedIn(tokens, false);
    scope
        .function()
        .section("calledGlobals")
        .forEach(it -> slice.need(Names.of('@', it.text("callee"))));
    scope
        .function()
        .section("constants")
        .forEach(it -> slice.keepNamedIn(Language.IR.tokens(it.text("value")), false));
    boolean isIdle =
        !needsBody
            && signature != null
            && isPlain(signature)
            && slice.isOneFunction()
            && (module.ir().property("triple").isEmpty()
                || runLines().isEmpty()
                || namesTripleEverywhere());
    return isIdle ? "" : slice.text();
  }

  /** A comment of YAML may name anything, and one of the body is skipped by its lexer. */
  private static String withoutQuotesOfYaml(String yaml) {
    return yaml.lines()
        .filter(line -> !line.stripLeading().startsWith("#"))
        .map(line -> line.replaceAll("(?<=: {1,20})\"([!%@][^\"]*)\"", "$1").replace('\'', ' '))
        .collect(Collectors.joining("\n"));
  }

  private static boolean usesBody(MirScope scope, List<Token> tokens) {
    MachineFunction function = scope.function();
    return tokens.stream()
            .anyMatch(
                it ->
                    it.text().startsWith("%ir.")
                        || it.text().startsWith("%ir-block.")
                        || it.is("blockaddress"))
        || scope.statements(MachineStatement.BlockHeader.class).stream()
            .anyMatch(it -> !it.node().name().isEmpty())
        || function.section("stack").stream().anyMatch(it -> !it.text("name").isEmpty())
        || function.section("constants").stream()
            .anyMatch(it -> it.text("value").contains("blockaddress"));
  }

  /** Like the function that LLVM makes up. Some backends read the parameters and the result. */
  private static boolean isPlain(Signature signature) {
    return signature.prefixes().isEmpty()
        && signature.suffixes().isEmpty()
        && signature.data().isEmpty()
        && signature.attachments().isEmpty()
        && signature.parameters().isEmpty()
        && signature.type().toString().equals("void ()");
  }

  private boolean namesTripleEverywhere() {
    return file.runLines().stream()
        .allMatch(
            line -> line.words().stream().anyMatch(word -> word.text().matches("--?mtriple.*")));
  }

  /** The file's own, unless they are about its parts. */
  private String runLines() {
    SourceText source = file.source();
    return file.modules().size() != 1
        ? ""
        : file.runLines().stream()
            .map(
                run ->
                    new Span(source.lineStart(source.lineOf(run.span().start())), run.span().end()))
            .flatMap(span -> source.slice(span).lines())
            .map(
                line ->
                    line.replaceFirst(
                            "^\\s*(?:[;#]+|//)?", module.language() == Language.IR ? ";" : "#")
                        + "\n")
            .collect(Collectors.joining());
  }
}
