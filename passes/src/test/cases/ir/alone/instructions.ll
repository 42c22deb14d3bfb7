; Instructions, local names and use lists. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
define void @f(ptr %p) {
  %r = ptrtoaddr ptr %p to i32
  ; error ir.cast: «i32» -- expected i64, the width of an address in the data layout, found i32
  ret void
}

;--- sound-1.ll
define void @f(ptr %p) {
  %r = ptrtoaddr ptr %p to i64
  ret void
}

;--- faulty-2.ll
define void @f(i32 %i) {
  %r = bitcast i32 %i to target("a")
  ; error ir.cast: «bitcast» -- bitcast does not convert i32 to target("a")
  ret void
}

;--- faulty-3.ll
define void @f() {
  %r = bitcast target("a") poison to i32
  ; error ir.cast: «bitcast» -- bitcast does not convert target("a") to i32
  ret void
}

;--- sound-2.ll
define void @f() {
  %r = bitcast target("a") poison to target("a")
  ret void
}

;--- faulty-4.ll
define void @f(i32 %i) {
  %r = bitcast i32 %i to x86_amx
  ; error ir.cast: «bitcast» -- bitcast does not convert i32 to x86_amx
  ret void
}

;--- sound-3.ll
define void @f() {
  %r = bitcast <256 x i32> poison to x86_amx
  ret void
}

;--- sound-4.ll
define void @f() {
  %r = bitcast token none to token
  ret void
}

;--- faulty-5.ll
define void @f() {
  %r = bitcast {} poison to {}
  ; error ir.cast: «bitcast» -- bitcast does not convert {} to {}
  ret void
}

;--- sound-5.ll
define void @f(ptr %p) {
  %r = bitcast ptr %p to <1 x ptr>
  ret void
}

;--- faulty-6.ll
define void @f(ptr %p) {
  %r = bitcast ptr %p to ptr addrspace(1)
  ; error ir.cast: «bitcast» -- bitcast does not convert ptr to ptr addrspace(1); addrspacecast does
  ret void
}

;--- faulty-7.ll
define void @f(ptr %p) {
  %r = addrspacecast ptr %p to ptr
  ; error ir.cast: «addrspacecast» -- addrspacecast does not convert ptr to ptr; bitcast does
  ret void
}

;--- faulty-8.ll
define void @f(i32 %i) {
  %r = trunc i32 %i to i32
  ; error ir.cast: «trunc» -- trunc does not convert i32 to i32; bitcast does
  ret void
}

;--- faulty-9.ll
define void @f() {
  %r = fpext half 0.0 to bfloat
  ; error ir.cast: «fpext» -- fpext does not convert half to bfloat; bitcast does
  ret void
}

;--- faulty-10.ll
define void @f(i32 %i) {
  %r = zext nuw i32 %i to i64
  ; error syntax.misplaced-word: «nuw» -- 'nuw' does not apply to 'zext'
  ret void
}

;--- faulty-11.ll
define void @f(ptr %p) {
  %r = bitcast ptr %p to i64
  ; error ir.cast: «bitcast» -- bitcast does not convert ptr to i64; ptrtoint or ptrtoaddr does
  ret void
}

;--- faulty-12.ll
define void @f(i32 %i) {
  %r = bitcast i32 %i to label
  ; error ir.cast: «bitcast» -- bitcast does not convert i32 to label
  ret void
}

;--- faulty-13.ll
define void @f(float %x) {
  %r = add float %x, %x
  ; error ir.type: «float %x» -- expected an integer or a vector of integers, found float
  ret void
}

;--- faulty-14.ll
define void @f(i32 %i) {
  %r = fadd i32 %i, %i
  ; error ir.type: «i32 %i» -- expected a floating-point type or a vector of them, found i32
  ret void
}

;--- faulty-15.ll
define void @f(float %x) {
  %r = and float %x, %x
  ; error ir.type: «float %x» -- expected an integer or a vector of integers, found float
  ret void
}

;--- faulty-16.ll
define void @f(float %x) {
  %r = icmp eq float %x, %x
  ; error ir.type: «float %x» -- expected an integer or a pointer, or a vector of them, found float
  ret void
}

;--- faulty-17.ll
define void @f(i32 %i) {
  %r = fcmp oeq i32 %i, %i
  ; error ir.type: «i32 %i» -- expected a floating-point type or a vector of them, found i32
  ret void
}

;--- faulty-18.ll
define void @f(i32 %i) {
  %r = icmp oeq i32 %i, %i
  ; error syntax.misplaced-word: «oeq» -- 'oeq' does not apply to 'icmp'
  ret void
}

;--- faulty-19.ll
define void @f(i32 %i) {
  %r = icmp i32 %i, %i
  ; error syntax.invalid: «icmp» -- 'icmp' takes one predicate, such as 'eq' or 'slt'
  ret void
}

;--- faulty-20.ll
define void @f(i32 %i) {
  %r = select i32 %i, i8 0, i8 0
  ; error ir.type: «i32 %i» -- expected i1 or a vector of i1, found i32
  ret void
}

;--- faulty-21.ll
define void @f(i1 %b) {
  %r = select i1 %b, i8 0, i16 0
  ; error ir.type: «i16 0» -- expected i8, like the other choice, found i16
  ret void
}

;--- faulty-22.ll
define void @f(<4 x i1> %m) {
  %r = select <4 x i1> %m, i8 0, i8 0
  ; error ir.type: «<4 x i1> %m» -- expected i1, with the lanes of the choices, found <4 x i1>
  ret void
}

;--- faulty-23.ll
define void @f(i1 %b) {
  %r = select fast i1 %b, i8 0, i8 0
  ; error ir.type: «fast» -- 'fast' needs a floating-point result, found i8
  ret void
}

;--- faulty-24.ll
define void @f(i32 %i) {
  %r = extractelement i32 %i, i32 0
  ; error ir.type: «i32 %i» -- expected a vector, found i32
  ret void
}

;--- faulty-25.ll
define void @f(<4 x i32> %v) {
  %r = insertelement <4 x i32> %v, i8 0, i32 0
  ; error ir.type: «i8 0» -- expected i32, like the vector's lanes, found i8
  ret void
}

;--- faulty-26.ll
define void @f(<4 x i32> %v) {
  %r = shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> %v
  ; error ir.constant-operand: %v, <4 x i32> %v, «<4 x i32> %v» -- expected a literal constant as the shuffle mask, found '%v'
  ret void
}

;--- faulty-27.ll
define void @f(<4 x i32> %v) {
  %r = shufflevector <4 x i32> %v, <4 x i32> %v, <vscale x 4 x i32> zeroinitializer
  ; error ir.type: «<vscale x 4 x i32> zeroinitializer» -- expected <4 x i32>, as a mask is scalable if, and only if, its vectors are, found <vscale
  ret void
}

;--- faulty-28.ll
define void @f(<vscale x 4 x i32> %s) {
  %r = shufflevector <vscale x 4 x i32> %s, <vscale x 4 x i32> %s, <4 x i32> zeroinitializer
  ; error ir.type: «<4 x i32> zeroinitializer» -- expected <vscale x 4 x i32>, as a mask is scalable if, and only if, its vectors are,
  ret void
}

;--- faulty-29.ll
define void @f(<vscale x 4 x i32> %s) {
  %r = shufflevector <vscale x 4 x i32> %s, <vscale x 4 x i32> %s, <vscale x 4 x i32> splat (i32 1)
  ; error ir.type: «<vscale x 4 x i32> splat (i32 1)» -- a scalable vector is shuffled only by 'zeroinitializer' or 'poison'
  ret void
}

;--- sound-6.ll
define void @f(<vscale x 4 x i32> %s) {
  %r = shufflevector <vscale x 4 x i32> %s, <vscale x 4 x i32> %s, <vscale x 4 x i32> splat (i32 0)
  ret void
}

;--- faulty-30.ll
define void @f(i32 %i) {
  %r = extractvalue i32 %i, 0
  ; error ir.type: «i32 %i» -- expected a struct or an array, found i32
  ret void
}

;--- faulty-31.ll
define void @f() {
  %r = extractvalue { i8 } poison, 1
  ; error ir.type: «1» -- { i8 } has no member 1
  ret void
}

;--- faulty-32.ll
define void @f() {
  %r = insertvalue { i8 } poison, i16 0, 0
  ; error ir.type: «i16 0» -- expected i8, like the member that it replaces, found i16
  ret void
}

;--- faulty-33.ll
define void @f() {
  %r = add i32 %r, 1
  ; error ir.dominance: i32 «%r» -- %r is this instruction's own result, which only a phi may use
  ret void
}

;--- faulty-34.ll
define void @f(i64 %l) {
  %r = add i32 %l, 1
  ; error ir.type: «%l» -- expected i32, but %l has the type i64
  ret void
}

;--- faulty-35.ll
define void @f() {
  %r = add i32 %none, 1
  ; error ir.undefined: «%none» -- this function defines no value %none
  ret void
}

;--- faulty-36.ll
define void @f(i32 %i) {
  %r = add i32 %i, 1, align 4
  ; error syntax.misplaced-word: «align» -- 'align' does not apply to 'add'
  ret void
}

;--- faulty-37.ll
define void @f(float %x) {
  %r = freeze fast float %x
  ; error syntax.misplaced-word: «fast» -- 'fast' does not apply to 'freeze'
  ret void
}

;--- faulty-38.ll
define void @f(ptr %p) {
  %r = store i32 0, ptr %p
  ; error ir.void-result: «%r» -- this instruction yields nothing to call %r
  ret void
}

;--- sound-7.ll
define void @f(ptr %p) {
  %r = getelementptr inbounds inbounds i8, ptr %p
  ret void
}

;--- sound-8.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, align 4, align 4
  ret void
}

;--- faulty-39.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p align 4
  ; error syntax.invalid: «align 4» -- expected ',' before the alignment
  ret void
}

;--- faulty-40.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p, !a !{}, align 4
  ; error syntax.invalid: «align 4» -- expected this before the metadata attachments
  ret void
}

;--- faulty-41.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p "a"
  ; error syntax.misplaced-word: «"a"» -- '"a"' does not apply to 'load'
  ret void
}

;--- faulty-42.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p #0
  ; error syntax.misplaced-word: «#0» -- '#0' does not apply to 'load'
  ret void
}

;--- faulty-43.ll
define void @f(ptr %p) {
  %r = load volatile atomic i32, ptr %p acquire, align 4
  ; error ir.clause: «atomic» -- 'atomic' cannot come after 'volatile'
  ret void
}

;--- faulty-44.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p syncscope("a")
  ; error syntax.invalid: «syncscope("a")» -- only an atomic access has a scope
  ret void
}

;--- faulty-45.ll
define void @f(ptr %p) {
  %r = load i32, ptr %p volatile
  ; error syntax.invalid: «volatile» -- expected 'volatile' before the operands
  ret void
}

;--- faulty-46.ll
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p syncscope(a) acquire, align 4
  ; error syntax.invalid: «syncscope(a)» -- expected a form like 'syncscope("singlethread")', found 'syncscope(a)'
  ret void
}

;--- faulty-47.ll
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p syncscope acquire, align 4
  ; error syntax.invalid: «syncscope» -- expected a form like 'syncscope("singlethread")', found 'syncscope'
  ret void
}

;--- faulty-48.ll
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p acquire(1), align 4
  ; error syntax.invalid: «acquire(1)» -- 'acquire' takes no arguments
  ret void
}

;--- faulty-49.ll
define void @f() {
  %r = alloca align i32
  ; error syntax.expected: «align» -- expected a type, found 'align'
  ret void
}

;--- faulty-50.ll
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p acquire
  ; error ir.atomic: «load» -- an atomic access needs an 'align'
  ret void
}

;--- faulty-51.ll
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p release, align 4
  ; error ir.atomic: «release» -- a load cannot be 'release'
  ret void
}

;--- faulty-52.ll
define void @f(ptr %p) {
  %r = load atomic i32, ptr %p, align 4
  ; error syntax.invalid: «load» -- 'load' takes 'atomic' and one ordering together, or neither
  ret void
}

;--- faulty-53.ll
define void @f(ptr %p) {
  %r = load atomic i7, ptr %p acquire, align 4
  ; error ir.atomic: «i7» -- expected a size of 1, 2, 4, 8 or more bytes in powers of two, found i7
  ret void
}

;--- faulty-54.ll
define void @f(ptr %p) {
  %r = load atomic i24, ptr %p acquire, align 4
  ; error ir.atomic: «i24» -- expected a size of 1, 2, 4, 8 or more bytes in powers of two, found i24
  ret void
}

;--- faulty-55.ll
define void @f(ptr %p) {
  %r = load atomic { i8 }, ptr %p acquire, align 4
  ; error ir.atomic: «{ i8 }» -- expected an integer, a pointer or a floating-point type, found { i8 }
  ret void
}

;--- sound-9.ll
define void @f(ptr %p) {
  %r = load atomic <2 x i32>, ptr %p acquire, align 4
  ret void
}

;--- sound-10.ll
define void @f(ptr %p) {
  %r = load atomic <vscale x 2 x i32>, ptr %p acquire, align 4
  ret void
}

;--- faulty-56.ll
define void @f(ptr %p) {
  store atomic i32 0, ptr %p release
  ; error ir.atomic: «store» -- an atomic access needs an 'align'
  ret void
}

;--- faulty-57.ll
define void @f(ptr %p) {
  store atomic i32 0, ptr %p acquire, align 4
  ; error ir.atomic: «acquire» -- a store cannot be 'acquire'
  ret void
}

;--- faulty-58.ll
define void @f(ptr %p) {
  store atomic [1 x i8] poison, ptr %p release, align 4
  ; error ir.atomic: «[1 x i8] poison» -- expected an integer, a pointer or a floating-point type, found [1 x i8]
  ret void
}

;--- faulty-59.ll
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 0 unordered monotonic
  ; error ir.atomic: «unordered» -- a cmpxchg cannot be 'unordered'
  ret void
}

;--- faulty-60.ll
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 0 acquire release
  ; error ir.atomic: «release» -- a cmpxchg failure cannot be 'release'
  ret void
}

;--- faulty-61.ll
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 0 acquire
  ; error syntax.invalid: «cmpxchg» -- 'cmpxchg' takes two orderings: for success and for failure
  ret void
}

;--- faulty-62.ll
define void @f(i32 %i) {
  %r = cmpxchg i32 %i, i32 0, i32 0 acquire acquire
  ; error ir.type: «i32 %i» -- expected a pointer, found i32
  ret void
}

;--- faulty-63.ll
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i64 0 acquire acquire
  ; error ir.type: «i64 0» -- expected i32, like the expected value, found i64
  ret void
}

;--- faulty-64.ll
define void @f(ptr %p, float %x) {
  %r = cmpxchg ptr %p, float %x, float %x acquire acquire
  ; error ir.atomic: «float %x» -- expected an integer, found float
  ret void
}

;--- faulty-65.ll
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, i32 0, i32 0 acquire syncscope("a") acquire
  ; error ir.clause: «syncscope("a")» -- 'syncscope' cannot come after 'acquire'
  ret void
}

;--- faulty-66.ll
define void @f(ptr %p) {
  %r = atomicrmw add ptr %p, i32 0 unordered
  ; error ir.atomic: «unordered» -- an atomicrmw cannot be 'unordered'
  ret void
}

;--- faulty-67.ll
define void @f(i32 %i) {
  %r = atomicrmw add i32 %i, i32 0 acquire
  ; error ir.type: «i32 %i» -- expected a pointer, found i32
  ret void
}

;--- faulty-68.ll
define void @f(ptr %p, float %x) {
  %r = atomicrmw add ptr %p, float %x acquire
  ; error ir.atomic: «float %x» -- expected an integer, found float
  ret void
}

;--- faulty-69.ll
define void @f(ptr %p) {
  %r = atomicrmw fadd ptr %p, i32 0 acquire
  ; error ir.atomic: «i32 0» -- expected a floating-point type or a vector of them, found i32
  ret void
}

;--- faulty-70.ll
define void @f(ptr %p, <4 x i32> %v) {
  %r = atomicrmw xchg ptr %p, <4 x i32> %v acquire
  ; error ir.atomic: «<4 x i32> %v» -- expected an integer, found <4 x i32>
  ret void
}

;--- faulty-71.ll
define void @f(ptr %p) {
  %r = atomicrmw fadd ptr %p, <vscale x 2 x half> poison acquire
  ; error ir.atomic: «<vscale x 2 x half> poison» -- expected a type of a fixed size, found <vscale x 2 x half>
  ret void
}

;--- faulty-72.ll
define void @f(ptr %p) {
  %r = atomicrmw fadd ptr %p, <3 x half> poison acquire
  ; error ir.atomic: «<3 x half> poison» -- expected a size of 1, 2, 4, 8 or more bytes in powers of two, found <3 x half>
  ret void
}

;--- faulty-73.ll
define void @f(ptr %p) {
  %r = atomicrmw mul ptr %p, i32 0 acquire
  ; warning syntax.unknown-word: «mul» -- LLVM 22 knows no 'mul' for 'atomicrmw'
  ret void
}

;--- faulty-74.ll
define void @f(ptr %p) {
  %r = atomicrmw ptr %p, i32 0 acquire
  ; error syntax.expected: «ptr» -- expected an atomic operation, found 'ptr'
  ret void
}

;--- faulty-75.ll
define void @f(ptr %p) {
  %r = atomicrmw add ptr %p, i32 0
  ; error syntax.invalid: «atomicrmw» -- 'atomicrmw' takes one ordering, such as 'seq_cst'
  ret void
}

;--- faulty-76.ll
define void @f() {
  fence unordered
  ; error ir.atomic: «unordered» -- a fence cannot be 'unordered'
  ret void
}

;--- faulty-77.ll
define void @f() {
  fence monotonic
  ; error ir.atomic: «monotonic» -- a fence cannot be 'monotonic'
  ret void
}

;--- faulty-78.ll
define void @f() {
  fence syncscope("a")
  ; error syntax.invalid: «fence» -- 'fence' takes one ordering, such as 'seq_cst'
  ret void
}

;--- faulty-79.ll
define void @f() {
  fence acquire, align 4
  ; error syntax.misplaced-word: «align» -- 'align' does not apply to 'fence'
  ret void
}

;--- faulty-80.ll
define void @f() {
  ret i32 0
  ; error ir.type: «i32 0» -- expected void, which @f returns, found i32
a:
  ret void
}

;--- faulty-81.ll
define void @f(i32 %i) {
  br i32 %i, label %a, label %a
  ; error ir.type: «i32 %i» -- expected i1, found i32
a:
  ret void
}

;--- faulty-82.ll
define void @f(float %x) {
  switch float %x, label %a []
  ; error ir.type: «float %x» -- expected an integer, found float
a:
  ret void
}

;--- faulty-83.ll
define void @f(i32 %i) {
  switch i32 %i, label %a [ i32 1, label %a i32 1, label %a ]
  ; error ir.duplicate-case: %a «i32 1» -- this switch has a case for 1 already
a:
  ret void
}

;--- faulty-84.ll
define void @f(i32 %i) {
  switch i32 %i, label %a [ i64 1, label %a ]
  ; error ir.type: «i64 1» -- expected i32, like the value that is compared, found i64
a:
  ret void
}

;--- faulty-85.ll
define void @f(i32 %i, i32 %j) {
  switch i32 %i, label %a [ i32 %j, label %a ]
  ; error ir.constant-operand: «i32 %j» -- expected a literal constant as the value of a switch case, found '%j'
a:
  ret void
}

;--- faulty-86.ll
define void @f(i64 %l) {
  switch i64 %l, label %a [ i64 ptrtoint (ptr @G to i64), label %a ]
  ; error ir.constant: «i64 ptrtoint (ptr @G to i64)» -- expected a number as the value of a case, found an address
a:
  ret void
}
@G = global i32 0

;--- faulty-87.ll
define void @f(i32 %i) {
  indirectbr i32 %i, [label %a]
  ; error ir.type: «i32 %i» -- expected a pointer, found i32
a:
  ret void
}

;--- faulty-88.ll
define void @f(i32 %i) {
  br label %i
  ; error ir.type: «%i» -- expected a block, but %i has the type i32
a:
  ret void
}

;--- faulty-89.ll
define void @f() {
  br label %0
  ; error ir.terminator: «%0» -- nothing may branch to the entry block
a:
  ret void
}

;--- faulty-90.ll
define void @f() {
  br label %other
  ; error ir.undefined: «%other» -- this function defines no block %other
a:
  ret void
}

;--- faulty-91.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  %r = phi i32 [ 1, %0 ]
  ; error ir.phi: «phi» -- expected an entry for each edge into this block; missing: %0
  ret void
}

;--- faulty-92.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  %r = phi i32 [ 1, %0 ], [ 2, %0 ]
  ; error ir.phi: [ «2» -- expected 1, as in the other entry for %0
  ret void
}

;--- sound-11.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  %r = phi i32 [ 1, %0 ], [ 1, %0 ]
  ret void
}

;--- sound-12.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  %r = phi i32 [ 0, %0 ], [ zeroinitializer, %0 ]
  ret void
}

;--- faulty-93.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  %r = phi i32 [ 1, %0 ], [ 1, %a ]
  ; error ir.phi: «%a» -- %a does not branch to %a
  ret void
}

;--- faulty-94.ll
define void @f() {
  %r = add i32 1, 1
  %r = add i32 1, 1
  ; error ir.redefined: «%r» -- %r is defined above already
  ret void
}

;--- faulty-95.ll
define void @f() {
  %r = add i32 1, 1
  %t = phi i32
  ; error ir.phi: «phi» -- a phi comes before all other instructions of its block
  ret void
}

;--- faulty-96.ll
define void @f() {
  %r = add i32 1, 1
  %0 = add i32 1, 1
  ; error ir.numbering: «%0» -- expected a number above %0, which a block without a label has, found %0
  ret void
}

;--- faulty-97.ll
define void @f() {
  %r = add i32 1, 1
r:
; error ir.redefined: «r» -- %r is defined above already
  ret void
  %k = add i32 1, 1
  ret void
}

;--- faulty-98.ll
define void @f(i32 %a, i32 %a) {
; error ir.redefined: %a, i32 «%a» -- %a is defined above already
  ret void
}

;--- faulty-99.ll
define void @f(i32 %1, i32 %0) {
; error ir.numbering: «%0» -- expected a number above %1, found %0
  ret void
}

;--- sound-13.ll
define void @f(i32 %3) {
  ret void
}

;--- sound-14.ll
define void @f(i32 %4294967296) {
  ret void
}

;--- faulty-100.ll
declare void @f(i32 %a, i32 %a)
; error ir.redefined: %a, i32 «%a» -- an earlier parameter is named %a already

;--- faulty-101.ll
declare void @f(i32 %1, i32 %0)
; error ir.numbering: «%0» -- expected a number from %2 up, found %0

;--- faulty-102.ll
declare void @f(i32, i32 %0)
; error ir.numbering: «%0» -- expected a number from %1 up, found %0

;--- sound-15.ll
declare void @f(i32 %3)

;--- faulty-103.ll
define void @f(i32 %i) {
  %r = add i32 %i, %i
  br label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 1, 0 }
end:
; error ir.use-list-order: «end:» -- only another 'uselistorder' may follow one in a function
  unreachable
  ret void
}

;--- sound-16.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 1, 0 }
}

;--- sound-17.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 01, 0 }
}

;--- faulty-104.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 0, 1 }
  ; error ir.use-list-order: «0» -- expected the indices 0 to 1, each once and in a new order
}

;--- faulty-105.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 1, 1 }
  ; error ir.use-list-order: «1» -- expected the indices 0 to 1, each once and in a new order
}

;--- faulty-106.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 2, 1, 0 }
  ; error ir.use-list-order: «i32 %r» -- expected one index for each use, and %r has 2 uses
}

;--- faulty-107.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %t, { 1, 0 }
  ; error ir.use-list-order: «i32 %t» -- expected one index for each use, and %t has 0 uses
}

;--- sound-18.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder label %a, { 1, 0 }
}

;--- faulty-108.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { 1 }
  ; error ir.use-list-order: «1» -- expected at least two indices
}

;--- faulty-109.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 %r, { }
  ; error syntax.expected: «}» -- expected a number, found '}'
}

;--- faulty-110.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i64 %r, { 1, 0 }
  ; error ir.type: «%r» -- expected i64, but %r has the type i32
}

;--- sound-19.ll
define void @f(i32 %i, i1 %b) {
  %r = add i32 %i, %i
  br i1 %b, label %a, label %a
a:
  %t = add i32 %r, %r
  ret void
  uselistorder i32 1, { 1, 0 }
}

;--- faulty-111.ll
@G = global i32 0
@a = global ptr @G
@b = global i32 0
uselistorder ptr @G, { 1, 0 }
; error ir.use-list-order: «ptr @G» -- expected one index for each use, and @G has 1 use

;--- sound-20.ll
@G = global i32 0
@a = global ptr @G
@b = global ptr @G
uselistorder ptr @G, { 1, 0 }

;--- sound-21.ll
@G = global i32 0
@a = global ptr @G
@b = global ptr getelementptr (i8, ptr @G, i64 1)
uselistorder ptr @G, { 1, 0 }

;--- faulty-112.ll
@G = global i32 0
@a = global ptr @G
define void @f() {
  store ptr @G, ptr @G
  ret void
}
uselistorder ptr @G, { 1, 0 }
; error ir.use-list-order: «ptr @G» -- expected one index for each use, and @G has 3 uses

;--- sound-22.ll
@G = global i32 0
@a = global ptr @G
define void @f() {
  store i32 0, ptr @G
  ret void
}
uselistorder ptr @G, { 1, 0 }

;--- sound-23.ll
uselistorder i32 1, { 1, 0 }

;--- faulty-113.ll
uselistorder i32 @G, { 1, 0 }
; error ir.use-list-order: «i32 @G» -- expected a pointer, found i32
@G = global i32 0

;--- sound-24.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @f, %a, { 1, 0 }

;--- faulty-114.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @f, %b, { 1, 0 }
; error ir.use-list-order: «%b» -- expected a named block of that function

;--- faulty-115.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @f, %0, { 1, 0 }
; error ir.use-list-order: «%0» -- expected a named block of that function

;--- faulty-116.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @g, %a, { 1, 0 }
; error ir.use-list-order: «@g» -- expected a function that this module defines

;--- faulty-117.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @G, %a, { 1, 0 }
; error ir.use-list-order: «@G» -- expected a function that this module defines

;--- faulty-118.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @none, %a, { 1, 0 }
; error ir.use-list-order: «@none» -- expected a function that this module defines

;--- faulty-119.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  br label %c
c:
  ret void
}
declare void @g()
@G = global i32 0
uselistorder_bb @f, @a, { 1, 0 }
; error ir.use-list-order: «@a» -- expected a named block of that function

;--- faulty-120.ll
uselistorder_bb @f, %a, { 1, 0 }
; error ir.use-list-order: «@f» -- expected this directive below the function
define void @f(i1 %b) {
  br i1 %b, label %a, label %a
a:
  ret void
}

;--- faulty-121.ll
define void @f(i1 %b) {
  br i1 %b, label %a, label %c
a:
  %r = add i32 0, 0
  br label %c
c:
  %t = add i32 %r, 0
  ; error ir.dominance: «%r» -- %r is defined in %a, but not on every path to this use
  ret void
}

;--- faulty-122.ll
define void @f() {
  %r = insertvalue i32 0, i32 0, 0
  ; error ir.type: «i32 0» -- expected a struct or an array, found i32
  ret void
}

;--- faulty-123.ll
define void @f() {
  %r = insertvalue { i8 } poison, i8 0, 1
  ; error ir.type: «1» -- { i8 } has no member 1
  ret void
}

;--- faulty-124.ll
define void @f(float %x) {
  %r = fcmp eq float %x, %x
  ; error syntax.misplaced-word: «eq» -- 'eq' does not apply to 'fcmp'
  ret void
}

;--- faulty-125.ll
define void @f() {
  %r = phi fast i32
  ; error ir.type: «fast» -- 'fast' needs a floating-point result, found i32
  ret void
}

;--- faulty-126.ll
define void @f() {
  %r = add i32 %t, 0
  ; error ir.type: «%t» -- expected i32, but %t has the type i64
  %t = add i64 0, 0
  ret void
}

;--- faulty-127.ll
define void @f() {
  %r = extractvalue [1 x i8] poison, 1
  ; error ir.type: poison, «1» -- [1 x i8] has no member 1
  ret void
}

;--- faulty-128.ll
define void @f(ptr %p) {
  %r = cmpxchg ptr %p, void () @g, void () @g acquire acquire
  ; error ir.constant: «@g» -- expected a constant of the type void (), found an address
  ret void
}
declare void @g()

;--- faulty-129.ll
define void @f(float %x, <4 x i32> %v) {
  %r = extractelement <4 x i32> %v, float %x
  ; error ir.type: «float %x» -- expected an integer, found float
  ret void
}

;--- faulty-130.ll
define void @f() {
  %r = tail add i32 0, 0
  ; error syntax.expected: «add» -- expected 'call', found 'add'
  ret void
}

;--- faulty-131.ll
define void @f() {
  store i32 0, i32 0
  ; error ir.type: 0, «i32 0» -- expected a pointer, found i32
  ret void
}

;--- faulty-132.ll
define void @f(ptr %p) {
  store label %0, ptr %p
  ; error ir.type: «label %0» -- expected a type that has a size, found label
  ret void
}

;--- faulty-133.ll
target triple = "amdgcn"
define void @f() {
  %r = alloca i8
  ; error ir.type: «alloca» -- on AMDGPU, an alloca needs 'addrspace(5)'
  ret void
}

;--- faulty-134.ll
define void @f() { }
; error ir.terminator: «}» -- expected at least one instruction in the body

;--- faulty-135.ll
declare void @f()
declare void @f()
; error ir.redefined: «@f» -- @f is defined above already

;--- faulty-136.ll
@f = global i8 0
declare void @f()
; error ir.redefined: «@f» -- @f is defined above already

;--- faulty-137.ll
@a = global i8 0
@a = global i8 0
; error ir.redefined: «@a» -- @a is defined above already

;--- faulty-138.ll
@a = global %0 poison
; error ir.undefined: «%0» -- this module defines no type %0

;--- faulty-139.ll
@a = global <1 x [1 x i8]> <[1 x i8] poison>
; error syntax.invalid: «[1 x i8]» -- a vector holds integers, floats or pointers, found '[1 x i8]'

;--- faulty-140.ll
@a = global <2 x i8> <i8 0, i16 0>
; error ir.constant: «i16 0» -- expected i8 as element 1, found i16

;--- faulty-141.ll
@a = global i32 udiv (i32 1, i32 1)
; warning syntax.outdated: «udiv» -- LLVM 22 no longer has 'udiv' as a constant expression: use an instruction

;--- faulty-142.ll
@a = global i32 zext (i8 1 to i32)
; warning syntax.outdated: «zext» -- LLVM 22 no longer has 'zext' as a constant expression: use an instruction

;--- faulty-143.ll
@"a\00" = global i8 0
; error syntax.invalid: «@"a\00"» -- a name cannot hold a NUL character

;--- sound-25.ll
@a = global double 0x10000000000000000

;--- faulty-144.ll
@a = global ptr @0
; error ir.constant: «@0» -- expected a constant of the type ptr, found @0, which is a ptr addrspace(1)
declare void @0() addrspace(1)

;--- faulty-145.ll
@a = global i32 extractvalue ({ i32 } poison, 0)
; warning syntax.outdated: «extractvalue» -- LLVM 22 no longer has 'extractvalue' as a constant expression: use an instruction
