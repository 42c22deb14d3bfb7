import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const STEP = /^\[(\d+)\/(\d+)\] /;

export interface Jar {
  java: string;
  /** Those before the command's name. */
  args: string[];
  cwd: string;
}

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
  jar: Jar,
  order: TablesOrder,
  listener: TablesListener,
  signal: AbortSignal,
): Promise<string[]> {
  const options = [`--llvm-config=${order.llvmConfig}`, `--out=${order.out}`];
  const child = spawn(jar.java, [...jar.args, "tables", ...options, "--", ...order.backends], {
    cwd: jar.cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  // Not spawn's own signal, which would give up before the process has let go of the folder.
  signal.addEventListener("abort", () => child.kill());
  const remarks: string[] = [];
  let last = "";
  createInterface(child.stderr).on("line", (line) => {
    listener.log(line);
    const step = STEP.exec(line);
    if (step) listener.progress(line, (Number(step[1]) - 1) / Number(step[2]));
    else if (line.startsWith("mirls: ")) remarks.push(line.slice("mirls: ".length));
    else last = line.trim() || last;
  });
  await once(child, "close");
  if (child.exitCode !== 0) throw new Error(remarks.at(-1) ?? (last || "the command failed"));
  return remarks;
}
