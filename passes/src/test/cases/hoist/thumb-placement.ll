target triple = "thumbv6m-none-eabi"

define i32 @out_of_a_loop(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 70000, %entry ], [ %next, %loop ]
  ; hint hoist.candidate: «70000» -- as the base of its group
  %next = xor i32 %i, 70004
  ; hint hoist.candidate: «70004» -- as 70000 + 4
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %next
}

; For size the smallest value is the base, as only offsets from 0 to 255 fit an instruction.
define void @for_size(ptr %p) optsize {
  store volatile i32 70000, ptr %p
  ; hint hoist.candidate: «70000» -- as the base of its group
  store volatile i32 70004, ptr %p
  ; hint hoist.candidate: «70004» -- as 70000 + 4
  store volatile i32 70004, ptr %p
  ; hint hoist.candidate: «70004» -- as 70000 + 4
  store volatile i32 70008, ptr %p
  ; hint hoist.candidate: «70008» -- as 70000 + 8
  ret void
}
