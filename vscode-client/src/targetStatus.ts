import * as vscode from "vscode";
import { activeDocument } from "./documents";
import { TARGETS, type Target } from "./protocol";
import type { Server } from "./server";
import { isTargetChosen } from "./targetPicker";

/** The active document's target in the status bar, or that the server could not start. */
export class TargetStatus implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "target",
    vscode.StatusBarAlignment.Right,
    101,
  );
  private latestRefresh = 0;
  targets: Target[] = [];

  constructor(private readonly server: Server) {
    this.item.name = "mirls Target";
  }

  async refresh(): Promise<void> {
    const refresh = ++this.latestRefresh;
    const document = activeDocument();
    if (!document) {
      this.targets = [];
      this.item.hide();
    } else if (this.server.failure !== undefined) {
      this.show("$(error) mirls", `${this.server.failure}\nClick to try again.`, "mirls.restart");
    } else {
      // An edit may overtake the request; its diagnostics then bring the next refresh.
      const targets = await this.server
        .ask(TARGETS, { textDocument: { uri: document.uri.toString() } })
        .catch(() => undefined);
      if (targets && refresh === this.latestRefresh) this.showTargets(targets);
    }
  }

  private showTargets(targets: Target[]): void {
    this.targets = targets.filter((target) => target.triple || target.cpu);
    const [first, ...others] = this.targets;
    const name = first ? `${first.triple} ${first.cpu}`.trim() : "No target";
    const chosen = isTargetChosen();
    const origin = chosen
      ? "Set in mirls.target."
      : first
        ? "Detected from this file."
        : "This file names no target.";
    this.show(
      `$(${chosen ? "pinned" : "chip"}) ${name}${others.length > 0 ? ` +${others.length}` : ""}`,
      [...this.targets.map(asFlags), `${origin} Click to change.`].join("\n"),
      "mirls.chooseTarget",
    );
  }

  private show(text: string, tooltip: string, command: string): void {
    Object.assign(this.item, { text, tooltip, command });
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}

function asFlags({ triple, cpu, attrs }: Target): string {
  return [triple && `-mtriple=${triple}`, cpu && `-mcpu=${cpu}`, attrs && `-mattr=${attrs}`]
    .filter(Boolean)
    .join(" ");
}
