; Statepoints and their projections. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) memory(read)
  ; error statepoint.memory: «memory(read)» -- a statepoint may read and write all memory, so it cannot be limited by 'memory'
  ret void
}
declare void @g()

;--- faulty-2.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 -1, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.meta-operand: «i32 -1» -- expected 0 or more patch bytes, found -1
  ret void
}
declare void @g()

;--- faulty-3.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.target: «ptr @g» -- expected 'elementtype(...)' with the callee's function type
  ret void
}
declare void @g()

;--- faulty-4.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.target: «ptr elementtype(i8) @g» -- expected a function type in 'elementtype', found i8
  ret void
}
declare void @g()

;--- faulty-5.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 -1, i32 0, i32 0, i32 0)
  ; error statepoint.count: «-1» -- the call argument count is -1, but the callee takes 0
  ret void
}
declare void @g()

;--- faulty-6.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8, ...)) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.count: @g, i32 «0» -- the call argument count is 0, but the callee takes at least 1
  ret void
}
declare void @g()

;--- faulty-7.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i8 (...)) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.target: «ptr elementtype(i8 (...)) @g» -- a statepoint can wrap a variadic function only if it returns void
  ret void
}
declare void @g()

;--- faulty-8.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) @g, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.count: @g, i32 «0» -- the call argument count is 0, but the callee takes 1
  ret void
}
declare void @g()

;--- faulty-9.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 4, i32 0, i32 0)
  ; error statepoint.flags: i32 «4» -- expected flags made of 1 (GCTransition) and 2 (DeoptLiveIn), found 4
  ret void
}
declare void @g()

;--- faulty-10.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void (i8)) @g, i32 1, i32 0, i16 0, i32 0, i32 0)
  ; error statepoint.argument: «i16 0» -- expected i8 as argument 0 of the wrapped call, found i16
  ret void
}
declare void @g()

;--- faulty-11.ll
define void @f(i32 %i) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 %i, i32 0)
  ; error statepoint.count: «i32 %i» -- expected the constant 0: gc-transition values go in a "gc-transition" bundle
  ret void
}
declare void @g()

;--- faulty-12.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 1, i32 0, i32 0)
  ; error statepoint.count: «i32 1» -- expected the constant 0: gc-transition values go in a "gc-transition" bundle
  ret void
}
declare void @g()

;--- faulty-13.ll
define void @f(i32 %i) gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 %i)
  ; error statepoint.count: «i32 %i» -- expected the constant 0: deopt values go in a "deopt" bundle
  ret void
}
declare void @g()

;--- faulty-14.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 1, i32 0)
  ; error statepoint.count: «i32 1» -- expected the constant 0: deopt values go in a "deopt" bundle
  ret void
}
declare void @g()

;--- faulty-15.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; error statepoint.surplus: 0, i32 0, i32 0, i32 0, «i32 0» -- expected ')' after the two final zeros: gc pointers go in a "gc-live" bundle
  ret void
}
declare void @g()

;--- faulty-16.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = freeze token %t
  ; error statepoint.token: «%t» -- only gc.result and gc.relocate may use the token of a statepoint
  ret void
}
declare void @g()

;--- faulty-17.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call i8 @llvm.other(token %t)
  ; error statepoint.token: «%t» -- only gc.result and gc.relocate may use the token of a statepoint
  ret void
}
declare i8 @llvm.other(token)
declare void @g()

;--- faulty-18.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call i8 @llvm.experimental.gc.result(token %t)
  ; error statepoint.result-type: «i8» -- expected void, which the wrapped call returns, found i8
  ret void
}
declare void @g()

;--- faulty-19.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call i8 @llvm.experimental.gc.result(token none)
  ; error statepoint.token: «none» -- expected the token of a statepoint, found 'none'
  ret void
}
declare void @g()

;--- faulty-20.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call i8 @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ; error statepoint.relocate-type: «i8» -- expected gc.relocate to return a pointer or a vector of pointers, found i8
  ret void
}
declare void @g()

;--- faulty-21.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token none, i32 0, i32 0)
  ; error statepoint.token: «none» -- expected the token of a statepoint, found 'none'
  ret void
}
declare void @g()

;--- faulty-22.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 3, i32 0)
  ; error statepoint.relocate-index: i32 «3» -- expected the base index to name a gc-live value of %t (0 to 2), found 3
  ret void
}
declare void @g()

;--- faulty-23.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 0, i32 3)
  ; error statepoint.relocate-index: i32 «3» -- expected the derived index to name a gc-live value of %t (0 to 2), found 3
  ret void
}
declare void @g()

;--- faulty-24.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 1, i32 1)
  ; error statepoint.relocate-type: i32 «1» -- expected this index to name a pointer, found a value of type i8
  ret void
}
declare void @g()

;--- faulty-25.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call <1 x ptr addrspace(1)> @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ; error statepoint.relocate-type: «<1 x ptr addrspace(1)>» -- expected ptr addrspace(1), the type of the pointer that is relocated, found <1 x ptr
  ret void
}
declare void @g()

;--- faulty-26.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(2) @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ; error statepoint.relocate-type: «ptr addrspace(2)» -- expected ptr addrspace(1), the type of the pointer that is relocated, found ptr
  ret void
}
declare void @g()

;--- faulty-27.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr @llvm.experimental.gc.relocate(token %t, i32 2, i32 2)
  ; error statepoint.relocate-type: «ptr» -- this collector manages only ptr addrspace(1), found ptr
  ret void
}
declare void @g()

;--- faulty-28.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 2, i32 0)
  ; error statepoint.relocate-type: i32 «2» -- expected this index to name a ptr addrspace(1), which this collector manages, found ptr
  ret void
}
declare void @g()

;--- sound-1.ll
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null, i8 0, ptr null) ]
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ret void
}
declare void @g()

;--- faulty-29.ll
define void @f() gc "statepoint-example" personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %t = landingpad token cleanup
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ; error statepoint.token: «%t» -- expected a landing pad that exactly one invoke of a statepoint unwinds to
  ret void
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-30.ll
define void @f() gc "statepoint-example" personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  invoke void @g() to label %e unwind label %c
e:
  ret void
c:
  %t = landingpad token cleanup
  %r = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ; error statepoint.token: «%t» -- expected a landing pad that exactly one invoke of a statepoint unwinds to
  ret void
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)
