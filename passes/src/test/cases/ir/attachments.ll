; Attachments and named metadata with a fixed form, one module for each.
; RUN: split-file %s %t

;--- 1.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i16 0, i16 4}
  ; error ir.metadata: «!range !{i16 0, i16 4}» -- expected a constant of the type i8 as a bound, found i16 0
  ret void
}

;--- 2.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 4, i8 4}
  ; error ir.metadata: «!range !{i8 4, i8 4}» -- expected two different bounds in a pair, found 4 twice
  ret void
}

;--- 3.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 0, i8 4, i8 4, i8 8}
  ; error ir.metadata: «!range !{i8 0, i8 4, i8 4, i8 8}» -- expected pairs that ascend and do not touch, but the one from 0 comes before that from 4
  ret void
}

;--- 4.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 -4, i8 4, i8 8, i8 -4}
  ; error ir.metadata: «!range !{i8 -4, i8 4, i8 8, i8 -4}» -- the last pair of bounds wraps around and reaches the first
  ret void
}

;--- 5.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 -4, i8 4, i8 8, i8 -5}
  ret void
}

;--- 6.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{}, !range !{i8 0, i8 1}
  ret void
}

;--- 7.ll
define void @f(ptr %p) {
  %v = load float, ptr %p, !range !{i8 0, i8 1}
  ; error ir.metadata: «!range !{i8 0, i8 1}» -- !range does not fit the result: expected an integer or a vector of integers, found float
  ret void
}

;--- 8.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias.addrspace !{i64 0, i64 1}
  ; error ir.metadata: «!noalias.addrspace !{i64 0, i64 1}» -- expected a constant of the type i32 as a bound, found i64 0
  ret void
}

;--- 9.ll
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !align !{i64 3}
  ; error ir.metadata: «!align !{i64 3}» -- expected an i64 that is a power of two up to 4294967296 as the alignment in the tuple, found i64 3
  ret void
}

;--- 10.ll
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !dereferenceable !{i32 4}
  ; error ir.metadata: «!dereferenceable !{i32 4}» -- expected an i64 as the size in the tuple, found i32 4
  ret void
}

;--- 11.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !dereferenceable !{i64 4}
  ; error ir.metadata: «!dereferenceable !{i64 4}» -- !dereferenceable does not fit the result: expected a pointer, found i8
  ret void
}

;--- 12.ll
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !nonnull !{i32 4}
  ; error ir.metadata: «!nonnull !{i32 4}» -- expected no elements in the tuple, found 1
  ret void
}

;--- 13.ll
define void @f(ptr %p) {
  %v = load float, ptr %p, !fpmath !{float 0.0}
  ; error ir.metadata: «!fpmath !{float 0.0}» -- expected a float above 0 as the accuracy in the tuple, found a value of the type float
  ret void
}

;--- 14.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !{!"a"}
  ; error ir.metadata: «!noalias !{!"a"}» -- expected a node as the scope in the tuple, found !"a"
  ret void
}

;--- 15.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !alias.scope !{!0}
  ; error ir.metadata: «!alias.scope !{!0}» -- !0 lacks its domain
  ret void
}
!0 = !{!0}

;--- 16.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !alias.scope !{!0}
  ; error ir.metadata: «!alias.scope !{!0}» -- expected a string or the node itself as the identity in !0, found !1
  ret void
}
!0 = !{!1, !1}
!1 = !{!1}

;--- 17.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !alias.scope !{!0}
  ret void
}
!0 = !{!0, !1, !"s"}
!1 = !{!1, !"d"}

;--- 18.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !llvm.access.group !{i8 0}
  ; error ir.metadata: «!llvm.access.group !{i8 0}» -- expected a node as the group in the tuple, found i8 0
  ret void
}

;--- 19.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !llvm.access.group !{!0}
  ret void
}
!0 = distinct !{}

;--- 20.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !annotation !{}
  ; error ir.metadata: «!annotation !{}» -- the tuple lacks its annotation
  ret void
}

;--- 21.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !captures !{!"address"}
  ; error ir.metadata: «!captures !{!"address"}» -- !captures is only for store
  ret void
}

;--- 22.ll
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !nofree !{}
  ; error ir.metadata: «!nofree !{}» -- !nofree is only for inttoptr
  ret void
}

;--- 23.ll
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{}
  ; error ir.metadata: «!captures !{}» -- the tuple lacks its component
  ret void
}

;--- 24.ll
define void @f() {
  %p = inttoptr i64 1 to ptr, !nofree !{i8 0}
  ; error ir.metadata: «!nofree !{i8 0}» -- expected no elements in the tuple, found 1
  ret void
}

;--- 25.ll
define void @f() {
  call void @f(), !alloc_token !{}
  ; error ir.metadata: «!alloc_token !{}» -- the tuple lacks its type
  ret void
}

;--- 26.ll
define void @f() {
  call void @f(), !callee_type !{i8 0}
  ; error ir.metadata: «!callee_type !{i8 0}» -- expected a node as the type in the tuple, found i8 0
  ret void
}

;--- 27.ll
define void @f() {
  fence acquire, !callee_type !{}
  ; error ir.metadata: «!callee_type !{}» -- !callee_type is only for call, invoke or callbr
  ret void
}

;--- 28.ll
define void @f() {
  call void @f(), !callsite !{!"a"}
  ; error ir.metadata: «!callsite !{!"a"}» -- expected an integer as the frame in the tuple, found !"a"
  ret void
}

;--- 29.ll
define void @f() {
  call void @f(), !memprof !{!{!{i64 1}}}
  ; error ir.metadata: «!memprof !{!{!{i64 1}}}» -- the tuple lacks its kind
  ret void
}

;--- 30.ll
define void @f() {
  call void @f(), !memprof !{!{!{i64 1}, !"cold"}}, !callsite !{i64 1}
  ret void
}

;--- 31.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !2, i64 4}
  ret void
}
!9 = !{!"root"}
!1 = !{!"int", !9, i64 0}
!2 = !{!"float", !9, i64 0}
!3 = !{!"pair", !1, i64 0, !2, i64 4}

;--- 32.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !2, i64 0}
  ; error ir.metadata: «!tbaa !{!3, !2, i64 0}» -- !3 has no !2 at offset 0
  ret void
}
!9 = !{!"root"}
!1 = !{!"int", !9, i64 0}
!2 = !{!"float", !9, i64 0}
!3 = !{!"pair", !1, i64 0, !2, i64 4}

;--- 33.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !3, i64 0}
  ; error ir.metadata: «!tbaa !{!3, !3, i64 0}» -- expected a scalar type, with a name, a parent and the offset 0, found !3
  ret void
}
!9 = !{!"root"}
!1 = !{!"int", !9, i64 0}
!2 = !{!"float", !9, i64 0}
!3 = !{!"pair", !1, i64 0, !2, i64 4}

;--- 34.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!0, !1, i64 0}
  ret void
}
!0 = !{!"int", !{}}
!1 = !{!"int", !{}}

;--- 35.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!0, !0, i64 0, i64 2}
  ; error ir.metadata: «!tbaa !{!0, !0, i64 0, i64 2}» -- expected 0 or 1 at the end of an access tag, found i64 2
  ret void
}
!0 = !{!"int", !{}}

;--- 36.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!0, !0, i64 0}
  ; error ir.metadata: «!tbaa !{!0, !0, i64 0}» -- the parents of the access type !0 never reach a root
  ret void
}
!0 = !{!"int", !0}

;--- 37.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!0, !0, i64 0}
  ; error ir.metadata: «!tbaa !{!0, !0, i64 0}» -- expected 4 or 5 elements in this access tag, found 3
  ret void
}
!0 = !{!{}, i64 1, !"int"}

;--- 38.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!{!"s", !0, i64 4, !0, i64 0}, !0, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !0, i64 4, !0, i64 0}, !0, i64 0}» -- expected a name, then types with ascending offsets, in a tuple
  ret void
}
!0 = !{!"int", !{}}

;--- 39.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!"root"}
  ; error ir.metadata: «!tbaa !{!"root"}» -- expected a scalar type, with a name, a parent and the offset 0, found a tuple
  ret void
}

;--- 40.ll
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{}
  ; error ir.metadata: «!tbaa !{}» -- expected a base type, an access type and an offset in an access tag
  ret void
}

;--- 41.ll
define void @f() {
  br i1 true, label %a, label %a, !prof !{!"branch_weights", i32 1}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1}» -- expected 2 branch weights for this br, found 1
a:
  ret void
}

;--- 42.ll
define void @f() {
  br i1 true, label %a, label %a, !prof !{!"branch_weights", !"expected", i32 1, i32 2}
a:
  ret void
}

;--- 43.ll
define void @f() {
  br label %a, !prof !{!"branch_weights", i32 1, i32 2}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1, i32 2}» -- expected 1 branch weight for this br, found 2
a:
  ret void
}

;--- 44.ll
define void @f() {
  call void @f(), !prof !{!"branch_weights", float 1.0}
  ; error ir.metadata: «!prof !{!"branch_weights", float 1.0}» -- expected an integer as a branch weight, found a value of the type float
  ret void
}

;--- 45.ll
define void @f() {
  fence acquire, !prof !{!"branch_weights", i32 1}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1}» -- branch weights are only for branches, calls and select
  ret void
}

;--- 46.ll
define void @f() {
  call void @f(), !prof !{}
  ; error ir.metadata: «!prof !{}» -- the tuple lacks its kind
  ret void
}

;--- 47.ll
declare !prof !{!"function_entry_count", i64 1} void @f()
; error ir.metadata: «!prof !{!"function_entry_count", i64 1}» -- a declaration takes no !prof

;--- 48.ll
define void @f() !prof !{!"branch_weights", i32 1} {
; error ir.metadata: «!prof !{!"branch_weights", i32 1}» -- expected the !prof of a function to start with !"function_entry_count"
  fence acquire
  ret void
}

;--- 49.ll
define void @f() !prof !{!"function_entry_count"} {
; error ir.metadata: «!prof !{!"function_entry_count"}» -- the tuple lacks its count
  fence acquire
  ret void
}

;--- 50.ll
define void @f() !kcfi_type !{i64 1} {
; error ir.metadata: «!kcfi_type !{i64 1}» -- expected an i32 as the hash in the tuple, found i64 1
  fence acquire
  ret void
}

;--- 51.ll
declare !kcfi_type !{i64 1} void @f()
; error ir.metadata: «!kcfi_type !{i64 1}» -- expected an i32 as the hash in the tuple, found i64 1

;--- 52.ll
define void @f() !kcfi_type !{i32 1} !kcfi_type !{i32 2} {
; error ir.metadata: «!kcfi_type !{i32 2}» -- this function has a !kcfi_type already
  fence acquire
  ret void
}

;--- 53.ll
@g = global i8 0, !associated !{i8 0}
; error ir.metadata: «!associated !{i8 0}» -- expected a pointer as the global in the tuple, found i8 0

;--- 54.ll
@g = external global i8, !absolute_symbol !{i64 -1, i64 -1}

;--- 55.ll
@g = external global i8, !absolute_symbol !{i64 0, i64 0}
; error ir.metadata: «!absolute_symbol !{i64 0, i64 0}» -- expected two different bounds in a pair, found 0 twice

;--- 56.ll
declare !absolute_symbol !{} void @f()
; error ir.metadata: «!absolute_symbol !{}» -- expected one or more pairs of bounds, found 0 elements

;--- 57.ll
declare !associated !{} void @f()
; error ir.metadata: «!associated !{}» -- the tuple lacks its global

;--- 58.ll
define void @f(i8 %a) {
  call void @llvm.mine(metadata !{i8 %a})
  ; error ir.metadata: «i8 %a» -- a tuple cannot hold a local value
  ret void
}
declare void @llvm.mine(metadata)

;--- 59.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a behaviour from 1 to 8 in the module flag 'a', found 9
!0 = !{i32 9, !"a", i32 1}

;--- 60.ll
!llvm.module.flags = !{!0, !1}
; error ir.metadata: «!1» -- the module flag 'a' is listed already
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 2, !"a", i32 1}

;--- 61.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the value of the module flag 'a', found !"b"
!0 = !{i32 7, !"a", !"b"}

;--- 62.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer from 0 up as the value of the module flag 'a', found i32 -1
!0 = !{i32 8, !"a", i32 -1}

;--- 63.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a node as the value of the module flag 'a', found i32 1
!0 = !{i32 5, !"a", i32 1}

;--- 64.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- the tuple lacks its value
!0 = !{i32 3, !"a", !{!"b"}}

;--- 65.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the value of the module flag 'wchar_size', found !"4"
!0 = !{i32 1, !"wchar_size", !"4"}

;--- 66.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- the tuple lacks its count
!0 = !{i32 5, !"CG Profile", !{!{null, null}}}

;--- 67.ll
!llvm.ident = !{!0}
; error ir.metadata: «!0» -- expected a string as the text in !0, found i32 1
!0 = !{i32 1}

;--- 68.ll
!name = distinct !{}
; error ir.metadata: «!name» -- expected a plain list such as !{!0} after this name

;--- 69.ll
!name = !{!DIFile(filename: "a", directory: "b")}
; error ir.metadata: «!DIFile(filename: "a", directory: "b")» -- named metadata holds only references such as !0

;--- 70.ll
define void @f(i8 %a) {
  %b = add i8 %a, %a
  br label %c
  uselistorder i8 %a, { 1, 0 }
c:
; error ir.use-list-order: «c:» -- only another 'uselistorder' may follow one in a function
  ret void
}

;--- 71.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a module flag, found a !DIBasicType
!0 = !DIBasicType()
