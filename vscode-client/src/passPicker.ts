import * as vscode from "vscode";
import { activeDocument } from "./documents";
import { inform, messageOf, warn } from "./messages";
import type { PassPreviews } from "./passPreviews";
import { PASSES } from "./protocol";
import type { Server } from "./server";

const OTHER = "Another pass...";

/** Asks which pass to preview on the active document. */
export async function choosePass(server: Server, previews: PassPreviews): Promise<void> {
  const uri = activeDocument()?.uri;
  if (!uri) {
    inform("Open a .ll or .mir file to preview a pass on it.");
    return;
  }
  try {
    const passes = await server.ask(PASSES, { textDocument: { uri: uri.toString() } });
    const pass = await pick(passes);
    if (pass) await previews.show(uri, pass);
  } catch (failure) {
    warn(messageOf(failure));
  }
}

async function pick(passes: string[]): Promise<string | undefined> {
  const choice = await vscode.window.showQuickPick<vscode.QuickPickItem>(
    [
      ...passes.map((label) => ({ label })),
      { label: OTHER, description: "with your own LLVM, from mirls.llvmBinDir" },
    ],
    { title: "Preview a pass" },
  );
  if (choice?.label !== OTHER) return choice?.label;
  const typed = await vscode.window.showInputBox({
    title: "Preview a pass of your own LLVM",
    prompt: "As llc's -run-pass for MIR, or opt's -passes for IR.",
  });
  return typed?.trim();
}
