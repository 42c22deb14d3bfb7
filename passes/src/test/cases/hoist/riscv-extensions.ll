target triple = "riscv64"

; 2^40 - 256 is a bseti and an addi with Zbs, like its neighbour, so the smaller one is the base.
define i64 @with_zbs(i64 %x) "target-features"="+zbs" {
  %a = add i64 %x, 1099511627520
  ; hint hoist.candidate: «1099511627520» -- as the base of its group
  ; hover: «1099511627520» -- costs 2 here
  %b = add i64 %a, 1099511627777
  ; hint hoist.candidate: «1099511627777» -- as 1099511627520 + 257
  ret i64 %b
}

; Zba clears the upper half of a register in one instruction.
define i64 @with_zba(i64 %x) "target-features"="+zba" {
  %a = xor i64 %x, 4275878552
  ; hover: «4275878552» -- costs 3 here
  %b = and i64 %a, 4294967295
  %c = and i64 %b, 4294967295
  ; hover: «4294967295» -- costs 0 here
  ret i64 %c
}

define i64 @with_zbb(i64 %x) "target-features"="+zbb" {
  %a = xor i64 %x, -8589934593
  ; hover: «-8589934593» -- costs 2 here
  ret i64 %a
}

define i64 @with_none(i64 %x) {
  %a = xor i64 %x, -8589934593
  ; hover: «-8589934593» -- costs 3 here
  ret i64 %a
}
