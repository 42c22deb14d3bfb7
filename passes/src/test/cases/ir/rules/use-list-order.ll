@g = global i32 0
@a = global ptr @g
@b = global ptr @g

uselistorder ptr @g, { 1, 1 }
; error ir.use-list-order: «1», 1
