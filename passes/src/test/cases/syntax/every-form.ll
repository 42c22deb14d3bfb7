source_filename = "forms.c"
target datalayout = "e-i64:64"
module asm "nop"
$group = comdat any
%"odd name" = type <{ i8, { ptr, [2 x <4 x half>] } }>
@"tab\09é" = private unnamed_addr constant [3 x i8] c"a\0A\00", section ".text.x", align 2
@tls = thread_local(initialexec) global i64 u0xFF, comdat($group), !note !0
@sum = global i64 add (i64 ptrtoint (ptr @tls to i64), i64 -1)
@wide = global fp128 0xL00000000000000003FFF000000000000
@alias = weak alias i64, ptr @tls
/* A comment with define in it,
   over two lines. */
declare i32 @personality(...)
declare noundef range(i32 0, 9) i32 @digit(ptr byval(%"odd name") align 8, ...) #0

define internal fastcc <vscale x 2 x i32> @all(ptr captures(none) %p, i1 %"the flag", <vscale x 2 x i32> %v, float %x)
    personality ptr @personality !note !0 {
  %slot = alloca i32, i64 2, align 4
  %old = cmpxchg weak volatile ptr %p, i32 0, i32 1 syncscope("agent") acq_rel monotonic
  %was = extractvalue { i32, i1 } %old, 0
  %swapped = atomicrmw fadd ptr %p, float 1.5e0 seq_cst
  fence acquire
  %neg = fneg nnan ninf float %x
  %less = fcmp fast olt float %neg, 0x7FF0000000000000
  %short = trunc nuw i32 %was to i8
  %pick = select i1 %less, <vscale x 2 x i32> %v, <vscale x 2 x i32> splat (i32 3)
  %still = freeze i8 %short
  %n = invoke i32 (ptr, ...) @digit(ptr byval(%"odd name") align 8 %p, i8 %still) [ "deopt"(i32 1) ]
          to label %"next block" unwind label %pad
"next block":
  switch i32 %n, label %jump [
    i32 1, label %done
  ]
jump:
  callbr void asm sideeffect "", "!i"() to label %far [label %done]
far:
  indirectbr ptr blockaddress(@all, %done), [label %done]
pad:
  %thrown = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  resume { ptr, i32 } %thrown
done:
  ret <vscale x 2 x i32> %pick
}

attributes #0 = { nounwind memory(read, argmem: readwrite) "frame-pointer"="all" }
!named = !{!0, !1}
!0 = distinct !{!0, !"text", i32 7, null}
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed, flags: DIFlagPublic | DIFlagArtificial)
