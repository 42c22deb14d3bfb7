define i32 @f(i1 %c) {
  %v = select nnan i1 %c, i32 1, i32 2
  ; error ir.type: «nnan» -- floating-point result
  ret i32 %v
}
