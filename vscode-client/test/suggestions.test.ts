import assert from "node:assert/strict";
import { inVsCode } from "./support/workbench";

const SUGGESTION = ".suggest-widget.visible .monaco-list-row";
const TEXT = `# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
# zebras
---
name: f

body: |
  bb.0:
    RET64
`;

inVsCode(
  "YAML keys are suggested while typing, and the words of comments are not",
  { file: "typing.mir", text: TEXT },
  async (code) => {
    await code.sees(".statusbar-item", "x86_64");
    await code.until(code.find(SUGGESTION, "tracksRegLiveness"), async () => {
      await code.goTo(5, 1);
      await code.press("Shift+End", "t", "r", "a");
    });
    await code.screenshot("yaml-suggestions");

    // Asking makes the answer visible even when it is empty.
    await code.goTo(2, 9);
    await code.press("Space", "z", "e", "Control+Space");
    await code.sees(".suggest-widget", "No suggestions");
    assert.equal(await code.find(SUGGESTION, "zebras").count(), 0);
  },
);
