// What the status bar says of a document. Tooltips are plain text.
import { isChosen } from "./fileTargets";
import { asSentence, withoutIcons } from "./messages";
import type { Status, Target, Verification } from "./protocol";
import type { Failure } from "./server";

export interface Look {
  text: string;
  tooltip: string;
  command: string;
}

const VERIFICATIONS: Record<Exclude<Verification, "off">, [text: string, tooltip: string]> = {
  unverified: ["$(unverified) Unverified", "Your LLVM has not seen this file since it was opened."],
  running: ["$(sync~spin) Verifying", "Your LLVM is reading this file."],
  accepted: ["$(verified) Verified", "Your LLVM accepts this file."],
  rejected: ["$(error) Rejected", "Your LLVM rejects this file."],
  edited: ["$(unverified) Edited", "This file has changed since your LLVM saw it."],
  failed: ["$(warning) Unverified", "Your LLVM gave no answer."],
};

export function failureLook({ hasCrashed, message }: Failure): Look {
  return {
    text: hasCrashed ? "$(error) mirls crashed: Restart" : "$(error) mirls",
    tooltip: `${message}\nClick to ${hasCrashed ? "restart it" : "try again"}.`,
    command: "mirls.restart",
  };
}

export function targetLook({ targets, chosen }: Status): Look {
  const known = targets.filter((target) => target.triple || target.cpu);
  const [first, ...others] = known;
  const name = first ? `${first.triple} ${first.cpu}`.trim() : "No target";
  const choices = [
    ...(isChosen(chosen.file) ? [`Chosen for this file: ${asFlags(chosen.file)}`] : []),
    ...(isChosen(chosen.workspace) ? [`Set in mirls.target: ${asFlags(chosen.workspace)}`] : []),
  ];
  const isPinned =
    isChosen(chosen.file) || known.some((target) => sharesAPart(target, chosen.workspace));
  const origin = isPinned
    ? choices
    : [first ? "Detected from this file." : "This file names no target."];
  const icon = chosen.notes.length > 0 ? "warning" : isPinned ? "pinned" : "chip";
  return {
    text: `$(${icon}) ${withoutIcons(name)}${others.length > 0 ? ` +${others.length}` : ""}`,
    tooltip: [
      ...known.map(asFlags),
      ...origin,
      ...chosen.notes.map(asSentence),
      "Click to change.",
    ].join("\n"),
    command: "mirls.chooseTarget",
  };
}

export function versionLook({ version, tables }: Status): Look {
  const origin = tables.folder ? `in ${tables.folder}` : "bundled with mirls";
  const isOther = tables.major !== version.major;
  return {
    text: `${tables.problem ? "$(warning) " : ""}LLVM ${version.major}`,
    tooltip: [
      `LLVM ${version.major}, ${version.reason}.`,
      `Tables: those of LLVM ${tables.major}, ${origin}.`,
      ...(isOther ? ["What rests on these tables is only a warning."] : []),
      ...(tables.problem ? [asSentence(tables.problem)] : []),
      "Click to set the version or make tables.",
    ].join("\n"),
    command: "mirls.chooseVersion",
  };
}

/** None while the user has named no LLVM. */
export function verificationLook({ llvm }: Status): Look | undefined {
  if (llvm.verification === "off") return undefined;
  const [text, tooltip] = VERIFICATIONS[llvm.verification];
  return {
    text,
    tooltip: `${llvm.failure || tooltip}\nSave or click to verify it with ${llvm.folder}.`,
    command: "mirls.verifyFile",
  };
}

function sharesAPart(target: Target, chosen: Target): boolean {
  return (["triple", "cpu", "attrs"] as const).some(
    (key) => chosen[key] && chosen[key] === target[key],
  );
}

function asFlags({ triple, cpu, attrs }: Target): string {
  return [triple && `-mtriple=${triple}`, cpu && `-mcpu=${cpu}`, attrs && `-mattr=${attrs}`]
    .filter(Boolean)
    .join(" ");
}
