; Attachments, access tags and named metadata. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !range !{i32 0, i32 2, i32 2, i32 3}
  ; error ir.metadata: «!range !{i32 0, i32 2, i32 2, i32 3}» -- expected pairs that ascend and do not touch, but the one from 0 comes before that from 2
  ret void
}

;--- faulty-2.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !range !{i32 4, i32 5, i32 0, i32 2}
  ; error ir.metadata: «!range !{i32 4, i32 5, i32 0, i32 2}» -- expected pairs that ascend and do not touch, but the one from 4 comes before that from 0
  ret void
}

;--- faulty-3.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !nonnull !{}
  ; error ir.metadata: «!nonnull !{}» -- !nonnull does not fit the result: expected a pointer, found i32
  ret void
}

;--- faulty-4.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !align !{i64 4}
  ; error ir.metadata: «!align !{i64 4}» -- !align does not fit the result: expected a pointer, found i32
  ret void
}

;--- faulty-5.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !fpmath !{float 1.0}
  ; error ir.metadata: «!fpmath !{float 1.0}» -- !fpmath does not fit the result: expected a floating-point type, or a vector, array or
  ret void
}

;--- faulty-6.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !dereferenceable !{i64 4}
  ; error ir.metadata: «!dereferenceable !{i64 4}» -- !dereferenceable does not fit the result: expected a pointer, found i32
  ret void
}

;--- faulty-7.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias.addrspace !{i8 0, i8 1}
  ; error ir.metadata: «!noalias.addrspace !{i8 0, i8 1}» -- expected a constant of the type i32 as a bound, found i8 0
  ret void
}

;--- faulty-8.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !nofree !{}
  ; error ir.metadata: «!nofree !{}» -- !nofree is only for inttoptr
  ret void
}

;--- faulty-9.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !captures !{!"address"}
  ; error ir.metadata: «!captures !{!"address"}» -- !captures is only for store
  ret void
}

;--- faulty-10.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !alloc_token !{!"a", i1 0}
  ; error ir.metadata: «!alloc_token !{!"a", i1 0}» -- !alloc_token is only for call, invoke or callbr
  ret void
}

;--- faulty-11.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !callsite !{i64 1}
  ; error ir.metadata: «!callsite !{i64 1}» -- !callsite is only for call, invoke or callbr
  ret void
}

;--- faulty-12.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !memprof !{}
  ; error ir.metadata: «!memprof !{}» -- !memprof is only for call, invoke or callbr
  ret void
}

;--- faulty-13.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !callee_type !{}
  ; error ir.metadata: «!callee_type !{}» -- !callee_type is only for call, invoke or callbr
  ret void
}

;--- faulty-14.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{}
  ; error ir.metadata: «!prof !{}» -- the tuple lacks its kind
  ret void
}

;--- faulty-15.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{null}
  ; error ir.metadata: «!prof !{null}» -- expected a string as the kind in the tuple, found null
  ret void
}

;--- faulty-16.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"branch_weights", i32 1}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1}» -- branch weights are only for branches, calls and select
  ret void
}

;--- faulty-17.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"unknown", !"a"}
  ; error ir.metadata: «!prof !{!"unknown", !"a"}» -- unknown weights are only for branches, calls and select
  ret void
}

;--- faulty-18.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"other"}
  ; error ir.metadata: «!prof !{!"other"}» -- expected branch_weights, VP or unknown at the start of this !prof, found 'other'
  ret void
}

;--- faulty-19.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"VP", i32 0, i64 1, i64 1, i64 1}
  ; error ir.metadata: «!prof !{!"VP", i32 0, i64 1, i64 1, i64 1}» -- a value profile of the kind 0 is only for calls
  ret void
}

;--- sound-1.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"VP", i32 2, i64 1, i64 1, i64 1}
  ret void
}

;--- faulty-20.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !annotation !{}
  ; error ir.metadata: «!annotation !{}» -- the tuple lacks its annotation
  ret void
}

;--- faulty-21.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !annotation !{i32 0}
  ; error ir.metadata: «!annotation !{i32 0}» -- expected a string or a tuple of strings as the annotation in the tuple, found i32 0
  ret void
}

;--- sound-2.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !annotation !{!{!"a"}}
  ret void
}

;--- faulty-22.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !annotation !DIExpression()
  ; error ir.metadata: «!annotation !DIExpression()» -- expected a tuple with its annotation, found a !DIExpression
  ret void
}

;--- sound-3.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !mmra !{!"a", !"b"}
  ret void
}

;--- faulty-23.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !mmra !{!"a"}
  ; error ir.metadata: «!mmra !{!"a"}» -- the tuple lacks its suffix
  ret void
}

;--- sound-4.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !mmra !{!{!"a", !"b"}}
  ret void
}

;--- faulty-24.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !mmra !{!{!"a", i32 0}}
  ; error ir.metadata: «!mmra !{!{!"a", i32 0}}» -- expected a string as the suffix in the tuple, found i32 0
  ret void
}

;--- sound-5.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !mmra !{}
  ret void
}

;--- faulty-25.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !mmra !DIExpression()
  ; error ir.metadata: «!mmra !DIExpression()» -- expected a tuple with its prefix, found a !DIExpression
  ret void
}

;--- faulty-26.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !llvm.access.group !{!"a"}
  ; error ir.metadata: «!llvm.access.group !{!"a"}» -- expected a node as the group in the tuple, found !"a"
  ret void
}

;--- faulty-27.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !llvm.access.group !{!{!"a"}}
  ; error ir.metadata: «!llvm.access.group !{!{!"a"}}» -- expected no elements in the tuple, found 1
  ret void
}

;--- faulty-28.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!"a"}
  ; error ir.metadata: «!noalias !{!"a"}» -- expected a node as the scope in the tuple, found !"a"
  ret void
}

;--- faulty-29.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!{!"a"}}
  ; error ir.metadata: «!noalias !{!{!"a"}}» -- the tuple lacks its domain
  ret void
}

;--- faulty-30.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !alias.scope !{!{i32 0, !{!"d"}}}
  ; error ir.metadata: «!alias.scope !{!{i32 0, !{!"d"}}}» -- expected a string or the node itself as the identity in the tuple, found i32 0
  ret void
}

;--- faulty-31.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!{!"a", !"b"}}
  ; error ir.metadata: «!noalias !{!{!"a", !"b"}}» -- expected a node as the domain in the tuple, found !"b"
  ret void
}

;--- faulty-32.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!{!"a", !{!"d"}, i32 0}}
  ; error ir.metadata: «!noalias !{!{!"a", !{!"d"}, i32 0}}» -- expected a string as the name in the tuple, found i32 0
  ret void
}

;--- faulty-33.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!{!"a", !{}}}
  ; error ir.metadata: «!noalias !{!{!"a", !{}}}» -- the tuple lacks its identity
  ret void
}

;--- faulty-34.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!{!"a", !{i32 0}}}
  ; error ir.metadata: «!noalias !{!{!"a", !{i32 0}}}» -- expected a string or the node itself as the identity in the tuple, found i32 0
  ret void
}

;--- faulty-35.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noalias !{!{!"a", !{!"d", i32 0}}}
  ; error ir.metadata: «!noalias !{!{!"a", !{!"d", i32 0}}}» -- expected a string as the name in the tuple, found i32 0
  ret void
}

;--- faulty-36.ll
define void @f(ptr %p, i32 %i) {
  %r = load i32, ptr %p, !a !{i32 %i}
  ; error ir.metadata: «i32 %i» -- a tuple cannot hold a local value
  ret void
}

;--- faulty-37.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !a !{metadata !{}}
  ; error syntax.expected: «metadata» -- expected metadata or '}', found 'metadata'
  ret void
}

;--- faulty-38.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !a distinct !{}
  ; error syntax.invalid: «distinct» -- a distinct node needs a definition of its own, such as '!0 = distinct ...'
  ret void
}

;--- faulty-39.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !a !"b"
  ; error syntax.expected: «!"b"» -- expected a metadata node or a reference such as !0, found '!"b"'
  ret void
}

;--- faulty-40.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !a !DIArgList()
  ; error syntax.invalid: «!DIArgList» -- a !DIArgList stands only as the argument of a call or a debug record
  ret void
}

;--- faulty-41.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !llvm.loop !{!{!"llvm.loop.estimated_trip_count"}}
  ; warning ir.metadata: «!{!"llvm.loop.estimated_trip_count"}» -- expected one integer of at most 32 bits as the estimated trip count
  ret void
}

;--- faulty-42.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !llvm.loop !{!{!"llvm.loop.estimated_trip_count", i64 1}}
  ; warning ir.metadata: «!{!"llvm.loop.estimated_trip_count", i64 1}» -- expected one integer of at most 32 bits as the estimated trip count
  ret void
}

;--- sound-6.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !llvm.loop !{!{!"llvm.loop.estimated_trip_count", i32 1}}
  ret void
}

;--- faulty-43.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !nonnull !{i32 0}
  ; error ir.metadata: «!nonnull !{i32 0}» -- expected no elements in the tuple, found 1
  ret void
}

;--- faulty-44.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !align !{}
  ; error ir.metadata: «!align !{}» -- the tuple lacks its alignment
  ret void
}

;--- faulty-45.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !align !{i32 4}
  ; error ir.metadata: «!align !{i32 4}» -- expected an i64 that is a power of two up to 4294967296 as the alignment in the tuple,
  ret void
}

;--- faulty-46.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !align !{i64 3}
  ; error ir.metadata: «!align !{i64 3}» -- expected an i64 that is a power of two up to 4294967296 as the alignment in the tuple,
  ret void
}

;--- faulty-47.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !align !{i64 8589934592}
  ; error ir.metadata: «!align !{i64 8589934592}» -- expected an i64 that is a power of two up to 4294967296 as the alignment in the tuple,
  ret void
}

;--- faulty-48.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !{}
  ; error ir.metadata: «!dereferenceable !{}» -- the tuple lacks its size
  ret void
}

;--- faulty-49.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !{i32 4}
  ; error ir.metadata: «!dereferenceable !{i32 4}» -- expected an i64 as the size in the tuple, found i32 4
  ret void
}

;--- faulty-50.ll
define void @f(float %x) {
  %r = fadd float %x, %x, !fpmath !{}
  ; error ir.metadata: «!fpmath !{}» -- the tuple lacks its accuracy
  ret void
}

;--- faulty-51.ll
define void @f(float %x) {
  %r = fadd float %x, %x, !fpmath !{double 1.0}
  ; error ir.metadata: «!fpmath !{double 1.0}» -- expected a float above 0 as the accuracy in the tuple, found a value of the type double
  ret void
}

;--- faulty-52.ll
define void @f(float %x) {
  %r = fadd float %x, %x, !fpmath !{float 0.0}
  ; error ir.metadata: «!fpmath !{float 0.0}» -- expected a float above 0 as the accuracy in the tuple, found a value of the type float
  ret void
}

;--- faulty-53.ll
define void @f(float %x) {
  %r = fadd float %x, %x, !fpmath !{i32 1}
  ; error ir.metadata: «!fpmath !{i32 1}» -- expected a float above 0 as the accuracy in the tuple, found i32 1
  ret void
}

;--- faulty-54.ll
define void @f() {
  %r = add i32 0, 0, !range !{i32 0, i32 1}
  ; error ir.metadata: «!range !{i32 0, i32 1}» -- !range is only for load, call or invoke
  ret void
}

;--- faulty-55.ll
define void @f() {
  %r = add i32 0, 0, !invariant.group !{}
  ; error ir.metadata: «!invariant.group !{}» -- !invariant.group is only for load or store
  ret void
}

;--- faulty-56.ll
define void @f() {
  %r = add i32 0, 0, !mmra !{}
  ; error ir.metadata: «!mmra !{}» -- !mmra is only for load, store, atomicrmw, cmpxchg, fence, call, invoke or callbr
  ret void
}

;--- faulty-57.ll
define void @f() {
  %r = add i32 0, 0, !noalias.addrspace !{i32 0, i32 1}
  ; error ir.metadata: «!noalias.addrspace !{i32 0, i32 1}» -- !noalias.addrspace is only for load, store, atomicrmw, cmpxchg or call
  ret void
}

;--- faulty-58.ll
define void @f() {
  %r = add i32 0, 0, !tbaa !{}
  ; error ir.metadata: «!tbaa !{}» -- !tbaa is only for load, store, call, va_arg, atomicrmw or cmpxchg
  ret void
}

;--- faulty-59.ll
define void @f() {
  %r = inttoptr i64 0 to ptr, !nofree !{i32 0}
  ; error ir.metadata: «!nofree !{i32 0}» -- expected no elements in the tuple, found 1
  ret void
}

;--- faulty-60.ll
define void @f(<4 x i32> %v) {
  %r = inttoptr <4 x i32> %v to <4 x ptr>, !nofree !{}
  ; error ir.metadata: «!nofree !{}» -- !nofree does not fit the result: expected a pointer, found <4 x ptr>
  ret void
}

;--- faulty-61.ll
define void @f(ptr %p) {
  %r = call ptr %p(), !nonnull !{}
  ; error ir.metadata: «!nonnull !{}» -- !nonnull is only for load
  ret void
}

;--- faulty-62.ll
define void @f(ptr %p) {
  %r = call ptr %p(), !align !{i64 4}
  ; error ir.metadata: «!align !{i64 4}» -- !align is only for load
  ret void
}

;--- faulty-63.ll
define void @f(ptr %p) {
  %r = call ptr %p(), !dereferenceable !{i64 4}
  ; error ir.metadata: «!dereferenceable !{i64 4}» -- !dereferenceable is only for load or inttoptr
  ret void
}

;--- faulty-64.ll
define void @f(ptr %p) {
  %r = call ptr %p() memory(none), !mmra !{}
  ; error ir.metadata: «!mmra !{}» -- !mmra is only for a call that may read or write memory
  ret void
}

;--- faulty-65.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"branch_weights", i32 1}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1}» -- expected 2 branch weights for this select, found 1
  ret void
}

;--- sound-7.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"branch_weights", !"expected", i32 1, i32 1}
  ret void
}

;--- sound-8.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"branch_weights", !"other", i32 1, i32 1}
  ret void
}

;--- faulty-66.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"branch_weights", i32 1, float 1.0}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1, float 1.0}» -- expected an integer as a branch weight, found a value of the type float
  ret void
}

;--- faulty-67.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"unknown"}
  ; error ir.metadata: «!prof !{!"unknown"}» -- the tuple lacks its origin
  ret void
}

;--- faulty-68.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"unknown", i32 0}
  ; error ir.metadata: «!prof !{!"unknown", i32 0}» -- expected a string that is not empty as the origin in the tuple, found i32 0
  ret void
}

;--- faulty-69.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"unknown", !""}
  ; error ir.metadata: «!prof !{!"unknown", !""}» -- expected a string that is not empty as the origin in the tuple, found !""
  ret void
}

;--- sound-9.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i8 0, !prof !{!"unknown", !"a"}
  ret void
}

;--- faulty-70.ll
define void @f(ptr %p) {
  store i32 0, ptr %p, !captures !{!"address"}
  ; error ir.metadata: «!captures !{!"address"}» -- !captures is only for the store of a pointer
  ret void
}

;--- faulty-71.ll
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{}
  ; error ir.metadata: «!captures !{}» -- the tuple lacks its component
  ret void
}

;--- faulty-72.ll
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{i32 0}
  ; error ir.metadata: «!captures !{i32 0}» -- expected address, address_is_null, provenance or read_provenance as the component in the
  ret void
}

;--- faulty-73.ll
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"other"}
  ; error ir.metadata: «!captures !{!"other"}» -- expected address, address_is_null, provenance or read_provenance as the component in the
  ret void
}

;--- sound-10.ll
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"address", !"provenance"}
  ret void
}

;--- faulty-74.ll
define void @f() {
  call void @g(), !prof !{!"VP"}
  ; error ir.metadata: «!prof !{!"VP"}» -- the tuple lacks its site
  ret void
}
declare void @g()

;--- faulty-75.ll
define void @f() {
  call void @g(), !prof !{!"VP", !"a", i64 1, i64 1, i64 1}
  ; error ir.metadata: «!prof !{!"VP", !"a", i64 1, i64 1, i64 1}» -- expected an integer as the site in the tuple, found !"a"
  ret void
}
declare void @g()

;--- faulty-76.ll
define void @f() {
  call void @g(), !prof !{!"VP", i32 3, i64 1, i64 1, i64 1}
  ; error ir.metadata: «!prof !{!"VP", i32 3, i64 1, i64 1, i64 1}» -- expected a kind of value profile from 0 to 2, found 3
  ret void
}
declare void @g()

;--- faulty-77.ll
define void @f() {
  call void @g(), !prof !{!"VP", i32 0, i64 1, i64 1}
  ; error ir.metadata: «!prof !{!"VP", i32 0, i64 1, i64 1}» -- the tuple lacks its count
  ret void
}
declare void @g()

;--- faulty-78.ll
define void @f() {
  call void @g(), !prof !{!"VP", i32 0, i64 1}
  ; error ir.metadata: «!prof !{!"VP", i32 0, i64 1}» -- the tuple lacks its value
  ret void
}
declare void @g()

;--- sound-11.ll
define void @f() {
  call void @g(), !prof !{!"VP", i32 0, i64 1, i64 1, i64 1}
  ret void
}
declare void @g()

;--- faulty-79.ll
define void @f() {
  call void @g(), !prof !{!"branch_weights", i32 1, i32 1}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1, i32 1}» -- expected 1 branch weight for this call, found 2
  ret void
}
declare void @g()

;--- faulty-80.ll
define void @f() {
  call void @g(), !memprof !{}
  ; error ir.metadata: «!memprof !{}» -- the tuple lacks its allocation
  ret void
}
declare void @g()

;--- faulty-81.ll
define void @f() {
  call void @g(), !memprof !{!{!{i64 1}}}
  ; error ir.metadata: «!memprof !{!{!{i64 1}}}» -- the tuple lacks its kind
  ret void
}
declare void @g()

;--- faulty-82.ll
define void @f() {
  call void @g(), !memprof !{!{null, !"a"}}
  ; error ir.metadata: «!memprof !{!{null, !"a"}}» -- expected a node as the stack in the tuple, found null
  ret void
}
declare void @g()

;--- faulty-83.ll
define void @f() {
  call void @g(), !memprof !{!{!"a", !"a"}}
  ; error ir.metadata: «!memprof !{!{!"a", !"a"}}» -- expected a node as the stack in the tuple, found !"a"
  ret void
}
declare void @g()

;--- faulty-84.ll
define void @f() {
  call void @g(), !memprof !{!{!{i64 1}, i32 0}}
  ; error ir.metadata: «!memprof !{!{!{i64 1}, i32 0}}» -- expected a string as the kind in the tuple, found i32 0
  ret void
}
declare void @g()

;--- faulty-85.ll
define void @f() {
  call void @g(), !memprof !{!{!{i64 1}, !"a", !"b"}}
  ; error ir.metadata: «!memprof !{!{!{i64 1}, !"a", !"b"}}» -- expected a node as the context in the tuple, found !"b"
  ret void
}
declare void @g()

;--- faulty-86.ll
define void @f() {
  call void @g(), !memprof !{!{!{i64 1}, !"a", !{i64 1}}}
  ; error ir.metadata: «!memprof !{!{!{i64 1}, !"a", !{i64 1}}}» -- the tuple lacks its size
  ret void
}
declare void @g()

;--- faulty-87.ll
define void @f() {
  call void @g(), !memprof !{!{!{i64 1}, !"a", !{i64 1, !"b"}}}
  ; error ir.metadata: «!memprof !{!{!{i64 1}, !"a", !{i64 1, !"b"}}}» -- expected an integer as the size in the tuple, found !"b"
  ret void
}
declare void @g()

;--- sound-12.ll
define void @f() {
  call void @g(), !memprof !{!{!{i64 1}, !"a", !{i64 1, i64 1}}}
  ret void
}
declare void @g()

;--- faulty-88.ll
define void @f() {
  call void @g(), !callsite !{}
  ; error ir.metadata: «!callsite !{}» -- the tuple lacks its frame
  ret void
}
declare void @g()

;--- faulty-89.ll
define void @f() {
  call void @g(), !callsite !{!"a"}
  ; error ir.metadata: «!callsite !{!"a"}» -- expected an integer as the frame in the tuple, found !"a"
  ret void
}
declare void @g()

;--- faulty-90.ll
define void @f() {
  call void @g(), !callee_type !{!"a"}
  ; error ir.metadata: «!callee_type !{!"a"}» -- expected a node as the type in the tuple, found !"a"
  ret void
}
declare void @g()

;--- faulty-91.ll
define void @f() {
  call void @g(), !callee_type !{!{i64 0}}
  ; error ir.metadata: «!callee_type !{!{i64 0}}» -- the tuple lacks its identifier
  ret void
}
declare void @g()

;--- faulty-92.ll
define void @f() {
  call void @g(), !callee_type !{!{i64 1, !"a.generalized"}}
  ; error ir.metadata: «!callee_type !{!{i64 1, !"a.generalized"}}» -- expected 0 as the offset in the tuple, found i64 1
  ret void
}
declare void @g()

;--- faulty-93.ll
define void @f() {
  call void @g(), !callee_type !{!{i64 0, !"a"}}
  ; error ir.metadata: «!callee_type !{!{i64 0, !"a"}}» -- expected a string that ends with '.generalized' as the identifier in the tuple, found !"a"
  ret void
}
declare void @g()

;--- sound-13.ll
define void @f() {
  call void @g(), !callee_type !{!{i64 0, !"a.generalized"}}
  ret void
}
declare void @g()

;--- faulty-94.ll
define void @f() {
  call void @g(), !alloc_token !{!"a"}
  ; error ir.metadata: «!alloc_token !{!"a"}» -- the tuple lacks its flag
  ret void
}
declare void @g()

;--- faulty-95.ll
define void @f() {
  call void @g(), !alloc_token !{i32 0, i1 0}
  ; error ir.metadata: «!alloc_token !{i32 0, i1 0}» -- expected a string as the type in the tuple, found i32 0
  ret void
}
declare void @g()

;--- faulty-96.ll
define void @f() {
  call void @g(), !alloc_token !{!"a", !"b"}
  ; error ir.metadata: «!alloc_token !{!"a", !"b"}» -- expected an integer as the flag in the tuple, found !"b"
  ret void
}
declare void @g()

;--- faulty-97.ll
define void @f() !prof !{} {
; error ir.metadata: «!prof !{}» -- the tuple lacks its kind
  ret void
}

;--- faulty-98.ll
define void @f() !prof !{!"function_entry_count"} {
; error ir.metadata: «!prof !{!"function_entry_count"}» -- the tuple lacks its count
  ret void
}

;--- faulty-99.ll
define void @f() !prof !{null, i64 1} {
; error ir.metadata: «!prof !{null, i64 1}» -- expected the !prof of a function to start with !"function_entry_count"
  ret void
}

;--- faulty-100.ll
define void @f() !prof !{i32 0, i64 1} {
; error ir.metadata: «!prof !{i32 0, i64 1}» -- expected the !prof of a function to start with !"function_entry_count"
  ret void
}

;--- faulty-101.ll
define void @f() !prof !{!"other", i64 1} {
; error ir.metadata: «!prof !{!"other", i64 1}» -- expected the !prof of a function to start with !"function_entry_count"
  ret void
}

;--- faulty-102.ll
define void @f() !prof !{!"function_entry_count", null} {
; error ir.metadata: «!prof !{!"function_entry_count", null}» -- expected a constant as the count in the tuple, found null
  ret void
}

;--- faulty-103.ll
define void @f() !prof !{!"function_entry_count", !"a"} {
; error ir.metadata: «!prof !{!"function_entry_count", !"a"}» -- expected a constant as the count in the tuple, found !"a"
  ret void
}

;--- sound-14.ll
define void @f() !prof !{!"unknown", !"a"} {
  ret void
}

;--- faulty-104.ll
define void @f() !prof !{!"unknown", !"a", !"b"} {
; error ir.metadata: «!prof !{!"unknown", !"a", !"b"}» -- expected at most 2 elements in the tuple, found 3
  ret void
}

;--- faulty-105.ll
define void @f() !prof !{!"function_entry_count", i64 1} !prof !{!"function_entry_count", i64 1} {
; error ir.metadata: 1} «!prof !{!"function_entry_count", i64 1}» -- this function has a !prof already
  ret void
}

;--- faulty-106.ll
define void @f() !kcfi_type !{} {
; error ir.metadata: «!kcfi_type !{}» -- the tuple lacks its hash
  ret void
}

;--- faulty-107.ll
define void @f() !kcfi_type !{null} {
; error ir.metadata: «!kcfi_type !{null}» -- expected an i32 as the hash in the tuple, found null
  ret void
}

;--- faulty-108.ll
define void @f() !kcfi_type !{!"a"} {
; error ir.metadata: «!kcfi_type !{!"a"}» -- expected an i32 as the hash in the tuple, found !"a"
  ret void
}

;--- faulty-109.ll
define void @f() !kcfi_type !{ptr @f} {
; error ir.metadata: «!kcfi_type !{ptr @f}» -- expected an i32 as the hash in the tuple, found a value of the type ptr
  ret void
}

;--- faulty-110.ll
define void @f() !kcfi_type !{i64 0} {
; error ir.metadata: «!kcfi_type !{i64 0}» -- expected an i32 as the hash in the tuple, found i64 0
  ret void
}

;--- faulty-111.ll
define void @f() !kcfi_type !{i32 0} !kcfi_type !{i32 0} {
; error ir.metadata: 0} «!kcfi_type !{i32 0}» -- this function has a !kcfi_type already
  ret void
}

;--- faulty-112.ll
declare !prof !{!"function_entry_count", i64 1} void @f()
; error ir.metadata: «!prof !{!"function_entry_count", i64 1}» -- a declaration takes no !prof

;--- faulty-113.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{}
  ; error ir.metadata: «!tbaa !{}» -- expected a base type, an access type and an offset in an access tag
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-114.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1}
  ; error ir.metadata: «!tbaa !{!1, !1}» -- expected a scalar type, with a name, a parent and the offset 0, found a tuple
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-115.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 0, i64 0, i64 0}
  ; error ir.metadata: «!tbaa !{!1, !1, i64 0, i64 0, i64 0}» -- expected 3 or 4 elements in this access tag, found 5
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-116.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 0, !"a"}
  ; error ir.metadata: «!tbaa !{!1, !1, i64 0, !"a"}» -- expected 0 or 1 at the end of an access tag, found !"a"
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-117.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 0, i64 2}
  ; error ir.metadata: «!tbaa !{!1, !1, i64 0, i64 2}» -- expected 0 or 1 at the end of an access tag, found i64 2
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-118.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, null, i64 0}
  ; error ir.metadata: «!tbaa !{!1, null, i64 0}» -- expected a base type, an access type and an offset in an access tag
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-119.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, !"a"}
  ; error ir.metadata: «!tbaa !{!1, !1, !"a"}» -- expected a base type, an access type and an offset in an access tag
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-120.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 4}
  ; error ir.metadata: «!tbaa !{!1, !1, i64 4}» -- !1 has no !1 at offset 4
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-121.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!2, !1, i32 0}
  ; error ir.metadata: «!tbaa !{!2, !1, i32 0}» -- expected the offsets in !2 to have the type i32, like the tag's
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- sound-15.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!2, !1, i64 4}
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-122.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!2, !{!"b", !0, i64 0}, i64 0}
  ; error ir.metadata: «!tbaa !{!2, !{!"b", !0, i64 0}, i64 0}» -- !2 has no a tuple at offset 0
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-123.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s", !1, i64 0, !1}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !1, i64 0, !1}, !1, i64 0}» -- expected a name, then types with ascending offsets, in a tuple
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-124.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{i32 0, !1, i64 0}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{i32 0, !1, i64 0}, !1, i64 0}» -- expected a name, then types with ascending offsets, in a tuple
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-125.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s", !"a", i64 0}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !"a", i64 0}, !1, i64 0}» -- expected a name, then types with ascending offsets, in a tuple
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-126.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s", !1, !"a"}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !1, !"a"}, !1, i64 0}» -- expected a name, then types with ascending offsets, in a tuple
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-127.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s", !1, i64 0, !1, i32 4}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !1, i64 0, !1, i32 4}, !1, i64 0}» -- expected the offsets in a tuple to have the type i64, like the tag's
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-128.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s", !1, i64 4, !1, i64 0}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !1, i64 4, !1, i64 0}, !1, i64 0}» -- expected a name, then types with ascending offsets, in a tuple
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-129.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s", !1, i64 4, !1, i64 8}, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s", !1, i64 4, !1, i64 8}, !1, i64 0}» -- a tuple has no !1 at offset 0
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-130.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!3, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!3, !1, i64 0}» -- !3 has no !1 at offset 0
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- faulty-131.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!0, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!0, !1, i64 0}» -- !0 has no !1 at offset 0
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = !{!"loop", !3, i64 0, !1, i64 4}

;--- sound-16.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 0, i64 4}
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-132.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 0}
  ; error ir.metadata: «!tbaa !{!1, !1, i64 0}» -- expected 4 or 5 elements in this access tag, found 3
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-133.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!1, !1, i64 0, !"a"}
  ; error ir.metadata: «!tbaa !{!1, !1, i64 0, !"a"}» -- expected an integer as the size in an access tag, found !"a"
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- sound-17.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!2, !1, i64 4, i64 4}
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-134.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!0, i64 8, !"s", !1}, !1, i64 0, i64 4}
  ; error ir.metadata: «!tbaa !{!{!0, i64 8, !"s", !1}, !1, i64 0, i64 4}» -- expected a parent, a size and a name, then types with ascending offsets and sizes, in a
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-135.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!0, !"a", !"s"}, !1, i64 0, i64 4}
  ; error ir.metadata: «!tbaa !{!{!0, !"a", !"s"}, !1, i64 0, i64 4}» -- expected a parent, a size and a name, then types with ascending offsets and sizes, in a
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-136.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!0, i64 8, !"s", !1, i64 0, !"a"}, !1, i64 0, i64 4}
  ; error ir.metadata: «!tbaa !{!{!0, i64 8, !"s", !1, i64 0, !"a"}, !1, i64 0, i64 4}» -- expected a parent, a size and a name, then types with ascending offsets and sizes, in a
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-137.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!0, i64 8, !"s", !1, !"a", i64 4}, !1, i64 0, i64 4}
  ; error ir.metadata: «!tbaa !{!{!0, i64 8, !"s", !1, !"a", i64 4}, !1, i64 0, i64 4}» -- expected a parent, a size and a name, then types with ascending offsets and sizes, in a
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-138.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!0, i64 8, !"s"}, !1, i64 0, i64 4}
  ; error ir.metadata: «!tbaa !{!{!0, i64 8, !"s"}, !1, i64 0, i64 4}» -- a tuple has no !1 at offset 0
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- sound-18.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!2, !2, i64 0, i64 8}
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 4, !"int"}
!2 = !{!0, i64 8, !"pair", !1, i64 0, i64 4, !1, i64 4, i64 4}

;--- faulty-139.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- !0 lacks its name
!0 = !{i32 1}

;--- faulty-140.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the behaviour in !0, found !"a"
!0 = !{!"a", !"a", i32 0}

;--- faulty-141.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a behaviour from 1 to 8 in the module flag 'a', found 9
!0 = !{i32 9, !"a", i32 0}

;--- faulty-142.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a string as the name in !0, found i32 0
!0 = !{i32 1, i32 0, i32 0}

;--- faulty-143.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer from 0 up as the value of the module flag 'a', found i32 -1
!0 = !{i32 8, !"a", i32 -1}

;--- faulty-144.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the value of the module flag 'a', found !"b"
!0 = !{i32 7, !"a", !"b"}

;--- faulty-145.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a node as the value of the module flag 'a', found i32 0
!0 = !{i32 3, !"a", i32 0}

;--- faulty-146.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a string as the name in the tuple, found i32 0
!0 = !{i32 3, !"a", !{i32 0, i32 0}}

;--- faulty-147.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- this requires the module flag 'b', which the module lacks
!0 = !{i32 3, !"a", !{!"b", i32 0}}

;--- faulty-148.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a node as the value of the module flag 'a', found i32 0
!0 = !{i32 5, !"a", i32 0}

;--- faulty-149.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the value of the module flag 'wchar_size', found !"a"
!0 = !{i32 1, !"wchar_size", !"a"}

;--- faulty-150.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the value of the module flag 'SemanticInterposition', found !"a"
!0 = !{i32 7, !"SemanticInterposition", !"a"}

;--- faulty-151.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the value of the module flag 'SemanticInterposition', found a
!0 = !{i32 1, !"SemanticInterposition", float 1.0}

;--- faulty-152.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- linker options go in !llvm.linker.options, not in a module flag
!0 = !{i32 6, !"Linker Options", !{}}

;--- faulty-153.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a node as the edge in the tuple, found !"a"
!0 = !{i32 5, !"CG Profile", !{!"a"}}

;--- faulty-154.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected an integer as the count in the tuple, found !"a"
!0 = !{i32 5, !"CG Profile", !{!{null, null, !"a"}}}

;--- faulty-155.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- expected a function or 'null' as the caller in the tuple, found a value of the type ptr
!0 = !{i32 5, !"CG Profile", !{!{ptr @G, null, i64 1}}}
@G = global i32 0

;--- sound-19.ll
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{ptr @g, null, i64 1}}}
declare void @g()

;--- faulty-156.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- the module flag 'aarch64-elf-pauthabi-platform' needs 'aarch64-elf-pauthabi-version' too
!0 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 1}

;--- faulty-157.ll
!llvm.module.flags = !{!0}
; error ir.metadata: «!0» -- the module flag 'aarch64-elf-pauthabi-version' needs 'aarch64-elf-pauthabi-platform' too
!0 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1}

;--- faulty-158.ll
!llvm.module.flags = !{!0, !1}
; error ir.metadata: «!1» -- the module flag 'a' is listed already
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 1, !"a", i32 1}

;--- faulty-159.ll
!llvm.module.flags = !{!0, !1}
; error ir.metadata: «!1» -- this requires i32 2 for the module flag 'a', which is i32 1
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 3, !"b", !{!"a", i32 2}}

;--- sound-20.ll
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 3, !"b", !{!"a", i32 1}}

;--- sound-21.ll
!llvm.module.flags = !{!0}
!llvm.module.flags = !{!1}
!0 = !{i32 3, !"b", !{!"a", i32 1}}
!1 = !{i32 1, !"a", i32 1}

;--- sound-22.ll
!llvm.module.flags = !{!0}
!llvm.linker.options = !{}
!0 = !{i32 6, !"Linker Options", !{}}

;--- faulty-160.ll
!llvm.ident = !{!0}
; error ir.metadata: «!0» -- !0 lacks its text
!0 = !{}

;--- faulty-161.ll
!llvm.ident = !{!0}
; error ir.metadata: «!0» -- expected a string as the text in !0, found i32 0
!0 = !{i32 0}

;--- faulty-162.ll
!llvm.ident = !{!0}
; error ir.metadata: «!0» -- expected a tuple with its text, found a !DIExpression
!0 = !DIExpression()

;--- faulty-163.ll
!llvm.commandline = !{!0}
; error ir.metadata: «!0» -- !0 lacks its text
!0 = !{}

;--- faulty-164.ll
!llvm.commandline = !{!0}
; error ir.metadata: «!0» -- expected a string as the text in !0, found i32 0
!0 = !{i32 0}

;--- faulty-165.ll
!llvm.commandline = !{!0}
; error ir.metadata: «!0» -- expected a tuple with its text, found a !DIExpression
!0 = !DIExpression()

;--- faulty-166.ll
!llvm.errno.tbaa = !{}
; error ir.metadata: «!llvm.errno.tbaa» -- expected at least one access tag in this list
!0 = !{}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !{!"root"}, i64 0}

;--- sound-23.ll
!llvm.errno.tbaa = !{!1}
!0 = !{}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !{!"root"}, i64 0}

;--- faulty-167.ll
!llvm.errno.tbaa = !{!2}
; error ir.metadata: «!2» -- expected a base type, an access type and an offset in an access tag
!0 = !{}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !{!"root"}, i64 0}

;--- sound-24.ll
!0 = !{!DIArgList()}

;--- faulty-168.ll
!0 = !{!1}
; error ir.undefined: «!1» -- this module defines no metadata node !1

;--- faulty-169.ll
!0 = metadata !{}
; error syntax.expected: «metadata» -- expected a metadata node, found 'metadata'

;--- faulty-170.ll
!0 = !"a"
; error syntax.expected: «!"a"» -- expected a metadata node, found '!"a"'

;--- faulty-171.ll
!0 = !{true}
; error syntax.invalid: «true» -- expected a type before 'true'

;--- faulty-172.ll
!0 = !{distinct !{}}
; error syntax.invalid: «distinct» -- a distinct node needs a definition of its own, such as '!0 = distinct ...'

;--- faulty-173.ll
!0 = !{void ()}
; error syntax.expected: «}» -- expected a value, found '}'

;--- sound-25.ll
!0 = distinct !DIExpression()

;--- faulty-174.ll
!0 = !{}
!0 = !{}
; error ir.redefined: «!0» -- !0 is defined above already

;--- faulty-175.ll
!4294967296 = !{}
; error syntax.invalid: «!4294967296» -- a node's number has at most 32 bits

;--- faulty-176.ll
!a = !{!"b"}
; error ir.metadata: «!"b"» -- named metadata holds only references such as !0

;--- faulty-177.ll
!a = !{!DIArgList()}
; error ir.metadata: «!DIArgList()» -- named metadata holds only references such as !0

;--- faulty-178.ll
!a = !{null}
; error ir.metadata: «null» -- named metadata holds only references such as !0

;--- faulty-179.ll
!a = distinct !{}
; error ir.metadata: «!a» -- expected a plain list such as !{!0} after this name

;--- sound-26.ll
define void @f(i32 %i) {
  call void @llvm.other(metadata !DIArgList(i32 %i))
  ret void
}
declare void @llvm.other(metadata)

;--- faulty-180.ll
define void @f() {
  call void @llvm.other(metadata !DIArgList(!{}))
  ; error ir.metadata: «!{}» -- expected a type and a value in a !DIArgList
  ret void
}
declare void @llvm.other(metadata)

;--- faulty-181.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !range !{i32 0, float 0.0}
  ; error ir.metadata: «!range !{i32 0, float 0.0}» -- expected a constant of the type i32 as a bound, found a value of the type float
  ret void
}

;--- faulty-182.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !range !{i32 1, i32 1}
  ; error ir.metadata: «!range !{i32 1, i32 1}» -- expected two different bounds in a pair, found 1 twice
  ret void
}

;--- faulty-183.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !range !{i32 1, i32 3, i32 5, i32 1}
  ; error ir.metadata: «!range !{i32 1, i32 3, i32 5, i32 1}» -- the last pair of bounds wraps around and reaches the first
  ret void
}

;--- faulty-184.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"other", i32 0}
  ; error ir.metadata: «!prof !{!"other", i32 0}» -- expected branch_weights, VP or unknown at the start of this !prof, found 'other'
  ret void
}

;--- faulty-185.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !prof !{!"VP", i32 2, i64 1, i64 1, i64 1, i64 1}
  ; error ir.metadata: «!prof !{!"VP", i32 2, i64 1, i64 1, i64 1, i64 1}» -- expected a count after each value of this profile
  ret void
}

;--- faulty-186.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!{!"s"}, !{!"int", !{!"root"}}, i64 0}
  ; error ir.metadata: «!tbaa !{!{!"s"}, !{!"int", !{!"root"}}, i64 0}» -- a tuple has no a tuple at offset 0
  ret void
}

;--- sound-27.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!"int", !{!"root"}}
  ret void
}

;--- sound-28.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !{!"int", !{!"root"}, i64 1}
  ret void
}

;--- faulty-187.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !tbaa !DIExpression()
  ; error ir.metadata: «!tbaa !DIExpression()» -- expected a tuple with its base, found a !DIExpression
  ret void
}

;--- sound-29.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !llvm.access.group !{}
  ret void
}

;--- sound-30.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !invariant.load !{i32 0}
  ret void
}

;--- sound-31.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !noundef !{i32 0}
  ret void
}

;--- sound-32.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !nontemporal !{}
  ret void
}

;--- faulty-188.ll
define void @f() {
  %r = add i32 0, 0, !tbaa !{!0, !0, i64 0}
  ; error ir.metadata: «!tbaa !{!0, !0, i64 0}» -- !tbaa is only for load, store, call, va_arg, atomicrmw or cmpxchg
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}

;--- faulty-189.ll
define void @f(ptr %p) {
  %r = load ptr, ptr %p, !nofree !{}
  ; error ir.metadata: «!nofree !{}» -- !nofree is only for inttoptr
  ret void
}
!0 = !{!"int", !{!"root"}, i64 0}
