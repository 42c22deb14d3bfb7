%self = type { i8, %self }
; error ir.type: «%self» -- contains itself
@short = global [3 x i8] c"ab"
; error ir.constant: «c"ab"» -- a string of 2 bytes
@tenth = global float 0.1
; error ir.constant: «0.1» -- cannot hold exactly
@half = global float 0.5
@pair = global { i8, i32 } { i8 1, i16 2 }
; error ir.constant: «i16 2» -- expected i32 as element 1
@far = addrspace(3) global i8 0
@near = global ptr @far
; error ir.constant: «@far» -- ptr addrspace(3)
@half = global i8 0
; error ir.redefined: «@half»
@quiet = internal hidden global i8 0
; error ir.linkage: «hidden»

define i32 @f(i32 %n, float %x, ptr %p, <2 x i8> %v) {
  %a = add float %x, 1.0
  ; error ir.type: «float %x» -- expected an integer
  %b = add i64 %n, 1
  ; error ir.type: «%n» -- expected i64, but %n has the type i32
  %c = select i1 true, i32 1, i8 2
  ; error ir.type: «i8 2»
  %d = extractvalue { i8, i8 } zeroinitializer, 2
  ; error ir.type: , «2» -- has no member 2
  %e = shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 4>
  ; error ir.type: «i32 4» -- from 0 to 3
  %f = load atomic i32, ptr %p release, align 4
  ; error ir.atomic: «release»
  %g = atomicrmw add ptr %p, float %x seq_cst
  ; error ir.atomic: «float %x»
  call void (i32, ...) @f(i8 1)
  ; error ir.call: «i8 1» -- expected i32 as argument 0
  call void asm "", "r,r"(i32 1)
  ; error ir.inline-asm: «"r,r"» -- 2 inputs
  %h = call float @llvm.ctpop.f32(float %x)
  ; error ir.intrinsic: call «float» -- integer
  switch i8 0, label %out [ i8 1, label %out i8 257, label %out ]
  ; error ir.duplicate-case: «i8 257»
out:
  ret void
  ; error ir.type: «ret void» -- which @f returns
}
