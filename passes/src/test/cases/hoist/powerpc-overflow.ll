target triple = "powerpc64le"

define void @f(i64 %x) {
  %sum = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %x, i64 100000)
  ; hint hoist.candidate: «100000» -- as the base of its group
  %difference = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %x, i64 100008)
  ; hint hoist.candidate: «100008» -- as 100000 + 8
  %product = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %x, i64 100000)
  ; hover: «100000» -- costs 0 here
  ret void
}
