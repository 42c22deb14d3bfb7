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

const POINTER = "ptr addrspace(1)";
const statepoint = (live: string) =>
  `call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @poll, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(${live}) ]`;
const POINTERS = `declare void @poll()
define i64 @stale(${POINTER} %obj, i1 %c) gc "statepoint-example" {
entry:
  br i1 %c, label %slow, label %join
slow:
  %tok = ${statepoint("")}
  br label %join
join:
  %field = getelementptr i8, ${POINTER} %obj, i64 8
  %v = load i64, ${POINTER} %field
  ret i64 %v
}
define ${POINTER} @based(${POINTER} %a, ${POINTER} %b) gc "statepoint-example" {
  %p = getelementptr i8, ${POINTER} %a, i64 8
  %tok = ${statepoint(`${POINTER} %a, ${POINTER} %b, ${POINTER} %p`)}
  %b.r = call ${POINTER} @llvm.experimental.gc.relocate.p1(token %tok, i32 1, i32 1)
  %p.r = call ${POINTER} @llvm.experimental.gc.relocate.p1(token %tok, i32 1, i32 2)
  ret ${POINTER} %p.r
}
`;

inVsCode("gc pointers are mended and traced", { file: "gc.ll", text: POINTERS }, async (code) => {
  await code.sees(".statusbar-item[aria-label*='Warnings: 2']");
  await code.until(code.find(".monaco-hover", /%b cannot be the base of %p/), async () => {
    await code.goTo(17, 83);
    await code.press("Control+k", "Control+i");
  });
  await code.screenshot("wrong-base");
  await code.until(code.find(".statusbar-item[aria-label*='Warnings: 1']"), async () => {
    await code.goTo(17, 83);
    await code.press("Shift+Alt+Period");
  });
  await code.until(code.find(".monaco-hover", /Original: %p\s*Base: %a/), async () => {
    await code.goTo(18, 26);
    await code.press("Control+k", "Control+i");
  });
  await code.screenshot("relocation-chain");

  await code.until(code.find(".action-widget .monaco-list-row.focused", "%obj"), async () => {
    await code.goTo(9, 49);
    await code.press("Control+.");
  });
  await code.screenshot("stale-pointer");
  await code.press("Enter");
  await code.sees(".statusbar-item[aria-label*='No Problems']");
  await code.sees(".view-line", /=\sphi\sptr/);
  await code.screenshot("stale-pointer-mended");
});
