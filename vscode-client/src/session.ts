import * as vscode from "vscode";
import { BuildOffer } from "./buildOffer";
import { activeDocument, isServed } from "./documents";
import { DumpDiffs } from "./dumpDiffs";
import { readAsDump } from "./dumpRecognition";
import { extractFunction } from "./extracts";
import { FileTargets } from "./fileTargets";
import { GraphView } from "./graph/view";
import { inform } from "./messages";
import { choosePass } from "./passPicker";
import { CHECK_UPDATE, PassPreviews } from "./passPreviews";
import { Server } from "./server";
import { StatusBar } from "./statusBar";
import { TablesMaker } from "./tablesMaker";
import { TargetPicker } from "./targetPicker";
import { TestRunner } from "./testRunner";
import { chooseVersion } from "./versionPicker";

export interface Session {
  /** Those of the manifest. A button in a title bar passes its editor's document. */
  commands: Record<string, (uri?: vscode.Uri) => unknown>;
  stop(): Promise<void>;
}

/** Puts together all that works on the files of mirls. */
export function beginSession(context: vscode.ExtensionContext): Session {
  const log = vscode.window.createOutputChannel("mirls", { log: true });
  const fileTargets = new FileTargets(context.workspaceState);
  const server: Server = new Server(context.extensionPath, log, fileTargets, {
    changed: () => void status.refresh(),
    previewPass: (uri, pass) => previews.show(uri, pass),
    showChange: (uri, line) => diffs.show(uri, line),
    runTest: (uri) => tests().runFile(uri),
    updateChecks: (uri) => previews.show(uri, CHECK_UPDATE),
    extract: (uri, line) => extractFunction(server, uri, line),
  });
  const offer = new BuildOffer(context.globalState);
  const status = new StatusBar(server, ({ llvm, dump }) => {
    void vscode.commands.executeCommand("setContext", "mirls.isDump", dump);
    void offer.consider(llvm.offered);
  });
  const diffs = new DumpDiffs(server);
  const targets = new TargetPicker(server, fileTargets);
  const tables = new TablesMaker(
    server,
    (context.storageUri ?? context.globalStorageUri).fsPath,
    log,
  );
  const previews = new PassPreviews(server, fileTargets);
  const graph = new GraphView(server, context.extensionPath, log);
  // Made with the first file of LLVM, so that other projects get no Testing view.
  let runner: TestRunner | undefined;
  const tests = (): TestRunner => (runner ??= new TestRunner(server));

  const { commands, window, workspace } = vscode;
  const followEditor = () => {
    const document = window.activeTextEditor?.document;
    void commands.executeCommand(
      "setContext",
      "mirls.servesEditor",
      !!document && isServed(document),
    );
    if (!document || !isServed(document)) {
      void commands.executeCommand("setContext", "mirls.isDump", false);
    }
    void status.refresh();
  };
  const opened = (document: vscode.TextDocument) => {
    if (!isServed(document)) return;
    server.need();
    tests();
  };

  context.subscriptions.push(
    log,
    status,
    previews,
    diffs,
    tables,
    graph,
    { dispose: () => runner?.dispose() },
    window.onDidChangeActiveTextEditor(followEditor),
    workspace.onDidOpenTextDocument((document) => {
      opened(document);
      // A change of the language mode arrives as an opening, with no change of editor.
      followEditor();
    }),
    workspace.onDidCloseTextDocument((document) => targets.closed(document)),
    workspace.onDidRenameFiles((renamed) => targets.follow(renamed)),
    workspace.onDidChangeConfiguration((change) => server.reconfigure(change)),
    workspace.onDidGrantWorkspaceTrust(() => server.restartIfNeeded()),
  );
  workspace.textDocuments.forEach(opened);
  followEditor();

  return {
    stop: () => server.stop(),
    commands: {
      "mirls.choosePass": () => choosePass(server, previews),
      "mirls.applyPreview": (uri) => previews.apply(uri),
      "mirls.chooseTarget": () => targets.show(),
      "mirls.chooseVersion": () => chooseVersion(status.current),
      "mirls.makeTables": () => tables.make(),
      "mirls.verifyFile": verifyActiveFile,
      "mirls.testFile": () => runOnFile("mirls.runTest"),
      "mirls.updateFileChecks": () => runOnFile("mirls.updateChecks"),
      "mirls.readAsDump": readAsDump,
      "mirls.diffPass": () => runAtCursor("mirls.showChange"),
      "mirls.goToNextChange": () => runAtCursor("mirls.nextChange"),
      "mirls.goToPreviousChange": () => runAtCursor("mirls.previousChange"),
      "mirls.extractFunction": () => runAtCursor("mirls.extract"),
      "mirls.foldUnchanged": () => commands.executeCommand("editor.foldAllMarkerRegions"),
      "mirls.showGraph": () => graph.show(),
      "mirls.restart": () => server.restart(),
    },
  };
}

/** The server's commands take a document and a line. */
async function runAtCursor(command: string): Promise<void> {
  const uri = activeDocument()?.uri.toString();
  const line = vscode.window.activeTextEditor?.selection.active.line;
  if (uri) await vscode.commands.executeCommand(command, uri, line);
}

async function runOnFile(command: string): Promise<void> {
  const uri = activeDocument()?.uri.toString();
  if (uri) await vscode.commands.executeCommand(command, uri);
}

async function verifyActiveFile(): Promise<void> {
  const uri = activeDocument()?.uri.toString();
  if (!uri || !(await vscode.commands.executeCommand("mirls.verify", uri))) {
    inform("Verifying needs a .ll or .mir file, and mirls.llvmBinDir in a trusted workspace.");
  }
}
