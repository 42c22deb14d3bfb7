import * as vscode from "vscode";
import { pickAction } from "./actionPicker";
import { withoutIcons } from "./messages";
import type { Status } from "./protocol";
import { setting, store } from "./settings";

/** What can be done about the version of LLVM and the tables. */
export async function chooseVersion(status: Status | undefined): Promise<void> {
  const { executeCommand } = vscode.commands;
  const offered = status?.llvm.offered;
  await pickAction("The LLVM that the files are for", [
    {
      label: "Set the version...",
      description: withoutIcons(setting("llvmVersion")),
      run: askVersion,
    },
    ...(setting("llvmVersion")
      ? [{ label: "Detect the version", run: () => store("llvmVersion", "") }]
      : []),
    { label: "Make tables from your LLVM...", run: () => executeCommand("mirls.makeTables") },
    ...(setting("tables")
      ? [{ label: "Use the bundled tables", run: () => store("tables", "") }]
      : []),
    ...(offered
      ? [
          {
            label: "Use the checkout's build as your LLVM",
            description: withoutIcons(offered),
            run: () => store("llvmBinDir", offered),
          },
        ]
      : []),
    {
      label: "Name your own LLVM...",
      description: withoutIcons(setting("llvmBinDir")),
      run: () => executeCommand("workbench.action.openSettings", "mirls.llvmBinDir"),
    },
  ]);
}

async function askVersion(): Promise<void> {
  const version = await vscode.window.showInputBox({
    title: "The version of LLVM for the workspace",
    value: setting("llvmVersion"),
    prompt: "Such as 19, 19.1.7 or 23.0.0git. Leave it empty to detect it for each file.",
  });
  if (version !== undefined) await store("llvmVersion", version.trim());
}
