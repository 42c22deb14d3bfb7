import { existsSync } from "node:fs";
import { inVsCode } from "./support/workbench";

const LLVM = "/usr/lib/llvm-22/bin";
const NOTIFICATION = ".notification-list-item";

inVsCode(
  "settings apply at once, and comments follow the language",
  { file: "statepoint.mir" },
  async (code) => {
    await code.sees(".squiggly-error");
    await code.sees(".view-lines", /id:\s*7/);
    await code.configure(
      { "mirls.severities": { "statepoint.*": "warning" }, "mirls.inlayHints": false },
      code.find(".squiggly-warning"),
    );
    await code.seesNo(".view-lines", /id:\s*7/);

    await code.configure(
      { "mirls.javaHome": "/no/such/jdk" },
      code.find(".statusbar-item:has(.codicon-error)", "mirls"),
    );
    await code.sees(NOTIFICATION, "cannot run /no/such/jdk/bin/java. Install Java 17");
    await code.seesNo(".squiggly-warning");
    await code.configure({}, code.find(".squiggly-error"));

    for (const [line, commented] of [
      [5, /;\sdeclare/],
      [10, /#\stracksRegLiveness/],
      [16, /;\sRET/],
    ] as const) {
      await code.until(code.find(".view-line", commented), async () => {
        await code.goTo(line, 1);
        await code.press("Control+/");
      });
    }
  },
);

/** On Thumb, the field numbers 256 and 257 are dear, and so are the addresses. */
const HOISTABLE = `target triple = "thumbv6m-none-eabi"
define void @f(ptr %s) {
  %a = getelementptr %wide, ptr %s, i32 0, i32 256
  %b = getelementptr %wide, ptr %s, i32 0, i32 257
  store i32 0, ptr getelementptr inbounds ([4 x i32], ptr @g, i32 0, i32 1)
  store i32 0, ptr getelementptr inbounds ([4 x i32], ptr @g, i32 0, i32 2)
  ret void
}
@g = global [4 x i32] zeroinitializer
`;

inVsCode(
  "the hoisting settings apply at once to IR",
  { file: "wide.ll", text: `%wide = type { ${"i8, ".repeat(257)}i8 }\n${HOISTABLE}` },
  async (code) => {
    await code.sees(".statusbar-item", "thumbv6m");
    await code.until(code.find(NOTIFICATION, "consthoist on thumbv6m changes nothing"), () =>
      code.previewPass("consthoist"),
    );
    await code.configure({ "mirls.hoist.gepRule": "none" }, code.find(".squiggly-warning"));
    await code.configure({ "mirls.hoist.gep": true }, code.find(".squiggly-hint"));
    await code.seesNo(".squiggly-warning");
    await code.until(code.find(".editor.modified .view-lines", "%mat_gep"), () =>
      code.previewPass("consthoist"),
    );
  },
);

inVsCode(
  "an untrusted workspace chooses no Java and starts no LLVM",
  {
    file: "fold.mir",
    trusted: false,
    machineSettings: { "mirls.llvmBinDir": LLVM },
    workspaceSettings: { "mirls.javaHome": "/no/such/jdk" },
    skip: !existsSync(LLVM) && "LLVM 22 is not installed",
  },
  async (code) => {
    const previewLlvmPass = async () => {
      await code.previewPass("Another pass");
      await code.seesSoon(".quick-input-message", "-run-pass");
      await code.type("llvm:si-fold-operands");
      await code.press("Enter");
    };
    await code.sees(".statusbar-item", "gfx900");
    await code.until(code.find(NOTIFICATION, "in a trusted workspace"), previewLlvmPass);
    await code.until(code.find(NOTIFICATION, "Making tables runs your LLVM"), () =>
      code.command("mirls: Make Tables from Your LLVM..."),
    );

    await code.until(code.find(".workspace-trust-editor", "You trust this folder"), async () => {
      await code.command("Workspaces: Manage Workspace Trust");
      await code.click(".workspace-trust-editor .monaco-button", /^\s*Trust/);
    });
    await code.until(code.find(".statusbar-item:has(.codicon-error)", "mirls"), () =>
      code.click(".monaco-modal-editor-block [aria-label^='Close']"),
    );
    await code.configure({}, code.find(".statusbar-item", "gfx900"));
    await code.until(code.find(".editor.modified .char-insert"), previewLlvmPass);

    await code.configure(
      { "mirls.llvmBinDir": "/no/such/llvm" },
      code.find(NOTIFICATION, /mirls.llvmBinDir: expected.*no.such.llvm/),
    );
  },
);
