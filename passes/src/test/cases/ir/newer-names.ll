; LLVM 22 rejects these names, but a later one might know them.
!0 = !DIBasicType(nmae: "int", size: 32)
; warning ir.metadata: «nmae» -- did you mean 'name'?
!1 = !DIBasicType(name: "int", encoding: DW_ATE_singed)
; warning ir.metadata: «DW_ATE_singed» -- did you mean 'DW_ATE_signed'?
