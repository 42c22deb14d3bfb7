declare void @f(token)
; error ir.type: «token» -- cannot take
