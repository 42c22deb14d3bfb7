define void @f() !dbg !0 {
; warning ir.metadata: «!0»
  ret void
}

!0 = !{}
