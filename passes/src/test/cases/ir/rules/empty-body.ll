define void @f() {
}
; error ir.terminator: «}» -- at least one instruction
