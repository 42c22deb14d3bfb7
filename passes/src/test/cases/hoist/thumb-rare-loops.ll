target triple = "thumbv6m-none-eabi"

; The second loop can only end in unreachable, but LLVM does not conclude that the first is rarely
; entered. So the base goes to the entry.
define void @f(ptr %p, i1 %c) {
entry:
  br i1 %c, label %first, label %exit
first:
  store i32 305419896, ptr %p
  ; hint hoist.candidate: «305419896» -- as the base of its group
  br i1 %c, label %second, label %first
second:
  store i32 305419896, ptr %p
  ; hint hoist.candidate: «305419896» -- as the base of its group
  br i1 %c, label %never, label %second
never:
  unreachable
exit:
  ret void
}
