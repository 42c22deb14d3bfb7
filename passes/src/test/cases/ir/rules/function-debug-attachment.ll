define void @f() !dbg !0 {
; warning ir.metadata: «!0» -- !DISubprogram
  ret void
}

!llvm.module.flags = !{!1}
!0 = !DIFile(filename: "a.c", directory: "/")
!1 = !{i32 2, !"Debug Info Version", i32 3}
