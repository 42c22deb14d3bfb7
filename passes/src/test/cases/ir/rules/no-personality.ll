define void @f() {
  resume i32 0
  ; error ir.exception-pad: «resume» -- personality
}
