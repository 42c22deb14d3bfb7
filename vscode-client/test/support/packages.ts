// What `npm run bundle` has built, and a machine to try it on.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import manifest from "../../package.json";

const NAME = `mirls-${manifest.version}`;
const BUNDLE = `../target/bundle/${NAME}-${process.platform}-${process.arch}`;

export const PACKAGES = {
  plainArchive: path.resolve(`../server/target/${NAME}.tar.gz`),
  plainZip: path.resolve(`../server/target/${NAME}.zip`),
  plainVsix: path.resolve("mirls.vsix"),
  bundledArchive: path.resolve(`${BUNDLE}.tar.gz`),
  bundledVsix: path.resolve(`${BUNDLE}.vsix`),
};

const scratch = mkdtempSync(path.join(tmpdir(), "mirls-"));
process.on("exit", () => {
  rmSync(scratch, { recursive: true });
});

export function temporaryFolder(prefix: string): string {
  return mkdtempSync(path.join(scratch, prefix));
}

/** Gives the folder of the jar. The files lose their times, and the path has a space. */
export function unpack(file: string): string {
  const folder = temporaryFolder("my tools ");
  if (file.endsWith(".tar.gz")) execFileSync("tar", ["-xmf", file, "-C", folder]);
  else execFileSync("unzip", ["-qDD", file, "-d", folder]);
  return path.join(folder, file.endsWith(".vsix") ? "extension/server" : NAME);
}

/** Changes to the environment that leave the system's programs, but no Java. */
export function withoutJava(): NodeJS.ProcessEnv {
  const bin = temporaryFolder("no-java-");
  for (const name of readdirSync("/usr/bin").filter((it) => !it.startsWith("java"))) {
    symlinkSync(path.join("/usr/bin", name), path.join(bin, name));
  }
  return { PATH: bin, JAVA_HOME: undefined };
}

export function run(command: string, args: string[], changes: NodeJS.ProcessEnv = {}) {
  return spawnSync(command, args, { env: { ...process.env, ...changes }, encoding: "utf8" });
}
