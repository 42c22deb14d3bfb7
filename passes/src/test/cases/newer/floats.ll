@a = global float f0x3F800000
; warning syntax.newer: «f0x3F800000» -- needs LLVM 23
@b = global <3 x half> <half -inf, half +snan(0x1), half 0x1.4p-2>
@c = global float 1.000000e-01
@d = global fp128 1.5
@e = global double f0x3F800000
; error ir.constant: «f0x3F800000» -- a pattern of 32 bits
@f = global i32 +qnan
; error ir.constant: «+qnan» -- a floating-point number
