import * as vscode from "vscode";

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

/** A notification turns `[text](target)` into a link, and a message may quote the user's file. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}

/** VS Code cuts a notification to one line, unless it has a button. */
function buttonsFor(text: string): string[] {
  return text.length > 60 ? ["OK"] : [];
}

export function warn(text: string): void {
  void vscode.window.showWarningMessage(withoutLinks(text), ...buttonsFor(text));
}

export function inform(text: string): void {
  void vscode.window.showInformationMessage(withoutLinks(text), ...buttonsFor(text));
}
