target datalayout = "e-p:32:32-i64:64"
%record = type { i8, i64, [10 x i32] }
@g = global %record zeroinitializer
@inner = global ptr getelementptr (%record, ptr @g, i32 0, i32 1)
; hover: «i32 1» -- operand 2: field 1 of %record, byte offset 8; must stay constant

define void @f(ptr %p, i32 %i, <2 x ptr> %ps, %record* %typed) {
  %a = getelementptr %record, ptr %p, i32 -1, i32 2, i32 %i
  ; hover: «i32 -1» -- stride 56, byte offset -56
  ; hover: «i32 %i» -- element %i of [10 x i32], stride 4, byte offset 4*%i - 40
  ; hover: «getelementptr» -- base + 4*%i - 40
  %b = getelementptr %record, <2 x ptr> %ps, i32 0, <2 x i32> splat (i32 2), i64 99
  ; hover: «getelementptr» -- base + 412
  %c = getelementptr <vscale x 4 x i32>, ptr %p, i32 2
  ; hover: «getelementptr» -- base + 32*vscale
  %d = getelementptr %record, %record* %typed, i32 0, i32 1
  ; hover: «%typed» -- the result is base + 8
  ret void
}
