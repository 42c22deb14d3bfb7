import path from "node:path";
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  MessageType,
  type RequestType,
  ShowMessageNotification,
} from "vscode-languageclient/node";
import { SERVED } from "./documents";
import { findJava } from "./java";
import { inform, messageOf, warn, withoutLinks } from "./messages";

export interface ServerListener {
  /** The server has started, stopped, or looked at a document anew. */
  changed(): void;
  previewPass(uri: vscode.Uri, pass: string): Promise<void>;
}

/** The server's process. It starts with the first document that needs it. */
export class Server {
  private client: LanguageClient | undefined;
  private needed = false;
  /** Starts and stops run one after the other, so that no process is left behind. */
  private transitions = Promise.resolve();
  /** Why the last start failed, if it did. */
  failure: string | undefined;

  constructor(
    private readonly home: string,
    private readonly log: vscode.LogOutputChannel,
    private readonly listener: ServerListener,
  ) {}

  need(): void {
    if (!this.needed) void this.restart();
  }

  restart(): Promise<void> {
    this.needed = true;
    this.transitions = this.stop().then(() => this.start());
    return this.transitions;
  }

  async restartIfNeeded(): Promise<void> {
    if (this.needed) await this.restart();
  }

  stop(): Promise<void> {
    this.transitions = this.transitions
      .then(() => this.client?.dispose())
      .catch((failure: unknown) => {
        this.log.warn(messageOf(failure));
      })
      .then(() => {
        this.client = undefined;
      });
    return this.transitions;
  }

  async reconfigure(change: vscode.ConfigurationChangeEvent): Promise<void> {
    if (change.affectsConfiguration("mirls.javaHome")) {
      await this.restartIfNeeded();
    } else if (change.affectsConfiguration("mirls")) {
      await this.transitions;
      await this.client?.sendNotification(DidChangeConfigurationNotification.type, {
        settings: null,
      });
    }
  }

  async ask<Params extends object, Result>(
    type: RequestType<Params, Result, void>,
    params: Params,
  ): Promise<Result> {
    await this.transitions;
    if (!this.client) throw new Error(this.failure ?? "mirls is not running.");
    return this.client.sendRequest<Result>(type.method, params);
  }

  private async start(): Promise<void> {
    try {
      const javaHome = vscode.workspace.getConfiguration("mirls").get("javaHome", "");
      const client = this.clientOf(await findJava(javaHome, this.home));
      await client.start();
      client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
        (type <= MessageType.Warning ? warn : inform)(message);
      });
      this.client = client;
      this.failure = undefined;
    } catch (failure) {
      this.failure = messageOf(failure);
      void offerJavaSetting(this.failure);
    }
    this.listener.changed();
  }

  private clientOf(java: string): LanguageClient {
    const bundled = (name: string) => path.join(this.home, "server", name);
    const args = [`@${bundled("mirls.options")}`, "-jar", bundled("mirls.jar"), "lsp"];
    return new LanguageClient(
      "mirls",
      { command: java, args, options: { cwd: this.home } },
      {
        documentSelector: SERVED,
        outputChannel: this.log,
        initializationOptions: () => ({ workspaceTrusted: vscode.workspace.isTrusted }),
        middleware: {
          handleDiagnostics: (uri, diagnostics, next) => {
            next(uri, diagnostics);
            this.listener.changed();
          },
          // A whole pass reads better side by side than in the Refactor Preview.
          executeCommand: (command, [uri, pass]: string[], next): unknown =>
            command === "mirls.previewPass" && uri && pass
              ? this.listener.previewPass(vscode.Uri.parse(uri), pass)
              : next(command, [uri, pass]),
        },
      },
    );
  }
}

async function offerJavaSetting(message: string): Promise<void> {
  if (await vscode.window.showErrorMessage(withoutLinks(message), "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "mirls.javaHome");
  }
}
