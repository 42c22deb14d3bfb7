import path from "node:path";
import * as vscode from "vscode";
import { inform, messageOf, warn } from "./messages";
import { RUN_PASS, type PassResult } from "./protocol";
import type { Server } from "./server";

const SCHEME = "mirls-preview";

interface Preview {
  document: vscode.TextDocument;
  result: PassResult;
}

/** What passes would do, each as two read-only documents side by side. */
export class PassPreviews implements vscode.Disposable {
  /** By the query that both of a preview's URIs have. */
  private readonly previews = new Map<string, Preview>();
  private count = 0;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query, fragment }) => {
        const result = this.previews.get(query)?.result;
        return fragment === "before" ? result?.before : result?.text;
      },
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      // A change of the language mode is reported here too, with the document still open.
      if (document.uri.scheme === SCHEME && document.isClosed)
        this.previews.delete(document.uri.query);
    }),
  );

  constructor(private readonly server: Server) {}

  async show(source: vscode.Uri, pass: string): Promise<void> {
    // A lens names its RUN line as "RUN:3".
    const name = pass.replace(/^RUN:/, "RUN line ");
    const result = await this.run(source, pass);
    if (!result) return;
    if (result.text === result.before) {
      inform(`${name} changes nothing in this file.`);
      return;
    }
    const query = String(++this.count);
    const document = await vscode.workspace.openTextDocument(source);
    this.previews.set(query, { document, result });
    const side = async (fragment: string) => {
      const uri = vscode.Uri.from({ scheme: SCHEME, path: source.path, query, fragment });
      await vscode.languages.setTextDocumentLanguage(
        await vscode.workspace.openTextDocument(uri),
        document.languageId,
      );
      return uri;
    };
    const title = `${path.posix.basename(source.path)} ↔ ${name}`;
    await vscode.commands.executeCommand(
      "vscode.diff",
      await side("before"),
      await side("after"),
      title,
      {
        // A preview tab would take the place of the file's own, and so close the file.
        preview: false,
      },
    );
  }

  /** Makes the edits of a preview, by default the active one, in the file that it came from. */
  async apply(uri = vscode.window.activeTextEditor?.document.uri): Promise<void> {
    const preview = uri?.scheme === SCHEME ? this.previews.get(uri.query) : undefined;
    if (!preview) return;
    const { document, result } = preview;
    if (document.isClosed || document.version !== result.version) {
      warn("The file was changed or closed after this preview. Preview the pass again.");
      return;
    }
    const edit = new vscode.WorkspaceEdit();
    for (const {
      range: { start, end },
      newText,
    } of result.edits) {
      edit.replace(
        document.uri,
        new vscode.Range(start.line, start.character, end.line, end.character),
        newText,
      );
    }
    if (await vscode.workspace.applyEdit(edit)) await vscode.window.showTextDocument(document);
  }

  private async run(source: vscode.Uri, pass: string): Promise<PassResult | undefined> {
    try {
      return await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Window, title: "Running the pass" },
        () => this.server.ask(RUN_PASS, { textDocument: { uri: source.toString() }, pass }),
      );
    } catch (failure) {
      warn(messageOf(failure));
      return undefined;
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
