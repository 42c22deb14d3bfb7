package mirls.server.lsp;

import java.util.List;
import mirls.server.features.Markup;

/** What a client can do, of the things that matter here. */
record Abilities(
    Markup hoverMarkup,
    boolean actionLiterals,
    boolean resolvesEdits,
    boolean versionedEdits,
    boolean previews,
    boolean appliesEdits,
    boolean answersConfiguration,
    boolean refreshesHints,
    boolean refreshesLenses,
    boolean showsProgress,
    boolean showsDocuments,
    boolean nestsSymbols,
    boolean takesLabelOffsets) {

  static Abilities of(JsonView capabilities) {
    JsonView document = capabilities.at("textDocument");
    JsonView action = document.at("codeAction");
    JsonView workspace = capabilities.at("workspace");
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
        workspace.at("configuration").isTrue(),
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
            .isTrue());
  }

  /** Each action is offered plain, and previewed too where the client can ask first. */
  List<Boolean> previewChoices() {
    return previews ? List.of(false, true) : List.of(false);
  }
}
