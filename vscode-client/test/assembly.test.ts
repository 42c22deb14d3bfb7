import { inVsCode, type Workbench } from "./support/workbench";

const MIR = `# RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 -run-pass=none -o - %s
name: f
body: |
  bb.0:
    %7:gpr64sp = COPY $x0
    %5:gpr64 = LDRXui %7, 5 :: (load (s64))
    %6:gpr64 = UBFMXri %5, 4, 11
    %8:gpr64sp = ANDXri %6, 4103
    $xzr = SUBSXrs %5, %6, 0, implicit-def $nzcv
    %9:gpr32 = CSINCWr $wzr, $wzr, 1, implicit $nzcv
    STRWui %9, %7, 3 :: (store (s32))
    RET_ReallyLR

`;

async function hover(
  code: Workbench,
  line: number,
  column: number,
  shown: string | RegExp,
): Promise<void> {
  await code.until(code.find(".monaco-hover", shown), async () => {
    await code.goTo(line, column);
    await code.command("Show or Focus Hover");
  });
}

inVsCode(
  "assembly shows in hover, in hints, in completion and in signature help",
  { file: "assembly.mir", text: MIR },
  async (code) => {
    await hover(code, 6, 18, /ldr\s%5,\s\[%7,\s#40\].*On neoverse-v2: latency 4 cycles/s);
    await code.screenshot("assembly-opcode");
    await hover(code, 6, 27, "offset: 5 x 8 = 40 bytes");
    await code.screenshot("assembly-operand");

    await code.seesNo(".view-line", /cset/);
    await code.configure({ "mirls.assemblyHints": "on" }, code.find(".view-line", /cset\s%9,\seq/));
    await code.screenshot("assembly-hints");

    await code.goTo(13, 1);
    await code.press(..."    %10:gpr32 = LDRWu".split(""));
    await code.until(code.find(".suggest-widget", /ldr\sgpr32,\s\[gpr64sp,\s#imm\*4\]/), () =>
      code.press("Escape", "Control+Space"),
    );
    await code.screenshot("assembly-completion");
    await code.press(..."i %7, ".split(""));
    await code.until(code.find(".parameter-hints-widget", "ldr %10, [%7, «#imm*4»]"), () =>
      code.press("Control+Shift+Space"),
    );
    await code.screenshot("assembly-signature");
  },
);
