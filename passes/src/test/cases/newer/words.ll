; LLVM 22 rejects this: it is LLVM 23's.
target datalayout = "e-po3:32:32"
; warning syntax.newer: «"e-po3:32:32"» -- needs LLVM 23

module asm(target_cpu: "generic", target_features: "+v")
    "nop"
    "ret"

declare target("wasm.externref") @object()

define void @f(ptr dead_on_return(4) %p, <2 x i32> %v, i8 %x) noipa denormal_fpenv(ieee, float: dynamic) align 4 prefalign(16) {
  %old = atomicrmw elementwise add ptr %p, <2 x i32> %v monotonic
  %max = atomicrmw fmaximumnum ptr %p, float 1.0 monotonic
  %now = load atomic elementwise <2 x i32>, ptr %p acquire, align 8
  %far = addrspacecast nonnull ptr %p to ptr addrspace(3)
  %real = sitofp nsz i8 %x to float
  %slot = alloca target("wasm.externref")
  call void @f(ptr %p, <2 x i32> %v, i8 %x), !atomic.ignore.denormal.mode !{}
  call void %p(), !callee_type !{!1}
  ret void
}

!0 = !DIProperty(name: "size", line: 2)
!1 = !{!"_ZTSFvvE"}
!2 = !DIBasicType(name: "n", flags: DIFlagPublic | DIFlagNameIsSimplified)
