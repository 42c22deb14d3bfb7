// VS Code loads this with any file, as a dump may have any name and other extensions claim `.ll`
// and `.mir`. It only looks at what is opened: the rest loads with the first file or command of mirls.
import * as vscode from "vscode";
import manifest from "../package.json";
import { isServed } from "./documents";
import { DumpRecognition } from "./dumpRecognition";
import type { Session } from "./session";

let session: Promise<Session> | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { commands, workspace } = vscode;
  const begin = () => (session ??= import("./session").then((it) => it.beginSession(context)));
  const dumps = new DumpRecognition();
  const opened = (document: vscode.TextDocument) => {
    dumps.consider(document);
    if (isServed(document)) void begin();
  };

  context.subscriptions.push(
    ...manifest.contributes.commands.map(({ command }) =>
      commands.registerCommand(command, async (uri?: vscode.Uri) =>
        (await begin()).commands[command]?.(uri),
      ),
    ),
    workspace.onDidOpenTextDocument(opened),
    workspace.onDidChangeTextDocument((change) => {
      dumps.edited(change);
    }),
  );
  workspace.textDocuments.forEach(opened);
}

export async function deactivate(): Promise<void> {
  await (await session)?.stop();
}
