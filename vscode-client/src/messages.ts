import * as vscode from "vscode";

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

/** A notification turns `[text](target)` into a link, and a message may quote the user's file. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}

export function warn(text: string): void {
  void vscode.window.showWarningMessage(withoutLinks(text));
}

export function inform(text: string): void {
  void vscode.window.showInformationMessage(withoutLinks(text));
}
