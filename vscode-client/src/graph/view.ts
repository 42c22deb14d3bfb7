import path from "node:path";
import * as vscode from "vscode";
import { LSPErrorCodes, type Range, ResponseError } from "vscode-languageclient/node";
import { isServed } from "../documents";
import { asSentence, messageOf } from "../messages";
import { GRAPH, type Graph } from "../protocol";
import type { Server } from "../server";
import { pageHtml } from "./html";
import type { Layout } from "./layout";
import { Layouts } from "./layouts";
import { type FromPage, NO_BLOCK, type ToPage } from "./messages";

const PAUSE = 120;

interface Shown {
  document: vscode.TextDocument;
  graph: Graph;
  layout: Layout;
  /** A line of the function, which moves along with edits above it. */
  line: number;
}

/** The panel with the graph of the function at the cursor. */
export class GraphView implements vscode.Disposable {
  private readonly folder: string;
  private readonly layouts: Layouts;
  private panel: vscode.WebviewPanel | undefined;
  /** It stays while the panel itself has the focus. */
  private editor: vscode.TextEditor | undefined;
  private shown: Shown | undefined;
  private timer: NodeJS.Timeout | undefined;
  private requests = 0;

  constructor(
    private readonly server: Server,
    home: string,
    log: vscode.LogOutputChannel,
  ) {
    this.folder = path.join(home, "dist", "graph");
    this.layouts = new Layouts(path.join(this.folder, "worker.js"), (message) => {
      log.warn(message);
    });
  }

  /** Opens it beside the editor. If it is open, it gets the focus. */
  async show(): Promise<void> {
    this.follow(vscode.window.activeTextEditor);
    if (this.panel) {
      this.panel.reveal();
      return;
    }
    const panel = vscode.window.createWebviewPanel(
      "mirls.graph",
      "Control Flow",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true },
    );
    this.panel = panel;
    const listeners = this.listen(panel);
    panel.onDidDispose(() => {
      listeners.dispose();
      this.layouts.stop();
      this.panel = this.shown = this.editor = undefined;
      this.requests++;
    });
    const html = await pageHtml(this.folder);
    if (this.panel === panel) panel.webview.html = html;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.panel?.dispose();
  }

  private listen(panel: vscode.WebviewPanel): vscode.Disposable {
    return vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
      panel.onDidChangeViewState(() => {
        this.refreshSoon();
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        this.follow(editor);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === this.editor) this.follow(textEditor);
      }),
      vscode.workspace.onDidChangeTextDocument((change) => {
        this.edited(change);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document === this.editor?.document) this.refreshSoon();
      }),
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        const own = this.editor?.document.uri.toString();
        if (uris.some((uri) => uri.toString() === own)) this.refreshSoon();
      }),
    );
  }

  /** Within the function that is shown, the server need not be asked. */
  private follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !isServed(editor.document)) return;
    this.editor = editor;
    const graph = this.shown?.document === editor.document ? this.shown.graph : undefined;
    const cursor = editor.selection.active;
    if (graph?.version === editor.document.version && holds(graph.range, cursor)) {
      this.send({ kind: "cursor", cursor: blockAt(graph, cursor) });
      // An answer about another function may be on its way.
      if (this.timer) this.refreshSoon();
    } else {
      this.refreshSoon();
    }
  }

  private edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (this.shown?.document === document) {
      for (const { range, text } of contentChanges) {
        if (
          range.end.line < this.shown.line ||
          range.end.isEqual(new vscode.Position(this.shown.line, 0))
        ) {
          this.shown.line += text.split("\n").length - 1 - (range.end.line - range.start.line);
        }
      }
    }
    if (document === this.editor?.document) this.refreshSoon();
  }

  /** The timer stays set until the answer is shown. */
  private refreshSoon(): void {
    clearTimeout(this.timer);
    const request = ++this.requests;
    const isLatest = () => request === this.requests;
    this.timer = setTimeout(() => {
      void this.refresh(isLatest)
        .catch((failure: unknown) => {
          const isEdited =
            failure instanceof ResponseError && failure.code === LSPErrorCodes.ContentModified;
          if (isLatest() && !isEdited) this.clear(asSentence(messageOf(failure)));
        })
        .finally(() => {
          if (isLatest()) this.timer = undefined;
        });
    }, PAUSE);
  }

  private async refresh(isLatest: () => boolean): Promise<void> {
    const editor = this.editor;
    if (!this.panel?.visible) return;
    const graph = editor && !editor.document.isClosed ? await this.graphFor(editor) : null;
    if (!isLatest()) return;
    if (!editor || !graph) {
      this.clear("Put the cursor in a function to see its graph.");
      return;
    }
    const busy = setTimeout(() => {
      if (isLatest())
        this.send({ kind: "busy", text: `Arranging ${graph.blocks.length} blocks...` });
    }, 3 * PAUSE);
    const layout = await this.layouts.of({
      blocks: graph.blocks.length,
      edges: graph.edges.map(({ from, to }) => [from, to]),
    });
    clearTimeout(busy);
    if (layout && isLatest()) this.present(editor, graph, layout);
  }

  /** A cursor between functions leaves the last one in view. */
  private async graphFor({ document, selection }: vscode.TextEditor): Promise<Graph | null> {
    const ask = (line: number) =>
      this.server.ask(GRAPH, {
        textDocument: { uri: document.uri.toString() },
        position: { line, character: 0 },
      });
    const here = await ask(selection.active.line);
    return here ?? (this.shown?.document === document ? ask(this.shown.line) : null);
  }

  private present(editor: vscode.TextEditor, graph: Graph, layout: Layout): void {
    const { document } = editor;
    const before = this.shown;
    const isAlike = before?.layout === layout;
    if (!graph.checked && isAlike && before.graph.function === graph.function) {
      // The marks would flicker with each key.
      graph.blocks.forEach(
        (block, index) => (block.errors = before.graph.blocks[index]?.errors ?? 0),
      );
    }
    const line = (graph.blocks[0]?.selectionRange ?? graph.range).start.line;
    this.shown = { document, graph, layout, line };
    const cursor = holds(graph.range, editor.selection.active)
      ? blockAt(graph, editor.selection.active)
      : NO_BLOCK;
    this.send({ kind: "graph", graph, layout: isAlike ? undefined : layout, cursor });
  }

  private clear(text: string): void {
    this.shown = undefined;
    this.send({ kind: "empty", text });
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === "ready") {
      this.shown = undefined;
      this.refreshSoon();
      return;
    }
    const label = this.shown?.graph.blocks[message.block]?.selectionRange.start;
    if (!this.shown || !label) return;
    const selection = new vscode.Range(label.line, label.character, label.line, label.character);
    const column = this.editor?.viewColumn;
    // In the panel's own column, the editor would hide it.
    const viewColumn = column === this.panel?.viewColumn ? vscode.ViewColumn.Beside : column;
    this.follow(
      await vscode.window.showTextDocument(this.shown.document, {
        viewColumn,
        selection,
        preserveFocus: !message.takeFocus,
      }),
    );
  }

  private send(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }
}

/** The server goes by lines. */
function holds({ start, end }: Range, { line }: vscode.Position): boolean {
  return start.line <= line && (line < end.line || (line === end.line && end.character > 0));
}

function blockAt(graph: Graph, { line }: vscode.Position): number {
  return graph.blocks.findLastIndex(({ range }) => range.start.line <= line);
}
