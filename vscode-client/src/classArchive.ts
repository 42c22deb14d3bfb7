import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import type { Java } from "./java";

/** So that it does not compete with the check of the first file. */
const DELAY = 30_000;
const planned = new Set<string>();

/**
 * Java's flags for a class-data archive of the jar, which speeds up its start. If there is none yet
 * for this Java, one is made later, beside the jar. mirls runs without it if it cannot be made.
 */
export async function classArchiveFlags(
  java: Java,
  options: string,
  jar: string,
): Promise<string[]> {
  const fit = JSON.stringify([java, jar, (await stat(jar)).mtimeMs]);
  const name = createHash("sha256").update(fit).digest("hex").slice(0, 16);
  const archive = path.join(path.dirname(jar), `mirls-${name}.jsa`);
  if (existsSync(archive)) return [`-XX:SharedArchiveFile=${archive}`];
  if (!planned.has(archive)) {
    planned.add(archive);
    setTimeout(() => void make(java, options, jar, archive), DELAY).unref();
  }
  return [];
}

async function make(java: Java, options: string, jar: string, archive: string): Promise<void> {
  // Another window may be making the same, and Java must never see half an archive.
  const unfinished = `${archive}.${process.pid}`;
  const flags = [options, `-XX:ArchiveClassesAtExit=${unfinished}`];
  try {
    await promisify(execFile)(java.command, [...flags, "-cp", jar, "mirls.server.cli.Rehearsal"], {
      cwd: path.dirname(jar),
    });
    await rename(unfinished, archive);
  } catch {
    await rm(unfinished, { force: true }).catch(() => undefined);
  }
}
