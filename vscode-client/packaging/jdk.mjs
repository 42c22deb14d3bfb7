// The JDK that the bundled runtime is cut from. Run by itself, this only checks that it will do.
import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";

/** The first that makes an AOT cache in one step, with profiles of methods. */
const OLDEST = 25;
export const JDK = process.env.JAVA_HOME ?? "";

function refuse(reason) {
  console.error(`mirls: ${reason}: point JAVA_HOME at JDK ${OLDEST} or newer to bundle a runtime`);
  process.exit(2);
}

if (!JDK) refuse("JAVA_HOME is not set");
const { stdout } = spawnSync(path.join(JDK, "bin/jlink"), ["--version"], { encoding: "utf8" });
const major = Number.parseInt(stdout);
if (!major) refuse(`${JDK} has no jlink`);
if (major < OLDEST) refuse(`${JDK} is JDK ${major}`);

/** Runs one of the JDK's tools, and gives its standard output. */
export function runJdkTool(tool, args, cwd) {
  const options = { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  try {
    return execFileSync(path.join(JDK, "bin", tool), args, options).trim();
  } catch (failure) {
    // jlink and jdeps explain themselves on standard output.
    throw new Error(`${tool} failed: ${failure.stdout}`, { cause: failure });
  }
}
