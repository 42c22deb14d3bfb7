target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%pair = type { i32, i64 }
$find = comdat any
@name = private unnamed_addr constant [3 x i8] c"no\00", align 1
@table = global { ptr, [2 x i32] } { ptr @name, [2 x i32] zeroinitializer }

declare void @note(ptr noundef nonnull, i32) #1
declare i32 @personality(...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1 immarg)

define linkonce_odr i64 @find(ptr noundef dereferenceable(16) captures(none) %p, i32 %n) #0 comdat personality ptr @personality !dbg !3 {
entry:
  %copy = alloca %pair, align 8
    #dbg_value(ptr %p, !8, !DIExpression(DW_OP_deref), !10)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %copy, ptr %p, i64 16, i1 false), !dbg !10
  switch i32 %n, label %loop [
    i32 0, label %done
  ]
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %noted ]
  %key = getelementptr inbounds %pair, ptr %p, i64 %i, i32 0, !dbg !11
  %0 = load i32, ptr %key, align 8, !tbaa !12
  store i32 %0, ptr %copy, align 8
  invoke void @note(ptr @name, i32 %0) #1 to label %noted unwind label %thrown, !dbg !11
noted:
  %next = add nuw nsw i64 %i, 1
  %wide = zext nneg i32 %n to i64
  %more = icmp ult i64 %next, %wide
  %either = select i1 %more, i64 %next, i64 81985529216486895
  br i1 %more, label %loop, label %done, !llvm.loop !15
thrown:
  %pad = landingpad { ptr, i32 } cleanup
  %kind = extractvalue { ptr, i32 } %pad, 1
  resume { ptr, i32 } %pad
done:
  %result = phi i64 [ 0, %entry ], [ %either, %noted ]
  ret i64 %result
}

attributes #0 = { uwtable memory(readwrite) "target-cpu"="x86-64" "target-features"="+sse2" }
attributes #1 = { cold }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "find.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "find", scope: !1, file: !1, line: 3, type: !4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!8})
!4 = !DISubroutineType(types: !{!5, !6})
!5 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 128, elements: !{!7})
!7 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !6, baseType: !5, size: 64, offset: 64)
!8 = !DILocalVariable(name: "p", arg: 1, scope: !3, type: !6)
!9 = distinct !DILexicalBlock(scope: !3, file: !1, line: 4)
!10 = !DILocation(line: 3, scope: !3)
!11 = !DILocation(line: 4, column: 5, scope: !9)
!12 = !{!13, !13, i64 0}
!13 = !{!"int", !14, i64 0}
!14 = !{!"types"}
!15 = distinct !{!15, !{!"llvm.loop.mustprogress"}}
