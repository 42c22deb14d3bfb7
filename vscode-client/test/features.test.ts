import { inVsCode } from "./support/workbench";

inVsCode("a statepoint is explained and mended", { file: "statepoint.mir" }, async (code) => {
  await code.sees(".squiggly-error");
  await code.sees(".statusbar-item", "x86_64-unknown-linux-gnu");
  await code.until(
    code.find(".marker-widget", /expected the tag 2 before the flags, found 1/),
    () => code.press("F8"),
  );
  await code.screenshot("diagnostic");

  await code.until(code.find(".bulk-edit-panel .monaco-list-row"), async () => {
    await code.goTo(15, 49);
    await code.press("Control+.");
    await code.seesSoon(".action-widget .monaco-list-row", "Preview:");
    await code.press("ArrowDown");
    await code.seesSoon(".action-widget .monaco-list-row.focused", "Preview:");
    await code.press("Enter");
  });
  await code.sees(".statusbar-item[aria-label*='Errors: 1']");
  await code.find(".bulk-edit-panel input[type=checkbox]").check();
  await code.screenshot("fix-preview");
  await code.find(".bulk-edit-panel .monaco-button", "Apply").click();
  await code.sees(".statusbar-item[aria-label*='No Problems']");
  // By default, VS Code cuts a line's hints long before the last.
  await code.sees(".view-lines", "map:");

  // A hover gets two thirds of the editor's width and a quarter of its height.
  await code.resize(1440, 2000);
  await code.until(
    code.find(".monaco-hover", /STATEPOINT, 22 operands[^]*gc.map.entry.0,.derived/),
    async () => {
      await code.goTo(15, 12);
      await code.press("Control+k", "Control+i");
    },
  );
  await code.screenshot("statepoint-hover", { x: 48, y: 214, width: 1376, height: 588 });
});

inVsCode("a pass is previewed side by side", { file: "fold.mir" }, async (code) => {
  const folded = /V_ADD_F32_e64.*1065353216/;
  const after = ".monaco-diff-editor.side-by-side .editor.modified .view-lines";
  await code.sees(".statusbar-item", "amdgcn-amd-amdhsa gfx900");
  await code.until(code.find(after, folded), () =>
    code.click(".codelens-decoration a", "si-fold-operands"),
  );
  await code.sees(".editor.original .view-lines", /S_MOV_B32\s1065353216/);
  await code.sees(".editor.modified .char-insert");
  await code.screenshot("pass-diff");
  await code.returnTo("fold.mir");

  // With another CPU, 65 folds too.
  await code.until(code.find(".statusbar-item", "gfx1030"), async () => {
    await code.click(".statusbar-item", "amdgcn");
    await code.pick("CPU");
    await code.seesSoon(".quick-input-message", "-mcpu");
    await code.type("gfx1030");
    await code.press("Enter");
  });
  await code.until(code.find(after, /V_ADD_U32_e64\s65/), () =>
    code.previewPass("si-fold-operands"),
  );
  await code.until(code.find(".tab.active.dirty", "fold.mir"), () =>
    code.click(".editor-actions [aria-label^='Apply Previewed Pass']"),
  );
  await code.sees(".view-lines", folded);
  await code.seesNo(".view-lines", "S_MOV_B32");

  await code.until(code.find(".statusbar-item", "gfx900"), async () => {
    await code.click(".statusbar-item", "amdgcn");
    await code.pick("Detect from each file");
  });
});
