define void @the_last_alignment_counts(ptr %p) {
  %v = load i32, ptr %p, align 4, align 8
  store i32 %v, ptr %p, align 4, align 4
  ret void
}
