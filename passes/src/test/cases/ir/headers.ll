; Clauses, linkage and conventions of functions, globals and aliases, one module for each.
; RUN: split-file %s %t

;--- 1.ll
define internal dso_local fastcc noundef i8 @f() unnamed_addr nounwind align 4 "a" section "s" align 8 gc "g" prefix i8 0 personality ptr null {
  ret i8 0
}

;--- 2.ll
declare fastcc coldcc void @f()
; error ir.clause: «coldcc» -- 'coldcc' contradicts 'fastcc'

;--- 3.ll
declare fastcc hidden void @f()
; error ir.clause: «hidden» -- 'hidden' cannot come after 'fastcc'

;--- 4.ll
declare void @f() section "s" nounwind
; error ir.clause: «nounwind» -- 'nounwind' cannot come after 'section'

;--- 5.ll
declare void @f() gc "a" gc "b"
; error ir.clause: «gc "b"» -- 'gc' is given already

;--- 6.ll
declare void @f() nounwind unnamed_addr
; error ir.clause: «unnamed_addr» -- 'unnamed_addr' cannot come after 'nounwind'

;--- 7.ll
declare void @f() personality ptr null
; error ir.linkage: «ptr null» -- a declaration cannot have a personality

;--- 8.ll
$f = comdat any
declare void @f() comdat
; error ir.linkage: «comdat» -- a declaration cannot be in a comdat

;--- 9.ll
$g = comdat any
@g = external global i8, comdat
; error ir.linkage: «comdat» -- a declaration cannot be in a comdat

;--- 10.ll
define void @f() personality ptr null nounwind {
; error ir.clause: «nounwind» -- 'nounwind' cannot come after 'personality'
  fence acquire
  ret void
}

;--- 11.ll
@g = internal private global i8 0
; error ir.clause: «private» -- 'private' contradicts 'internal'

;--- 12.ll
@g = unnamed_addr thread_local global i8 0
; error ir.clause: «thread_local» -- 'thread_local' cannot come after 'unnamed_addr'

;--- 13.ll
@g = dllimport global i8 0
; error ir.linkage: «dllimport» -- a definition cannot be 'dllimport'

;--- 14.ll
@g = hidden dllexport global i8 0
; error ir.linkage: «dllexport» -- a symbol that is 'hidden' cannot be 'dllexport'

;--- 15.ll
@g = protected dllexport global i8 0

;--- 16.ll
@g = external protected dllimport global i8
; error ir.linkage: «dllimport» -- a symbol that is 'protected' cannot be 'dllimport'

;--- 17.ll
@g = available_externally dllimport global i8 0

;--- 18.ll
@g = common global i8 1
; error ir.linkage: «1» -- a 'common' global starts as zero

;--- 19.ll
@g = common global i8 256

;--- 20.ll
define void @f(ptr %p) {
  %v = load volatile atomic i8, ptr %p acquire, align 1
  ; error ir.clause: «atomic» -- 'atomic' cannot come after 'volatile'
  ret void
}

;--- 21.ll
define void @f(i8 %a) {
  %v = icmp eq samesign i8 %a, 0
  ; error ir.clause: «samesign» -- 'samesign' cannot come after 'eq'
  ret void
}

;--- 22.ll
define void @f() {
  call zeroext fastcc i8 @g()
  ; error ir.clause: «fastcc» -- 'fastcc' cannot come after 'zeroext'
  ret void
}
declare fastcc i8 @g()

;--- 23.ll
define void @llvm.mine() {
; error ir.intrinsic: «@llvm.mine» -- names that start with 'llvm.' are for intrinsics, which cannot be defined
  ret void
}

;--- 24.ll
declare fastcc void @f(...)
; error ir.type: «@f» -- a function that is 'fastcc' cannot be variadic

;--- 25.ll
declare amdgpu_kernel void @f(ptr byval(i8))
; error ir.attribute: «byval(i8)» -- a function that is 'amdgpu_kernel' takes no 'byval'

;--- 26.ll
declare amdgpu_ps void @f(ptr sret(i8))
; error ir.attribute: «sret(i8)» -- a function that is 'amdgpu_ps' takes no 'sret'

;--- 27.ll
declare amdgpu_ps void @f(ptr byval(i8))
; error ir.attribute: «byval(i8)» -- a function that is 'amdgpu_ps' takes no 'byval'

;--- 28.ll
declare amdgpu_es void @f(ptr sret(i8), ...)

;--- 29.ll
declare spir_kernel void @f(ptr byval(i8))

;--- 30.ll
declare spir_kernel void @f(ptr sret(i8))
; error ir.attribute: «sret(i8)» -- a function that is 'spir_kernel' takes no 'sret'

;--- 31.ll
declare spir_kernel void @f(ptr inalloca(i8))

;--- 32.ll
declare amdgpu_cs_chain void @f(ptr byval(i8))
; error ir.attribute: «byval(i8)» -- a function that is 'amdgpu_cs_chain' takes no 'byval'

;--- 33.ll
declare x86_intrcc void @f(ptr)
; error ir.attribute: «ptr» -- a function that is 'x86_intrcc' takes its first parameter 'byval'

;--- 34.ll
declare amdgpu_gfx_whole_wave void @f(i32)
; error ir.type: «@f» -- a function that is 'amdgpu_gfx_whole_wave' takes an i1 first

;--- 35.ll
@a = alias i8, ptr @b
; error ir.linkage: «ptr @b» -- this alias leads back to itself
@b = alias i8, ptr @a
; error ir.linkage: «ptr @a» -- this alias leads back to itself

;--- 36.ll
@g = global i8 0
@a = weak alias i8, ptr @g
@b = alias i8, ptr @a
; error ir.linkage: «ptr @a» -- an alias cannot lead to @a, an alias that the linker may replace

;--- 37.ll
@g = external global i8
@a = alias i8, getelementptr (i8, ptr @g, i64 1)
; error ir.linkage: «getelementptr (i8, ptr @g, i64 1)» -- expected something that this module defines, found @g

;--- 38.ll
@g = global i8 0
@a = available_externally alias i8, ptr @g
; error ir.linkage: «ptr @g» -- expected something that is 'available_externally' too, found @g

;--- 39.ll
@g = available_externally global i8 0
@a = available_externally alias i8, ptr @g

;--- 40.ll
@g = available_externally global i8 0
@a = alias i8, ptr @g
; error ir.linkage: «ptr @g» -- expected something that this module defines, found @g

;--- 41.ll
@a = alias i8, ptr null
; error ir.linkage: «ptr null» -- expected a global or an expression as the target of an alias

;--- 42.ll
@a = alias i8, i8 0
; error ir.type: «i8 0» -- expected a pointer, found i8

;--- 43.ll
@g = global i8 0
@a = alias i8, ptr @g, align 4
; error ir.clause: «align 4» -- an alias or ifunc takes no 'align'

;--- 44.ll
define void @f() {
  fence acquire
  ret void
}
@i = ifunc void (), ptr @f
; error ir.linkage: «ptr @f» -- expected a resolver that returns a pointer, but @f returns void

;--- 45.ll
declare ptr @r()
@i = ifunc void (), ptr @r
; error ir.linkage: «ptr @r» -- expected a resolver that this module defines, found @r

;--- 46.ll
define ptr @r() {
  ret ptr null
}
@i = available_externally ifunc void (), ptr @r
; error ir.linkage: «available_externally» -- an alias or ifunc cannot be 'available_externally'

;--- 47.ll
@llvm.used = appending global [1 x ptr] [ptr null]
; error ir.constant: «ptr null» -- expected one or more named globals in @llvm.used

;--- 48.ll
@llvm.used = appending global [0 x ptr] zeroinitializer
; error ir.constant: «zeroinitializer» -- expected one or more named globals in @llvm.used

;--- 49.ll
@llvm.used = appending global [0 x ptr] []
; error ir.constant: «[]» -- expected one or more named globals in @llvm.used

;--- 50.ll
@g = global i8 0
@llvm.used = global [1 x ptr] [ptr @g]
; error ir.linkage: «@llvm.used» -- expected @llvm.used to be 'appending'

;--- 51.ll
@g = global ptr @llvm.used
; error ir.linkage: «@llvm.used» -- @llvm.used is for LLVM itself, and cannot be used
@llvm.used = appending global [1 x ptr] [ptr @g]

;--- 52.ll
@llvm.global_ctors = appending global [1 x { i64, ptr, ptr }] zeroinitializer
; error ir.type: «[1 x { i64, ptr, ptr }]» -- expected @llvm.global_ctors to be an array of { i32, ptr, ptr }

;--- 53.ll
@g = global ptr ptrauth (ptr @g, i32 poison)
; error ir.constant: «i32 poison» -- expected a number as the key or discriminator

;--- 54.ll
@i = ifunc void (), ptr inttoptr (i64 4 to ptr)
; error ir.linkage: «ptr inttoptr (i64 4 to ptr)» -- expected a function as resolver

;--- 55.ll
define void @f(i8 %a) {
  %b = shl nsw nuw nsw i8 %a, 1
  ; error ir.clause: nuw «nsw» -- 'nsw' is given already
  ret void
}

;--- 56.ll
define void @f(i8 %a) {
  %b = shl nsw nuw i8 %a, 1
  ret void
}

;--- 57.ll
@g = global i8 0, code_model "huge"
; warning ir.attribute: «code_model "huge"» -- expected tiny, small, kernel, medium or large in code_model, found 'huge'

;--- 58.ll
@g = global ptr blockaddress(@f, %e)
; error ir.constant: «@f» -- expected a function that this module defines, found @f
declare void @f()

;--- 59.ll
@g = global ptr dso_local_equivalent @g
; error ir.constant: dso_local_equivalent «@g» -- expected a function, found the variable @g

;--- 60.ll
define void @f() {
  call void @g(target("mine") zeroinitializer)
  ; error ir.constant: «zeroinitializer» -- expected a constant of the type target("mine"), found 'zeroinitializer'
  ret void
}
declare void @g(target("mine"))

;--- 61.ll
define float @llvm.fabs.f32(float %x) {
; error ir.intrinsic: «@llvm.fabs.f32» -- names that start with 'llvm.' are for intrinsics, which cannot be defined
  ret float %x
}

;--- 62.ll
define float @llvm.fabs(float %x) {
  ret float %x
}
