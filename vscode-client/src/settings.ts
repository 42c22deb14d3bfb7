import * as vscode from "vscode";

/** A setting under `mirls`, or the empty string. */
export function setting(key: string): string {
  const value = vscode.workspace.getConfiguration("mirls").get(key);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** For the workspace, or for the user where no folder is open. An empty value unsets it. */
export async function store(key: string, value: string): Promise<void> {
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const settings = vscode.workspace.getConfiguration("mirls");
  const scope = vscode.workspace.workspaceFolders ? Workspace : Global;
  // An empty value is kept only where it must hide one of the user's own settings.
  const hides = scope === Workspace && Boolean(settings.inspect(key)?.globalValue);
  await settings.update(key, value || (hides ? "" : undefined), scope);
}
