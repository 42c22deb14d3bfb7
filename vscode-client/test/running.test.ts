import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { inVsCode } from "./support/workbench";

const LLVM = "/usr/lib/llvm-22/bin";
const skip = !existsSync(`${LLVM}/lit`) && "llvm-22-tools is not installed";
const machineSettings = { "mirls.llvmBinDir": LLVM };
const LENS = ".codelens-decoration a";
const MARK = ".test-error-content-widget";
const ROW = ".test-explorer .monaco-list-row";
const FOLDED = ".monaco-tl-twistie.collapsed";

const FAILING = `# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s | FileCheck %s
---
name: f
body: |
  bb.0:
    ; CHECK-LABEL: name: f
    ; CHECK: $eax = MOV32ri 4
    $eax = MOV32ri 3
    RET64 $eax
...
`;
const PASSING = FAILING.replace("MOV32ri 4", "MOV32ri 3");

inVsCode(
  "a failing test marks its CHECK line, and the Testing view runs a folder",
  { file: "my test.mir", text: FAILING, machineSettings, skip },
  async (code) => {
    await code.write("suite/good.mir", PASSING);
    await code.write("suite/later.mir", `# REQUIRES: toy-registered-target\n${PASSING}`);
    await code.write("suite/plain.ll", "@g = global i8 0\n");
    await code.until(code.find(MARK, /The.output.has:.\$eax.=.MOV32ri.3/), () =>
      code.click(LENS, "Run test"),
    );
    const mark = await code.find(MARK).boundingBox();
    const check = await code.find(".view-line", /MOV32ri\s4/).boundingBox();
    assert.ok(mark && check && Math.abs(mark.y - check.y) < check.height / 2, "on the CHECK line");
    await code.screenshot("test-failure", { x: 48, y: 34, width: 900, height: 250 });

    await code.until(code.find(ROW, "examples"), () =>
      code.command("Testing: Focus on Test Explorer View"),
    );
    await code.until(code.find(ROW, "suite"), () => code.click(`${ROW} ${FOLDED}`));
    await code.sees(`${ROW}[aria-label*='my test.mir (Failed)']`);
    await code.until(code.find(`${ROW}[aria-label*='suite (Passed)']`), async () => {
      // The tooltip of another row may lie over this one.
      await code.find(ROW, "suite").hover({ force: true });
      await code.click(`${ROW}[aria-label*='suite'] [aria-label^='Run Test']`);
    });
    await code.until(code.find(`${ROW}[aria-label*='good.mir (Passed)']`), () =>
      code.click(`${ROW}[aria-label*='suite'] ${FOLDED}`),
    );
    await code.sees(`${ROW}[aria-label*='later.mir (Skipped)']`);
    assert.equal(await code.find(ROW, "plain.ll").count(), 0, "a file with no RUN line");
    await code.screenshot("testing-view");
  },
);

inVsCode(
  "a test is cancelled, and updated checks are previewed",
  { file: "fold.mir", machineSettings, skip },
  async (code) => {
    const id = code.pathOf("id");
    await code.write("slow.ll", `; RUN: sh -c 'echo $$ >"${id}"; exec sleep 600'\n`);
    await code.quickOpen("slow.ll");
    await code.sees(LENS, "Run test");
    await code.command("mirls: Run This Test");
    let sleeper = "";
    while (!sleeper) sleeper = (await readFile(id, "utf8").catch(() => setTimeout(50, ""))).trim();
    assert.ok(existsSync(`/proc/${sleeper}`));
    await code.command("Test: Cancel Test Run");
    while (existsSync(`/proc/${sleeper}`)) await setTimeout(50);

    await code.write("tree/cmake/Modules/LLVMVersion.cmake", "set(LLVM_VERSION_MAJOR 22)\n");
    await code.write(
      "tree/llvm/utils/update_mir_test_checks.py",
      `import sys
text = open(sys.argv[1]).read()
open(sys.argv[1], "w").write(text.replace("MOV32ri 4", "MOV32ri 3"))
`,
    );
    await code.write("tree/llvm/test/stale.mir", FAILING);
    await code.quickOpen("tree/llvm/test/stale.mir");
    await code.until(code.find(".tab.active", "stale.mir ↔ update_mir_test_checks.py"), () =>
      code.click(LENS, "Update checks"),
    );
    await code.sees(".editor.modified .char-insert");
    await code.screenshot("update-checks");
    await code.until(code.find(".tab.active.dirty", "stale.mir"), () =>
      code.click(".editor-actions [aria-label^='Apply Previewed Pass']"),
    );
    assert.equal(await code.saved("tree/llvm/test/stale.mir"), PASSING);
  },
);

inVsCode(
  "no test runs in Restricted Mode",
  { file: "my test.mir", text: FAILING, machineSettings, trusted: false, skip },
  async (code) => {
    await code.sees(".statusbar-item", "x86_64");
    await code.until(code.find(".notification-list-item", "needs a trusted workspace"), () =>
      code.command("mirls: Run This Test"),
    );
    assert.equal(await code.find(LENS, "Run test").count(), 0);
  },
);
