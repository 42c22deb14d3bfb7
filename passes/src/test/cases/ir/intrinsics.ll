; What intrinsics demand beyond their signatures, one module for each.
; RUN: split-file %s %t

;--- 1.ll
define void @f() {
  %v = call i24 @llvm.bswap.i24(i24 0)
  ; error ir.intrinsic: «i24» -- llvm.bswap needs a multiple of 16 bits, found i24
  ret void
}

;--- 2.ll
define void @f() {
  %v = call i1 @llvm.scmp(i8 0, i8 0)
  ; error ir.intrinsic: «i1» -- llvm.scmp needs at least 2 bits, found i1
  ret void
}

;--- 3.ll
define void @f() {
  %v = call <2 x i8> @llvm.ucmp(i8 0, i8 0)
  ; error ir.intrinsic: «<2 x i8>» -- llvm.ucmp needs the same lanes in <2 x i8> and i8
  ret void
}

;--- 4.ll
define void @f() {
  %v = call i8 @llvm.smul.fix(i8 0, i8 0, i32 8)
  ; error ir.intrinsic: «i32 8» -- llvm.smul.fix needs a value from 0 to 7, found 8
  ret void
}

;--- 5.ll
define void @f() {
  %v = call i8 @llvm.umul.fix.sat(i8 0, i8 0, i32 8)
  ret void
}

;--- 6.ll
define void @f() {
  %v = call i8 @llvm.udiv.fix(i8 0, i8 0, i32 9)
  ; error ir.intrinsic: «i32 9» -- llvm.udiv.fix needs a value from 0 to 8, found 9
  ret void
}

;--- 7.ll
define void @f() {
  %v = call <2 x i32> @llvm.lrint(float 0.0)
  ; error ir.intrinsic: «<2 x i32>» -- llvm.lrint needs the same lanes in <2 x i32> and float
  ret void
}

;--- 8.ll
define void @f() {
  %v = call <2 x i32> @llvm.llround(float 0.0)
  ; error ir.intrinsic: «<2 x i32>» -- llvm.llround needs the same lanes in <2 x i32> and float
  ret void
}

;--- 9.ll
define void @f() {
  %v = call i1 @llvm.is.fpclass(float 0.0, i32 1024)
  ; error ir.intrinsic: «i32 1024» -- llvm.is.fpclass needs a value from 0 to 1023, found 1024
  ret void
}

;--- 10.ll
define void @f() {
  %v = call half @llvm.fptrunc.round(float 0.0, metadata !"round.dynamic")
  ; error ir.intrinsic: «metadata !"round.dynamic"» -- llvm.fptrunc.round needs round.tonearest, round.tonearestaway, round.downward, round.upward or round.towardzero, found !"round.dynamic"
  ret void
}

;--- 11.ll
define void @f() {
  %v = call float @llvm.experimental.constrained.fadd(float 0.0, float 0.0, metadata !"round.up", metadata !"fpexcept.strict")
  ; error ir.intrinsic: «metadata !"round.up"» -- llvm.experimental.constrained.fadd needs round.dynamic, round.tonearest, round.tonearestaway, round.downward, round.upward or round.towardzero, found !"round.up"
  ret void
}

;--- 12.ll
define void @f() {
  %v = call float @llvm.experimental.constrained.floor(float 0.0, metadata !"strict")
  ; error ir.intrinsic: «metadata !"strict"» -- llvm.experimental.constrained.floor needs fpexcept.ignore, fpexcept.maytrap or fpexcept.strict, found !"strict"
  ret void
}

;--- 13.ll
define void @f() {
  %v = call float @llvm.experimental.constrained.floor(float 0.0, metadata !"fpexcept.strict")
  ret void
}

;--- 14.ll
define void @f() {
  %v = call i1 @llvm.experimental.constrained.fcmp(float 0.0, float 0.0, metadata !"eq", metadata !"fpexcept.strict")
  ; error ir.intrinsic: «metadata !"eq"» -- llvm.experimental.constrained.fcmp needs oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une or uno, found !"eq"
  ret void
}

;--- 15.ll
define void @f() {
  %v = call float @llvm.experimental.constrained.fpext(float 0.0, metadata !"fpexcept.strict")
  ; error ir.intrinsic: «float» -- llvm.experimental.constrained.fpext needs a type wider than float, found float
  ret void
}

;--- 16.ll
define void @f() {
  %v = call <2 x i32> @llvm.experimental.constrained.lround(<2 x float> poison, metadata !"fpexcept.strict")
  ; error ir.intrinsic: «<2 x i32>» -- llvm.experimental.constrained.lround needs a scalar, found <2 x i32>
  ret void
}

;--- 17.ll
define void @f() {
  %v = call <2 x i32> @llvm.experimental.constrained.lrint(<2 x float> poison, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ; error ir.intrinsic: «<2 x i32>» -- llvm.experimental.constrained.lrint needs a scalar, found <2 x i32>
  ret void
}

;--- 18.ll
define void @f() {
  %v = call float @llvm.vector.reduce.add(<2 x float> poison)
  ; error ir.intrinsic: «<2 x float> poison» -- llvm.vector.reduce.add needs another type: expected an integer or a vector of integers, found <2 x float>
  ret void
}

;--- 19.ll
define void @f() {
  %v = call i8 @llvm.vector.reduce.fmax(<2 x i8> poison)
  ; error ir.intrinsic: «<2 x i8> poison» -- llvm.vector.reduce.fmax needs another type: expected a floating-point type or a vector of them, found <2 x i8>
  ret void
}

;--- 20.ll
define void @f() {
  %v = call i8 @llvm.vector.reduce.fadd(i8 0, <2 x i8> poison)
  ; error ir.intrinsic: «<2 x i8> poison» -- llvm.vector.reduce.fadd needs another type: expected a floating-point type or a vector of them, found <2 x i8>
  ret void
}

;--- 21.ll
define void @f() {
  %v = call <2 x i8> @llvm.vector.extract(<4 x i8> poison, i64 1)
  ; error ir.intrinsic: «i64 1» -- llvm.vector.extract needs an index that is a multiple of 2, found 1
  ret void
}

;--- 22.ll
define void @f() {
  %v = call <2 x i8> @llvm.vector.extract(<4 x i8> poison, i64 4)
  ; error ir.intrinsic: «i64 4» -- llvm.vector.extract needs an index at which <2 x i8> fits within <4 x i8>
  ret void
}

;--- 23.ll
define void @f() {
  %v = call <2 x i8> @llvm.vector.extract(<vscale x 4 x i8> poison, i64 4)
  ret void
}

;--- 24.ll
define void @f() {
  %v = call <4 x i8> @llvm.vector.insert(<4 x i8> poison, <2 x i16> poison, i64 0)
  ; error ir.intrinsic: «<2 x i16> poison» -- llvm.vector.insert needs the same elements in <2 x i16> and <4 x i8>
  ret void
}

;--- 25.ll
define void @f() {
  %v = call <4 x i1> @llvm.stepvector()
  ; error ir.intrinsic: «<4 x i1>» -- llvm.stepvector needs at least 8 bits, found <4 x i1>
  ret void
}

;--- 26.ll
define void @f() {
  %v = call <4 x i8> @llvm.get.active.lane.mask(i32 0, i32 0)
  ; error ir.intrinsic: «<4 x i8>» -- llvm.get.active.lane.mask needs another type: expected i1 or a vector of i1, found <4 x i8>
  ret void
}

;--- 27.ll
define void @f() {
  %v = call i32 @llvm.experimental.get.vector.length(i32 0, i32 0, i1 true)
  ; error ir.intrinsic: 0, «i32 0» -- llvm.experimental.get.vector.length needs a value from 1 to 2147483647, found 0
  ret void
}

;--- 28.ll
define void @f() {
  %v = call <4 x i8> @llvm.matrix.transpose(<4 x i8> poison, i32 2, i32 3)
  ; error ir.intrinsic: «<4 x i8>» -- llvm.matrix.transpose needs 6 elements, as the rows and columns say, found <4 x i8>
  ret void
}

;--- 29.ll
define void @f() {
  %v = call <4 x i8> @llvm.matrix.multiply(<4 x i8> poison, <6 x i8> poison, i32 2, i32 2, i32 2)
  ; error ir.intrinsic: «<6 x i8> poison» -- llvm.matrix.multiply needs 4 elements, as the rows and columns say, found <6 x i8>
  ret void
}

;--- 30.ll
define void @f() {
  %v = call <4 x i8> @llvm.matrix.multiply(<6 x i8> poison, <4 x i8> poison, i32 2, i32 2, i32 2)
  ; error ir.intrinsic: «<6 x i8> poison» -- llvm.matrix.multiply needs 4 elements, as the rows and columns say, found <6 x i8>
  ret void
}

;--- 31.ll
define void @f() {
  %v = call <4 x i8> @llvm.matrix.column.major.load(ptr null, i64 4, i1 false, i32 2, i32 3)
  ; error ir.intrinsic: «<4 x i8>» -- llvm.matrix.column.major.load needs 6 elements, as the rows and columns say, found <4 x i8>
  ret void
}

;--- 32.ll
define void @f() {
  call void @llvm.matrix.column.major.store(<4 x i8> poison, ptr null, i64 4, i1 false, i32 2, i32 3)
  ; error ir.intrinsic: «<4 x i8> poison» -- llvm.matrix.column.major.store needs 6 elements, as the rows and columns say, found <4 x i8>
  ret void
}

;--- 33.ll
define void @f() {
  %v = call <2 x i8> @llvm.vp.zext(<2 x i8> poison, <2 x i1> poison, i32 0)
  ; error ir.intrinsic: «<2 x i8>» -- llvm.vp.zext needs a type wider than <2 x i8>, found <2 x i8>
  ret void
}

;--- 34.ll
define void @f() {
  %v = call <2 x i8> @llvm.vp.ptrtoint(<2 x i8> poison, <2 x i1> poison, i32 0)
  ; error ir.intrinsic: «<2 x i8> poison» -- llvm.vp.ptrtoint needs another type: expected a pointer or a vector of pointers, found <2 x i8>
  ret void
}

;--- 35.ll
define void @f() {
  %v = call <2 x i1> @llvm.vp.icmp(<2 x i8> poison, <2 x i8> poison, metadata !"oeq", <2 x i1> poison, i32 0)
  ; error ir.intrinsic: «metadata !"oeq"» -- llvm.vp.icmp needs eq, ne, ugt, uge, ult, ule, sgt, sge, slt or sle, found !"oeq"
  ret void
}

;--- 36.ll
define void @f() {
  %v = call i64 @llvm.ptrmask(i64 0, i64 0)
  ; error ir.intrinsic: «i64 0» -- llvm.ptrmask needs another type: expected a pointer or a vector of pointers, found i64
  ret void
}

;--- 37.ll
target datalayout = "p:32:32"
define void @f() {
  %v = call ptr @llvm.ptrmask(ptr null, i64 0)
  ; error ir.intrinsic: «i64 0» -- llvm.ptrmask needs 32 bits, as the data layout says, found 64
  ret void
}

;--- 38.ll
target datalayout = "p:32:32"
define void @f() {
  %v = call i64 @llvm.get.dynamic.area.offset()
  ; error ir.intrinsic: «i64» -- llvm.get.dynamic.area.offset needs 32 bits, as the data layout says, found 64
  ret void
}

;--- 39.ll
define void @f() {
  call void @llvm.prefetch(ptr null, i32 0, i32 4, i32 0)
  ; error ir.intrinsic: «i32 4» -- llvm.prefetch needs a value from 0 to 3, found 4
  ret void
}

;--- 40.ll
define void @f(ptr %p) {
  call void @llvm.lifetime.start(ptr %p)
  ; error ir.intrinsic: «ptr %p» -- llvm.lifetime.start needs an alloca itself, or 'poison'
  ret void
}

;--- 41.ll
define void @f() {
  %p = alloca i8
  call void @llvm.lifetime.start(ptr %p)
  ret void
}

;--- 42.ll
define void @f(ptr %p) {
  call void @llvm.stackprotector(ptr %p, ptr %p)
  ; error ir.intrinsic: %p, «ptr %p» -- llvm.stackprotector needs an alloca here
  ret void
}

;--- 43.ll
define void @f() {
  %v = call ptr @llvm.threadlocal.address(ptr @g)
  ; error ir.intrinsic: «ptr @g» -- llvm.threadlocal.address needs a global that is 'thread_local'
  ret void
}
@g = global i8 0

;--- 44.ll
define void @f() {
  call void @llvm.experimental.memset.pattern(ptr null, { %t } poison, i8 1, i1 false)
  ; error ir.intrinsic: «{ %t } poison» -- llvm.experimental.memset.pattern needs a type that has a size
  ret void
}
%t = type opaque

;--- 45.ll
define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !{})
  ; error ir.intrinsic: «metadata !{}» -- llvm.experimental.noalias.scope.decl needs other metadata: the tuple lacks its scope
  ret void
}

;--- 46.ll
define void @f() {
  call void @llvm.memset.element.unordered.atomic(ptr align 4 null, i8 0, i32 6, i32 3)
  ; error ir.intrinsic: «i32 3» -- llvm.memset.element.unordered.atomic needs a power of two, found 3
  ret void
}

;--- 47.ll
define void @f() {
  call void @llvm.memcpy.element.unordered.atomic(ptr align 4 null, ptr null, i32 4, i32 4)
  ; error ir.intrinsic: «ptr null» -- llvm.memcpy.element.unordered.atomic needs 'align' on this argument
  ret void
}

;--- 48.ll
define void @f() {
  call void @llvm.va_start(ptr null)
  ; error ir.intrinsic: «@llvm.va_start» -- llvm.va_start needs a function whose parameters end with '...'
  ret void
}

;--- 49.ll
define void @f(ptr %p) gc "shadow-stack" {
  call void @llvm.gcroot(ptr %p, ptr null)
  ; error ir.intrinsic: «ptr %p» -- llvm.gcroot needs an alloca here
  ret void
}

;--- 50.ll
define void @f(ptr %p) {
  call void @llvm.init.trampoline(ptr %p, ptr %p, ptr %p)
  ; error ir.intrinsic: %p, «ptr %p» -- llvm.init.trampoline needs a function here
  ret void
}

;--- 51.ll
define void @f() {
  %p = call ptr @llvm.localrecover(ptr null, ptr null, i32 0)
  ; error ir.intrinsic: «ptr null» -- llvm.localrecover needs a function here
  ret void
}

;--- 52.ll
define void @f() {
  br label %a
a:
  call void (...) @llvm.localescape()
  ; error ir.intrinsic: «@llvm.localescape» -- llvm.localescape needs to be in the entry block
  ret void
}

;--- 53.ll
define void @f() {
  call void (i1, ...) @llvm.experimental.guard(i1 true)
  ; error ir.intrinsic: «@llvm.experimental.guard» -- llvm.experimental.guard needs a "deopt" bundle
  ret void
}

;--- 54.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.entry()
  ; error ir.intrinsic: «@llvm.experimental.convergence.entry» -- llvm.experimental.convergence.entry needs a function with 'convergent'
  ret void
}

;--- 55.ll
define void @f() {
  %t = call token @llvm.experimental.convergence.loop()
  ; error ir.intrinsic: «@llvm.experimental.convergence.loop» -- llvm.experimental.convergence.loop needs a "convergencectrl" bundle
  ret void
}

;--- 56.ll
define void @f() {
  %v = call i64 @llvm.aarch64.ldxr(ptr null)
  ; error ir.intrinsic: «ptr null» -- llvm.aarch64.ldxr needs 'elementtype' on this argument
  ret void
}

;--- 57.ll
define void @f() {
  %v = call i32 @llvm.arm.strex(i32 0, ptr null)
  ; error ir.intrinsic: «ptr null» -- llvm.arm.strex needs 'elementtype' on this argument
  ret void
}

;--- 58.ll
define void @f() {
  call void @llvm.aarch64.prefetch(ptr null, i32 0, i32 0, i32 0, i32 2)
  ; error ir.intrinsic: «i32 2» -- llvm.aarch64.prefetch needs a value from 0 to 1, found 2
  ret void
}

;--- 59.ll
define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 25)
  ; error ir.intrinsic: «i32 25» -- llvm.nvvm.setmaxnreg.inc.sync.aligned.u32 needs a multiple of 8, found 25
  ret void
}

;--- 60.ll
define void @f() {
  %v = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<2 x i32> poison, <8 x i32> poison, <4 x float> poison, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «<2 x i32> poison» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs 4, 6 or 8 elements, found <2 x i32>
  ret void
}

;--- 61.ll
define void @f() {
  %v = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> poison, <8 x i32> poison, <4 x float> poison, i32 5, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error ir.intrinsic: «i32 5» -- llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 needs a value from 0 to 4, found 5
  ret void
}

;--- 62.ll
define void @f() {
  %v = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 0, <4 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison)
  ; error ir.intrinsic: «<4 x i32> poison» -- llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 needs 8, 12 or 16 elements, found <4 x i32>
  ret void
}

;--- 63.ll
define void @f() {
  %v = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 5, <16 x i32> poison, i32 0, <16 x i32> poison, i16 0, <8 x float> poison)
  ; error ir.intrinsic: «i32 5» -- llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 needs a value from 0 to 4, found 5
  ret void
}

;--- 64.ll
define void @f() personality ptr null {
  invoke void @llvm.trap() to label %a unwind label %b
  ; error ir.intrinsic: «@llvm.trap» -- llvm.trap can be called, but not invoked
b:
  %e = landingpad i8 cleanup
  unreachable
a:
  ret void
}
declare void @llvm.trap()

;--- 65.ll
@g = global ptr @llvm.trap
; error ir.intrinsic: «@llvm.trap» -- an intrinsic has no address: it can only be called
declare void @llvm.trap()

;--- 66.ll
define void @f() {
  %v = call i8 @llvm.ctlz.i8(i8 0)
  ret void
}
declare i8 @llvm.ctlz.i8(i8)

;--- 67.ll
define void @f() {
  %v = call i8 @llvm.ctlz.i8(i8 0, i8 0)
  ; error ir.intrinsic: 0, «i8 0» -- expected i1 for llvm.ctlz, found i8
  ret void
}

;--- 68.ll
define void @f() {
  %v = call i8 @llvm.x86.sse2.pause()
  ; error ir.intrinsic: «i8» -- expected void for llvm.x86.sse2.pause, found i8
  ret void
}

;--- 69.ll
define void @f() {
  %v = alloca target("mine")
  ; error ir.type: «target("mine")» -- expected a type that has a size, found target("mine")
  ret void
}

;--- 70.ll
@g = external global target("mine")
; error ir.type: «target("mine")» -- a global cannot hold target("mine")

;--- 71.ll
target triple = "amdgcn-amd-amdhsa"
define void @f() {
  %v = alloca i8
  ; error ir.type: «alloca» -- on AMDGPU, an alloca needs 'addrspace(5)'
  ret void
}

;--- 72.ll
target triple = "r600"
define void @f() {
  %v = alloca i8
  ; error ir.type: «alloca» -- on AMDGPU, an alloca needs 'addrspace(5)'
  ret void
}

;--- 73.ll
define void @f() {
  %v = call <256 x i32> @llvm.x86.cast.tile.to.vector(x86_amx undef)
  ; error ir.intrinsic: «x86_amx undef» -- an x86_amx argument cannot be a constant
  ret void
}

;--- 74.ll
define void @f() {
  call void (...) @llvm.experimental.deoptimize() [ "deopt"() ]
  ; error ir.intrinsic: «@llvm.experimental.deoptimize» -- llvm.experimental.deoptimize needs a 'ret' right after it
  fence acquire
  ret void
}
