; RUN: opt -S -passes='cgscc(function-attrs),function(instcombine),globaldce' %s

@gone = internal global i32 0 ; nobody reads this

; The larger of two.
define i32 @max(i32 %a, i32 %b) #3 {
  %c = icmp sgt i32 %a, %b
  %m = select i1 %c, i32 %a, i32 %b
  ret i32 %m
}

define void @branch(i1 %c, ptr %p) #3 {
  %not = xor i1 %c, true
  br i1 %not, label %yes, label %no, !prof !0
yes:
  store volatile i32 1, ptr %p
  ret void
no:
  ret void
}

define internal void @unused() {
  ; CHECK-NOT: @unused
  ret void
}

attributes #3 = { noinline }
!0 = !{!"branch_weights", i32 1, i32 9}
