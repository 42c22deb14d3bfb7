declare void @g(i32 nonnull, ptr)
; error ir.attribute: «nonnull» -- expected a pointer, found i32

define i32 @f(i1 %c, i64 %x) {
entry:
  %narrow = zext i64 %x to i32
  ; error ir.cast: «zext» -- trunc does
  br i1 %c, label %left, label %join
left:
  br label %join
join:
  %merged = phi i32 [ %narrow, %left ]
  ; error ir.phi: «phi» -- missing: %entry
  ret i32 %merged
}

define void @open() {
first:
  %x = add i32 1, 2
second:
; error ir.terminator: «second» -- to end %first
  ret void
}
