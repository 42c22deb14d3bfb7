import path from "node:path";
import { classArchiveFlags } from "./classArchive";
import { findJava, prepareRuntime } from "./java";

/** How to start mirls. */
export interface Launch {
  java: string;
  /** Those before the command's name. */
  args: string[];
  cwd: string;
}

/**
 * The bundled runtime, unless the user names a Java or this machine cannot run it. Else the jar.
 *
 * @param folder holds the jar, its flags, and in a platform's package the runtime
 */
export async function findLaunch(javaHome: string, folder: string): Promise<Launch> {
  const options = `@${path.join(folder, "mirls.options")}`;
  const runtime = path.join(folder, "runtime");
  const bundled = javaHome ? undefined : await prepareRuntime(runtime);
  if (bundled) {
    const args = [
      options,
      `@${path.join(runtime, "runtime.options")}`,
      ...(userSetsSharing() ? [] : [`-XX:AOTCache=${path.join(runtime, "mirls.aot")}`]),
      "--module=mirls/mirls.server.cli.Main",
    ];
    return { java: bundled.command, args, cwd: folder };
  }
  const java = await findJava(javaHome, folder);
  const jar = path.join(folder, "mirls.jar");
  const archive = await classArchiveFlags(java, options, jar);
  return { java: java.command, args: [options, ...archive, "-jar", jar], cwd: folder };
}

/** Java refuses to start if such flags meet an AOT cache. */
function userSetsSharing(): boolean {
  return ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"].some((name) =>
    /-Xshare:|-XX:Shared/.test(process.env[name] ?? ""),
  );
}
