@target = global ptr blockaddress(@numbered, %4) ; blockaddress(@numbered, %4) stays

define void @numbered() {
  br label %7
7:
  br label %4
4:
; error ir.numbering: «4»
  ret void
}

define i32 @equally_near(i32 %width_a, i32 %width_b, i64 %width_d) {
  %width_e = add i32 %width_c, 1
  ; error ir.undefined: «%width_c» -- did you mean '%width_a' or '%width_b'?
  ret i32 %width_e
}

define i32 @a_slip(i32 %height) {
  ret i32 %hieght
  ; error ir.undefined: «%hieght»
}

define i32 @a_sibling(i32 %value1) {
  ret i32 %value2
  ; error ir.undefined: «%value2»
}

define void @undeclared(ptr %p) {
  %r = call fastcc noundef signext i8 @missing(i8 noundef zeroext 1, ptr byval(i64) align 16 %p)
  ; error ir.undefined: «@missing»
  ret void
} ; stays here

declare void @rivals(i8 zeroext signext)
; error ir.attribute: «signext» -- contradicts 'zeroext'

define i32 @cast_with_and_without_a_use(i64 %n) {
  %unused = zext i64 %n to i16
  ; error ir.cast: «zext»
  %used = zext i64 %n to i32
  ; error ir.cast: «zext»
  ret i32 %used
}

define i32 @repeated_edge(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %p = phi i32 [ 1, %entry ]
  ; error ir.phi: «phi»
  ret i32 %p
}

declare void @llvm.gcroot(ptr, ptr)
declare i32 @personality(...)

define void @roots() nounwind personality ptr @personality {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr null)
  ; error statepoint.strategy: «@llvm.gcroot»
  ret void
}
