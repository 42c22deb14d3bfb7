define internal hidden void @f() {
; error ir.linkage: «hidden» -- 'internal' cannot be
  ret void
}
