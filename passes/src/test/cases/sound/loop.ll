define i32 @f(i32 %n, ptr %p) {
entry:
  %a = add i32 %n, 1
  %b = mul i32 %a, 7
  %c = sub i32 %b, %n
  %d = xor i32 %c, 3
  %wide = zext i32 %d to i64
  %slot = getelementptr i32, ptr %p, i64 %wide
  br label %loop
loop:
  %i = phi i32 [ %d, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %total, %latch ]
  %old = load i32, ptr %slot
  %odd = trunc i32 %old to i1
  br i1 %odd, label %side, label %latch
side:
  %half = lshr i32 %old, 1
  store i32 %half, ptr %slot
  %seen = call i32 @g(i32 %half)
  br label %latch
latch:
  %total = add i32 %sum, %old
  %next = add i32 %i, -1
  %done = icmp eq i32 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  %twice = shl i32 %total, 1
  ret i32 %twice
}

declare i32 @g(i32)
