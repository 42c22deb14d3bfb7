import * as vscode from "vscode";
import { asSentence, messageOf, warn } from "./messages";
import { EXTRACT } from "./protocol";
import type { Server } from "./server";

/** Opens the function on a line as a new file, which is not saved yet. */
export async function extractFunction(server: Server, uri: vscode.Uri, line: number) {
  const extract = await server
    .ask(EXTRACT, { textDocument: { uri: uri.toString() }, position: { line, character: 0 } })
    .catch((failure: unknown) => {
      warn(asSentence(messageOf(failure)));
    });
  if (!extract) return;
  const document = await vscode.workspace.openTextDocument({
    language: extract.language === "mir" ? "llvm-mir" : "llvm",
    content: extract.text,
  });
  await vscode.window.showTextDocument(document, { preview: false });
}
