; LLVM 22 rejects what follows, but LLVM 14 reads it.
@a = global i32 0
@b = global i64 mul (i64 ptrtoint (i32* @a to i64), i64 2)
; warning syntax.outdated: «mul»
declare void @mmx(x86_mmx)
; warning syntax.outdated: «x86_mmx»
