declare void @llvm.trap()

define ptr @f() {
  ret ptr @llvm.trap
  ; error ir.intrinsic: «@llvm.trap» -- has no address
}
