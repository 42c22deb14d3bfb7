%point = type { i32, i32 }
@counter = global i32 0

define i32 @misspelt(i32 %value) {
entry:
  %slot = alloca %poitn
  ; error ir.undefined: «%poitn» -- did you mean '%point'?
  store i32 %vaule, ptr @counter
  ; error ir.undefined: «%vaule» -- did you mean '%value'?
  %old = load i32, ptr @countr
  ; error ir.undefined: «@countr»
  %new = call i32 (i32, ...) @missing(i32 %old, i8 1)
  ; error ir.undefined: «@missing»
  %nothing = store i32 %new, ptr %slot
  ; error ir.void-result: «%nothing»
  br label %exti
  ; error ir.undefined: «%exti» -- no block
exit:
  ret i32 %new
}

define i32 @numbers(i32 %0) {
  %1 = add i32 %0, 1
  ; error ir.numbering: «%1» -- which a block without a label has
  %2 = mul i32 %1, %1
  %2 = sub i32 %2, %1
  br label %3
3:
  ret i32 %2
}
