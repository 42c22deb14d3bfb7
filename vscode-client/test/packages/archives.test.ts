import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PACKAGES, run, temporaryFolder, unpack, withoutJava } from "../support/packages";

const NO_JAVA = withoutJava();
const plain = unpack(PACKAGES.plainZip);
const bundled = unpack(PACKAGES.bundledArchive);
const FAULTY = path.join(bundled, "examples/statepoint.mir");

function mirls(home: string, args: string[], changes: NodeJS.ProcessEnv = {}) {
  return run(path.join(home, "mirls"), args, home === plain ? changes : { ...NO_JAVA, ...changes });
}

function assertChecks(home: string, changes: NodeJS.ProcessEnv = {}): string {
  const { status, stdout, stderr } = mirls(home, ["check", "--format=json", FAULTY], changes);
  assert.equal(status, 1, stderr);
  assert.match(stdout, /^\{"file":.*"statepoint.constant-tag".*\}\n$/, stderr);
  return stderr;
}

test("the plain archive needs Java", () => {
  const { status, stderr } = mirls(plain, ["--version"], NO_JAVA);
  assert.equal(status, 2);
  assert.match(stderr, /cannot find java: install Java 17/);
});

test("the examples have the three faults that the README counts", () => {
  const { stdout } = mirls(bundled, ["check", path.join(bundled, "examples")]);
  assert.deepEqual(stdout.match(/[\w.]+(?=:\d+:\d+: )/g), [
    "gep.ll",
    "livein.mir",
    "statepoint.mir",
  ]);
});

test("with no Java, the bundled archive answers as the plain one does", () => {
  const example = (name: string) => path.join(plain, "examples", name);
  for (const args of [
    ["--version"],
    ["check", "--help"],
    ["check", "--format=sarif", "--hints", example("")],
    ["explain", "--format=json", example("fold.mir")],
    ["run", "consthoist", "--diff", example("hoist.ll")],
    ["passes", "--diff", example("scale.log")],
    ["graph", `${example("sum.ll")}:10`],
  ]) {
    const [expected, actual] = [plain, bundled].map((home) => mirls(home, args).output);
    assert.ok(expected?.[1], args.join(" "));
    assert.deepEqual(actual, expected);
  }
});

test("the server's classes come from the AOT cache, also with much memory or another collector", () => {
  for (const flags of ["", "-XX:MaxRAM=512g -Xms64m", "-XX:+UseG1GC"]) {
    const log = path.join(temporaryFolder("log-"), "classes");
    assertChecks(bundled, {
      _JAVA_OPTIONS: `-Xlog:class+load:file=${log}`,
      JAVA_TOOL_OPTIONS: flags,
    });
    assert.match(readFileSync(log, "utf8"), /cli\.CheckCommand source: shared objects file/, flags);
  }
});

test("the AOT cache holds no code for the CPU of the build", () => {
  const stderr = assertChecks(bundled, { _JAVA_OPTIONS: "-Xlog:aot*=info:stderr" });
  const regions = [...stderr.matchAll(/Mapped static +region .*\((\w+)\)/g)].map((it) => it[1]);
  assert.ok(regions.includes("ReadOnly") && !regions.includes("Code"), regions.join());
});

test("a cache that does not fit, or is damaged, is passed over", () => {
  for (const flags of ["-XX:+UseCompactObjectHeaders", "-Xshare:off", "-XX:+UseZGC"]) {
    const stderr = assertChecks(bundled, { JAVA_TOOL_OPTIONS: flags });
    assert.equal(stderr, `Picked up JAVA_TOOL_OPTIONS: ${flags}\n`);
  }
  assertChecks(bundled, { JDK_JAVA_OPTIONS: "-Xmx64g" });

  const damaged = unpack(PACKAGES.bundledArchive);
  chmodSync(path.join(damaged, "runtime/mirls.aot"), 0o644);
  writeFileSync(path.join(damaged, "runtime/mirls.aot"), "not a cache");
  assert.equal(assertChecks(damaged), "");
});

test("names and patterns need not be ASCII, in any locale", () => {
  const folder = path.join(temporaryFolder("names-"), "größe 文");
  mkdirSync(folder);
  const file = path.join(folder, "größe.ll");
  writeFileSync(file, "; RUN: opt -S %s | FileCheck %s\n; CHECK: {{[ä-ö]+(}}\n@ä = global i8 0\n");
  for (const LC_ALL of ["C", "C.UTF-8"]) {
    const [expected, actual] = [plain, bundled].map(
      (home) => mirls(home, ["check", folder], { LC_ALL }).stdout,
    );
    assert.ok(actual?.startsWith(`${file}:2:`), actual);
    assert.equal(actual, expected);
  }
});

test("a runtime that lost its modes still starts, and starts other programs", () => {
  const home = unpack(PACKAGES.bundledArchive);
  for (const file of ["bin/java", "lib/jspawnhelper"])
    chmodSync(path.join(home, "runtime", file), 0o644);
  const tools = temporaryFolder("llvm-");
  const called = path.join(tools, "called");
  for (const tool of ["llc", "opt", "llvm-as"]) {
    writeFileSync(path.join(tools, tool), `#!/bin/sh\n: >'${called}'\n`, { mode: 0o755 });
  }
  mirls(home, ["check", `--llvm-bin-dir=${tools}`, path.join(home, "examples/sum.ll")]);
  assert.ok(existsSync(called));
});

test("the user's Java stands in for a runtime that this machine cannot run", () => {
  const home = unpack(PACKAGES.bundledArchive);
  writeFileSync(path.join(home, "runtime/bin/java"), "\x7fELF for another machine");
  assertChecks(home, { PATH: process.env.PATH });
});
