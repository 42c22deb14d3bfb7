; RUN: opt -S -mtriple=i686 < %s
; RUN: llc -mtriple=i686 < %s
; RUN: llc -mtriple=x86_64 < %s
target datalayout = "p:16:16"

define ptr @f(ptr %p) {
  %q = getelementptr ptr, ptr %p, i32 3
  ; hover: «getelementptr» -- base + 6, where ptr lies. That is by the module's data layout.
  ; hover: «getelementptr» -- base + 24, where ptr lies. That is by llc's data layout for x86_64.
  ; hover: «i32 3» -- byte offset 6 (by the module's data layout); or stride 4, byte offset 12 (by llc's data layout for i686); or
  ret ptr %q
}
