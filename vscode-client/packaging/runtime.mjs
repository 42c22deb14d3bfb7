// Makes the bundled runtime. Java refuses an AOT cache if a jar's time has changed, as it does when
// a .vsix is installed, so the server is linked into the runtime as a module.
import { execFileSync } from "node:child_process";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { JDK, runJdkTool } from "./jdk.mjs";

const MODULE = "mirls";

/** Puts `runtime` beside the jar and the flags in the folder of a release. */
export async function addRuntime(release, version, scratch) {
  const module = path.join(scratch, "module");
  const linked = path.join(scratch, "linked");
  const runtime = path.join(release, "runtime");
  await makeModule(path.join(release, "mirls.jar"), version, module);
  runJdkTool("jlink", [
    `--module-path=${module}`,
    `--add-modules=${MODULE}`,
    `--output=${linked}`,
    "--no-header-files",
    "--no-man-pages",
  ]);
  // The licences are partly links, which a .vsix cannot hold.
  await cp(linked, runtime, { recursive: true, dereference: true });
  await cp("packaging/runtime.options", path.join(runtime, "runtime.options"));
  // jlink's own `release` says neither who built the JDK nor from which source.
  await cp(path.join(JDK, "release"), path.join(runtime, "legal/jdk-release.txt"));
  train(release);
}

async function makeModule(jar, version, module) {
  await mkdir(module, { recursive: true });
  runJdkTool("jar", ["--extract", `--file=${jar}`], module);
  await rm(path.join(module, "META-INF"), { recursive: true });
  const needed = runJdkTool("jdeps", ["--ignore-missing-deps", "--print-module-deps", module]);
  const requires = needed.split(",").map((name) => `requires ${name};`);
  const descriptor = path.join(module, "../module-info.java");
  // Open, as Java's own classes reflect on the server's, for proxies and resource bundles.
  await writeFile(descriptor, `open module ${MODULE} { ${requires.join(" ")} }`);
  runJdkTool("javac", ["-d", module, "--module-version", version, descriptor]);
}

function train(release) {
  const run = (...args) =>
    execFileSync(
      path.join(release, "runtime/bin/java"),
      ["@mirls.options", "@runtime/runtime.options", ...args],
      {
        cwd: release,
        stdio: ["ignore", "ignore", "inherit"],
        // The cache must fit a user who has none of the builder's flags.
        env: {
          ...process.env,
          JAVA_TOOL_OPTIONS: undefined,
          JDK_JAVA_OPTIONS: undefined,
          _JAVA_OPTIONS: undefined,
        },
      },
    );
  const main = (name) => `--module=${MODULE}/mirls.server.cli.${name}`;
  run("-XX:AOTCacheOutput=runtime/mirls.aot", main("Rehearsal"));
  run("-XX:AOTCache=runtime/mirls.aot", "-XX:AOTMode=on", main("Main"), "--version");
}
