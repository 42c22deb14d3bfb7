; RUN: opt -S -passes=instcombine,simplifycfg < %s | FileCheck %s

define i32 @f(i32, ptr %p) #7 {
    ; CHECK-LABEL: @f(
    %2 = add i32 %0, 0 ; nothing
    %3 = load i32, ptr %p, !range !40
    %4 = mul i32 %2, 8

    %5 = call i32 @g(i32 %4,
                     i32 %3) ; two lines
    br label %6
6:
    ret i32 %5
}

declare i32 @g(i32, i32)

attributes #7 = { nounwind }
!40 = !{i32 0, i32 9}
!41 = !{!"unused"}
