define void @f(i32 %n) {
  switch i32 %n, label %loop [ i32 0, label %done
                               i32 1, label %done ]
  ; hover: «%done» -- %done has 3 predecessors: %0, %loop, %"dead end".
loop:
; hover: «loop» -- %loop has 2 predecessors: %0, %loop.
  %i = phi i32 [ 0, %0 ], [ 1, %loop ]
  ; hover: «%0» -- %0 is the entry block.
  br i1 true, label %loop, label %done
"dead end":
; hover: «dead» -- has no predecessor.
  br label %done
done:
  ret void
}
