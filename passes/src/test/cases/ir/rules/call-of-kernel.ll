define void @f(ptr %kernel) {
  call amdgpu_kernel void %kernel()
  ; error ir.call: «amdgpu_kernel» -- entry points
  ret void
}
