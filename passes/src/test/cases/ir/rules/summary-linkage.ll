; A release build of LLVM reads this linkage as external.
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (linkage: 7), insts: 1)))
; warning ir.summary: «7» -- found '7'
