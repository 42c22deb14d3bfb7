import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { Crashes, MOST_CRASHES } from "../src/crashes";
import { eventually, inVsCode } from "./support/workbench";

const OUTPUTS = ".quick-input-list .monaco-list-row";

inVsCode(
  "nothing starts before a file of mirls is opened",
  { file: "main.c", text: "int main(void) { return 0; }\n" },
  async (code, server) => {
    const listOutputs = () => code.command("Output: Show Output Channels...");
    await code.write("notes.txt", "Not a dump.\n");
    await code.write("build.txt", await readFile("../examples/scale.log", "utf8"));
    await code.quickOpen("notes.txt");
    // So that the list has room for all.
    await code.resize(1200, 1400);
    await code.until(code.find(".runtime-extensions-editor .extension", "mirls"), () =>
      code.command("Developer: Show Running Extensions"),
    );
    await code.screenshot("idle");
    await code.until(code.find(OUTPUTS, "Extension Host"), listOutputs);
    await code.type("mirls");
    await code.seesNo(OUTPUTS, "Extension Host");
    assert.equal(await code.find(OUTPUTS, "mirls").count(), 0);
    assert.deepEqual(await server.servers(), []);

    await code.quickOpen("build.txt");
    await code.sees(".statusbar-item", "LLVM Pass Dump");
    await code.sees(".statusbar-item", "LLVM 22");
    assert.equal((await server.servers()).length, 1);
    await code.until(code.find(OUTPUTS, "mirls"), async () => {
      await listOutputs();
      await code.type("mirls");
    });
  },
);

inVsCode(
  "after repeated crashes the status bar offers a restart",
  // As where another extension claims the name.
  { file: "statepoint.mir", workspaceSettings: { "files.associations": { "*.mir": "yaml" } } },
  async (code, server) => {
    const crashed = code.find(".statusbar-item:has(.codicon-error)", "mirls crashed: Restart");
    const killed = new Set<number>();
    const newServer = async () => (await server.servers()).find((it) => !killed.has(it));
    for (;;) {
      const next = await eventually("a new server or the end", async () =>
        (await crashed.isVisible()) ? "end" : newServer(),
      );
      if (next === "end") break;
      await code.sees(".squiggly-error");
      assert.equal(await code.find(".notification-list-item").count(), 0);
      assert.ok(killed.size < 2 * MOST_CRASHES, "it is restarted for ever");
      killed.add(next);
      process.kill(next, "SIGKILL");
      await code.seesNo(".squiggly-error");
    }
    assert.ok(killed.size >= MOST_CRASHES);
    await code.sees(".notification-list-item", "crashed 5 times in 3 minutes");
    await code.screenshot("crashed");
    assert.deepEqual(await server.servers(), []);

    await eventually("a class-data archive", async () =>
      (await readdir(server.extensions, { recursive: true })).find((it) => it.endsWith(".jsa")),
    );
    await code.click(".statusbar-item", "mirls crashed");
    const restarted = await eventually("a new server", newServer);
    await code.sees(".squiggly-error");
    await code.sees(".statusbar-item", "x86_64-unknown-linux-gnu");
    // Java unmaps an archive that it refuses.
    assert.match(await readFile(`/proc/${restarted}/maps`, "utf8"), /mirls-\w+\.jsa/);
  },
);

test("crashes that lie far apart are never too many", () => {
  const crashes = new Crashes();
  for (let minute = 0; minute < 20; minute++) assert.equal(crashes.record(minute * 60_000), false);
});
