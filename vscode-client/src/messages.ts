import * as vscode from "vscode";

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

/** A notification turns `[text](target)` into a link, and a message may quote the user's file. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}

/** The status bar and quick picks turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll("$(", "\\$(");
}

/** The server's notes start in lower case and have no full stop. */
export function asSentence(note: string): string {
  return note.charAt(0).toUpperCase() + note.slice(1) + (/[.?]$/.test(note) ? "" : ".");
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
