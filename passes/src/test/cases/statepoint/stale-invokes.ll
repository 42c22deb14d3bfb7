declare void @g()
declare void @use(ptr addrspace(1))
declare i32 @personality(...)

define void @shared_pad(ptr addrspace(1) %obj) gc "statepoint-example" personality ptr @personality {
entry:
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
          to label %next unwind label %pad ; stays here
next:
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad token cleanup
  call void @use(ptr addrspace(1) %obj)
  ; warning statepoint.stale-pointer: «%obj»
  ret void
}

define void @critical_edge(i1 %c, ptr addrspace(1) %obj) gc "statepoint-example" personality ptr @personality {
entry:
  br i1 %c, label %arm, label %join
arm:
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) to label %join unwind label %pad
join:
  %n = phi i32 [ 0, %entry ], [ 1, %arm ]
  call void @use(ptr addrspace(1) %obj)
  ; warning statepoint.stale-pointer: «%obj»
  ret void
pad:
  %caught = landingpad token cleanup
  ret void
}

define void @unread_pad(ptr addrspace(1) %obj) gc "statepoint-example" personality ptr @personality {
entry:
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @use(ptr addrspace(1) %obj)
  ; warning statepoint.stale-pointer: «%obj»
  ret void
}

define void @resumed_pad(ptr addrspace(1) %obj) gc "statepoint-example" personality ptr @personality {
entry:
  %field = getelementptr i8, ptr addrspace(1) %obj, i64 8
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @use(ptr addrspace(1) %field)
  ; warning statepoint.stale-pointer: «%field»
  resume { ptr, i32 } %caught
}
