; Debug metadata. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
!named = !{!9}
!9 = !DIExpression(0, 1, 9)
; warning ir.metadata: «0» -- 0 is not among the operations that LLVM takes in an expression

;--- sound-1.ll
!named = !{!9}
!9 = !DIExpression(6)

;--- sound-2.ll
!named = !{!9}
!9 = !DIExpression(16, 1)

;--- faulty-2.ll
!named = !{!9}
!9 = !DIExpression(16)
; warning ir.metadata: «16» -- 16 takes 1 operand

;--- faulty-3.ll
!named = !{!9}
!9 = !DIExpression(4096, 0, 8, 6)
; warning ir.metadata: «4096» -- 4096 comes last

;--- faulty-4.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_swap)
; warning ir.metadata: «DW_OP_swap» -- DW_OP_swap needs two values on the stack

;--- sound-3.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_deref, DW_OP_swap)

;--- faulty-5.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_plus_uconst)
; warning ir.metadata: «DW_OP_plus_uconst» -- DW_OP_plus_uconst takes 1 operand

;--- faulty-6.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_stack_value, DW_OP_deref)
; warning ir.metadata: «DW_OP_stack_value» -- DW_OP_stack_value comes last, or right before a fragment

;--- faulty-7.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_fragment, 0, 8, DW_OP_deref)
; warning ir.metadata: «DW_OP_LLVM_fragment» -- DW_OP_LLVM_fragment comes last

;--- faulty-8.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_entry_value, 2)
; warning ir.metadata: «DW_OP_LLVM_entry_value» -- DW_OP_LLVM_entry_value comes first, and its operand is 1

;--- sound-4.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_entry_value, 1)

;--- sound-5.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_entry_value, 1)

;--- faulty-9.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_entry_value, 1)
; warning ir.metadata: «DW_OP_entry_value» -- DW_OP_entry_value is not among the operations that LLVM takes in an expression

;--- faulty-10.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_lit1)
; warning ir.metadata: «DW_OP_lit1» -- DW_OP_lit1 is not among the operations that LLVM takes in an expression

;--- faulty-11.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_other)
; warning ir.metadata: «DW_OP_other» -- LLVM 22 takes no DW_OP_other here; did you mean 'DW_OP_over'?

;--- faulty-12.ll
!named = !{!9}
!9 = !DIExpression(-1)
; error ir.metadata: «-1» -- expected a name like DW_OP_... or a number from 0 to 18446744073709551615

;--- faulty-13.ll
!named = !{!9}
!9 = !DIExpression(18446744073709551616)
; error ir.metadata: «18446744073709551616» -- expected a name like DW_OP_... or a number from 0 to 18446744073709551615

;--- faulty-14.ll
!named = !{!9}
!9 = !DIExpression(a: 1)
; error ir.metadata: «a: 1» -- the operations of an expression have no field names

;--- faulty-15.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_deref | DW_OP_deref)
; error ir.metadata: «DW_OP_deref | DW_OP_deref» -- expected a name like DW_OP_... or a number from 0 to 18446744073709551615

;--- faulty-16.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_breg0)
; warning ir.metadata: «DW_OP_breg0» -- DW_OP_breg0 takes 1 operand

;--- sound-6.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_breg0, 0, 0)

;--- sound-7.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_reg0, 0)

;--- sound-8.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_implicit_pointer, DW_OP_deref)

;--- faulty-17.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_xderef_size, 1)
; warning ir.metadata: «DW_OP_xderef_size» -- DW_OP_xderef_size is not among the operations that LLVM takes in an expression

;--- faulty-18.ll
!named = !{!9}
!9 = !DIExpression(DW_ATE_signed)
; warning ir.metadata: «DW_ATE_signed» -- DW_ATE_signed is not among the operations that LLVM takes in an expression

;--- faulty-19.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_other)
; warning ir.metadata: «DW_ATE_other» -- LLVM 22 takes no DW_ATE_other here

;--- faulty-20.ll
!named = !{!9}
!9 = !DILocation(line: 1)
; error ir.metadata: «!DILocation» -- !DILocation needs the field 'scope'
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-21.ll
!named = !{!9}
!9 = !DILocation(scope: null)
; error ir.metadata: «null» -- expected a metadata node, found null
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-22.ll
!named = !{!9}
!9 = !DILocation(scope: !1)
; warning ir.metadata: «!1» -- expected a !DISubprogram, !DILexicalBlock or !DILexicalBlockFile, found a !DIFile
!10 = !DISubprogram(name: "f", spFlags: 0)
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-23.ll
!named = !{!9}
!9 = !DILocation(scope: !10)
; warning ir.metadata: «!10» -- expected a !DISubprogram, !DILexicalBlock or !DILexicalBlockFile, found a !DISubprogram
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-24.ll
!named = !{!9}
!9 = !DILocation(line: 4294967296, scope: !10)
; error ir.metadata: «4294967296» -- expected a number from 0 to 4294967295, found 4294967296
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-25.ll
!named = !{!9}
!9 = !DILocation(column: 65536, scope: !10)
; error ir.metadata: «65536» -- expected a number from 0 to 65535, found 65536
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-26.ll
!named = !{!9}
!9 = !DILocation(line: -1, scope: !10)
; error ir.metadata: «-1» -- expected a number from 0 to 4294967295, found -1
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-27.ll
!named = !{!9}
!9 = !DILocation(other: 1, scope: !10)
; warning ir.metadata: «other» -- LLVM 22 has no field 'other' in !DILocation
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-28.ll
!named = !{!9}
!9 = !DILocation(line: 1 2, scope: !10)
; error ir.metadata: «1 2» -- expected a number from 0 to 4294967295, found 1 2
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-29.ll
!named = !{!9}
!9 = !DILocation(scope: (a: 1))
; error ir.metadata: «(a: 1)» -- expected a metadata node, found a list
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-30.ll
!named = !{!9}
!9 = !DILocation(scope: {})
; error ir.metadata: «{}» -- expected a metadata node, found a list
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- faulty-31.ll
!named = !{!9}
!9 = !DILocation(isImplicitCode: 1, scope: !10)
; error ir.metadata: «1» -- expected 'true' or 'false', found 1
!10 = !DISubprogram(name: "f", spFlags: 0)

;--- sound-9.ll
!named = !{!9}
!9 = !DILocation(scope: !4)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-32.ll
!named = !{!9}
!9 = !DILocation(scope: !4, inlinedAt: !4)
; warning ir.metadata: inlinedAt: «!4» -- expected a !DILocation, found a !DISubprogram
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-33.ll
!named = !{!9}
!9 = !GenericDINode(tag: 0)
; warning ir.metadata: «!GenericDINode» -- a !GenericDINode needs 'tag'

;--- faulty-34.ll
!named = !{!9}
!9 = !GenericDINode(tag: DW_TAG_null)
; warning ir.metadata: «!GenericDINode» -- a !GenericDINode cannot have DW_TAG_null

;--- faulty-35.ll
!named = !{!9}
!9 = !GenericDINode(tag: 65536)
; error ir.metadata: «65536» -- expected a name like DW_TAG_... or a number from 0 to 65535

;--- faulty-36.ll
!named = !{!9}
!9 = !GenericDINode(tag: DW_TAG_other)
; warning ir.metadata: «DW_TAG_other» -- LLVM 22 takes no DW_TAG_other here

;--- faulty-37.ll
!named = !{!9}
!9 = !GenericDINode(tag: "a")
; error ir.metadata: «"a"» -- expected a name like DW_TAG_... or a number from 0 to 65535

;--- faulty-38.ll
!named = !{!9}
!9 = !GenericDINode(tag: DW_ATE_signed)
; warning ir.metadata: «DW_ATE_signed» -- LLVM 22 takes no DW_ATE_signed here

;--- faulty-39.ll
!named = !{!9}
!9 = !GenericDINode(tag: 1, operands: !{})
; error ir.metadata: «!{}» -- expected a list in braces, found metadata

;--- sound-10.ll
!named = !{!9}
!9 = !GenericDINode(tag: 1, operands: {i32 0})

;--- faulty-40.ll
!named = !{!9}
!9 = !GenericDINode()
; error ir.metadata: «!GenericDINode» -- !GenericDINode needs the field 'tag'

;--- faulty-41.ll
!named = !{!9}
!9 = !DIOther()
; warning ir.metadata: «!DIOther» -- LLVM 22 has no !DIOther

;--- faulty-42.ll
!named = !{!9}
!9 = !DIAssignID()
; error ir.metadata: «!DIAssignID» -- expected 'distinct' before !DIAssignID

;--- faulty-43.ll
!named = !{!9}
!9 = distinct !DIAssignID(a: 1)
; warning ir.metadata: «a» -- LLVM 22 has no field 'a' in !DIAssignID

;--- faulty-44.ll
!named = !{!9}
!9 = !DISubrange(count: 1, upperBound: 1)
; warning ir.metadata: «!DISubrange» -- a !DISubrange with 'count' cannot have 'upperBound'

;--- faulty-45.ll
!named = !{!9}
!9 = !DISubrange(count: -2)
; error ir.metadata: «-2» -- expected a number from 0 to 9223372036854775807, found -2

;--- faulty-46.ll
!named = !{!9}
!9 = !DISubrange(count: i32 -2)
; warning ir.metadata: «!DISubrange» -- expected a count from -1 up

;--- faulty-47.ll
!named = !{!9}
!9 = !DISubrange(count: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-48.ll
!named = !{!9}
!9 = !DISubrange(count: null)
; error ir.metadata: «null» -- expected a number from 0 to 9223372036854775807, found null

;--- faulty-49.ll
!named = !{!9}
!9 = !DISubrange(lowerBound: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-50.ll
!named = !{!9}
!9 = !DISubrange(upperBound: !"a")
; warning ir.metadata: «!"a"» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found !"a"

;--- faulty-51.ll
!named = !{!9}
!9 = !DISubrange(stride: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-52.ll
!named = !{!9}
!9 = !DISubrange(lowerBound: 9223372036854775808)
; error ir.metadata: «9223372036854775808» -- expected a number from -9223372036854775808 to 9223372036854775807, found

;--- faulty-53.ll
!named = !{!9}
!9 = !DIGenericSubrange(count: 1, stride: 1)
; warning ir.metadata: «!DIGenericSubrange» -- a !DIGenericSubrange needs 'lowerBound'

;--- faulty-54.ll
!named = !{!9}
!9 = !DIGenericSubrange(count: 1, lowerBound: 1)
; warning ir.metadata: «!DIGenericSubrange» -- a !DIGenericSubrange needs 'stride'

;--- sound-11.ll
!named = !{!9}
!9 = !DIGenericSubrange(lowerBound: 1, stride: 1)

;--- faulty-55.ll
!named = !{!9}
!9 = !DIGenericSubrange(count: 1, upperBound: 1, lowerBound: 1, stride: 1)
; warning ir.metadata: «!DIGenericSubrange» -- a !DIGenericSubrange with 'count' cannot have 'upperBound'

;--- faulty-56.ll
!named = !{!9}
!9 = !DIGenericSubrange(count: i32 1, lowerBound: 1, stride: 1)
; warning ir.metadata: «i32 1» -- expected a !DILocalVariable, !DIGlobalVariable or !DIExpression, found i32 1

;--- sound-12.ll
!named = !{!9}
!9 = !DIGenericSubrange(count: -5, lowerBound: 1, stride: 1)

;--- faulty-57.ll
!named = !{!9}
!9 = !DISubrangeType(baseType: !1)
; warning ir.metadata: «!1» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-58.ll
!named = !{!9}
!9 = !DISubrangeType(lowerBound: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-59.ll
!named = !{!9}
!9 = !DISubrangeType(upperBound: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-60.ll
!named = !{!9}
!9 = !DISubrangeType(bias: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-61.ll
!named = !{!9}
!9 = !DISubrangeType(size: !5)
; warning ir.metadata: «!5» -- expected a constant, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-13.ll
!named = !{!9}
!9 = !DISubrangeType(scope: !{})

;--- faulty-62.ll
!named = !{!9}
!9 = !DIEnumerator(name: "a")
; error ir.metadata: «!DIEnumerator» -- !DIEnumerator needs the field 'value'

;--- faulty-63.ll
!named = !{!9}
!9 = !DIEnumerator(name: "a", value: -1, isUnsigned: true)
; error ir.metadata: «!DIEnumerator» -- an unsigned enumerator cannot be negative

;--- faulty-64.ll
!named = !{!9}
!9 = !DIBasicType(tag: DW_TAG_member)
; warning ir.metadata: «DW_TAG_member» -- a !DIBasicType cannot be a DW_TAG_member

;--- faulty-65.ll
!named = !{!9}
!9 = !DIBasicType(encoding: 256)
; error ir.metadata: «256» -- expected a name like DW_ATE_... or a number from 0 to 255

;--- faulty-66.ll
!named = !{!9}
!9 = !DIBasicType(encoding: DW_ATE_other)
; warning ir.metadata: «DW_ATE_other» -- LLVM 22 takes no DW_ATE_other here

;--- sound-14.ll
!named = !{!9}
!9 = !DIBasicType(flags: DIFlagBigEndian | DIFlagLittleEndian)

;--- faulty-67.ll
!named = !{!9}
!9 = !DIBasicType(flags: DIFlagBigEndian DIFlagPublic)
; error ir.metadata: «DIFlagBigEndian DIFlagPublic» -- expected a name like DIFlag... or a number from 0 to 4294967295

;--- faulty-68.ll
!named = !{!9}
!9 = !DIBasicType(flags: DIFlagOther)
; warning ir.metadata: «DIFlagOther» -- LLVM 22 takes no DIFlagOther here

;--- faulty-69.ll
!named = !{!9}
!9 = !DIBasicType(flags: DIFlagZero)
; warning ir.metadata: «DIFlagZero» -- LLVM 22 takes no DIFlagZero here

;--- faulty-70.ll
!named = !{!9}
!9 = !DIBasicType(flags: DIFlagLargest)
; warning ir.metadata: «DIFlagLargest» -- LLVM 22 takes no DIFlagLargest here

;--- faulty-71.ll
!named = !{!9}
!9 = !DIBasicType(tag: DW_TAG_base_type | DW_TAG_base_type)
; error ir.metadata: «DW_TAG_base_type | DW_TAG_base_type» -- expected a name like DW_TAG_... or a number from 0 to 65535

;--- faulty-72.ll
!named = !{!9}
!9 = !DIBasicType(name: "a" "b")
; error ir.metadata: «"a" "b"» -- expected a string, found "a" "b"

;--- faulty-73.ll
!named = !{!9}
!9 = !DIStringType(tag: DW_TAG_member)
; warning ir.metadata: «DW_TAG_member» -- a !DIStringType cannot be a DW_TAG_member

;--- faulty-74.ll
!named = !{!9}
!9 = !DIFixedPointType(encoding: DW_ATE_signed)
; warning ir.metadata: «!DIFixedPointType» -- a !DIFixedPointType needs DW_ATE_signed_fixed or DW_ATE_unsigned_fixed

;--- faulty-75.ll
!named = !{!9}
!9 = !DIFixedPointType(tag: DW_TAG_unspecified_type, encoding: DW_ATE_signed_fixed)
; warning ir.metadata: «DW_TAG_unspecified_type» -- a !DIFixedPointType cannot be a DW_TAG_unspecified_type

;--- faulty-76.ll
!named = !{!9}
!9 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Rational, factor: 1)
; warning ir.metadata: «!DIFixedPointType» -- a !DIFixedPointType with Rational cannot have 'factor'

;--- faulty-77.ll
!named = !{!9}
!9 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Binary, numerator: 1)
; warning ir.metadata: «!DIFixedPointType» -- a !DIFixedPointType with 'numerator' needs Rational

;--- faulty-78.ll
!named = !{!9}
!9 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: Other)
; warning ir.metadata: «Other» -- expected Binary, Decimal or Rational

;--- faulty-79.ll
!named = !{!9}
!9 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, kind: 3)
; error ir.metadata: «3» -- expected Binary, Decimal or Rational or a number from 0 to 2

;--- sound-15.ll
!named = !{!9}
!9 = !DIFixedPointType(encoding: DW_ATE_signed_fixed, factor: 2147483648)

;--- faulty-80.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member)
; error ir.metadata: «!DIDerivedType» -- !DIDerivedType needs the field 'baseType'

;--- faulty-81.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_base_type, baseType: null)
; warning ir.metadata: «DW_TAG_base_type» -- a !DIDerivedType cannot be a DW_TAG_base_type

;--- faulty-82.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_variable, baseType: null)
; warning ir.metadata: «!DIDerivedType» -- a !DIDerivedType with DW_TAG_variable needs DIFlagStaticMember

;--- sound-16.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_variable, baseType: null, flags: DIFlagStaticMember)

;--- faulty-83.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null, extraData: !1)
; warning ir.metadata: «!1» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-84.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_template_alias, baseType: null, extraData: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-17.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_template_alias, baseType: null, extraData: !{!5})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-85.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, extraData: !5)
; warning ir.metadata: «!5» -- expected a constant, string, !DIObjCProperty or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-18.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, extraData: !{i32 1})

;--- sound-19.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, extraData: !"a")

;--- sound-20.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_typedef, baseType: null, extraData: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-86.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !DIBasicType(encoding: DW_ATE_float))
; warning ir.metadata: «!DIBasicType(encoding: DW_ATE_float)» -- expected a !DICompositeType, !DISubrangeType or !DIBasicType, found a !DIBasicType

;--- sound-21.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-22.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !DISubrangeType())

;--- faulty-87.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: !1)
; warning ir.metadata: «!1» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-88.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, scope: !{})
; warning ir.metadata: «!{}» -- expected a !DISubprogram, !DILexicalBlock, !DILexicalBlockFile or the like, found a tuple

;--- faulty-89.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, dwarfAddressSpace: 1)
; warning ir.metadata: «!DIDerivedType» -- a !DIDerivedType with 'dwarfAddressSpace' needs DW_TAG_pointer_type,

;--- faulty-90.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, size: !5)
; warning ir.metadata: «!5» -- expected a constant, !DILocalVariable, !DIGlobalVariable or the like, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-23.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, offset: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-91.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, baseType: null, file: !5)
; warning ir.metadata: «!5» -- expected a !DIFile, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-92.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: null, ptrAuthKey: 8)
; error ir.metadata: «8» -- expected a number from 0 to 7, found 8

;--- faulty-93.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_member)
; warning ir.metadata: «DW_TAG_member» -- a !DICompositeType cannot be a DW_TAG_member

;--- faulty-94.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_array_type)
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with DW_TAG_array_type needs 'baseType'

;--- faulty-95.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, elements: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-96.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, elements: !{null})
; warning ir.metadata: «!{null}» -- this list cannot hold null

;--- faulty-97.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, vtableHolder: !1)
; warning ir.metadata: «!1» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-98.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, flags: DIFlagLValueReference | DIFlagRValueReference)
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with DIFlagLValueReference cannot have DIFlagRValueReference

;--- faulty-99.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, flags: DIFlagTypePassByValue | DIFlagTypePassByReference)
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with DIFlagTypePassByValue cannot have DIFlagTypePassByReference

;--- faulty-100.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, flags: DIFlagReservedBit4)
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType cannot have DIFlagReservedBit4

;--- faulty-101.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, flags: DIFlagVector)
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with DIFlagVector needs 'elements'
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-102.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, flags: DIFlagVector, elements: !{!5})
; warning ir.metadata: «!DICompositeType» -- a vector type has one !DISubrange as its 'elements'
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-24.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, flags: DIFlagVector, elements: !{!DISubrange(count: 2)})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-103.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_variant_part, discriminator: !5)
; warning ir.metadata: «!5» -- expected a !DIDerivedType, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-25.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, discriminator: null)

;--- faulty-104.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, dataLocation: !DIExpression())
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with 'dataLocation' needs DW_TAG_array_type

;--- faulty-105.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, associated: !DIExpression())
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with 'associated' needs DW_TAG_array_type

;--- faulty-106.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, allocated: !DIExpression())
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with 'allocated' needs DW_TAG_array_type

;--- faulty-107.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, rank: 1)
; warning ir.metadata: «!DICompositeType» -- a !DICompositeType with 'rank' needs DW_TAG_array_type

;--- faulty-108.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, templateParams: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-109.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, templateParams: !{!5})
; warning ir.metadata: «!{!5}» -- this list cannot hold a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-110.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, enumKind: DW_APPLE_ENUM_KIND_Other)
; warning ir.metadata: «DW_APPLE_ENUM_KIND_Other» -- expected DW_APPLE_ENUM_KIND_Closed or DW_APPLE_ENUM_KIND_Open

;--- sound-26.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, enumKind: DW_APPLE_ENUM_KIND_Open)

;--- faulty-111.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, enumKind: "a")
; error ir.metadata: «"a"» -- expected DW_APPLE_ENUM_KIND_Closed or DW_APPLE_ENUM_KIND_Open or a number from 0 to 65535

;--- faulty-112.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, runtimeLang: 65536)
; error ir.metadata: «65536» -- expected a name like DW_LANG_... or a number from 0 to 65535

;--- faulty-113.ll
!named = !{!9}
!9 = !DISubroutineType(types: !{!1})
; warning ir.metadata: «!{!1}» -- this list cannot hold a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-114.ll
!named = !{!9}
!9 = !DISubroutineType(types: !{!"a"})
; warning ir.metadata: «!{!"a"}» -- this list cannot hold !"a"

;--- faulty-115.ll
!named = !{!9}
!9 = !DISubroutineType(types: null, flags: DIFlagLValueReference | DIFlagRValueReference)
; warning ir.metadata: «!DISubroutineType» -- a !DISubroutineType with DIFlagLValueReference cannot have DIFlagRValueReference

;--- faulty-116.ll
!named = !{!9}
!9 = !DISubroutineType(types: null, cc: 256)
; error ir.metadata: «256» -- expected a name like DW_CC_... or a number from 0 to 255

;--- faulty-117.ll
!named = !{!9}
!9 = !DIFile(filename: "a", directory: "", checksumkind: CSK_MD5)
; error ir.metadata: «!DIFile» -- 'checksumkind' and 'checksum' come together

;--- faulty-118.ll
!named = !{!9}
!9 = !DIFile(filename: "a", directory: "", checksumkind: CSK_MD5, checksum: "0")
; warning ir.metadata: «!DIFile» -- expected 32 hexadecimal digits as this kind of checksum

;--- faulty-119.ll
!named = !{!9}
!9 = !DIFile(filename: "a", directory: "", checksumkind: 1, checksum: "0")
; error ir.metadata: «1» -- expected CSK_MD5, CSK_SHA1 or CSK_SHA256

;--- faulty-120.ll
!named = !{!9}
!9 = !DIFile(filename: "a", directory: "", checksumkind: CSK_MD5, checksum: "0000000000000000000000000000000x")
; warning ir.metadata: «!DIFile» -- expected 32 hexadecimal digits as this kind of checksum

;--- faulty-121.ll
!named = !{!9}
!9 = !DINamespace(scope: !{})
; warning ir.metadata: «!{}» -- expected a !DISubprogram, !DILexicalBlock, !DILexicalBlockFile or the like, found a tuple

;--- faulty-122.ll
!named = !{!9}
!9 = !DIModule(scope: null, name: "")
; warning ir.metadata: «!DIModule» -- a !DIModule needs 'name'

;--- sound-27.ll
!named = !{!9}
!9 = !DIModule(scope: !{}, name: "a")

;--- faulty-123.ll
!named = !{!9}
!9 = !DITemplateTypeParameter(type: !1)
; warning ir.metadata: «!1» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-124.ll
!named = !{!9}
!9 = !DITemplateValueParameter(tag: DW_TAG_member, value: null)
; warning ir.metadata: «DW_TAG_member» -- a !DITemplateValueParameter cannot be a DW_TAG_member

;--- faulty-125.ll
!named = !{!9}
!9 = !DIGlobalVariable(name: "a")
; warning ir.metadata: «!DIGlobalVariable» -- a !DIGlobalVariable that is a definition needs 'type'

;--- sound-28.ll
!named = !{!9}
!9 = !DIGlobalVariable(name: "a", isDefinition: false)

;--- faulty-126.ll
!named = !{!9}
!9 = !DIGlobalVariable(name: "")
; error ir.metadata: «""» -- expected a string that is not empty, found ""

;--- faulty-127.ll
!named = !{!9}
!9 = !DIGlobalVariable(type: !5, declaration: !5)
; warning ir.metadata: declaration: «!5» -- expected a !DIDerivedType, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-128.ll
!named = !{!9}
!9 = !DIGlobalVariableExpression(var: null, expr: !DIExpression())
; warning ir.metadata: «!DIGlobalVariableExpression» -- a !DIGlobalVariableExpression needs 'var'

;--- sound-29.ll
!named = !{!9}
!9 = !DIGlobalVariableExpression(var: !DIGlobalVariable(type: !5), expr: null)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- sound-30.ll
!named = !{!9}
!9 = !DIGlobalVariableExpression(var: !DIGlobalVariable(type: !5), expr: !DIExpression(DW_OP_LLVM_fragment, 16, 16))
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-129.ll
!named = !{!9}
!9 = !DILocalVariable(scope: !1)
; warning ir.metadata: «!1» -- expected a !DISubprogram, !DILexicalBlock or !DILexicalBlockFile, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-130.ll
!named = !{!9}
!9 = !DILabel(scope: !1, name: "a", file: !1, line: 1)
; warning ir.metadata: «!1» -- expected a !DISubprogram, !DILexicalBlock or !DILexicalBlockFile, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-131.ll
!named = !{!9}
!9 = !DILexicalBlock(scope: !1)
; warning ir.metadata: «!1» -- expected a !DISubprogram, !DILexicalBlock or !DILexicalBlockFile, found a !DIFile
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-132.ll
!named = !{!9}
!9 = !DIImportedEntity(tag: DW_TAG_member, scope: null)
; warning ir.metadata: «DW_TAG_member» -- a !DIImportedEntity cannot be a DW_TAG_member

;--- faulty-133.ll
!named = !{!9}
!9 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !{})
; warning ir.metadata: «!{}» -- expected a !DISubprogram, !DILexicalBlock, !DILexicalBlockFile or the like, found a tuple

;--- faulty-134.ll
!named = !{!9}
!9 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: null, entity: !{})
; warning ir.metadata: «!{}» -- expected a debug node, found a tuple

;--- sound-31.ll
!named = !{!9}
!9 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: null, file: !{})

;--- faulty-135.ll
!named = !{!9}
!9 = !DIMacro(type: DW_MACINFO_start_file, name: "a")
; warning ir.metadata: «!DIMacro» -- a !DIMacro needs DW_MACINFO_define or DW_MACINFO_undef

;--- faulty-136.ll
!named = !{!9}
!9 = !DIMacro(type: DW_MACINFO_define, name: "")
; warning ir.metadata: «!DIMacro» -- a !DIMacro needs 'name'

;--- faulty-137.ll
!named = !{!9}
!9 = !DIMacro(type: 256, name: "a")
; error ir.metadata: «256» -- expected DW_MACINFO_define, DW_MACINFO_undef, DW_MACINFO_start_file, DW_MACINFO_end_file

;--- faulty-138.ll
!named = !{!9}
!9 = !DIMacroFile(type: DW_MACINFO_define, file: !1)
; warning ir.metadata: «!DIMacroFile» -- a !DIMacroFile with 'type' needs DW_MACINFO_start_file
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-139.ll
!named = !{!9}
!9 = !DIMacroFile(file: !1, nodes: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!1 = !DIFile(filename: "a.c", directory: "/")
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-140.ll
!named = !{!9}
!9 = !DIMacroFile(file: !1, nodes: !{!5})
; warning ir.metadata: «!{!5}» -- this list cannot hold a !DIBasicType
!1 = !DIFile(filename: "a.c", directory: "/")
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-141.ll
!named = !{!9}
!9 = !DICommonBlock(scope: null, declaration: !5)
; warning ir.metadata: «!5» -- expected a !DIGlobalVariable, found a !DIBasicType
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-142.ll
!named = !{!9}
!9 = !DILexicalBlock(scope: !4, column: 1)
; warning ir.metadata: «!DILexicalBlock» -- a !DILexicalBlock with 'column' needs 'line'
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- sound-32.ll
!named = !{!9}
!9 = !DILexicalBlock(scope: !4, line: 1, column: 1)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-143.ll
!named = !{!9}
!9 = !DILocalVariable(scope: !4, type: !3)
; warning ir.metadata: «!3» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-144.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, line: 1)
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram with 'line' needs 'file'
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-145.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, type: !5)
; warning ir.metadata: «!5» -- expected a !DISubroutineType, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-146.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, containingType: !1)
; warning ir.metadata: «!1» -- expected a !DIBasicType, !DIDerivedType, !DICompositeType or the like, found a !DIFile
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-147.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, unit: !0)
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram with 'unit' must be a definition
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-148.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, declaration: !DISubprogram(spFlags: 0))
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram with 'declaration' must be a definition
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-149.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, flags: DIFlagAllCallsDescribed)
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram with DIFlagAllCallsDescribed must be a definition
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-150.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, thrownTypes: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-151.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, thrownTypes: !{!1})
; warning ir.metadata: «!{!1}» -- this list cannot hold a !DIFile
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-152.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, virtuality: 3)
; error ir.metadata: «3» -- expected a name like DW_VIRTUALITY_... or a number from 0 to 2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-153.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: DISPFlagOther)
; warning ir.metadata: «DISPFlagOther» -- LLVM 22 takes no DISPFlagOther here
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-154.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 8, unit: !0)
; error ir.metadata: «!DISubprogram» -- expected 'distinct' before !DISubprogram
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-155.ll
!named = !{!9}
!9 = distinct !DISubprogram()
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram that is a definition needs 'unit'
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-156.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !1)
; warning ir.metadata: «!1» -- expected a !DICompileUnit, found a !DIFile
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-157.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, declaration: !4)
; warning ir.metadata: «!4» -- expected a !DISubprogram, found a !DISubprogram that is a definition
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- faulty-158.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, retainedNodes: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-159.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, retainedNodes: !{null})
; warning ir.metadata: «!{null}» -- this list cannot hold null
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-160.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, retainedNodes: !{!5})
; warning ir.metadata: «!{!5}» -- this list cannot hold a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-161.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, retainedNodes: !{!6})
; warning ir.metadata: «!{!6}» -- this list holds !6, whose scope is in the subprogram !4
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "a", scope: !4, type: !5)

;--- faulty-162.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, retainedNodes: !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: !1)})
; warning ir.metadata: «!{!DIImportedEntity(tag: DW_TAG_imported_module, scope: !1)}» -- this list holds a !DIImportedEntity, whose scope is in no subprogram
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- sound-33.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, retainedNodes: !{!DILocalVariable(scope: !9)})
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-163.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, flags: DIFlagLValueReference | DIFlagRValueReference)
; warning ir.metadata: «!DISubprogram» -- a !DISubprogram with DIFlagLValueReference cannot have DIFlagRValueReference
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- sound-34.ll
!named = !{!9}
!9 = distinct !DISubprogram(unit: !0, scope: !DICompositeType(tag: DW_TAG_class_type, identifier: "a"))
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-164.ll
!0 = !DICompileUnit(language: DW_LANG_C, file: !1)
; error ir.metadata: «!DICompileUnit» -- expected 'distinct' before !DICompileUnit
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-165.ll
!0 = distinct !DICompileUnit(file: !1)
; error ir.metadata: «!DICompileUnit» -- expected either 'language' or 'sourceLanguageName'
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-166.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, sourceLanguageName: DW_LNAME_C, file: !1)
; error ir.metadata: «!DICompileUnit» -- expected either 'language' or 'sourceLanguageName'
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-167.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, sourceLanguageVersion: 1, file: !1)
; error ir.metadata: «!DICompileUnit» -- 'sourceLanguageVersion' needs 'sourceLanguageName' too
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-168.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "", directory: ""))
; warning ir.metadata: «!DIFile(filename: "", directory: "")» -- expected a !DIFile, found a !DIFile without 'filename'
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-169.ll
!0 = !{}
!llvm.dbg.cu = !{!0}
; warning ir.metadata: «!{!0}» -- this list cannot hold a tuple
!llvm.module.flags = !{!2}
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-170.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: 4)
; error ir.metadata: «4» -- expected NoDebug, FullDebug, LineTablesOnly or DebugDirectivesOnly or a number from 0 to 3
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-171.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: Other)
; warning ir.metadata: «Other» -- expected NoDebug, FullDebug, LineTablesOnly or DebugDirectivesOnly
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-172.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, nameTableKind: 4)
; error ir.metadata: «4» -- expected Default, GNU, Apple or None or a number from 0 to 3
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-173.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, enums: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-174.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, enums: !{!5})
; warning ir.metadata: «!{!5}» -- this list cannot hold a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-175.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, enums: !{!DICompositeType(tag: DW_TAG_union_type)})
; warning ir.metadata: «!{!DICompositeType(tag: DW_TAG_union_type)}» -- this list cannot hold a !DICompositeType without DW_TAG_enumeration_type
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-176.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-177.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !{!4})
; warning ir.metadata: «!{!4}» -- this list cannot hold a !DISubprogram that is a definition
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "f", type: !3, spFlags: DISPFlagDefinition, unit: !0)

;--- sound-35.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !{!DISubprogram(spFlags: 0)})
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-178.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, globals: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-179.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, globals: !{!5})
; warning ir.metadata: «!{!5}» -- this list cannot hold a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-180.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, imports: !5)
; warning ir.metadata: «!5» -- expected a list, found a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-181.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, imports: !{!5})
; warning ir.metadata: «!{!5}» -- this list cannot hold a !DIBasicType
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

;--- faulty-182.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, macros: !{!{}})
; warning ir.metadata: «!{!{}}» -- this list cannot hold a tuple
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-183.ll
!llvm.dbg.other = !{}
; warning ir.metadata: «!llvm.dbg.other» -- of the names that start with !llvm.dbg., LLVM takes only !llvm.dbg.cu
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-184.ll
!named = !{!9}
!9 = !DIEnumerator(value: 1)
; error ir.metadata: «!DIEnumerator» -- !DIEnumerator needs the field 'name'

;--- faulty-185.ll
!named = !{!9}
!9 = !DISubroutineType()
; error ir.metadata: «!DISubroutineType» -- !DISubroutineType needs the field 'types'

;--- faulty-186.ll
!named = !{!9}
!9 = !DIFile(directory: "")
; error ir.metadata: «!DIFile» -- !DIFile needs the field 'filename'

;--- faulty-187.ll
!named = !{!9}
!9 = !DIFile(filename: "")
; error ir.metadata: «!DIFile» -- !DIFile needs the field 'directory'

;--- faulty-188.ll
!named = !{!9}
!9 = !DIMacroFile()
; error ir.metadata: «!DIMacroFile» -- !DIMacroFile needs the field 'file'

;--- faulty-189.ll
!named = !{!9}
!9 = !DILexicalBlockFile(scope: !1)
; error ir.metadata: «!DILexicalBlockFile» -- !DILexicalBlockFile needs the field 'discriminator'
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-190.ll
!named = !{!9}
!9 = !DITemplateTypeParameter()
; error ir.metadata: «!DITemplateTypeParameter» -- !DITemplateTypeParameter needs the field 'type'

;--- faulty-191.ll
!named = !{!9}
!9 = !DILabel(scope: !1, name: "a", file: !1)
; error ir.metadata: «!DILabel» -- !DILabel needs the field 'line'
!1 = !DIFile(filename: "a.c", directory: "/")

;--- faulty-192.ll
!named = !{!9}
!9 = !DIGlobalVariableExpression(expr: null)
; error ir.metadata: «!DIGlobalVariableExpression» -- !DIGlobalVariableExpression needs the field 'var'

;--- faulty-193.ll
!named = !{!9}
!9 = !DIGlobalVariableExpression(var: null)
; error ir.metadata: «!DIGlobalVariableExpression» -- !DIGlobalVariableExpression needs the field 'expr'

;--- faulty-194.ll
!named = !{!9}
!9 = !DILocation(1)
; error ir.metadata: «1» -- expected a field's name and a ':' before this

;--- faulty-195.ll
!named = !{!9}
!9 = !DIBasicType(flags: "a")
; error ir.metadata: «"a"» -- expected a name like DIFlag... or a number from 0 to 4294967295

;--- faulty-196.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, thisAdjustment: "a")
; error ir.metadata: «"a"» -- expected a number from -2147483648 to 2147483647, found "a"

;--- faulty-197.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, thisAdjustment: -2147483649)
; error ir.metadata: «-2147483649» -- expected a number from -2147483648 to 2147483647, found -2147483649

;--- faulty-198.ll
!named = !{!9}
!9 = !DIBasicType(encoding: "a")
; error ir.metadata: «"a"» -- expected a name like DW_ATE_... or a number from 0 to 255

;--- faulty-199.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, runtimeLang: "a")
; error ir.metadata: «"a"» -- expected a name like DW_LANG_... or a number from 0 to 65535

;--- faulty-200.ll
!named = !{!9}
!9 = !DICompositeType(tag: DW_TAG_union_type, runtimeLang: DW_LANG_Other)
; warning ir.metadata: «DW_LANG_Other» -- LLVM 22 takes no DW_LANG_Other here

;--- faulty-201.ll
!named = !{!9}
!9 = !DISubroutineType(types: null, cc: "a")
; error ir.metadata: «"a"» -- expected a name like DW_CC_... or a number from 0 to 255

;--- faulty-202.ll
!named = !{!9}
!9 = !DISubroutineType(types: null, cc: DW_CC_other)
; warning ir.metadata: «DW_CC_other» -- LLVM 22 takes no DW_CC_other here

;--- faulty-203.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, virtuality: "a")
; error ir.metadata: «"a"» -- expected a name like DW_VIRTUALITY_... or a number from 0 to 2

;--- faulty-204.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: 0, virtuality: DW_VIRTUALITY_other)
; warning ir.metadata: «DW_VIRTUALITY_other» -- LLVM 22 takes no DW_VIRTUALITY_other here

;--- faulty-205.ll
!named = !{!9}
!9 = !DIMacro(type: "a", name: "a")
; error ir.metadata: «"a"» -- expected DW_MACINFO_define, DW_MACINFO_undef, DW_MACINFO_start_file, DW_MACINFO_end_file

;--- faulty-206.ll
!named = !{!9}
!9 = !DIMacro(type: DW_MACINFO_other, name: "a")
; warning ir.metadata: «DW_MACINFO_other» -- expected DW_MACINFO_define, DW_MACINFO_undef, DW_MACINFO_start_file, DW_MACINFO_end_file

;--- sound-36.ll
!named = !{!9}
!9 = !DIExpression(DW_OP_LLVM_entry_value, 1, 1)

;--- faulty-207.ll
!named = !{!9}
!9 = !DIStringType(flags: DIFlagBigEndian)
; warning ir.metadata: «flags» -- LLVM 22 has no field 'flags' in !DIStringType

;--- faulty-208.ll
!named = !{!9}
!9 = !DISubprogram(spFlags: DISPFlagZero)
; warning ir.metadata: «DISPFlagZero» -- LLVM 22 takes no DISPFlagZero here

;--- sound-37.ll
!named = !{!9}
!9 = !DISubprogram(isDefinition: true, spFlags: 0)

;--- sound-38.ll
!named = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, dwarfAddressSpace: 4294967295)

;--- sound-39.ll
!named = !{!9}
!9 = !DIEnumerator(name: "a", value: 340282366920938463463374607431768211456)

;--- faulty-209.ll
!0 = distinct !DICompileUnit(sourceLanguageName: "a", file: !1)
; error ir.metadata: «"a"» -- expected a name like DW_LNAME_... or a number from 0 to 65535
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-210.ll
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Other, file: !1)
; warning ir.metadata: «DW_LNAME_Other» -- LLVM 22 takes no DW_LNAME_Other here
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}

;--- faulty-211.ll
!0 = distinct !DICompileUnit(language: DW_LANG_C, nameTableKind: "a", file: !1)
; error ir.metadata: «"a"» -- expected Default, GNU, Apple or None or a number from 0 to 3
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
