import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { inVsCode, type Workbench } from "./support/workbench";

const LLVM = "/usr/lib/llvm-19";
const NOTIFICATION = ".notification-list-item";

async function makeTables(code: Workbench, llvmConfig: string | undefined, backends: string) {
  await code.command("mirls: Make Tables from Your LLVM...");
  if (llvmConfig) {
    await code.choose("(1/2)", llvmConfig);
  } else {
    await code.seesSoon(".quick-input-title", "(1/2)");
    await code.press("Enter");
  }
  await code.choose("(2/2)", backends);
}

async function eventually(holds: () => boolean, signal: AbortSignal): Promise<void> {
  while (!holds()) await setTimeout(100, undefined, { signal });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

inVsCode(
  "tables are made from the user's LLVM",
  {
    file: "a.mir",
    text: "# RUN: llc -mtriple=msp430 %s\n---\nname: f\nbody: |\n  bb.0:\n    $r12 = MOV16ri\n",
    machineSettings: { "mirls.llvmBinDir": `${LLVM}/bin` },
    skip: !existsSync(`${LLVM}/include/llvm`) && "the headers of LLVM 19 are not installed",
  },
  async (code) => {
    await code.statusWith("LLVM 19, the version of your own LLVM").waitFor();
    await code.sees(".squiggly-warning");
    await code.until(code.find(NOTIFICATION, /No tables were made: .*no.such.llvm-config/), () =>
      makeTables(code, "/no/such/llvm-config", ""),
    );

    await code.write("slow-config", '#!/bin/sh\necho $$ >"$0.pid"\nexec sleep 300\n', 0o755);
    await code.until(code.find(NOTIFICATION, "Making tables"), () =>
      makeTables(code, code.pathOf("slow-config"), ""),
    );
    const patience = AbortSignal.timeout(120_000);
    await eventually(() => existsSync(code.pathOf("slow-config.pid")), patience);
    await code.click(`${NOTIFICATION} .monaco-button`, "Cancel");
    const pid = Number(await readFile(code.pathOf("slow-config.pid"), "utf8"));
    assert.ok(pid > 0);
    await eventually(() => !isAlive(pid), patience);

    await code.until(code.find(NOTIFICATION, /Making tables: \[1\/3\]/), () =>
      makeTables(code, undefined, "MSP430"),
    );
    await code.screenshot("making-tables");
    await code.statusWith("Tables: those of LLVM 19, in").waitFor({ timeout: 400_000 });
    await code.sees(".squiggly-error");
    await code.screenshot("own-tables");
  },
);
