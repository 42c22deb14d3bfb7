import * as vscode from "vscode";
import { activeDocument } from "./documents";
import { STATUS, type Status } from "./protocol";
import type { Server } from "./server";
import { failureLook, type Look, targetLook, verificationLook, versionLook } from "./statusItems";

/** The active document's verification, version and target, or why there is no server. */
export class StatusBar implements vscode.Disposable {
  private readonly verification = createItem("verification", "mirls Verification", 103);
  private readonly version = createItem("version", "mirls LLVM Version", 102);
  private readonly target = createItem("target", "mirls Target", 101);
  private latestRefresh = 0;
  current: Status | undefined;

  constructor(
    private readonly server: Server,
    private readonly onStatus: (status: Status) => void,
  ) {}

  async refresh(): Promise<void> {
    const refresh = ++this.latestRefresh;
    const document = activeDocument();
    const { failure } = this.server;
    if (!document) {
      this.show(undefined);
    } else if (failure !== undefined) {
      this.show(undefined);
      dress(this.target, failureLook(failure));
    } else {
      // An edit may overtake the request; its diagnostics then bring the next refresh.
      const status = await this.server
        .ask(STATUS, { textDocument: { uri: document.uri.toString() } })
        .catch(() => undefined);
      if (status && refresh === this.latestRefresh) {
        this.show(status);
        this.onStatus(status);
      }
    }
  }

  private show(status: Status | undefined): void {
    this.current = status;
    dress(this.verification, status && verificationLook(status));
    dress(this.version, status && versionLook(status));
    dress(this.target, status && targetLook(status));
  }

  dispose(): void {
    for (const item of [this.verification, this.version, this.target]) item.dispose();
  }
}

function createItem(id: string, name: string, priority: number): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(id, vscode.StatusBarAlignment.Right, priority);
  item.name = name;
  return item;
}

function dress(item: vscode.StatusBarItem, look: Look | undefined): void {
  if (look) Object.assign(item, look).show();
  else item.hide();
}
