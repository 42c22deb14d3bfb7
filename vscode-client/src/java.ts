import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { expandHome } from "./paths";

const OLDEST = 17;
const ADVICE = `Install Java ${OLDEST} or newer, and put it on PATH or set mirls.javaHome to its folder.`;

/**
 * The command of a Java that can run the server. Rejects with a message that says what to do.
 *
 * @param cwd never the workspace: Windows looks for a bare `java` there first
 */
export async function findJava(setting: string, cwd: string): Promise<string> {
  const home = expandHome(setting) || process.env.JAVA_HOME;
  if (setting.trim() && home && !path.isAbsolute(home)) {
    throw new Error(`mirls.javaHome must be an absolute path, but is "${setting}".`);
  }
  const java = home ? path.join(home, "bin", "java") : "java";
  const major = await majorVersion(java, cwd);
  if (major === undefined) throw new Error(`mirls cannot run ${java}. ${ADVICE}`);
  if (major < OLDEST)
    throw new Error(`mirls cannot use ${java}, which is Java ${major}. ${ADVICE}`);
  return java;
}

async function majorVersion(java: string, cwd: string): Promise<number | undefined> {
  try {
    const { stderr } = await promisify(execFile)(java, ["-version"], { cwd, timeout: 60_000 });
    const major = / version "(?:1\.)?(\d+)/.exec(stderr)?.[1];
    return major === undefined ? undefined : Number(major);
  } catch {
    return undefined;
  }
}
