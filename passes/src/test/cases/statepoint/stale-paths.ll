declare void @g()
declare void @use(ptr addrspace(1))

define void @one_arm(i1 %c, ptr addrspace(1) %obj) gc "statepoint-example" {
entry:
  call void @use(ptr addrspace(1) %obj)
  br i1 %c, label %arm, label %join
arm:
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  br label %join
join:
  %mixed = phi ptr addrspace(1) [ %obj, %entry ], [ %obj, %arm ]
  %inside = getelementptr i8, ptr addrspace(1) %obj, i64 4
  ; warning statepoint.stale-pointer: «%obj» -- the statepoint %t
  %is_null = icmp eq ptr addrspace(1) %mixed, null
  %both_old = icmp eq ptr addrspace(1) %inside, %obj
  call void @use(ptr addrspace(1) %inside)
  ret void
}

define void @around_a_loop(i1 %c, ptr addrspace(1) %obj) gc "statepoint-example" {
entry:
  br label %loop
loop:
  %fresh = load ptr addrspace(1), ptr @root
  %same = icmp eq ptr addrspace(1) %fresh, %obj
  ; warning statepoint.stale-pointer: «%obj»
  call void @use(ptr addrspace(1) %fresh)
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  br label %loop
}

define void @cannot_move(ptr addrspace(1) %obj) gc "statepoint-example" {
entry:
  %fixed = getelementptr i8, ptr addrspace(1) null, i64 16
  br i1 false, label %never, label %join
never:
  %dead = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  br label %join
join:
  call void @use(ptr addrspace(1) %obj)
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  call void @use(ptr addrspace(1) %fixed)
  ret void
}

@root = global ptr addrspace(1) null
