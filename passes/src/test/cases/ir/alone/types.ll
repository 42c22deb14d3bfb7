; Types and constants. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
%t = type { %t }
; error ir.type: «%t» -- %t contains itself; only a pointer can lead back to it

;--- faulty-2.ll
%t = type [2 x %t]
; error ir.type: «%t» -- %t contains itself; only a pointer can lead back to it

;--- faulty-3.ll
%t = type %t
; error ir.type: «%t» -- %t contains itself; only a pointer can lead back to it

;--- sound-1.ll
%t = type { %t* }

;--- faulty-4.ll
%t = type void
; error syntax.invalid: «void» -- only a function's result can be 'void'

;--- sound-2.ll
%t = type label

;--- faulty-5.ll
%t = type { metadata }
; error syntax.expected: «metadata» -- expected a type or '}', found 'metadata'

;--- faulty-6.ll
%t = type { label }
; error syntax.invalid: «label» -- an array or struct cannot hold 'label'

;--- faulty-7.ll
%t = type { token }
; error syntax.invalid: «token» -- an array or struct cannot hold 'token'

;--- faulty-8.ll
%t = type [1 x token]
; error syntax.invalid: «token» -- an array or struct cannot hold 'token'

;--- sound-3.ll
%t = type { x86_amx }

;--- faulty-9.ll
%t = type [1 x metadata]
; error syntax.expected: «metadata» -- expected a type, found 'metadata'

;--- faulty-10.ll
%t = type { void () }
; error syntax.invalid: «void ()» -- an array or struct cannot hold 'void ()'

;--- faulty-11.ll
%t = type void (%t)
; error ir.type: «%t» -- %t contains itself; only a pointer can lead back to it

;--- faulty-12.ll
%a = type { %b }
%b = type { %c }
%c = type { %a }
; error ir.type: «%c» -- %c contains itself; only a pointer can lead back to it

;--- faulty-13.ll
%a = type { %b }
; error ir.type: «{ %b }» -- %b is no struct, so its definition must come before its uses
%b = type i32

;--- sound-4.ll
%b = type i32
%a = type { %b }

;--- faulty-14.ll
%a = type {}
%a = type {}
; error ir.redefined: «%a» -- %a is defined above already

;--- faulty-15.ll
%a = type { %missing }
; error ir.undefined: «%missing» -- this module defines no type %missing

;--- sound-5.ll
%s = type i32
declare void @f(<2 x %s>)

;--- faulty-16.ll
declare void @f(<0 x i8>)
; error syntax.invalid: «0» -- a vector has at least one element

;--- faulty-17.ll
declare void @f(<4294967296 x i8>)
; error syntax.invalid: «4294967296» -- a vector's length goes from 0 to 4294967295, found 4294967296

;--- sound-6.ll
declare void @f(<2 x target("llvm.test.vectorelement")>)

;--- faulty-18.ll
declare void @f(i0)
; error syntax.invalid: «i0» -- an integer type has 1 to 8388608 bits

;--- faulty-19.ll
declare void @f(ptr*)
; error syntax.invalid: «ptr*» -- 'ptr' is a pointer already: drop the '*'

;--- faulty-20.ll
declare void @f(void*)
; error syntax.invalid: «void*» -- nothing points to 'void': write 'ptr'

;--- faulty-21.ll
declare void @f(label*)
; error syntax.invalid: «label*» -- nothing points to 'label': write 'ptr'

;--- faulty-22.ll
declare void @f(token*)
; error syntax.invalid: «token*» -- nothing points to 'token': write 'ptr'

;--- faulty-23.ll
declare void @f(metadata*)
; error syntax.expected: «*» -- expected a %name, ')' or ',', found '*'

;--- faulty-24.ll
declare void @f(x86_amx*)
; error syntax.invalid: «x86_amx*» -- nothing points to 'x86_amx': write 'ptr'

;--- faulty-25.ll
declare void @f([-1 x i8])
; error syntax.invalid: «-1» -- an array's length goes from 0 to 18446744073709551615, found -1

;--- faulty-26.ll
declare void @f(<vscale 2 x i8>)
; error syntax.expected: «2» -- expected 'x', found '2'

;--- faulty-27.ll
declare void @f([vscale x 2 x i8])
; error syntax.expected: «vscale» -- expected a number, found 'vscale'

;--- faulty-28.ll
declare void @f(target("aarch64.svcount", i32))
; error ir.type: «target("aarch64.svcount", i32)» -- expected 0 types and 0 numbers after 'aarch64.svcount'

;--- faulty-29.ll
declare void @f(target("riscv.vector.tuple", 2))
; error ir.type: «target("riscv.vector.tuple", 2)» -- expected 1 type and 1 number after 'riscv.vector.tuple'

;--- faulty-30.ll
declare void @f(target("amdgcn.named.barrier"))
; error ir.type: «target("amdgcn.named.barrier")» -- expected 0 types and 1 number after 'amdgcn.named.barrier'

;--- faulty-31.ll
declare void @f(target("a", 1, i32))
; error syntax.expected: «i32» -- expected a number, found 'i32'

;--- sound-7.ll
declare void @f(target("a", void))

;--- sound-8.ll
declare void @f(target("a", label))

;--- faulty-32.ll
declare void @f(void ())
; error ir.type: «void ()» -- this function cannot take a parameter of the type void ()

;--- faulty-33.ll
declare void @f(label ()*)
; error syntax.invalid: «()» -- a function cannot return 'label'

;--- faulty-34.ll
declare void @f(metadata ()*)
; error syntax.expected: metadata «(» -- expected a %name, ')' or ',', found '('

;--- faulty-35.ll
declare void @f(void (label)*)
; error syntax.invalid: «label» -- a function cannot take 'label'

;--- faulty-36.ll
declare void @f(void (void ())*)
; error syntax.invalid: «void ()» -- a function cannot take 'void ()'

;--- faulty-37.ll
declare void @f(void (i32 %a)*)
; error syntax.invalid: «i32 %a» -- a function type lists bare types, without names or attributes

;--- faulty-38.ll
declare void @f(void (i32 zeroext)*)
; error syntax.invalid: «i32 zeroext» -- a function type lists bare types, without names or attributes

;--- sound-9.ll
declare void @f([1 x <vscale x 1 x i8>])

;--- faulty-39.ll
declare label @f()
; error ir.type: «label» -- this function cannot return label

;--- faulty-40.ll
declare metadata @f()
; error ir.type: «metadata» -- this function cannot return metadata

;--- faulty-41.ll
declare token @f()
; error ir.type: «token» -- this function cannot return token

;--- faulty-42.ll
declare x86_amx @f()
; error ir.type: «x86_amx» -- this function cannot return x86_amx

;--- faulty-43.ll
declare void () @f()
; error ir.type: «void ()» -- this function cannot return void ()

;--- sound-10.ll
declare target("amdgpu.stridemark") @f()

;--- faulty-44.ll
declare target("dx.RawBuffer", i8, 0, 0) @f()
; error ir.type: «target("dx.RawBuffer", i8, 0, 0)» -- this function cannot return target("dx.RawBuffer", i8, 0, 0)

;--- faulty-45.ll
declare void @f(label)
; error ir.type: «label» -- this function cannot take a parameter of the type label

;--- faulty-46.ll
declare void @f(metadata)
; error ir.type: «metadata» -- this function cannot take a parameter of the type metadata

;--- faulty-47.ll
declare void @f(token)
; error ir.type: «token» -- this function cannot take a parameter of the type token

;--- faulty-48.ll
declare void @f(x86_amx)
; error ir.type: «x86_amx» -- this function cannot take a parameter of the type x86_amx

;--- faulty-49.ll
declare void @f(target("dx.RawBuffer", i8, 0, 0))
; error ir.type: «target("dx.RawBuffer", i8, 0, 0)» -- this function cannot take a parameter of the type target("dx.RawBuffer", i8, 0, 0)

;--- sound-11.ll
declare void @llvm.other(metadata)

;--- sound-12.ll
declare void @llvm.other(token)

;--- sound-13.ll
declare void @llvm.other(x86_amx)

;--- sound-14.ll
declare void @llvm.other(target("dx.RawBuffer", i8, 0, 0))

;--- faulty-50.ll
define void @f() {
  %r = alloca x86_amx
  ; error ir.type: «x86_amx» -- the stack cannot hold x86_amx
  ret void
}

;--- faulty-51.ll
define void @f() {
  %r = alloca token
  ; error ir.type: «token» -- expected a type that has a size, found token
  ret void
}

;--- faulty-52.ll
define void @f() {
  %r = alloca target("a")
  ; error ir.type: «target("a")» -- expected a type that has a size, found target("a")
  ret void
}

;--- faulty-53.ll
define void @f() {
  %r = alloca target("amdgcn.named.barrier", 0)
  ; error ir.type: «target("amdgcn.named.barrier", 0)» -- the stack cannot hold target("amdgcn.named.barrier", 0)
  ret void
}

;--- sound-15.ll
define void @f() {
  %r = alloca target("spirv.Image")
  ret void
}

;--- sound-16.ll
define void @f() {
  %r = alloca target("aarch64.svcount")
  ret void
}

;--- sound-17.ll
define void @f() {
  %r = alloca target("dx.Texture")
  ret void
}

;--- sound-18.ll
define void @f() {
  %r = alloca { <vscale x 1 x i8>, <vscale x 1 x i8> }
  ret void
}

;--- faulty-54.ll
define void @f(ptr %p) {
  %r = alloca i8, ptr %p
  ; error ir.type: «ptr %p» -- expected an integer, found ptr
  ret void
}

;--- faulty-55.ll
define void @f() {
  %r = alloca swifterror i32
  ; error ir.type: «i32» -- expected a pointer, found i32
  ret void
}

;--- faulty-56.ll
define void @f() {
  %r = alloca swifterror ptr, i32 2
  ; error ir.attribute: «i32 2» -- a 'swifterror' slot holds one pointer, not an array
  ret void
}

;--- sound-19.ll
define void @f() {
  %r = alloca swifterror ptr, i32 1
  ret void
}

;--- faulty-57.ll
define void @f() {
  %r = alloca i8, addrspace(1), align 4
  ; error ir.clause: «align 4» -- 'align' cannot come after 'addrspace'
  ret void
}

;--- sound-20.ll
define void @f() {
  %r = alloca { x86_amx }
  ret void
}

;--- faulty-58.ll
%t = type opaque
define void @f(ptr %p) {
  %r = load %t, ptr %p
  ; error ir.type: «%t» -- expected a type that has a size, found %t
  ret void
}

;--- faulty-59.ll
%t = type opaque
define void @f(ptr %p) {
  %r = getelementptr %t, ptr %p, i32 1
  ; error gep.unsized: «%t» -- expected a type with a size to step over, found %t
  ret void
}

;--- faulty-60.ll
%t = type opaque
define void @f(ptr %p) {
  %r = getelementptr %t, ptr %p
  ; error ir.type: «%t» -- expected a type that has a size, found %t
  ret void
}

;--- faulty-61.ll
define void @f(ptr %p) {
  %r = load token, ptr %p
  ; error ir.type: «token» -- expected a type that has a size, found token
  ret void
}

;--- sound-21.ll
define void @f(ptr %p) {
  %r = load x86_amx, ptr %p
  ret void
}

;--- sound-22.ll
define void @f(ptr %p) {
  store x86_amx poison, ptr %p
  ret void
}

;--- faulty-62.ll
define void @f(ptr %p) {
  %r = getelementptr { <vscale x 1 x i8> }, ptr %p, i32 1
  ; error gep.unsized: «{ <vscale x 1 x i8> }» -- a GEP cannot step over a struct of scalable vectors
  ret void
}

;--- faulty-63.ll
define void @f(i32 %i) {
  %r = getelementptr i8, i32 %i
  ; error gep.base: «i32 %i» -- expected a pointer or a vector of pointers as base, found i32
  ret void
}

;--- faulty-64.ll
define void @f(ptr %p, float %x) {
  %r = getelementptr i8, ptr %p, float %x
  ; error gep.index-type: «float %x» -- expected an integer index, found float
  ret void
}

;--- faulty-65.ll
define void @f(<4 x ptr> %ps) {
  %r = getelementptr i8, <4 x ptr> %ps, <2 x i32> poison
  ; error gep.lanes: «<2 x i32> poison» -- expected <4 x i32>, with as many lanes as the vector before it, found <2 x i32>
  ret void
}

;--- faulty-66.ll
define void @f(ptr %p) {
  %r = getelementptr i8, ptr %p, i32 0, i32 0
  ; error gep.too-many-indices: 0, «i32 0» -- one index too many: the ones before it reach i8, which has no parts
  ret void
}

;--- faulty-67.ll
define void @f(ptr %p) {
  %r = getelementptr { i8 }, ptr %p, i32 0, i32 1
  ; error gep.struct-index: «i32 1» -- expected a constant i32 that selects a field of { i8 } (0 to 0), found 1
  ret void
}

;--- faulty-68.ll
define void @f() {
  %r = phi token
  ; error ir.type: «token» -- expected a type that a value can have, other than 'token', found token
  ret void
}

;--- faulty-69.ll
define void @f() {
  %r = phi void ()
  ; error ir.type: «void ()» -- expected a type that a value can have, other than 'token', found void ()
  ret void
}

;--- sound-23.ll
define void @f() {
  %r = phi label
  ret void
}

;--- faulty-70.ll
define void @f(ptr %p) {
  %r = va_arg ptr %p, void ()
  ; error ir.type: «void ()» -- expected a type that a value can have, found void ()
  ret void
}

;--- sound-24.ll
define void @f(ptr %p) {
  %r = va_arg ptr %p, label
  ret void
}

;--- sound-25.ll
define void @f(i32 %i) {
  %r = va_arg i32 %i, i32
  ret void
}

;--- faulty-71.ll
define void @f(i1 %b) {
  %r = select i1 %b, token none, token none
  ; error ir.type: «token none» -- expected a type that a value can have, other than 'token', found token
  ret void
}

;--- sound-26.ll
define void @f() {
  %r = freeze token none
  ret void
}

;--- sound-27.ll
define void @f(i1 %b) {
  %r = select i1 %b, target("dx.RawBuffer", i8, 0, 0) poison, target("dx.RawBuffer", i8, 0, 0) poison
  ret void
}

;--- faulty-72.ll
define void @f() {
  %r = phi target("dx.RawBuffer", i8, 0, 0)
  ; error ir.type: «target("dx.RawBuffer", i8, 0, 0)» -- a phi cannot yield target("dx.RawBuffer", i8, 0, 0), which is like a token
  ret void
}

;--- faulty-73.ll
define void @f() {
  %r = phi target("dx.Other")
  ; error ir.type: «target("dx.Other")» -- a phi cannot yield target("dx.Other"), which is like a token
  ret void
}

;--- faulty-74.ll
@a = global i32 1.0
; error ir.constant: «1.0» -- expected a constant of the type i32, found a floating-point number

;--- faulty-75.ll
@a = global float 1
; error ir.constant: «1» -- expected a constant of the type float, found an integer

;--- faulty-76.ll
@a = global float 0.1
; error ir.constant: «0.1» -- expected a constant of the type float, found a number that it cannot hold exactly; write

;--- faulty-77.ll
@a = global half 0xH10000
; error syntax.invalid: «0xH10000» -- expected at most 16 bits, found 0xH10000

;--- faulty-78.ll
@a = global bfloat 0xR10000
; error syntax.invalid: «0xR10000» -- expected at most 16 bits, found 0xR10000

;--- sound-28.ll
@a = global fp128 0xL000000000000000000000000000000000

;--- sound-29.ll
@a = global x86_fp80 0xK000000000000000000000

;--- sound-30.ll
@a = global half 0xH0FFFF

;--- sound-31.ll
@a = global float 0x7FF8000000000000

;--- faulty-79.ll
@a = global half 0x7FF0000100000000
; error ir.constant: «0x7FF0000100000000» -- expected a constant of the type half, found a NaN with more bits than it can hold

;--- faulty-80.ll
@a = global fp128 1.0
; error ir.constant: «1.0» -- expected a constant of the type fp128, found a double: this type is written in its own

;--- faulty-81.ll
@a = global x86_fp80 1.0
; error ir.constant: «1.0» -- expected a constant of the type x86_fp80, found a double: this type is written in its own

;--- faulty-82.ll
@a = global i32 null
; error ir.constant: «null» -- expected a constant of the type i32, found 'null'

;--- faulty-83.ll
@a = global i32 none
; error ir.constant: «none» -- expected a constant of the type i32, found 'none'

;--- faulty-84.ll
@a = global i32 true
; error ir.constant: «true» -- expected a constant of the type i32, found an i1

;--- faulty-85.ll
@a = global i32 []
; error ir.constant: «[]» -- expected a constant of the type i32, found an array

;--- faulty-86.ll
@a = global [1 x i8] []
; error ir.constant: «[]» -- expected 1 element for [1 x i8], found 0

;--- sound-32.ll
@a = global [0 x i8] []

;--- faulty-87.ll
@a = global <1 x i8> <>
; error ir.constant: «<>» -- expected 1 element for <1 x i8>, found 0

;--- faulty-88.ll
@a = global <1 x i8> <i16 1>
; error ir.constant: «i16 1» -- expected i8 as element 0, found i16

;--- faulty-89.ll
@a = global [2 x i8] [i8 1, i16 1]
; error ir.constant: «i16 1» -- expected i8 as element 1, found i16

;--- faulty-90.ll
@a = global [1 x i8] c"ab"
; error ir.constant: «c"ab"» -- expected a constant of the type [1 x i8], found a string of 2 bytes

;--- faulty-91.ll
@a = global { i8 } {}
; error ir.constant: «{}» -- expected 1 element for { i8 }, found 0

;--- faulty-92.ll
@a = global { i8 } <{ i8 1 }>
; error ir.constant: «<{ i8 1 }>» -- expected a constant of the type { i8 }, found a packed struct

;--- faulty-93.ll
@a = global { i8 } { i16 1 }
; error ir.constant: «i16 1» -- expected i8 as element 0, found i16

;--- faulty-94.ll
@a = global i8 splat (i8 1)
; error ir.constant: «splat (i8 1)» -- expected a constant of the type i8, found a splat

;--- faulty-95.ll
@a = global <2 x i8> splat (i16 1)
; error ir.constant: «i16 1» -- expected i8 as element 0, found i16

;--- faulty-96.ll
@a = global <2 x i8> splat (i8 1, i8 1)
; error ir.constant: «splat (i8 1, i8 1)» -- expected 1 element for <2 x i8>, found 2

;--- faulty-97.ll
@a = global i32 @G
; error ir.constant: «@G» -- expected a constant of the type i32, found an address
@G = global i32 0

;--- faulty-98.ll
@a = global i32 add (i32 1, i64 1)
; error ir.type: «i64 1» -- expected i32, like the first operand, found i64

;--- faulty-99.ll
@a = global float add (float 1.0, float 1.0)
; error ir.type: «float 1.0» -- expected an integer or a vector of integers, found float

;--- faulty-100.ll
@a = global i32 add (i32 1)
; error syntax.invalid: «add» -- expected 2 operands, each with its type

;--- faulty-101.ll
@a = global i32 add (i32 1, i32 1, i32 1)
; error syntax.invalid: «add» -- expected 2 operands, each with its type

;--- faulty-102.ll
@a = global i32 xor nuw (i32 1, i32 1)
; error syntax.misplaced-word: «nuw» -- 'nuw' does not apply to 'xor'

;--- faulty-103.ll
@a = global i32 add nuw nuw (i32 1, i32 1)
; error ir.clause: nuw «nuw» -- 'nuw' is given already

;--- faulty-104.ll
@a = global i32 mul (i32 1, i32 1)
; warning syntax.outdated: «mul» -- LLVM 22 no longer has 'mul' as a constant expression: use an instruction

;--- faulty-105.ll
@a = global i32 trunc (i8 1 to i32)
; error ir.cast: «trunc» -- trunc does not convert i8 to i32; zext or sext does

;--- sound-33.ll
@a = global i64 ptrtoaddr (ptr @G to i64)
@G = global i32 0

;--- faulty-106.ll
@a = global i64 ptrtoaddr (i64 1 to i64)
; error ir.cast: «ptrtoaddr» -- ptrtoaddr does not convert i64 to i64; bitcast does

;--- faulty-107.ll
@a = global i8 extractelement (<1 x i8> poison)
; error syntax.invalid: «extractelement» -- expected 2 operands, each with its type

;--- faulty-108.ll
@a = global <1 x i8> insertelement (<1 x i8> poison, i8 1)
; error syntax.invalid: «insertelement» -- expected 3 operands, each with its type

;--- faulty-109.ll
@a = global <1 x i8> shufflevector (<1 x i8> poison, <2 x i8> poison, <1 x i32> poison)
; error ir.type: «<2 x i8> poison» -- expected <1 x i8>, like the first vector, found <2 x i8>

;--- faulty-110.ll
@a = global <1 x i8> shufflevector (<1 x i8> poison, <1 x i8> poison)
; error syntax.invalid: «shufflevector» -- expected 3 operands, each with its type

;--- faulty-111.ll
@a = global <1 x i8> shufflevector (<1 x i8> poison, <1 x i8> poison, <1 x i32> <i32 2>)
; error ir.type: «i32 2» -- expected a lane from 0 to 1, found 2

;--- faulty-112.ll
@a = global ptr getelementptr inrange(4, 0) (i8, ptr @G, i32 1)
; error syntax.invalid: «inrange(4, 0)» -- expected a range that ends above its start
@G = global i32 0

;--- sound-34.ll
@a = global ptr getelementptr inrange(0, 4) (i8, ptr @G, i32 1)
@G = global i32 0

;--- faulty-113.ll
@a = global ptr getelementptr (<vscale x 1 x i8>, ptr @G, i32 1)
; error ir.type: «<vscale x 1 x i8>» -- only an instruction can step over <vscale x 1 x i8>, which is scalable
@G = global i32 0

;--- faulty-114.ll
@a = global ptr getelementptr (i8)
; error syntax.expected: «)» -- expected ',', found ')'

;--- faulty-115.ll
@a = global ptr ptrauth (ptr @G)
; error syntax.invalid: «ptrauth» -- expected 2 to 5 operands, found 1
@G = global i32 0

;--- faulty-116.ll
@a = global ptr ptrauth (i32 1, i32 0)
; error ir.constant: «i32 1» -- expected ptr as element 0, found i32

;--- faulty-117.ll
@a = global ptr ptrauth (ptr @G, i64 0)
; error ir.constant: «i64 0» -- expected i32 as element 1, found i64
@G = global i32 0

;--- faulty-118.ll
@a = global ptr ptrauth (ptr @G, i32 0, i32 0)
; error ir.constant: 0, «i32 0» -- expected i64 as element 2, found i32
@G = global i32 0

;--- faulty-119.ll
@a = global ptr ptrauth (ptr @G, i32 0, i64 0, i64 0)
; error ir.constant: i64 0, «i64 0» -- expected ptr as element 3, found i64
@G = global i32 0

;--- faulty-120.ll
@a = global ptr ptrauth (ptr @G, i32 0, i64 0, ptr null, i64 0)
; error ir.constant: null, «i64 0» -- expected a global or 'null' as the deactivation symbol
@G = global i32 0

;--- sound-35.ll
@a = global ptr ptrauth (ptr @G, i32 0, i64 0, ptr null, ptr @H)
@G = global i32 0
@H = global i32 0

;--- faulty-121.ll
@a = global ptr ptrauth (ptr @G, i32 0, i64 0, ptr null, ptr inttoptr (i64 1 to ptr))
; error ir.constant: «ptr inttoptr (i64 1 to ptr)» -- expected a global or 'null' as the deactivation symbol
@G = global i32 0

;--- faulty-122.ll
@a = global ptr ptrauth (ptr @G, i32 0, i64 0, ptr null, ptr null, ptr null)
; error syntax.invalid: «ptrauth» -- expected 2 to 5 operands, found 6
@G = global i32 0

;--- faulty-123.ll
@a = global ptr ptrauth (ptr @G, i32 poison)
; error ir.constant: «i32 poison» -- expected a number as the key or discriminator
@G = global i32 0

;--- faulty-124.ll
@a = global i32 ptrauth (i32 1, i32 0)
; error ir.constant: «ptrauth (i32 1, i32 0)» -- expected a constant of the type i32, found a signed pointer

;--- faulty-125.ll
define void @f(ptr %p) {
  store <2 x target("spirv.Image")> poison, ptr %p
  ; error ir.type: «<2 x target("spirv.Image")> poison» -- a vector holds integers, floats or pointers, found 'target("spirv.Image")'
  ret void
}
