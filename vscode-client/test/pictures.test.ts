// Takes the pictures of the README. To renew them, copy them from dist/screenshots to docs/images.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { inVsCode, type Workbench } from "./support/workbench";

const LOOK = {
  scale: 2,
  workspaceSettings: {
    "editor.renderLineHighlight": "none",
    "editor.occurrencesHighlight": "off",
    "editor.stickyScroll.enabled": false,
    "editor.lightbulb.enabled": "off",
    "editor.scrollbar.vertical": "hidden",
    "editor.hover.above": false,
    "diffEditor.renderOverviewRuler": false,
  },
};

/** The width of the editors, from the top of one thing to the bottom of another. */
async function takePicture(
  code: Workbench,
  name: string,
  first: Locator,
  last: Locator,
  margin = 0,
) {
  const [editors, top, bottom] = await Promise.all(
    [code.find(".part.editor"), first, last].map((it) => it.boundingBox()),
  );
  assert.ok(editors && top && bottom);
  const height = bottom.y + bottom.height + margin - top.y;
  await code.screenshot(name, { ...editors, y: top.y, height });
}

inVsCode("a decoded instruction", { file: "scale.mir", ...LOOK }, async (code) => {
  // A hover gets two thirds of the editor's width and a quarter of its height.
  await code.resize(740, 1400);
  await code.sees(".view-line", /40\sbytes:/);
  const hover = code.find(".monaco-hover", /ldr %2, \[%0, #40\][^]*latency[^]*5 x 8 = 40 bytes/);
  await code.until(hover, async () => {
    await code.goTo(12, 16);
    await code.press("Control+k", "Control+i");
  });
  await takePicture(code, "decoded-instruction", code.find(".view-line", "gpr64common"), hover, 8);
});

inVsCode("a pass's diff in a dump", { file: "scale.log", ...LOOK }, async (code) => {
  const lines = readFileSync("../examples/scale.log", "utf8").split("\n");
  const banner = lines.findIndex((line) => line.includes("(machine-combiner)")) + 1;
  const lens = code.find(".codelens-decoration", "+1 -2");
  await code.resize(1100, 576);
  await code.sees(".statusbar-item", "LLVM 22");
  await code.goTo(banner, 1);
  await code.until(code.find(".tab.active", "scale: machine-combiner"), () =>
    code.click(".codelens-decoration a", "+1 -2"),
  );
  await code.until(code.find(".tab.active", "scale.log"), () =>
    code.command("View: Move Editor into Group Below"),
  );
  await code.click(".tab", "scale.log");
  await code.goTo(banner + 2, 1);
  await code.sees(".view-line", "(machine-combiner)");
  await lens.waitFor();
  await code.sees(".editor.modified .view-lines", /%4:gpr64\s=\sMADDXrrr/);
  await code.sees(".editor.modified .char-insert");
  await takePicture(
    code,
    "dump-pass-diff",
    lens,
    code.find(".editor.original .view-line", "RET_"),
    4,
  );
});

inVsCode("a previewed fix", { file: "livein.mir", ...LOOK }, async (code) => {
  await code.resize(800, 480);
  await code.sees(".squiggly-error");
  await code.until(code.find(".bulk-edit-panel .monaco-list-row", "liveins"), async () => {
    await code.goTo(14, 19);
    await code.press("Control+.");
    await code.seesSoon(".action-widget .monaco-list-row", "Preview:");
    await code.press("ArrowDown");
    await code.seesSoon(".action-widget .monaco-list-row.focused", "Preview:");
    await code.press("Enter");
  });
  await code.find(".bulk-edit-panel input[type=checkbox]").check();
  await code.until(code.find(".marker-widget", "$x8 is neither defined above"), async () => {
    await code.click(".view-line", "bb.1");
    await code.press("F8");
  });
  const change = code.find(".bulk-edit-panel .monaco-list-row", /liveins: \$x1, \$x8/);
  await takePicture(code, "previewed-fix", code.find(".view-line", "bb.1"), change, 8);
  await code.click(".bulk-edit-panel .monaco-button", "Apply");
  await code.sees(".statusbar-item[aria-label*='No Problems']");
});
