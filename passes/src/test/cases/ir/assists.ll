define i32 @f(i32 addrspace(1)* %p, [2 x i8*]* %q, void (i8*)** %r) {
; assist: «%p» -- typed pointers
; assist: «@f» -- Renumber
  %4 = load i32, i32 addrspace(1)*%p
  ; hover: «%p» -- operand 0: address
  ; hover: «%p» -- %p has the type ptr addrspace(1) and is a parameter
  %9 = call i32 @llvm.ctlz.i32(i32 %4, i1 false)
  ; hover: «%4» -- defined on line 4
  ; hover: «i1 false» -- must stay constant (immarg)
  ; hover: «@llvm.ctlz.i32» -- The intrinsic T0: any integer @llvm.ctlz(T0, i1 immarg)
  ret i32 %9
}
