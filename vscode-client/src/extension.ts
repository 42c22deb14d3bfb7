import * as vscode from "vscode";
import { isServed } from "./documents";
import { choosePass } from "./passPicker";
import { PassPreviews } from "./passPreviews";
import { Server } from "./server";
import { chooseTarget } from "./targetPicker";
import { TargetStatus } from "./targetStatus";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("mirls", { log: true });
  const server: Server = new Server(context.extensionPath, log, {
    changed: () => void status.refresh(),
    previewPass: (uri, pass) => previews.show(uri, pass),
  });
  const status = new TargetStatus(server);
  const previews = new PassPreviews(server);
  running = server;

  const { commands, window, workspace } = vscode;
  const followEditor = () => {
    const document = window.activeTextEditor?.document;
    void commands.executeCommand(
      "setContext",
      "mirls.servesEditor",
      !!document && isServed(document),
    );
    void status.refresh();
  };
  const opened = (document: vscode.TextDocument) => {
    if (isServed(document)) server.need();
  };

  context.subscriptions.push(
    log,
    status,
    previews,
    commands.registerCommand("mirls.choosePass", () => choosePass(server, previews)),
    commands.registerCommand("mirls.applyPreview", (uri?: vscode.Uri) => previews.apply(uri)),
    commands.registerCommand("mirls.chooseTarget", () => chooseTarget(status.targets[0])),
    commands.registerCommand("mirls.restart", () => server.restart()),
    window.onDidChangeActiveTextEditor(followEditor),
    workspace.onDidOpenTextDocument((document) => {
      opened(document);
      // A change of the language mode arrives as an opening, with no change of editor.
      followEditor();
    }),
    workspace.onDidChangeConfiguration((change) => server.reconfigure(change)),
    workspace.onDidGrantWorkspaceTrust(() => server.restartIfNeeded()),
  );
  workspace.textDocuments.forEach(opened);
  followEditor();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
