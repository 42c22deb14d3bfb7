; Intrinsics. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
define void @f(float %x) {
  call float @llvm.ctpop.f32(float %x)
  ; error ir.intrinsic: «float» -- expected any integer for llvm.ctpop, found float
  ret void
}

;--- faulty-2.ll
define void @f() {
  call i32 @llvm.ctpop.i32()
  ; error ir.intrinsic: «@llvm.ctpop.i32» -- expected the signature T0: any integer @llvm.ctpop(T0)
  ret void
}

;--- faulty-3.ll
define void @f() {
  call void @llvm.experimental.stackmap(i64 0, i32 0)
  ; error ir.intrinsic: «@llvm.experimental.stackmap» -- expected the signature void @llvm.experimental.stackmap(i64 immarg, i32 immarg, ...)
  ret void
}

;--- sound-1.ll
define void @f() {
  call i32 @llvm.ctpop.i64(i32 0)
  ret void
}

;--- faulty-4.ll
define void @f() {
  call i1 @llvm.scmp.i1.i32(i32 0, i32 0)
  ; error ir.intrinsic: «i1» -- llvm.scmp needs at least 2 bits, found i1
  ret void
}

;--- faulty-5.ll
define void @f(<4 x i32> %v) {
  call i8 @llvm.ucmp(<4 x i32> %v, <4 x i32> %v)
  ; error ir.intrinsic: «i8» -- llvm.ucmp needs the same lanes in i8 and <4 x i32>
  ret void
}

;--- faulty-6.ll
define void @f(float %x) {
  call i1 @llvm.is.fpclass(float %x, i32 1024)
  ; error ir.intrinsic: «i32 1024» -- llvm.is.fpclass needs a value from 0 to 1023, found 1024
  ret void
}

;--- faulty-7.ll
define void @f(float %x) {
  call half @llvm.fptrunc.round(float %x, metadata !"round.dynamic")
  ; error ir.intrinsic: «metadata !"round.dynamic"» -- llvm.fptrunc.round needs round.tonearest, round.tonearestaway, round.downward,
  ret void
}

;--- faulty-8.ll
define void @f(float %x) {
  call half @llvm.fptrunc.round(float %x, metadata i32 0)
  ; error ir.intrinsic: «metadata i32 0» -- llvm.fptrunc.round needs round.tonearest, round.tonearestaway, round.downward,
  ret void
}

;--- faulty-9.ll
define void @f() {
  call i8 @llvm.bswap(i8 0)
  ; error ir.intrinsic: «i8» -- llvm.bswap needs a multiple of 16 bits, found i8
  ret void
}

;--- faulty-10.ll
define void @f() {
  call i32 @llvm.smul.fix(i32 0, i32 0, i32 32)
  ; error ir.intrinsic: «i32 32» -- llvm.smul.fix needs a value from 0 to 31, found 32
  ret void
}

;--- faulty-11.ll
define void @f() {
  call i32 @llvm.umul.fix(i32 0, i32 0, i32 33)
  ; error ir.intrinsic: «i32 33» -- llvm.umul.fix needs a value from 0 to 32, found 33
  ret void
}

;--- faulty-12.ll
define void @f(<4 x float> %w) {
  call i32 @llvm.lrint(<4 x float> %w)
  ; error ir.intrinsic: «i32» -- llvm.lrint needs the same lanes in i32 and <4 x float>
  ret void
}

;--- faulty-13.ll
define void @f(ptr %p) {
  call void @llvm.prefetch(ptr %p, i32 2, i32 0, i32 0)
  ; error ir.intrinsic: «i32 2» -- llvm.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-14.ll
define void @f(ptr %p) {
  call void @llvm.prefetch(ptr %p, i32 0, i32 4, i32 0)
  ; error ir.intrinsic: «i32 4» -- llvm.prefetch needs a value from 0 to 3, found 4
  ret void
}

;--- faulty-15.ll
define void @f(ptr %p) {
  call void @llvm.prefetch(ptr %p, i32 0, i32 0, i32 2)
  ; error ir.intrinsic: «i32 2» -- llvm.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-16.ll
define void @f() {
  call void @llvm.reloc.none(metadata !{})
  ; error ir.intrinsic: «metadata !{}» -- llvm.reloc.none needs a string, found a tuple
  ret void
}

;--- sound-2.ll
define void @f() {
  call void @llvm.reloc.none(metadata !"a")
  ret void
}

;--- faulty-17.ll
define void @f(ptr %p) {
  call void @llvm.stackprotector(ptr %p, ptr %p)
  ; error ir.intrinsic: %p, «ptr %p» -- llvm.stackprotector needs an alloca here
  ret void
}

;--- faulty-18.ll
define void @f(ptr %p) {
  call void @llvm.va_start(ptr %p)
  ; error ir.intrinsic: «@llvm.va_start» -- llvm.va_start needs a function whose parameters end with '...'
  ret void
}

;--- faulty-19.ll
define void @f(ptr %p) {
  call ptr @llvm.invariant.start(i64 -2, ptr %p)
  ; error ir.intrinsic: «i64 -2» -- llvm.invariant.start needs a value from -1 up, found -2
  ret void
}

;--- sound-3.ll
define void @f(ptr %p) {
  call ptr @llvm.invariant.start.p0(i64 -1, ptr %p)
  ret void
}

;--- faulty-20.ll
define void @f(ptr %p) {
  call void @llvm.init.trampoline(ptr %p, ptr %p, ptr %p)
  ; error ir.intrinsic: %p, «ptr %p» -- llvm.init.trampoline needs a function here
  ret void
}

;--- faulty-21.ll
define void @f(ptr %p) {
  call void @llvm.lifetime.start.p0(ptr %p)
  ; error ir.intrinsic: «ptr %p» -- llvm.lifetime.start needs an alloca itself, or 'poison'
  ret void
}

;--- faulty-22.ll
define void @f() {
  call ptr @llvm.threadlocal.address(ptr @G)
  ; error ir.intrinsic: «ptr @G» -- llvm.threadlocal.address needs a global that is 'thread_local'
  ret void
}
@G = global i32 0

;--- faulty-23.ll
define void @f(ptr %p) {
  call ptr @llvm.threadlocal.address(ptr %p)
  ; error ir.intrinsic: «ptr %p» -- llvm.threadlocal.address needs a global that is 'thread_local'
  ret void
}

;--- faulty-24.ll
define void @f() {
  call ptr addrspace(1) @llvm.thread.pointer.p1()
  ; error ir.intrinsic: «ptr addrspace(1)» -- llvm.thread.pointer needs a pointer into the address space of globals, found ptr
  ret void
}

;--- sound-4.ll
define void @f() {
  call ptr @llvm.thread.pointer.p0()
  ret void
}

;--- faulty-25.ll
define void @f(ptr %p) {
  call ptr @llvm.ptrmask(ptr %p, i32 0)
  ; error ir.intrinsic: «i32 0» -- llvm.ptrmask needs 64 bits, as the data layout says, found 32
  ret void
}

;--- faulty-26.ll
define void @f() {
  call i32 @llvm.ptrmask(i32 0, i32 0)
  ; error ir.intrinsic: «i32 0» -- llvm.ptrmask needs another type: expected a pointer or a vector of pointers, found i32
  ret void
}

;--- faulty-27.ll
define void @f(ptr %p) {
  call ptr @llvm.ptrmask(ptr %p, <4 x i64> poison)
  ; error ir.intrinsic: «<4 x i64> poison» -- llvm.ptrmask needs the same lanes in <4 x i64> and ptr
  ret void
}

;--- faulty-28.ll
define void @f() {
  call i32 @llvm.get.dynamic.area.offset()
  ; error ir.intrinsic: «i32» -- llvm.get.dynamic.area.offset needs 64 bits, as the data layout says, found 32
  ret void
}

;--- faulty-29.ll
define void @f() {
  call <4 x i64> @llvm.get.dynamic.area.offset()
  ; error ir.intrinsic: «<4 x i64>» -- llvm.get.dynamic.area.offset needs a scalar, found <4 x i64>
  ret void
}

;--- faulty-30.ll
define void @f(ptr %p) {
  call void @llvm.experimental.memset.pattern(ptr %p, target("a") poison, i32 1, i1 false)
  ; error ir.intrinsic: «target("a") poison» -- llvm.experimental.memset.pattern needs a type that has a size, found target("a")
  ret void
}

;--- faulty-31.ll
define void @f(ptr %p) {
  call void @llvm.memset.element.unordered.atomic(ptr align 4 %p, i8 0, i32 4, i32 3)
  ; error ir.intrinsic: «i32 3» -- llvm.memset.element.unordered.atomic needs a power of two, found 3
  ret void
}

;--- faulty-32.ll
define void @f(ptr %p) {
  call void @llvm.memset.element.unordered.atomic(ptr align 2 %p, i8 0, i32 4, i32 4)
  ; error ir.intrinsic: «ptr align 2 %p» -- llvm.memset.element.unordered.atomic needs an 'align' of at least 4, the size of an
  ret void
}

;--- faulty-33.ll
define void @f(ptr %p) {
  call void @llvm.memcpy.element.unordered.atomic(ptr align 4 %p, ptr align 2 %p, i32 4, i32 4)
  ; error ir.intrinsic: «ptr align 2 %p» -- llvm.memcpy.element.unordered.atomic needs an 'align' of at least 4, the size of an
  ret void
}

;--- faulty-34.ll
define void @f(ptr %p) {
  call void @llvm.memcpy.element.unordered.atomic(ptr align 4 %p, ptr %p, i32 4, i32 4)
  ; error ir.intrinsic: «ptr %p» -- llvm.memcpy.element.unordered.atomic needs 'align' on this argument
  ret void
}

;--- faulty-35.ll
define void @f(ptr %p) {
  call ptr @llvm.preserve.array.access.index(ptr %p, i32 0, i32 0)
  ; error ir.intrinsic: «ptr %p» -- llvm.preserve.array.access.index needs 'elementtype' on this argument
  ret void
}

;--- faulty-36.ll
define void @f() {
  call i32 @llvm.get.active.lane.mask(i32 0, i32 0)
  ; error ir.intrinsic: «i32» -- expected any vector for llvm.get.active.lane.mask, found i32
  ret void
}

;--- faulty-37.ll
define void @f() {
  call <4 x i32> @llvm.get.active.lane.mask(i32 0, i32 0)
  ; error ir.intrinsic: «<4 x i32>» -- llvm.get.active.lane.mask needs another type: expected i1 or a vector of i1, found <4 x
  ret void
}

;--- faulty-38.ll
define void @f() {
  call i32 @llvm.experimental.get.vector.length(i32 0, i32 0, i1 true)
  ; error ir.intrinsic: 0, «i32 0» -- llvm.experimental.get.vector.length needs a value from 1 to 2147483647, found 0
  ret void
}

;--- faulty-39.ll
define void @f() {
  call <4 x i1> @llvm.stepvector()
  ; error ir.intrinsic: «<4 x i1>» -- llvm.stepvector needs at least 8 bits, found <4 x i1>
  ret void
}

;--- faulty-40.ll
define void @f(<4 x float> %w) {
  call i32 @llvm.vector.reduce.add(<4 x float> %w)
  ; error ir.intrinsic: «i32» -- expected float for llvm.vector.reduce.add, found i32
  ret void
}

;--- faulty-41.ll
define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !"a")
  ; error ir.intrinsic: «metadata !"a"» -- llvm.experimental.noalias.scope.decl needs a node, found !"a"
  ret void
}

;--- faulty-42.ll
define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !{})
  ; error ir.intrinsic: «metadata !{}» -- llvm.experimental.noalias.scope.decl needs other metadata: the tuple lacks its scope
  ret void
}

;--- faulty-43.ll
define void @f(i1 %b) {
  call void (i1, ...) @llvm.experimental.guard(i1 %b)
  ; error ir.intrinsic: «@llvm.experimental.guard» -- llvm.experimental.guard needs a "deopt" bundle
  ret void
}

;--- faulty-44.ll
define void @f(ptr %p) {
  call i32 @llvm.experimental.gc.get.pointer.offset(ptr %p)
  ; error ir.intrinsic: «i32» -- expected i64 for llvm.experimental.gc.get.pointer.offset, found i32
  ret void
}

;--- faulty-45.ll
define void @f(ptr %p) {
  call ptr addrspace(1) @llvm.experimental.gc.get.pointer.base(ptr %p)
  ; error ir.intrinsic: «ptr addrspace(1)» -- llvm.experimental.gc.get.pointer.base needs the same elements in ptr addrspace(1) and ptr
  ret void
}

;--- faulty-46.ll
define void @f(ptr %p) {
  call void @llvm.gcwrite(ptr %p, ptr %p, ptr %p)
  ; error statepoint.strategy: «@llvm.gcwrite» -- expected a 'gc' in the header of a function that calls @llvm.gcwrite
  ret void
}

;--- faulty-47.ll
define void @f() {
  call x86_amx @llvm.x86.tdpbssd.internal(i16 0, i16 0, i16 0, x86_amx undef, x86_amx undef, x86_amx undef)
  ; error ir.intrinsic: «x86_amx undef» -- an x86_amx argument cannot be a constant
  ret void
}

;--- faulty-48.ll
define void @f() {
  call anyregcc { i8, i8 } (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint(i64 0, i32 0, ptr null, i32 0)
  ; error ir.intrinsic: «@llvm.experimental.patchpoint» -- llvm.experimental.patchpoint needs a result that one register can hold, as it is
  ret void
}

;--- sound-5.ll
define void @f() {
  call anyregcc i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint(i64 0, i32 0, ptr null, i32 0)
  ret void
}

;--- faulty-49.ll
define void @f() {
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @G)
  ; error ir.intrinsic: «ptr @G» -- llvm.coro.id needs 'null', or a constant global that lists functions
  ret void
}
@G = global i32 0

;--- sound-6.ll
define void @f() {
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  ret void
}

;--- faulty-50.ll
define void @f(ptr %p) {
  call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %p, i32 0)
  ; error ir.intrinsic: «@llvm.memcpy.p0.p0.i32» -- expected the signature void @llvm.memcpy(T0: any pointer, T1: any pointer, T2: any
  ret void
}

;--- sound-7.ll
define void @f(ptr %p) {
  call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %p, i32 0, i32 1, i1 false)
  ret void
}

;--- faulty-51.ll
define void @f() {
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @c)
  ; error ir.intrinsic: «ptr @c» -- llvm.coro.id needs 'null', or a constant global that lists functions
  ret void
}
@c = constant i32 0

;--- sound-8.ll
define void @f() {
  call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @c)
  ret void
}
@c = constant [1 x ptr] [ptr @g]
declare void @g()

;--- sound-9.ll
declare i64 @llvm.ctpop.i32(i32)

;--- sound-10.ll
declare void @llvm.trap(i32)

;--- faulty-52.ll
declare i32 @llvm.experimental.gc.get.pointer.offset(i32)
; error ir.intrinsic: «@llvm.experimental.gc.get.pointer.offset» -- expected a function from one pointer to an integer, found i32 (i32)

;--- faulty-53.ll
declare i32 @llvm.experimental.gc.get.pointer.base(i32)
; error ir.intrinsic: «@llvm.experimental.gc.get.pointer.base» -- expected a function from one pointer to a pointer of the same type, found i32 (i32)

;--- faulty-54.ll
declare ptr @llvm.experimental.gc.get.pointer.base()
; error ir.intrinsic: «@llvm.experimental.gc.get.pointer.base» -- expected a function from one pointer to a pointer of the same type, found ptr ()

;--- faulty-55.ll
declare ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p0(ptr)
; error ir.intrinsic: «@llvm.experimental.gc.get.pointer.base.p1.p0» -- expected a function from one pointer to a pointer of the same type, found ptr

;--- faulty-56.ll
declare ptr @llvm.experimental.gc.get.pointer.offset.p0(ptr)
; error ir.intrinsic: «@llvm.experimental.gc.get.pointer.offset.p0» -- expected a function from one pointer to an integer, found ptr (ptr)

;--- faulty-57.ll
define void @f() {
  call i64 @llvm.ctpop.i32(i32 0)
  ; error ir.intrinsic: «i32 0» -- expected i64 for llvm.ctpop, found i32
  ret void
}
declare i64 @llvm.ctpop.i32(i32)

;--- faulty-58.ll
define void @f() {
  call i32 @llvm.ctpop.i32(i32 0)
  ; error ir.intrinsic: «@llvm.ctpop.i32» -- expected a call of the declared type i64 (i64), found i32 (i32)
  ret void
}
declare i64 @llvm.ctpop.i32(i64)

;--- faulty-59.ll
define void @f() {
  call void @llvm.other(i8 0)
  ; error ir.intrinsic: «@llvm.other» -- expected a call of the declared type void (), found void (i8)
  ret void
}
declare void @llvm.other()

;--- faulty-60.ll
define void @f() {
  call i32 @llvm.ctpop.i32(i32 0, i32 0)
  ; error ir.intrinsic: «@llvm.ctpop.i32» -- expected the signature T0: any integer @llvm.ctpop(T0)
  ret void
}
declare i32 @llvm.ctpop.i32(i32, i32)

;--- faulty-61.ll
define void @f() {
  call i64 @llvm.nvvm.read.ptx.sreg.tid.x()
  ; error ir.intrinsic: «i64» -- expected i32 for llvm.nvvm.read.ptx.sreg.tid.x, found i64
  ret void
}
declare i64 @llvm.nvvm.read.ptx.sreg.tid.x()

;--- faulty-62.ll
define void @f() {
  call i64 @llvm.wasm.memory.size.i64(i64 0)
  ; error ir.intrinsic: «i64 0» -- expected i32 for llvm.wasm.memory.size, found i64
  ret void
}
declare i64 @llvm.wasm.memory.size.i64(i64)

;--- faulty-63.ll
define void @f() {
  call ptr @llvm.invariant.start.p0(i32 0, ptr null)
  ; error ir.intrinsic: «i32 0» -- expected i64 for llvm.invariant.start, found i32
  ret void
}
declare ptr @llvm.invariant.start.p0(i32, ptr)

;--- faulty-64.ll
define void @f(ptr %p, <4 x i32> %v) {
  call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, <2 x i1> poison, <4 x i32> %v)
  ; error ir.intrinsic: «<2 x i1> poison» -- expected <4 x i1> for llvm.masked.load, found <2 x i1>
  ret void
}

;--- faulty-65.ll
define void @f(ptr %p, <4 x i32> %v) {
  call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <2 x i1> poison, <4 x i32> %v)
  ; error ir.intrinsic: «<2 x i1> poison» -- expected <4 x i1> for llvm.masked.load, found <2 x i1>
  ret void
}

;--- sound-11.ll
define void @f(ptr %p, <4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> %m, <4 x i32> %v)
  ret void
}

;--- faulty-66.ll
define void @f(ptr %p, <4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 3, <4 x i1> %m, <4 x i32> %v)
  ; error ir.intrinsic: «i32 3» -- expected a constant power of two as the alignment
  ret void
}

;--- faulty-67.ll
define void @f(ptr %p, <4 x i32> %v, <4 x ptr> %ps) {
  call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ps, i32 4, ptr %p, <4 x i32> %v)
  ; error ir.intrinsic: «ptr %p» -- expected <4 x i1> for llvm.masked.gather, found ptr
  ret void
}

;--- sound-12.ll
define void @f(<4 x i32> %v, <4 x i1> %m, <4 x ptr> %ps) {
  call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ps, i32 0, <4 x i1> %m, <4 x i32> %v)
  ret void
}

;--- faulty-68.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.masked.gather.v4i32.v2p0(<2 x ptr> poison, i32 4, <4 x i1> %m, <4 x i32> %v)
  ; error ir.intrinsic: «<2 x ptr> poison» -- expected T1: pointers in the lanes of T0 for llvm.masked.gather, found <2 x ptr>
  ret void
}

;--- faulty-69.ll
define void @f(ptr %p, <4 x i32> %v) {
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <2 x i1> poison)
  ; error ir.intrinsic: «<2 x i1> poison» -- expected <4 x i1> for llvm.masked.store, found <2 x i1>
  ret void
}

;--- faulty-70.ll
define void @f(ptr %p, <4 x i32> %v, <4 x i1> %m) {
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 0, <4 x i1> %m)
  ; error ir.intrinsic: «i32 0» -- expected a constant power of two as the alignment
  ret void
}

;--- faulty-71.ll
define void @f(<4 x i32> %v, <4 x ptr> %ps) {
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %v, <4 x ptr> %ps, i32 4, <4 x i32> %v)
  ; error ir.intrinsic: 4, «<4 x i32> %v» -- expected <4 x i1> for llvm.masked.scatter, found <4 x i32>
  ret void
}

;--- sound-13.ll
define void @f(<4 x i32> %v, <4 x i1> %m, <4 x ptr> %ps) {
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %v, <4 x ptr> %ps, i32 4, <4 x i1> %m)
  ret void
}

;--- faulty-72.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.left(<4 x i32> %v, <4 x i32> %v, i32 4)
  ; error ir.intrinsic: «i32 4» -- llvm.vector.splice.left needs a value from 0 to 3, found 4
  ret void
}

;--- sound-14.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.left(<4 x i32> %v, <4 x i32> %v, i32 3)
  ret void
}

;--- faulty-73.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, <4 x i32> %v, i32 5)
  ; error ir.intrinsic: «i32 5» -- llvm.vector.splice.right needs a value from 0 to 4, found 5
  ret void
}

;--- sound-15.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, <4 x i32> %v, i32 4)
  ret void
}

;--- faulty-74.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 4)
  ; error ir.intrinsic: «i32 4» -- llvm.vector.splice needs a value from -4 to 3, found 4
  ret void
}

;--- sound-16.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 -4)
  ret void
}

;--- faulty-75.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.experimental.vp.splice(<4 x i32> %v, <4 x i32> %v, i32 -5, <4 x i1> %m, i32 4, i32 4)
  ; error ir.intrinsic: «i32 -5» -- llvm.experimental.vp.splice needs a value from -4 to 3, found -5
  ret void
}

;--- faulty-76.ll
define void @f(<4 x i32> %v, <4 x i1> %m, <vscale x 4 x i32> %s) {
  call <4 x i1> @llvm.experimental.vector.match.v4i32.nxv4i32(<4 x i32> %v, <vscale x 4 x i32> %s, <4 x i1> %m)
  ; error ir.intrinsic: «<vscale x 4 x i32> %s» -- llvm.experimental.vector.match needs a vector of a fixed length, found <vscale x 4 x i32>
  ret void
}

;--- faulty-77.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x i1> @llvm.experimental.vector.match.v4f32.v4f32(<4 x float> %w, <4 x float> %w, <4 x i1> %m)
  ; error ir.intrinsic: «<4 x float> %w» -- llvm.experimental.vector.match needs another type: expected an integer or a vector of
  ret void
}

;--- faulty-78.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i1> @llvm.experimental.vector.match.v4i32.v4i8(<4 x i32> %v, <4 x i8> poison, <4 x i1> %m)
  ; error ir.intrinsic: «<4 x i8> poison» -- llvm.experimental.vector.match needs the same elements in <4 x i8> and <4 x i32>
  ret void
}

;--- faulty-79.ll
define void @f(<4 x i32> %v) {
  call <4 x i1> @llvm.experimental.vector.match.v4i32.v4i32(<4 x i32> %v, <4 x i32> %v, <2 x i1> poison)
  ; error ir.intrinsic: «<2 x i1> poison» -- expected <4 x i1> for llvm.experimental.vector.match, found <2 x i1>
  ret void
}

;--- faulty-80.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.partial.reduce.add(<4 x i32> %v, <6 x i32> poison)
  ; error ir.intrinsic: «<6 x i32> poison» -- llvm.vector.partial.reduce.add needs a multiple of 4 elements, found <6 x i32>
  ret void
}

;--- sound-17.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.partial.reduce.add(<4 x i32> %v, <8 x i32> poison)
  ret void
}

;--- faulty-81.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.vector.partial.reduce.fadd(<4 x float> %w, <2 x float> poison)
  ; error ir.intrinsic: «<2 x float> poison» -- llvm.vector.partial.reduce.fadd needs a multiple of 4 elements, found <2 x float>
  ret void
}

;--- faulty-82.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i8> poison, i64 0)
  ; error ir.intrinsic: «<2 x i8> poison» -- llvm.vector.insert needs the same elements in <2 x i8> and <4 x i32>
  ret void
}

;--- faulty-83.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i32> poison, i64 1)
  ; error ir.intrinsic: «i64 1» -- llvm.vector.insert needs an index that is a multiple of 2, found 1
  ret void
}

;--- faulty-84.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i32> poison, i64 4)
  ; error ir.intrinsic: «i64 4» -- llvm.vector.insert needs an index at which <2 x i32> fits within <4 x i32>
  ret void
}

;--- faulty-85.ll
define void @f(<4 x i32> %v) {
  call <2 x i8> @llvm.vector.extract(<4 x i32> %v, i64 0)
  ; error ir.intrinsic: «<2 x i8>» -- llvm.vector.extract needs the same elements in <2 x i8> and <4 x i32>
  ret void
}

;--- faulty-86.ll
define void @f(<4 x i32> %v) {
  call <2 x i32> @llvm.vector.extract(<4 x i32> %v, i64 1)
  ; error ir.intrinsic: «i64 1» -- llvm.vector.extract needs an index that is a multiple of 2, found 1
  ret void
}

;--- faulty-87.ll
define void @f(<4 x i32> %v) {
  call <2 x i32> @llvm.vector.extract(<4 x i32> %v, i64 4)
  ; error ir.intrinsic: «i64 4» -- llvm.vector.extract needs an index at which <2 x i32> fits within <4 x i32>
  ret void
}

;--- faulty-88.ll
define void @f(<4 x i32> %v) {
  call <2 x i32> @llvm.experimental.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 4)
  ; error ir.intrinsic: «i64 4» -- llvm.experimental.vector.extract needs an index at which <2 x i32> fits within <4 x i32>
  ret void
}

;--- sound-18.ll
define void @f(<vscale x 4 x i32> %s) vscale_range(2, 4) {
  call <vscale x 4 x i32> @llvm.vector.splice.left(<vscale x 4 x i32> %s, <vscale x 4 x i32> %s, i32 7)
  ret void
}

;--- faulty-89.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.matrix.multiply(<4 x i32> %v, <4 x i32> %v, i32 3, i32 2, i32 2)
  ; error ir.intrinsic: «<4 x i32> %v» -- llvm.matrix.multiply needs 6 elements, as the rows and columns say, found <4 x i32>
  ret void
}

;--- faulty-90.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.matrix.multiply(<4 x i32> %v, <2 x i32> poison, i32 2, i32 2, i32 2)
  ; error ir.intrinsic: «<2 x i32> poison» -- llvm.matrix.multiply needs 4 elements, as the rows and columns say, found <2 x i32>
  ret void
}

;--- faulty-91.ll
define void @f(<4 x i32> %v, <4 x float> %w) {
  call <4 x i32> @llvm.matrix.multiply(<4 x float> %w, <4 x i32> %v, i32 2, i32 2, i32 2)
  ; error ir.intrinsic: «<4 x float> %w» -- llvm.matrix.multiply needs the same elements in <4 x float> and <4 x i32>
  ret void
}

;--- faulty-92.ll
define void @f(<4 x i32> %v, <4 x float> %w) {
  call <4 x i32> @llvm.matrix.multiply(<4 x i32> %v, <4 x float> %w, i32 2, i32 2, i32 2)
  ; error ir.intrinsic: «<4 x float> %w» -- llvm.matrix.multiply needs the same elements in <4 x float> and <4 x i32>
  ret void
}

;--- faulty-93.ll
define void @f(<4 x ptr> %ps) {
  call <4 x ptr> @llvm.matrix.transpose(<4 x ptr> %ps, i32 2, i32 2)
  ; error ir.intrinsic: «<4 x ptr>» -- llvm.matrix.transpose needs integers or floating-point numbers, found <4 x ptr>
  ret void
}

;--- faulty-94.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.matrix.transpose(<4 x i32> %v, i32 0, i32 0)
  ; error ir.intrinsic: «<4 x i32>» -- llvm.matrix.transpose needs 0 elements, as the rows and columns say, found <4 x i32>
  ret void
}

;--- faulty-95.ll
define void @f(ptr %p) {
  call <4 x i32> @llvm.matrix.column.major.load(ptr %p, i64 1, i1 false, i32 2, i32 2)
  ; error ir.intrinsic: «i64 1» -- llvm.matrix.column.major.load needs a stride of at least 2, the number of rows, found 1
  ret void
}

;--- faulty-96.ll
define void @f(ptr %p) {
  call <4 x i32> @llvm.matrix.column.major.load(ptr %p, i128 2, i1 false, i32 2, i32 2)
  ; error ir.intrinsic: «i128 2» -- llvm.matrix.column.major.load needs at most 64 bits, found i128
  ret void
}

;--- sound-19.ll
define void @f(ptr %p, i64 %l) {
  call <4 x i32> @llvm.matrix.column.major.load(ptr %p, i64 %l, i1 false, i32 2, i32 2)
  ret void
}

;--- faulty-97.ll
define void @f(ptr %p, <4 x i32> %v) {
  call void @llvm.matrix.column.major.store(<4 x i32> %v, ptr %p, i64 1, i1 false, i32 2, i32 2)
  ; error ir.intrinsic: «i64 1» -- llvm.matrix.column.major.store needs a stride of at least 2, the number of rows, found 1
  ret void
}

;--- faulty-98.ll
define void @f(ptr %p, <4 x ptr> %ps) {
  call void @llvm.matrix.column.major.store(<4 x ptr> %ps, ptr %p, i64 2, i1 false, i32 2, i32 2)
  ; error ir.intrinsic: «<4 x ptr> %ps» -- llvm.matrix.column.major.store needs integers or floating-point numbers, found <4 x ptr>
  ret void
}

;--- faulty-99.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i64> @llvm.vp.trunc(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i32> %v» -- llvm.vp.trunc needs a type wider than <4 x i64>, found <4 x i32>
  ret void
}

;--- faulty-100.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i8> @llvm.vp.zext(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i8>» -- llvm.vp.zext needs a type wider than <4 x i32>, found <4 x i8>
  ret void
}

;--- faulty-101.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x i8> @llvm.vp.trunc(<4 x float> %w, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x float> %w» -- llvm.vp.trunc needs another type: expected an integer or a vector of integers, found <4 x
  ret void
}

;--- faulty-102.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x i64> @llvm.vp.sext(<4 x float> %w, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x float> %w» -- llvm.vp.sext needs another type: expected an integer or a vector of integers, found <4 x
  ret void
}

;--- faulty-103.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.vp.fptosi(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i32> %v» -- llvm.vp.fptosi needs another type: expected a floating-point type or a vector of them,
  ret void
}

;--- faulty-104.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.vp.sitofp(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i32>» -- llvm.vp.sitofp needs another type: expected a floating-point type or a vector of them,
  ret void
}

;--- faulty-105.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x double> @llvm.vp.fptrunc(<4 x float> %w, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x float> %w» -- llvm.vp.fptrunc needs a type wider than <4 x double>, found <4 x float>
  ret void
}

;--- faulty-106.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x half> @llvm.vp.fpext(<4 x float> %w, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x half>» -- llvm.vp.fpext needs a type wider than <4 x float>, found <4 x half>
  ret void
}

;--- faulty-107.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i8> @llvm.vp.fptrunc(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i8>» -- llvm.vp.fptrunc needs another type: expected a floating-point type or a vector of them,
  ret void
}

;--- faulty-108.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i64> @llvm.vp.fpext(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i64>» -- llvm.vp.fpext needs another type: expected a floating-point type or a vector of them,
  ret void
}

;--- faulty-109.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.vp.ptrtoint(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i32> %v» -- llvm.vp.ptrtoint needs another type: expected a pointer or a vector of pointers, found <4
  ret void
}

;--- faulty-110.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.vp.inttoptr(<4 x i32> %v, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i32>» -- llvm.vp.inttoptr needs another type: expected a pointer or a vector of pointers, found <4
  ret void
}

;--- faulty-111.ll
define void @f(<4 x i1> %m) {
  call <4 x i8> @llvm.vp.trunc(<2 x i32> poison, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «<4 x i8>» -- llvm.vp.trunc needs the same lanes in <4 x i8> and <2 x i32>
  ret void
}

;--- faulty-112.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x i1> @llvm.vp.fcmp(<4 x float> %w, <4 x float> %w, metadata !"eq", <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «metadata !"eq"» -- llvm.vp.fcmp needs oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une or
  ret void
}

;--- faulty-113.ll
define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i1> @llvm.vp.icmp(<4 x i32> %v, <4 x i32> %v, metadata !"oeq", <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «metadata !"oeq"» -- llvm.vp.icmp needs eq, ne, ugt, uge, ult, ule, sgt, sge, slt or sle, found !"oeq"
  ret void
}

;--- faulty-114.ll
define void @f(<4 x float> %w, <4 x i1> %m) {
  call <4 x i1> @llvm.vp.is.fpclass(<4 x float> %w, i32 1024, <4 x i1> %m, i32 4)
  ; error ir.intrinsic: «i32 1024» -- llvm.vp.is.fpclass needs a value from 0 to 1023, found 1024
  ret void
}

;--- faulty-115.ll
define void @f(float %x) strictfp {
  call float @llvm.experimental.constrained.sqrt(float %x, metadata !"a", metadata !"fpexcept.strict")
  ; error ir.intrinsic: «metadata !"a"» -- llvm.experimental.constrained.sqrt needs round.dynamic, round.tonearest,
  ret void
}

;--- faulty-116.ll
define void @f(float %x) strictfp {
  call float @llvm.experimental.constrained.sqrt(float %x, metadata !"round.dynamic", metadata !"a")
  ; error ir.intrinsic: «metadata !"a"» -- llvm.experimental.constrained.sqrt needs fpexcept.ignore, fpexcept.maytrap or
  ret void
}

;--- faulty-117.ll
define void @f(float %x) strictfp {
  call i1 @llvm.experimental.constrained.fcmp(float %x, float %x, metadata !"a", metadata !"fpexcept.strict")
  ; error ir.intrinsic: «metadata !"a"» -- llvm.experimental.constrained.fcmp needs oeq, ogt, oge, olt, ole, one, ord, ueq, ugt,
  ret void
}

;--- faulty-118.ll
define void @f(<4 x float> %w) strictfp {
  call i32 @llvm.experimental.constrained.fptosi(<4 x float> %w, metadata !"fpexcept.strict")
  ; error ir.intrinsic: «i32» -- llvm.experimental.constrained.fptosi needs the same lanes in i32 and <4 x float>
  ret void
}

;--- faulty-119.ll
define void @f(<4 x float> %w) strictfp {
  call <4 x i32> @llvm.experimental.constrained.lround(<4 x float> %w, metadata !"fpexcept.strict")
  ; error ir.intrinsic: «<4 x i32>» -- llvm.experimental.constrained.lround needs a scalar, found <4 x i32>
  ret void
}

;--- faulty-120.ll
define void @f(<4 x float> %w) strictfp {
  call <2 x i32> @llvm.experimental.constrained.fptosi(<4 x float> %w, metadata !"fpexcept.strict")
  ; error ir.intrinsic: «<2 x i32>» -- llvm.experimental.constrained.fptosi needs the same lanes in <2 x i32> and <4 x float>
  ret void
}

;--- faulty-121.ll
define void @f(float %x) strictfp {
  call half @llvm.experimental.constrained.fpext(float %x, metadata !"fpexcept.strict")
  ; error ir.intrinsic: «half» -- llvm.experimental.constrained.fpext needs a type wider than float, found half
  ret void
}

;--- faulty-122.ll
define void @f(float %x) strictfp {
  call double @llvm.experimental.constrained.fptrunc(float %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ; error ir.intrinsic: «float %x» -- llvm.experimental.constrained.fptrunc needs a type wider than double, found float
  ret void
}

;--- faulty-123.ll
define void @f(ptr %p) gc "shadow-stack" {
  %r = alloca i32
  call void @llvm.gcroot(ptr %p, ptr null)
  ; error ir.intrinsic: «ptr %p» -- llvm.gcroot needs an alloca here
  ret void
}

;--- faulty-124.ll
define void @f(ptr %p) gc "shadow-stack" {
  %r = alloca i32
  call void @llvm.gcroot(ptr %r, ptr %p)
  ; error ir.intrinsic: «ptr %p» -- llvm.gcroot needs a constant here
  ret void
}

;--- faulty-125.ll
define void @f() gc "shadow-stack" {
  %r = alloca i32
  call void @llvm.gcroot(ptr %r, ptr null)
  ; error ir.intrinsic: «ptr null» -- llvm.gcroot needs a constant other than 'null', as the alloca holds no pointer
  ret void
}

;--- sound-20.ll
define void @f() gc "shadow-stack" {
  %r = alloca i32
  call void @llvm.gcroot(ptr %r, ptr @G)
  ret void
}
@G = global i32 0

;--- sound-21.ll
define void @f() gc "shadow-stack" {
  %r = alloca ptr
  call void @llvm.gcroot(ptr %r, ptr null)
  ret void
}

;--- sound-22.ll
define void @f() gc "shadow-stack" {
  %r = alloca ptr
  call void @llvm.gcroot(ptr %r, ptr @G)
  ret void
}
@G = global i32 0

;--- faulty-126.ll
define void @f(i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call void (...) @llvm.localescape(ptr %r)
  call void (...) @llvm.localescape(ptr %r)
  ; error ir.intrinsic: «@llvm.localescape» -- this function calls @llvm.localescape above already
  ret void
}

;--- faulty-127.ll
define void @f(i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call void (...) @llvm.localescape(ptr %t)
  ; error ir.intrinsic: «ptr %t» -- expected an alloca of a constant size, or 'null'
  ret void
}

;--- sound-23.ll
define void @f(i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call void (...) @llvm.localescape(ptr null)
  ret void
}

;--- faulty-128.ll
define void @f(i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  br label %a
a:
  call void (...) @llvm.localescape(ptr %r)
  ; error ir.intrinsic: «@llvm.localescape» -- llvm.localescape needs to be in the entry block
  ret void
}

;--- faulty-129.ll
define void @f(ptr %p, i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call ptr @llvm.localrecover(ptr @g, ptr %p, i32 0)
  ; error ir.intrinsic: «ptr @g» -- expected a function that this module defines, found @g
  ret void
}
declare void @g()

;--- faulty-130.ll
define void @f(ptr %p, i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call ptr @llvm.localrecover(ptr @G, ptr %p, i32 0)
  ; error ir.intrinsic: «ptr @G» -- llvm.localrecover needs a function here
  ret void
}
@G = global i32 0

;--- faulty-131.ll
define void @f(ptr %p, i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call ptr @llvm.localrecover(ptr @f, ptr %p, i32 0)
  ; error ir.intrinsic: «i32 0» -- @f lets 0 slots escape, so it has none with the index 0
  ret void
}

;--- faulty-132.ll
define void @f(ptr %p, i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call void (...) @llvm.localescape(ptr %r)
  call ptr @llvm.localrecover(ptr @f, ptr %p, i32 1)
  ; error ir.intrinsic: «i32 1» -- @f lets 1 slot escape, so it has none with the index 1
  ret void
}

;--- sound-24.ll
define void @f(ptr %p, i32 %i) {
  %r = alloca i8
  %t = alloca i8, i32 %i
  call void (...) @llvm.localescape(ptr %r)
  call ptr @llvm.localrecover(ptr @f, ptr %p, i32 0)
  ret void
}

;--- faulty-133.ll
define i32 @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32()
  ; error ir.intrinsic: «@llvm.experimental.deoptimize.i32» -- llvm.experimental.deoptimize needs a "deopt" bundle
  ret i32 %r
}

;--- faulty-134.ll
define i32 @f() {
  %r = call i8 (...) @llvm.experimental.deoptimize.i8() [ "deopt"() ]
  ; error ir.intrinsic: «@llvm.experimental.deoptimize.i8» -- llvm.experimental.deoptimize needs the result type of its function, i32
  ret i32 0
}

;--- faulty-135.ll
define i32 @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ; error ir.intrinsic: «@llvm.experimental.deoptimize.i32» -- llvm.experimental.deoptimize needs the 'ret' after it to return its result
  ret i32 0
}

;--- faulty-136.ll
define i32 @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ; error ir.intrinsic: «@llvm.experimental.deoptimize.i32» -- llvm.experimental.deoptimize needs a 'ret' right after it
  unreachable
}

;--- sound-25.ll
define i32 @f() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %r
}

;--- faulty-137.ll
declare i8 @llvm.experimental.deoptimize.i8(...)
declare cc 40 i16 @llvm.experimental.deoptimize.i16(...)
; error ir.linkage: «@llvm.experimental.deoptimize.i16» -- expected 'ccc', as in the first declaration of this intrinsic, found 'cc 40'

;--- sound-26.ll
declare i8 @llvm.experimental.deoptimize.i8(...)
declare ccc i16 @llvm.experimental.deoptimize.i16(...)

;--- sound-27.ll
declare i8 @llvm.experimental.deoptimize.i8(...)
declare cc 0 i16 @llvm.experimental.deoptimize.i16(...)

;--- faulty-138.ll
define void @f(ptr %p) {
  call i64 @llvm.aarch64.ldxr(ptr %p)
  ; error ir.intrinsic: «ptr %p» -- llvm.aarch64.ldxr needs 'elementtype' on this argument
  ret void
}

;--- faulty-139.ll
define void @f(ptr %p) {
  call i32 @llvm.aarch64.stxr(i64 0, ptr %p)
  ; error ir.intrinsic: «ptr %p» -- llvm.aarch64.stxr needs 'elementtype' on this argument
  ret void
}

;--- faulty-140.ll
define void @f(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 2, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «i32 2» -- llvm.aarch64.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-141.ll
define void @f(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 4, i32 0, i32 0)
  ; error ir.intrinsic: «i32 4» -- llvm.aarch64.prefetch needs a value from 0 to 3, found 4
  ret void
}

;--- faulty-142.ll
define void @f(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 0, i32 2, i32 0)
  ; error ir.intrinsic: «i32 2» -- llvm.aarch64.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-143.ll
define void @f(ptr %p) {
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 0, i32 0, i32 2)
  ; error ir.intrinsic: «i32 2» -- llvm.aarch64.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-144.ll
define void @f(ptr %p) {
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 2, i32 0, i64 0)
  ; error ir.intrinsic: «i32 2» -- llvm.aarch64.range.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-145.ll
define void @f(ptr %p) {
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 0, i32 2, i64 0)
  ; error ir.intrinsic: «i32 2» -- llvm.aarch64.range.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- faulty-146.ll
define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 25)
  ; error ir.intrinsic: «i32 25» -- llvm.nvvm.setmaxnreg.inc.sync.aligned.u32 needs a multiple of 8, found 25
  ret void
}

;--- faulty-147.ll
define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 8)
  ; error ir.intrinsic: «i32 8» -- expected a value from 24 to 256, found 8
  ret void
}

;--- faulty-148.ll
define void @f() {
  call void @llvm.amdgcn.s.prefetch.data(ptr addrspace(3) null, i32 0)
  ; error ir.intrinsic: «ptr addrspace(3) null» -- llvm.amdgcn.s.prefetch.data needs a pointer into address space 0, 1, 4 or 10+, found ptr
  ret void
}

;--- sound-28.ll
define void @f() {
  call void @llvm.amdgcn.s.prefetch.data(ptr addrspace(4) null, i32 0)
  ret void
}

;--- sound-29.ll
define void @f() {
  call void @llvm.amdgcn.s.prefetch.data(ptr addrspace(10) null, i32 0)
  ret void
}

;--- faulty-149.ll
define void @f() {
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr addrspace(3) null, i32 0, metadata !{!""})
  ; error ir.intrinsic: «ptr addrspace(3) null» -- llvm.amdgcn.cooperative.atomic.load.32x4B needs a pointer into address space 0 or 1,
  ret void
}

;--- faulty-150.ll
define void @f(ptr %p) {
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr %p, i32 0, metadata !{})
  ; error ir.intrinsic: «metadata !{}» -- llvm.amdgcn.cooperative.atomic.load.32x4B needs other metadata: the tuple lacks its scope
  ret void
}

;--- faulty-151.ll
define void @f(ptr %p) {
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr %p, i32 0, metadata !{i32 0})
  ; error ir.intrinsic: «metadata !{i32 0}» -- llvm.amdgcn.cooperative.atomic.load.32x4B needs other metadata: expected a string as the
  ret void
}

;--- sound-30.ll
define void @f(ptr %p) {
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr %p, i32 0, metadata !{!""})
  ret void
}

;--- faulty-152.ll
define void @f(i32 %i) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %i, i32 0)
  ; error ir.intrinsic: «i32 %i» -- llvm.amdgcn.init.exec.from.input needs a parameter of this function with 'inreg'
  ret void
}

;--- faulty-153.ll
define void @f(i32 %i) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 %i)
  ; error ir.intrinsic: «@llvm.amdgcn.set.inactive.chain.arg» -- llvm.amdgcn.set.inactive.chain.arg needs a function that is amdgpu_cs_chain or
  ret void
}

;--- sound-31.ll
define void @f(i32 inreg %a) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %a, i32 0)
  ret void
}

;--- faulty-154.ll
define amdgpu_cs_chain void @f(i32 inreg %a, i32 %c) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 %a)
  ; error ir.intrinsic: «i32 %a» -- llvm.amdgcn.set.inactive.chain.arg needs a parameter of this function without 'inreg'
  ret void
}

;--- sound-32.ll
define amdgpu_cs_chain void @f(i32 inreg %a, i32 %c) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 %c)
  ret void
}

;--- faulty-155.ll
define amdgpu_cs_chain void @f(i32 inreg %a, i32 %c) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 inreg %c)
  ; error ir.intrinsic: «i32 inreg %c» -- llvm.amdgcn.set.inactive.chain.arg needs this argument without 'inreg'
  ret void
}

;--- faulty-156.ll
define amdgpu_cs_chain void @f(i32 inreg %a, i32 %c) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 0)
  ; error ir.intrinsic: 0, «i32 0» -- llvm.amdgcn.set.inactive.chain.arg needs a parameter of this function without 'inreg'
  ret void
}

;--- sound-33.ll
define amdgpu_cs void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  unreachable
}

;--- faulty-157.ll
define amdgpu_ps void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  ; error ir.intrinsic: «@llvm.amdgcn.cs.chain» -- llvm.amdgcn.cs.chain needs a function that is amdgpu_cs, amdgpu_cs_chain,
  unreachable
}

;--- sound-34.ll
define amdgpu_es void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  unreachable
}

;--- sound-35.ll
define amdgpu_cs_chain_preserve void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  unreachable
}

;--- faulty-158.ll
define amdgpu_cs void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: 0, «i32 0» -- llvm.amdgcn.cs.chain needs 'inreg' on this argument
  unreachable
}

;--- faulty-159.ll
define amdgpu_cs void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 inreg 0, i32 0)
  ; error ir.intrinsic: inreg 0, «i32 inreg 0» -- llvm.amdgcn.cs.chain needs this argument without 'inreg'
  unreachable
}

;--- faulty-160.ll
define amdgpu_cs void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  ; error ir.intrinsic: «@llvm.amdgcn.cs.chain» -- llvm.amdgcn.cs.chain needs an 'unreachable' right after it
  ret void
}

;--- sound-36.ll
define amdgpu_cs void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  call void @llvm.amdgcn.unreachable()
  ret void
}

;--- faulty-161.ll
define void @f(ptr %p) {
  call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr %p)
  ; error ir.intrinsic: «ptr %p» -- expected the name of a function that is 'amdgpu_gfx_whole_wave'
  ret void
}
declare amdgpu_gfx_whole_wave i32 @h(i1, i32)
declare i32 @k(i1)

;--- faulty-162.ll
define void @f() {
  call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @g)
  ; error ir.intrinsic: «ptr @g» -- expected the name of a function that is 'amdgpu_gfx_whole_wave'
  ret void
}
declare amdgpu_gfx_whole_wave i32 @h(i1, i32)
declare i32 @k(i1)
declare void @g()

;--- faulty-163.ll
define void @f() {
  call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h)
  ; error ir.intrinsic: «ptr @h» -- expected 1 argument after this function, found 0
  ret void
}
declare amdgpu_gfx_whole_wave i32 @h(i1, i32)
declare i32 @k(i1)

;--- sound-37.ll
define void @f() {
  call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h, i32 0)
  ret void
}
declare amdgpu_gfx_whole_wave i32 @h(i1, i32)
declare i32 @k(i1)

;--- faulty-164.ll
define void @f() {
  call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h, i8 0)
  ; error ir.intrinsic: «i8 0» -- expected i32 without 'inreg', like the function's parameter
  ret void
}
declare amdgpu_gfx_whole_wave i32 @h(i1, i32)
declare i32 @k(i1)

;--- faulty-165.ll
define void @f() {
  call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @h, i32 inreg 0)
  ; error ir.intrinsic: «i32 inreg 0» -- expected i32 without 'inreg', like the function's parameter
  ret void
}
declare amdgpu_gfx_whole_wave i32 @h(i1, i32)
declare i32 @k(i1)

;--- faulty-166.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> poison, <8 x i32> poison, <4 x float> %w, i32 5, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «i32 5» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs a value from 0 to 4, found 5
  ret void
}

;--- faulty-167.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> poison, <8 x i32> poison, <4 x float> %w, i32 0, i32 5, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «i32 5» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs a value from 0 to 4, found 5
  ret void
}

;--- faulty-168.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<5 x i32> poison, <8 x i32> poison, <4 x float> %w, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «<5 x i32> poison» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs 4, 6 or 8 elements, found <5 x i32>
  ret void
}

;--- faulty-169.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> poison, <8 x i16> poison, <4 x float> %w, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «<8 x i16> poison» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs elements of the type i32, found <8 x
  ret void
}

;--- faulty-170.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<6 x i32> poison, <8 x i32> poison, <4 x float> %w, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «<6 x i32> poison» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs at least 8 elements for the format 1,
  ret void
}

;--- sound-38.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<6 x i32> poison, <4 x i32> poison, <4 x float> %w, i32 2, i32 4, i32 0, i32 0, i32 0, i32 0)
  ret void
}

;--- faulty-171.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 5, <16 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison)
  ; error ir.intrinsic: «i32 5» -- llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 needs a value from 0 to 4, found 5
  ret void
}

;--- faulty-172.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 0, <9 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison)
  ; error ir.intrinsic: «<9 x i32> poison» -- llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 needs 8, 12 or 16 elements, found <9 x i32>
  ret void
}

;--- faulty-173.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 0, <16 x i32> poison, i32 0, <16 x i64> poison, i16 0, <8 x float> poison)
  ; error ir.intrinsic: «<16 x i64> poison» -- llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 needs elements of the type i32, found <16 x i64>
  ret void
}

;--- faulty-174.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 0, <12 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison)
  ; error ir.intrinsic: «<12 x i32> poison» -- llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 needs at least 16 elements for the format 0, found
  ret void
}

;--- sound-39.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 2, <12 x i32> poison, i32 4, <8 x i32> poison, i16 0, <8 x float> poison)
  ret void
}

;--- faulty-175.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4(i32 0, <12 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 false, i1 false)
  ; error ir.intrinsic: «<12 x i32> poison» -- llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4 needs at least 16 elements for the format 0,
  ret void
}

;--- sound-40.ll
define void @f() {
  call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4(i32 2, <12 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i1 false, i1 false)
  ret void
}

;--- faulty-176.ll
define void @f(<4 x i32> %v) {
  call <2 x i8> @llvm.ucmp(<4 x i32> %v, <4 x i32> %v)
  ; error ir.intrinsic: «<2 x i8>» -- llvm.ucmp needs the same lanes in <2 x i8> and <4 x i32>
  ret void
}

;--- faulty-177.ll
define void @f(<4 x float> %w) {
  call <2 x i32> @llvm.lrint(<4 x float> %w)
  ; error ir.intrinsic: «<2 x i32>» -- llvm.lrint needs the same lanes in <2 x i32> and <4 x float>
  ret void
}

;--- faulty-178.ll
define void @f(<4 x ptr> %ps) {
  call <4 x ptr> @llvm.ptrmask(<4 x ptr> %ps, <2 x i64> poison)
  ; error ir.intrinsic: «<2 x i64> poison» -- llvm.ptrmask needs the same lanes in <2 x i64> and <4 x ptr>
  ret void
}

;--- faulty-179.ll
define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, i32 0)
  ; error ir.intrinsic: «@llvm.vector.splice.right» -- expected the signature T0: any vector @llvm.vector.splice.right(T0, T0, i32 immarg)
  ret void
}

;--- faulty-180.ll
define void @f(<4 x i32> %v) {
  call <4 x i8> @llvm.vector.splice.v4i32(<4 x i32> %v, <4 x i32> %v, i32 0)
  ; error ir.intrinsic: «<4 x i32> %v» -- expected <4 x i8> for llvm.vector.splice.left, found <4 x i32>
  ret void
}

;--- faulty-181.ll
define void @f() {
  call void @llvm.experimental.stackmap(i64 0, i32 0)
  ; error ir.intrinsic: «@llvm.experimental.stackmap» -- expected the signature void @llvm.experimental.stackmap(i64 immarg, i32 immarg, ...)
  ret void
}
declare void @llvm.experimental.stackmap(i64, i32)

;--- faulty-182.ll
define void @f() {
  call void (...) @llvm.trap()
  ; error ir.intrinsic: «@llvm.trap» -- expected the signature void @llvm.trap()
  ret void
}
declare void @llvm.trap(...)

;--- faulty-183.ll
define void @f() {
  call i32 @llvm.ctpop.i32()
  ; error ir.intrinsic: «@llvm.ctpop.i32» -- expected the signature T0: any integer @llvm.ctpop(T0)
  ret void
}
declare i32 @llvm.ctpop.i32()

;--- faulty-184.ll
define void @f(ptr %p, i1 %b) {
  call i32 @llvm.masked.load.i32.p0(ptr %p, i32 4, i1 %b, i32 0)
  ; error ir.intrinsic: «i32» -- expected any vector for llvm.masked.load, found i32
  ret void
}

;--- faulty-185.ll
define void @f(<4 x i32> %v, <4 x i1> %m, <4 x ptr> %ps) {
  call <3 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ps, i32 4, <4 x i1> %m, <4 x i32> %v)
  ; error ir.intrinsic: «<4 x ptr> %ps» -- expected T1: pointers in the lanes of T0 for llvm.masked.gather, found <4 x ptr>
  ret void
}

;--- faulty-186.ll
define void @f(float %x) {
  call float @llvm.smul.fix.f32(float %x, float %x, i32 0)
  ; error ir.intrinsic: «float» -- expected any integer for llvm.smul.fix, found float
  ret void
}

;--- faulty-187.ll
define void @f() {
  call i32 @llvm.smul.fix.i32(i32 0, i32 0, i64 0)
  ; error ir.intrinsic: «i64 0» -- expected i32 for llvm.smul.fix, found i64
  ret void
}

;--- sound-41.ll
define void @f(ptr %p) {
  call void @llvm.lifetime.start.p0(i64 4, ptr %p)
  ret void
}

;--- faulty-188.ll
define void @f() {
  call void @llvm.x86.sse.sfence(i8 0)
  ; error ir.intrinsic: «@llvm.x86.sse.sfence» -- expected the signature void @llvm.x86.sse.sfence()
  ret void
}

;--- faulty-189.ll
define void @f(<4 x float> %w) {
  call <4 x float> @llvm.x86.sse.cmp.ps(<4 x float> %w, <4 x float> %w, i32 0)
  ; error ir.intrinsic: «i32 0» -- expected i8 for llvm.x86.sse.cmp.ps, found i32
  ret void
}

;--- faulty-190.ll
define void @f() {
  call i32 @llvm.amdgcn.workitem.id.x(i32 0)
  ; error ir.intrinsic: «@llvm.amdgcn.workitem.id.x» -- expected the signature i32 @llvm.amdgcn.workitem.id.x()
  ret void
}

;--- faulty-191.ll
define void @f() {
  call i64 @llvm.aarch64.crc32b(i32 0, i32 0)
  ; error ir.intrinsic: «i64» -- expected i32 for llvm.aarch64.crc32b, found i64
  ret void
}

;--- sound-42.ll
define void @f() {
  %r = alloca i32
  %t = getelementptr i8, ptr %r, i32 1
  call void @llvm.lifetime.start.p0(i64 4, ptr %t)
  ret void
}
