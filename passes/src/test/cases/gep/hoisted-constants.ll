%triple = type { i8, i32, [4 x i16] }
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1 immarg)

define void @fields(ptr %p) {
  %const = bitcast i32 1 to i32
  %last = getelementptr %triple, ptr %p, i32 0, i32 %const
  ; error gep.struct-index: «i32 %const» -- (0 to 2), found the variable %const
  %const_mat = add i32 %const, 1
  %middle = getelementptr %triple, ptr %p, i32 0, i32 %const_mat, i32 3
  ; error gep.struct-index: «i32 %const_mat»
  %wide = getelementptr %triple, ptr %p, i32 0, i64 1
  ; error gep.struct-index: «i64 1» -- found the type i64
  ret void
}

define <2 x i8> @other_operands(ptr %p, i32 %x, <2 x i8> %v) {
  %volatile = bitcast i1 true to i1
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 8, i1 %volatile)
  ; error ir.constant-operand: «i1 %volatile» -- 'immarg'
  %base = bitcast i32 70000 to i32
  %case = add i32 %base, -1
  switch i32 %base, label %out [ i32 %case, label %out ]
  ; error ir.constant-operand: «i32 %case» -- switch case
out:
  %mask = bitcast <2 x i32> <i32 1, i32 0> to <2 x i32>
  %swapped = shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> %mask
  ; error ir.constant-operand: «<2 x i32> %mask» -- shuffle mask
  ret <2 x i8> %swapped
}
