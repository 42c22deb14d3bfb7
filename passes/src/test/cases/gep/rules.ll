%pair = type { i8, i32 }
%hidden = type opaque
@g = global %pair zeroinitializer
@past = global ptr getelementptr (%pair, ptr @g, i32 0, i32 2)
; error gep.struct-index: «i32 2» -- found 2

define void @f(ptr %p, i32 %n, <2 x ptr> %ps) {
  %a = getelementptr %pair, ptr %p, i32 0, i32 %n
  ; error gep.struct-index: «i32 %n»
  %b = getelementptr %pair, ptr %p, i32 0, i32 -1
  ; error gep.struct-index: «i32 -1»
  %c = getelementptr %pair, ptr %p, i32 0, i32 poison
  ; error gep.struct-index: «i32 poison»
  %d = getelementptr %pair, <2 x ptr> %ps, i32 0, <2 x i32> <i32 0, i32 1>
  ; error gep.struct-index: «<2 x i32> <i32 0, i32 1>» -- lanes that differ
  %e = getelementptr %pair, ptr %p, i32 0, i32 1, i32 7
  ; error gep.too-many-indices: «i32 7» -- reach i32
  %f = getelementptr i8, ptr %p, float 1.0
  ; error gep.index-type: «float 1.0»
  %h = getelementptr i8, <2 x ptr> %ps, <4 x i32> zeroinitializer
  ; error gep.lanes: «<4 x i32> zeroinitializer» -- expected <2 x i32>
  %i = getelementptr %hidden, ptr %p, i32 1
  ; error gep.unsized: «%hidden»
  %j = getelementptr i8, i32 %n, i32 1
  ; error gep.base: «i32 %n»
  ret void
}
