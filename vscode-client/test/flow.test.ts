import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { inVsCode, type Workbench } from "./support/workbench";

const MIR = `# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
name: walk
tracksRegLiveness: true
stack:
  - { id: 0, type: spill-slot, size: 8 }
body: |
  bb.0:
    liveins: $rdi, $rsi
    MOV64mr %stack.0, 1, $noreg, 0, $noreg, $rsi :: (store (s64) into %stack.0)
    $rcx = COPY $rdi
  bb.1:
    successors: %bb.2(0x70000000), %bb.4(0x10000000)
    liveins: $rcx
    TEST64rr $rcx, $rcx, implicit-def $eflags
    JCC_1 %bb.4, 4, implicit $eflags
  bb.2:
    successors: %bb.3(0x20000000), %bb.1(0x60000000)
    liveins: $rcx
    $rcx = MOV64rm $rcx, 1, $noreg, 0, $noreg
    TEST8ri $cl, 1, implicit-def $eflags
    JCC_1 %bb.1, 4, implicit $eflags
  bb.3:
    STATEPOINT 0, 0, 0, &poll, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, csr_64
    $rcx = MOV64rm %stack.0, 1, $noreg, 0, $noreg :: (load (s64) from %stack.0)
    JMP_1 %bb.1
  bb.4:
    $rax = COPY $rcx
    RET 0, $rax
`;

const IR = `define void @"<b>first</b>"(i32 %x) {
  switch i32 %x, label %"<img src=x>" [ i32 7, label %end ], !prof !0
"<img src=x>":
  br label %end
end:
  ret void
}

define void @second() {
only:
  ret void
}
!0 = !{!"branch_weights", i32 1, i32 3}
`;

const DUMP = ["a", "b"]
  .map(
    (pass, index) => `*** IR Dump After ${pass} on f ***
define void @f() {
${index === 0 ? "before" : "after"}:
  ret void
}
`,
  )
  .join("");

/** Diamonds in loops, of which each may also leave for the end. */
function large(parts: number): string {
  const part = (n: number) => `head${n}:
  br i1 %c, label %left${n}, label %right${n}
left${n}:
  br i1 %c, label %tail${n}, label %head${parts}
right${n}:
  br label %tail${n}
tail${n}:
  br i1 %c, label %head${n}, label %head${n + 1}
`;
  const body = Array.from({ length: parts }, (_, n) => part(n)).join("");
  return `define void @large(i1 %c) {\n  br label %head0\n${body}head${parts}:\n  ret void\n}\n`;
}

function block(code: Workbench, name: string, more = ""): Locator {
  return code.inPanel(`.block[aria-label^=${JSON.stringify(`${name},`)}]${more}`);
}

async function showGraph(code: Workbench, first: string): Promise<void> {
  await code.until(code.find(".tab", "Control Flow"), () =>
    code.command("mirls: Show Control-Flow Graph"),
  );
  await block(code, first, "[aria-selected]").waitFor();
}

async function hover(code: Workbench, line: number, column: number, shown: RegExp) {
  await code.until(code.find(".monaco-hover", shown), async () => {
    await code.goTo(line, column);
    await code.command("Show or Focus Hover");
  });
}

inVsCode("a register leads across blocks", { file: "walk.mir", text: MIR }, async (code) => {
  await hover(
    code,
    14,
    15,
    /a\scopy\sof\s\$rdi.*loaded\sfrom\s%stack\.0.*the\scaller,\sin\s\$rsi/s,
  );
  await code.screenshot("flow-origin");
  await hover(code, 16, 4, /1 predecessor: %bb\.1.*Loop depth 1.*Live at its start: \$rcx/s);
  await code.screenshot("flow-block");

  await code.until(code.find(".peekview-title", "Definitions (3)"), async () => {
    await code.goTo(27, 19);
    await code.press("F12");
  });
  await code.screenshot("flow-definitions");
  await code.press("Escape");

  await code.goTo(1, 1);
  await code.configure({ "mirls.pressureHints": true }, code.find(".view-line", /peak:\s2\sgr64/));
  await code.goTo(19, 7);
  await code.sees(".wordHighlight");
  await code.screenshot("flow-pressure");

  await code.goTo(26, 4);
  await code.until(code.find(".action-widget .monaco-list-row", "Recompute"), () =>
    code.press("Escape", "Control+."),
  );
  await code.screenshot("flow-action");
  await code.until(code.find(".view-line", /RET\s0,\skilled/), async () => {
    await code.find(".action-widget .monaco-list-row", /^Recompute/).click({ force: true });
  });
  assert.match(await code.saved("walk.mir"), /bb\.4:\n {4}liveins: \$rcx\n {4}\$rax = COPY killed/);
});

inVsCode(
  "the graph follows the editor, and leads back",
  { file: "walk.mir", text: MIR },
  async (code) => {
    await code.goTo(14, 5);
    await showGraph(code, "bb.1");
    await block(code, "bb.1", ".header").waitFor();
    await block(code, "bb.3", ".statepoint").waitFor();
    await block(code, "bb.4", ".error").waitFor();
    await code.inPanel(".edge.back", "75%").waitFor({ state: "attached" });
    await code.find(".line-numbers", "1").hover();
    await code.seesNo(".hover-contents", "More Actions");
    await code.screenshot("flow-graph");

    await code.goTo(24, 5);
    await block(code, "bb.3", "[aria-selected]").waitFor();
    await block(code, "bb.2").click();
    await code.sees(".statusbar-item", "Ln 16, Col 3");

    await code.goTo(26, 8);
    await code.press("Enter", ..."liveins: $rcx".split(""), "Escape");
    await block(code, "bb.4", ":not(.error)").waitFor();
    await code.goTo(25, 16);
    await code.press("Backspace", "4", "Escape");
    await block(code, "bb.3", ":not(.loop)").waitFor();

    await code.until(code.inPanel("#canvas:focus"), () =>
      code.command("mirls: Show Control-Flow Graph"),
    );
    await code.press("Home", "ArrowDown");
    await block(code, "bb.1", "[aria-selected]").waitFor();
    await code.press("Enter");
    await code.sees(".statusbar-item", "Ln 11, Col 3");

    for (const [theme, kind] of [
      ["Default Light Modern", "vscode-light"],
      ["Default High Contrast", "vscode-high-contrast"],
    ] as const) {
      await code.configure({ "workbench.colorTheme": theme }, code.inPanel(`body.${kind}`));
      const paper = await code
        .find(".monaco-editor-background")
        .evaluate((it) => getComputedStyle(it).backgroundColor);
      assert.equal(
        await code.inPanel("body").evaluate((it) => getComputedStyle(it).backgroundColor),
        paper,
      );
      await code.screenshot(`flow-graph-${kind}`);
    }
  },
);

inVsCode(
  "the graph shows names as text, and changes with the function",
  { file: "names.ll", text: IR },
  async (code) => {
    await code.goTo(4, 3);
    await showGraph(code, '%"<img src=x>"');
    assert.equal(await code.inPanel("#title").textContent(), '@"<b>first</b>"');
    assert.equal(await code.inPanel("img, b").count(), 0);
    await code.inPanel(".edge", "7: 75%").waitFor({ state: "attached" });
    await code.screenshot("flow-graph-ir");
    await code.goTo(11, 3);
    await block(code, "%only", "[aria-selected]").waitFor();

    // Between functions the last one stays, and a click finds it where it has moved to.
    await code.goTo(8, 1);
    await code.press("Enter", "Enter");
    await block(code, "%only", ":not([aria-selected])").waitFor();
    await code.until(code.find(".statusbar-item", "Ln 12, Col 1"), () =>
      block(code, "%only").click(),
    );
  },
);

inVsCode(
  "a graph of 1,000 blocks can be worked",
  { file: "large.ll", text: large(250) },
  async (code) => {
    await code.goTo(3 + 8 * 100 + 3, 3);
    await showGraph(code, "%left100");
    await code.inPanel("#note", "1002 blocks").waitFor();
    await code.screenshot("flow-graph-large");

    // An edit of the text alone keeps the layout, and the elements of all other blocks.
    const untouched = await block(code, "%head100").elementHandle();
    await code.press("Home", ..."fence acquire".split(""), "Escape", "Enter");
    await block(code, "%left100", '[aria-label*="2 instructions"]').waitFor();
    assert.equal(await untouched.evaluate((element) => element.isConnected), true);

    await block(code, "%left100").locator(".stub").click();
    await code.sees(".statusbar-item", `Ln ${3 + 8 * 250 + 1}, Col 1`);
    await code.inPanel("#fit").click();
    await code.inPanel("#canvas.distant").waitFor();
    await code.screenshot("flow-graph-distant");
    await code.inPanel("#actual").click();
    await code.inPanel("#canvas:not(.distant)").waitFor();

    const before = await block(code, "%head250").boundingBox();
    await code.drag(code.inPanel("#canvas"), -60, 40);
    const after = await block(code, "%head250").boundingBox();
    assert.ok(before && after);
    assert.deepEqual([Math.round(after.x - before.x), Math.round(after.y - before.y)], [-60, 40]);
  },
);

inVsCode(
  "in a dump, the graph is that of the pass at the cursor",
  { file: "passes.ll", text: DUMP },
  async (code) => {
    await code.goTo(4, 3);
    await showGraph(code, "%before");
    await code.goTo(6, 1);
    await code.until(code.find(".statusbar-item", "Ln 8, Col 1"), () =>
      block(code, "%after").click(),
    );
  },
);
