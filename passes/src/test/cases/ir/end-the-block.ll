declare void @g()
declare i32 @personality(...)

define i32 @named_by_a_phi(i1 %c) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = add i32 1, 2 ; stays here
else:
; error ir.terminator: «else»
  br label %join
join:
  %p = phi i32 [ %a, %then ], [ 0, %else ]
  ret i32 %p
}

define i32 @named_by_two(i32 %n) {
entry:
  %small = icmp ult i32 %n, 8
one:
; error ir.terminator: «one»
  %p = phi i32 [ 1, %entry ]
  ret i32 %p
two:
  %q = phi i32 [ 2, %entry ]
  ret i32 %q
}

define i32 @next_is_an_orphan(i32 %n) {
entry:
  %small = icmp ult i32 %n, 8
orphan:
; error ir.terminator: «orphan»
  br label %join
join:
  %p = phi i32 [ 1, %entry ], [ 2, %orphan ]
  ret i32 %p
}

define void @next_is_a_pad() personality ptr @personality {
entry:
  invoke void @g() to label %empty unwind label %pad
empty:
pad:
; error ir.terminator: «pad»
  %caught = landingpad { ptr, i32 } cleanup
  ret void
}

define i32 @last(i32 %n) {
  %sum = add i32 %n, 1
}
; error ir.terminator: «}»
