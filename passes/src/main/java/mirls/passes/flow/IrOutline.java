package mirls.passes.flow;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Cuts a function's statements into blocks, and names what has no name as LLVM does. */
final class IrOutline {
  final List<Placed<Statement>> statements;
  final List<Block> blocks = new ArrayList<>();
  final List<Site> sites = new ArrayList<>();
  final List<Site> calls = new ArrayList<>();
  final List<Local> locals = new ArrayList<>();
  boolean whole;
  boolean hasDebugRecords;
  boolean countsOnInBody;

  private final Types types;
  private @Nullable List<Site> openBlock;
  private long nextNumber;

  IrOutline(IrScope scope) {
    types = Types.of(scope);
    Signature signature = scope.signature();
    whole =
        signature != null
            && scope.entity().node() instanceof FunctionDefinition function
            && function.closed();
    if (signature != null) {
      signature.parameters().forEach(parameter -> parameter(scope.entity().with(parameter)));
    }
    statements = scope.statements(Statement.class);
    statements.forEach(this::statement);
  }

  private void parameter(Placed<Signature.Parameter> placed) {
    Word written = placed.node().name();
    Span span = written == null ? Span.at(placed.span().end()) : placed.span(written);
    String name = claim(written == null ? null : written.text());
    locals.add(new Local(name, span, types.normal(placed.node().type()), -1, null));
  }

  private void statement(Placed<Statement> placed) {
    if (placed.node() instanceof Statement.Label label) {
      open(label.name(), new Span(placed.span().start(), placed.span().end() - 1));
    } else if (placed.node() instanceof Instruction instruction) {
      instruction(placed.with(instruction));
    } else if (placed.node() instanceof Statement.DebugRecord) {
      hasDebugRecords = true;
    } else if (placed.node() instanceof Statement.Broken broken) {
      whole = false;
      Word result = broken.result();
      if (result != null) {
        currentBlock(placed);
        locals.add(new Local(claim(result.text()), placed.span(result), null, last(), null));
      }
    }
  }

  private void instruction(Placed<Instruction> placed) {
    List<Site> block = currentBlock(placed);
    Type type = ResultTypes.of(placed.node(), types);
    Word result = placed.node().result();
    boolean defines = result != null || type != Type.Simple.VOID;
    String name = defines ? claim(result == null ? null : result.text()) : "";
    Site site = new Site(sites.size(), last(), name, placed);
    if (defines) {
      Span span = result == null ? Span.at(placed.span().start()) : placed.span(result);
      locals.add(new Local(name, span, type, last(), site));
    }
    sites.add(site);
    block.add(site);
    if (placed.node().call() != null) {
      calls.add(site);
    }
    openBlock = site.opcode().isTerminator() ? null : block;
  }

  private List<Site> currentBlock(Placed<?> statement) {
    return openBlock != null ? openBlock : open(null, Span.at(statement.span().start()));
  }

  private List<Site> open(@Nullable String label, Span span) {
    String name = claim(label);
    openBlock = new ArrayList<>();
    blocks.add(new Block(blocks.size(), name, label == null ? null : span, openBlock));
    locals.add(new Local(name, span, Type.Simple.LABEL, last(), null));
    return openBlock;
  }

  private int last() {
    return blocks.size() - 1;
  }

  /** Numbers may skip, and what has no name goes on from the last one. */
  private String claim(@Nullable String written) {
    if (written == null) {
      countsOnInBody |= !blocks.isEmpty();
      return "%" + nextNumber++;
    }
    nextNumber = Math.max(nextNumber, Names.number(written) + 1L);
    return written;
  }
}
