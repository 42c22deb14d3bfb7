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
import type { FileTargets } from "./fileTargets";
import { findJava } from "./java";
import { inform, messageOf, warn, withoutLinks } from "./messages";
import { setting } from "./settings";
import type { Jar } from "./tablesCommand";

export interface ServerListener {
  /** The server has started, stopped, or looked at a document anew. */
  changed(): void;
  previewPass(uri: vscode.Uri, pass: string): Promise<void>;
  showChange(uri: vscode.Uri, line: number): Promise<void>;
  runTest(uri: vscode.Uri): Promise<void>;
  updateChecks(uri: vscode.Uri): Promise<void>;
  extract(uri: vscode.Uri, line: number): Promise<void>;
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
    private readonly fileTargets: FileTargets,
    private readonly listener: ServerListener,
  ) {}

  get isRunning(): boolean {
    return this.needed && this.failure === undefined;
  }

  /** How to start the bundled jar. Rejects if there is no Java for it. */
  async jar(): Promise<Jar> {
    const bundled = (name: string) => path.join(this.home, "server", name);
    return {
      java: await findJava(setting("javaHome"), this.home),
      args: [`@${bundled("mirls.options")}`, "-jar", bundled("mirls.jar")],
      cwd: this.home,
    };
  }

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
    token?: vscode.CancellationToken,
  ): Promise<Result> {
    await this.transitions;
    if (!this.client) throw new Error(this.failure ?? "mirls is not running.");
    // The client would take an undefined token for a further parameter.
    return token
      ? this.client.sendRequest<Result>(type.method, params, token)
      : this.client.sendRequest<Result>(type.method, params);
  }

  private async start(): Promise<void> {
    try {
      const client = this.clientOf(await this.jar());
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

  private clientOf({ java, args, cwd }: Jar): LanguageClient {
    return new LanguageClient(
      "mirls",
      { command: java, args: [...args, "lsp"], options: { cwd } },
      {
        documentSelector: SERVED,
        outputChannel: this.log,
        initializationOptions: () => ({
          workspaceTrusted: vscode.workspace.isTrusted,
          fileTargets: this.fileTargets.all(),
        }),
        middleware: {
          handleDiagnostics: (uri, diagnostics, next) => {
            next(uri, diagnostics);
            this.listener.changed();
          },
          didSave: async (document, next) => {
            await next(document);
            this.listener.changed();
          },
          // These read better side by side, or as a new file, than as the protocol can show them.
          executeCommand: async (command, args: unknown[], next): Promise<unknown> => {
            const [first, second] = args;
            const uri = typeof first === "string" && vscode.Uri.parse(first);
            if (uri && command === "mirls.previewPass" && typeof second === "string") {
              return this.listener.previewPass(uri, second);
            } else if (uri && command === "mirls.showChange" && typeof second === "number") {
              return this.listener.showChange(uri, second);
            } else if (uri && command === "mirls.extract" && typeof second === "number") {
              return this.listener.extract(uri, second);
            } else if (uri && command === "mirls.runTest") {
              return this.listener.runTest(uri);
            } else if (uri && command === "mirls.updateChecks") {
              return this.listener.updateChecks(uri);
            }
            const result: unknown = await next(command, args);
            this.listener.changed();
            return result;
          },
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
