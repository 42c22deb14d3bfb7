declare void @g()
declare i32 @one(i32)
declare i32 @many(...)

define void @f(i32 %x, ptr addrspace(1) %p, ptr %raw) gc "statepoint-example" {
  %a = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 -1, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.meta-operand: «i32 -1»
  %b = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) memory(read)
  ; error statepoint.memory: «memory(read)»
  %c = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.target: «ptr elementtype(i32) @g» -- expected a function type
  %d = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (...)) @many, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.target: «ptr elementtype(i32 (...)) @many» -- variadic
  %e = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @one, i32 1, i32 0, i64 5, i32 0, i32 0)
  ; error statepoint.argument: «i64 5» -- expected i32
  %r = call i64 @llvm.experimental.gc.result.i64(token %e)
  ; error statepoint.result-type: call «i64» -- expected i32
  %f = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 1, i32 %x)
  ; error statepoint.count: «i32 1» -- "deopt" bundle
  %h = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0, i32 %x)
  ; error statepoint.surplus: «i32 %x»
  %s = call i32 @llvm.experimental.gc.result.i32(token none)
  ; error statepoint.token: «none»
  ret void
}

define void @relocations(i32 %x, ptr addrspace(1) %p, ptr %raw) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, i32 %x, ptr %raw) ]
  ; hover: «ptr %raw» -- gc-live value 2
  %good = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  ; hover: i32 0, «i32 0») -- derived pointer = gc-live value 0 (%p)
  %far = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 3)
  ; error statepoint.relocate-index: i32 «3» -- (0 to 2), found 3
  %number = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  ; error statepoint.relocate-type: i32 «1» -- of type i32
  %space = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 2, i32 2)
  ; error statepoint.relocate-type: «ptr addrspace(1)» -- expected ptr,
  %unmanaged = call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 2, i32 2)
  ; error statepoint.relocate-type: «ptr» -- manages only
  %harmless = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token poison, i32 0, i32 0)
  ret void
}
