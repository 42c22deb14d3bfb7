import path from "node:path";
import * as vscode from "vscode";
import type { FileTargets } from "./fileTargets";
import { inform, messageOf, warn } from "./messages";
import { RUN_PASS, UPDATE_CHECKS, type PassResult } from "./protocol";
import type { Server } from "./server";

const SCHEME = "mirls-preview";

/** Stands where a pass's name would, and no pass has a blank in its name. */
export const CHECK_UPDATE = "update checks";

/** The settings on which the result of a pass depends. */
const PASS_SETTINGS = [
  "mirls.target",
  "mirls.hoist",
  "mirls.llvmBinDir",
  "mirls.llvmVersion",
  "mirls.tables",
];

interface Preview {
  source: vscode.Uri;
  pass: string;
  result: PassResult;
  /** How often those settings or a file's target had changed when the pass started. */
  settingChanges: number;
}

/** What passes would do, each as two read-only documents side by side. */
export class PassPreviews implements vscode.Disposable {
  /** By the query that both of a preview's URIs have. */
  private readonly previews = new Map<string, Preview>();
  private count = 0;
  private configurationChanges = 0;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query, fragment }) => {
        const result = this.previews.get(query)?.result;
        return fragment === "before" ? result?.before : result?.text;
      },
    }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (PASS_SETTINGS.some((name) => change.affectsConfiguration(name)))
        this.configurationChanges++;
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      // A change of the language mode is reported here too, with the document still open.
      if (document.uri.scheme === SCHEME && document.isClosed)
        this.previews.delete(document.uri.query);
    }),
  );

  constructor(
    private readonly server: Server,
    private readonly fileTargets: FileTargets,
  ) {}

  private get settingChanges(): number {
    return this.configurationChanges + this.fileTargets.changes;
  }

  async show(source: vscode.Uri, pass: string): Promise<void> {
    const { settingChanges } = this;
    const result = await this.run(source, pass);
    if (!result) return;
    if (result.text === result.before) {
      inform(result.message);
      return;
    }
    const query = String(++this.count);
    const document = await vscode.workspace.openTextDocument(source);
    this.previews.set(query, { source, pass, result, settingChanges });
    const side = async (fragment: string) => {
      const uri = vscode.Uri.from({ scheme: SCHEME, path: source.path, query, fragment });
      await vscode.languages.setTextDocumentLanguage(
        await vscode.workspace.openTextDocument(uri),
        document.languageId,
      );
      return uri;
    };
    const title = `${path.posix.basename(source.path)} ↔ ${result.title}`;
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
    if (!uri || !preview) return;
    const { source, result } = preview;
    const document = await vscode.workspace.openTextDocument(source);
    if (document.getText() !== result.before || preview.settingChanges !== this.settingChanges) {
      await returnTo(document, uri);
      await this.refresh(preview, document);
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
    if (await vscode.workspace.applyEdit(edit)) await returnTo(document, uri);
    else warn("The file could not be changed.");
  }

  private async refresh({ source, pass, result }: Preview, document: vscode.TextDocument) {
    const now = document.getText();
    const changed = now === result.before ? "The settings have" : "The file has";
    const stale = `${changed} changed since that preview, so nothing was applied.`;
    if (runLine(pass, now) !== runLine(pass, result.before)) {
      warn(`${stale} Its RUN line has moved or changed: click the link again.`);
      return;
    }
    if (pass === CHECK_UPDATE) {
      // That would run the file's commands, which a click on Apply did not ask for.
      warn(`${stale} Update the checks again.`);
      return;
    }
    warn(`${stale} The pass runs again.`);
    await this.show(source, pass);
  }

  private async run(source: vscode.Uri, pass: string): Promise<PassResult | undefined> {
    try {
      if (pass === CHECK_UPDATE) return await this.updateChecks(source);
      return await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Window, title: "Running the pass" },
        () => this.server.ask(RUN_PASS, { textDocument: { uri: source.toString() }, pass }),
      );
    } catch (failure) {
      warn(messageOf(failure));
      return undefined;
    }
  }

  private async updateChecks(source: vscode.Uri): Promise<PassResult | undefined> {
    return vscode.window.withProgress(
      {
        location: vscode.ProgressLocation.Notification,
        title: "Updating checks",
        cancellable: true,
      },
      (_, token) =>
        this.server
          .ask(UPDATE_CHECKS, { textDocument: { uri: source.toString() } }, token)
          .catch((failure: unknown) => {
            if (token.isCancellationRequested) return undefined;
            throw failure;
          }),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

/** The line that a pass such as "RUN:3" stands for. */
function runLine(pass: string, text: string): string | undefined {
  const line = /^RUN:(\d+)$/.exec(pass)?.[1];
  return line && text.split("\n")[Number(line) - 1];
}

/** Shows a file, and closes the diff of one of its previews. */
async function returnTo(document: vscode.TextDocument, preview: vscode.Uri): Promise<void> {
  const { tabGroups } = vscode.window;
  const home = tabGroups.all.find((group) =>
    group.tabs.some(
      ({ input }) =>
        input instanceof vscode.TabInputText && input.uri.toString() === document.uri.toString(),
    ),
  );
  await vscode.window.showTextDocument(document, home?.viewColumn);
  await tabGroups.close(
    tabGroups.all
      .flatMap((group) => group.tabs)
      .filter(
        ({ input }) =>
          input instanceof vscode.TabInputTextDiff &&
          input.modified.scheme === SCHEME &&
          input.modified.query === preview.query,
      ),
  );
}
