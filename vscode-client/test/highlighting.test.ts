import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const registry = new Registry({
  onigLib: readFile("node_modules/vscode-oniguruma/release/onig.wasm")
    .then(loadWASM)
    .then(() => ({ createOnigScanner, createOnigString })),
  async loadGrammar(scope) {
    const file = `languages/${scope.replace("source.mirls-", "")}.tmLanguage.json`;
    return parseRawGrammar(await readFile(file, "utf8"), file);
  },
});

/** Checks that the first token with each text has the scope that is given for it. */
async function assertScopes(language: string, text: string, expected: Record<string, string>) {
  const grammar = await registry.loadGrammar(`source.mirls-${language}`);
  assert.ok(grammar);
  const scopes = new Map<string, string>();
  let state = INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    for (const token of tokens) {
      const word = line.slice(token.startIndex, token.endIndex).trim();
      if (!scopes.has(word)) scopes.set(word, token.scopes.slice(1).join(" "));
    }
  }
  for (const [word, scope] of Object.entries(expected)) {
    assert.ok(
      scopes.get(word)?.includes(scope),
      `${word} is ${scopes.get(word) ?? "no token"}, not ${scope}`,
    );
  }
}

test("IR", () =>
  assertScopes(
    "ir",
    `@"a;b" = constant [2 x i8] c"x\\00"
@open = constant [1 x i8] c"never closed
define fastcc i32 @f(ptr %p) #0 {
entry.1: ; first
  %v = tail call float @g(float -1.5e+3, ptr null), !dbg !7 /* aside */
  ret i32 0x1F
}
!7 = !DILocation(line: 3)`,
    {
      '@"a;b"': "variable.other.global",
      "\\00": "escape",
      define: "keyword",
      fastcc: "modifier",
      i32: "support.type",
      "@f": "function",
      "%p": "local",
      "#0": "attribute",
      "entry.1": "label",
      "tail call": "opcode",
      "-1.5e+3": "numeric",
      null: "constant",
      "!dbg": "preprocessor",
      aside: "comment.block",
      ret: "opcode",
      "0x1F": "numeric",
      line: "property",
    },
  ));

test("MIR: the module, the YAML and the bodies each keep their own language", () =>
  assertScopes(
    "mir",
    `--- |
  declare void @f() #0
  /* never closed
...
---
name: first # remark
liveins: [ { reg: '$edi' } ]
body: |
  bb.0.entry:
    successors: %bb.1

    %0:gr32 = MOV32rr killed $edi, implicit-def $eflags ; why
    %1:_(s32) = t2ADDri %0, -4
alignment: 16`,
    {
      declare: "block.ir keyword",
      "#0": "attribute",
      "...": "document",
      name: "tag",
      first: "string",
      remark: "number-sign",
      "'$edi'": "string",
      "bb.0.entry": "label",
      "%bb.1": "label",
      successors: "property",
      "%0": "block.body variable",
      gr32: "class",
      MOV32rr: "opcode",
      t2ADDri: "opcode",
      "implicit-def": "modifier",
      $edi: "register",
      why: "semicolon",
      s32: "type",
      "-4": "numeric",
      alignment: "tag",
    },
  ));

test("RUN and CHECK lines, after either comment mark", async () => {
  const comments = [
    "RUN: llc -mtriple=x86_64 %s",
    "REQUIRES: asserts",
    "GFX9-NEXT: [[REG:%[0-9]+]] = COPY {{.*}}",
    "gfx10-LABEL: f",
    "NOTE: only prose",
  ];
  for (const [language, mark] of [
    ["ir", ";"],
    ["mir", "#"],
  ] as const) {
    await assertScopes(language, comments.map((line) => `${mark} ${line}`).join("\n"), {
      "RUN:": "keyword",
      "-mtriple": "option",
      "%s": "substitution",
      "REQUIRES:": "keyword",
      "GFX9-NEXT:": "check",
      "gfx10-LABEL:": "check",
      "[[REG:%[0-9]+]]": "variable",
      "{{.*}}": "regexp",
      "NOTE: only prose": "comment",
    });
  }
});

test("the types and numbers of LLVM 23", async () => {
  const numbers = ["f0x40000000", "+inf", "-qnan", "+nan(0x2)", "-0x1.8p+3"];
  await assertScopes("ir", `call b16 @f(${numbers.map((it) => `float ${it}`).join(", ")})`, {
    b16: "support.type",
    ...Object.fromEntries(numbers.map((it) => [it, "numeric"])),
  });
  await assertScopes("mir", "body: |\n  bb.0:\n    %1:_(f32) = G_FPEXT %0(bf16)", {
    f32: "type",
    bf16: "type",
  });
});

test("a dump", () =>
  assertScopes(
    "dump",
    `12:00:01 "an unclosed quote in chatter
; *** IR Dump After SROAPass on f ***
define void @f() {
  ret void
}
# *** IR Dump After Greedy (greedy) ***:
# Machine code for function f: NoPHIs
16B\t  $eax = MOV32ri 7
# End machine code for function f.
*** Bad machine code: Too few operands ***`,
    {
      "12:00:01": "comment",
      "; *** IR Dump After SROAPass on f ***": "markup.heading",
      ret: "keyword",
      "# *** IR Dump After Greedy (greedy) ***:": "markup.heading",
      "16B": "comment",
      $eax: "register",
      MOV32ri: "opcode",
      "*** Bad machine code: Too few operands ***": "invalid",
    },
  ));
