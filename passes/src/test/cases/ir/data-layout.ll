; The parts of a data layout, one module for each.
; RUN: split-file %s %t

;--- 1.ll
target datalayout = "e-m:e-p270:32:32-i64:64-f80:128-n8:16:32-S128-ni:1:2-Fn32-A5-G1-P1-a:0:32"

;--- 2.ll
target datalayout = "p1(foo):32:32-pue2:32:32:32:16"

;--- 3.ll
target datalayout = "pu0:32:32"
; error ir.data-layout: «pu0:32:32» -- address space 0 takes neither 'e' nor 'u'

;--- 4.ll
target datalayout = "a:0:0"
; error ir.data-layout: «a:0:0» -- expected an alignment in bits, a power of two from 8 to 32768, found '0'

;--- 5.ll
target datalayout = "a8:8"
; error ir.data-layout: «a8:8» -- expected the form a:<alignment>[:<preferred>]

;--- 6.ll
target datalayout = "S0"
; error ir.data-layout: «S0» -- expected an alignment in bits, a power of two from 8 to 32768, found '0'

;--- 7.ll
target datalayout = "Fi0"
; error ir.data-layout: «Fi0» -- expected an alignment in bits, a power of two from 8 to 32768, found '0'

;--- 8.ll
target datalayout = "Fx8"
; error ir.data-layout: «Fx8» -- expected the form Fi<alignment> or Fn<alignment>

;--- 9.ll
target datalayout = "m:q"
; error ir.data-layout: «m:q» -- expected the form m: and one of a, e, l, m, o, w, x

;--- 10.ll
target datalayout = "ni:0"
; error ir.data-layout: «ni:0» -- expected an address space from 1 to 16777215, found '0'

;--- 11.ll
target datalayout = "i8:16"
; error ir.data-layout: «i8:16» -- the alignment of i8 is always 8

;--- 12.ll
target datalayout = "n0"
; error ir.data-layout: «n0» -- expected a size from 1 to 16777215, found '0'

;--- 13.ll
target datalayout = "e-"
; error ir.data-layout: «"e-"» -- expected a letter at the start of each part of the data layout

;--- 14.ll
target datalayout = "e-p:32:32:32:64"
; error ir.data-layout: «p:32:32:32:64» -- expected an index size of at most 32, found 64

;--- 15.ll
target datalayout = "e-i64:64:32"
; error ir.data-layout: «i64:64:32» -- expected a preferred alignment of at least 64, found 32

;--- 16.ll
target datalayout = "e-i64:24"
; error ir.data-layout: «i64:24» -- expected an alignment in bits, a power of two from 8 to 32768, found '24'

;--- 17.ll
target datalayout = "v128"
; error ir.data-layout: «v128» -- expected the form v<size>:<alignment>[:<preferred>]

;--- 18.ll
target datalayout = "A16777216"
; error ir.data-layout: «A16777216» -- expected an address space from 0 to 16777215, found '16777216'

;--- 19.ll
target datalayout = "e-z"
; error ir.data-layout: «z» -- no part of a data layout starts like 'z'

;--- 20.ll
target datalayout = "el"
; error ir.data-layout: «el» -- expected the form e

;--- 21.ll
target datalayout = "p:0:8"
; error ir.data-layout: «p:0:8» -- expected a size from 1 to 16777215, found '0'
