import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { inVsCode, type Workbench } from "./support/workbench";

const LLVM = "/usr/lib/llvm-22/bin";
const AFTER = ".monaco-diff-editor.side-by-side .editor.modified .view-lines";
const NOTIFICATION = ".notification-list-item";
const TICK = ".editor-actions [aria-label^='Apply Previewed Pass']";

async function apply(code: Workbench, file: string): Promise<void> {
  await code.until(code.find(".tab.active.dirty", file), () => code.click(TICK));
  await code.seesNo(".tab", "↔");
}

inVsCode("a pass is previewed side by side", { file: "fold.mir" }, async (code) => {
  const folded = /V_ADD_F32_e64.*1065353216/;
  await code.sees(".statusbar-item", "amdgcn-amd-amdhsa gfx900");
  await code.until(code.find(AFTER, folded), () =>
    code.click(".codelens-decoration a", "si-fold-operands"),
  );
  await code.sees(".tab.active", "fold.mir ↔ si-fold-operands on gfx900");
  await code.sees(".editor.original .view-lines", /S_MOV_B32\s1065353216/);
  await code.sees(".editor.modified .char-insert");
  await code.screenshot("pass-diff");
  await closeDiffs(code, "fold.mir");

  await code.until(code.find(AFTER, folded), () => code.previewPass("si-fold-operands"));
  await code.returnTo("fold.mir");
  await code.until(code.find(".statusbar-item", "gfx1030"), async () => {
    await code.click(".statusbar-item", "amdgcn");
    await code.pick("CPU of this file");
    await code.choose("CPU of this file", "gfx1030");
  });

  // The diff for gfx900 is stale, so the tick shows a new one. With this CPU, 65 folds too.
  await code.until(code.find(NOTIFICATION, "The settings have changed"), async () => {
    await code.click(".tab", "on gfx900");
    await code.click(TICK);
  });
  await code.sees(".tab.active", "on gfx1030");
  await code.sees(AFTER, /V_ADD_U32_e64\s65/);
  await code.seesNo(".tab.dirty");
  await code.screenshot("stale-preview");
  await apply(code, "fold.mir");
  await code.sees(".view-lines", folded);
  await code.seesNo(".view-lines", "S_MOV_B32");

  await code.until(code.find(".statusbar-item", "gfx900"), async () => {
    await code.click(".statusbar-item", "amdgcn");
    await code.pick("Clear the choice for this file");
  });
});

async function closeDiffs(code: Workbench, file: string): Promise<void> {
  await code.returnTo(file);
  await code.command("View: Close Other Editors in Group");
  await code.seesNo(".tab", "↔");
}

const TEST =
  `# RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -run-pass=si-fold-operands -o - %s | FileCheck %s
# RUN: llc -mtriple=amdgcn -mcpu=gfx900 -run-pass=si-fold-operands -o - %s | FileCheck %s
---
name: f
body: |
  bb.0:
    ; CHECK-LABEL: name: f
    %x:vgpr_32 = COPY $vgpr0  ; the argument
    %10:sreg_32 = S_MOV_B32 64
    %20:sreg_32 = S_MOV_B32 65

    ; CHECK: V_ADD_U32_e64 64
    %30:vgpr_32 = V_ADD_U32_e64 %10, %x, 0, implicit $exec
    %40:vgpr_32 = V_ADD_U32_e64 %20, %30, 0, implicit $exec
    S_ENDPGM 0, implicit %40
`.replaceAll("\n", "\r\n");

inVsCode(
  "a RUN line's link applies what it shows, with mirls's pass and with LLVM's",
  { file: "my test.mir", text: TEST, skip: !existsSync(LLVM) && "LLVM 22 is not installed" },
  async (code) => {
    const previewSecondLine = () =>
      code.until(code.find(".tab.active", "↔ si-fold-operands on gfx900"), () =>
        code.clickLowest(".codelens-decoration a"),
      );
    const onGfx900 = (text: string) =>
      text.replace("    %10:sreg_32 = S_MOV_B32 64\r\n", "").replace("%10, %x", "64, %x");

    await code.sees(".statusbar-item", "gfx1030");
    await code.until(code.find(".tab.active", "↔ si-fold-operands on gfx1030"), () =>
      code.previewPass("si-fold-operands"),
    );
    await code.sees(`${NOTIFICATION}.expanded`, "the RUN lines name gfx1030, gfx900");
    await code.screenshot("several-cpus");
    await closeDiffs(code, "my test.mir");
    await previewSecondLine();
    await apply(code, "my test.mir");
    assert.equal(await code.saved("my test.mir"), onGfx900(TEST));

    // Only LLVM has the second pass, so its link shows that the setting has arrived.
    const withLlvm = TEST.replace(/(gfx1030 -run-pass=)\S+/, "$1machine-cse");
    await code.write("my test.mir", withLlvm);
    await code.sees(".view-lines", "machine-cse");
    await code.configure(
      { "mirls.llvmBinDir": LLVM },
      code.find(".codelens-decoration a", "machine-cse"),
    );
    await previewSecondLine();
    await code.sees(".editor.modified .char-insert");
    await code.screenshot("llvm-diff");

    const edited = withLlvm.replace("the argument", "edited meanwhile");
    await code.returnTo("my test.mir");
    await code.write("my test.mir", edited);
    await code.sees(".view-lines", /edited\smeanwhile/);
    await code.until(code.find(NOTIFICATION, "The file has changed"), async () => {
      await code.click(".tab", "↔");
      await code.click(TICK);
    });
    await code.sees(AFTER, /edited\smeanwhile/);
    await apply(code, "my test.mir");
    assert.equal(await code.saved("my test.mir"), onGfx900(edited));
    await code.screenshot("llvm-applied");
  },
);
