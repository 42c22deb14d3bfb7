declare void @g()
declare void @one(i32)

define void @f(i32 %x) gc "statepoint-example" {
  %a = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i32)) @one, i32 2, i32 0, i32 %x, i32 0, i32 0)
  ; error statepoint.count: i32 «2» -- the callee takes 1
  ; hover: «i32 %x» -- operand 5: call argument 0
  %b = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 9, i32 0, i32 0)
  ; error statepoint.flags: «9»
  ; hover: «9» -- flags = 9 (GCTransition, unknown bits 0x8)
  %c = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.target: «ptr @g»
  %d = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0)
  ; error statepoint.truncated: i32 0, «i32 0»)
  ret void
}

define void @without_collector(i32 %x) nounwind {
  %a = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.strategy: «@llvm.experimental.gc.statepoint.p0»
  ret void
}
