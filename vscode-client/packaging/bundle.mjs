// Adds a Java runtime to the plain archive and .vsix, which `npm run vsix` has built.
import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";
import { addRuntime } from "./runtime.mjs";

const { version } = JSON.parse(await readFile("package.json", "utf8"));
const isMusl =
  process.platform === "linux" && !process.report.getReport().header.glibcVersionRuntime;
const platform = `${isMusl ? "alpine" : process.platform}-${process.arch}`;
const out = path.resolve("../target/bundle");
const scratch = path.join(out, "scratch");
const name = `mirls-${version}`;
const release = path.join(scratch, name);
const tar = (...args) => execFileSync("tar", ["-C", scratch, ...args], { stdio: "inherit" });

await rm(out, { recursive: true, force: true });
await mkdir(scratch, { recursive: true });
tar("-xf", path.resolve(`../server/target/${name}.tar.gz`));
await addRuntime(release, version, scratch);

const ending = process.platform === "win32" ? "zip" : "tar.gz";
const archive = path.join(out, `${name}-${platform}.${ending}`);
tar("-acf", archive, name);

const vsix = path.join(out, `${name}-${platform}.vsix`);
await cp(path.join(release, "runtime"), "server/runtime", { recursive: true });
try {
  await createVSIX({
    target: platform,
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
} finally {
  await rm("server/runtime", { recursive: true });
}
await rm(scratch, { recursive: true });
console.log(`Made ${archive}\nMade ${vsix}`);
