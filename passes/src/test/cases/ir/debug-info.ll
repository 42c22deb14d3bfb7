; Debug records and debug metadata, one module for each. What LLVM may drop is a warning.
; RUN: split-file %s %t

;--- 1.ll
define void @f() {
  #dbg_value(i8 0, !DILocalVariable(scope: !0), !DIExpression())
  ; error ir.metadata: «#dbg_value» -- expected 4 arguments, found 3
  ret void
}
!0 = distinct !DISubprogram(unit: !1)
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))

;--- 2.ll
define void @f() {
  #dbg_label(i8 0, !{})
  ; error ir.metadata: «i8 0» -- expected a !DILabel, found i8 0
  ret void
}

;--- 3.ll
define void @f() !dbg !1 {
  #dbg_value(i8 0, !1, !DIExpression(), !DILocation(scope: !1))
  ; warning ir.metadata: «!1» -- expected a !DILocalVariable, found a !DISubprogram
  ret void
}
!llvm.module.flags = !{!9}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))
!1 = distinct !DISubprogram(unit: !0)

;--- 4.ll
define void @f() !dbg !1 {
  br label %a
  #dbg_value(i8 0, !DILocalVariable(scope: !1), !DIExpression(), !DILocation(scope: !1))
a:
; error ir.metadata: «a:» -- expected an instruction after the debug record above
  ret void
}
!llvm.module.flags = !{!9}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))
!1 = distinct !DISubprogram(unit: !0)

;--- 5.ll
define void @f() !dbg !1 {
  #dbg_value(i8 0, !2, !DIExpression(), !3)
  call void @llvm.dbg.value(metadata i8 0, metadata !2, metadata !DIExpression()), !dbg !3
  ; error ir.metadata: «call void @llvm.dbg.value(metadata i8 0, metadata !2, metadata !DIExpression()), !dbg !3» -- a module has debug records or calls of llvm.dbg.*, not both
  ret void
}
!llvm.module.flags = !{!9}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))
!1 = distinct !DISubprogram(unit: !0)
!2 = !DILocalVariable(scope: !1)
!3 = !DILocation(scope: !1)

;--- 6.ll
define void @f() !dbg !1 {
  fence acquire, !dbg !DILocation(scope: !2)
  ; warning ir.metadata: «!DILocation(scope: !2)» -- this location is in the subprogram !2, but the function is !1
  ret void
}
!llvm.module.flags = !{!9}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))
!1 = distinct !DISubprogram(unit: !0)
!2 = distinct !DISubprogram(unit: !0)

;--- 7.ll
define void @f() {
  fence acquire, !dbg !{null}
  ; warning ir.metadata: «!{null}» -- expected a !DILocation, found a tuple
  ret void
}

;--- 8.ll
@g = global i8 0, !dbg !{null}
; warning ir.metadata: «!{null}» -- expected a !DIGlobalVariableExpression, found a tuple

;--- 9.ll
!llvm.dbg.cu = !{!0}
; warning ir.metadata: «!{!0}» -- this list cannot hold a !DIBasicType
!0 = !DIBasicType()

;--- 10.ll
!name = !{!0}
!0 = !DISubprogram(name: "f")
; error ir.metadata: «!DISubprogram» -- expected 'distinct' before !DISubprogram

;--- 11.ll
!name = !{!0}
!0 = !DISubprogram(name: "f", spFlags: DISPFlagOptimized)

;--- 12.ll
!name = !{!0}
!0 = !DISubprogram(spFlags: 0, unit: !1)
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram with 'unit' must be a definition
!llvm.dbg.cu = !{!1}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))

;--- 13.ll
!name = !{!0}
!0 = !DIFile(filename: "a", directory: "", checksum: "0")
; error ir.metadata: «!DIFile» -- 'checksumkind' and 'checksum' come together

;--- 14.ll
!name = !{!0}
!0 = distinct !DICompileUnit(file: !DIFile(filename: "a", directory: ""))
; error ir.metadata: «!DICompileUnit» -- expected either 'language' or 'sourceLanguageName'

;--- 15.ll
!name = !{!0}
!0 = !DIEnumerator(name: "a", value: -1, isUnsigned: true)
; error ir.metadata: «!DIEnumerator» -- an unsigned enumerator cannot be negative

;--- 16.ll
!name = !{!0}
!0 = !DIBasicType(tag: DW_TAG_member)
; warning ir.metadata: «DW_TAG_member» -- a !DIBasicType cannot be a DW_TAG_member

;--- 17.ll
!name = !{!0}
!0 = !DICompositeType(tag: DW_TAG_array_type)
; warning ir.metadata: «!DICompositeType» -- with DW_TAG_array_type needs 'baseType'

;--- 18.ll
!name = !{!0}
!0 = !DICompositeType(tag: DW_TAG_union_type, elements: !{null})
; warning ir.metadata: «!{null}» -- this list cannot hold null

;--- 19.ll
!name = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_typedef, baseType: !"int")
; warning ir.metadata: «!"int"» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found !"int"

;--- 20.ll
!name = !{!0}
!0 = !DISubroutineType(types: !{null, i8 0})
; warning ir.metadata: «!{null, i8 0}» -- this list cannot hold i8 0

;--- 21.ll
!name = !{!0}
!0 = !DISubroutineType(types: !DIBasicType())
; warning ir.metadata: «!DIBasicType()» -- expected a list, found a !DIBasicType

;--- 22.ll
!name = !{!0}
!0 = !DILocation(scope: !DIBasicType())
; warning ir.metadata: «!DIBasicType()» -- expected a !DISubprogram, !DILexicalBlock or !DILexicalBlockFile, found a !DIBasicType

;--- 23.ll
!name = !{!0}
!0 = !DIExpression(DW_OP_plus_uconst)
; warning ir.metadata: «DW_OP_plus_uconst» -- DW_OP_plus_uconst takes 1 operand

;--- 24.ll
!name = !{!0}
!0 = !DIExpression(DW_OP_stack_value, DW_OP_deref)
; warning ir.metadata: «DW_OP_stack_value» -- DW_OP_stack_value comes last, or right before a fragment

;--- 25.ll
!name = !{!0}
!0 = !DIExpression(DW_OP_LLVM_fragment, 0, 8, DW_OP_deref)
; warning ir.metadata: «DW_OP_LLVM_fragment» -- DW_OP_LLVM_fragment comes last

;--- 26.ll
!name = !{!0}
!0 = !DIExpression(DW_OP_call2, 1)
; warning ir.metadata: «DW_OP_call2» -- DW_OP_call2 is not among the operations that LLVM takes in an expression

;--- 27.ll
!name = !{!0}
!0 = !DIExpression(DW_OP_constu, 1, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8)

;--- 28.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !{}, emissionKind: Everything)
; warning ir.metadata: «Everything» -- expected NoDebug, FullDebug, LineTablesOnly or DebugDirectivesOnly

;--- 29.ll
!0 = !DIMacro(type: DW_MACINFO_define, name: "a")

;--- 30.ll
define void @f() !dbg !1 {
  call void @f()
  ; warning ir.metadata: «@f» -- this call needs a !dbg, as both functions have debug information
  ret void
}
!llvm.module.flags = !{!9}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))
!1 = distinct !DISubprogram(unit: !0)
