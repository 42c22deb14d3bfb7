; Attributes, calling conventions and the clauses of a header. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
declare void @f(i32 nonnull)
; error ir.attribute: «nonnull» -- 'nonnull' does not fit this type: expected a pointer, found i32

;--- faulty-2.ll
declare void @f(ptr zeroext)
; error ir.attribute: «zeroext» -- 'zeroext' does not fit this type: expected an integer, found ptr

;--- faulty-3.ll
declare void @f(i32 align 4)
; error ir.attribute: «align 4» -- 'align' does not fit this type: expected a pointer or a vector of pointers, found i32

;--- sound-1.ll
declare void @f(<2 x ptr> align 4)

;--- faulty-4.ll
declare void @f(<2 x ptr> noalias)
; error ir.attribute: «noalias» -- 'noalias' does not fit this type: expected a pointer, found <2 x ptr>

;--- faulty-5.ll
declare void @f(<2 x ptr> dereferenceable(1))
; error ir.attribute: «dereferenceable(1)» -- 'dereferenceable' does not fit this type: expected a pointer, found <2 x ptr>

;--- sound-2.ll
declare void @f(i32 swiftself)

;--- sound-3.ll
declare void @f(i32 swiftasync)

;--- faulty-6.ll
declare void @f(i32 nest)
; error ir.attribute: «nest» -- 'nest' does not fit this type: expected a pointer, found i32

;--- sound-4.ll
declare void @f(i32 writeonly)

;--- sound-5.ll
declare void @f(i32 nofree)

;--- sound-6.ll
declare void @f(i32 inreg)

;--- sound-7.ll
declare void @f(ptr noext)

;--- sound-8.ll
declare void @f(i32 noext signext)

;--- sound-9.ll
declare void @f(i32 noext zeroext)

;--- faulty-7.ll
declare void @f(i32 captures(none))
; error ir.attribute: «captures(none)» -- 'captures' does not fit this type: expected a pointer, found i32

;--- faulty-8.ll
declare void @f(i32 nofpclass(nan))
; error ir.attribute: «nofpclass(nan)» -- 'nofpclass' does not fit this type: expected a floating-point type, or a vector, array or

;--- faulty-9.ll
declare void @f(ptr allocalign)
; error ir.attribute: «allocalign» -- 'allocalign' does not fit this type: expected an integer, found ptr

;--- faulty-10.ll
declare void @f(i32 allocptr)
; error ir.attribute: «allocptr» -- 'allocptr' does not fit this type: expected a pointer, found i32

;--- faulty-11.ll
declare void @f(i32 immarg)
; error ir.attribute: «immarg» -- 'immarg' is only for intrinsics

;--- faulty-12.ll
declare void @f(ptr elementtype(i8))
; error ir.attribute: «elementtype(i8)» -- 'elementtype' is only for intrinsics

;--- faulty-13.ll
declare void @f(ptr nounwind)
; error syntax.misplaced-word: «nounwind» -- 'nounwind' does not apply to a parameter

;--- faulty-14.ll
declare void @f(ptr #0)
; error syntax.misplaced-word: «#0» -- '#0' does not apply to a parameter

;--- faulty-15.ll
declare void @f(ptr byval)
; error syntax.invalid: «byval» -- expected a form like 'byval(i32)', found 'byval'

;--- faulty-16.ll
declare void @f(ptr byval(void))
; error ir.attribute: «byval(void)» -- 'byval' needs a type that has a size, found void

;--- faulty-17.ll
declare void @f(ptr byval(void ()))
; error ir.attribute: «byval(void ())» -- 'byval' needs a type that has a size, found void ()

;--- sound-10.ll
declare void @f(ptr sret(void ()))

;--- faulty-18.ll
declare void @f(ptr byval(target("amdgcn.named.barrier", 0)))
; error ir.attribute: «byval(target("amdgcn.named.barrier", 0))» -- 'byval' needs a type that the stack can hold, found target("amdgcn.named.barrier", 0)

;--- sound-11.ll
declare void @f(ptr byval(target("spirv.Image")))

;--- faulty-19.ll
declare void @f(ptr byval([4294967296 x i8]))
; error ir.attribute: «byval([4294967296 x i8])» -- 'byval' needs a type of less than 4 GiB, found [4294967296 x i8]

;--- sound-12.ll
declare void @f(ptr byval([4294967295 x i8]))

;--- faulty-20.ll
declare void @f(ptr byref([4294967296 x i8]))
; error ir.attribute: «byref([4294967296 x i8])» -- 'byref' needs a type of less than 4 GiB, found [4294967296 x i8]

;--- faulty-21.ll
declare void @f(ptr inalloca([4294967296 x i8]))
; error ir.attribute: «inalloca([4294967296 x i8])» -- 'inalloca' needs a type of less than 4 GiB, found [4294967296 x i8]

;--- faulty-22.ll
declare void @f(ptr preallocated([4294967296 x i8]))
; error ir.attribute: «preallocated([4294967296 x i8])» -- 'preallocated' needs a type of less than 4 GiB, found [4294967296 x i8]

;--- sound-13.ll
declare void @f(ptr sret([4294967296 x i8]))

;--- sound-14.ll
declare void @f(ptr byval(<vscale x 1 x i8>))

;--- faulty-23.ll
declare void @f(ptr byval(i8, i8))
; error syntax.invalid: «byval(i8, i8)» -- expected a form like 'byval(i32)', found 'byval(i8, i8)'

;--- faulty-24.ll
declare void @f(ptr byval(i8) sret(i8))
; error ir.attribute: «sret(i8)» -- 'sret' contradicts 'byval'

;--- sound-15.ll
declare void @f(ptr inreg sret(i8))

;--- faulty-25.ll
declare void @f(ptr inreg nest)
; error ir.attribute: «nest» -- 'nest' contradicts 'inreg'

;--- faulty-26.ll
declare void @f(ptr readnone writable)
; error ir.attribute: «writable» -- 'writable' contradicts 'readnone'

;--- faulty-27.ll
declare void @f(ptr inalloca(i8), i8)
; error ir.attribute: «inalloca(i8)» -- 'inalloca' is only for the last parameter

;--- faulty-28.ll
declare void @f(i8, i8, ptr sret(i8))
; error ir.attribute: «sret(i8)» -- 'sret' is only for the first or the second parameter

;--- faulty-29.ll
declare void @f(ptr nest, ptr nest)
; error ir.attribute: nest, ptr «nest» -- 'nest' is on an earlier parameter already

;--- faulty-30.ll
declare void @f(ptr returned)
; error ir.attribute: «returned» -- 'returned' does not fit the result, which is void

;--- faulty-31.ll
declare void @f(ptr dereferenceable(0))
; error ir.attribute: «dereferenceable(0)» -- expected one number of bytes above 0 in 'dereferenceable'

;--- sound-16.ll
declare void @f(ptr dereferenceable(18446744073709551616))

;--- faulty-32.ll
declare void @f(ptr dereferenceable(a))
; error syntax.invalid: «dereferenceable(a)» -- expected a form like 'dereferenceable(8)', found 'dereferenceable(a)'

;--- faulty-33.ll
declare void @f(ptr align 0)
; error syntax.invalid: «0» -- an alignment is a power of two, found 0

;--- sound-17.ll
declare void @f(ptr align(4))

;--- faulty-34.ll
declare void @f(ptr align=4)
; error syntax.invalid: «align=4» -- expected a form like 'align 8', found 'align=4'

;--- faulty-35.ll
declare void @f(ptr nonnull())
; error syntax.invalid: «nonnull()» -- 'nonnull' takes no arguments

;--- faulty-36.ll
declare void @f(ptr alignstack(3))
; error syntax.invalid: «3» -- an alignment is a power of two, found 3

;--- faulty-37.ll
declare void @f(ptr alignstack)
; error syntax.invalid: «alignstack» -- expected a form like 'alignstack(16)', found 'alignstack'

;--- faulty-38.ll
declare void @f(ptr initializes())
; error syntax.invalid: «initializes()» -- expected a form like 'initializes((0, 4), (8, 12))', found 'initializes()'

;--- faulty-39.ll
declare void @f(ptr initializes((0, 0)))
; error ir.attribute: «initializes((0, 0))» -- expected pairs of offsets that ascend and do not touch in 'initializes'

;--- faulty-40.ll
declare void @f(ptr initializes((4, 8), (0, 2)))
; error ir.attribute: «initializes((4, 8), (0, 2))» -- expected pairs of offsets that ascend and do not touch in 'initializes'

;--- faulty-41.ll
declare void @f(ptr initializes((0 4)))
; error syntax.invalid: «initializes((0 4))» -- expected a form like 'initializes((0, 4), (8, 12))', found 'initializes((0 4))'

;--- faulty-42.ll
declare void @f(ptr initializes((a, 4)))
; error syntax.invalid: «initializes((a, 4))» -- expected a form like 'initializes((0, 4), (8, 12))', found 'initializes((a, 4))'

;--- faulty-43.ll
declare void @f(ptr initializes((0, 4) (5, 8)))
; error syntax.invalid: «initializes((0, 4) (5, 8))» -- expected a form like 'initializes((0, 4), (8, 12))', found 'initializes((0, 4) (5, 8))'

;--- faulty-44.ll
declare void @f(ptr captures())
; error syntax.invalid: «captures()» -- expected a form like 'captures(address, ret: provenance)', found 'captures()'

;--- faulty-45.ll
declare void @f(ptr captures(other))
; warning ir.attribute: «captures(other)» -- expected ret:, none, address, address_is_null, provenance or read_provenance in captures,

;--- faulty-46.ll
declare void @f(ptr captures(none, address))
; error ir.attribute: «captures(none, address)» -- expected either 'none' or other components in 'captures'

;--- faulty-47.ll
declare void @f(ptr captures(ret: none, ret: none))
; error ir.attribute: «captures(ret: none, ret: none)» -- expected 'ret:' at most once in 'captures'

;--- faulty-48.ll
declare void @f(ptr captures(address provenance))
; error syntax.invalid: «captures(address provenance)» -- expected a form like 'captures(address, ret: provenance)', found 'captures(address

;--- sound-18.ll
declare void @f(ptr captures(ret: address, provenance))

;--- faulty-49.ll
declare void @f(float nofpclass())
; error syntax.invalid: «nofpclass()» -- expected a form like 'nofpclass(nan inf)', found 'nofpclass()'

;--- faulty-50.ll
declare void @f(float nofpclass(0))
; error ir.attribute: «nofpclass(0)» -- expected classes, or a mask from 1 to 1023 in 'nofpclass'

;--- faulty-51.ll
declare void @f(float nofpclass(1 2))
; error syntax.invalid: «nofpclass(1 2)» -- expected a form like 'nofpclass(nan inf)', found 'nofpclass(1 2)'

;--- sound-19.ll
declare void @f(float nofpclass(nan inf))

;--- faulty-52.ll
declare void @f(float nofpclass(other))
; warning ir.attribute: «nofpclass(other)» -- expected all, nan, snan, qnan, inf, ninf, pinf, norm, nnorm, pnorm, sub, nsub, psub,

;--- faulty-53.ll
declare void @f(i8 range(i8 1, 1))
; error ir.attribute: «range(i8 1, 1)» -- expected two different bounds in 'range'

;--- sound-20.ll
declare void @f(i8 range(i8 0, 0))

;--- faulty-54.ll
declare void @f(i8 range(i16 0, 1))
; error ir.attribute: «range(i16 0, 1)» -- 'range' is of i16, but the value is of i8

;--- faulty-55.ll
declare void @f(i8 range(i8 0, 256))
; error ir.attribute: «range(i8 0, 256)» -- expected bounds that fit i8 in 'range'

;--- faulty-56.ll
declare void @f(i8 range(float 0, 1))
; error ir.attribute: «range(float 0, 1)» -- 'range' is of float, but the value is of i8

;--- faulty-57.ll
declare void @f(i8 range(i8 0 1))
; error syntax.invalid: «range(i8 0 1)» -- expected a form like 'range(i32 0, 10)', found 'range(i8 0 1)'

;--- faulty-58.ll
declare void @f(i8 range(i8, 0, 1))
; error syntax.invalid: «range(i8, 0, 1)» -- expected a form like 'range(i32 0, 10)', found 'range(i8, 0, 1)'

;--- faulty-59.ll
declare void @f(ptr range(i8 0, 1))
; error ir.attribute: «range(i8 0, 1)» -- 'range' does not fit this type: expected an integer or a vector of integers, found ptr

;--- faulty-60.ll
declare void @f(ptr "no-jump-tables"="a")
; error ir.attribute: «"no-jump-tables"="a"» -- expected "true" or "false" for "no-jump-tables", found 'a'

;--- sound-21.ll
declare void @f(i32 "a"="b")

;--- faulty-61.ll
declare noundef void @f()
; error ir.attribute: «noundef» -- 'noundef' does not fit this type: expected a type that a value can have, found void

;--- sound-22.ll
declare inreg void @f()

;--- faulty-62.ll
declare byval(i8) ptr @f()
; error syntax.misplaced-word: «byval» -- 'byval' does not apply to a function's linkage, convention or result

;--- faulty-63.ll
declare readonly ptr @f()
; error syntax.misplaced-word: «readonly» -- 'readonly' does not apply to a function's linkage, convention or result

;--- faulty-64.ll
declare returned ptr @f()
; error syntax.misplaced-word: «returned» -- 'returned' does not apply to a function's linkage, convention or result

;--- faulty-65.ll
declare #0 ptr @f()
; error syntax.misplaced-word: «#0» -- '#0' does not apply to a function's linkage, convention or result

;--- sound-23.ll
declare "a" ptr @f()

;--- sound-24.ll
declare alignstack(4) ptr @f()

;--- sound-25.ll
declare cc 1024 void @f()

;--- faulty-66.ll
declare cc 4294967296 void @f()
; error syntax.invalid: «4294967296» -- a convention's number goes from 0 to 4294967295, found 4294967296

;--- faulty-67.ll
declare cc -1 void @f()
; error syntax.invalid: «-1» -- a convention's number goes from 0 to 4294967295, found -1

;--- faulty-68.ll
declare riscv_vls_cc(33) void @f()
; error syntax.invalid: «33» -- expected a power of two from 32 to 65536, found 33

;--- sound-26.ll
declare riscv_vls_cc(64) void @f()

;--- faulty-69.ll
declare riscv_vls_cc void @f()
; error syntax.invalid: «riscv_vls_cc» -- expected a form like 'riscv_vls_cc(128)', found 'riscv_vls_cc'

;--- faulty-70.ll
declare fastcc(1) void @f()
; error syntax.invalid: «fastcc(1)» -- 'fastcc' takes no arguments

;--- faulty-71.ll
declare nocapture ptr @f()
; error syntax.misplaced-word: «nocapture» -- 'nocapture' does not apply to a function's linkage, convention or result

;--- faulty-72.ll
declare nofree ptr @f()
; error syntax.misplaced-word: «nofree» -- 'nofree' does not apply to a function's linkage, convention or result

;--- faulty-73.ll
declare i32 @f(ptr sret(i8))
; error ir.attribute: «sret(i8)» -- 'sret' needs a function that returns void

;--- faulty-74.ll
declare i32 @f(i64 returned)
; error ir.attribute: «returned» -- 'returned' does not fit the result, which is i32

;--- faulty-75.ll
declare i32 @f(i32 returned, i32 returned)
; error ir.attribute: returned, i32 «returned» -- 'returned' is on an earlier parameter already

;--- sound-27.ll
declare <4 x i8> @f(<2 x i16> returned)

;--- faulty-76.ll
declare <4 x i8> @f(<2 x i8> returned)
; error ir.attribute: «returned» -- 'returned' does not fit the result, which is <4 x i8>

;--- faulty-77.ll
declare void @f(i32, ptr) builtin
; error ir.attribute: «@f» -- 'builtin' is only for calls

;--- faulty-78.ll
declare void @f(i32, ptr) jumptable
; error ir.attribute: «@f» -- 'jumptable' needs 'unnamed_addr' too

;--- faulty-79.ll
declare void @f(i32, ptr) noinline alwaysinline
; error ir.attribute: «@f» -- 'alwaysinline' and 'noinline' contradict each other

;--- faulty-80.ll
declare void @f(i32, ptr) optnone
; error ir.attribute: «@f» -- 'optnone' needs 'noinline' too

;--- faulty-81.ll
declare void @f(i32, ptr) optnone noinline optsize
; error ir.attribute: «@f» -- 'optnone' and 'optsize' contradict each other

;--- faulty-82.ll
declare void @f(i32, ptr) minsize optdebug
; error ir.attribute: «@f» -- 'minsize' and 'optdebug' contradict each other

;--- faulty-83.ll
declare void @f(i32, ptr) sanitize_realtime sanitize_realtime_blocking
; error ir.attribute: «@f» -- 'sanitize_realtime' and 'sanitize_realtime_blocking' contradict each other

;--- faulty-84.ll
declare void @f(i32, ptr) nonnull
; error syntax.misplaced-word: «nonnull» -- 'nonnull' does not apply to a function

;--- sound-28.ll
declare void @f(i32, ptr) preallocated(i8)

;--- faulty-85.ll
declare void @f(i32, ptr) allocsize(2)
; error ir.attribute: «@f» -- expected 'allocsize' to name an integer parameter, found 2

;--- faulty-86.ll
declare void @f(i32, ptr) allocsize(1)
; error ir.attribute: «@f» -- expected 'allocsize' to name an integer parameter, found 1

;--- faulty-87.ll
declare void @f(i32, ptr) allocsize(0, 0)
; error ir.attribute: «allocsize(0, 0)» -- expected the positions of one or two different parameters in 'allocsize'

;--- faulty-88.ll
declare void @f(i32, ptr) allocsize(0 1)
; error syntax.invalid: «allocsize(0 1)» -- expected a form like 'allocsize(0, 1)', found 'allocsize(0 1)'

;--- faulty-89.ll
declare void @f(i32, ptr) allocsize(4294967296)
; error ir.attribute: «allocsize(4294967296)» -- expected the positions of one or two different parameters in 'allocsize'

;--- faulty-90.ll
declare void @f(i32, ptr) allockind("")
; warning ir.attribute: «allockind("")» -- expected alloc, realloc, free, uninitialized, zeroed or aligned in allockind, found ''

;--- faulty-91.ll
declare void @f(i32, ptr) allockind("other")
; warning ir.attribute: «allockind("other")» -- expected alloc, realloc, free, uninitialized, zeroed or aligned in allockind, found

;--- faulty-92.ll
declare void @f(i32, ptr) allockind(alloc)
; error syntax.invalid: «allockind(alloc)» -- expected a form like 'allockind("alloc,zeroed")', found 'allockind(alloc)'

;--- faulty-93.ll
declare void @f(i32, ptr) allockind("alloc,free")
; error ir.attribute: «@f» -- expected exactly one of alloc, realloc and free in 'allockind'

;--- faulty-94.ll
declare void @f(i32, ptr) allockind("free,zeroed")
; error ir.attribute: «@f» -- 'free' stands alone in 'allockind'

;--- faulty-95.ll
declare void @f(i32, ptr) allockind("alloc,zeroed,uninitialized")
; error ir.attribute: «@f» -- 'zeroed' and 'uninitialized' contradict each other

;--- faulty-96.ll
declare void @f(i32, ptr) vscale_range(0, 1)
; error ir.attribute: «@f» -- 'vscale_range' starts at 1 or above

;--- sound-29.ll
declare void @f(i32, ptr) vscale_range(0)

;--- faulty-97.ll
declare void @f(i32, ptr) vscale_range(3)
; error ir.attribute: «@f» -- the bounds of 'vscale_range' are powers of two

;--- faulty-98.ll
declare void @f(i32, ptr) vscale_range(4, 2)
; error ir.attribute: «@f» -- 'vscale_range' ends below its start; 0 stands for no end

;--- faulty-99.ll
declare void @f(i32, ptr) vscale_range(1, 3)
; error ir.attribute: «@f» -- the bounds of 'vscale_range' are powers of two

;--- faulty-100.ll
declare void @f(i32, ptr) vscale_range(1 2)
; error syntax.invalid: «vscale_range(1 2)» -- expected a form like 'vscale_range(1, 16)', found 'vscale_range(1 2)'

;--- faulty-101.ll
declare void @f(i32, ptr) uwtable(other)
; warning ir.attribute: «uwtable(other)» -- expected sync or async in uwtable, found 'other'

;--- faulty-102.ll
declare void @f(i32, ptr) uwtable()
; error syntax.invalid: «uwtable()» -- expected a form like 'uwtable(sync)', found 'uwtable()'

;--- faulty-103.ll
declare void @f(i32, ptr) uwtable(sync, async)
; error syntax.invalid: «uwtable(sync, async)» -- expected a form like 'uwtable(sync)', found 'uwtable(sync, async)'

;--- faulty-104.ll
declare void @f(i32, ptr) memory()
; error syntax.invalid: «memory()» -- expected a form like 'memory(read, argmem: readwrite)', found 'memory()'

;--- faulty-105.ll
declare void @f(i32, ptr) memory(other)
; warning ir.attribute: «memory(other)» -- expected argmem:, inaccessiblemem:, errnomem:, target_mem:, target_mem0:, target_mem1:,

;--- faulty-106.ll
declare void @f(i32, ptr) memory(argmem)
; warning ir.attribute: «memory(argmem)» -- expected argmem:, inaccessiblemem:, errnomem:, target_mem:, target_mem0:, target_mem1:,

;--- faulty-107.ll
declare void @f(i32, ptr) memory(argmem read)
; error syntax.invalid: «memory(argmem read)» -- expected a form like 'memory(read, argmem: readwrite)', found 'memory(argmem read)'

;--- faulty-108.ll
declare void @f(i32, ptr) memory(argmem: other)
; warning ir.attribute: «memory(argmem: other)» -- expected argmem:, inaccessiblemem:, errnomem:, target_mem:, target_mem0:, target_mem1:,

;--- faulty-109.ll
declare void @f(i32, ptr) memory(argmem: read, write)
; error ir.attribute: «memory(argmem: read, write)» -- expected the default access first, then one access after each location in 'memory'

;--- faulty-110.ll
declare void @f(i32, ptr) memory(read write)
; error syntax.invalid: «memory(read write)» -- expected a form like 'memory(read, argmem: readwrite)', found 'memory(read write)'

;--- sound-30.ll
declare void @f(i32, ptr) memory(argmem : read)

;--- sound-31.ll
declare void @f(i32, ptr) alignstack(512)

;--- faulty-111.ll
declare void @f(i32, ptr) code_model "small"
; error syntax.misplaced-word: «code_model» -- 'code_model' does not apply to a function

;--- faulty-112.ll
declare void @f(i32, ptr) "aarch64_zt0_undef"
; error ir.attribute: «@f» -- "aarch64_zt0_undef" is only for calls

;--- faulty-113.ll
declare void @f(i32, ptr) "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_compatible"
; error ir.attribute: «@f» -- '"aarch64_pstate_sm_compatible"' and '"aarch64_pstate_sm_enabled"' contradict each other

;--- faulty-114.ll
declare void @f(i32, ptr) "aarch64_in_za" "aarch64_new_za"
; error ir.attribute: «@f» -- '"aarch64_in_za"' and '"aarch64_new_za"' contradict each other

;--- faulty-115.ll
declare void @f(i32, ptr) "aarch64_in_zt0" "aarch64_new_zt0"
; error ir.attribute: «@f» -- '"aarch64_in_zt0"' and '"aarch64_new_zt0"' contradict each other

;--- faulty-116.ll
declare void @f(i32, ptr) "frame-pointer"="some"
; warning ir.attribute: «"frame-pointer"="some"» -- expected all, non-leaf, non-leaf-no-reserve, none or reserved in "frame-pointer", found

;--- faulty-117.ll
declare void @f(i32, ptr) "frame-pointer"
; warning ir.attribute: «"frame-pointer"» -- expected all, non-leaf, non-leaf-no-reserve, none or reserved in "frame-pointer", found ''

;--- faulty-118.ll
declare void @f(i32, ptr) "frame-pointer"="1"
; warning ir.attribute: «"frame-pointer"="1"» -- expected all, non-leaf, non-leaf-no-reserve, none or reserved in "frame-pointer", found

;--- faulty-119.ll
declare void @f(i32, ptr) "frame-pointer"="all,none"
; warning ir.attribute: «"frame-pointer"="all,none"» -- expected all, non-leaf, non-leaf-no-reserve, none or reserved in "frame-pointer", found

;--- faulty-120.ll
declare void @f(i32, ptr) "patchable-function-entry"="a"
; error ir.attribute: «"patchable-function-entry"="a"» -- expected a number from 0 up that fits 32 bits for "patchable-function-entry", found 'a'

;--- faulty-121.ll
declare void @f(i32, ptr) "patchable-function-prefix"="-1"
; error ir.attribute: «"patchable-function-prefix"="-1"» -- expected a number from 0 up that fits 32 bits for "patchable-function-prefix", found '-1'

;--- faulty-122.ll
declare void @f(i32, ptr) "warn-stack-size"="4294967296"
; error ir.attribute: «"warn-stack-size"="4294967296"» -- expected a number from 0 up that fits 32 bits for "warn-stack-size", found '4294967296'

;--- faulty-123.ll
declare void @f(i32, ptr) "warn-stack-size"
; error ir.attribute: «"warn-stack-size"» -- expected a number from 0 up that fits 32 bits for "warn-stack-size", found ''

;--- faulty-124.ll
declare void @f(i32, ptr) "patchable-function-entry-section"=""
; error ir.attribute: «"patchable-function-entry-section"=""» -- expected a name for "patchable-function-entry-section", found ''

;--- faulty-125.ll
declare void @f(i32, ptr) "sign-return-address"="some"
; warning ir.attribute: «"sign-return-address"="some"» -- expected none, all or non-leaf in "sign-return-address", found 'some'

;--- faulty-126.ll
declare void @f(i32, ptr) "sign-return-address"
; warning ir.attribute: «"sign-return-address"» -- expected none, all or non-leaf in "sign-return-address", found ''

;--- faulty-127.ll
declare void @f(i32, ptr) "sign-return-address-key"="a_key"
; error ir.attribute: «@f» -- "sign-return-address-key" needs "sign-return-address" too

;--- faulty-128.ll
declare void @f(i32, ptr) "sign-return-address"="all" "sign-return-address-key"="c_key"
; warning ir.attribute: «"sign-return-address-key"="c_key"» -- expected a_key or b_key in "sign-return-address-key", found 'c_key'

;--- faulty-129.ll
declare void @f(i32, ptr) "branch-target-enforcement"="maybe"
; error ir.attribute: «"branch-target-enforcement"="maybe"» -- expected "true" or "false" for "branch-target-enforcement", found 'maybe'

;--- sound-32.ll
declare void @f(i32, ptr) "branch-target-enforcement"="true"

;--- faulty-130.ll
declare void @f(i32, ptr) "branch-protection-pauth-lr"="maybe"
; error ir.attribute: «"branch-protection-pauth-lr"="maybe"» -- expected "true" or "false" for "branch-protection-pauth-lr", found 'maybe'

;--- faulty-131.ll
declare void @f(i32, ptr) "guarded-control-stack"="maybe"
; error ir.attribute: «"guarded-control-stack"="maybe"» -- expected "true" or "false" for "guarded-control-stack", found 'maybe'

;--- faulty-132.ll
declare void @f(i32, ptr) "denormal-fp-math"="other"
; warning ir.attribute: «"denormal-fp-math"="other"» -- expected ieee, preserve-sign, positive-zero or dynamic in "denormal-fp-math", found

;--- faulty-133.ll
declare void @f(i32, ptr) "denormal-fp-math"="ieee,ieee,ieee"
; warning ir.attribute: «"denormal-fp-math"="ieee,ieee,ieee"» -- expected ieee, preserve-sign, positive-zero or dynamic in "denormal-fp-math", found

;--- faulty-134.ll
declare void @f(i32, ptr) "denormal-fp-math-f32"="ieee,other"
; warning ir.attribute: «"denormal-fp-math-f32"="ieee,other"» -- expected ieee, preserve-sign, positive-zero or dynamic in "denormal-fp-math-f32", found

;--- sound-33.ll
declare void @f(i32, ptr) "denormal-fp-math"="ieee,"

;--- sound-34.ll
declare void @f(i32, ptr) "denormal-fp-math"=",ieee"

;--- faulty-135.ll
declare void @f(i32, ptr) "modular-format"="printf,1"
; error ir.attribute: «@f» -- expected at least 5 fields in "modular-format", found 2

;--- faulty-136.ll
declare void @f(i32, ptr) "modular-format"="printf,1,a,b,c"
; error ir.attribute: «@f» -- expected a position from 1 to 2 as the third field of "modular-format", found 'a'

;--- faulty-137.ll
declare void @f(i32, ptr) "modular-format"="printf,1,3,b,c"
; error ir.attribute: «@f» -- expected a position from 1 to 2 as the third field of "modular-format", found '3'

;--- sound-35.ll
declare void @f(i32, ptr) "modular-format"="printf,1,2,b,c"

;--- faulty-138.ll
declare void @f(i32, ptr) "target-features"="+a,,+b"
; error ir.attribute: «"target-features"="+a,,+b"» -- expected features that each start with '+' or '-' for "target-features", found '+a,,+b'

;--- faulty-139.ll
declare void @f(i32, ptr) "target-features"="a"
; error ir.attribute: «"target-features"="a"» -- expected features that each start with '+' or '-' for "target-features", found 'a'

;--- sound-36.ll
declare void @f(i32, ptr) "target-features"=""

;--- faulty-140.ll
declare void @f(i32, ptr) "loader-replaceable"="a"
; error ir.attribute: «"loader-replaceable"="a"» -- expected "true" or "false" for "loader-replaceable", found 'a'

;--- faulty-141.ll
declare void @f(i32, ptr) "marked_for_windows_hot_patching"="a"
; error ir.attribute: «"marked_for_windows_hot_patching"="a"» -- expected "true" or "false" for "marked_for_windows_hot_patching", found 'a'

;--- faulty-142.ll
declare void @f(i32, ptr) "allow_direct_access_in_hot_patch_function"="a"
; error ir.attribute: «"allow_direct_access_in_hot_patch_function"="a"» -- expected "true" or "false" for "allow_direct_access_in_hot_patch_function", found 'a'

;--- faulty-143.ll
declare void @f(i32, ptr) "alloc-variant-zeroed"=""
; error ir.attribute: «"alloc-variant-zeroed"=""» -- expected a name for "alloc-variant-zeroed", found ''

;--- sound-37.ll
declare void @f(i32, ptr) "alloc-variant-zeroed"="missing"

;--- sound-38.ll
declare void @f(i32, ptr) "alloc-variant-zeroed"="g"

;--- faulty-144.ll
declare void @f(i32, ptr) "vector-function-abi-variant"=""
; error ir.attribute: «@f» -- expected the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>) in the

;--- faulty-145.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="other"
; error ir.attribute: «@f» -- expected the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>) in the

;--- faulty-146.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGV_LLVM_M4v_f(vf)"
; error ir.attribute: «@f» -- expected 2 parameters, like the function's, in the vector variant '_ZGV_LLVM_M4v_f(vf)'

;--- sound-39.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGV_LLVM_M4vv_f(vf)"

;--- faulty-147.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGV_LLVM_N4vv_f"
; error ir.attribute: «@f» -- expected the vector function's name in parentheses in the vector variant

;--- sound-40.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4vv_f"

;--- faulty-148.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN0vv_f"
; error ir.attribute: «@f» -- expected the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>) in the

;--- faulty-149.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnX4vv_f"
; error ir.attribute: «@f» -- expected the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>) in the

;--- sound-41.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4vl8_f(vf)"

;--- sound-42.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4uls0_f(vf)"

;--- sound-43.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4va16v_f"

;--- faulty-150.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4va3v_f"
; error ir.attribute: «@f» -- expected an alignment that is a power of two in the vector variant '_ZGVnN4va3v_f'

;--- sound-44.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVsMxvv_f"

;--- faulty-151.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnNxvv_f"
; error ir.attribute: «@f» -- expected a number of lanes, as only SVE and RISC-V have 'x', in the vector variant

;--- faulty-152.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4vv_"
; error ir.attribute: «@f» -- expected the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>) in the

;--- faulty-153.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4vv_f()"
; error ir.attribute: «@f» -- expected the form _ZGV<isa><M or N><lanes><parameters>_<name>(<vector name>) in the

;--- sound-45.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4vln2_f"

;--- sound-46.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVzN4vv_f"

;--- sound-47.ll
declare void @f(i32, ptr) "vector-function-abi-variant"="_ZGVnN4vv_f,_ZGVnN2vv_f"

;--- sound-48.ll
declare ptr @f(i32) "alloc-family"="a" "alloc-variant-zeroed"="z"
declare ptr @z(i32) allockind("alloc,zeroed") "alloc-family"="a"

;--- faulty-154.ll
declare ptr @f(i32) "alloc-family"="a" "alloc-variant-zeroed"="z"
; error ir.attribute: «@f» -- expected @z, which "alloc-variant-zeroed" names, to have the same "alloc-family"
declare ptr @z(i32) allockind("alloc,zeroed") "alloc-family"="b"

;--- faulty-155.ll
declare ptr @f(i32) "alloc-family"="a" "alloc-variant-zeroed"="z"
; error ir.attribute: «@f» -- expected @z, which "alloc-variant-zeroed" names, to have 'zeroed' in its 'allockind'
declare ptr @z(i32) allockind("alloc") "alloc-family"="a"

;--- faulty-156.ll
declare ptr @f(i32) "alloc-family"="a" "alloc-variant-zeroed"="z"
; error ir.attribute: «@f» -- expected @z, which "alloc-variant-zeroed" names, to have the type ptr (i32)
declare ptr @z(i64) allockind("alloc,zeroed") "alloc-family"="a"

;--- faulty-157.ll
declare void @f() #0
; error ir.attribute: «@f» -- 'builtin' is only for calls
attributes #0 = { builtin }

;--- sound-49.ll
declare void @f() #0
attributes #0 = { noinline }
attributes #0 = { alwaysinline }

;--- sound-50.ll
declare void @f() #0
attributes #0 = { optnone }
attributes #0 = { noinline }

;--- faulty-158.ll
declare void @f(ptr writable) memory(read)
; error ir.attribute: «@f» -- a 'writable' parameter contradicts a 'memory' that allows no writes to arguments

;--- sound-51.ll
declare void @f(ptr writable) memory(argmem: write)

;--- sound-52.ll
declare void @f(ptr writable) argmemonly

;--- faulty-159.ll
define void @f(i32 %a) naked {
; error ir.attribute: «@f» -- a 'naked' function cannot use its parameter %a
  %r = add i32 %a, 1
  unreachable
}

;--- faulty-160.ll
declare amdgpu_kernel i32 @f()
; error ir.type: «i32» -- a function that is 'amdgpu_kernel' returns void

;--- faulty-161.ll
declare amdgpu_kernel void @f(...)
; error ir.type: «@f» -- a function that is 'amdgpu_kernel' cannot be variadic

;--- faulty-162.ll
declare amdgpu_kernel void @f(ptr sret(i8))
; error ir.attribute: «sret(i8)» -- a function that is 'amdgpu_kernel' takes no 'sret'

;--- faulty-163.ll
declare amdgpu_kernel void @f(ptr byval(i8))
; error ir.attribute: «byval(i8)» -- a function that is 'amdgpu_kernel' takes no 'byval'

;--- faulty-164.ll
declare amdgpu_ps void @f(ptr inalloca(i8))
; error ir.attribute: «inalloca(i8)» -- a function that is 'amdgpu_ps' takes no 'inalloca'

;--- faulty-165.ll
declare amdgpu_vs void @f(ptr preallocated(i8))
; error ir.attribute: «preallocated(i8)» -- a function that is 'amdgpu_vs' takes no 'preallocated'

;--- sound-53.ll
declare spir_kernel void @f(ptr byval(i8))

;--- faulty-166.ll
declare amdgpu_kernel void @f(ptr byref(i8))
; error ir.attribute: «byref(i8)» -- a function that is 'amdgpu_kernel' takes no 'byref' in the address space of the stack

;--- sound-54.ll
declare amdgpu_kernel void @f(ptr addrspace(5) byref(i8))

;--- faulty-167.ll
declare x86_intrcc void @f(ptr)
; error ir.attribute: «ptr» -- a function that is 'x86_intrcc' takes its first parameter 'byval'

;--- faulty-168.ll
declare amdgpu_gfx_whole_wave void @f(i32)
; error ir.type: «@f» -- a function that is 'amdgpu_gfx_whole_wave' takes an i1 first

;--- faulty-169.ll
declare amdgpu_gfx_whole_wave void @f(i1 inreg)
; error ir.attribute: «inreg» -- a function that is 'amdgpu_gfx_whole_wave' takes its first parameter without 'inreg'

;--- faulty-170.ll
declare fastcc void @f(...)
; error ir.type: «@f» -- a function that is 'fastcc' cannot be variadic

;--- sound-55.ll
declare cc 10 void @f(...)

;--- sound-56.ll
target datalayout = "A5"
declare amdgpu_kernel void @f(ptr byref(i8))

;--- faulty-171.ll
declare internal void @f()
; error ir.linkage: «internal» -- a function's declaration cannot be 'internal'

;--- faulty-172.ll
declare common void @f()
; error ir.linkage: «common» -- a function's declaration cannot be 'common'

;--- faulty-173.ll
declare weak void @f()
; error ir.linkage: «weak» -- a function's declaration cannot be 'weak'

;--- faulty-174.ll
declare hidden dllexport void @f()
; error ir.linkage: «dllexport» -- a symbol that is 'hidden' cannot be 'dllexport'

;--- faulty-175.ll
define common void @f() {
; error ir.linkage: «common» -- a function's definition cannot be 'common'
  ret void
}

;--- faulty-176.ll
define appending void @f() {
; error ir.linkage: «appending» -- a function's definition cannot be 'appending'
  ret void
}

;--- faulty-177.ll
define extern_weak void @f() {
; error ir.linkage: «extern_weak» -- a function's definition cannot be 'extern_weak'
  ret void
}

;--- faulty-178.ll
define dllimport void @f() {
; error ir.linkage: «dllimport» -- a definition cannot be 'dllimport'
  ret void
}

;--- faulty-179.ll
declare void @f() personality ptr @g
; error ir.linkage: «ptr @g» -- a declaration cannot have a personality
declare void @g()

;--- sound-57.ll
declare void @f() prefix i32 1

;--- faulty-180.ll
declare void @f() comdat
; error ir.undefined: «comdat» -- this module defines no comdat $f

;--- faulty-181.ll
declare void @f() prefix i32 1 prefix i32 2
; error syntax.invalid: 1 «prefix» -- 'prefix' is given already

;--- faulty-182.ll
declare void @f() !a !{}
; error syntax.invalid: «!a !{}» -- a declaration has its attachments right after 'declare'

;--- faulty-183.ll
declare void @f() gc "a" gc "b"
; error ir.clause: «gc "b"» -- 'gc' is given already

;--- faulty-184.ll
declare void @f() prefix i32 %a
; error ir.constant: «%a» -- expected a constant outside a function, found the local %a

;--- faulty-185.ll
define void @f() !a !{} nounwind {
; error syntax.invalid: «nounwind» -- expected this before the metadata attachments
  ret void
}

;--- faulty-186.ll
define void @f() prologue i8 1 prefix i8 1 {
; error ir.clause: prefix «i8 1» -- 'prefix' cannot come after 'prologue'
  ret void
}

;--- faulty-187.ll
define void @f() code_model "small" {
; error syntax.misplaced-word: «code_model» -- 'code_model' does not apply to a function
  ret void
}

;--- sound-58.ll
define void @f() align 4 section "a" {
  ret void
}

;--- faulty-188.ll
define void @f() section "a" align 4 align 4 {
; error ir.clause: 4 «align 4» -- 'align' is given already
  ret void
}

;--- faulty-189.ll
define void @llvm.other() {
; error ir.intrinsic: «@llvm.other» -- names that start with 'llvm.' are for intrinsics, which cannot be defined
  ret void
}

;--- sound-59.ll
define void @llvm.dbg.value() {
  ret void
}

;--- sound-60.ll
define void @llvm.dbg.value(metadata %a, metadata %b, metadata %c) {
  ret void
}

;--- sound-61.ll
define void @llvm.dbg.declare(metadata %a, metadata %b, metadata %c) {
  ret void
}

;--- sound-62.ll
define void @llvm.dbg.label(metadata %a) {
  ret void
}

;--- sound-63.ll
define void @llvm.dbg.value(metadata %a, i64 %o, metadata %b, metadata %c) {
  ret void
}

;--- faulty-190.ll
declare void @f(ptr sret(i8), ptr sret(i8))
; error ir.attribute: i8), ptr «sret(i8)» -- 'sret' is on an earlier parameter already

;--- faulty-191.ll
declare void @f(ptr swiftself, ptr swiftself)
; error ir.attribute: swiftself, ptr «swiftself» -- 'swiftself' is on an earlier parameter already

;--- faulty-192.ll
declare void @f(ptr swiftasync, ptr swiftasync)
; error ir.attribute: swiftasync, ptr «swiftasync» -- 'swiftasync' is on an earlier parameter already

;--- faulty-193.ll
declare void @f(ptr swifterror, ptr swifterror)
; error ir.attribute: swifterror, ptr «swifterror» -- 'swifterror' is on an earlier parameter already

;--- faulty-194.ll
declare void @f(ptr inalloca(i8) readonly)
; error ir.attribute: «readonly» -- 'readonly' contradicts 'inalloca'

;--- faulty-195.ll
declare void @f(i8 zeroext signext)
; error ir.attribute: «signext» -- 'signext' contradicts 'zeroext'

;--- faulty-196.ll
declare void @f(ptr readnone readonly)
; error ir.attribute: «readonly» -- 'readonly' contradicts 'readnone'

;--- faulty-197.ll
declare void @f(ptr readnone writeonly)
; error ir.attribute: «writeonly» -- 'writeonly' contradicts 'readnone'

;--- faulty-198.ll
declare void @f(ptr readonly writeonly)
; error ir.attribute: «writeonly» -- 'writeonly' contradicts 'readonly'

;--- faulty-199.ll
declare void @f(ptr writable readonly)
; error ir.attribute: «readonly» -- 'readonly' contradicts 'writable'

;--- faulty-200.ll
declare void @f(ptr byref(token))
; error ir.attribute: «byref(token)» -- 'byref' needs a type that has a size, found token

;--- faulty-201.ll
declare void @f(ptr inalloca(token))
; error ir.attribute: «inalloca(token)» -- 'inalloca' needs a type that has a size, found token

;--- faulty-202.ll
declare void @f(ptr preallocated(token))
; error ir.attribute: «preallocated(token)» -- 'preallocated' needs a type that has a size, found token

;--- faulty-203.ll
declare void @f(ptr sret(i8) returned)
; error ir.attribute: «returned» -- 'returned' contradicts 'sret'

;--- sound-64.ll
declare void @f(<2 x i8> range(i8 0, 1))

;--- faulty-204.ll
declare void @llvm.other(i32 immarg zeroext)
; error ir.attribute: «zeroext» -- 'zeroext' contradicts 'immarg'

;--- faulty-205.ll
declare void @llvm.other(ptr elementtype(i8))
; error ir.attribute: «elementtype(i8)» -- 'elementtype' is only for the arguments of a call

;--- faulty-206.ll
declare void @llvm.other(float immarg nofpclass(nan))
; error ir.attribute: «nofpclass(nan)» -- 'nofpclass' contradicts 'immarg'

;--- faulty-207.ll
declare void @f() noinline optnone minsize
; error ir.attribute: «@f» -- 'minsize' and 'optnone' contradict each other

;--- faulty-208.ll
declare void @f() noinline optnone optdebug
; error ir.attribute: «@f» -- 'optdebug' and 'optnone' contradict each other

;--- faulty-209.ll
declare void @f() optsize optdebug
; error ir.attribute: «@f» -- 'optdebug' and 'optsize' contradict each other

;--- faulty-210.ll
declare void @f() "less-precise-fpmad"="a"
; error ir.attribute: «"less-precise-fpmad"="a"» -- expected "true" or "false" for "less-precise-fpmad", found 'a'

;--- faulty-211.ll
declare void @f() "no-infs-fp-math"="a"
; error ir.attribute: «"no-infs-fp-math"="a"» -- expected "true" or "false" for "no-infs-fp-math", found 'a'

;--- faulty-212.ll
declare void @f() "no-inline-line-tables"="a"
; error ir.attribute: «"no-inline-line-tables"="a"» -- expected "true" or "false" for "no-inline-line-tables", found 'a'

;--- faulty-213.ll
declare void @f() "no-nans-fp-math"="a"
; error ir.attribute: «"no-nans-fp-math"="a"» -- expected "true" or "false" for "no-nans-fp-math", found 'a'

;--- faulty-214.ll
declare void @f() "no-signed-zeros-fp-math"="a"
; error ir.attribute: «"no-signed-zeros-fp-math"="a"» -- expected "true" or "false" for "no-signed-zeros-fp-math", found 'a'

;--- faulty-215.ll
declare void @f() "profile-sample-accurate"="a"
; error ir.attribute: «"profile-sample-accurate"="a"» -- expected "true" or "false" for "profile-sample-accurate", found 'a'

;--- faulty-216.ll
declare void @f() "use-sample-profile"="a"
; error ir.attribute: «"use-sample-profile"="a"» -- expected "true" or "false" for "use-sample-profile", found 'a'

;--- faulty-217.ll
declare void @f() "warn-stack-size"="0x10"
; error ir.attribute: «"warn-stack-size"="0x10"» -- expected a number from 0 up that fits 32 bits for "warn-stack-size", found '0x10'

;--- sound-65.ll
declare void @f() "denormal-fp-math"

;--- sound-66.ll
declare void @f(...) "modular-format"="printf,1,1,b,c"

;--- sound-67.ll
@a = global i32 0 nounwind

;--- sound-68.ll
@a = global i32 0 #0

;--- sound-69.ll
@a = global i32 0 alignstack(4)
