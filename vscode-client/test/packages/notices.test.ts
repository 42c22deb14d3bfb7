import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PACKAGES, run, unpack } from "../support/packages";

// The server's NoticeIT holds this file against the libraries in the jar.
const NOTICE = readFileSync("../NOTICE.txt", "utf8");

for (const [kind, file] of Object.entries(PACKAGES)) {
  test(`${kind} has the notices of all that it holds`, () => {
    const home = unpack(file);
    const read = (name: string) => readFileSync(path.join(home, name), "utf8");
    assert.equal(read("NOTICE.txt"), NOTICE);

    assert.equal(existsSync(path.join(home, "runtime")), kind.startsWith("bundled"));
    if (kind.startsWith("bundled")) {
      assert.match(read("runtime/legal/jdk-release.txt"), /IMPLEMENTOR=/);
      const listed = run(path.join(home, "runtime/bin/java"), ["--list-modules"]).stdout;
      const modules = listed.match(/^(java|jdk)\.[\w.]+/gm);
      assert.ok(modules);
      for (const module of modules) {
        assert.match(read(`runtime/legal/${module}/LICENSE`), /GNU General Public License/);
      }
    }

    if (file.endsWith(".vsix")) {
      // The bundler names the source of each part in a comment.
      const code =
        read("../dist/extension.js") +
        read("../dist/graph/worker.js") +
        read("../dist/graph/page.js");
      const packages = code.match(
        /(?<=^ *\/\/ .*node_modules\/)(?!.*node_modules)(@[^/]+\/)?[^/]+/gm,
      );
      assert.ok(packages);
      const named = read("../dist/NOTICES.txt").split("\n");
      for (const name of new Set(packages)) assert.ok(named.includes(name), name);
    }
  });
}
