declare void @g()
declare void @use(ptr addrspace(1))
declare i32 @__CxxFrameHandler3(...)

define { ptr addrspace(1) } @aggregate({ ptr addrspace(1) } %pair) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  ret { ptr addrspace(1) } %pair
  ; warning statepoint.stale-pointer: «%pair»
}

define void @funclet(ptr addrspace(1) %obj) gc "statepoint-example" personality ptr @__CxxFrameHandler3 {
entry:
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) to label %done unwind label %pad
done:
  ret void
pad:
  %cleanup = cleanuppad within none []
  store i8 0, ptr addrspace(1) %obj
  ; warning statepoint.stale-pointer: «%obj»
  cleanupret from %cleanup unwind to caller
}

define void @base_is_not_live(ptr addrspace(1) %a, ptr addrspace(1) %b) gc "statepoint-example" {
  %field = getelementptr i8, ptr addrspace(1) %a, i64 8
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %b, ptr addrspace(1) %field) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  ; warning statepoint.wrong-base: i32 «0» -- %b cannot be the base of %field, which is derived from %a
  ret void
}
