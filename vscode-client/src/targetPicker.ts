import type * as vscode from "vscode";
import { type Action, heading, pickAction } from "./actionPicker";
import { activeDocument } from "./documents";
import { type FileTargets, isChosen } from "./fileTargets";
import { asSentence, inform, warn, withoutIcons } from "./messages";
import { pickName } from "./namePicker";
import {
  CHOOSE_TARGET,
  type Name,
  NO_TARGET,
  STATUS,
  type Target,
  TARGET_CHOICES,
  type TargetChoices,
} from "./protocol";
import type { Server } from "./server";
import { store } from "./settings";

const PARTS = [
  { key: "cpu", label: "CPU", flag: "-mcpu" },
  { key: "triple", label: "Triple", flag: "-mtriple" },
  { key: "attrs", label: "Features", flag: "-mattr" },
] as const;

/** One file, or the workspace. */
interface Scope {
  name: string;
  /** What the user has chosen for it. */
  chosen: Target;
  /** What holds for it now. */
  current: Target;
  names(): Promise<TargetChoices>;
  change(parts: Partial<Target>): Promise<void>;
}

/** Lets the user choose the target of the active file or of the workspace, or go back to detection. */
export class TargetPicker {
  constructor(
    private readonly server: Server,
    private readonly fileTargets: FileTargets,
  ) {}

  async show(): Promise<void> {
    const uri = activeDocument()?.uri.toString();
    const status = uri && (await this.server.ask(STATUS, { textDocument: { uri } }));
    if (!uri || !status) {
      inform("Open a .ll or .mir file to change its target.");
      return;
    }
    const { file, workspace } = status.chosen;
    const textDocument = { uri };
    await pickAction("Change the target", [
      ...actionsOf({
        name: "this file",
        chosen: file,
        current: status.targets[0] ?? NO_TARGET,
        names: () => this.server.ask(TARGET_CHOICES, { textDocument }),
        change: (parts) => this.choose(uri, { ...file, ...parts }),
      }),
      ...actionsOf({
        name: "the workspace",
        chosen: workspace,
        current: workspace,
        names: () => this.server.ask(TARGET_CHOICES, { textDocument, triple: workspace.triple }),
        change: async (parts) => {
          for (const [key, value] of Object.entries(parts)) await store(`target.${key}`, value);
        },
      }),
    ]);
  }

  /** A choice goes with its file, also when a folder above that is renamed. */
  async follow({ files }: vscode.FileRenameEvent): Promise<void> {
    for (const { oldUri, newUri } of files) {
      const old = oldUri.toString();
      for (const [uri, target] of Object.entries(this.fileTargets.all())) {
        if (target && `${uri}/`.startsWith(`${old}/`)) {
          await this.choose(uri, NO_TARGET);
          await this.choose(newUri.toString() + uri.slice(old.length), target);
        }
      }
    }
  }

  /** The next new buffer gets the same name. */
  async closed({ isUntitled, uri }: vscode.TextDocument): Promise<void> {
    if (isUntitled && this.fileTargets.all()[uri.toString()]) {
      await this.choose(uri.toString(), NO_TARGET);
    }
  }

  private async choose(uri: string, target: Target): Promise<void> {
    await this.fileTargets.set(uri, target);
    if (!this.server.isRunning) return;
    const mistakes = await this.server.ask(CHOOSE_TARGET, { textDocument: { uri }, target });
    mistakes.map(asSentence).forEach(warn);
  }
}

function actionsOf(scope: Scope): Action[] {
  const clear = { label: `Clear the choice for ${scope.name}`, run: () => scope.change(NO_TARGET) };
  return [
    heading(scope.name),
    ...PARTS.map((part) => ({
      label: `${part.label} of ${scope.name}...`,
      description: withoutIcons(scope.current[part.key]),
      run: () => choosePart(scope, part),
    })),
    ...(isChosen(scope.chosen) ? [clear] : []),
  ];
}

async function choosePart(
  scope: Scope,
  { key, label, flag }: (typeof PARTS)[number],
): Promise<void> {
  const { triples, cpus, features } = await scope.names();
  const value = await pickName(
    `${label} of ${scope.name}`,
    `Pick from the list, or type as for llc's ${flag}`,
    { cpu: cpus, triple: triples, attrs: features.flatMap(onAndOff) }[key],
    scope.chosen[key] ? "Detect it" : undefined,
  );
  if (value === undefined) return;
  await scope.change({
    [key]: key === "attrs" && value ? added(scope.current.attrs, value) : value,
  });
}

function onAndOff({ name, description }: Name): Name[] {
  return ["+", "-"].map((sign) => ({ name: sign + name, description }));
}

/** The features so far with some more, each of which replaces its own opposite. */
function added(attrs: string, more: string): string {
  const all = `${attrs},${more}`
    .split(",")
    .map((attr) => attr.trim())
    .filter(Boolean);
  return [...new Map(all.map((attr) => [attr.replace(/^[-+]/, ""), attr])).values()].join(",");
}
