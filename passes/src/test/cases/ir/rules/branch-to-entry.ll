define void @f() {
entry:
  br label %entry
  ; error ir.terminator: «%entry» -- the entry block
}
