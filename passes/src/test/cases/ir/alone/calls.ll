; Calls, bundles, inline assembly and convergence. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
define void @f() {
  call void (i32) @g()
  ; error ir.call: «@g» -- expected 1 argument, found 0
  ret void
}
declare void @g()

;--- faulty-2.ll
define void @f() {
  call void () @g(i32 0)
  ; error ir.call: «i32 0» -- expected 0 arguments, found 1
  ret void
}
declare void @g()

;--- faulty-3.ll
define void @f() {
  call void (i64) @g(i32 0)
  ; error ir.call: «i32 0» -- expected i64 as argument 0, found i32
  ret void
}
declare void @g()

;--- faulty-4.ll
define void @f() {
  call void @g(...)
  ; error syntax.invalid: «...» -- only a musttail call passes '...' on
  ret void
}
declare void @g()

;--- faulty-5.ll
define void @f() {
  call void @g() align 4
  ; error ir.attribute: «align 4» -- a call has no 'align' of its own; that of its result stands before the type
  ret void
}
declare void @g()

;--- faulty-6.ll
define void @f() {
  call void @g() speculatable
  ; error ir.attribute: «speculatable» -- a call is 'speculatable' only if the function that it names is
  ret void
}
declare void @g()

;--- faulty-7.ll
define void @f() {
  call void @g() preallocated(i8)
  ; error ir.attribute: «preallocated(i8)» -- 'preallocated' after the arguments is only for llvm.call.preallocated.arg
  ret void
}
declare void @g()

;--- faulty-8.ll
define void @f() {
  call amdgpu_kernel void @g()
  ; error ir.call: «amdgpu_kernel» -- 'amdgpu_kernel' is for entry points, which cannot be called
  ret void
}
declare void @g()

;--- faulty-9.ll
define void @f(ptr %p) {
  call void @g(ptr preallocated(i8) %p)
  ; error ir.call: «ptr preallocated(i8) %p» -- a 'preallocated' argument needs either a "preallocated" bundle or a musttail call
  ret void
}
declare void @g()

;--- faulty-10.ll
define void @f(ptr %p) {
  call void (...) @g(ptr sret(i8) %p)
  ; error ir.attribute: «sret(i8)» -- 'sret' is not for an argument in the place of '...'
  ret void
}
declare void @g()

;--- faulty-11.ll
define void @f(ptr %p) {
  call void (...) @g(ptr inalloca(i8) %p, i8 0)
  ; error ir.attribute: «inalloca(i8)» -- 'inalloca' is only for the last parameter
  ret void
}
declare void @g()

;--- faulty-12.ll
define void @f() {
  call void @g(metadata !{})
  ; error ir.call: «metadata !{}» -- only an intrinsic can take 'metadata'
  ret void
}
declare void @g()

;--- faulty-13.ll
define void @f() {
  call void @g(token none)
  ; error ir.call: «token none» -- only an intrinsic can take 'token'
  ret void
}
declare void @g()

;--- sound-1.ll
define void @f() {
  call void (...) @g(token none)
  ret void
}
declare void @g()

;--- sound-2.ll
define void @f() {
  call void (...) @g(metadata !{})
  ret void
}
declare void @g()

;--- sound-3.ll
define void @f() {
  call void @g(x86_amx poison)
  ret void
}
declare void @g()

;--- faulty-14.ll
define void @f(ptr %p) {
  call token %p()
  ; error ir.call: «%p» -- only an intrinsic can return 'token'
  ret void
}

;--- faulty-15.ll
define void @f(ptr %p) {
  call x86_amx %p()
  ; error ir.call: «%p» -- only an intrinsic can return 'x86_amx'
  ret void
}

;--- faulty-16.ll
define void @f(ptr %p) {
  call label %p()
  ; error ir.call: «%p» -- a block cannot be passed to a function
  ret void
}

;--- faulty-17.ll
define void @f(ptr %p) {
  call metadata %p()
  ; error ir.call: «%p» -- only an intrinsic can return 'metadata'
  ret void
}

;--- faulty-18.ll
define void @f() {
  call fast void @g()
  ; error ir.type: «fast» -- 'fast' needs a floating-point result, found void
  ret void
}
declare void @g()

;--- faulty-19.ll
define void @f(i32 %i) {
  call void %i()
  ; error ir.type: «%i» -- expected ptr, but %i has the type i32
  ret void
}

;--- faulty-20.ll
define void @f() {
  call void @g(<2147483649 x i16> poison)
  ; error ir.call: «<2147483649 x i16> poison» -- a call cannot pass <2147483649 x i16>, whose alignment is above 4294967296
  ret void
}
declare void @g()

;--- faulty-21.ll
define void @f(ptr %p) {
  call void @g(ptr swifterror %p)
  ; error ir.attribute: «ptr swifterror %p» -- expected an alloca or a parameter that is 'swifterror' too
  ret void
}
declare void @g()

;--- faulty-22.ll
define void @f() {
  call addrspace(1) void @g()
  ; error ir.constant: «@g» -- expected a constant of the type ptr addrspace(1), found @g, which is a ptr
  ret void
}
declare void @g()

;--- sound-4.ll
define void @f() {
  call void @g() builtin
  ret void
}
declare void @g()

;--- faulty-23.ll
define void @f() {
  call void @g() jumptable
  ; error ir.attribute: «jumptable» -- 'jumptable' is only for functions
  ret void
}
declare void @g()

;--- faulty-24.ll
define void @f() {
  call #0 void @g()
  ; error syntax.misplaced-word: «#0» -- '#0' does not apply to 'call'
  ret void
}
declare void @g()

;--- faulty-25.ll
define void @f() {
  call void @g(void () @g)
  ; error ir.constant: ) «@g» -- expected a constant of the type void (), found an address
  ret void
}
declare void @g()

;--- faulty-26.ll
define void @f() {
  call void 1()
  ; error ir.constant: «1» -- expected a constant of the type ptr, found an integer
  ret void
}

;--- sound-5.ll
define void @f() {
  call void null()
  ret void
}

;--- faulty-27.ll
define void @f() {
  call void @g(metadata metadata !{})
  ; error syntax.expected: metadata «metadata» -- expected metadata, found 'metadata'
  ret void
}
declare void @g()

;--- faulty-28.ll
define void @f() {
  call void @llvm.other(i32 immarg 0)
  ; warning ir.intrinsic: «@llvm.other» -- LLVM 22 has no intrinsic @llvm.other, and this module declares none
  ret void
}

;--- faulty-29.ll
define void @f() {
  call void @llvm.other(i32 immarg 0)
  ; error ir.intrinsic: «immarg» -- this parameter of @llvm.other is not 'immarg'
  ret void
}
declare void @llvm.other(i32)

;--- faulty-30.ll
define void @f(ptr %p) {
  call void @llvm.other(ptr elementtype(i8) %p)
  ; error ir.intrinsic: «@llvm.other» -- expected a call of the declared type void (i32), found void (ptr)
  ret void
}
declare void @llvm.other(i32)

;--- sound-6.ll
define void @f() {
  call void @llvm.other(i32 0)
  ret void
}
declare void @llvm.other(i32)

;--- faulty-31.ll
define void @f(i32 %i) {
  call void @llvm.other(i32 %i)
  ; error ir.intrinsic: «i32 %i» -- expected a literal constant, as this parameter is 'immarg'
  ret void
}
declare void @llvm.other(i32 immarg range(i32 -3, 4))

;--- faulty-32.ll
define void @f() {
  call void @llvm.other(i32 -4)
  ; error ir.intrinsic: «i32 -4» -- expected a value from -3 to 3 instead of -4, as this parameter is 'immarg'
  ret void
}
declare void @llvm.other(i32 immarg range(i32 -3, 4))

;--- sound-7.ll
define void @f() {
  call void @llvm.other(i32 3)
  ret void
}
declare void @llvm.other(i32 immarg range(i32 -3, 4))

;--- faulty-33.ll
define void @f() {
  call void @llvm.other(i32 4)
  ; error ir.intrinsic: «i32 4» -- expected a value from -3 to 3 instead of 4, as this parameter is 'immarg'
  ret void
}
declare void @llvm.other(i32 immarg range(i32 -3, 4))

;--- sound-8.ll
define void @f() {
  call void @llvm.other(i32 immarg 1)
  ret void
}
declare void @llvm.other(i32 immarg range(i32 -3, 4))

;--- sound-9.ll
define void @f() {
  %r = call i32 @llvm.ctlz.i32(i32 0, i1 immarg true)
  ret void
}

;--- faulty-34.ll
define void @f(i1 %b) {
  %r = call i32 @llvm.ctlz.i32(i32 0, i1 %b)
  ; error ir.constant-operand: «i1 %b» -- expected a literal constant as argument 1 of @llvm.ctlz.i32, which is 'immarg', found '%b'
  ret void
}

;--- faulty-35.ll
define void @f(ptr %p) {
  %r = call i32 @llvm.ctpop.i32(ptr elementtype(i8) %p)
  ; error ir.intrinsic: «ptr elementtype(i8) %p» -- expected i32 for llvm.ctpop, found ptr
  ret void
}

;--- faulty-36.ll
define void @f() {
  %r = alloca i8
  call void @g(ptr inalloca(i8) %r)
  ; error ir.call: «ptr inalloca(i8) %r» -- expected the alloca of an 'inalloca' argument to be 'inalloca' too
  ret void
}
declare void @g()

;--- sound-10.ll
define void @f(ptr %p) {
  %r = alloca i8
  call void @g(ptr inalloca(i8) %p)
  ret void
}
declare void @g()

;--- faulty-37.ll
define void @f() {
  %r = alloca swifterror ptr
  call void @g(ptr %r)
  ; error ir.attribute: «ptr %r» -- expected 'swifterror' on this argument, as on its slot
  ret void
}
declare void @g()

;--- sound-11.ll
define void @f() {
  %r = alloca swifterror ptr
  call void @g(ptr swifterror %r)
  ret void
}
declare void @g()

;--- faulty-38.ll
define void @f(ptr %p) {
  %r = alloca swifterror ptr
  store ptr %r, ptr %p
  ; error ir.attribute: «ptr %r» -- a 'swifterror' slot can only be loaded, stored to or passed on
  ret void
}

;--- faulty-39.ll
define void @f() {
  %r = alloca swifterror ptr
  %t = getelementptr i8, ptr %r
  ; error ir.attribute: «ptr %r» -- a 'swifterror' slot can only be loaded, stored to or passed on
  ret void
}

;--- sound-12.ll
define void @f() {
  %r = alloca swifterror ptr
  call void @g() [ "a"(ptr %r) ]
  ret void
}
declare void @g()

;--- faulty-40.ll
define void @f() {
  call void @g() [  ]
  ; error syntax.expected: «]» -- expected an operand bundle, found ']'
  ret void
}
declare void @g()

;--- faulty-41.ll
define void @f() {
  call void @g() [ "deopt"(), "deopt"() ]
  ; error ir.call: ), «"deopt"» -- this call has a "deopt" bundle already
  ret void
}
declare void @g()

;--- faulty-42.ll
define void @f() {
  call void @g() [ "gc-transition"(), "gc-transition"() ]
  ; error ir.call: ), «"gc-transition"» -- this call has a "gc-transition" bundle already
  ret void
}
declare void @g()

;--- faulty-43.ll
define void @f() {
  call void @g() [ "gc-live"(), "gc-live"() ]
  ; error ir.call: ), «"gc-live"» -- this call has a "gc-live" bundle already
  ret void
}
declare void @g()

;--- faulty-44.ll
define void @f() {
  call void @g() [ "funclet"() ]
  ; error ir.call: «"funclet"» -- expected one operand for the bundle 'funclet'
  ret void
}
declare void @g()

;--- faulty-45.ll
define void @f() {
  call void @g() [ "funclet"(i32 0) ]
  ; error ir.call: «"funclet"» -- expected a catchpad or a cleanuppad for the bundle 'funclet'
  ret void
}
declare void @g()

;--- faulty-46.ll
define void @f() {
  call void @g() [ "cfguardtarget"() ]
  ; error ir.call: «"cfguardtarget"» -- expected one operand for the bundle 'cfguardtarget'
  ret void
}
declare void @g()

;--- faulty-47.ll
define void @f(ptr %p) {
  call void @g() [ "cfguardtarget"(ptr %p), "cfguardtarget"(ptr %p) ]
  ; error ir.call: %p), «"cfguardtarget"» -- this call has a "cfguardtarget" bundle already
  ret void
}
declare void @g()

;--- faulty-48.ll
define void @f() {
  call void @g() [ "ptrauth"(i32 0, i64 0) ]
  ; error ir.call: «"ptrauth"» -- expected an indirect call for the bundle 'ptrauth'
  ret void
}
declare void @g()

;--- faulty-49.ll
define void @f() {
  call void @g() [ "kcfi"(i64 0) ]
  ; error ir.call: «"kcfi"» -- expected an i32 constant for the bundle 'kcfi'
  ret void
}
declare void @g()

;--- faulty-50.ll
define void @f() {
  call void @g() [ "kcfi"() ]
  ; error ir.call: «"kcfi"» -- expected one operand for the bundle 'kcfi'
  ret void
}
declare void @g()

;--- faulty-51.ll
define void @f() {
  call void @g() [ "kcfi"(i32 0), "kcfi"(i32 0) ]
  ; error ir.call: 0), «"kcfi"» -- this call has a "kcfi" bundle already
  ret void
}
declare void @g()

;--- faulty-52.ll
define void @f() {
  call void @g() [ "preallocated"(token none) ]
  ; error ir.call: «"preallocated"» -- expected the token of llvm.call.preallocated.setup for the bundle 'preallocated'
  ret void
}
declare void @g()

;--- faulty-53.ll
define void @f() {
  call void @g() [ "preallocated"() ]
  ; error ir.call: «"preallocated"» -- expected one operand for the bundle 'preallocated'
  ret void
}
declare void @g()

;--- faulty-54.ll
define void @f() {
  call void @g() [ "clang.arc.attachedcall"(ptr @g) ]
  ; error ir.call: «"clang.arc.attachedcall"» -- expected a call that returns a pointer, or is void and 'noreturn', for the bundle
  ret void
}
declare void @g()

;--- faulty-55.ll
define void @f() {
  call void @g() [ "a"(i32 zeroext 0) ]
  ; error syntax.invalid: «zeroext» -- only the arguments of a call take attributes
  ret void
}
declare void @g()

;--- sound-13.ll
define void @f() {
  call void @g() [ "a"(metadata !{}) ]
  ret void
}
declare void @g()

;--- faulty-56.ll
define void @f() {
  call void @g() [ "convergencectrl"(token none) ]
  ; error ir.call: «"convergencectrl"» -- expected the token of a convergence intrinsic for the bundle 'convergencectrl'
  ret void
}
declare void @g()

;--- sound-14.ll
define void @f() {
  call void @g() [ "deactivation-symbol"(ptr @G), "deactivation-symbol"(ptr @G) ]
  ret void
}
declare void @g()
@G = global i32 0

;--- faulty-57.ll
define void @f(ptr %p) {
  call void %p() [ "ptrauth"(i32 0) ]
  ; error ir.call: «"ptrauth"» -- expected an i32 constant and an i64 for the bundle 'ptrauth'
  ret void
}

;--- faulty-58.ll
define void @f(ptr %p, i32 %i) {
  call void %p() [ "ptrauth"(i32 %i, i64 0) ]
  ; error ir.call: «"ptrauth"» -- expected an i32 constant and an i64 for the bundle 'ptrauth'
  ret void
}

;--- faulty-59.ll
define void @f(ptr %p) {
  call void %p() [ "ptrauth"(i32 0, i32 0) ]
  ; error ir.call: «"ptrauth"» -- expected an i32 constant and an i64 for the bundle 'ptrauth'
  ret void
}

;--- faulty-60.ll
define void @f(ptr %p) {
  call void %p() [ "ptrauth"(i32 0, i64 0), "ptrauth"(i32 0, i64 0) ]
  ; error ir.call: 0), «"ptrauth"» -- this call has a "ptrauth" bundle already
  ret void
}

;--- sound-15.ll
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
  ret void
}
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)

;--- sound-16.ll
define void @f(ptr %p) {
  call void %p() noreturn [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
  ret void
}
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)

;--- faulty-61.ll
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"() ]
  ; error ir.call: «"clang.arc.attachedcall"» -- expected one of the Objective-C functions that retain or claim a returned value for the
  ret void
}
declare ptr @objc_claimAutoreleasedReturnValue(ptr)
declare ptr @llvm.objc.retain(ptr)

;--- faulty-62.ll
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"(ptr @g) ]
  ; error ir.call: «"clang.arc.attachedcall"» -- expected one of the Objective-C functions that retain or claim a returned value for the
  ret void
}
declare ptr @objc_claimAutoreleasedReturnValue(ptr)
declare ptr @llvm.objc.retain(ptr)
declare void @g()

;--- sound-17.ll
define void @f(ptr %p) {
  %r = call ptr %p() [ "clang.arc.attachedcall"(ptr @objc_claimAutoreleasedReturnValue) ]
  ret void
}
declare ptr @objc_claimAutoreleasedReturnValue(ptr)
declare ptr @llvm.objc.retain(ptr)

;--- faulty-63.ll
define void @f() {
  call void @g() [ "a"(ptr @llvm.trap) ]
  ; error ir.intrinsic: «@llvm.trap» -- an intrinsic has no address: it can only be called
  ret void
}
declare void @llvm.trap()
declare void @g()

;--- faulty-64.ll
define void @f(ptr %p) {
  store i64 ptrtoint (ptr @llvm.other to i64), ptr %p
  ; error ir.intrinsic: «@llvm.other» -- an intrinsic has no address: it can only be called
  ret void
}
declare void @llvm.other()

;--- faulty-65.ll
define void @f(ptr %p) {
  call void @llvm.trap()
  store ptr @llvm.trap, ptr %p
  ; error ir.intrinsic: «@llvm.trap» -- an intrinsic has no address: it can only be called
  ret void
}

;--- faulty-66.ll
define void @f() personality ptr @llvm.trap {
; error ir.intrinsic: «@llvm.trap» -- an intrinsic has no address: it can only be called
  ret void
}
declare void @llvm.trap()

;--- faulty-67.ll
define void @f(ptr %p, i1 %b) {
  call void @llvm.assume(i1 %b) [ "nonnull"(ptr %p) ]
  ; error ir.call: «"nonnull"» -- expected the condition 'true' for the bundle 'nonnull'
  ret void
}

;--- faulty-68.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "other"() ]
  ; error ir.call: «"other"» -- expected the name of an attribute for the bundle 'other'
  ret void
}

;--- faulty-69.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p) ]
  ; error ir.call: «"align"» -- expected a pointer, an alignment and perhaps an offset for the bundle 'align'
  ret void
}

;--- faulty-70.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "align"(i32 0, i32 0) ]
  ; error ir.call: «"align"» -- expected a pointer, an alignment and perhaps an offset for the bundle 'align'
  ret void
}

;--- faulty-71.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, ptr %p) ]
  ; error ir.call: «"align"» -- expected a pointer, an alignment and perhaps an offset for the bundle 'align'
  ret void
}

;--- faulty-72.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i32 1, ptr %p) ]
  ; error ir.call: «"align"» -- expected a pointer, an alignment and perhaps an offset for the bundle 'align'
  ret void
}

;--- faulty-73.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p) ]
  ; error ir.call: «"dereferenceable"» -- expected a pointer and a size for the bundle 'dereferenceable'
  ret void
}

;--- faulty-74.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p) ]
  ; error ir.call: «"separate_storage"» -- expected two pointers for the bundle 'separate_storage'
  ret void
}

;--- faulty-75.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, i32 0) ]
  ; error ir.call: «"separate_storage"» -- expected two pointers for the bundle 'separate_storage'
  ret void
}

;--- faulty-76.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p, i32 0, i32 0) ]
  ; error ir.call: «"nonnull"» -- expected one operand for the bundle 'nonnull'
  ret void
}

;--- faulty-77.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "nonnull"() ]
  ; error ir.call: «"nonnull"» -- expected one operand for the bundle 'nonnull'
  ret void
}

;--- faulty-78.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p) ]
  ; error ir.call: «"dereferenceable_or_null"» -- expected a value and a constant integer for the bundle 'dereferenceable_or_null'
  ret void
}

;--- faulty-79.ll
define void @f(ptr %p, i32 %i) {
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p, i32 %i) ]
  ; error ir.call: «"dereferenceable_or_null"» -- expected a value and a constant integer for the bundle 'dereferenceable_or_null'
  ret void
}

;--- sound-18.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p, i32 1) ]
  ret void
}

;--- faulty-80.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "cold"(ptr %p) ]
  ; error ir.call: «"cold"» -- expected no operands for the bundle 'cold'
  ret void
}

;--- sound-19.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "cold"() ]
  ret void
}

;--- faulty-81.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "noalias"() ]
  ; error ir.call: «"noalias"» -- expected one operand for the bundle 'noalias'
  ret void
}

;--- sound-20.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "nofree"(ptr %p) ]
  ret void
}

;--- faulty-82.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "nofree"() ]
  ; error ir.call: «"nofree"» -- expected one operand for the bundle 'nofree'
  ret void
}

;--- faulty-83.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "memory"() ]
  ; error ir.call: «"memory"» -- expected a value and a constant integer for the bundle 'memory'
  ret void
}

;--- faulty-84.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "argmemonly"() ]
  ; error ir.call: «"argmemonly"» -- expected the name of an attribute for the bundle 'argmemonly'
  ret void
}

;--- faulty-85.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "nocapture"(ptr %p) ]
  ; error ir.call: «"nocapture"» -- expected the name of an attribute for the bundle 'nocapture'
  ret void
}

;--- sound-21.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "no-jump-tables"() ]
  ret void
}

;--- sound-22.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "byval"(ptr %p) ]
  ret void
}

;--- sound-23.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "alignstack"(ptr %p, i32 4) ]
  ret void
}

;--- sound-24.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "noundef"(i32 0) ]
  ret void
}

;--- faulty-86.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "uwtable"() ]
  ; error ir.call: «"uwtable"» -- expected a value and a constant integer for the bundle 'uwtable'
  ret void
}

;--- sound-25.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "range"(i32 0) ]
  ret void
}

;--- faulty-87.ll
define void @f(float %x) {
  call void @llvm.assume(i1 true) [ "nofpclass"(float %x) ]
  ; error ir.call: «"nofpclass"» -- expected a value and a constant integer for the bundle 'nofpclass'
  ret void
}

;--- sound-26.ll
define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "captures"(ptr %p, i32 0) ]
  ret void
}

;--- faulty-88.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "readonly"() ]
  ; error ir.call: «"readonly"» -- expected one operand for the bundle 'readonly'
  ret void
}

;--- faulty-89.ll
define void @f() {
  call void @llvm.assume(i1 true) [ "preallocated"() ]
  ; error ir.call: «"preallocated"» -- expected one operand for the bundle 'preallocated'
  ret void
}

;--- faulty-90.ll
define void @f() {
  call void (...) asm "", ""()
  ; error ir.inline-asm: "", «""» -- inline assembly cannot be variadic
  ret void
}

;--- faulty-91.ll
define void @f() {
  call void asm "", "{"()
  ; error ir.inline-asm: «"{"» -- cannot read the constraint '{'
  ret void
}

;--- faulty-92.ll
define void @f() {
  call void asm "", "r,=r"(i32 0)
  ; error ir.inline-asm: «"r,=r"» -- expected outputs, then inputs and labels, then clobbers, but '=r' comes too late
  ret void
}

;--- faulty-93.ll
define void @f() {
  call void asm "", "~{a},r"(i32 0)
  ; error ir.inline-asm: «"~{a},r"» -- expected outputs, then inputs and labels, then clobbers, but 'r' comes too late
  ret void
}

;--- faulty-94.ll
define void @f() {
  call void asm "", "~{a},!i"()
  ; error ir.inline-asm: «"~{a},!i"» -- expected outputs, then inputs and labels, then clobbers, but '!i' comes too late
  ret void
}

;--- faulty-95.ll
define void @f() {
  call i32 asm "", ""()
  ; error ir.inline-asm: "", «""» -- the constraints name 0 outputs, but the call returns 1 value
  ret void
}

;--- faulty-96.ll
define void @f() {
  call { i32 } asm "", "=r"()
  ; error ir.inline-asm: «"=r"» -- a single output is returned as it is, not in a struct
  ret void
}

;--- faulty-97.ll
define void @f() {
  call i32 asm "", "=r,=r"()
  ; error ir.inline-asm: «"=r,=r"» -- the constraints name 2 outputs, but the call returns 1 value
  ret void
}

;--- faulty-98.ll
define void @f() {
  call void asm "", "r"()
  ; error ir.inline-asm: «"r"» -- the constraints name 1 input, but the call has 0 arguments
  ret void
}

;--- faulty-99.ll
define void @f() {
  call void asm "", "*m"(i32 0)
  ; error ir.inline-asm: «"*m"» -- argument 0 needs an 'elementtype' if, and only if, its constraint has a '*'
  ret void
}

;--- faulty-100.ll
define void @f(ptr %p) {
  call void asm "", "*m"(ptr %p)
  ; error ir.inline-asm: «"*m"» -- argument 0 needs an 'elementtype' if, and only if, its constraint has a '*'
  ret void
}

;--- faulty-101.ll
define void @f(ptr %p) {
  call void asm "", "r"(ptr elementtype(i8) %p)
  ; error ir.inline-asm: «"r"» -- argument 0 needs an 'elementtype' if, and only if, its constraint has a '*'
  ret void
}

;--- faulty-102.ll
define void @f() {
  call void asm "", "!i"()
  ; error ir.inline-asm: «"!i"» -- the constraints name 1 label, but the call has 0 indirect targets
  ret void
}

;--- faulty-103.ll
define void @f() {
  call {} asm "", ""()
  ; error ir.inline-asm: "", «""» -- assembly without outputs returns void
  ret void
}

;--- faulty-104.ll
define void @f() {
  call i32 asm "", "=r,0,0"(i32 0, i32 0)
  ; error ir.inline-asm: «"=r,0,0"» -- two inputs are tied to constraint 0
  ret void
}

;--- faulty-105.ll
define void @f() {
  call void asm "", "%"(i32 0)
  ; error ir.inline-asm: «"%"» -- cannot read the constraint '%'
  ret void
}

;--- faulty-106.ll
define void @f() {
  call i32 asm "", "=&&r"()
  ; error ir.inline-asm: «"=&&r"» -- cannot read the constraint '=&&r'
  ret void
}

;--- faulty-107.ll
define void @f() {
  call void asm "", "~%{a}"()
  ; error ir.inline-asm: «"~%{a}"» -- cannot read the constraint '~%{a}'
  ret void
}

;--- faulty-108.ll
define void @f() {
  call void asm "", "#r"(i32 0)
  ; error ir.inline-asm: «"#r"» -- cannot read the constraint '#r'
  ret void
}

;--- faulty-109.ll
define void @f() {
  call void asm "", "r,"(i32 0)
  ; error ir.inline-asm: «"r,"» -- cannot read the constraint ''
  ret void
}

;--- faulty-110.ll
define void @f(ptr %p) {
  call void asm "", "**m"(ptr elementtype(i8) %p)
  ; error ir.inline-asm: «"**m"» -- cannot read the constraint '**m'
  ret void
}

;--- faulty-111.ll
define void @f() {
  call i32 asm "", "=&"()
  ; error ir.inline-asm: «"=&"» -- cannot read the constraint '=&'
  ret void
}

;--- sound-27.ll
define void @f(ptr %p) {
  call void asm "", "=*m,=*m"(ptr elementtype(i8) %p, ptr elementtype(i8) %p)
  ret void
}

;--- faulty-112.ll
define void @f() {
  call { i32, i32 } asm "", "=r,=0"()
  ; error ir.inline-asm: «"=r,=0"» -- only an input can be tied to an output, found '=0'
  ret void
}

;--- faulty-113.ll
define void @f() {
  call void asm "", "~"()
  ; error ir.inline-asm: «"~"» -- cannot read the constraint '~'
  ret void
}

;--- faulty-114.ll
define void @f(ptr %p) {
  call void asm "", "!i,=*m"(ptr elementtype(i8) %p)
  ; error ir.inline-asm: «"!i,=*m"» -- expected outputs, then inputs and labels, then clobbers, but '=*m' comes too late
  ret void
}

;--- faulty-115.ll
define void @f() {
  callbr void asm "", ""() to label %a [label %c]
  ; error ir.inline-asm: "", «""» -- the constraints name 0 labels, but the call has 1 indirect target
a:
  ret void
c:
  unreachable
}

;--- sound-28.ll
define void @f() {
  callbr void asm "", "!i"() to label %a [label %c]
a:
  ret void
c:
  unreachable
}

;--- faulty-116.ll
define void @f() {
  callbr void asm unwind "", "!i"() to label %a [label %c]
  ; error ir.inline-asm: «unwind» -- the assembly of a callbr cannot unwind
a:
  ret void
c:
  unreachable
}

;--- faulty-117.ll
define void @f(ptr %p) {
  callbr void %p() to label %a [label %c]
  ; error ir.call: «%p» -- expected inline assembly or an intrinsic after 'callbr'
a:
  ret void
c:
  unreachable
}

;--- faulty-118.ll
define void @f() {
  callbr void @llvm.trap() to label %a [label %c]
  ; error ir.call: «@llvm.trap» -- of the intrinsics, only @llvm.amdgcn.kill can follow 'callbr'
a:
  ret void
c:
  unreachable
}

;--- sound-29.ll
define void @f(i1 %b) {
  callbr void @llvm.amdgcn.kill(i1 %b) to label %a [label %c]
a:
  ret void
c:
  unreachable
}

;--- faulty-119.ll
define void @f(i1 %b) {
  callbr void @llvm.amdgcn.kill(i1 %b) [ "a"() ] to label %a [label %c]
  ; error ir.call: «"a"()» -- a callbr of an intrinsic takes no bundle
a:
  ret void
c:
  unreachable
}

;--- faulty-120.ll
define void @f(i1 %b) {
  callbr void @llvm.amdgcn.kill(i1 %b) to label %a []
  ; error ir.call: «@llvm.amdgcn.kill» -- expected one indirect target, found 0
a:
  ret void
c:
  unreachable
e:
  call void @llvm.amdgcn.unreachable()
  unreachable
}

;--- faulty-121.ll
define void @f(i1 %b) {
  callbr void @llvm.amdgcn.kill(i1 %b) to label %a [label %a]
  ; error ir.call: [label «%a» -- expected a block that starts with 'unreachable'
a:
  ret void
c:
  unreachable
e:
  call void @llvm.amdgcn.unreachable()
  unreachable
}

;--- sound-30.ll
define void @f(i1 %b) {
  callbr void @llvm.amdgcn.kill(i1 %b) to label %a [label %e]
a:
  ret void
c:
  unreachable
e:
  call void @llvm.amdgcn.unreachable()
  unreachable
}

;--- sound-31.ll
define void @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %a [label %c]
a:
  ret void
c:
  %t = call i32 @llvm.callbr.landingpad.i32(i32 %r)
  ret void
}

;--- faulty-122.ll
define void @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %a [label %c]
a:
  ret void
c:
  %t = call i32 @llvm.callbr.landingpad.i32(i32 0)
  ; error ir.intrinsic: «@llvm.callbr.landingpad.i32» -- llvm.callbr.landingpad needs the result of a callbr as its argument
  ret void
}

;--- faulty-123.ll
define void @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %a [label %c]
a:
  ret void
c:
  call void @g()
  %t = call i32 @llvm.callbr.landingpad.i32(i32 %r)
  ; error ir.intrinsic: «@llvm.callbr.landingpad.i32» -- llvm.callbr.landingpad needs to come first in its block
  ret void
}
declare void @g()

;--- faulty-124.ll
define void @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %a [label %c]
a:
  ret void
c:
  br label %e
e:
  %t = call i32 @llvm.callbr.landingpad.i32(i32 %r)
  ; error ir.intrinsic: «@llvm.callbr.landingpad.i32» -- llvm.callbr.landingpad needs to be in an indirect target of its callbr, which nothing
  ret void
}

;--- faulty-125.ll
define void @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %a [label %c]
a:
  %t = call i32 @llvm.callbr.landingpad.i32(i32 %r)
  ; error ir.intrinsic: «@llvm.callbr.landingpad.i32» -- llvm.callbr.landingpad needs to be in an indirect target of its callbr, which nothing
  ret void
c:
  ret void
}

;--- faulty-126.ll
define void @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %a [label %c]
a:
  %t = call i32 @llvm.callbr.landingpad.i32(i32 %r)
  ; error ir.intrinsic: «@llvm.callbr.landingpad.i32» -- llvm.callbr.landingpad needs to be in an indirect target of its callbr, which nothing
  ret void
c:
  br label %a
}

;--- faulty-127.ll
define void @f() {
  musttail call void asm "", ""()
  ; error ir.call: «musttail» -- inline assembly cannot be a musttail call
  ret void
}

;--- faulty-128.ll
define void @f() {
  musttail call void (...) @g()
  ; error ir.call: «musttail» -- expected a musttail call of this function's type, void (), found void (...)
  ret void
}
declare void @g()

;--- faulty-129.ll
define void @f() {
  musttail call i32 @g()
  ; error ir.call: «musttail» -- expected a musttail call of this function's type, void (), found i32 ()
  ret void
}
declare void @g()

;--- faulty-130.ll
define void @f() {
  musttail call fastcc void @g()
  ; error ir.call: «musttail» -- expected the convention of this function, 'ccc', found 'fastcc'
  ret void
}
declare void @g()

;--- sound-32.ll
define cc 8 void @f() {
  musttail call fastcc void @g()
  ret void
}
declare void @g()

;--- faulty-131.ll
define void @f() {
  musttail call void @g(i32 0)
  ; error ir.call: «musttail» -- expected a musttail call of this function's type, void (), found void (i32)
  ret void
}
declare void @g()

;--- faulty-132.ll
define void @f(i8 %a) {
  musttail call void @g(i32 0)
  ; error ir.call: «musttail» -- expected a musttail call of this function's type, void (i8), found void (i32)
  ret void
}
declare void @g()

;--- faulty-133.ll
define void @f(i8 %a) {
  musttail call void @g(i8 inreg 0)
  ; error ir.call: «musttail» -- expected argument 0 to be passed like this function's parameter, without 'inreg'
  ret void
}
declare void @g()

;--- faulty-134.ll
define void @f(ptr byval(i8) %a) {
  musttail call void @g(ptr byval(i16) %a)
  ; error ir.call: «musttail» -- expected argument 0 to be passed like this function's parameter, with 'byval(i8)'
  ret void
}
declare void @g()

;--- faulty-135.ll
define void @f(ptr byval(i8) align 4 %a) {
  musttail call void @g(ptr byval(i8) align 8 %a)
  ; error ir.call: «musttail» -- expected argument 0 to be passed like this function's parameter, with 'align 4 byval(i8)'
  ret void
}
declare void @g()

;--- sound-33.ll
define void @f(ptr align 4 %a) {
  musttail call void @g(ptr align 8 %a)
  ret void
}
declare void @g()

;--- faulty-136.ll
define void @f(...) {
  musttail call void (...) @g()
  ; error ir.call: «musttail» -- a musttail call ends its arguments with '...' if, and only if, its function is variadic
  ret void
}
declare void @g()

;--- faulty-137.ll
define void @f() {
  musttail call void @g()
  ; error ir.call: «musttail» -- expected a 'ret' right after this musttail call
  call void @g()
  ret void
}
declare void @g()

;--- faulty-138.ll
define tailcc void @f(...) {
  musttail call tailcc void (...) @g(...)
  ; error ir.call: «musttail» -- a musttail call under 'tailcc' cannot be variadic
  ret void
}
declare void @g()

;--- faulty-139.ll
define tailcc void @f(i8 inreg %a) {
  musttail call tailcc void @g()
  ; error ir.call: «musttail» -- under 'tailcc', neither a musttail call nor its function may use 'inreg'
  ret void
}
declare void @g()

;--- faulty-140.ll
define swifttailcc void @f(ptr %a) {
  musttail call swifttailcc void @g(ptr byref(i8) %a)
  ; error ir.call: «musttail» -- under 'swifttailcc', neither a musttail call nor its function may use 'byref'
  ret void
}
declare void @g()

;--- sound-34.ll
define void @f(ptr preallocated(i8) %a) {
  musttail call void @g(ptr preallocated(i8) %a)
  ret void
}
declare void @g()

;--- faulty-141.ll
define ptr @f(ptr %a) {
  %r = musttail call ptr @g(ptr %a)
  ; error ir.call: «musttail» -- expected the bitcast after this musttail call to convert its result
  %c = bitcast ptr %a to ptr
  ret ptr %c
}
declare void @g()

;--- sound-35.ll
define ptr @f(ptr %a) {
  %r = musttail call ptr @g(ptr %a)
  %c = bitcast ptr %r to ptr
  ret ptr %c
}
declare void @g()

;--- faulty-142.ll
define ptr @f(ptr %a) {
  %r = musttail call ptr @g(ptr %a)
  ; error ir.call: «musttail» -- expected the 'ret' after this musttail call to return its result
  ret ptr %a
}
declare void @g()

;--- sound-36.ll
define void @f(ptr %p) {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %t) ]
  ret void
}
declare void @g()

;--- faulty-143.ll
define void @f(ptr %p) {
  %t = call token @llvm.call.preallocated.setup(i32 2)
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %t) ]
  ; error ir.call: «%t» -- this token sets up 2 arguments, but the call has 1 with 'preallocated'
  ret void
}
declare void @g()

;--- faulty-144.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 0)
  call void @g() [ "preallocated"(token %t) ]
  ; error ir.call: «%t» -- this call has no 'preallocated' argument
  ret void
}
declare void @g()

;--- faulty-145.ll
define void @f(ptr %p) {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %t) ]
  call void @g(ptr preallocated(i8) %p) [ "preallocated"(token %t) ]
  ; error ir.call: «%t» -- an earlier call uses this set-up already
  ret void
}
declare void @g()

;--- faulty-146.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %r = call ptr @llvm.call.preallocated.arg(token %t, i32 1) preallocated(i8)
  ; error ir.call: «%t» -- expected an index below 1, the number that this token sets up, found 1
  ret void
}

;--- faulty-147.ll
define void @f(i32 %i) {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %r = call ptr @llvm.call.preallocated.arg(token %t, i32 %i) preallocated(i8)
  ; error ir.constant-operand: «i32 %i» -- expected a literal constant as argument 1 of @llvm.call.preallocated.arg, which is
  ret void
}

;--- faulty-148.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %r = call ptr @llvm.call.preallocated.arg(token %t, i32 0)
  ; error ir.intrinsic: «@llvm.call.preallocated.arg» -- expected 'preallocated(type)' after the arguments of this call
  ret void
}

;--- sound-37.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %r = call ptr @llvm.call.preallocated.arg(token %t, i32 0) preallocated(i8)
  ret void
}

;--- faulty-149.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %r = freeze token %t
  ; error ir.call: «%t» -- only a call can use the token of @llvm.call.preallocated.setup
  ret void
}

;--- faulty-150.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  call void @g() [ "a"(token %t) ]
  ; error ir.call: «%t» -- expected this token in a "preallocated" bundle
  ret void
}
declare void @g()

;--- sound-38.ll
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  call void @llvm.call.preallocated.teardown(token %t)
  ret void
}

;--- faulty-151.ll
define void @f() {
  %r = call ptr @llvm.call.preallocated.arg(token none, i32 0) preallocated(i8)
  ; error ir.intrinsic: «token none» -- expected the token of @llvm.call.preallocated.setup
  ret void
}

;--- faulty-152.ll
define void @f() {
  call void @llvm.call.preallocated.teardown(token none)
  ; error ir.intrinsic: «token none» -- expected the token of @llvm.call.preallocated.setup
  ret void
}

;--- faulty-153.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.entry()
  call void @g() convergent
  ; error ir.call: «@g» -- expected a "convergencectrl" bundle, as this function controls convergence with tokens
  ret void
}
declare void @g()

;--- sound-39.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.entry()
  call void @g() [ "convergencectrl"(token %t) ]
  ret void
}
declare void @g()

;--- sound-40.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.entry()
  call void @g() convergent [ "convergencectrl"(token %t) ]
  ret void
}
declare void @g()

;--- faulty-154.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %u = call token @llvm.experimental.convergence.entry()
  ; error ir.call: «@llvm.experimental.convergence.entry» -- @llvm.experimental.convergence.entry comes before all other convergent calls of its block
  ret void
}

;--- sound-41.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  call void @g() [ "convergencectrl"(token %t) ]
  ret void
}
declare void @g()

;--- sound-42.ll
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  call void @g() convergent [ "convergencectrl"(token %t) ]
  ret void
}
declare void @g()

;--- faulty-155.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.entry()
  ; error ir.intrinsic: «@llvm.experimental.convergence.entry» -- llvm.experimental.convergence.entry needs a function with 'convergent'
  ret void
}

;--- faulty-156.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.loop()
  ; error ir.intrinsic: «@llvm.experimental.convergence.loop» -- llvm.experimental.convergence.loop needs a "convergencectrl" bundle
  ret void
}

;--- sound-43.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.anchor()
  %u = call token @llvm.experimental.convergence.anchor()
  call void @g() convergent [ "convergencectrl"(token %t) ]
  call void @g() convergent [ "convergencectrl"(token %t) ]
  ret void
}
declare void @g()

;--- faulty-157.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.anchor()
  %u = call token @llvm.experimental.convergence.anchor()
  call void @g() convergent [ "convergencectrl"(token %t) ]
  call void @g() convergent [ "convergencectrl"(token %u) ]
  ; error ir.call: «token %u» -- the region of %u has ended, as a token from before it was used since
  ret void
}
declare void @g()

;--- sound-44.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.anchor()
  %u = call token @llvm.experimental.convergence.anchor()
  call void @g() convergent [ "convergencectrl"(token %u) ]
  call void @g() convergent [ "convergencectrl"(token %t) ]
  ret void
}
declare void @g()

;--- sound-45.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.anchor()
  %u = call token @llvm.experimental.convergence.anchor()
  call void @g() convergent [ "convergencectrl"(token %u) ]
  call void @g() convergent [ "convergencectrl"(token %u) ]
  ret void
}
declare void @g()

;--- faulty-158.ll
define void @f(i1 %b) {
  %t = call token @llvm.experimental.convergence.anchor()
  br label %a
a:
  call void @g() convergent [ "convergencectrl"(token %t) ]
  ; error ir.call: «token %t» -- within a loop, only @llvm.experimental.convergence.loop may use a token from outside it
  br i1 %b, label %a, label %c
c:
  ret void
}
declare void @g()

;--- sound-46.ll
define void @f(i1 %b) {
  %t = call token @llvm.experimental.convergence.anchor()
  br label %a
a:
  %u = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
  br i1 %b, label %a, label %c
c:
  ret void
}

;--- faulty-159.ll
define void @f(i1 %b) {
  %t = call token @llvm.experimental.convergence.anchor()
  br label %a
a:
  br label %e
e:
  %u = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
  ; error ir.call: «token %t» -- expected this call in %a, the header of the loop that the token enters
  br i1 %b, label %a, label %c
c:
  ret void
}

;--- faulty-160.ll
define void @f() {
  %r = alloca ptr
  call void @g(ptr swifterror %r)
  ; error ir.attribute: «ptr swifterror %r» -- expected an alloca or a parameter that is 'swifterror' too
  ret void
}
declare void @g()

;--- faulty-161.ll
define void @f() {
  %r = alloca ptr
  call void @g(ptr swifterror null)
  ; error ir.attribute: «ptr swifterror null» -- expected an alloca or a parameter that is 'swifterror' too
  ret void
}
declare void @g()

;--- faulty-162.ll
define tailcc void @f(ptr inalloca(i8) %a) {
  musttail call tailcc void @g()
  ; error ir.call: «musttail» -- under 'tailcc', neither a musttail call nor its function may use 'inalloca'
  ret void
}
declare void @g()

;--- faulty-163.ll
define tailcc void @f(ptr swifterror %a) {
  musttail call tailcc void @g()
  ; error ir.call: «musttail» -- under 'tailcc', neither a musttail call nor its function may use 'swifterror'
  ret void
}
declare void @g()

;--- faulty-164.ll
define tailcc void @f(ptr preallocated(i8) %a) {
  musttail call tailcc void @g()
  ; error ir.call: «musttail» -- under 'tailcc', neither a musttail call nor its function may use 'preallocated'
  ret void
}
declare void @g()

;--- faulty-165.ll
define void @f() {
  musttail call void @g(...)
  ; error ir.call: «musttail» -- a musttail call ends its arguments with '...' if, and only if, its function is variadic
  ret void
}
declare void @g()

;--- faulty-166.ll
define void @f(ptr %p) {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %u = call token @llvm.call.preallocated.setup(i32 1)
  call void @g(ptr preallocated(i8) %p) [ "a"(token %t) ]
  ; error ir.call: «%t» -- expected this token in a "preallocated" bundle
  ret void
}
declare void @g()

;--- faulty-167.ll
define void @f(ptr %p) {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %u = call token @llvm.call.preallocated.setup(i32 1)
  call void @g(ptr preallocated(i8) %p) [ "a"(token %t), "preallocated"(token %u) ]
  ; error ir.call: «%t» -- expected this token in a "preallocated" bundle
  ret void
}
declare void @g()

;--- faulty-168.ll
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h)
  ret void
}
declare amdgpu_gfx_whole_wave void @h(i1, ...)
; error ir.type: «@h» -- a function that is 'amdgpu_gfx_whole_wave' cannot be variadic

;--- faulty-169.ll
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h)
  ret void
}
declare amdgpu_gfx_whole_wave void @h(i8)
; error ir.type: «@h» -- a function that is 'amdgpu_gfx_whole_wave' takes an i1 first

;--- sound-47.ll
define void @f() {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h)
  ret void
}
declare amdgpu_gfx_whole_wave void @h(i1)

;--- sound-48.ll
define void @f() {
  call { i8, i8 } asm "", "=r,=r,0,1"(i8 0, i8 0)
  ret void
}

;--- sound-49.ll
define void @f() {
  call { i8, i8 } asm "", "=r,=r,^Yz,@3abc"(i8 0, i8 0)
  ret void
}

;--- sound-50.ll
define void @f(ptr %p) {
  call void asm "", "r|m"(ptr %p)
  ret void
}

;--- sound-51.ll
define void @f(ptr %p) {
  call void asm "", "X"(ptr %p)
  ret void
}

;--- sound-52.ll
define void @f(ptr %p) {
  call void asm "", "{ax}"(ptr %p)
  ret void
}

;--- faulty-170.ll
define void @f(ptr %p) {
  call void asm "", "=&*m"(ptr %p)
  ; error ir.inline-asm: «"=&*m"» -- cannot read the constraint '=&*m'
  ret void
}

;--- sound-53.ll
define void @f(ptr %p) {
  call void asm "", "r*m"(ptr %p)
  ret void
}

;--- sound-54.ll
define void @f(ptr %p) {
  call void asm "", "r#m"(ptr %p)
  ret void
}

;--- sound-55.ll
define void @f(ptr %p) {
  call void asm "", "r~"(ptr %p)
  ret void
}
