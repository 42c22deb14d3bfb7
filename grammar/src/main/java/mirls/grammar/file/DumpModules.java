package mirls.grammar.file;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.ListingReader;
import mirls.grammar.dump.ModuleFacts;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.SectionText;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.lit.Part;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MirModule;
import mirls.grammar.mir.parse.MirReader;
import mirls.grammar.text.Change;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Recent;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/**
 * A module for each section of a dump, parsed when it is asked for. Sections with the same code
 * share what it was parsed to, as long as that is among the recent ones.
 */
public final class DumpModules extends AbstractList<ParsedModule> {
  /** In characters of code. */
  private static final int KEPT = 4 << 20;

  private final Dump dump;
  private final Recent<Span, ParsedModule> modules = new Recent<>(KEPT);
  private final Recent<SectionText, MachineFunction> listings = new Recent<>(KEPT);
  private final Recent<String, Layout<Entity>> entities = new Recent<>(KEPT);

  /** For each section that is no module, by its start, the last one that was printed. */
  private final Map<Integer, Section> contexts = new HashMap<>();

  private final Recent<Integer, ModuleHead> heads = new Recent<>(2);

  private final Recent<Integer, ModuleFacts> facts = new Recent<>(2);

  DumpModules(Dump dump) {
    this.dump = dump;
    Section module = null;
    for (Section section : dump.sections()) {
      if (section.kind() == Section.Kind.IR_MODULE) {
        module = section;
      } else if (module != null && module.command().equals(section.command())) {
        contexts.put(section.start(), module);
      }
    }
  }

  public Dump dump() {
    return dump;
  }

  @Override
  public int size() {
    return dump.sections().size();
  }

  @Override
  public ParsedModule get(int index) {
    return of(dump.sections().get(index), Workers.INLINE);
  }

  public ParsedModule of(Section section, Workers workers) {
    return modules.get(section.code(), 1 + section.code().length(), () -> parse(section, workers));
  }

  public Optional<ModuleFacts> factsFor(Section section) {
    return contextOf(section)
        .map(it -> facts.get(it.start(), 1, () -> new ModuleFacts(dump.source().content(), it)));
  }

  /** The module whose target, and in IR whose types, a section takes as its own. */
  public Optional<Section> contextOf(Section section) {
    return Optional.ofNullable(contexts.get(section.start()));
  }

  private ParsedModule parse(Section section, Workers workers) {
    Span code = section.code();
    Part part = new Part(section.banner() == null ? "" : section.banner().when(), code, true);
    if (code.length() == 0) {
      return new ParsedModule.Ir(part, IrModule.EMPTY);
    } else if (section.kind() == Section.Kind.MIR) {
      Change all = new Change(0, 0, dump.source().length());
      return new ParsedModule.Mir(
          part, MirReader.read(dump.source(), code, MirModule.EMPTY, all, workers));
    }
    SectionText text = SectionText.of(dump.source().content(), section);
    if (section.isIr()) {
      Layout<Entity> head =
          contextOf(section)
              .map(it -> headOf(it, workers).neededBy(text.text()))
              .orElse(Layout.empty());
      return new ParsedModule.Ir(
          part, new IrModule(joined(head, entitiesOf(text.text(), workers), code.start())));
    }
    String name = section.machineFunction();
    MachineFunction shared =
        listings.get(text, code.length(), () -> ListingReader.read(name, text, workers));
    Layout.Builder<MachineFunction> function = new Layout.Builder<>(1);
    function.add(
        code.start(),
        new Piece<>(
            code.length(),
            List.of(new MachineFunction(shared.end(), name, shared.properties(), shared.body())),
            List.of()));
    return new ParsedModule.Listing(part, function.build());
  }

  private Layout<Entity> entitiesOf(String text, Workers workers) {
    return entities.get(text, text.length(), () -> IrReader.read(text, workers).entities());
  }

  private ModuleHead headOf(Section module, Workers workers) {
    return heads.get(
        module.start(), 1, () -> new ModuleHead(dump.source().content(), module, workers));
  }

  private static Layout<Entity> joined(Layout<Entity> head, Layout<Entity> own, int origin) {
    Layout.Builder<Entity> all = new Layout.Builder<>(head.size() + own.size());
    all.addSound(head, 0, head.size(), 0);
    for (int index = 0; index < own.size(); index++) {
      all.add(origin + own.offset(index), own.piece(index));
    }
    return all.build();
  }
}
