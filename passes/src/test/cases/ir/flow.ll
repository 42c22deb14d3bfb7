declare void @g()

define i32 @paths(i1 %c) {
entry:
  %early = add i32 %late, 1
  ; error ir.dominance: «%late» -- only further down
  %late = add i32 1, 1
  br i1 %c, label %arm, label %join
arm:
  %inner = add i32 %late, 1
  br label %join
join:
  %fine = phi i32 [ %inner, %arm ], [ 0, %entry ]
  %stray = phi i32 [ 1, %arm ], [ 0, %join ]
  ; error ir.phi: «%join» -- does not branch to %join
  %sum = add i32 %inner, %fine
  ; error ir.dominance: «%inner» -- defined in %arm
  %low = phi i32 [ 1, %arm ], [ 0, %entry ]
  ; error ir.phi: «phi» -- before all other
  ret i32 %sum
  uselistorder i32 %late, { 0, 0 }
  ; error ir.use-list-order: { «0»
}

define void @unwinding() personality ptr @g {
  invoke void @g() to label %next unwind label %next
  ; error ir.exception-pad: unwind label «%next»
next:
  ret void
}
