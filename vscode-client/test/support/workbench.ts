import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium, type Locator, type Page, type PageScreenshotOptions } from "playwright-core";
import {
  type CodeServer,
  type Installation,
  PREFIX,
  startCodeServer,
  writeSettings,
} from "./codeServer";

const PATIENCE = 120_000;
/** For one step of an action that is repeated if it fails. */
const STEP = 5_000;
const WINDOW = { width: 1200, height: 640 };

interface Scenario extends Installation {
  file: string;
  /** Of a file that is not among the examples. */
  text?: string;
  /** Pixels of a screenshot to one of the window. */
  scale?: number;
  workspaceSettings?: object;
  skip?: string | false;
}

/** A test that runs in a new VS Code, with one file open. */
export function inVsCode(
  name: string,
  scenario: Scenario,
  body: (code: Workbench, server: CodeServer) => Promise<void>,
): void {
  const skip = PREFIX ? scenario.skip : "CODE_SERVER_PREFIX is not set: run .ci/editors";
  test(name, { skip: !process.env.CI && skip, timeout: 5 * PATIENCE }, async (context) => {
    const server = await startCodeServer(scenario);
    context.after(() => server.stop());
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: ["--disable-gpu"],
    });
    context.after(() => browser.close());
    const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: scenario.scale });
    page.setDefaultTimeout(PATIENCE);
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );

    const code = new Workbench(page, server.workspace);
    if (scenario.text) await code.write(scenario.file, scenario.text);
    await code.writeSettings(scenario.workspaceSettings ?? {});
    try {
      await page.goto(`${server.url}?folder=${encodeURIComponent(server.workspace)}`);
      await code.open(scenario.file);
      await body(code, server);
    } catch (failure) {
      await code.screenshot(`failed ${name}`);
      // CI keeps the log but no pictures.
      context.diagnostic(await page.locator("body").innerText());
      throw failure;
    }
  });
}

/** Asks until there is an answer. */
export async function eventually<T>(what: string, ask: () => Promise<T | undefined>): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const answer = await ask();
    if (answer !== undefined) return answer;
    assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
    await setTimeout(200);
  }
}

/** VS Code's window, worked as a user would. */
export class Workbench {
  constructor(
    private readonly page: Page,
    private readonly folder: string,
  ) {}

  /** What is visible, matches a selector, and has a text. */
  find(selector: string, hasText?: string | RegExp): Locator {
    return this.page.locator(`${selector}:visible`, { hasText }).first();
  }

  /** What matches in the one webview, whose page lies two frames deep. */
  inPanel(selector: string, hasText?: string | RegExp): Locator {
    const frame = this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
    return frame.locator(selector, { hasText }).first();
  }

  /** Starts near a corner, and goes in steps, as a hand would. */
  async drag(what: Locator, right: number, down: number): Promise<void> {
    const box = await what.boundingBox();
    assert.ok(box);
    const [x, y] = [box.x + 100, box.y + 20];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + right, y + down, { steps: 4 });
    await this.page.mouse.up();
  }

  async sees(selector: string, text?: string | RegExp): Promise<void> {
    await this.find(selector, text).waitFor();
  }

  async seesNo(selector: string, text?: string | RegExp): Promise<void> {
    await this.find(selector, text).waitFor({ state: "detached" });
  }

  /**
   * Repeats an action until its effect shows. VS Code drops a key that comes before its feature
   * has loaded, and closes a pop-up when late results redraw the text.
   */
  async until(effect: Locator, action: () => Promise<unknown>): Promise<void> {
    const deadline = Date.now() + PATIENCE;
    // Waits grow, or on a slow machine each repeat would undo the one before it.
    for (let timeout = STEP; ; timeout *= 1.5) {
      try {
        await action();
        await effect.waitFor({ timeout });
        return;
      } catch (failure) {
        // An earlier attempt may have worked late, and taken away what this one needs.
        if (await effect.isVisible()) return;
        if (Date.now() > deadline) throw failure;
      }
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(selector: string, text?: string | RegExp): Promise<void> {
    await this.find(selector, text).click({ timeout: STEP });
  }

  /** The lowest on the screen, which need not be the last in the page. */
  async clickLowest(selector: string): Promise<void> {
    const all = await this.page.locator(`${selector}:visible`).all();
    const tops = await Promise.all(all.map(async (one) => (await one.boundingBox())?.y ?? 0));
    await all[tops.indexOf(Math.max(...tops))]?.click({ timeout: STEP });
  }

  /** As `sees`, for a step of an action that `until` repeats. */
  async seesSoon(selector: string, text?: string | RegExp): Promise<void> {
    await this.find(selector, text).waitFor({ timeout: STEP });
  }

  async pick(item: string | RegExp): Promise<void> {
    await this.click(".quick-input-list .monaco-list-row", item);
  }

  async type(text: string): Promise<void> {
    await this.find(".quick-input-box input").fill(text, { timeout: STEP });
  }

  /** Answers the list or input box with a title. */
  async choose(title: string, text: string): Promise<void> {
    await this.seesSoon(".quick-input-title", title);
    await this.type(text);
    await this.press("Enter");
  }

  /** The item of the status bar with a tooltip. */
  statusWith(tooltip: string): Locator {
    return this.find(`.statusbar-item[aria-label*=${JSON.stringify(tooltip)}]`);
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent("load");
    await this.command("Developer: Reload Window");
    await loaded;
  }

  async command(title: string): Promise<void> {
    await this.press("Escape", "F1");
    await this.type(`>${title}`);
    await this.pick(title);
  }

  async open(file: string): Promise<void> {
    await this.sees(".explorer-item", file);
    await this.until(this.editorOf(file), () =>
      this.find(".explorer-item", file).dblclick({ timeout: STEP }),
    );
    await this.until(this.find(".monaco-workbench.nosidebar"), () =>
      this.command("View: Toggle Primary Side Bar Visibility"),
    );
  }

  async quickOpen(file: string): Promise<void> {
    await this.until(this.editorOf(file), async () => {
      await this.press("Escape", "Control+p");
      await this.type(file);
      await this.pick(path.basename(file));
    });
  }

  async returnTo(file: string): Promise<void> {
    await this.until(this.editorOf(file), () => this.click(".tab", file));
  }

  private editorOf(file: string): Locator {
    return this.find(`.monaco-editor[data-uri$="${encodeURI(file)}"] .view-line`);
  }

  async previewPass(pass: string): Promise<void> {
    await this.command("mirls: Preview Pass...");
    await this.pick(pass);
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.until(this.find(".statusbar-item", `Ln ${line}, Col ${column}`), async () => {
      await this.press("Escape", "Control+g");
      await this.type(`:${line}:${column}`);
      await this.press("Enter");
    });
  }

  /** Saves the active editor's file, and reads it from the disk. */
  async saved(file: string): Promise<string> {
    await this.until(this.find(".tab.active:not(.dirty)", path.basename(file)), () =>
      this.press("Control+s"),
    );
    return readFile(path.join(this.folder, file), "utf8");
  }

  async write(file: string, text: string, mode?: number): Promise<void> {
    await mkdir(path.dirname(this.pathOf(file)), { recursive: true });
    await writeFile(this.pathOf(file), text, { mode });
  }

  pathOf(file: string): string {
    return path.join(this.folder, file);
  }

  async writeSettings(settings: object): Promise<void> {
    await writeSettings(path.join(this.folder, ".vscode"), settings);
  }

  /** Writes until the effect shows, as the file's watcher may not have started yet. */
  async configure(settings: object, effect: Locator): Promise<void> {
    assert.equal(await effect.count(), 0, "the effect shows before its cause");
    await this.until(effect, () => this.writeSettings(settings));
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
  }

  async screenshot(name: string, clip?: PageScreenshotOptions["clip"]): Promise<void> {
    const file = `dist/screenshots/${name}.png`;
    await this.page.screenshot({ path: file, clip, animations: "disabled" });
  }
}
