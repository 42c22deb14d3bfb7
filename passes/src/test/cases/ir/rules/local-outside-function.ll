@g = global { i32 } { i32 %x }
; error ir.constant: «%x» -- outside a function
