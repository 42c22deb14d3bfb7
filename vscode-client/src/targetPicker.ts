import * as vscode from "vscode";
import type { Target } from "./protocol";

const PARTS = [
  { key: "cpu", label: "CPU", flag: "-mcpu", example: "gfx90a" },
  { key: "triple", label: "Triple", flag: "-mtriple", example: "amdgcn-amd-amdhsa" },
  { key: "attrs", label: "Features", flag: "-mattr", example: "+wavefrontsize64,-xnack" },
] as const;

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("mirls.target");
}

export function isTargetChosen(): boolean {
  return PARTS.some(({ key }) => Boolean(settings().get<string>(key)));
}

/** Lets the user set one part of `mirls.target`, or go back to detection. */
export async function chooseTarget(current: Target | undefined): Promise<void> {
  const choice = await vscode.window.showQuickPick(
    [
      ...PARTS.map((part) => ({ label: part.label, description: current?.[part.key], part })),
      ...(isTargetChosen() ? [{ label: "Detect from each file", part: undefined }] : []),
    ],
    { title: "Change the target of all files" },
  );
  if (!choice) return;
  if (!choice.part) {
    for (const { key } of PARTS) await store(key, "");
    return;
  }
  const { key, label, flag, example } = choice.part;
  const value = await vscode.window.showInputBox({
    title: label,
    value: current?.[key],
    placeHolder: example,
    prompt: `As llc's ${flag}. Leave it empty to detect it from each file.`,
  });
  if (value !== undefined) await store(key, value.trim());
}

async function store(key: keyof Target, value: string): Promise<void> {
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const scope = vscode.workspace.workspaceFolders ? Workspace : Global;
  // An empty value is kept only where it must hide one of the user's own settings.
  const hides = scope === Workspace && Boolean(settings().inspect(key)?.globalValue);
  await settings().update(key, value || (hides ? "" : undefined), scope);
}
