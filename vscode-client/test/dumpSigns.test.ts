import assert from "node:assert/strict";
import { test } from "node:test";
import { looksLikeDump } from "../src/dumpSigns";

const HEAD = "# Machine code for function f: IsSSA\n";

test("a log is a dump by a banner, a listing or a report, behind any margin", () => {
  for (const start of [
    "$ opt -print-after-all a.ll\n; *** IR Dump After SROAPass on f ***\n",
    `2026-01-02T03:04:05.6789Z ${HEAD}`,
    "\x1b[1m*** Bad machine code: Using an undefined physical register ***\n",
    "# | *** IR Dump At Start ***\n",
  ]) {
    assert.ok(looksLikeDump(start, "log"), start);
  }
});

test("other text is left alone", () => {
  assert.ok(!looksLikeDump("see the *** IR Dump After line\n", "plaintext"));
  assert.ok(!looksLikeDump(HEAD, "markdown"));
  assert.ok(!looksLikeDump(`${HEAD}name: f\nbody: |\n`, "llvm-mir"));
  assert.ok(!looksLikeDump("; *** IR Dump After SROAPass on f ***\ndefine void @f() {\n", "llvm"));
  assert.ok(looksLikeDump(`${HEAD}\nbb.0:\n`, "llvm-mir"));
});
