package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.check.PassRefusal;

/**
 * Takes from a function that was printed alone its metadata and attribute groups. Their numbers
 * change from pass to pass, so no module that was printed earlier can supply them.
 *
 * <pre>
 * before: call void &#64;g() #3, !dbg !12
 * after:  call void &#64;g()
 * </pre>
 */
record WithoutNumberedNodes(SourceText source, Preamble preamble) {

  /** The attributes take the place of the function's own group. */
  String rewrite(Placed<Entity> placed, String attributes) {
    FunctionDefinition function = (FunctionDefinition) placed.node();
    Signature signature = Objects.requireNonNull(function.signature());
    List<Edit> edits = new ArrayList<>();
    for (Attribute suffix : signature.suffixes()) {
      if (suffix.isGroup() || suffix.name().equals("comdat")) {
        String now = suffix.isGroup() && !attributes.isEmpty() ? " " + attributes : "";
        edits.add(new Edit(withBlankBefore(placed.span(suffix)), now, ""));
      }
    }
    signature
        .attachments()
        .forEach(it -> edits.add(dropMetadata(withBlankBefore(placed.span(it)))));
    function.body().all(placed.origin(), Statement.class).forEach(it -> statement(it, edits));
    Span span = placed.span();
    return Edit.apply(
        source.slice(span),
        edits.stream()
            .map(it -> new Edit(it.span().shift(-span.start()), it.replacement(), ""))
            .toList());
  }

  private void statement(Placed<Statement> placed, List<Edit> edits) {
    if (placed.node() instanceof Statement.DebugRecord || isAboutMetadata(placed)) {
      edits.add(dropMetadata(LineEdits.remove(source, placed.span(), "").span()));
    } else if (placed.node() instanceof Instruction instruction) {
      Instruction.Call call = instruction.call();
      for (Attribute attribute : call == null ? List.<Attribute>of() : call.attributes()) {
        if (attribute.isGroup()) {
          preamble.lacks("the attributes of calls");
          edits.add(Edit.delete(withBlankBefore(placed.span(attribute)), ""));
        }
      }
      List<Attachment> attachments = instruction.attachments();
      if (!attachments.isEmpty()) {
        int comma = source.content().lastIndexOf(',', placed.span(attachments.get(0)).start());
        edits.add(dropMetadata(new Span(comma, placed.span().end())));
      }
    }
  }

  /** Such as a call of {@code llvm.experimental.noalias.scope.decl}. */
  private boolean isAboutMetadata(Placed<Statement> placed) {
    if (!(placed.node() instanceof Instruction instruction) || instruction.call() == null) {
      return false;
    }
    int end =
        instruction.attachments().isEmpty()
            ? instruction.end()
            : instruction.attachments().get(0).start();
    List<Token> tokens =
        Language.IR.tokens(
            source.content(), new Span(placed.span().start(), placed.origin() + end));
    boolean namesNode =
        tokens.stream().anyMatch(it -> it.text().startsWith("!") && Names.isNumbered(it.text()));
    if (namesNode && instruction.result() != null) {
      throw new PassRefusal(
          "a call takes metadata that the dump does not define: print it with -print-module-scope");
    }
    return namesNode;
  }

  private Edit dropMetadata(Span span) {
    preamble.lacks("metadata, debug information included");
    return Edit.delete(span, "");
  }

  private static Span withBlankBefore(Span span) {
    return new Span(span.start() - 1, span.end());
  }
}
