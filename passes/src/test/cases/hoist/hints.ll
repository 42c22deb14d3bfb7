target triple = "thumbv6m-none-eabi"
%pair = type { i8, [2 x i8] }

define i32 @f(ptr %p, i32 %const, i1 %c) {
  store i32 305419896, ptr %p ; first
  ; hint hoist.candidate: «305419896» -- as the base of its group
  br i1 %c, label %1, label %3
1:
  %2 = xor i32 %const, 305419900
  ; hint hoist.candidate: «305419900» -- as 305419896 + 4
  ; hover: «305419900» -- the group is 305419896, 305419900, with 2 uses
  ret i32 %2
3:
  %alone = xor i32 %const, 70000
  ; hover: «70000» -- neither it nor a constant near it is used again
  %cheap = xor i32 %alone, 255
  ; hover: «255» -- costs 1 here, so it stays
  %first = getelementptr %pair, ptr %p, i32 9, i32 1, i32 0
  ; hover: «i32 9» -- may replace this operand: no index up to it selects a field. The first-and-last rule would not
  ; hover: «i32 0» -- it follows operand 2, which selects a field. The first-and-last rule would replace it.
  %field = getelementptr %pair, ptr %p, i32 0, i32 1
  ; hover: «i32 1» -- would replace it, and so produce invalid IR
  ret i32 %cheap
}
