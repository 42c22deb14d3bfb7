package mirls.server.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.features.navigation.Colour;
import mirls.server.features.navigation.Completions;
import mirls.server.features.navigation.OperandHelp;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Help with the line that is being typed: completion and signatures. */
record TypingEndpoints(Session session) {
  static final List<String> COMPLETION_TRIGGERS = List.of("%", "$", "@", "!", ".", ":");
  static final List<String> SIGNATURE_TRIGGERS = List.of("(", ",", " ");

  @JsonRequest("textDocument/completion")
  public CompletableFuture<CompletionList> completion(CompletionParams params) {
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) -> {
              int offset = Convert.offset(snapshot.source(), params.getPosition());
              boolean triggered =
                  params.getContext() != null && params.getContext().getTriggerCharacter() != null;
              Completions found = Completions.at(snapshot.analysis(), offset, workers);
              return triggered && endsALabel(snapshot.source(), offset)
                  ? new CompletionList(List.of())
                  : list(snapshot.source(), found);
            },
            () -> new CompletionList(List.of()));
  }

  /** A list that opened at the colon of {@code entry:} would take the Enter that follows. */
  private static boolean endsALabel(SourceText source, int offset) {
    String line = source.slice(new Span(source.lineStart(source.lineOf(offset)), offset));
    return line.endsWith(":") && !line.matches(".*%[-\\w$.]+:");
  }

  @JsonRequest("textDocument/signatureHelp")
  public CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams params) {
    return session
        .scheduler()
        .<@Nullable SignatureHelp>request(
            params.getTextDocument().getUri(),
            (snapshot, workers) ->
                OperandHelp.at(
                        snapshot.analysis(),
                        Convert.offset(snapshot.source(), params.getPosition()),
                        workers)
                    .map(this::signature)
                    .orElse(null),
            () -> null);
  }

  private CompletionList list(SourceText source, Completions found) {
    List<CompletionItem> items = new ArrayList<>();
    for (Completions.Item one : found.items()) {
      CompletionItem item = new CompletionItem(one.text());
      kinds(one.kind()).stream()
          .filter(session.abilities().completionKinds()::contains)
          .findFirst()
          .ifPresent(item::setKind);
      item.setDetail(one.detail());
      item.setSortText(Integer.toString(1000 + items.size()));
      item.setTextEdit(
          Either.forLeft(new TextEdit(Convert.range(source, found.replaced()), one.text())));
      items.add(item);
    }
    return new CompletionList(found.isCut(), items);
  }

  /** The best first. */
  private static List<CompletionItemKind> kinds(Colour.Kind kind) {
    return switch (kind) {
      case OPCODE -> List.of(CompletionItemKind.Operator, CompletionItemKind.Function);
      case KEYWORD -> List.of(CompletionItemKind.Keyword);
      case TYPE -> List.of(CompletionItemKind.Class);
      case FUNCTION -> List.of(CompletionItemKind.Function);
      case GLOBAL, PARAMETER, VALUE -> List.of(CompletionItemKind.Variable);
      case PHYSICAL_REGISTER -> List.of(CompletionItemKind.EnumMember, CompletionItemKind.Enum);
      case BLOCK, METADATA -> List.of(CompletionItemKind.Reference);
      case PROPERTY -> List.of(CompletionItemKind.Property);
      case NUMBER, STRING -> List.of(CompletionItemKind.Value);
    };
  }

  private SignatureHelp signature(OperandHelp help) {
    List<ParameterInformation> parameters = new ArrayList<>();
    for (Span span : help.parameters()) {
      ParameterInformation parameter =
          new ParameterInformation(help.label().substring(span.start(), span.end()));
      if (session.abilities().takesLabelOffsets()) {
        parameter.setLabel(Tuple.two(span.start(), span.end()));
      }
      if (parameters.size() == help.active() && !help.note().isEmpty()) {
        parameter.setDocumentation(help.note());
      }
      parameters.add(parameter);
    }
    SignatureInformation signature = new SignatureInformation(help.label());
    signature.setParameters(parameters);
    if (!help.assembly().isEmpty()) {
      signature.setDocumentation(help.assembly());
    }
    return new SignatureHelp(List.of(signature), 0, help.active());
  }
}
