import * as vscode from "vscode";
import { looksLikeDump, SAMPLE_LINES } from "./dumpSigns";
import { inform } from "./messages";

export const DUMP_LANGUAGE = "llvm-dump";

/** Gives a dump its language, whatever its name. */
export class DumpRecognition {
  /** If the user changes the language back, it stays so. */
  private readonly recognised = new WeakSet<vscode.TextDocument>();

  consider(document: vscode.TextDocument): void {
    if (this.recognised.has(document) || !["file", "untitled"].includes(document.uri.scheme))
      return;
    const start = document.getText(new vscode.Range(0, 0, SAMPLE_LINES, 0));
    if (looksLikeDump(start, document.languageId)) {
      this.recognised.add(document);
      void vscode.languages.setTextDocumentLanguage(document, DUMP_LANGUAGE);
    }
  }

  /** A dump may be pasted into an empty editor, or written while its file is open. */
  edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (
      contentChanges.some(({ range, text }) => range.start.line < SAMPLE_LINES && text.length > 1)
    )
      this.consider(document);
  }
}

export async function readAsDump(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (document) {
    await vscode.languages.setTextDocumentLanguage(document, DUMP_LANGUAGE);
  } else {
    inform(
      "VS Code shows no file over 50 MB to extensions. Print less with -filter-print-funcs, or use 'mirls passes' and 'mirls extract'.",
    );
  }
}
