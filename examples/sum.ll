; A program to make a dump of:  llc -print-after-all sum.ll -o /dev/null 2>sum.log
target triple = "x86_64-linux-gnu"

%pair = type { i32, float }

@limit = external global i32

declare float @weigh(i32, ptr)

define float @sum(ptr %pairs, i32 %kind) {
entry:
  %slot = alloca i32
  %count = load i32, ptr @limit
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %join ]
  %total = phi float [ 0.0, %entry ], [ %added, %join ]
  %scale = mul i32 %count, 12345
  %field = getelementptr %pair, ptr %pairs, i32 %i, i32 0
  %key = load i32, ptr %field
  switch i32 %key, label %join [
    i32 1, label %one
    i32 2, label %two
    i32 3, label %three
    i32 4, label %four
  ]

one:
  store volatile i32 %scale, ptr %slot
  br label %join

two:
  %fenced = call i32 asm sideeffect "", "=r,0,~{memory}"(i32 %kind)
  br label %join

three:
  store volatile i32 3, ptr %field
  br label %join

four:
  store volatile i32 4, ptr %pairs
  br label %join

join:
  %weight = call float @weigh(i32 %key, ptr %slot)
  %scaled = fmul float %weight, 3.250000e+00
  %added = fadd float %total, %scaled
  %next = add i32 %i, 1
  %done = icmp sge i32 %next, %count
  br i1 %done, label %exit, label %loop

exit:
  ret float %added
}

define i32 @twice(i32 %x) {
  %same = add i32 %x, 0
  %double = mul i32 %same, 2
  ret i32 %double
}
