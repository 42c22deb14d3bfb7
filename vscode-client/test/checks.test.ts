import assert from "node:assert/strict";
import { inVsCode } from "./support/workbench";

const MIR = `# RUN: llc -mtriple=x86_64 -mcpu=skylake -run-pass=machine-cse -o - %s | FileCheck %s
---
name: sum
tracksRegLiveness: true
body: |
  bb.0:
    liveins: $edi, $esi
    ; CHECK-LABEL: name: sum
    ; CHECK: [[A:%[0-9]+]]:gr32 = COPY $edi
    ; CHECK-NEXT: [[S:%[0-9]+]]:gr32 = ADD32ri [[A]], 7
    ; CHECK-NEXT: $eax = COPY [[T]]
    %0:gr32 = COPY $edi
    %1:gr32 = ADD32ri %0, 7, implicit-def dead $eflags
    $eax = COPY %1
    RET 0, $eax
...
`;

inVsCode(
  "CHECK lines are checked, explained, completed and renamed",
  { file: "checks.mir", text: MIR },
  async (code) => {
    const hover = (line: number, column: number, shown: string | RegExp) =>
      code.until(code.find(".monaco-hover", shown), async () => {
        await code.goTo(line, column);
        await code.command("Show or Focus Hover");
      });

    await code.sees(".squiggly-warning");
    await code.until(code.find(".monaco-hover", /addl\s\$7,\s%S.*On skylake/s), async () => {
      await code.find(".view-line", /tracksRegLiveness/).hover();
      await code
        .find(".view-line span span", /^:gr32\s=\sADD32ri/)
        .hover({ position: { x: 90, y: 8 } });
    });
    await code.screenshot("checks-opcode");
    await hover(11, 33, "no line before this defines the variable T");
    await code.screenshot("checks-undefined");

    await code.goTo(11, 34);
    await code.press("Backspace");
    await code.until(code.find(".suggest-widget", /ADD32ri/), () =>
      code.press("Escape", "Control+Space"),
    );
    await code.screenshot("checks-completion");
    await code.press("Enter");
    await code.seesNo(".squiggly-warning");

    await code.goTo(3, 8);
    await code.until(code.find(".rename-box input:focus"), () => code.press("F2"));
    await code.find(".rename-box input").fill("total");
    await code.press("Enter");
    await code.sees(".view-line", /CHECK-LABEL:\sname:\stotal/);
    assert.equal(
      await code.saved("checks.mir"),
      MIR.replaceAll("sum", "total").replace("[[T]]", "[[S]]"),
    );
  },
);

const UNTIDY = `# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
---
name: f
exposesReturnsTwice: false
ownKey: 1
body: |
  bb.3:
    %107:gr32 = COPY $edi ; stays
    $eax = COPY %107
...
`;

inVsCode(
  "a test is tidied, and a project file takes effect",
  { file: "untidy.mir", text: UNTIDY },
  async (code) => {
    await code.sees(".squiggly-warning");
    await code.write(".mirls.yaml", "severities:\n  mir.unknown-key: off\n");
    await code.seesNo(".squiggly-warning");

    await code.goTo(3, 1);
    await code.until(code.find(".action-widget", "Tidy this file"), () =>
      code.command("Source Action..."),
    );
    await code.screenshot("tidy-actions");
    await code.until(
      code.find(".action-widget .monaco-list-row.focused", /^Tidy this file/),
      async () => {
        await code.press("ArrowUp");
      },
    );
    await code.press("Enter");
    await code.sees(".view-line", /bb\.0:/);
    assert.equal(
      await code.saved("untidy.mir"),
      UNTIDY.replace("exposesReturnsTwice: false\n", "")
        .replace("bb.3", "bb.0")
        .replaceAll("%107", "%0"),
    );
  },
);
