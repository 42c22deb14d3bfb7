; Debug records, and the debug attachments of code. LLVM judges each part alone.
; RUN: split-file %s %t

;--- sound-1.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-1.ll
define void @f() !dbg !4 {
  #dbg_value(!"a", !6, !DIExpression(), !8)
  ; warning ir.metadata: «!"a"» -- expected a type and a value, or !{}, found !"a"
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-2.ll
define void @f() !dbg !4 {
  #dbg_value(!{}, !6, !DIExpression(), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-2.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !5, !DIExpression(), !8)
  ; warning ir.metadata: «!5» -- expected a !DILocalVariable, found a !DIBasicType
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-3.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !5, !8)
  ; warning ir.metadata: «!5» -- expected a !DIExpression, found a !DIBasicType
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-4.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(), !5)
  ; warning ir.metadata: «!5» -- expected a !DILocation, found a !DIBasicType
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)

;--- faulty-5.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression())
  ; error ir.metadata: «#dbg_value» -- expected 4 arguments, found 3
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)

;--- faulty-6.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, i32 0, !DIExpression(), !8)
  ; error ir.metadata: «i32 0» -- expected a !DILocalVariable, found i32 0
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-7.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(), !DILocation(scope: !7))
  ; warning ir.metadata: «!6» -- this variable is in the subprogram !4, but its location is in !7
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!7 = distinct !DISubprogram(name: "other", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- sound-3.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !DILocalVariable(scope: !7), !DIExpression(), !DILocation(scope: !7, inlinedAt: !8))
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DISubprogram(name: "other", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-4.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !DILocalVariable(scope: !7), !DIExpression(), !DILocation(scope: !7))
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DISubprogram(name: "other", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-8.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !8)
  ; warning ir.metadata: «!DIExpression(DW_OP_LLVM_fragment, 0, 32)» -- this fragment is all 32 bits of its variable, so it is no fragment
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-9.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(DW_OP_LLVM_fragment, 8, 32), !8)
  ; warning ir.metadata: «!DIExpression(DW_OP_LLVM_fragment, 8, 32)» -- this fragment ends at bit 40, but its variable has 32 bits
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-5.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(DW_OP_LLVM_fragment, 8, 8), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-6.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !DILocalVariable(scope: !4, type: !5, flags: DIFlagArtificial), !DIExpression(DW_OP_LLVM_fragment, 0, 32), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-10.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(i32 %i, !6, !DIExpression(DW_OP_LLVM_entry_value, 1), !8)
  ; warning ir.metadata: «!DIExpression(DW_OP_LLVM_entry_value, 1)» -- in IR, only a 'swiftasync' parameter has an entry value
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-7.ll
define void @f() !dbg !4 {
  #dbg_value(i32 poison, !6, !DIExpression(DW_OP_LLVM_entry_value, 1), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-8.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_value(!DIArgList(i32 %i), !6, !DIExpression(DW_OP_LLVM_arg, 1), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-9.ll
define void @f(ptr swiftasync %a) !dbg !4 {
  #dbg_value(ptr %a, !6, !DIExpression(DW_OP_LLVM_entry_value, 1), !8)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-11.ll
define void @f(float %x) !dbg !4 {
  #dbg_declare(float %x, !6, !DIExpression(), !8)
  ; warning ir.metadata: «float %x» -- expected a pointer or an integer as the variable's address, found float
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-10.ll
define void @f(i32 %i) !dbg !4 {
  #dbg_declare(i32 %i, !6, !DIExpression(), !8)
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-11.ll
define void @f(float %x) !dbg !4 {
  #dbg_declare_value(float %x, !6, !DIExpression(), !8)
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-12.ll
define void @f() !dbg !4 {
  #dbg_other(i32 0)
  ; warning syntax.unknown-word: «#dbg_other» -- LLVM 22 knows no '#dbg_other' for a debug record
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-13.ll
define void @f() !dbg !4 {
  #dbg_label(!6, !8)
  ; warning ir.metadata: «!6» -- expected a !DILabel, found a !DILocalVariable
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-14.ll
define void @f() !dbg !4 {
  #dbg_label(!DILabel(scope: !7, name: "a", file: !1, line: 1), !8)
  ; warning ir.metadata: «!DILabel(scope: !7, name: "a", file: !1, line: 1)» -- this label is in the subprogram !7, but its location is in !4
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DISubprogram(name: "other", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-12.ll
define void @f() !dbg !4 {
  #dbg_label(!DILabel(scope: !4, name: "a", file: !1, line: 1), !8)
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-15.ll
define void @f(ptr %p) !dbg !4 {
  #dbg_assign(i32 0, !6, !DIExpression(), !5, ptr %p, !DIExpression(), !8)
  ; warning ir.metadata: «!5» -- expected a !DIAssignID, found a !DIBasicType
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-16.ll
define void @f() !dbg !4 {
  #dbg_assign(i32 0, !6, !DIExpression(), !9, !5, !DIExpression(), !8)
  ; warning ir.metadata: «!5» -- expected a type and a value, or !{}, found a !DIBasicType
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-17.ll
define void @f(ptr %p) !dbg !4 {
  #dbg_assign(i32 0, !6, !DIExpression(), !9, ptr %p, !5, !8)
  ; warning ir.metadata: «!5» -- expected a !DIExpression, found a !DIBasicType
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-13.ll
define void @f(ptr %p) !dbg !4 {
  #dbg_assign(i32 0, !6, !DIExpression(), !9, ptr %p, !DIExpression(), !8)
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-18.ll
define void @f(ptr %p) !dbg !4 {
  %r = load i8, ptr %p, !DIAssignID !9
  ; warning ir.metadata: «!DIAssignID !9» -- !DIAssignID is only for alloca, store and calls of intrinsics
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- sound-14.ll
define void @f(ptr %p) !dbg !4 {
  store i8 0, ptr %p, !DIAssignID !9
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- sound-15.ll
define void @f(ptr %p) !dbg !4 {
  call void @llvm.memset(ptr %p, i8 0, i32 1, i1 false), !DIAssignID !9
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-19.ll
define void @f() !dbg !4 {
  call void @g(), !dbg !5
  ; warning ir.metadata: «!5» -- expected a !DILocation, found a !DIBasicType
  ret void
}
!9 = distinct !DIAssignID()
declare void @g()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-20.ll
define void @f() !dbg !4 {
  call void @g(), !dbg !DILocation(scope: !7)
  ; warning ir.metadata: «!DILocation(scope: !7)» -- this location is in the subprogram !7, but the function is !4
  ret void
}
!9 = distinct !DIAssignID()
declare void @g()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DISubprogram(name: "other", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-21.ll
define void @f() !dbg !4 {
  call void @g(), !dbg !DILocation(scope: !4, atomGroup: 1)
  ; warning ir.metadata: «1» -- an atom group needs 'keyInstructions: true' in its subprogram, !4
  ret void
}
!9 = distinct !DIAssignID()
declare void @g()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-22.ll
define void @f() !dbg !4 {
  call void @g(), !other !{!8}
  ; error ir.metadata: «!other !{!8}» -- of the attachments, only !dbg and !llvm.loop may hold a !DILocation
  ret void
}
!9 = distinct !DIAssignID()
declare void @g()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-16.ll
define void @f() !dbg !4 {
  call void @g(), !llvm.loop !{!8}
  ret void
}
!9 = distinct !DIAssignID()
declare void @g()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-23.ll
define void @f() !dbg !4 {
  call void @f()
  ; warning ir.metadata: «@f» -- this call needs a !dbg, as both functions have debug information
  ret void
}
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-24.ll
define void @f() !dbg !4 {
  #dbg_value(i32 0, !9, !DIExpression(), !8)
  #dbg_value(i32 0, !10, !DIExpression(), !8)
  ; warning ir.metadata: «!10» -- !9 stands for parameter 1 already
  ret void
}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4)
!10 = !DILocalVariable(name: "b", arg: 1, scope: !4)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-17.ll
define void @f() !dbg !4 {
  #dbg_value(i32 0, !9, !DIExpression(), !8)
  #dbg_value(i32 0, !10, !DIExpression(), !8)
  ret void
}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4)
!10 = !DILocalVariable(name: "b", arg: 2, scope: !4)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-18.ll
define void @f() !dbg !4 {
  #dbg_value(i32 0, !9, !DIExpression(), !8)
  #dbg_value(i32 0, !10, !DIExpression(), !8)
  ret void
}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4)
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-25.ll
define void @f() !dbg !4 {
  br label %a
a:
  #dbg_value(i32 0, !6, !DIExpression(), !8)
  ; warning ir.metadata: «#dbg_value» -- expected this record after the phis of its block
  %r = phi i32 [ 0, %0 ]
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-19.ll
define void @f() !dbg !4 {
  call void @llvm.dbg.value(metadata i32 0, metadata !6, metadata !DIExpression()), !dbg !8
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-26.ll
define void @f() !dbg !4 {
  call void @llvm.dbg.value(metadata i32 0, metadata !6, metadata !DIExpression())
  ; warning ir.metadata: «@llvm.dbg.value» -- expected a !dbg on this call
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)

;--- faulty-27.ll
define void @f() !dbg !4 {
  #dbg_value(i32 0, !6, !DIExpression(), !8)
  ret void
}
define void @h() {
  call void @llvm.dbg.value(metadata i32 0, metadata !6, metadata !DIExpression())
  ; warning ir.metadata: «@llvm.dbg.value» -- expected a !dbg on this call
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-28.ll
define void @f() !dbg !4 !dbg !7 {
; warning ir.metadata: «!dbg !7» -- this function has a !dbg already
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DISubprogram(name: "other", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-29.ll
define void @f() !dbg !5 {
; warning ir.metadata: «!5» -- expected a !DISubprogram, found a !DIBasicType
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-30.ll
define void @f() !dbg !DISubprogram(spFlags: 0) {
; warning ir.metadata: «!DISubprogram(spFlags: 0)» -- the !dbg of a function is distinct if, and only if, the function is defined here
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-31.ll
define void @h() !dbg !4 {
  ret void
}
define void @f() !dbg !4 {
; warning ir.metadata: «!4» -- !4 is the subprogram of @h already
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-32.ll
declare !dbg !4 void @f()
; warning ir.metadata: «!4» -- the !dbg of a function is distinct if, and only if, the function is defined here
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- sound-20.ll
declare !dbg !DISubprogram(spFlags: 0) void @f()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- sound-21.ll
declare !dbg !5 void @f()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-33.ll
@a = global i32 0, !dbg !5
; warning ir.metadata: «!5» -- expected a !DIGlobalVariableExpression, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-34.ll
define void @f() !dbg !4 {
  call void @g()
  ret void
}
!llvm.dbg.cu = !{}
declare void @g()
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
; warning ir.metadata: «!0» -- expected this compile unit to be listed in !llvm.dbg.cu
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-35.ll
define void @f(ptr %p) !dbg !4 {
  call void @llvm.dbg.declare(metadata ptr %p, metadata !6), !dbg !8
  ; warning ir.metadata: «@llvm.dbg.declare» -- expected 3 arguments, found 2
  ret void
}
declare void @llvm.dbg.declare(metadata, metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- sound-22.ll
define void @f() !dbg !4 {
  call void @llvm.dbg.value(metadata i32 0, i64 0, metadata !6, metadata !DIExpression()), !dbg !8
  ret void
}
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)

;--- faulty-36.ll
define void @f() !dbg !4 {
  call void @llvm.dbg.value(metadata i32 0, metadata !6, metadata !DIExpression()), !dbg !8
  #dbg_value(i32 0, !6, !DIExpression(), !8)
  ; error ir.metadata: «#dbg_value(i32 0, !6, !DIExpression(), !8)» -- a module has debug records or calls of llvm.dbg.*, not both
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)
!8 = !DILocation(line: 2, scope: !4)
