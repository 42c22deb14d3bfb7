target triple = "aarch64"

; 0x1234'5678'edcb'a987 takes two moves and an eor with a shifted copy. Its neighbour takes four
; moves, and so is the base.
define i64 @shifted_copy(i64 %x) {
  %a = add i64 %x, 1311768468857268615
  ; hint hoist.candidate: «1311768468857268615» -- as 1311768468857268616 - 1
  ; hover: «1311768468857268615» -- costs 3 here
  %b = mul i64 %a, 1311768468857268616
  ; hint hoist.candidate: «1311768468857268616» -- as the base of its group
  ret i64 %b
}

define i64 @negative(i64 %x) {
  %a = xor i64 %x, -1311768468857268616
  ; hover: «-1311768468857268616» -- costs 3 here
  %pattern = and i64 %a, -6148914691236517206
  %again = or i64 %pattern, -6148914691236517206
  ; hover: «-6148914691236517206» -- costs 0 here
  ret i64 %again
}

define i32 @divides(i32 %x) {
  %a = udiv i32 %x, 1000003
  %b = urem i32 %a, 1000003
  ; hover: «1000003» -- a division by a constant
  ret i32 %b
}

define i32 @divides_when_smallest(i32 %x) minsize {
  %a = udiv i32 %x, 1000003
  ; hint hoist.candidate: «1000003» -- as the base of its group
  %b = urem i32 %a, 1000003
  ; hint hoist.candidate: «1000003» -- as the base of its group
  ret i32 %b
}
