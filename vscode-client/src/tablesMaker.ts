import { mkdir, mkdtemp, rm } from "node:fs/promises";
import path from "node:path";
import * as vscode from "vscode";
import { inform, messageOf, warn, withoutLinks } from "./messages";
import { expandHome } from "./paths";
import type { Server } from "./server";
import { setting, store } from "./settings";
import { runTables, type TablesOrder } from "./tablesCommand";

const TITLE = "Make tables from your LLVM";

/** Makes tables from the user's LLVM, and has the server use them. */
export class TablesMaker implements vscode.Disposable {
  private running: AbortController | undefined;

  constructor(
    private readonly server: Server,
    private readonly storage: string,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async make(): Promise<void> {
    if (!vscode.workspace.isTrusted) {
      warn("Making tables runs your LLVM and a compiler, so it works only in a trusted workspace.");
      return;
    }
    const llvmConfig = await askLlvmConfig();
    const backends = llvmConfig && (await askBackends());
    if (!llvmConfig || !backends) return;
    if (this.running) {
      inform("Tables are already being made.");
      return;
    }
    this.running = new AbortController();
    try {
      await this.replaceTables(llvmConfig, backends, this.running);
    } catch (failure) {
      if (!this.running.signal.aborted) this.tell(`No tables were made: ${messageOf(failure)}`);
    } finally {
      this.running = undefined;
    }
  }

  /** Each run has a new folder, so that the tables in use survive one that fails. */
  private async replaceTables(
    llvmConfig: string,
    backends: string[],
    abort: AbortController,
  ): Promise<void> {
    await mkdir(this.storage, { recursive: true });
    const out = await mkdtemp(path.join(this.storage, "tables-"));
    const old = setting("tables");
    let remarks: string[];
    try {
      remarks = await this.generate({ llvmConfig, out, backends }, abort);
      await store("tables", out);
    } catch (failure) {
      await rm(out, { recursive: true, force: true });
      throw failure;
    }
    if (path.dirname(old) === this.storage && path.basename(old).startsWith("tables-")) {
      await rm(old, { recursive: true, force: true });
    }
    const done = "mirls now uses the tables of your LLVM.";
    if (remarks.length === 0) inform(done);
    else this.tell(`${done} Some parts are left out or incomplete; the log says which.`);
  }

  private async generate(order: TablesOrder, abort: AbortController): Promise<string[]> {
    const launch = await this.server.launch();
    return vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: "Making tables", cancellable: true },
      (progress, token) => {
        token.onCancellationRequested(() => {
          abort.abort();
        });
        let shown = 0;
        const listener = {
          progress: (line: string, share: number) => {
            progress.report({ message: withoutLinks(line), increment: 100 * (share - shown) });
            shown = share;
          },
          log: (line: string) => {
            this.log.info(line);
          },
        };
        return runTables(launch, order, listener, abort.signal);
      },
    );
  }

  private tell(message: string): void {
    void vscode.window.showWarningMessage(withoutLinks(message), "Show Log").then((answer) => {
      if (answer) this.log.show();
    });
  }

  dispose(): void {
    this.running?.abort();
  }
}

async function askLlvmConfig(): Promise<string | undefined> {
  const tools = setting("llvmBinDir");
  const program = process.platform === "win32" ? "llvm-config.exe" : "llvm-config";
  const typed = await vscode.window.showInputBox({
    title: `${TITLE} (1/2)`,
    value: tools && path.join(tools, program),
    placeHolder: "~/llvm-project/build/bin/llvm-config",
    prompt: "The llvm-config of your build.",
    ignoreFocusOut: true,
    validateInput: (text) =>
      path.isAbsolute(expandHome(text))
        ? undefined
        : "Expected an absolute path, or one that starts with ~/.",
  });
  return typed && expandHome(typed);
}

async function askBackends(): Promise<string[] | undefined> {
  const typed = await vscode.window.showInputBox({
    title: `${TITLE} (2/2)`,
    placeHolder: "X86 AMDGPU",
    prompt: "The backends. Leave it empty for all that your build has.",
    ignoreFocusOut: true,
  });
  return typed?.split(/[\s,]+/).filter(Boolean);
}
