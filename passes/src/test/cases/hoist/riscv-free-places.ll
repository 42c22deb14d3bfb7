target triple = "riscv32"

; A misaligned store is split into bytes. An i128 is aligned at 8 bytes on this target.
define void @stores(ptr %p, ptr %q) {
  store i32 305419896, ptr %p, align 2
  store i32 305419896, ptr %q, align 2
  ; hover: «305419896» -- costs 0 here
  store i128 305419896, ptr %p, align 8
  ; hint hoist.candidate: «305419896» -- as the base of its group
  store i128 305419896, ptr %q, align 8
  ; hint hoist.candidate: «305419896» -- as the base of its group
  ret void
}

define i1 @shift_and_compare(i64 %x, i64 %y) {
  %high = and i64 %x, 4293918720
  ; hover: «4293918720» -- costs 0 here
  %first = icmp eq i64 %high, 1048576
  %other = and i64 %y, 4293918720
  ; hover: «4293918720» -- costs 2 here
  %second = icmp ult i64 %other, 1048576
  %both = and i1 %first, %second
  ret i1 %both
}
