%t = type opaque

define void @f(ptr %p) {
  %v = load %t, ptr %p, align 4
  ; error ir.type: «%t»
  ret void
}
