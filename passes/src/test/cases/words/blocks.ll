define void @f(i32 %n) {
  switch i32 %n, label %loop [ i32 0, label %done
                               i32 1, label %done ]
  ; hover: «%done» -- %done has 3 predecessors: %0, %loop, %"dead end".
loop:
; hover: «loop» -- %loop has 2 predecessors: %0, %loop.
; hover: «loop» -- Loop depth 1: it is the header of a loop.
  %i = phi i32 [ 0, %0 ], [ 1, %loop ]
  ; hover: «%0» -- %0 is the entry block.
  br i1 true, label %loop, label %done
"dead end":
; hover: «dead» -- has no predecessor.
  br label %done
done:
  ret void
}

define i32 @nested(i32 %n, i32 %unused, i1 %c) {
entry:
; hover: «entry» -- Live at its start: %n, %c.
  %first = add i32 %n, 1
  br label %outer
outer:
; hover: «outer» -- Live at its start: %n, %c.
  %i = phi i32 [ %first, %entry ], [ %n, %latch ]
  br label %inner
inner:
; hover: «inner» -- Loop depth 2: it is the header of a loop.
  br i1 %c, label %inner, label %latch
  ; hover: «%latch» -- Loop depth 1: it lies in the loop of %outer.
latch:
  br i1 %c, label %outer, label %done
done:
; hover: «done» -- Live at its start: %i.
  ret i32 %i
}
