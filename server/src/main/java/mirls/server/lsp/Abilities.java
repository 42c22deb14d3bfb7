package mirls.server.lsp;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.server.features.Markup;
import org.eclipse.lsp4j.CompletionItemKind;

/**
 * What a client can do, of the things that matter here.
 *
 * @param isLsp4e it is Eclipse's client, whose rename and list of actions need care
 */
record Abilities(
    Markup hoverMarkup,
    boolean actionLiterals,
    boolean resolvesEdits,
    boolean versionedEdits,
    boolean previews,
    boolean appliesEdits,
    boolean answersConfiguration,
    boolean registersConfiguration,
    boolean refreshesHints,
    boolean refreshesLenses,
    boolean showsProgress,
    boolean showsDocuments,
    boolean nestsSymbols,
    boolean takesLabelOffsets,
    Set<CompletionItemKind> completionKinds,
    boolean isLsp4e) {

  static Abilities of(JsonView capabilities, JsonView options) {
    JsonView document = capabilities.at("textDocument");
    JsonView action = document.at("codeAction");
    JsonView workspace = capabilities.at("workspace");
    JsonView plugIn = options.at("lsp4e");
    JsonView edit = workspace.at("workspaceEdit");
    // Resource operations exist only within documentChanges; Neovim declares just the former.
    boolean versioned =
        edit.at("documentChanges").isTrue() || edit.at("resourceOperations").exists();
    boolean markdown = capabilities.at("textDocument", "hover", "contentFormat").lists("markdown");
    return new Abilities(
        markdown ? Markup.MARKDOWN : Markup.PLAIN,
        action.at("codeActionLiteralSupport").exists(),
        action.at("dataSupport").isTrue()
            && action.at("resolveSupport", "properties").lists("edit"),
        versioned,
        versioned && edit.at("changeAnnotationSupport").exists(),
        workspace.at("applyEdit").isTrue(),
        // LSP4E answers null, which would undo the settings that the plug-in has pushed.
        workspace.at("configuration").isTrue() && !plugIn.isTrue(),
        workspace.at("didChangeConfiguration", "dynamicRegistration").isTrue(),
        workspace.at("inlayHint", "refreshSupport").isTrue(),
        workspace.at("codeLens", "refreshSupport").isTrue(),
        capabilities.at("window", "workDoneProgress").isTrue(),
        capabilities.at("window", "showDocument", "support").isTrue(),
        document.at("documentSymbol", "hierarchicalDocumentSymbolSupport").isTrue(),
        document
            .at(
                "signatureHelp",
                "signatureInformation",
                "parameterInformation",
                "labelOffsetSupport")
            .isTrue(),
        completionKinds(document.at("completion", "completionItemKind", "valueSet")),
        plugIn.isBoolean() ? plugIn.isTrue() : looksLikeLsp4e(capabilities));
  }

  /** A client that lists none has those of the protocol's first version. */
  private static Set<CompletionItemKind> completionKinds(JsonView declared) {
    if (!declared.exists()) {
      return EnumSet.range(CompletionItemKind.Text, CompletionItemKind.Reference);
    }
    List<Integer> numbers = declared.items().stream().flatMap(it -> it.integer().stream()).toList();
    return Stream.of(CompletionItemKind.values())
        .filter(kind -> numbers.contains(kind.getValue()))
        .collect(Collectors.toUnmodifiableSet());
  }

  /** For Eclipse without the plug-in. The client's name is no help: it is that of the product. */
  private static boolean looksLikeLsp4e(JsonView capabilities) {
    JsonView onFailure = capabilities.at("workspace", "workspaceEdit", "failureHandling");
    return onFailure.text().equals(Optional.of("undo"))
        && !capabilities.at("general").exists()
        && capabilities.at("textDocument", "publishDiagnostics").keys().isEmpty();
  }

  /** Each action is offered plain, and previewed too where the client can ask first. */
  List<Boolean> previewChoices() {
    return previews ? List.of(false, true) : List.of(false);
  }
}
