$g = comdat largest
; hover: «largest» -- keeps the largest
@g = weak thread_local(localexec) addrspace(1) global i32 0, section "data", comdat, align 8
; hover: «weak» -- may take its place
; hover: «localexec» -- only in the executable
; hover: «section» -- the section "data"
; hover: «align» -- Its address is a multiple of 8

declare noalias align 16 ptr @allocate(ptr noalias readonly, i64, i64) allocsize(1, 2) allockind("alloc,zeroed") align 32
; hover: «noalias» align -- fresh memory
; hover: ptr «noalias» -- like C's restrict
; hover: «align» 16 -- The pointer is a multiple of 16
; hover: «align» 32 -- code starts at a multiple of 32
; hover: «readonly» -- does not write through this pointer
; hover: «allocsize» -- the product of arguments 1 and 2
; hover: «allockind» -- It returns a new block, or null. New memory is zero.

declare void @ranges(i8 range(i8 0, 10), i8 range(i8 -3, 4), i8 range(i8 1, 0), i8 range(i8 6, 5))
; hover: «range»(i8 0 -- Allowed: 0 to 9.
; hover: «range»(i8 -3 -- Allowed: -3 to 3, as a signed number.
; hover: «range»(i8 1 -- Allowed: 1 to 255, as an unsigned number.
; hover: «range»(i8 6 -- Allowed: all but 5.

declare cc 10 ptr @pointers(ptr captures(address_is_null, ret: address, provenance), ptr captures(none) initializes((0, 4), (8, 9)))
; hover: «cc» -- LLVM calls it GHC.
; hover: «captures» -- through the result: its address and the right to read and write through it.
; hover: «captures» -- in any other way: whether it is null.
; hover: «none» -- Captured: nothing.
; hover: «initializes» -- Their offsets: 0 to 3, 8.

declare void @floats(float nofpclass(nan pinf nzero), float nofpclass(547), ptr byval({ i8, i32 })) #0
; hover: «nan» -- Ruled out: a NaN, +infinity or -0.0.
; hover: «547» -- Ruled out: a NaN, +infinity or -0.0.
; hover: «byval» -- its own copy of the { i8, i32 }
; hover: «{» -- 8 bytes, aligned to 4
; hover: «#0» -- attributes #0 = { memory(read, argmem: readwrite) vscale_range(2,0) "frame-pointer"="non-leaf" }

attributes #0 = { memory(read, argmem: readwrite) vscale_range(2,0) "frame-pointer"="non-leaf" }
; hover: «memory» -- What pointer arguments point to: reads and writes.
; hover: «memory» -- All other memory: reads only.
; hover: «vscale_range» -- Allowed: 2 or more.
; hover: «"frame-pointer"» -- It does if it calls other functions.
