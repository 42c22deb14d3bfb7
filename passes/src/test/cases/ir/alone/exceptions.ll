; Landing pads and funclets. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8
  ; error ir.exception-pad: «landingpad» -- expected 'cleanup', 'catch' or 'filter' after the type
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-2.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 catch i8 0
  ; error ir.exception-pad: «i8 0» -- 'catch' takes a pointer
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-3.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 filter ptr null
  ; error ir.exception-pad: «ptr null» -- 'filter' takes an array
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-4.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 catch [0 x ptr] []
  ; error ir.exception-pad: «[0 x ptr] []» -- 'catch' takes no array
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-5.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 filter [1 x ptr] poison
  ; error ir.exception-pad: «[1 x ptr] poison» -- expected 'zeroinitializer' or a list of type descriptors after 'filter'
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-1.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 filter [0 x ptr] zeroinitializer
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-2.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 filter [1 x ptr] [ptr @G]
  unreachable
}
declare void @g()
@G = global i32 0
declare i32 @__CxxFrameHandler3(...)

;--- faulty-6.ll
define void @f(ptr %p) personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 catch ptr %p
  ; error ir.exception-pad: «ptr %p» -- expected a constant in this clause
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-7.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
  ; error ir.exception-pad: «%c» -- expected %c to start with a landingpad or another pad
a:
  ret void
c:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-8.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = landingpad i8 cleanup
  resume i16 0
  ; error ir.exception-pad: «resume» -- expected i8, as in this function's first landingpad or resume, found i16
e:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-9.ll
define void @f(ptr %p) personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within %p []
  ; error ir.type: «%p» -- expected token, but %p has the type ptr
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-10.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within poison []
  ; error ir.exception-pad: «poison» -- expected 'none' or the token of a catchpad or cleanuppad
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-11.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchpad within none []
  ; error ir.exception-pad: «none» -- expected the token of a catchswitch
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-12.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within %r []
  ; error ir.exception-pad: within «%r» -- %r is nested within itself
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-13.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  %t = freeze token %r
  ; error ir.exception-pad: «%r» -- only calls, pads and their returns may use the token of a cleanuppad
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-14.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  catchret from %r to label %a
  ; error ir.exception-pad: «%r» -- expected the token of a catchpad
e:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-15.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  cleanupret from %r unwind label %c
  ; error ir.exception-pad: «%c» -- an exception from within %r cannot unwind to that pad itself
e:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-16.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [] unwind to caller
  ; error syntax.invalid: «[]» -- expected at least one handler
e:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-17.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %a] unwind to caller
  ; error ir.exception-pad: «%a» -- expected %a to start with a landingpad or another pad
e:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-18.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
  ; error ir.exception-pad: «%e» -- expected a handler that starts with a catchpad
e:
  %t = cleanuppad within none []
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-19.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind label %e
  ; error ir.exception-pad: unwind label «%e» -- a catchswitch cannot unwind to a catchpad
e:
  %t = catchpad within %r []
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-20.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind label %h
  ; error ir.exception-pad: «%h» -- only an invoke may lead to a landingpad
e:
  %t = catchpad within %r []
  unreachable
h:
  %u = landingpad i8 cleanup
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-21.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  cleanupret from %t unwind to caller
  ; error ir.exception-pad: «%t» -- expected the token of a cleanuppad
h:
  call void @g()
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-22.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %a
  ; error ir.exception-pad: «%a» -- only unwinding may lead to %a, which starts with a pad
a:
  %r = landingpad i8 cleanup
  ret void
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-23.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  %r = landingpad i8 cleanup
  ; error ir.exception-pad: «landingpad» -- the entry block cannot start with a landingpad
  ret void
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-24.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  br label %a
  ; error ir.exception-pad: «%a» -- only unwinding may lead to %a, which starts with a pad
a:
  %r = cleanuppad within none []
  ret void
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-25.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  call void @g()
  %r = cleanuppad within none []
  ; error ir.exception-pad: «cleanuppad» -- a cleanuppad comes first in its block, after any phis
  ret void
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-26.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @llvm.trap() to label %a unwind label %c
  ; error ir.intrinsic: «@llvm.trap» -- llvm.trap can be called, but not invoked
a:
  ret void
c:
  %r = landingpad i8 cleanup
  ret void
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-27.ll
define void @f() {
  resume i8 0
  ; error ir.exception-pad: «resume» -- expected a 'personality' in the header of a function with a resume
}

;--- faulty-28.ll
define void @f() {
  ret void
a:
  %r = cleanuppad within none []
  ; error ir.exception-pad: «cleanuppad» -- expected a 'personality' in the header of a function with a cleanuppad
  ret void
}

;--- faulty-29.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  cleanupret from %r unwind label %c
  ; error ir.exception-pad: «%c» -- a cleanupret leaves its cleanuppad, so it cannot unwind to a pad within that
c:
  %t = cleanuppad within %r []
  unreachable
e:
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-30.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @g() to label %e unwind label %c
  ; error ir.exception-pad: «%c» -- only code within %r may unwind to this block
c:
  %t = cleanuppad within %r []
  unreachable
e:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-3.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @g() [ "funclet"(token %r) ] to label %e unwind label %c
c:
  %t = cleanuppad within %r []
  unreachable
e:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-4.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @llvm.donothing() to label %e unwind label %c
c:
  %t = cleanuppad within %r []
  unreachable
e:
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-31.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  cleanupret from %r unwind label %c
  ; error ir.exception-pad: «%c» -- unwinding leads from here back to %r
c:
  %t = cleanuppad within none []
  cleanupret from %t unwind label %a
e:
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-32.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @g() [ "funclet"(token %r) ] to label %h unwind label %c
h:
  cleanupret from %r unwind to caller
  ; error ir.exception-pad: «cleanupret» -- expected %c, to which %r unwinds elsewhere
c:
  %t = cleanuppad within none []
  unreachable
e:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-5.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @g() [ "funclet"(token %r) ] to label %h unwind label %c
h:
  cleanupret from %r unwind label %c
c:
  %t = cleanuppad within none []
  unreachable
e:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-33.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @g() [ "funclet"(token %r) ] to label %h unwind label %c
h:
  cleanupret from %r unwind to caller
c:
  %t = cleanuppad within %r []
  cleanupret from %t unwind label %k
  ; error ir.exception-pad: «%k» -- expected the caller, to which %r unwinds elsewhere
k:
  %u = cleanuppad within none []
  unreachable
e:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-6.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  invoke void @g() [ "funclet"(token %r) ] to label %h unwind label %c
h:
  cleanupret from %r unwind label %k
c:
  %t = catchswitch within %r [label %n] unwind to caller
n:
  %o = catchpad within %t []
  unreachable
k:
  %u = cleanuppad within none []
  unreachable
e:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-34.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within %t []
  ; error ir.exception-pad: «%t» -- %r is nested within itself
  unreachable
c:
  %t = cleanuppad within %r []
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-35.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = catchswitch within none [label %c] unwind to caller
c:
  %t = catchpad within %r []
  invoke void @g() [ "funclet"(token %t) ] to label %k unwind label %e
  ; error ir.exception-pad: «%e» -- expected the caller, to which %r unwinds elsewhere
e:
  %u = cleanuppad within none []
  unreachable
h:
  %n = cleanuppad within none []
  unreachable
k:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-7.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = catchswitch within none [label %c] unwind label %e
c:
  %t = catchpad within %r []
  invoke void @g() [ "funclet"(token %t) ] to label %k unwind label %e
e:
  %u = cleanuppad within none []
  unreachable
h:
  %n = cleanuppad within none []
  unreachable
k:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-36.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = catchswitch within none [label %c] unwind label %h
c:
  %t = catchpad within %r []
  invoke void @g() [ "funclet"(token %t) ] to label %k unwind label %e
  ; error ir.exception-pad: «%e» -- expected %h, to which %r unwinds elsewhere
e:
  %u = cleanuppad within none []
  unreachable
h:
  %n = cleanuppad within none []
  unreachable
k:
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-37.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  br label %e
e:
  %t = call ptr @llvm.objc.retain(ptr null)
  ; error ir.exception-pad: «@llvm.objc.retain» -- expected a "funclet" bundle on this call, as it is within a funclet
  cleanupret from %r unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-8.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  br label %e
e:
  %t = call ptr @llvm.objc.retain(ptr null) [ "funclet"(token %r) ]
  cleanupret from %r unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-9.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  br label %e
e:
  call void @llvm.trap()
  cleanupret from %r unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-38.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  br label %e
e:
  %t = call ptr @llvm.eh.exceptionpointer.p0(token %r)
  ; error ir.intrinsic: «token %r» -- llvm.eh.exceptionpointer needs the token of a catchpad
  cleanupret from %r unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-39.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = cleanuppad within none []
  br label %e
e:
  %t = call i32 @llvm.eh.exceptioncode(token %r)
  ; error ir.intrinsic: «token %r» -- llvm.eh.exceptioncode needs the token of a catchpad
  cleanupret from %r unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-10.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
a:
  %u = call ptr @llvm.objc.retain(ptr null)
  ret void
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-40.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  cleanupret from %r unwind label %c
  ; error ir.exception-pad: «%c» -- only an invoke may lead to a landingpad
c:
  %t = landingpad i8 cleanup
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-41.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  br label %c
c:
  call void @g()
  %t = catchswitch within none [label %e] unwind to caller
  ; error ir.exception-pad: «catchswitch» -- a catchswitch comes first in its block, after any phis
e:
  %u = catchpad within %t []
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-42.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  unreachable
c:
  %t = catchswitch within %k [label %e] unwind to caller
  ; error ir.exception-pad: «%k» -- expected 'none' or the token of a catchpad or cleanuppad
e:
  %u = catchpad within %t []
  %k = call token @llvm.experimental.convergence.anchor()
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-43.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  unreachable
c:
  %t = catchswitch within none [label %e] unwind to caller
e:
  %u = catchpad within %t []
  br label %e
  ; error ir.exception-pad: «%e» -- only unwinding may lead to %e, which starts with a pad
h:
  %k = cleanuppad within none []
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-44.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  unreachable
c:
  %t = catchswitch within none [label %e] unwind to caller
e:
  %u = catchpad within %t []
  unreachable
h:
  %k = cleanuppad within %t []
  ; error ir.exception-pad: «%t» -- expected 'none' or the token of a catchpad or cleanuppad
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-45.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  unreachable
c:
  %t = catchpad within %r []
  ; error ir.exception-pad: «%r» -- expected the token of a catchswitch
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-46.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  unreachable
c:
  %t = landingpad i8 cleanup
  unreachable
e:
  %u = landingpad i16 cleanup
  ; error ir.exception-pad: «landingpad» -- expected i8, as in this function's first landingpad or resume, found i16
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-47.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %r = cleanuppad within none []
  unreachable
c:
  call void @g()
  %t = landingpad i8 cleanup
  ; error ir.exception-pad: «landingpad» -- a landingpad comes first in its block, after any phis
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-48.ll
define void @f() {
  ret void
a:
  %r = landingpad i8 cleanup
  ; error ir.exception-pad: «landingpad» -- expected a 'personality' in the header of a function with a landingpad
  unreachable
}

;--- faulty-49.ll
define void @f() {
  ret void
a:
  %r = catchswitch within none [label %c] unwind to caller
  ; error ir.exception-pad: «catchswitch» -- expected a 'personality' in the header of a function with a catchswitch
c:
  %t = catchpad within %r []
  unreachable
}

;--- faulty-50.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c, !prof !{!"branch_weights"}
  ; error ir.metadata: «!prof !{!"branch_weights"}» -- expected 2 branch weights for this invoke, found 0
a:
  ret void
c:
  %r = landingpad i8 cleanup
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- sound-11.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c, !prof !{!"branch_weights", i32 1}
a:
  ret void
c:
  %r = landingpad i8 cleanup
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-51.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c, !prof !{!"branch_weights", i32 1, i32 1, i32 1}
  ; error ir.metadata: «!prof !{!"branch_weights", i32 1, i32 1, i32 1}» -- expected 2 branch weights for this invoke, found 3
a:
  ret void
c:
  %r = landingpad i8 cleanup
  unreachable
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-52.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void (i1, ...) @llvm.experimental.guard(i1 true) [ "deopt"() ] to label %a unwind label %c
  ; error ir.intrinsic: «@llvm.experimental.guard» -- llvm.experimental.guard can be called, but not invoked
a:
  ret void
c:
  %r = landingpad i8 cleanup
  unreachable
}
declare i32 @__CxxFrameHandler3(...)

;--- faulty-53.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void (...) @llvm.experimental.deoptimize() [ "deopt"() ] to label %a unwind label %c
  ; error ir.intrinsic: «@llvm.experimental.deoptimize» -- llvm.experimental.deoptimize can be called, but not invoked
a:
  ret void
c:
  %r = landingpad i8 cleanup
  unreachable
}
declare i32 @__CxxFrameHandler3(...)
