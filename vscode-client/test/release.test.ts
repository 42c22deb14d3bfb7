import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { symlink } from "node:fs/promises";
import { inVsCode, type Workbench } from "./support/workbench";

const LLVM = "/usr/lib/llvm-19/bin";
const skip = !existsSync(LLVM) && "LLVM 19 is not installed";
const NOTIFICATION = ".notification-list-item";
const SQUIGGLE = ":is(.squiggly-error, .squiggly-warning)";
const STATUS = ".statusbar-item";

/** LLVM 19 has this expression, and LLVM 22 does not. */
const PRODUCT = "@g = global i8 0\n@h = global i64 mul (i64 ptrtoint (ptr @g to i64), i64 3)\n";

async function writeCheckout(code: Workbench, root: string, file: string): Promise<void> {
  await code.write(`${root}/cmake/Modules/LLVMVersion.cmake`, "set(LLVM_VERSION_MAJOR 20)\n");
  await code.write(`${root}/${file}`, PRODUCT);
  await code.write(`${root}/build/CMakeCache.txt`, "");
  await symlink(LLVM, code.pathOf(`${root}/build/bin`));
}

async function hover(code: Workbench, item: string, tooltip: string, picture: string) {
  await code.until(code.find(".workbench-hover", tooltip), () => code.find(STATUS, item).hover());
  await code.screenshot(picture);
}

inVsCode(
  "the version is shown and set, and a checkout's build is offered",
  { file: "fold.mir", skip },
  async (code) => {
    await code.statusWith("LLVM 22, as nothing names another").waitFor();
    await writeCheckout(code, "declined", "one.ll");
    await writeCheckout(code, "wanted", "two.ll");

    await code.quickOpen("declined/one.ll");
    await code.statusWith("LLVM 20, the version of the checkout").waitFor();
    await code.sees(NOTIFICATION, "declined/build/bin as your LLVM?");
    await code.screenshot("build-offer");
    await code.click(`${NOTIFICATION} .monaco-button`, /^No$/);
    await code.seesNo(NOTIFICATION);
    await code.reload();
    await code.statusWith("LLVM 20, the version of the checkout").waitFor();

    await code.quickOpen("wanted/two.ll");
    await code.sees(NOTIFICATION, "wanted/build/bin as your LLVM?");
    assert.equal(await code.find(NOTIFICATION, "declined").count(), 0, "a no is remembered");
    await code.click(`${NOTIFICATION} .monaco-button`, "Use It");
    await code.statusWith("LLVM 19, the version of your own LLVM").waitFor();
    await code.sees(".codelens-decoration a", "Unverified");
    await hover(code, "LLVM 19", "bundled with mirls", "version");

    await code.until(code.statusWith("LLVM 22, which mirls.llvmVersion names"), async () => {
      await code.press("Escape");
      await code.click(STATUS, /LLVM \d+/);
      await code.seesSoon(".quick-input-list .monaco-list-row", "Make tables");
      await code.screenshot("version-menu");
      await code.pick("Set the version");
      await code.choose("The version of LLVM", "22.1.8");
    });
    await code.sees(SQUIGGLE);
    await code.until(code.statusWith("Your LLVM accepts this file"), () =>
      code.click(STATUS, "Unverified"),
    );
    await code.seesNo(SQUIGGLE);
    await code.seesNo(".codelens-decoration a", "Unverified");

    await code.reload();
    await code.sees(STATUS, "Unverified");
    await code.until(code.statusWith("Your LLVM accepts this file"), () =>
      code.click(".codelens-decoration a", "Unverified"),
    );
    await code.screenshot("verified");
  },
);

inVsCode(
  "a target is chosen for one file, or for the workspace",
  { file: "fold.mir" },
  async (code) => {
    const change = async (item: string, entry: string, text: string) => {
      await code.press("Escape");
      await code.click(STATUS, item);
      await code.pick(entry);
      await code.choose(entry, text);
    };
    await code.write("other.ll", 'target triple = "amdgcn-amd-amdpal"\n');
    await code.sees(STATUS, "gfx900");
    await code.until(code.find(".quick-input-list .monaco-list-row", "gfx1010"), async () => {
      await code.press("Escape");
      await code.click(STATUS, "amdgcn");
      await code.seesSoon(".quick-input-list .monaco-list-row", "CPU of the workspace");
      await code.screenshot("target-menu");
      await code.pick("CPU of this file");
    });
    await code.type("gfx90");
    await code.screenshot("cpu-list");
    await code.until(
      code.find(NOTIFICATION, /no CPU 'gfx1100x' for AMDGPU; did you mean 'gfx1100'/),
      () => change("amdgcn", "CPU of this file", "gfx1100x"),
    );
    await hover(code, "gfx1100x", "did you mean", "mistyped-cpu");
    await code.until(code.find(STATUS, "gfx90a"), () =>
      change("amdgcn", "CPU of this file", "gfx90a"),
    );
    await code.until(code.statusWith("-mcpu=gfx90a -mattr=-xnack"), () =>
      change("amdgcn", "Features of this file", "-xnack"),
    );

    await code.reload();
    await code.statusWith("Chosen for this file: -mcpu=gfx90a -mattr=-xnack").waitFor();
    await code.quickOpen("other.ll");
    await code.sees(STATUS, /amdgcn-amd-amdpal\s*$/);
    await code.until(code.find(STATUS, "amdpal gfx1030"), () =>
      change("amdgcn", "CPU of the workspace", "gfx1030"),
    );
    await code.quickOpen("statepoint.mir");
    await code.sees(`${STATUS}:has(.codicon-chip)`, /x86_64-unknown-linux-gnu\s*$/);

    await code.quickOpen("fold.mir");
    await code.sees(STATUS, "gfx90a");
    for (const [scope, cpu] of [
      ["this file", "gfx1030"],
      ["the workspace", "gfx900"],
    ] as const) {
      await code.until(code.find(STATUS, cpu), async () => {
        await code.press("Escape");
        await code.click(STATUS, "amdgcn");
        await code.pick(`Clear the choice for ${scope}`);
      });
    }
  },
);
