declare void @g()

define void @one_arm_only(ptr addrspace(1) %a, ptr addrspace(1) %b, i1 %c) gc "statepoint-example" {
entry:
  %in.a = getelementptr i8, ptr addrspace(1) %a, i64 8
  %in.b = getelementptr i8, ptr addrspace(1) %b, i64 16
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %base = phi ptr addrspace(1) [ %a, %entry ], [ %b, %arm ]
  %p = phi ptr addrspace(1) [ %in.a, %entry ], [ %in.b, %arm ]
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p, ptr addrspace(1) %base, ptr addrspace(1) %a) ]
  %p.1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 2, i32 0)
  ; warning statepoint.wrong-base: i32 «2» -- %a cannot be the base of %p, which may be derived from %b
  %base.1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 1, i32 1)
  %a.1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 2, i32 2)
  %u = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %p.1, ptr addrspace(1) %base.1) ]
  %p.2 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %u, i32 1, i32 0)
  ; hover: «%p.2» -- %p.2 is %p.1 after %u
  ; hover: «%p.2» -- %p.1 is %p after %t
  store i8 0, ptr addrspace(1) %p.2
  ; hover: «%p.2» -- Original: %p
  ; hover: «%p.2» -- Base: %base
  ret void
}

define void @swapped(ptr addrspace(1) %obj) gc "statepoint-example" {
  %field = getelementptr i8, ptr addrspace(1) %obj, i64 8
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %obj, ptr addrspace(1) %field) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 1, i32 0)
  ; warning statepoint.wrong-base: i32 «1» -- it points inside the object %obj
  ret void
}

define void @its_own_base(ptr addrspace(1) %obj) gc "statepoint-example" {
  %field = getelementptr i8, ptr addrspace(1) %obj, i64 8
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %obj, ptr addrspace(1) %field) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 1, i32 1)
  ; warning statepoint.wrong-base: i32 «1» -- it points inside the object %obj
  ret void
}

define void @a_parameter_may_be_derived(ptr addrspace(1) %base, ptr addrspace(1) %inside) gc "statepoint-example" {
  %further = getelementptr i8, ptr addrspace(1) %inside, i64 8
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %base, ptr addrspace(1) %inside, ptr addrspace(1) %further) ]
  %one = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  %other = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 2)
  ret void
}

define void @narrowed_where_the_arm_is_known(ptr addrspace(1) %a, ptr addrspace(1) %b, i1 %c) gc "statepoint-example" {
entry:
  %either = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %b
  %field = getelementptr i8, ptr addrspace(1) %either, i64 8
  br i1 %c, label %arm, label %done
arm:
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %a, ptr addrspace(1) %field) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  br label %done
done:
  ret void
}

define void @known_equal(ptr addrspace(1) %a, ptr addrspace(1) %b) gc "statepoint-example" {
entry:
  %field = getelementptr i8, ptr addrspace(1) %a, i64 8
  %same = icmp eq ptr addrspace(1) %a, %b
  br i1 %same, label %arm, label %done
arm:
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %b, ptr addrspace(1) %field) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  br label %done
done:
  ret void
}

define void @loaded_twice(ptr %root) gc "statepoint-example" {
  %once = load ptr addrspace(1), ptr %root
  %field = getelementptr i8, ptr addrspace(1) %once, i64 8
  %again = load ptr addrspace(1), ptr %root
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %again, ptr addrspace(1) %field) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  ret void
}
