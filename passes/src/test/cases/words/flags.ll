define void @f(i32 %a, float %x, ptr %p) {
  %sum = add nuw nsw i32 %a, 1
  ; hover: «add» -- Adds two integers
  ; hover: «nuw» -- overflows as an unsigned number
  %shifted = shl nuw i32 %a, 1
  ; hover: «nuw» -- a set bit is shifted out
  %narrow = trunc nuw i32 %a to i8
  ; hover: «nuw» -- a dropped bit is set
  %q = getelementptr nuw i8, ptr %p, i32 %a
  ; hover: «nuw» -- never below the base
  %less = icmp samesign ult i32 %a, 7
  ; hover: «ult» -- as unsigned numbers
  %unordered = fcmp nnan ult float %x, 1.0
  ; hover: «ult» -- or if either is a NaN
  %always = fcmp true float %x, 1.0
  ; hover: «true» -- True, whatever
  %old = atomicrmw volatile add ptr %p, i32 1 syncscope("singlethread") acquire, align 4
  ; hover: «add» -- Writes old + operand
  ; hover: «singlethread» -- this thread and its signal handlers
  ; hover: «4» -- the address is a multiple of 4
  %pair = cmpxchg weak ptr %p, i32 0, i32 1 seq_cst seq_cst
  ; hover: «weak» -- may fail although
  ; hover: 1 «seq_cst» -- if the exchange succeeds
  ; hover: seq_cst «seq_cst» -- if the exchange fails
  fence release
  ; hover: «release» -- an atomic store after the fence
  fence syncscope("one-as") seq_cst
  ; hover: «seq_cst» -- Both an acquire fence and a release fence, and all threads agree
  ; hover: «one-as» -- Synchronizes within the scope "one-as". An operation that names none
  store atomic volatile i32 0, ptr %p seq_cst, align 4
  ; hover: «volatile» -- On its own, that promises other threads nothing
  tail call void @f(i32 0, float 0.0, ptr byval(i32) %p)
  ; hover: «tail» -- but for the copies that byval makes
  store i64 add (i64 ptrtoint (ptr @f to i64), i64 1), ptr poison
  ; hover: «ptrtoint» -- the bits of a pointer
  ; hover: «poison» -- went wrong
  notail call fastcc void asm sideeffect alignstack "nop", ""() [ "deopt"() ]
  ; hover: «notail» -- must not become a jump
  ; hover: «fastcc» -- picks for speed
  ; hover: «alignstack» -- before the assembly runs
  ; hover: «"deopt"» -- rebuild this frame
  ret void
}
