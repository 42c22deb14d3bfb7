; Attributes that contradict each other, their place or their arguments, one module for each.
; RUN: split-file %s %t

;--- 1.ll
attributes #0 = { }
; error ir.attribute: «#0» -- expected at least one attribute in this group

;--- 2.ll
attributes #0 = { #1 }
; error ir.attribute: «#1» -- a group cannot hold another group

;--- 3.ll
declare void @f() builtin
; error ir.attribute: «@f» -- 'builtin' is only for calls

;--- 4.ll
declare void @f() #0
; error ir.attribute: «@f» -- 'optdebug' and 'optsize' contradict each other
attributes #0 = { optdebug optsize }

;--- 5.ll
declare void @f() "aarch64_in_za" "aarch64_out_za"
; error ir.attribute: «@f» -- '"aarch64_in_za"' and '"aarch64_out_za"' contradict each other

;--- 6.ll
declare void @f() vscale_range(3,4)
; error ir.attribute: «@f» -- the bounds of 'vscale_range' are powers of two

;--- 7.ll
declare void @f() vscale_range(4,2)
; error ir.attribute: «@f» -- 'vscale_range' ends below its start; 0 stands for no end

;--- 8.ll
declare void @f() vscale_range(2,0)

;--- 9.ll
declare ptr @f(i64) allocsize(0,0)
; error ir.attribute: «allocsize(0,0)» -- expected the positions of one or two different parameters in 'allocsize'

;--- 10.ll
declare ptr @f(i64) allockind("alloc,free")
; error ir.attribute: «@f» -- expected exactly one of alloc, realloc and free in 'allockind'

;--- 11.ll
declare ptr @f(i64) allockind("free,zeroed")
; error ir.attribute: «@f» -- 'free' stands alone in 'allockind'

;--- 12.ll
declare ptr @f(i64) allockind("alloc,zeroed,uninitialized")
; error ir.attribute: «@f» -- 'zeroed' and 'uninitialized' contradict each other

;--- 13.ll
declare void @f() alignstack(3)
; error syntax.invalid: «3» -- an alignment is a power of two

;--- 14.ll
declare void @f() memory(argmem: read, write)
; error ir.attribute: «memory(argmem: read, write)» -- expected the default access first, then one access after each location in 'memory'

;--- 15.ll
declare void @f() memory(read, argmem: write)

;--- 16.ll
declare void @f(ptr dereferenceable(0))
; error ir.attribute: «dereferenceable(0)» -- expected one number of bytes above 0 in 'dereferenceable'

;--- 17.ll
declare void @f(ptr captures(none, address))
; error ir.attribute: «captures(none, address)» -- expected either 'none' or other components in 'captures'

;--- 18.ll
declare void @f(ptr captures(none, ret: address))

;--- 19.ll
declare void @f(ptr initializes((0, 4), (4, 8)))
; error ir.attribute: «initializes((0, 4), (4, 8))» -- expected pairs of offsets that ascend and do not touch in 'initializes'

;--- 20.ll
declare void @f(ptr initializes((-4, 4), (6, 8)))

;--- 21.ll
declare void @f(float nofpclass(1024))
; error ir.attribute: «nofpclass(1024)» -- expected classes, or a mask from 1 to 1023 in 'nofpclass'

;--- 22.ll
declare void @f(i8 range(i8 1, 1))
; error ir.attribute: «range(i8 1, 1)» -- expected two different bounds in 'range'

;--- 23.ll
declare void @f(i8 range(i8 0, 0), i8 range(i8 -128, 255))

;--- 24.ll
declare void @f(i8 range(i8 0, 256))
; error ir.attribute: «range(i8 0, 256)» -- expected bounds that fit i8 in 'range'

;--- 25.ll
define void @f(i8 %a) naked {
; error ir.attribute: «@f» -- a 'naked' function cannot use its parameter %a
  %b = add i8 %a, 1
  ret void
}

;--- 26.ll
define void @f() {
  call void @f() align 8
  ; error ir.attribute: «align 8» -- a call has no 'align' of its own; that of its result stands before the type
  ret void
}

;--- 27.ll
define void @f() {
  call void @f() speculatable
  ; error ir.attribute: «speculatable» -- a call is 'speculatable' only if the function that it names is
  ret void
}

;--- 28.ll
define void @f() {
  call void @f() noinline alwaysinline
  ; error ir.attribute: «noinline» -- 'alwaysinline' and 'noinline' contradict each other
  ret void
}

;--- 29.ll
define void @f() {
  call void @f() optnone
  ; error ir.attribute: «optnone» -- 'optnone' needs 'noinline' too
  ret void
}

;--- 30.ll
define void @f() {
  %s = alloca swifterror i8
  ; error ir.type: «i8» -- expected a pointer, found i8
  ret void
}

;--- 31.ll
define void @f() {
  %s = alloca swifterror ptr
  %t = getelementptr i8, ptr %s, i64 1
  ; error ir.attribute: «ptr %s» -- a 'swifterror' slot can only be loaded, stored to or passed on
  ret void
}

;--- 32.ll
define void @f(ptr %p) {
  call void @g(ptr swifterror %p)
  ; error ir.attribute: «ptr swifterror %p» -- expected an alloca or a parameter that is 'swifterror' too
  ret void
}
declare void @g(ptr swifterror)

;--- 33.ll
define void @f(ptr swifterror %p) {
  store ptr null, ptr %p
  call void @f(ptr swifterror %p)
  ret void
}

;--- 34.ll
declare void @f() nounwind(1)
; error syntax.invalid: «nounwind(1)» -- 'nounwind' takes no arguments

;--- 35.ll
declare void @f(ptr nonnull(i8))
; error syntax.invalid: «nonnull(i8)» -- 'nonnull' takes no arguments

;--- 36.ll
declare void @f(ptr writable) memory(read)
; error ir.attribute: «@f» -- a 'writable' parameter contradicts a 'memory' that allows no writes
