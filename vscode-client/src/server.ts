import path from "node:path";
import * as vscode from "vscode";
import {
  CloseAction,
  DidChangeConfigurationNotification,
  ErrorAction,
  LanguageClient,
  MessageType,
  type RequestType,
  ShowMessageNotification,
  State,
} from "vscode-languageclient/node";
import { Crashes, MINUTES, MOST_CRASHES } from "./crashes";
import { SERVED } from "./documents";
import type { FileTargets } from "./fileTargets";
import { findLaunch, type Launch } from "./launch";
import { inform, messageOf, warn, withoutLinks } from "./messages";
import { setting } from "./settings";

export interface ServerListener {
  /** The server has started, stopped, or looked at a document anew. */
  changed(): void;
  previewPass(uri: vscode.Uri, pass: string): Promise<void>;
  showChange(uri: vscode.Uri, line: number): Promise<void>;
  runTest(uri: vscode.Uri): Promise<void>;
  updateChecks(uri: vscode.Uri): Promise<void>;
  extract(uri: vscode.Uri, line: number): Promise<void>;
}

/** Why there is no server. */
export interface Failure {
  hasCrashed: boolean;
  message: string;
}

/** The server's process. It starts with the first document that needs it. */
export class Server {
  private client: LanguageClient | undefined;
  private needed = false;
  /** Starts and stops run one after the other, so that no process is left behind. */
  private transitions = Promise.resolve();
  private readonly crashes = new Crashes();
  failure: Failure | undefined;

  constructor(
    private readonly home: string,
    private readonly log: vscode.LogOutputChannel,
    private readonly fileTargets: FileTargets,
    private readonly listener: ServerListener,
  ) {}

  get isRunning(): boolean {
    return this.needed && this.failure === undefined;
  }

  /** Rejects if there is no Java for the server. */
  launch(): Promise<Launch> {
    return findLaunch(setting("javaHome"), path.join(this.home, "server"));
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
      .then(() => {
        const { client } = this;
        this.client = undefined;
        return client?.dispose();
      })
      .catch((failure: unknown) => {
        this.log.warn(messageOf(failure));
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
    if (!this.client) throw new Error(this.failure?.message ?? "mirls is not running.");
    // The client would take an undefined token for a further parameter.
    return token
      ? this.client.sendRequest<Result>(type.method, params, token)
      : this.client.sendRequest<Result>(type.method, params);
  }

  private async start(): Promise<void> {
    try {
      const client = this.clientOf(await this.launch());
      await client.start();
      client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
        (type <= MessageType.Warning ? warn : inform)(message);
      });
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Stopped && client === this.client) this.crashed();
      });
      this.client = client;
      this.failure = undefined;
    } catch (failure) {
      this.failure = { hasCrashed: false, message: messageOf(failure) };
      void offerJavaSetting(this.failure.message);
    }
    this.listener.changed();
  }

  private crashed(): void {
    if (!this.crashes.record(Date.now())) {
      void this.restart();
      return;
    }
    const message = `mirls crashed ${MOST_CRASHES} times in ${MINUTES} minutes, and was not started again.`;
    this.failure = { hasCrashed: true, message };
    void this.stop();
    this.listener.changed();
    void vscode.window.showErrorMessage(message, "Restart", "Show Log").then(async (answer) => {
      if (answer === "Restart") await this.restart();
      else if (answer) this.log.show();
    });
  }

  private clientOf({ java, args, cwd }: Launch): LanguageClient {
    return new LanguageClient(
      "mirls",
      { command: java, args: [...args, "lsp"], options: { cwd } },
      {
        documentSelector: SERVED,
        outputChannel: this.log,
        // The client's own restarts would go past the status bar: see `crashed`.
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => ({
            action: CloseAction.DoNotRestart,
            message: "The server has ended.",
            handled: true,
          }),
        },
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
