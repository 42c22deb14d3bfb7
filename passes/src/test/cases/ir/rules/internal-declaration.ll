declare internal void @f()
; error ir.linkage: «internal» -- declaration cannot be
