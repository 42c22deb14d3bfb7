; Variables, aliases, ifuncs and the lines about a whole module. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
@a = common global i32 1
; error ir.linkage: «1» -- a 'common' global starts as zero

;--- faulty-2.ll
@a = common constant i32 0
; error ir.linkage: «@a» -- a 'common' global can be neither constant nor in a comdat

;--- sound-1.ll
@a = common global [2 x i8] c"\00\00"

;--- sound-2.ll
@a = common global i8 256

;--- faulty-3.ll
@a = appending global i32 0
; error ir.linkage: «i32» -- only an array can be 'appending'

;--- faulty-4.ll
$c = comdat any
@a = common global i32 0, comdat($c)
; error ir.linkage: «@a» -- a 'common' global can be neither constant nor in a comdat

;--- faulty-5.ll
$c = comdat any
@a = external global i32, comdat($c)
; error ir.linkage: «comdat($c)» -- a declaration cannot be in a comdat

;--- faulty-6.ll
@a = internal hidden global i32 0
; error ir.linkage: «hidden» -- a symbol that is 'internal' cannot be 'hidden'

;--- faulty-7.ll
@a = private dllexport global i32 0
; error ir.linkage: «dllexport» -- a symbol that is 'private' cannot be 'dllexport'

;--- sound-3.ll
@a = protected dllexport global i32 0

;--- faulty-8.ll
@a = external dso_local dllimport global i32
; error ir.linkage: «dllimport» -- a symbol that is 'dso_local' cannot be 'dllimport'

;--- faulty-9.ll
@a = external hidden dllimport global i32
; error ir.linkage: «dllimport» -- a symbol that is 'hidden' cannot be 'dllimport'

;--- sound-4.ll
@a = external dllimport global i32

;--- faulty-10.ll
@a = global void () poison
; error ir.type: «void ()» -- a global cannot have the type void ()

;--- faulty-11.ll
@a = global label poison
; error ir.type: «label» -- a global cannot have the type label

;--- faulty-12.ll
@a = global token poison
; error ir.type: «token» -- a global cannot have the type token

;--- faulty-13.ll
@a = global x86_amx poison
; error ir.type: «x86_amx» -- a global cannot have the type x86_amx

;--- faulty-14.ll
@a = global <vscale x 1 x i8> poison
; error ir.type: «<vscale x 1 x i8>» -- a global cannot hold a scalable vector

;--- faulty-15.ll
@a = global { i8, <vscale x 1 x i8> } poison
; error ir.type: «{ i8, <vscale x 1 x i8> }» -- a global cannot hold a scalable vector

;--- faulty-16.ll
@a = global target("a") poison
; error ir.type: «target("a")» -- expected a type that has a size, found target("a")

;--- sound-5.ll
@a = global target("spirv.Image") poison

;--- sound-6.ll
@a = global target("spirv.Event") poison

;--- sound-7.ll
@a = global target("dx.Texture") poison

;--- sound-8.ll
@a = global target("amdgcn.named.barrier", 0) poison

;--- faulty-17.ll
@a = global [1 x x86_amx] poison
; error syntax.invalid: «x86_amx» -- an array cannot hold 'x86_amx'

;--- faulty-18.ll
@a = external global target("a")
; error ir.type: «target("a")» -- a global cannot hold target("a")

;--- faulty-19.ll
@a = external global metadata
; error syntax.expected: «metadata» -- expected a type, found 'metadata'

;--- faulty-20.ll
%t = type opaque
@a = global %t undef
; error ir.type: «%t» -- expected a type that has a size, found %t

;--- faulty-21.ll
%t = type opaque
@a = global %t zeroinitializer
; error ir.type: «%t» -- expected a type that has a size, found %t

;--- sound-9.ll
%t = type opaque
@a = external global %t

;--- faulty-22.ll
@a = global target("spirv.Image") zeroinitializer
; error ir.constant: «zeroinitializer» -- expected a constant of the type target("spirv.Image"), found 'zeroinitializer'

;--- sound-10.ll
@a = global target("spirv.Event") zeroinitializer

;--- faulty-23.ll
@a = global target("amdgcn.named.barrier", 0) zeroinitializer
; error ir.constant: «zeroinitializer» -- expected a constant of the type target("amdgcn.named.barrier", 0), found 'zeroinitializer'

;--- faulty-24.ll
@a = global target("spirv.Type", 1, 4, 4) zeroinitializer
; error ir.constant: «zeroinitializer» -- expected a constant of the type target("spirv.Type", 1, 4, 4), found 'zeroinitializer'

;--- faulty-25.ll
@a = global target("llvm.test.vectorelement") zeroinitializer
; error ir.type: «target("llvm.test.vectorelement")» -- a global cannot hold target("llvm.test.vectorelement")

;--- faulty-26.ll
@a = global i32 0, section 1
; error syntax.expected: «1» -- expected a string, found '1'

;--- faulty-27.ll
@a = global i32 0, partition a
; error syntax.expected: partition «a» -- expected a string, found 'a'

;--- faulty-28.ll
@a = global i32 0, code_model "huge"
; warning ir.attribute: «code_model "huge"» -- expected tiny, small, kernel, medium or large in code_model, found 'huge'

;--- faulty-29.ll
@a = global i32 0, code_model 1
; error syntax.expected: «1» -- expected a string, found '1'

;--- faulty-30.ll
@a = global i32 0, gc "a"
; error syntax.misplaced-word: «gc» -- 'gc' does not apply to a global

;--- faulty-31.ll
@a = global i32 0, comdat
; error ir.undefined: «comdat» -- this module defines no comdat $a

;--- faulty-32.ll
@a = global i32 0, align 8589934592
; error syntax.invalid: «8589934592» -- an alignment is at most 4294967296

;--- faulty-33.ll
@a = global i32 0, nounwind
; error syntax.misplaced-word: «nounwind» -- 'nounwind' does not apply to a global

;--- faulty-34.ll
@a = global i32 0, "a"="b"
; error syntax.misplaced-word: «"a"» -- '"a"' does not apply to a global

;--- faulty-35.ll
@a = global i32 0, #0
; error syntax.misplaced-word: «#0» -- '#0' does not apply to a global

;--- sound-11.ll
@a = global i32 0, align 4 "a"="b"

;--- faulty-36.ll
@a = thread_local(other) global i32 0
; warning ir.attribute: «thread_local(other)» -- expected localdynamic, initialexec or localexec in thread_local, found 'other'

;--- sound-12.ll
@a = thread_local(localexec) global i32 0

;--- faulty-37.ll
@a = thread_local() global i32 0
; error syntax.invalid: «thread_local()» -- expected a form like 'thread_local(initialexec)', found 'thread_local()'

;--- faulty-38.ll
@a = thread_local(localexec, localexec) global i32 0
; error syntax.invalid: «thread_local(localexec, localexec)» -- expected a form like 'thread_local(initialexec)', found 'thread_local(localexec,

;--- faulty-39.ll
@a = dso_local(1) global i32 0
; error syntax.invalid: «dso_local(1)» -- 'dso_local' takes no arguments

;--- faulty-40.ll
@a = addrspace(16777216) global i32 0
; error syntax.invalid: «16777216» -- an address space goes from 0 to 16777215, found 16777216

;--- faulty-41.ll
@a = addrspace("X") global i32 0
; error syntax.invalid: «"X"» -- expected "A", "G" or "P" as address space

;--- faulty-42.ll
@a = "a" global i32 0
; error syntax.misplaced-word: «"a"» -- '"a"' does not apply to a global

;--- faulty-43.ll
@a = #0 global i32 0
; error syntax.misplaced-word: «#0» -- '#0' does not apply to a global

;--- faulty-44.ll
@a = align 4 global i32 0
; error syntax.misplaced-word: «align» -- 'align' does not apply to a global

;--- faulty-45.ll
@0 = global i32 0, comdat
; error ir.undefined: «comdat» -- this module defines no comdat $0

;--- faulty-46.ll
$0 = comdat any
; error syntax.expected: «$» -- expected a function, global, type or metadata, found '$'

;--- faulty-47.ll
$c = comdat some
; warning syntax.unknown-word: «some» -- LLVM 22 knows no 'some' for a comdat

;--- faulty-48.ll
$c = comdat nounwind
; error syntax.misplaced-word: «nounwind» -- 'nounwind' does not apply to a comdat

;--- faulty-49.ll
$c = comdat any
$c = comdat any
; error ir.redefined: «$c» -- $c is defined above already

;--- faulty-50.ll
target triple = "x86_64-pc-windows-msvc"
$a = comdat any
@a = private global i32 0, comdat
; error ir.linkage: «private» -- in COFF, the symbol that a comdat is named after cannot be 'private'

;--- sound-13.ll
target triple = "x86_64-linux-gnu"
$a = comdat any
@a = private global i32 0, comdat

;--- faulty-51.ll
@1 = global i32 0
@0 = global i32 0
; error ir.numbering: «@0» -- expected a number above @1, found @0

;--- sound-14.ll
@0 = global i32 0
@5 = global i32 0

;--- faulty-52.ll
@1 = global i32 0
declare void @0()
; error ir.numbering: «@0» -- expected a number above @1, found @0

;--- sound-15.ll
@4294967296 = global i32 0

;--- sound-16.ll
%1 = type {}
%0 = type {}

;--- faulty-53.ll
@a = global i32 0, !associated !{}
; error ir.metadata: «!associated !{}» -- the tuple lacks its global

;--- faulty-54.ll
@a = global i32 0, !associated !{null}
; error ir.metadata: «!associated !{null}» -- expected a pointer as the global in the tuple, found null

;--- faulty-55.ll
@a = global i32 0, !associated !{!"a"}
; error ir.metadata: «!associated !{!"a"}» -- expected a pointer as the global in the tuple, found !"a"

;--- faulty-56.ll
@a = global i32 0, !associated !{i32 1}
; error ir.metadata: «!associated !{i32 1}» -- expected a pointer as the global in the tuple, found i32 1

;--- faulty-57.ll
@a = global i32 0, !associated !{ptr @a}
; error ir.metadata: «!associated !{ptr @a}» -- expected another global than this one in !associated

;--- sound-17.ll
@a = global i32 0, !associated !{ptr null}

;--- sound-18.ll
@a = global i32 0, !associated !{ptr undef}

;--- sound-19.ll
@a = global i32 0, !associated !{ptr @G}
@G = global i32 0

;--- faulty-58.ll
@a = global i32 0, !associated !{ptr @G, ptr @H}
; error ir.metadata: «!associated !{ptr @G, ptr @H}» -- expected at most 1 element in the tuple, found 2
@G = global i32 0
@H = global i32 0

;--- sound-20.ll
@a = global i32 0, !associated !{ptr inttoptr (i64 1 to ptr)}

;--- faulty-59.ll
@a = global i32 0, !implicit.ref !{}
; error ir.metadata: «!implicit.ref !{}» -- the tuple lacks its global

;--- faulty-60.ll
@a = global i32 0, !implicit.ref !{!"a"}
; error ir.metadata: «!implicit.ref !{!"a"}» -- expected a pointer as the global in the tuple, found !"a"

;--- faulty-61.ll
@a = global i32 0, !implicit.ref !{i32 1}
; error ir.metadata: «!implicit.ref !{i32 1}» -- expected a pointer as the global in the tuple, found i32 1

;--- faulty-62.ll
@a = global i32 0, !implicit.ref !{ptr @a}
; error ir.metadata: «!implicit.ref !{ptr @a}» -- expected another global than this one in !implicit.ref

;--- sound-21.ll
@a = global i32 0, !implicit.ref !{ptr @G}
@G = global i32 0

;--- sound-22.ll
@a = global i32 0, !implicit.ref !{ptr null}

;--- faulty-63.ll
@a = global i32 0, !implicit.ref !{ptr @G, ptr @H}
; error ir.metadata: «!implicit.ref !{ptr @G, ptr @H}» -- expected at most 1 element in the tuple, found 2
@G = global i32 0
@H = global i32 0

;--- faulty-64.ll
@a = external global i32, !implicit.ref !{ptr @G}
; error ir.metadata: «!implicit.ref !{ptr @G}» -- a declaration takes no !implicit.ref
@G = global i32 0

;--- faulty-65.ll
@a = external global i32, !absolute_symbol !{}
; error ir.metadata: «!absolute_symbol !{}» -- expected one or more pairs of bounds, found 0 elements

;--- faulty-66.ll
@a = external global i32, !absolute_symbol !{i64 1}
; error ir.metadata: «!absolute_symbol !{i64 1}» -- expected one or more pairs of bounds, found 1 element

;--- faulty-67.ll
@a = external global i32, !absolute_symbol !{i32 0, i32 1}
; error ir.metadata: «!absolute_symbol !{i32 0, i32 1}» -- expected a constant of the type i64 as a bound, found i32 0

;--- faulty-68.ll
@a = external global i32, !absolute_symbol !{i64 0, i64 0}
; error ir.metadata: «!absolute_symbol !{i64 0, i64 0}» -- expected two different bounds in a pair, found 0 twice

;--- sound-23.ll
@a = external global i32, !absolute_symbol !{i64 -1, i64 -1}

;--- faulty-69.ll
@a = external global i32, !absolute_symbol !{i64 0, i32 1}
; error ir.metadata: «!absolute_symbol !{i64 0, i32 1}» -- expected a constant of the type i64 as a bound, found i32 1

;--- faulty-70.ll
@a = external global i32, !absolute_symbol !{ptr null, i64 1}
; error ir.metadata: «!absolute_symbol !{ptr null, i64 1}» -- expected a constant of the type i64 as a bound, found a value of the type ptr

;--- faulty-71.ll
@a = external global i32, !absolute_symbol !{i64 0, i64 8, i64 4, i64 9}
; error ir.metadata: «!absolute_symbol !{i64 0, i64 8, i64 4, i64 9}» -- expected pairs that ascend and do not touch, but the one from 0 comes before that from 4

;--- sound-24.ll
target datalayout = "p:32:32"
@a = external global i32, !absolute_symbol !{i32 0, i32 1}

;--- faulty-72.ll
@llvm.global_ctors = global [0 x { i32, ptr, ptr }] []
; error ir.linkage: «@llvm.global_ctors» -- expected @llvm.global_ctors to be 'appending'

;--- faulty-73.ll
@llvm.global_ctors = appending global [1 x { i32, ptr }] [{ i32, ptr } { i32 1, ptr @g }]
; error ir.type: «[1 x { i32, ptr }]» -- expected @llvm.global_ctors to be an array of { i32, ptr, ptr }
declare void @g()

;--- faulty-74.ll
@llvm.global_ctors = appending global [1 x i32] [i32 1]
; error ir.type: «[1 x i32]» -- expected @llvm.global_ctors to be an array of { i32, ptr, ptr }

;--- faulty-75.ll
@llvm.used = appending global [1 x i32] [i32 1]
; error ir.type: «[1 x i32]» -- expected @llvm.used to be an array of pointers

;--- faulty-76.ll
@llvm.used = appending global [1 x ptr] [ptr null]
; error ir.constant: «ptr null» -- expected one or more named globals in @llvm.used

;--- faulty-77.ll
@llvm.used = appending global [1 x ptr] [ptr getelementptr (i8, ptr @G, i64 1)]
; error ir.constant: «ptr getelementptr (i8, ptr @G, i64 1)» -- expected one or more named globals in @llvm.used
@G = global i32 0

;--- faulty-78.ll
@0 = global i32 0
@llvm.compiler.used = appending global [1 x ptr] [ptr @0]
; error ir.constant: «ptr @0» -- expected one or more named globals in @llvm.compiler.used

;--- faulty-79.ll
@a = common alias i32, ptr @G
; error ir.linkage: «common» -- an alias or ifunc cannot be 'common'
@G = global i32 0

;--- faulty-80.ll
@a = alias i32, i32 1
; error ir.type: «i32 1» -- expected a pointer, found i32

;--- faulty-81.ll
@a = alias i32, ptr null
; error ir.linkage: «ptr null» -- expected a global or an expression as the target of an alias

;--- faulty-82.ll
@a = alias i32, ptr @a
; error ir.linkage: «ptr @a» -- this alias leads back to itself

;--- faulty-83.ll
@a = alias void (), ptr @g
; error ir.linkage: «ptr @g» -- expected something that this module defines, found @g
declare void @g()

;--- faulty-84.ll
@a = available_externally alias i32, ptr @G
; error ir.linkage: «ptr @G» -- expected something that is 'available_externally' too, found @G
@G = global i32 0

;--- faulty-85.ll
@a = alias i32, ptr @G, align 4
; error ir.clause: «align 4» -- an alias or ifunc takes no 'align'
@G = global i32 0

;--- faulty-86.ll
@a = alias i32, ptr @G, !a !{}
; error ir.metadata: «!a !{}» -- an alias takes no metadata
@G = global i32 0

;--- faulty-87.ll
@a = alias i32, ptr addrspace(1) @G
; error ir.constant: «@G» -- expected a constant of the type ptr addrspace(1), found @G, which is a ptr
@G = global i32 0

;--- faulty-88.ll
@a = addrspace(1) alias i32, ptr @G
; error ir.clause: «addrspace(1)» -- an alias or ifunc takes no 'addrspace'
@G = global i32 0

;--- faulty-89.ll
@a = externally_initialized alias i32, ptr @G
; error ir.clause: «externally_initialized» -- an alias or ifunc takes no 'externally_initialized'
@G = global i32 0

;--- faulty-90.ll
@a = alias i32, add (i32 1, i32 2)
; error ir.type: «add (i32 1, i32 2)» -- expected a pointer, found i32

;--- faulty-91.ll
@a = alias i32, ptr @b
; error ir.linkage: «ptr @b» -- an alias cannot lead to @b, an alias that the linker may replace
@b = weak alias i32, ptr @G
@G = global i32 0

;--- faulty-92.ll
@a = alias i32, ptr addrspace(1) @b
; error ir.constant: «@b» -- expected a constant of the type ptr addrspace(1), found @b, which is a ptr
@b = alias i32, ptr @G
@G = global i32 0

;--- faulty-93.ll
@b = alias i32, ptr @G
@a = global ptr addrspace(1) @b
; error ir.constant: «@b» -- expected a constant of the type ptr addrspace(1), found @b, which is a ptr
@G = global i32 0

;--- faulty-94.ll
@a = alias void (), ptr addrspace(1) @f
; error ir.constant: «@f» -- expected a constant of the type ptr addrspace(1), found @f, which is a ptr
define void @f() {
  ret void
}

;--- faulty-95.ll
@a = global ptr @f
; error ir.constant: «@f» -- expected a constant of the type ptr, found @f, which is a ptr addrspace(1)
declare void @f() addrspace(1)

;--- faulty-96.ll
@a = ifunc void (), ptr @G
; error ir.linkage: «ptr @G» -- expected a function as resolver, found @G
define ptr @r() {
  ret ptr null
}
@G = global i32 0

;--- faulty-97.ll
@a = ifunc void (), ptr @g
; error ir.linkage: «ptr @g» -- expected a resolver that this module defines, found @g
define ptr @r() {
  ret ptr null
}
declare void @g()

;--- faulty-98.ll
@a = ifunc void (), ptr null
; error ir.linkage: «ptr null» -- expected a function as resolver
define ptr @r() {
  ret ptr null
}

;--- sound-25.ll
@a = ifunc void (), ptr @r
define ptr @r() {
  ret ptr null
}

;--- faulty-99.ll
@a = common ifunc void (), ptr @r
; error ir.linkage: «common» -- an alias or ifunc cannot be 'common'
define ptr @r() {
  ret ptr null
}

;--- faulty-100.ll
@a = ifunc void (), ptr @r, !dbg !{}
; error ir.metadata: «!dbg !{}» -- an ifunc takes no !dbg
define ptr @r() {
  ret ptr null
}

;--- faulty-101.ll
@a = ifunc void (), ptr @r, !prof !{}
; error ir.metadata: «!prof !{}» -- an ifunc takes no !prof
define ptr @r() {
  ret ptr null
}

;--- sound-26.ll
@a = ifunc void (), ptr @r, !other !{}
define ptr @r() {
  ret ptr null
}

;--- sound-27.ll
@a = ifunc void (), ptr addrspace(1) addrspacecast (ptr @r to ptr addrspace(1))
define ptr @r() {
  ret ptr null
}

;--- faulty-102.ll
@a = ifunc void (), ptr @r
; error ir.linkage: «ptr @r» -- expected a resolver that returns a pointer, but @r returns i32
define i32 @r() {
  ret i32 0
}

;--- faulty-103.ll
@a = global ptr dso_local_equivalent @G
; error ir.constant: «@G» -- expected a function, found the variable @G
@G = global i32 0

;--- faulty-104.ll
@a = global ptr dso_local_equivalent @missing
; error ir.undefined: «@missing» -- this module defines no global or function @missing

;--- faulty-105.ll
@a = global ptr no_cfi @missing
; error ir.undefined: «@missing» -- this module defines no global or function @missing

;--- sound-28.ll
@a = global ptr no_cfi @G
@G = global i32 0

;--- faulty-106.ll
@a = global ptr blockaddress(@g, %a)
; error ir.constant: «@g» -- expected a function that this module defines, found @g
declare void @g()

;--- faulty-107.ll
@a = global ptr blockaddress(@G, %a)
; error ir.constant: «@G» -- expected a function that this module defines, found @G
@G = global i32 0

;--- sound-29.ll
@a = global ptr dso_local_equivalent @g
declare void @g()

;--- faulty-108.ll
@a = global ptr asm "", ""
; error ir.inline-asm: «asm "", ""» -- inline assembly has no address: it can only be called

;--- faulty-109.ll
define void @f() {
start:
  br label %next
next:
  ret void
}
@a = global ptr blockaddress(@f, %start)
; error ir.constant: «%start» -- the entry block has no address

;--- sound-30.ll
define void @f() {
start:
  br label %next
next:
  ret void
}
@a = global ptr blockaddress(@f, %next)

;--- faulty-110.ll
define void @f() {
start:
  br label %next
next:
  ret void
}
@a = global ptr blockaddress(@f, %other)
; error ir.undefined: «%other» -- @f has no block %other

;--- faulty-111.ll
define void @f() {
start:
  br label %next
next:
  ret void
}
@a = global i32 blockaddress(@f, %next)
; error ir.constant: «blockaddress(@f, %next)» -- expected a constant of the type i32, found an address

;--- faulty-112.ll
define void @f() {
start:
  br label %next
next:
  ret void
}
@a = global ptr addrspace(1) blockaddress(@f, %next)
; error ir.constant: «blockaddress(@f, %next)» -- expected a constant of the type ptr addrspace(1), found @f, which is a ptr

;--- faulty-113.ll
define void @f() {
  br label %1
1:
  ret void
}
@a = global ptr blockaddress(@f, %1)
; error ir.constant: «%1» -- a block's number means nothing below its function; give the block a name

;--- sound-31.ll
@a = global ptr blockaddress(@f, %1)
define void @f() {
  br label %1
1:
  ret void
}

;--- sound-32.ll
target datalayout = "x"
target datalayout = "e"

;--- faulty-114.ll
target datalayout = "e"
target datalayout = "x"
; error ir.data-layout: «x» -- no part of a data layout starts like 'x'

;--- sound-33.ll
target datalayout = "p:64:64"
target datalayout = "p:32:32"
@a = global i32 ptrtoaddr (ptr @G to i32)
@G = global i32 0

;--- faulty-115.ll
@G = global i32 0
target triple = "x86_64"
; error ir.clause: «triple» -- expected this line at the top of the module, before all types, globals and functions

;--- sound-34.ll
@G = global i32 0
module asm "a"

;--- sound-35.ll
source_filename = "a"
target triple = "x86_64"
source_filename = "b"
target datalayout = "e"

;--- faulty-116.ll
target other = "a"
; error syntax.expected: «other» -- expected 'datalayout' or 'triple', found 'other'

;--- faulty-117.ll
attributes #0 = {  }
; error ir.attribute: «#0» -- expected at least one attribute in this group

;--- faulty-118.ll
attributes #0 = { #1 }
; error ir.attribute: «#1» -- a group cannot hold another group

;--- faulty-119.ll
attributes #0 = { align 4 }
; error syntax.invalid: «align 4» -- expected a form like 'align=8', found 'align 4'

;--- sound-36.ll
attributes #0 = { align=4 }

;--- sound-37.ll
attributes #0 = { alignstack=4 }

;--- faulty-120.ll
attributes #0 = { alignstack(4) }
; error syntax.invalid: «alignstack(4)» -- expected a form like 'alignstack=16', found 'alignstack(4)'

;--- sound-38.ll
attributes #0 = { builtin }

;--- faulty-121.ll
attributes #0 = { "a"=1 }
; error syntax.expected: «1» -- expected a string, found '1'

;--- faulty-122.ll
attributes #0 = { nounwind=1 }
; error syntax.invalid: «nounwind=1» -- 'nounwind' takes no arguments

;--- faulty-123.ll
attributes #0 = { uwtable=1 }
; error syntax.invalid: «uwtable=1» -- expected a form like 'uwtable(sync)', found 'uwtable=1'

;--- sound-39.ll
attributes #4294967296 = { nounwind }

;--- faulty-124.ll
@a = available_externally alias i32, inttoptr (i64 sub (i64 ptrtoint (ptr @b to i64), i64 ptrtoint (ptr @G to i64)) to ptr)
; error ir.linkage: «inttoptr (i64 sub (i64 ptrtoint (ptr @b to i64), i64 ptrtoint (ptr @G to i64)) to ptr)» -- expected the plain name of a global, as this alias is 'available_externally'
@b = available_externally global i32 0
@G = global i32 0

;--- sound-40.ll
@a = alias i32, inttoptr (i64 sub (i64 ptrtoint (ptr @G to i64), i64 ptrtoint (ptr @H to i64)) to ptr)
@G = global i32 0
@H = global i32 0

;--- sound-41.ll
@a = global i32 0, !associated !{ptr getelementptr (i8, ptr @G, i64 1)}
@G = global i32 0

;--- sound-42.ll
@a = global i32 0, !implicit.ref !{ptr getelementptr (i8, ptr @G, i64 1)}
@G = global i32 0

;--- sound-43.ll
@b = alias i32, ptr @G
@a = global i32 0, !associated !{ptr @b}
@G = global i32 0

;--- sound-44.ll
@a = ifunc void (), ptr addrspace(1) @r
define ptr @r() addrspace(1) {
  ret ptr null
}

;--- faulty-125.ll
@a = appending ifunc void (), ptr @r
; error ir.linkage: «appending» -- an alias or ifunc cannot be 'appending'
define ptr @r() {
  ret ptr null
}

;--- faulty-126.ll
@a = available_externally ifunc void (), ptr @r
; error ir.linkage: «available_externally» -- an alias or ifunc cannot be 'available_externally'
define ptr @r() {
  ret ptr null
}

;--- faulty-127.ll
@a = extern_weak ifunc void (), ptr @r
; error ir.linkage: «extern_weak» -- an alias or ifunc cannot be 'extern_weak'
define ptr @r() {
  ret ptr null
}

;--- sound-45.ll
@a = weak ifunc void (), ptr @r
define ptr @r() {
  ret ptr null
}

;--- faulty-128.ll
target triple = "x86_64-pc-windows-msvc"
$f = comdat any
define private void @f() comdat {
; error ir.linkage: «private» -- in COFF, the symbol that a comdat is named after cannot be 'private'
  ret void
}

;--- faulty-129.ll
@a = global [1 x ptr] [ptr @llvm.trap]
; error ir.intrinsic: «@llvm.trap» -- an intrinsic has no address: it can only be called
declare void @llvm.trap()
