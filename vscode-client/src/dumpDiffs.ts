import * as vscode from "vscode";
import { DUMP_LANGUAGE } from "./dumpRecognition";
import { inform, messageOf } from "./messages";
import { CHANGE, type Change } from "./protocol";
import type { Server } from "./server";

const SCHEME = "mirls-change";

/** What a pass in a dump changed, as two read-only documents side by side. */
export class DumpDiffs implements vscode.Disposable {
  /** By the query that both of a diff's URIs have. */
  private readonly changes = new Map<string, Change>();
  private count = 0;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query, fragment }) =>
        this.changes.get(query)?.[fragment === "before" ? "before" : "after"],
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
      if (uri.scheme === SCHEME && isClosed) this.changes.delete(uri.query);
    }),
  );

  constructor(private readonly server: Server) {}

  async show(dump: vscode.Uri, line: number): Promise<void> {
    const change = await this.server
      .ask(CHANGE, { textDocument: { uri: dump.toString() }, position: { line, character: 0 } })
      .catch((failure: unknown) => {
        inform(messageOf(failure));
      });
    if (!change) return;
    const query = String(++this.count);
    this.changes.set(query, change);
    const side = async (fragment: string) => {
      const uri = vscode.Uri.from({ scheme: SCHEME, path: dump.path, query, fragment });
      const document = await vscode.workspace.openTextDocument(uri);
      await vscode.languages.setTextDocumentLanguage(document, DUMP_LANGUAGE);
      return uri;
    };
    // The diff takes the place of the last one, and must not take that of the dump.
    await vscode.commands.executeCommand("workbench.action.keepEditor");
    await vscode.commands.executeCommand(
      "vscode.diff",
      await side("before"),
      await side("after"),
      change.title,
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
