declare void @g()
declare void @use(ptr addrspace(1))

define i64 @field(ptr addrspace(1) %obj) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %obj) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  %field = getelementptr i8, ptr addrspace(1) %obj, i64 8
  ; warning statepoint.stale-pointer: «%obj»
  %unread = getelementptr i8, ptr addrspace(1) %obj, i64 16
  store i64 0, ptr addrspace(1) %field
  %v = load i64, ptr addrspace(1) %field
  ret i64 %v
}

define void @phi_entry(i1 %c, ptr addrspace(1) %obj, ptr addrspace(1) %other) gc "statepoint-example" {
entry:
  br i1 %c, label %arm, label %join
arm:
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) ; stays here
  br label %join
join:
  %p = phi ptr addrspace(1) [ %other, %entry ], [ %obj, %arm ]
  ; warning statepoint.stale-pointer: «%obj»
  call void @use(ptr addrspace(1) %p)
  ret void
}

define void @loop(i1 %c, ptr addrspace(1) %obj) gc "statepoint-example" {
  br label %1
  call void @use(ptr addrspace(1) %obj)
  ; warning statepoint.stale-pointer: «%obj»
  %2 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  br label %1
}

define void @merged_base(i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %"b ü") gc "statepoint-example" {
  %field = getelementptr i8, ptr addrspace(1) %a, i64 8
  %either = select i1 %c, ptr addrspace(1) %field, ptr addrspace(1) %"b ü"
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  call void @use(ptr addrspace(1) %either)
  ; warning statepoint.stale-pointer: «%either»
  ret void
}

define void @declared_base(ptr addrspace(1) %base, ptr addrspace(1) %inside) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %base, ptr addrspace(1) %inside) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)
  %u = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  call void @use(ptr addrspace(1) %moved)
  ; warning statepoint.stale-pointer: «%moved»
  ret void
}

define i1 @comparison_stays_fair(ptr addrspace(1) %a, ptr addrspace(1) %b) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  %field = getelementptr i8, ptr addrspace(1) %a, i64 8
  ; warning statepoint.stale-pointer: «%a»
  call void @use(ptr addrspace(1) %field)
  %same = icmp eq ptr addrspace(1) %field, %b
  ret i1 %same
}

define void @late_relocate_is_not_reused(ptr addrspace(1) %obj) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %obj) ]
  %u = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  %late = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
  call void @use(ptr addrspace(1) %obj)
  ; warning statepoint.stale-pointer: «%obj»
  ret void
}

define void @debug_record(i1 %c, ptr addrspace(1) %obj) gc "statepoint-example" !dbg !3 {
entry:
  br i1 %c, label %arm, label %join
arm:
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  br label %join
join:
    #dbg_value(i1 %c, !4, !DIExpression(), !5)
  call void @use(ptr addrspace(1) %obj)
  ; warning statepoint.stale-pointer: «%obj»
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", unit: !0)
!4 = !DILocalVariable(name: "c", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
