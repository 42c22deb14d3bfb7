target triple = "x86_64"

define i32 @device_registers() {
  %status = load i32, ptr inttoptr (i64 68719476736 to ptr)
  ; hint hoist.candidate: «inttoptr (i64 68719476736 to ptr)» -- as the base of its group
  store i32 %status, ptr inttoptr (i64 68719476752 to ptr)
  ; hint hoist.candidate: «inttoptr (i64 68719476752 to ptr)» -- as 68719476736 + 16
  ret i32 %status
}

define i64 @not_optimised(i64 %x) noinline optnone {
  %a = add i64 %x, 68719476736
  %b = add i64 %a, 68719476736
  ret i64 %b
}

define i64 @must_stay(i64 %x) {
  call void asm "", "i,i"(i64 68719476736, i64 68719476736)
  ; hover: «68719476736» -- inline assembly may need an immediate
  ret i64 %x
dead:
  %a = add i64 %x, 68719476736
  ; hover: «68719476736» -- its block is unreachable
  ret i64 %a
}
