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
    code.find(".monaco-hover", /STATEPOINT, 22 operands[^]*own.base[^]*gc.map.entry.0/),
    async () => {
      await code.goTo(15, 12);
      await code.press("Control+k", "Control+i");
    },
  );
  await code.screenshot("statepoint-hover", { x: 48, y: 214, width: 1376, height: 588 });
});
