define void @f(i32 %a, float %x, ptr %p) strictfp {
  %slot = alloca i32
  %zeros = call i32 @llvm.ctlz.i32(i32 %a, i1 true)
  ; hover: «@llvm.ctlz» -- llvm.ctlz(value, zero_is_poison): Counts the zeros above
  ; hover: «call» -- Counts the zeros above
  ; hover: «true» -- operand 1: zero_is_poison, an input of zero gives poison
  %low = call i32 @llvm.cttz.i32(i32 %a, i1 0)
  ; hover: «i1 0» -- an input of zero gives the full count
  %odd = call i1 @llvm.is.fpclass.f32(float %x, i32 519)
  ; hover: «519» -- classes, a NaN or an infinity
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.upward", metadata !"fpexcept.strict")
  ; hover: «@llvm» -- Does fadd where
  ; hover: «round.upward» -- rounding, up
  call void @llvm.lifetime.start.p0(i64 4, ptr %slot)
  ; hover: «%slot» -- operand 1: object
  call void @llvm.lifetime.end.p0(ptr %slot)
  ; hover: «%slot» -- operand 0: object
  ret void
}

declare void @llvm.lifetime.start.p0(i64, ptr)
; hover: «@llvm» -- llvm.lifetime.start(bytes, object)
