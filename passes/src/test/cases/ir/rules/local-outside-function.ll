@g = global i32 %x
; error ir.constant: «%x» -- outside a function
