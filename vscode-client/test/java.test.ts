import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test, type TestContext } from "node:test";
import { findJava } from "../src/java";

async function javaHomeThatSays(context: TestContext, banner: string): Promise<string> {
  const home = await mkdtemp(path.join(tmpdir(), "a jdk "));
  context.after(() => rm(home, { recursive: true }));
  await mkdir(path.join(home, "bin"));
  await writeFile(path.join(home, "bin/java"), `#!/bin/sh\necho '${banner}' >&2\n`, {
    mode: 0o755,
  });
  return home;
}

test("Java 17 and newer are taken", async (context) => {
  for (const version of ["17.0.15", "25", "26-ea"]) {
    const home = await javaHomeThatSays(context, `Picked up options\nopenjdk version "${version}"`);
    assert.equal((await findJava(home, ".")).command, path.join(home, "bin/java"));
  }
});

test("an old Java is named, with what to do", async (context) => {
  for (const [version, major] of [
    ["1.8.0_402", 8],
    ["11.0.2", 11],
  ] as const) {
    const home = await javaHomeThatSays(context, `java version "${version}"`);
    await assert.rejects(findJava(home, "."), new RegExp(`is Java ${major}\\. Install Java 17`));
  }
});

test("a missing Java is named, with what to do", async () => {
  await assert.rejects(findJava("/no/jdk", "."), /cannot run \/no\/jdk\/bin\/java\. Install/);
});

test("a relative folder is refused, and ~ is the home folder", async () => {
  await assert.rejects(findJava("jdk", "."), /must be an absolute path/);
  await assert.rejects(findJava("~/no jdk", "."), /cannot run \/[^~]*no jdk/);
});

test("a java in the current folder is not run", async (context) => {
  const workspace = path.join(await javaHomeThatSays(context, 'java version "17"'), "bin");
  const [env, cwd] = [process.env, process.cwd()];
  context.after(() => {
    process.env = env;
    process.chdir(cwd);
  });
  // Windows searches as if PATH began so.
  process.env = { PATH: "." };
  process.chdir(workspace);
  assert.equal((await findJava("", workspace)).major, 17);
  await assert.rejects(findJava("", path.dirname(workspace)), /cannot run java\./);
});
