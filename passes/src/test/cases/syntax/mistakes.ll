define i32 @half_typed(i32 %x) {
  %a = add i32 %x,
  ; error syntax.expected: %x«,» -- expected a value after ','
  %b = mul i32 %a 2
  ; error syntax.expected: %a «2» -- expected ','
  %c = sbu i32 %b, 1
  ; error syntax.unknown-instruction: «sbu» -- did you mean 'sub'?
  %d = load i32, ptr null, align 3
  ; error syntax.invalid: align «3» -- power of two
  %e = add exact i32 %d, 1
  ; error syntax.misplaced-word: «exact»
  %f = icmp i32 %e, 1
  ; error syntax.invalid: «icmp» -- one predicate
  ret i32 %c
}

define void @unclosed() {
; error syntax.unclosed: «@unclosed» -- no closing '}'
  ret void

define void @still_read(i32 %x) {
  %y = add i64 %x, 1
  ; error ir.type: «%x»
  ret void
}
