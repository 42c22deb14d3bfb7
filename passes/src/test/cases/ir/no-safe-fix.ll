declare i32 @personality(...)

define void @needs_an_invoke() personality ptr @personality {
entry:
  %x = add i32 1, 2
pad:
; error ir.terminator: «pad»
  %p = phi i32 [ %x, %entry ]
  %caught = landingpad { ptr, i32 } cleanup
  ret void
}

define i32 @renumbering_would_define_it() {
  %5 = add i32 1, 2
  %4 = add i32 3, 4
  ; error ir.numbering: «%4»
  ret i32 %2
  ; error ir.undefined: «%2»
}

define ptr @too_wide_for_a_field(ptr %p) {
  %field = getelementptr { i8, i8 }, ptr %p, i32 0, i64 4294967297
  ; error gep.struct-index: «i64 4294967297»
  ret ptr %field
}
