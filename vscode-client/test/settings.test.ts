import { existsSync } from "node:fs";
import { inVsCode } from "./support/workbench";

const LLVM = "/usr/lib/llvm-22/bin";
const NOTIFICATION = ".notification-list-item";

inVsCode(
  "settings apply at once, and comments follow the language",
  { file: "statepoint.mir" },
  async (code) => {
    await code.sees(".squiggly-error");
    await code.sees(".view-lines", /patch.bytes/);
    await code.configure(
      { "mirls.severities": { "statepoint.*": "warning" }, "mirls.inlayHints": false },
      code.find(".squiggly-warning"),
    );
    await code.seesNo(".view-lines", /patch.bytes/);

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

inVsCode(
  "an untrusted workspace chooses no Java and starts no LLVM",
  {
    file: "fold.mir",
    trusted: false,
    userSettings: { "mirls.llvmBinDir": LLVM },
    workspaceSettings: { "mirls.javaHome": "/no/such/jdk" },
    skip: !existsSync(LLVM) && "LLVM 22 is not installed",
  },
  async (code) => {
    const previewLlvmPass = async () => {
      await code.command("mirls: Preview Pass...");
      await code.pick("Another pass");
      await code.find(".quick-input-message", "-run-pass").waitFor({ timeout: 5_000 });
      await code.type("llvm:si-fold-operands");
      await code.press("Enter");
    };
    await code.sees(".statusbar-item", "gfx900");
    await code.until(code.find(NOTIFICATION, "in a trusted workspace"), previewLlvmPass);

    await code.until(code.find(".statusbar-item:has(.codicon-error)", "mirls"), async () => {
      await code.command("Workspaces: Manage Workspace Trust");
      await code.click(".workspace-trust-editor .monaco-button", /^\s*Trust/);
    });
    await code.command("View: Close Editor");
    await code.configure({}, code.find(".statusbar-item", "gfx900"));
    await code.until(code.find(".editor.modified .char-insert"), previewLlvmPass);
  },
);
