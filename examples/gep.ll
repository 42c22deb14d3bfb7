; A constant was hoisted out of a GEP, but a struct's field must be chosen by a constant.
%node = type { ptr, i64 }

define i64 @weight(ptr %node) {
  %const = bitcast i32 1 to i32
  %field = getelementptr %node, ptr %node, i32 0, i32 %const
  %weight = load i64, ptr %field
  ret i64 %weight
}
