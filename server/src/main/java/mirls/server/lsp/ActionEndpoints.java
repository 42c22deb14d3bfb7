package mirls.server.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Offer;
import mirls.passes.check.Fix;
import mirls.server.features.Offers;
import mirls.server.features.tidy.TidyOffers;
import mirls.server.workspace.Snapshot;
import mirls.server.workspace.Superseded;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Fixes, assists and whole passes, each plain and, where the client can ask first, previewed. */
record ActionEndpoints(Session session) {
  private static final String TIDY_KIND = "source.tidy";

  /** The length from which a file's tidyings are worked out only if their kind is asked for. */
  private static final int LARGE_FILE = 1 << 20;

  static final List<String> KINDS =
      List.of(
          CodeActionKind.QuickFix,
          CodeActionKind.RefactorRewrite,
          PassEndpoints.KIND,
          TIDY_KIND,
          DumpEndpoints.HISTORY_KIND,
          DumpEndpoints.EXTRACT_KIND);

  @JsonRequest("textDocument/codeAction")
  public CompletableFuture<List<CodeAction>> codeAction(CodeActionParams params) {
    if (session.abilities().isLsp4e()) {
      session.markerActions().note(params);
    }
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) -> actions(snapshot, params, workers),
            List::of);
  }

  @JsonRequest("codeAction/resolve")
  public CompletableFuture<CodeAction> resolve(CodeAction action) {
    return ActionTicket.read(action.getData())
        .map(
            ticket ->
                session
                    .scheduler()
                    .request(
                        ticket.uri(),
                        (snapshot, workers) -> resolved(action, ticket, snapshot, workers),
                        Errors.notOpen(ticket.uri())))
        .orElseGet(() -> CompletableFuture.completedFuture(action));
  }

  private List<CodeAction> actions(Snapshot snapshot, CodeActionParams params, Workers workers) {
    if (!session.abilities().actionLiterals()) {
      return List.of();
    }
    Span range = Convert.span(snapshot.source(), params.getRange());
    CodeActionContext context = params.getContext();
    List<String> only = context.getOnly();
    List<CodeAction> actions = actions(snapshot, range, false, workers);
    actions.addAll(PassEndpoints.actions(snapshot, session.abilities(), workers));
    // Editors ask whenever the cursor moves, and a tidying reads the whole file.
    boolean isAskedFor = only != null && !only.isEmpty();
    boolean isAutomatic = context.getTriggerKind() == CodeActionTriggerKind.Automatic;
    if (isWanted(TIDY_KIND, only)
        && (isAskedFor || (!isAutomatic && snapshot.source().length() < LARGE_FILE))) {
      actions.addAll(actions(snapshot, range, true, workers));
    }
    actions.addAll(DumpEndpoints.actions(snapshot, range.start(), workers));
    if (session.abilities().isLsp4e() && !isAskedFor) {
      actions.removeIf(session.markerActions().shareOf(params, snapshot.source()).negate());
    }
    return actions.stream().filter(action -> isWanted(action.getKind(), only)).toList();
  }

  private List<CodeAction> actions(Snapshot snapshot, Span range, boolean tidies, Workers workers) {
    List<Offer> offers = offers(snapshot, range, tidies, workers);
    List<CodeAction> actions = new ArrayList<>();
    for (int index = 0; index < offers.size(); index++) {
      Offer offer = offers.get(index);
      for (boolean preview : session.abilities().previewChoices()) {
        ActionTicket ticket =
            new ActionTicket(
                snapshot.uri(),
                snapshot.version(),
                range,
                index,
                offer.fix().title(),
                preview,
                tidies);
        actions.add(action(snapshot, offer, ticket));
      }
    }
    return actions;
  }

  private static boolean isWanted(String kind, @Nullable List<String> only) {
    return only == null
        || only.isEmpty()
        || only.stream()
            .anyMatch(wanted -> wanted.isEmpty() || (kind + ".").startsWith(wanted + "."));
  }

  private CodeAction action(Snapshot snapshot, Offer offer, ActionTicket ticket) {
    CodeAction action = new CodeAction((ticket.preview() ? "Preview: " : "") + ticket.title());
    Diagnostic mended = offer.diagnostic();
    String unprompted = ticket.tidies() ? TIDY_KIND : CodeActionKind.RefactorRewrite;
    action.setKind(mended == null ? unprompted : CodeActionKind.QuickFix);
    if (mended != null) {
      action.setIsPreferred(offer.fix().isPreferred() && !ticket.preview());
      action.setDiagnostics(
          session.settings().reporting(snapshot.uri()).apply(snapshot.analysis(), mended).stream()
              .map(shown -> Convert.diagnostic(snapshot.source(), shown))
              .toList());
    }
    if (session.abilities().resolvesEdits()) {
      action.setData(ticket);
    } else {
      action.setEdit(edit(snapshot, offer.fix(), ticket));
    }
    return action;
  }

  private CodeAction resolved(
      CodeAction action, ActionTicket ticket, Snapshot snapshot, Workers workers) {
    if (snapshot.version() != ticket.version()) {
      throw new Superseded();
    }
    List<Offer> offers = offers(snapshot, ticket.range(), ticket.tidies(), workers);
    action.setEdit(edit(snapshot, ticket.find(offers), ticket));
    return action;
  }

  /** A fix of what the user's LLVM accepts would harm the file. */
  private List<Offer> offers(Snapshot snapshot, Span range, boolean tidies, Workers workers) {
    if (tidies) {
      return TidyOffers.of(snapshot.analysis(), workers).fixes().stream()
          .map(fix -> new Offer(fix, null))
          .toList();
    }
    Function<Diagnostic, Optional<Diagnostic>> remains = session.saveChecks().remains(snapshot);
    return Offers.at(snapshot, range, workers, failure -> session.failed(snapshot.uri(), failure))
        .stream()
        .filter(it -> !TidyOffers.wouldHarm(it.fix(), snapshot.analysis(), range.start(), workers))
        .flatMap(
            offer ->
                offer.diagnostic() == null
                    ? Stream.of(offer)
                    : remains
                        .apply(offer.diagnostic())
                        .map(left -> new Offer(offer.fix(), left))
                        .stream())
        .toList();
  }

  private WorkspaceEdit edit(Snapshot snapshot, Fix fix, ActionTicket ticket) {
    return new WorkspaceEdits(snapshot, session.abilities())
        .of(fix.title(), fix.edits().get(), ticket.preview());
  }
}
