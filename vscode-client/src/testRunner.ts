import { availableParallelism } from "node:os";
import * as vscode from "vscode";
import { asSentence, inform, messageOf, warn } from "./messages";
import { RUN_TEST, type TestFailure, type TestResult } from "./protocol";
import type { Server } from "./server";
import { TestTree } from "./testTree";

/** Runs lit tests from the Testing view, the gutter and the lens. */
export class TestRunner implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController("mirls", "LLVM lit");
  private readonly tree = new TestTree(this.controller);
  private readonly profile = this.controller.createRunProfile(
    "Run with lit",
    vscode.TestRunProfileKind.Run,
    (request) => this.run(request),
    true,
  );

  constructor(private readonly server: Server) {}

  async runFile(uri: vscode.Uri): Promise<void> {
    const item = this.tree.follow(await vscode.workspace.openTextDocument(uri));
    if (item) await this.run(new vscode.TestRunRequest([item], undefined, this.profile));
    else inform("This file has no RUN line.");
  }

  private async run(request: vscode.TestRunRequest): Promise<void> {
    const run = this.controller.createTestRun(request);
    const refusals = new Set<string>();
    try {
      const waiting = await this.tree.testsOf(request);
      for (const item of waiting) run.enqueued(item);
      const work = async () => {
        for (let item = waiting.shift(); item; item = waiting.shift()) {
          const refusal = await this.runOne(run, item);
          if (refusal) refusals.add(refusal);
        }
      };
      await Promise.all(Array.from({ length: availableParallelism() }, work));
    } finally {
      run.end();
    }
    const [first] = refusals;
    if (first) warn(first);
  }

  /** Gives the reason if the test could not be run. */
  private async runOne(run: vscode.TestRun, item: vscode.TestItem): Promise<string | undefined> {
    const isCancelled = () => run.token.isCancellationRequested;
    try {
      if (isCancelled()) throw new vscode.CancellationError();
      run.started(item);
      const params = { textDocument: { uri: item.id } };
      report(run, item, await this.server.ask(RUN_TEST, params, run.token));
    } catch (failure) {
      if (isCancelled()) {
        run.skipped(item);
      } else {
        const reason = asSentence(messageOf(failure));
        run.errored(item, new vscode.TestMessage(reason));
        return reason;
      }
    }
    return undefined;
  }

  dispose(): void {
    this.tree.dispose();
    this.controller.dispose();
  }
}

function report(run: vscode.TestRun, item: vscode.TestItem, result: TestResult): void {
  const { status, milliseconds, failures, notes, log } = result;
  const remarks = notes.filter((note) => !log.includes(note)).map(asSentence);
  const account = [`${status.toUpperCase()}: ${item.label}`, ...remarks, log, ""];
  run.appendOutput(account.join("\n").replaceAll("\n", "\r\n"), undefined, item);
  const messages = failures.map((failure) => messageFor(failure, vscode.Uri.parse(item.id)));
  if (status === "unsupported") run.skipped(item);
  else if (status === "unresolved") run.errored(item, messages, milliseconds);
  else if (messages.length > 0) run.failed(item, messages, milliseconds);
  else run.passed(item, milliseconds);
}

/** Plain text, as it quotes the file. Its first line is shown beside the CHECK line. */
function messageFor(failure: TestFailure, uri: vscode.Uri): vscode.TestMessage {
  const { range, message, actual, output } = failure;
  const parts = [actual && `The output has: ${actual}`, message, output];
  const shown = new vscode.TestMessage(parts.filter(Boolean).join("\n\n"));
  const { start, end } = range;
  shown.location = new vscode.Location(
    uri,
    new vscode.Range(start.line, start.character, end.line, end.character),
  );
  return shown;
}
