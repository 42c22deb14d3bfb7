import { execFile } from "node:child_process";
import { chmod } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { expandHome } from "./paths";

const OLDEST = 17;
const ADVICE = `Install Java ${OLDEST} or newer, and put it on PATH or set mirls.javaHome to its folder.`;

export interface Java {
  command: string;
  major: number;
  /** What it says of its version, which tells one build from another. */
  banner: string;
}

/**
 * A Java of the user's that can run the server. Rejects with a message that says what to do.
 *
 * @param cwd never the workspace: Windows looks for a bare `java` there first
 */
export async function findJava(setting: string, cwd: string): Promise<Java> {
  const home = expandHome(setting) || process.env.JAVA_HOME;
  if (setting.trim() && home && !path.isAbsolute(home)) {
    throw new Error(`mirls.javaHome must be an absolute path, but is "${setting}".`);
  }
  const command = home ? path.join(home, "bin", "java") : "java";
  const java = await identify(command, "-version", cwd);
  if (!java) throw new Error(`mirls cannot run ${command}. ${ADVICE}`);
  if (java.major < OLDEST)
    throw new Error(`mirls cannot use ${command}, which is Java ${java.major}. ${ADVICE}`);
  return java;
}

/** The bundled runtime, if there is one and it runs on this machine. */
export async function prepareRuntime(home: string): Promise<Java | undefined> {
  const command = path.join(home, "bin", "java");
  // Not every way to unpack a .vsix keeps the modes. Java starts other programs through the helper.
  const programs = [command, path.join(home, "lib", "jspawnhelper")];
  await Promise.allSettled(programs.map((program) => chmod(program, 0o755)));
  // This flag answers without starting a virtual machine.
  return identify(command, "-fullversion", home);
}

async function identify(command: string, flag: string, cwd: string): Promise<Java | undefined> {
  try {
    const { stderr } = await promisify(execFile)(command, [flag], { cwd, timeout: 60_000 });
    const major = / version "(?:1\.)?(\d+)/.exec(stderr)?.[1];
    return major === undefined ? undefined : { command, major: Number(major), banner: stderr };
  } catch {
    return undefined;
  }
}
