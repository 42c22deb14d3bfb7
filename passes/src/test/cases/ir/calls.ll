; Tail calls, bundles, inline assembly, atomic accesses and funclets, one module for each.
; RUN: split-file %s %t

;--- 1.ll
define void @f(i8 %a) {
  musttail call void @f(i8 %a)
  ret void
}

;--- 2.ll
define void @f(i8 %a) {
  musttail call void @g()
  ; error ir.call: «musttail» -- expected a musttail call of this function's type, void (i8), found void ()
  ret void
}
declare void @g()

;--- 3.ll
define void @f() {
  musttail call fastcc void @f()
  ; error ir.call: «musttail» -- expected the convention of this function, 'ccc', found 'fastcc'
  ret void
}

;--- 4.ll
define void @f(i8 inreg %a) {
  musttail call void @f(i8 %a)
  ; error ir.call: «musttail» -- expected argument 0 to be passed like this function's parameter, with 'inreg'
  ret void
}

;--- 5.ll
define void @f() {
  musttail call void asm "", ""()
  ; error ir.call: «musttail» -- inline assembly cannot be a musttail call
  ret void
}

;--- 6.ll
define i8 @f() {
  %r = musttail call i8 @f()
  ; error ir.call: «musttail» -- expected the 'ret' after this musttail call to return its result
  ret i8 0
}

;--- 7.ll
define tailcc void @f(i8 inreg %a) {
  musttail call tailcc void @f()
  ; error ir.call: «musttail» -- under 'tailcc', neither a musttail call nor its function may use 'inreg'
  ret void
}

;--- 8.ll
define tailcc void @f(i8 %a) {
  musttail call tailcc void @f()
  ret void
}

;--- 9.ll
define void @f() {
  call void @f() [ "kcfi"(i64 1) ]
  ; error ir.call: «"kcfi"» -- expected an i32 constant for the bundle 'kcfi'
  ret void
}

;--- 10.ll
define void @f() {
  call void @f() [ "ptrauth"(i32 1, i64 2) ]
  ; error ir.call: «"ptrauth"» -- expected an indirect call for the bundle 'ptrauth'
  ret void
}

;--- 11.ll
define void @f(ptr %p) {
  call void %p() [ "ptrauth"(i32 1, i64 2), "kcfi"(i32 1) ]
  ret void
}

;--- 12.ll
define void @f() {
  call void @f() [ "funclet"(token none) ]
  ; error ir.call: «"funclet"» -- expected a catchpad or a cleanuppad for the bundle 'funclet'
  ret void
}

;--- 13.ll
define void @f() {
  call void @f() [ "cfguardtarget"() ]
  ; error ir.call: «"cfguardtarget"» -- expected one operand for the bundle 'cfguardtarget'
  ret void
}

;--- 14.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "aligned"(ptr %p, i64 8) ]
  ; error ir.call: «"aligned"» -- expected the name of an attribute for the bundle 'aligned'
  ret void
}

;--- 15.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p) ]
  ; error ir.call: «"align"» -- expected a pointer, an alignment and perhaps an offset for the bundle 'align'
  ret void
}

;--- 16.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p, i8 1) ]
  ; error ir.call: «"nonnull"» -- expected one operand for the bundle 'nonnull'
  ret void
}

;--- 17.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "noundef"() ]
  ; error ir.call: «"noundef"» -- expected one operand for the bundle 'noundef'
  ret void
}

;--- 18.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p) ]
  ; error ir.call: «"dereferenceable"» -- expected a pointer and a size for the bundle 'dereferenceable'
  ret void
}

;--- 19.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8, i64 4), "cold"(), "ignore"() ]
  ret void
}

;--- 20.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 false) [ "nonnull"(ptr %p) ]
  ; error ir.call: «"nonnull"» -- expected the condition 'true' for the bundle 'nonnull'
  ret void
}

;--- 21.ll
define void @f(ptr %p) {
  call void %p(<2147483648 x i64> poison)
  ; error ir.call: «<2147483648 x i64> poison» -- a call cannot pass <2147483648 x i64>, whose alignment is above 4294967296
  ret void
}

;--- 22.ll
define void @f() {
  callbr void @f() to label %a []
  ; error ir.call: «@f» -- expected inline assembly or an intrinsic after 'callbr'
a:
  ret void
}

;--- 23.ll
define void @f() {
  call void asm "", "=r"()
  ret void
}

;--- 24.ll
define void @f() {
  %v = call { i8 } asm "", "=r"()
  ; error ir.inline-asm: «"=r"» -- a single output is returned as it is, not in a struct
  ret void
}

;--- 25.ll
define void @f() {
  %v = call i8 asm "", "r,=r"(i8 0)
  ; error ir.inline-asm: «"r,=r"» -- expected outputs, then inputs and labels, then clobbers, but '=r' comes too late
  ret void
}

;--- 26.ll
define void @f() {
  call void asm "", "~{memory},r"(i8 0)
  ; error ir.inline-asm: «"~{memory},r"» -- expected outputs, then inputs and labels, then clobbers, but 'r' comes too late
  ret void
}

;--- 27.ll
define void @f() {
  call void asm "", "r,0"(i8 0, i8 0)
  ; error ir.inline-asm: «"r,0"» -- an input is tied to constraint 0, which is no output
  ret void
}

;--- 28.ll
define void @f(ptr %p) {
  %v = call i8 asm "", "=*m,=r,1"(ptr elementtype(i8) %p, i8 0)
  ret void
}

;--- 29.ll
define void @f(ptr %p) {
  call void asm "", "r,=*m"(i8 0, ptr elementtype(i8) %p)
  ; error ir.inline-asm: «"r,=*m"» -- expected outputs, then inputs and labels, then clobbers, but '=*m' comes too late
  ret void
}

;--- 30.ll
define void @f() {
  callbr void asm "", "!i,r"(i8 0) to label %a [label %a]
a:
  ret void
}

;--- 31.ll
define void @f() {
  %v = callbr i8 asm "", "!i,=r"() to label %a [label %a]
  ; error ir.inline-asm: «"!i,=r"» -- expected outputs, then inputs and labels, then clobbers, but '=r' comes too late
a:
  ret void
}

;--- 32.ll
define void @f(ptr %p) {
  %v = cmpxchg ptr %p, i8 0, i8 1 acq_rel acq_rel
  ; error ir.atomic: acq_rel «acq_rel» -- a cmpxchg failure cannot be 'acq_rel'
  ret void
}

;--- 33.ll
define void @f(ptr %p) {
  %v = load atomic i24, ptr %p acquire, align 4
  ; error ir.atomic: «i24» -- expected a size of 1, 2, 4, 8 or more bytes in powers of two, found i24
  ret void
}

;--- 34.ll
define void @f(ptr %p) {
  store atomic { i8 } poison, ptr %p release, align 1
  ; error ir.atomic: «{ i8 } poison» -- expected an integer, a pointer or a floating-point type, found { i8 }
  ret void
}

;--- 35.ll
define void @f(ptr %p) {
  store atomic <2 x i8> poison, ptr %p release, align 2
  ret void
}

;--- 36.ll
define void @f(ptr %p) {
  %v = atomicrmw fadd ptr %p, x86_fp80 poison monotonic
  ; error ir.atomic: «x86_fp80 poison» -- expected a size of 1, 2, 4, 8 or more bytes in powers of two, found x86_fp80
  ret void
}

;--- 37.ll
define void @f() personality ptr null {
  invoke void @f() to label %a unwind label %b
b:
  %e = landingpad i8 cleanup
  resume i16 0
  ; error ir.exception-pad: «resume» -- expected i8, as in this function's first landingpad or resume, found i16
a:
  ret void
}

;--- 38.ll
define void @f() personality ptr null {
  invoke void @f() to label %a unwind label %b
b:
  %e = landingpad i8 catch i8 0
  ; error ir.exception-pad: «i8 0» -- 'catch' takes a pointer
  unreachable
a:
  ret void
}

;--- 39.ll
define void @f() personality ptr null {
  %e = cleanuppad within none []
  ; error ir.exception-pad: «cleanuppad» -- the entry block cannot start with a cleanuppad
  ret void
}

;--- 40.ll
define void @f() personality ptr null {
  invoke void @f() to label %a unwind label %b
b:
  %c = cleanuppad within none []
  catchret from %c to label %a
  ; error ir.exception-pad: «%c» -- expected the token of a catchpad
a:
  ret void
}

;--- 41.ll
define void @f() personality ptr null {
  invoke void @f() to label %a unwind label %b
b:
  %s = catchswitch within none [label %h] unwind to caller
h:
  %c = catchpad within %s []
  catchret from %c to label %a
a:
  ret void
}

;--- 42.ll
define void @f() personality ptr null {
  invoke void @f() to label %a unwind label %h
  ; error ir.exception-pad: «%h» -- only its own catchswitch may lead to a catchpad
b:
  %s = catchswitch within none [label %h] unwind to caller
h:
  %c = catchpad within %s []
  ; error ir.dominance: «%s» -- %s is defined in %b, but not on every path to this use
  catchret from %c to label %a
a:
  ret void
}

;--- 43.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  call void @f()
  ; error ir.call: «@f» -- expected a "convergencectrl" bundle, as this function controls convergence with tokens
  ret void
}

;--- 44.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  call void @f() [ "convergencectrl"(token %t) ]
  ret void
}

;--- 45.ll
define void @f() convergent {
  %s = call token @llvm.experimental.convergence.anchor()
  %t = call token @llvm.experimental.convergence.entry()
  ; error ir.call: «@llvm.experimental.convergence.entry» -- @llvm.experimental.convergence.entry comes before all other convergent calls of its block
  ret void
}

;--- 46.ll
define void @f() {
  %p = alloca i8
  call void @g(ptr inalloca(i8) %p)
  ; error ir.call: «ptr inalloca(i8) %p» -- expected the alloca of an 'inalloca' argument to be 'inalloca' too
  ret void
}
declare void @g(ptr inalloca(i8))

;--- 47.ll
define void @f() {
  call void asm "", "&r"(i8 0)
  ; error ir.inline-asm: «"&r"» -- cannot read the constraint '&r'
  ret void
}

;--- 48.ll
define void @f() {
  call void asm inteldialect sideeffect "", ""()
  ; error ir.clause: «sideeffect» -- 'sideeffect' cannot come after 'inteldialect'
  ret void
}

;--- 49.ll
define void @f() {
  call void (...) asm "", ""()
  ; error ir.inline-asm: "", «""» -- inline assembly cannot be variadic
  ret void
}
