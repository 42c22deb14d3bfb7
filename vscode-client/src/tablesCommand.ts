import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Launch } from "./launch";

const STEP = /^\[(\d+)\/(\d+)\] /;
const FAILURE = "mirls: ";

export interface TablesOrder {
  llvmConfig: string;
  out: string;
  backends: string[];
}

export interface TablesListener {
  /** The share is that of the whole work, from 0 to 1. */
  progress(line: string, share: number): void;
  log(line: string): void;
}

/** Runs `mirls tables` and gives its remarks. Rejects, with its message, if it made no tables. */
export async function runTables(
  launch: Launch,
  order: TablesOrder,
  listener: TablesListener,
  signal: AbortSignal,
): Promise<string[]> {
  const options = [`--llvm-config=${order.llvmConfig}`, `--out=${order.out}`];
  const child = spawn(
    launch.java,
    [...launch.args, "tables", ...options, "--", ...order.backends],
    {
      cwd: launch.cwd,
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  // Not spawn's own signal, which would give up before the process has let go of the folder.
  signal.addEventListener("abort", () => child.kill());
  let lines: string[] = [];
  let hasBegun = false;
  createInterface(child.stderr).on("line", (line) => {
    listener.log(line);
    const step = STEP.exec(line);
    if (!step) {
      lines.push(line);
      return;
    }
    // What comes before the first step is Java's own.
    if (!hasBegun) lines = [];
    hasBegun = true;
    listener.progress(line, (Number(step[1]) - 1) / Number(step[2]));
  });
  await once(child, "close");
  if (child.exitCode !== 0) {
    const reason = lines.find((line) => line.startsWith(FAILURE))?.slice(FAILURE.length);
    throw new Error(reason ?? lines[0] ?? "the command failed");
  }
  // The last line only says that it is done.
  return lines.slice(0, -1);
}
