define b16 @f(ptr %p, b64 %wide) {
; warning syntax.newer: «b16» -- a byte type needs LLVM 23
  %b = load atomic b16, ptr %p acquire, align 2
  store [2 x b8] c"ok", ptr %p
  %q = bitcast b64 %wide to ptr
  %i = bitcast b16 %b to i16
  %e = bitextract i8, b64 %wide, i32 8
  %n = bitinsert b16 %b, i8 %e, i32 0
  %g = getelementptr { b8, b32 }, ptr %q, i64 0, i32 1
  ; hover: i32 «1» -- 4
  %sum = add b16 %b, 1
  ; error ir.type: «b16 %b» -- expected an integer
  %cut = bitcast b64 %wide to i32
  ; error ir.cast: «bitcast» -- does not convert b64 to i32
  %not = bitextract i8, i16 %i, i32 0
  ; error ir.type: «i16 %i» -- expected a byte type
  ret b16 %n
}
