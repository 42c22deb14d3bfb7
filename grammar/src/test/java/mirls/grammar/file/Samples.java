package mirls.grammar.file;

/** Sound texts with many kinds of line, in bodies long enough for an edit to skip most of them. */
final class Samples {
  static final String IR =
      """
      ; RUN: opt -S %s
      source_filename = "é😀.c"
      %pair = type { i32,
                     i32 }
      @s = constant [3 x i8] c"a;}"
      declare void @g(i32) /* a
        comment */
      define i32 @f(i32 %n) personality ptr null {
      entry:
      """
          + """
            %a = add nsw i32 %n, 1 ; } "
            %"b😀" = tail
              call i32 @f(i32 %a), !dbg !1
            switch i32 %a, label %next [
              i32 0, label %entry
            ]
          next: store { i32 } { i32 1 }, ptr @s, align 4
              #dbg_value(i32 %a, !0, !DIExpression(), !1)
            invoke void @g(i32 1)
                to label %next unwind label %entry
          """
              .repeat(3)
          + """
            ret i32 %a
          }
          define void @h() { ret void }
          attributes #0 = { nounwind "a"="b" }
          !0 = !{!"x", i32 1}
          !1 = !DILocation(line: 1,
            column: 2, scope: !0)
          !2 = !{}
          !3 = !{}
          """;

  static final String MIR =
      "--- |\n"
          + IR.indent(2)
          + """
          ...
          ---
          name: f # 😀
          registers:
            - { id: 0, class: gr32, flags: [  ],
                preferred-register: '' }
          frameInfo:
            maxAlignment: 4
          body: |
          """
          + """
            bb.0.entry (align 4):
              successors: %bb.0(0x80000000)
              liveins: $edi

              ; a comment
              %0:gr32 = COPY $edi ; "
              /* before */ INLINEASM &"; 😀", 1 /* on
                two lines */, 2
              BUNDLE implicit-def $eax {
                $eax = MOV32ri 1
              }
              MOV32mr %stack.0, 1, $noreg, 0, $noreg, %0 :: (store (s32) into %ir.a)
          """
              .repeat(5)
          + """
          ...
          ---
          name: h
          body: |
            bb.0:
              RET 0
          ...
          """;

  private Samples() {}

  static String of(Language language) {
    return language == Language.IR ? IR : MIR;
  }
}
