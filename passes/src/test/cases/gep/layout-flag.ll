; RUN: opt -S -passes=instcombine -data-layout=p:32:32 < %s | opt -S -o %t.ll
; RUN: opt -S %t.ll
target datalayout = "p:16:16"

define ptr @f(ptr %p) {
  %q = getelementptr ptr, ptr %p, i32 3
  ; hover: «getelementptr» -- The address is base + 12, where ptr lies. That is by -data-layout=p:32:32.
  ; hover: «i32 3» -- stride 4, byte offset 12
  ret ptr %q
}
