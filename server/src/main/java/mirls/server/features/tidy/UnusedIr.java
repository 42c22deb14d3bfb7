package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.PassOutcome;
import mirls.passes.lit.Reading;
import mirls.passes.lit.TestCommand;

/**
 * Drops the embedded IR that nothing needs: bodies, declarations and other entities, or all of it
 * where the functions that LLVM makes up are as good.
 */
final class UnusedIr {
  /** Passes that llc runs on request, and that work on the IR or select from it. */
  private static final Pattern READS_IR =
      Pattern.compile("debugify|stack-protector|irtranslator|(?<!finalize)-isel|function\\(");

  private final TestModule module;
  private final SourceText source;
  private final IrModule ir;
  private final IrLines lines;
  private final List<MachineNeeds> functions;
  private final boolean staysInMir;

  /** By the start of each function whose body goes, the header that is left of it. */
  private final Map<Integer, Span> headers = new HashMap<>();

  private final List<Edit> bodyEdits = new ArrayList<>();
  private final List<Edit> nameEdits = new ArrayList<>();
  private final List<String> omissions = new ArrayList<>();

  private UnusedIr(TestModule module) {
    this.module = module;
    this.source = module.source();
    this.ir = module.parsed().ir();
    this.lines = new IrLines(source);
    this.functions = module.functions().map(MachineNeeds::new).toList();
    this.staysInMir = staysInMir(module);
  }

  static PassOutcome drop(TestModule module) {
    return module.parsed().hasIr() ? new UnusedIr(module).outcome() : PassOutcome.NOTHING;
  }

  /** Other commands may compile the IR, or write its declarations into their assembly. */
  private static boolean staysInMir(TestModule module) {
    return module.readings().stream().map(Reading::command).allMatch(UnusedIr::runsOnlyMirPasses);
  }

  private static boolean runsOnlyMirPasses(TestCommand command) {
    return (command.has("run-pass") || command.has("passes") || command.has("p"))
        && command.arguments().stream()
            .noneMatch(word -> READS_IR.matcher(word.replace("machine-function(", "")).find());
  }

  private PassOutcome outcome() {
    if (functions.isEmpty()) {
      return PassOutcome.NOTHING;
    } else if (ir.all(Entity.class).stream()
        .anyMatch(it -> source.slice(it.span()).contains("/*"))) {
      return kept("it has a comment within its code");
    }
    if (staysInMir) {
      emptyBodies();
    } else {
      omissions.add(
          "bodies and declarations are kept, as a RUN line does more than run MIR passes");
    }
    List<Placed<Entity>> unused = unusedEntities();
    List<Edit> edits = new ArrayList<>();
    WholeIr whole = new WholeIr(module, functions);
    if (staysInMir && whole.isAsGoodAsNone(unused, it -> headers.containsKey(it.span().start()))) {
      whole.removal().ifPresent(edits::add);
    }
    if (edits.isEmpty()) {
      edits.addAll(bodyEdits);
      edits.addAll(lines.removeEntities(unused.stream().map(Placed::span).toList()));
    }
    Optional<String> observer = edits.isEmpty() ? Optional.empty() : observerOf(edits);
    edits.addAll(nameEdits);
    return observer
        .map(UnusedIr::kept)
        .orElseGet(() -> new PassOutcome(edits, List.of(), omissions));
  }

  private static PassOutcome kept(String why) {
    return new PassOutcome(List.of(), List.of(), List.of("the IR is kept, as " + why));
  }

  private void emptyBodies() {
    if (functions.stream().anyMatch(MachineNeeds::hasBlockAddress)
        || ir.all(Entity.class).stream()
            .map(it -> source.slice(it.span()))
            .anyMatch(text -> text.contains("blockaddress") || text.contains("uselistorder"))) {
      return;
    }
    IdleBodies bodies = new IdleBodies(module);
    for (MachineNeeds needs : functions) {
      Placed<Entity> entity = ir.definition(needs.function()).orElse(null);
      if (entity == null
          || !(entity.node() instanceof FunctionDefinition definition)
          || IdleBodies.isEmpty(definition)
          || !bodies.isIdle(entity.with(definition), needs)) {
        continue;
      }
      Optional<TestChecks.Check> naming =
          module.script().namingABlock(needs.blockNames().stream().map(source::slice).toList());
      if (naming.isPresent()) {
        omissions.add("bodies with named blocks are kept, as " + naming.get().place() + " has one");
        continue;
      }
      List<Edit> emptying = bodies.empty(entity.with(definition));
      Signature signature = definition.signature();
      if (!emptying.isEmpty() && signature != null) {
        bodyEdits.addAll(emptying);
        int start = entity.span().start();
        headers.put(start, new Span(start, entity.span(signature).end()));
        needs.blockNames().forEach(it -> nameEdits.add(Edit.delete(it, "its block of IR goes")));
      }
    }
  }

  private List<Placed<Entity>> unusedEntities() {
    IrUses uses = new IrUses(source, ir, it -> headers.getOrDefault(it.span().start(), it.span()));
    List<Placed<Entity>> all = ir.all(Entity.class);
    all.stream()
        .filter(it -> !mayGo(it.node()) || !lines.standsAlone(it.span()))
        .forEach(uses::keep);
    // LLVM joins the definitions of an attribute group.
    ir.repeated().forEach(uses::keep);
    functions.forEach(needs -> uses.keepNamed(needs.names()));
    functions.forEach(needs -> uses.keepNamed(needs.externals()));
    return all.stream().filter(it -> !uses.isNeeded(it)).toList();
  }

  /** Passes look up the runtime's names, and an unnamed entity's number depends on the others. */
  private boolean mayGo(Entity entity) {
    Word word = entity.name();
    String name = word == null ? "" : word.text();
    if (entity instanceof Entity.MetadataDefinition) {
      return name.startsWith("!") && Names.isNumbered(name);
    } else if (entity instanceof Entity.Declaration) {
      return staysInMir && !Names.isNumbered(name) && !name.startsWith("@__");
    }
    return entity instanceof Entity.AttributeGroup
        || (entity instanceof Entity.TypeDefinition && !Names.isNumbered(name));
  }

  /** What in the test might notice the edits in the IR that LLVM prints. */
  private Optional<String> observerOf(List<Edit> edits) {
    Set<String> changed = new HashSet<>(List.of(MachineNeeds.ENTRY, "unreachable"));
    for (Edit edit : edits) {
      source
          .slice(edit.span())
          .lines()
          .filter(line -> !line.strip().startsWith(";") && !line.startsWith("#"))
          .forEach(line -> changed.addAll(TestChecks.wordsOf(line)));
    }
    Set<String> names = new HashSet<>();
    functions.forEach(it -> names.addAll(TestChecks.wordsOf(it.function())));
    TestChecks script = module.script();
    return script
        .unknownExpectation()
        .or(() -> script.lookingAtIr(changed, names).map(it -> it.place() + " may match in it"));
  }
}
