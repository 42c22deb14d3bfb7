import * as vscode from "vscode";
import { withoutLinks } from "./messages";
import { store } from "./settings";

const DECLINED = "declinedBuilds";
const YES = "Use It";
const NO = "No";

/** Asks whether the build in a checkout is the user's LLVM. A no is remembered. */
export class BuildOffer {
  private readonly asked = new Set<string>();

  constructor(private readonly state: vscode.Memento) {}

  async consider(folder: string): Promise<void> {
    if (!folder || this.asked.has(folder) || this.declined().includes(folder)) return;
    this.asked.add(folder);
    const answer = await vscode.window.showInformationMessage(
      withoutLinks(
        `Use ${folder} as your LLVM? mirls would run its llc, opt and llvm-as to learn the version, verify what you save and preview passes. Tests run only when you ask.`,
      ),
      YES,
      NO,
    );
    if (answer === YES) await store("llvmBinDir", folder);
    if (answer === NO) await this.state.update(DECLINED, [...this.declined(), folder]);
  }

  private declined(): string[] {
    return this.state.get(DECLINED, []);
  }
}
