declare void @g()
declare i32 @personality(...)

define ptr addrspace(1) @already_relocated(ptr addrspace(1) %obj) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %obj) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  ret ptr addrspace(1) %obj
  ; warning statepoint.stale-pointer: «%obj» -- the statepoint %t
}

define i8 @derived_across_two(ptr addrspace(1) %obj) gc "statepoint-example" {
  %field = getelementptr i8, ptr addrspace(1) %obj, i64 8
  %first = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "deopt"(i32 1) ]
  %second = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  %byte = load i8, ptr addrspace(1) %field
  ; warning statepoint.stale-pointer: «%field» -- the statepoint %second
  ret i8 %byte
}

define ptr addrspace(1) @invoked(ptr addrspace(1) %obj) gc "statepoint-example" personality ptr @personality {
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %obj) ]
          to label %normal unwind label %pad
normal:
  ret ptr addrspace(1) %obj
  ; warning statepoint.stale-pointer: «%obj»
pad:
  %caught = landingpad token cleanup
  ret ptr addrspace(1) %obj
  ; warning statepoint.stale-pointer: «%obj»
}
