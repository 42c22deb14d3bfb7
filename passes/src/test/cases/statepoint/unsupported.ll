; LLVM 22 loads this, and llc aborts at each statepoint that is marked.
target triple = "aarch64"

declare void @g()

define void @transition() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 1, i32 0, i32 0)
  ; warning statepoint.unsupported: @g, i32 0, i32 «1» -- for AArch64, it cannot compile the GC transition
  ret void
}

define void @scalable(<vscale x 2 x i64> %v) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "deopt"(<vscale x 2 x i64> %v) ]
  ; warning statepoint.unsupported: «<vscale x 2 x i64> %v» -- cannot describe a scalable value
  ret void
}

define void @plain(<2 x i64> %v) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 2, i32 0, i32 0) [ "deopt"(<2 x i64> %v) ]
  ret void
}
