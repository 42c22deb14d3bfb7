import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, readlink, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { findLaunch } from "../../src/launch";
import { PACKAGES, run, unpack, withoutJava } from "../support/packages";
import { eventually, inVsCode } from "../support/workbench";

const NO_JAVA = withoutJava();

inVsCode(
  "the bundled .vsix works with no Java, from its AOT cache, unless a Java is named",
  {
    file: "statepoint.mir",
    vsix: PACKAGES.bundledVsix,
    // With the last, VS Code does not take PATH from a login shell.
    env: { ...NO_JAVA, VSCODE_CLI: "1" },
  },
  async (code, server) => {
    await code.sees(".squiggly-error");
    await code.until(code.find(".monaco-hover", "STATEPOINT, 22 operands"), async () => {
      await code.goTo(15, 12);
      await code.press("Control+k", "Control+i");
    });
    await code.quickOpen("fold.mir");
    await code.until(code.find(".editor.modified .char-insert"), () =>
      code.previewPass("si-fold-operands"),
    );
    const [bundled] = await server.servers();
    assert.ok(bundled);
    assert.ok((await readlink(`/proc/${bundled}/exe`)).startsWith(server.extensions));
    // Java unmaps a cache that it refuses.
    assert.match(await readFile(`/proc/${bundled}/maps`, "utf8"), /mirls\.aot/);
    const environment = await readFile(`/proc/${bundled}/environ`, "utf8");
    const folders = /(?:^|\0)PATH=([^\0]*)/.exec(environment)?.[1];
    assert.ok(folders && run("java", ["-version"], { PATH: folders }).error, folders);

    await code.quickOpen("statepoint.mir");
    await code.configure(
      { "mirls.javaHome": "/no/such/jdk" },
      code.find(".notification-list-item", "cannot run /no/such/jdk/bin/java"),
    );
    const java = await realpath(execFileSync("which", ["java"], { encoding: "utf8" }).trim());
    await code.configure(
      { "mirls.javaHome": path.join(java, "../..") },
      code.find(".squiggly-error"),
    );
    const named = await eventually("a server", async () => (await server.servers())[0]);
    assert.equal(await readlink(`/proc/${named}/exe`), java);
  },
);

test("the extension mends lost modes, and passes over a runtime that cannot run", async () => {
  const folder = unpack(PACKAGES.bundledVsix);
  execFileSync("chmod", ["-R", "a-x+X", folder]);
  const { java, args } = await findLaunch("", folder);
  assert.equal(java, path.join(folder, "runtime/bin/java"));
  const { stdout } = run(java, [...args, "--version"], { JAVA_TOOL_OPTIONS: "-XX:AOTMode=on" });
  assert.match(stdout, /^mirls \d/);

  await writeFile(java, "\x7fELF for another machine");
  const other = await findLaunch("", folder);
  assert.notEqual(other.java, java);
  assert.equal(run(other.java, [...other.args, "--version"]).stdout, stdout);
});
