import * as vscode from "vscode";

export interface Action extends vscode.QuickPickItem {
  run?: () => PromiseLike<unknown>;
}

export function heading(label: string): Action {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

/** Shows a menu, and does what the user picks. */
export async function pickAction(title: string, actions: Action[]): Promise<void> {
  const picked = await vscode.window.showQuickPick(actions, { title });
  await picked?.run?.();
}
