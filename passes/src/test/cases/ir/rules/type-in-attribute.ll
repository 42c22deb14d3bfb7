declare void @f(ptr byval(%missing))
; error ir.undefined: «%missing»
