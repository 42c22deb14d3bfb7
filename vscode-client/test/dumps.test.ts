import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { inVsCode } from "./support/workbench";

const SOURCE = `target triple = "x86_64-linux-gnu"
declare void @use(i32)
define i32 @sum(i32 %a, i32 %b) {
  %s = add i32 %a, %b
  call void @use(i32 %s)
  %t = mul i32 %s, 5
  ret i32 %t
}
`;

const FAULTY = `name: f
tracksRegLiveness: true
body: |
  bb.0:
    %0:gr8 = SETCCr 5, implicit $eflags
    $al = COPY %0
    RET 0, $al
`;

function llc(input: string, ...options: string[]) {
  const env = { ...process.env, LLVM_DISABLE_SYMBOLIZATION: "1" };
  return spawnSync("llc-22", [...options, "-o", "-"], { input, env, encoding: "utf8" });
}

const printed = llc(SOURCE, "-print-after-all");
const skip = printed.error ? "llc-22 is not on the PATH" : false;
const log = skip ? "" : `$ llc -print-after-all sum.ll\n${printed.stderr}`;

function lineOf(text: string, word: string, from = 0): number {
  return text.split("\n").findIndex((line, index) => index >= from && line.includes(word)) + 1;
}

inVsCode(
  "the pass that changed a function is found in a dump",
  { file: "llc.log", text: log, skip },
  async (code) => {
    await code.sees(".statusbar-item", "LLVM Pass Dump");
    await code.sees(".statusbar-item", "x86_64-linux-gnu");

    await code.goTo(lineOf(log, "(phi-node-elimination)"), 1);
    await code.sees(".codelens-decoration", "+1 -1");
    const rewrite = lineOf(log, "(twoaddressinstruction)");
    await code.until(code.find(".statusbar-item", `Ln ${rewrite}, `), () =>
      code.command("mirls: Go to Next Change"),
    );
    await code.screenshot("dump-lenses");
    await code.until(code.find(".tab.active", "sum: twoaddressinstruction"), () =>
      code.clickLowest(".codelens-decoration a:has-text('show the diff')"),
    );
    await code.sees(".editor.modified .view-lines", /%2:gr32\s=\sCOPY/);
    await code.sees(".editor.modified .char-insert");
    await code.screenshot("dump-diff");

    await code.returnTo("llc.log");
    const add = lineOf(log, "ADD32rr", rewrite);
    await code.until(code.find(".monaco-hover", "Changed by"), async () => {
      await code.goTo(add, 14);
      await code.command("Show or Focus Hover");
    });
    await code.screenshot("dump-history");
    await code.until(code.find(".statusbar-item", `Ln ${lineOf(log, "ADD32rr")}, `), () =>
      code.click(".monaco-hover a", "x86-isel"),
    );

    await code.command("mirls: Fold Unchanged Passes");
    await code.sees(".inline-folded");
    await code.until(code.find(".outline-element", "changes"), () =>
      code.command("Explorer: Focus on Outline View"),
    );
    await code.until(code.find(".outline-element", "unchanged"), () =>
      code.click(".outline-pane .monaco-tl-twistie.collapsed"),
    );
    await code.sees(".outline-element", "x86-isel");
    await code.screenshot("dump-outline");

    await code.goTo(add, 1);
    await code.until(code.find(".tab.active.dirty", "RUN: llc"), () =>
      code.command("mirls: Extract Function as Test"),
    );
    await code.sees(".view-lines", /declare\svoid\s@use/);
    await code.sees(".statusbar-item", "LLVM Machine IR");
    await code.screenshot("dump-extract");
  },
);

const report = skip
  ? ""
  : llc(FAULTY, "-mtriple=x86_64", "-x=mir", "-run-pass=none").stderr.split("PLEASE")[0];

inVsCode(
  "a verifier's report is marked on its operand, and leads there",
  { file: "crash.txt", text: `${"ninja: building\n".repeat(600)}${report ?? ""}`, skip },
  async (code) => {
    assert.ok(report);
    await code.until(code.find(".statusbar-item", "LLVM Pass Dump"), () =>
      code.command("mirls: Read as Pass Dump"),
    );
    const instruction = 600 + lineOf(report, "SETCCr");
    await code.until(code.find(".statusbar-item", `Ln ${instruction}, `), async () => {
      await code.goTo(600 + lineOf(report, "- instruction:"), 4);
      await code.press("F12");
    });
    await code.sees(".squiggly-error");
    await code.until(code.find(".marker-widget", "undefined physical register"), () =>
      code.press("F8"),
    );
    await code.screenshot("dump-report");
  },
);
