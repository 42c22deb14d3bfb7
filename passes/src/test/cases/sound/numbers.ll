define i32 @f(i32 %0, ptr %1) {
  %3 = add i32 %0, 1
  %4 = mul i32 %3, %3
  store i32 %4, ptr %1
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %10
7:
  %8 = load i32, ptr %1
  %9 = and i32 %8, %3
  br label %10
10:
  %11 = phi i32 [ %9, %7 ], [ %4, %2 ]
  %12 = or i32 %11, 4
  ret i32 %12
}
