import type * as vscode from "vscode";
import type { Target } from "./protocol";

const KEY = "fileTargets";

export function isChosen({ triple, cpu, attrs }: Target): boolean {
  return Boolean(triple || cpu || attrs);
}

/** The targets chosen for single files, by URI. They outlast the window, but are in no file. */
export class FileTargets {
  /** How often a choice has changed. */
  changes = 0;

  constructor(private readonly state: vscode.Memento) {}

  all(): Record<string, Target | undefined> {
    return this.state.get(KEY, {});
  }

  async set(uri: string, target: Target): Promise<void> {
    this.changes++;
    await this.state.update(KEY, { ...this.all(), [uri]: isChosen(target) ? target : undefined });
  }
}
