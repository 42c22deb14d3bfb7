import path from "node:path";
import * as vscode from "vscode";
import { isServed } from "./documents";

const SOURCES = "**/*.{ll,mir}";
/** As in LLVM's suites, these folders hold what tests read and write. */
const NO_TESTS = /\/(Inputs|Output)\//;
const KEYWORD = "RUN:";
/** A longer document is not searched at each keystroke. */
const MOST_LINES_FOLLOWED = 20_000;

/**
 * The tests of the workspace, by folder. llvm-project has tens of thousands, so a folder's files
 * are read only when it is unfolded or run. Nothing here runs a test.
 */
export class TestTree implements vscode.Disposable {
  private readonly items = new Map<string, vscode.TestItem>();
  /** By the URI of their folder, the files that have not been read yet. */
  private readonly unread = new Map<string, vscode.Uri[]>();
  private search: Promise<void> | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly controller: vscode.TestController) {
    const { workspace } = vscode;
    const watcher = workspace.createFileSystemWatcher(SOURCES, false, true, true);
    // The deletion of a folder is reported without its files.
    const deletions = workspace.createFileSystemWatcher("**", true, true, false);
    controller.resolveHandler = (item) => (item ? this.unfold(item) : this.searchOnce());
    controller.refreshHandler = () => this.refresh();
    this.subscriptions = vscode.Disposable.from(
      watcher,
      deletions,
      watcher.onDidCreate((uri) => (NO_TESTS.test(uri.path) ? undefined : this.read(uri))),
      deletions.onDidDelete((uri) => {
        this.remove(uri);
      }),
      workspace.onDidOpenTextDocument((document) => this.follow(document)),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (document.lineCount <= MOST_LINES_FOLLOWED) this.follow(document);
      }),
      workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
        if (isUntitled) this.remove(uri);
      }),
    );
    workspace.textDocuments.forEach((document) => this.follow(document));
  }

  /** The item of a document, if it is a test. Its range puts a button beside the first RUN line. */
  follow(document: vscode.TextDocument): vscode.TestItem | undefined {
    if (!isServed(document) || document.languageId === "llvm-dump") return undefined;
    const offset = document.getText().indexOf(KEYWORD);
    if (offset < 0) {
      this.remove(document.uri);
      return undefined;
    }
    const item = this.itemOf(document.uri, false);
    const { line } = document.positionAt(offset);
    if (item.range?.start.line !== line) item.range = document.lineAt(line).range;
    return item;
  }

  /** The files that a request asks for. */
  async testsOf({ include, exclude = [] }: vscode.TestRunRequest): Promise<vscode.TestItem[]> {
    if (!include || include.some((item) => item.canResolveChildren)) await this.searchOnce();
    const tests = new Set<vscode.TestItem>();
    const visit = async (item: vscode.TestItem) => {
      if (exclude.includes(item)) return;
      if (!item.canResolveChildren) {
        tests.add(item);
        return;
      }
      await this.unfold(item);
      for (const child of itemsIn(item.children)) await visit(child);
    };
    for (const item of include ?? itemsIn(this.controller.items)) await visit(item);
    return [...tests];
  }

  private async refresh(): Promise<void> {
    await this.search;
    this.search = undefined;
    this.items.clear();
    this.unread.clear();
    this.controller.items.replace([]);
    vscode.workspace.textDocuments.forEach((document) => this.follow(document));
    await this.searchOnce();
  }

  private searchOnce(): Promise<void> {
    return (this.search ??= this.findFolders());
  }

  private async findFolders(): Promise<void> {
    for (const file of await vscode.workspace.findFiles(SOURCES)) {
      if (NO_TESTS.test(`/${vscode.workspace.asRelativePath(file, false)}`)) continue;
      const { id } = this.itemOf(folderOf(file), true);
      const files = this.unread.get(id) ?? [];
      files.push(file);
      this.unread.set(id, files);
    }
  }

  private async unfold(folder: vscode.TestItem): Promise<void> {
    await this.searchOnce();
    for (const file of this.unread.get(folder.id) ?? []) await this.read(file);
    this.unread.delete(folder.id);
  }

  private async read(file: vscode.Uri): Promise<void> {
    const bytes = await vscode.workspace.fs.readFile(file).then(
      (content) => Buffer.from(content),
      () => undefined,
    );
    if (bytes?.includes(KEYWORD)) this.itemOf(file, false);
  }

  private itemOf(uri: vscode.Uri, isFolder: boolean): vscode.TestItem {
    const id = uri.toString();
    const known = this.items.get(id);
    if (known) return known;
    const item = this.controller.createTestItem(id, path.posix.basename(uri.path), uri);
    item.canResolveChildren = isFolder;
    this.items.set(id, item);
    const root = uri.scheme === "file" ? vscode.workspace.getWorkspaceFolder(uri) : undefined;
    const isInside = root && path.posix.relative(root.uri.path, uri.path) !== "";
    (isInside ? this.itemOf(folderOf(uri), true).children : this.controller.items).add(item);
    return item;
  }

  private remove(uri: vscode.Uri): void {
    const item = this.items.get(uri.toString());
    if (!item) return;
    const forget = ({ id, children }: vscode.TestItem) => {
      this.items.delete(id);
      children.forEach(forget);
    };
    forget(item);
    (item.parent?.children ?? this.controller.items).delete(item.id);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, "..");
}

function itemsIn(collection: vscode.TestItemCollection): vscode.TestItem[] {
  return [...collection].map(([, item]) => item);
}
