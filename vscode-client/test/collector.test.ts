import assert from "node:assert/strict";
import { inVsCode } from "./support/workbench";

const LATE = `# RUN: llc -mtriple=x86_64 -start-after=prologepilog %s
---
name: poll
frameInfo: { stackSize: 56, adjustsStack: true, hasCalls: true }
body: |
  bb.0:
    STATEPOINT 7, 0, 1, &allocate, $rdi, 2, 0, 2, 0, 2, 3, 1, 4, $rsp, 20, 2, 42, 0, $rsp, 32, 2, 3, 1, 8, $rsp, 0, 1, 8, $rsp, 8, $rbx, 2, 0, 2, 3, 0, 0, 0, 1, 2, 2, csr_64
    STATEPOINT 2, 0, 0, &poll, 2, 0, 2, 0, 2, 1, 1, 4, $rsp, 20, 1, 8, $rsp, 24, 2, 0, 2, 0, 2, 0, csr_64
    STATEPOINT 3, 0, 0, &poll, 2, 0, 2, 0, 2, 0, 2, 1, 0, 8, $rsp, 8, 2, 0, 2, 1, 0, 0, csr_64
    RET64
...
`;

inVsCode("a stack map is read and repaired", { file: "late.mir", text: LATE }, async (code) => {
  await code.sees(".squiggly-error");
  await code.until(code.find(".explorer-item"), () =>
    code.command("View: Toggle Primary Side Bar Visibility"),
  );
  await code.returnTo("late.mir");
  const hover = code.find(".monaco-hover", /gc.pairs[^]*#4:.Indirect.\[R#7.\+.20\],.size:.4/);
  await code.until(hover, async () => {
    await code.goTo(7, 8);
    await code.press("Control+k", "Control+i");
  });
  await code.screenshot("stack-map-hover");
  const frame = await hover.boundingBox();
  const digest = await hover.locator(".monaco-tokenized-source").first().boundingBox();
  assert.ok(frame && digest);
  assert.ok(digest.y + digest.height <= frame.y + frame.height, "the sections need no scrolling");
  assert.ok(digest.height < 5 * 19, "four lines do not wrap");

  // The one repair is preferred, so the auto-fix asks nothing.
  await code.until(code.find(".view-line", /2,\s2,\s1,\s4,\s\$rsp|deopt:\s*2,\s2,/), async () => {
    await code.goTo(8, 47);
    await code.press("Shift+Alt+Period");
  });

  await code.until(code.find(".action-widget .monaco-list-row", "Remove the 8"), async () => {
    await code.goTo(9, 56);
    await code.press("Control+.");
  });
  await code.screenshot("several-repairs");
  await code.seesSoon(".action-widget .monaco-list-row.focused", "Change the tag of gc pointer 0");
  await code.press("Enter");
  await code.sees(".statusbar-item[aria-label*='No Problems']");
});
