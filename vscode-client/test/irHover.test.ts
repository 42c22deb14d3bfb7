import { inVsCode, type Workbench } from "./support/workbench";

const SOURCE = `// Squares and sums.

inline int sq(int x) { return x * x; }
int geo::sum(int x) { return sq(x); }
`;

const IR = `target triple = "x86_64-linux-gnu"
%point = type { i8, double, [3 x i32] }

define i32 @_ZN3geo3sumEi(i32 %x) #0 !dbg !3 {
  %y = mul nsw i32 %x, %x, !dbg !5
  %z = call i32 @llvm.ctlz.i32(i32 %y, i1 true), !dbg !6
  ret i32 %z
}

declare void @_ZN3geo4drawERKNS_5pointEf(ptr, float)
attributes #0 = { nounwind memory(argmem: read) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.cpp", directory: ".")
!2 = !DINamespace(name: "geo", scope: null)
!3 = distinct !DISubprogram(name: "sum", linkageName: "_ZN3geo3sumEi", scope: !2, file: !1, unit: !0)
!4 = distinct !DISubprogram(name: "sq", file: !1, line: 3, unit: !0)
!5 = !DILocation(line: 3, column: 33, scope: !4, inlinedAt: !6)
!6 = distinct !DILocation(line: 4, column: 30, scope: !3)
!7 = !{i32 2, !"Debug Info Version", i32 3}
`;

async function goToWord(code: Workbench, word: string): Promise<void> {
  const before = IR.slice(0, IR.indexOf(word)).split("\n");
  await code.goTo(before.length, (before.at(-1) ?? "").length + 2);
}

async function hover(code: Workbench, word: string, shown: string): Promise<void> {
  await code.until(code.find(".monaco-hover", shown), async () => {
    await goToWord(code, word);
    await code.command("Show or Focus Hover");
  });
}

inVsCode(
  "the words of IR are explained, and a location leads to the source",
  { file: "words.ll", text: IR },
  async (code) => {
    await code.write("a.cpp", SOURCE);
    await hover(code, "%point", "32 bytes, aligned to 8");
    await code.screenshot("ir-type");
    await hover(code, "true", "an input of zero gives poison");
    await code.screenshot("ir-intrinsic");
    await hover(code, "memory(", "All other memory: no access");
    await code.screenshot("ir-attribute");

    await hover(code, "!dbg !5", "a.cpp:3:33 in sq, inlined into sum");
    await code.screenshot("ir-location");
    await code.until(code.find(".tab.active", "a.cpp"), () =>
      code.click(".monaco-hover a", "a.cpp:4:30"),
    );
    await code.sees(".statusbar-item", "Ln 4, ");

    await code.returnTo("words.ll");
    await code.until(code.find(".statusbar-item", "Ln 3, Col 33"), async () => {
      await goToWord(code, "!dbg !5");
      await code.press("F12");
    });

    await code.returnTo("words.ll");
    await code.until(code.find(".outline-element", "geo::sum"), () =>
      code.command("Explorer: Focus on Outline View"),
    );
    await code.sees(".outline-element", "geo::draw(geo::point const&, float)");
    await code.screenshot("ir-outline");
  },
);
