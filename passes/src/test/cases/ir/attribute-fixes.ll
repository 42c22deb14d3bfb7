declare void @late(i8, i8, ptr sret(i8))
; error ir.attribute: «sret(i8)» -- first or the second parameter
declare i8 @twoResults(ptr sret(i8))
; error ir.attribute: «sret(i8)» -- returns void
declare void @early(ptr inalloca(i8), i8)
; error ir.attribute: «inalloca(i8)» -- last parameter
declare i8 @wider(i16 returned)
; error ir.attribute: «returned» -- the result, which is i8
declare void @plain(ptr elementtype(i8))
; error ir.attribute: «elementtype(i8)» -- only for intrinsics
declare void @llvm.mine(i8 immarg signext)
; error ir.attribute: «signext» -- contradicts 'immarg'
declare void @variadic(...)

define void @f() {
  call void (...) @variadic(ptr sret(i8) null)
  ; error ir.attribute: «sret(i8)» -- in the place of '...'
  ret void
}
