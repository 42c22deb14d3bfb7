; A token that is missing or out of place. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
^0 = flags 1
; error ir.summary: «flags 1» -- expected 'module', 'gv', 'typeid', 'typeidCompatibleVTable', 'flags' or 'blockcount',

;--- faulty-2.ll
^0 = gv: guid: 1)
; error syntax.expected: «guid:» -- expected the field's value, found 'guid:'

;--- faulty-3.ll
declare void @g)
; error syntax.expected: «)» -- expected '(', found ')'
^0 = gv: (name: "g")

;--- faulty-4.ll
^0 = module: (path: "a",  (0, 0, 0, 0, 0))
; error ir.summary: «(0, 0, 0, 0, 0)» -- expected 'hash', found a value without a name

;--- faulty-5.ll
^0 = typeidCompatibleVTable: (name: "a",  ((offset: 16, ^1)))
; error ir.summary: «((offset: 16, ^1))» -- expected 'summary', found a value without a name
^1 = gv: (guid: 1)

;--- faulty-6.ll
^0 = typeidCompatibleVTable: (name: "a", summary: (( 16, ^1)))
; error ir.summary: «16» -- expected 'offset', found a value without a name
^1 = gv: (guid: 1)

;--- faulty-7.ll
^0 = typeidCompatibleVTable: ( "a", summary: ((offset: 16, ^1)))
; error ir.summary: «"a"» -- expected 'name', found a value without a name
^1 = gv: (guid: 1)

;--- faulty-8.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: allOnes,  0, alignLog2: 0, sizeM1: 0, bitMask: 0, inlineBits: 0)))
; error ir.summary:  «0» -- expected 'sizeM1BitWidth', found a value without a name

;--- faulty-9.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1,  (alias: (module: ^0, flags: (live: 0), aliasee: null)))
; error ir.summary: «(alias: (module: ^0, flags: (live: 0), aliasee: null))» -- expected 'summaries', found a value without a name

;--- faulty-10.ll
^0 = typeid: (name: "a", summary: ( (kind: allOnes, sizeM1BitWidth: 0, alignLog2: 0, sizeM1: 0, bitMask: 0, inlineBits: 0)))
; error ir.summary: «(kind: allOnes, sizeM1BitWidth: 0, alignLog2: 0, sizeM1: 0, bitMask: 0, inlineBits: 0)» -- expected 'typeTestRes', found a value without a name

;--- faulty-11.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (alias: (module: ^0, flags: (live: 0),  null)))
; error ir.summary: «null» -- expected 'aliasee', found a value without a name

;--- faulty-12.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (alias: ( ^0, flags: (live: 0), aliasee: null)))
; error ir.summary: «^0» -- expected 'module', found a value without a name

;--- faulty-13.ll
^0 = typeid: (name: "a", summary: (typeTestRes: ( allOnes, sizeM1BitWidth: 0, alignLog2: 0, sizeM1: 0, bitMask: 0, inlineBits: 0)))
; error ir.summary: «allOnes» -- expected 'kind', found a value without a name

;--- faulty-14.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (alias: (module: ^0, flags: (live 0), aliasee: null)))
; error ir.summary: «live 0» -- expected 'linkage', 'visibility', 'notEligibleToImport', 'live', 'dsoLocal',

;--- faulty-15.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (visibility: , live: 0),  1)))
; error ir.summary: 0),  «1» -- expected 'insts', found a value without a name

;--- faulty-16.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, refs (^1, readonly ^1, writeonly ^1))))
; error syntax.expected: refs «(» -- expected ')', ',', ':' or '|', found '('

;--- faulty-17.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, refs: ^1, readonly ^1, writeonly ^1))))
; error syntax.expected: ^1)))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-18.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, refs: (^1 readonly ^1, writeonly ^1))))
; error ir.summary: «^1 readonly ^1» -- expected a reference such as ^0, found '^1 readonly ^1'

;--- faulty-19.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((callee: ^1,  hot, tail: 1), (callee: ^1, relbf: 1)))))
; error ir.summary: «hot» -- expected 'hotness', 'relbf' or 'tail', found a value without a name

;--- faulty-20.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: (( (none), memProf: ((type: notcold, stackIds: (1, 2))))))))
; error ir.summary: «(none)» -- expected 'versions', found a value without a name

;--- faulty-21.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold,  (1, 2))))))))
; error ir.summary: «(1, 2)» -- expected 'stackIds', found a value without a name

;--- faulty-22.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none),  ((type: notcold, stackIds: (1, 2))))))))
; error ir.summary: «((type: notcold, stackIds: (1, 2)))» -- expected 'memProf', found a value without a name

;--- faulty-23.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls ((callee: ^1, hotness: hot, tail: 1), (callee: ^1, relbf: 1)))))
; error syntax.expected: calls «(» -- expected ')', ',', ':' or '|', found '('

;--- faulty-24.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: (callee: ^1, hotness: hot, tail: 1), (callee: ^1, relbf: 1)))))
; error syntax.expected: 1))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-25.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((callee: ^1 hotness: hot, tail: 1), (callee: ^1, relbf: 1)))))
; error syntax.expected: «hotness:» -- expected ')', ',' or '|', found 'hotness:'

;--- faulty-26.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((callee: ^1, hotness: hot, tail: 1) (callee: ^1, relbf: 1)))))
; error syntax.expected: 1) «(» -- expected ')' or ',', found '('

;--- faulty-27.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: 7(callee: ^1, hotness: hot, tail: 1), (callee: ^1, relbf: 1)))))
; error syntax.expected: 7«(» -- expected ')', ',' or '|', found '('

;--- faulty-28.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: (( notcold, stackIds: (1, 2))))))))
; error ir.summary: «notcold» -- expected 'type', found a value without a name

;--- faulty-29.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs ((versions: (none), memProf: ((type: notcold, stackIds: (1, 2))))))))
; error syntax.expected: allocs «(» -- expected ')', ',', ':' or '|', found '('

;--- faulty-30.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: (versions: (none), memProf: ((type: notcold, stackIds: (1, 2))))))))
; error syntax.expected: 2)))))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-31.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: none), memProf: ((type: notcold, stackIds: (1, 2))))))))
; error syntax.expected: 2)))))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-32.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none) memProf: ((type: notcold, stackIds: (1, 2))))))))
; error syntax.expected: «memProf:» -- expected ')' or ',', found 'memProf:'

;--- faulty-33.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: (type: notcold, stackIds: (1, 2))))))))
; error syntax.expected: 2)))))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-34.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold stackIds: (1, 2))))))))
; error syntax.expected: «stackIds:» -- expected ')', ',' or '|', found 'stackIds:'

;--- faulty-35.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold, stackIds: 1, 2))))))))
; error syntax.expected: 2)))))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-36.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold, stackIds: (1 2))))))))
; error ir.summary: «1 2» -- expected a number from 0 up, found '1 2'

;--- faulty-37.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: 7(versions: (none), memProf: ((type: notcold, stackIds: (1, 2))))))))
; error syntax.expected: 7«(» -- expected ')', ',' or '|', found '('

;--- faulty-38.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold, stackIds: (1, 2)7))))))
; error syntax.expected: «7» -- expected ')' or ',', found '7'

;--- faulty-39.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold, stackIds: (1, 2)))7))))
; error syntax.expected: «7» -- expected ')' or ',', found '7'

;--- faulty-40.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold, stackIds: (1, 2))))7)))
; error syntax.expected: «7» -- expected ')' or ',', found '7'

;--- faulty-41.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, params: ((param: 0, offset: [0, 1], calls: (( ^1, param: 0, offset: [-1, 1])))))))
; error ir.summary:  «^1» -- expected 'callee', found a value without a name

;--- faulty-42.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, params: (( 0, offset: [0, 1], calls: ((callee: ^1, param: 0, offset: [-1, 1])))))))
; error ir.summary: ( «0» -- expected 'param', found a value without a name

;--- faulty-43.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, params: ((param: 0, offset: [0, 1],  ((callee: ^1, param: 0, offset: [-1, 1])))))))
; error ir.summary: «((callee: ^1, param: 0, offset: [-1, 1]))» -- expected 'calls', found a value without a name

;--- faulty-44.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, params: ((param: 0, offset: [0, 1, calls: ((callee: ^1, param: 0, offset: [-1, 1])))))))
; error syntax.expected: [0, 1«,» -- expected ']', found ','

;--- faulty-45.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1, clones: (0),  (1)), (callee: null, clones: (0), stackIds: ())))))
; error ir.summary: «(1)» -- expected 'stackIds', found a value without a name

;--- faulty-46.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: (( ^1, clones: (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error ir.summary:  «^1» -- expected 'callee', found a value without a name

;--- faulty-47.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1,  (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error ir.summary: «(0)» -- expected 'clones', found a value without a name

;--- faulty-48.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1)  i64)
; error syntax.expected: 1)  «i64» -- expected 'to', found 'i64'
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-49.ll
@a  global ptr dso_local_equivalent @g
; error syntax.expected: «global» -- expected '=', found 'global'
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-50.ll
@a = global ptr dso_local_equivalent 7
; error syntax.expected: «7» -- expected an @name, found '7'
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-51.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi 7
; error syntax.expected: «7» -- expected an @name, found '7'
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-52.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth ptr @g, i32 0)
; error syntax.expected: ptrauth «ptr» -- expected '(', found 'ptr'
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-53.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint ptr getelementptr (i8, ptr @g, i8 1) to i64)
; error syntax.expected: ptrtoint «ptr» -- expected '(', found 'ptr'
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-54.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr i8, ptr @g, i8 1) to i64)
; error syntax.expected: «i8» -- expected '(', found 'i8'
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-55.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g i8 1) to i64)
; error syntax.expected: @g «i8» -- expected ')' or ',', found 'i8'
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-56.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64
; error syntax.expected: to «i64» -- expected ')' after 'i64'
@e = global <2 x i8> splat (i8 1)
declare void @g()

;--- faulty-57.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2  i8> splat (i8 1)
; error syntax.expected: «i8» -- expected 'x', found 'i8'
declare void @g()

;--- faulty-58.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2 x i8 splat (i8 1)
; error syntax.expected: «splat» -- expected '>', found 'splat'
declare void @g()

;--- faulty-59.ll
@a = global ptr dso_local_equivalent @g
@b = global ptr no_cfi @g
@c = global ptr ptrauth (ptr @g, i32 0)
@d = global i64 ptrtoint (ptr getelementptr (i8, ptr @g, i8 1) to i64)
@e = global <2 x i8> splat i8 1)
; error syntax.expected: splat «i8» -- expected '(', found 'i8'
declare void @g()

;--- faulty-60.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites ((callee: ^1, clones: (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: callsites «(» -- expected ')', ',', ':' or '|', found '('

;--- faulty-61.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: (callee: ^1, clones: (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: )))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-62.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1 clones: (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: «clones:» -- expected ')', ',' or '|', found 'clones:'

;--- faulty-63.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1, clones: 0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: )))))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-64.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1, clones: (0), stackIds: (1), (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: )))))«)» -- expected ')' or ',' after ')'

;--- faulty-65.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1, clones: (0), stackIds: (1)) (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: 1)) «(» -- expected ')' or ',', found '('

;--- faulty-66.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: 7(callee: ^1, clones: (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))
; error syntax.expected: 7«(» -- expected ')', ',' or '|', found '('

;--- faulty-67.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0),  ((virtFunc: ^1, offset: 0)), refs: (^1))))
; error ir.summary: «((virtFunc: ^1, offset: 0))» -- expected 'vTableFuncs' or 'refs', found a value without a name

;--- faulty-68.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: (( ^1, offset: 0)), refs: (^1))))
; error ir.summary:  «^1» -- expected 'virtFunc', found a value without a name

;--- faulty-69.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: ((virtFunc: ^1,  0)), refs: (^1))))
; error ir.summary: ^1,  «0» -- expected 'offset', found a value without a name

;--- faulty-70.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs ((virtFunc: ^1, offset: 0)), refs: (^1))))
; error syntax.expected: vTableFuncs «(» -- expected ')', ',', ':' or '|', found '('

;--- faulty-71.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: (virtFunc: ^1, offset: 0)), refs: (^1))))
; error syntax.expected: ^1)))«)» -- expected a function, global, type or metadata, found ')'

;--- faulty-72.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: ((virtFunc: ^1 offset: 0)), refs: (^1))))
; error syntax.expected: «offset:» -- expected ')', ',' or '|', found 'offset:'

;--- faulty-73.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: 7(virtFunc: ^1, offset: 0)), refs: (^1))))
; error syntax.expected: 7«(» -- expected ')', ',' or '|', found '('

;--- faulty-74.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: ((virtFunc: ^1, offset: 0)7, refs: (^1))))
; error syntax.expected: «7» -- expected ')' or ',', found '7'

;--- faulty-75.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: (typeTests: (1, 2), typeTestAssumeVCalls: (vFuncId: ( 1, offset: 0)), typeCheckedLoadConstVCalls: ((vFuncId: (guid: 1, offset: 0), args: (1)))))))
; error ir.summary: ( «1» -- expected a reference such as ^0, found '1'

;--- faulty-76.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: (typeTests: (1, 2), typeTestAssumeVCalls: (vFuncId: (guid: 1, offset: 0)), typeCheckedLoadConstVCalls: ((vFuncId: (guid: 1, offset: 0),  (1)))))))
; error ir.summary: «(1)» -- expected 'args', found a value without a name

;--- faulty-77.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: typeTests: (1, 2), typeTestAssumeVCalls: (vFuncId: (guid: 1, offset: 0)), typeCheckedLoadConstVCalls: ((vFuncId: (guid: 1, offset: 0), args: (1)))))))
; error syntax.expected: «typeTests:» -- expected the field's value, ')' or ',', found 'typeTests:'

;--- faulty-78.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: (typeTests: (1 2), typeTestAssumeVCalls: (vFuncId: (guid: 1, offset: 0)), typeCheckedLoadConstVCalls: ((vFuncId: (guid: 1, offset: 0), args: (1)))))))
; error ir.summary: «1 2» -- expected a number from 0 up or a reference such as ^0, found '1 2'

;--- faulty-79.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, (0)
  ; error syntax.expected: «(» -- expected an alignment or a metadata attachment, found '('
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-80.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", () to label %h [label %h]
  ; error syntax.expected: «(» -- expected a string, found '('
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-81.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire,  1
  ; error syntax.expected: «1» -- expected an alignment or a metadata attachment, found '1'
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-82.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
  ; error ir.undefined: «%a» -- this function defines no block %a; did you mean '%c', '%e' or '%h'?

  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-83.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
  ; error ir.undefined: «%e» -- this function defines no block %e; did you mean '%a', '%c' or '%h'?

  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-84.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"()  label %h [label %h]
  ; error syntax.expected: «label» -- expected '[' or 'to', found 'label'
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-85.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
  ; error ir.undefined: «%h» -- this function defines no block %h; did you mean '%a', '%c' or '%e'?

  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-86.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i label %a [ i32 0, label %c ]
  ; error syntax.expected: «label» -- expected ',', found 'label'
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-87.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a  i32 0, label %c ]
  ; error syntax.expected: %a  «i32» -- expected '[', found 'i32'
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-88.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0 label %c ]
  ; error syntax.expected: 0 «label» -- expected ',', found 'label'
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-89.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress@f, %c), [label %c]
  ; error syntax.expected: «@f» -- expected '(', found '@f'
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-90.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f %c), [label %c]
  ; error syntax.expected: «%c» -- expected ',', found '%c'
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-91.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, 7), [label %c]
  ; error syntax.expected: «7» -- expected a %name, found '7'
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-92.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c, [label %c]
  ; error syntax.expected: %c«,» -- expected ')', found ','
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-93.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c) [label %c]
  ; error syntax.expected: «[» -- expected ',', found '['
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-94.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), label %c]
  ; error syntax.expected: «label» -- expected '[', found 'label'
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-95.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c
  ; error syntax.expected: [label «%c» -- expected ',' or ']' after '%c'
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-96.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r  phi i8 [ 0, %0 ], [ 0, %a ]
  ; error syntax.expected: «phi» -- expected '=', found 'phi'
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-97.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0 %0 ], [ 0, %a ]
  ; error syntax.expected: «%0» -- expected ',', found '%0'
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-98.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 , [ 0, %a ]
  ; error syntax.expected: %0 «,» -- expected ']', found ','
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-99.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ],  0, %a ]
  ; error syntax.expected: ],  «0» -- expected an alignment or a metadata attachment or '[ value, %block ]', found '0'
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-100.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b label %e, label %e
  ; error syntax.expected: «label» -- expected ',', found 'label'
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-101.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e label %e
  ; error syntax.expected: %e «label» -- expected ',', found 'label'
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-102.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "" "!i"() to label %h [label %h]
  ; error syntax.expected: «"!i"» -- expected ',', found '"!i"'
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-103.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h label %h]
  ; error syntax.expected: %h «label» -- expected '[', found 'label'
h:
  ret void
  uselistorder label %e, { 1, 0 }
}

;--- faulty-104.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e { 1, 0 }
  ; error syntax.expected: «{» -- expected ',', found '{'
}

;--- faulty-105.ll
define void @f(i32 %i, i1 %b) {
  switch i32 %i, label %a [ i32 0, label %c ]
a:
  indirectbr ptr blockaddress(@f, %c), [label %c]
c:
  %r = phi i8 [ 0, %0 ], [ 0, %a ]
  br i1 %b, label %e, label %e
e:
  callbr void asm "", "!i"() to label %h [label %h]
h:
  ret void
  uselistorder label %e, { 1 0 }
  ; error syntax.expected: «0» -- expected ',' or '}', found '0'
}

;--- faulty-106.ll
define void @f(ptr ) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  ; error ir.undefined: «%p» -- this function defines no value %p
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-107.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, funcFlags (readNone: 0, readOnly: 0, noRecurse: 0, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 0, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0))))
; error syntax.expected: funcFlags «(» -- expected ')', ',', ':' or '|', found '('

;--- faulty-108.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, funcFlags: readNone: 0, readOnly: 0, noRecurse: 0, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 0, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0))))
; error syntax.expected: «readNone:» -- expected the field's value, ')' or ',', found 'readNone:'

;--- faulty-109.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, funcFlags: (readNone: 0 readOnly: 0, noRecurse: 0, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 0, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0))))
; error syntax.expected: «readOnly:» -- expected ')', ',' or '|', found 'readOnly:'

;--- faulty-110.ll
define void 7(ptr %p) {
; error syntax.expected: «7» -- expected an @name, found '7'
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-111.ll
define void @f(ptr %p) {
  load atomic i8 ptr %p syncscope("a") acquire, align 1
  ; error syntax.expected: «ptr» -- expected ',', found 'ptr'
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-112.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a" acquire, align 1
  ; error syntax.expected: «align» -- expected ')', found 'align'
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-113.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0 ptr %p, align 1
  ; error syntax.expected: «ptr» -- expected ',', found 'ptr'
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-114.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p i8 0, i8 0 acquire acquire
  ; error syntax.expected: «i8» -- expected ',', found 'i8'
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-115.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0 i8 0 acquire acquire
  ; error syntax.expected: 0 «i8» -- expected ',', found 'i8'
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-116.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p i8 0 acquire
  ; error syntax.expected: «i8» -- expected ',', found 'i8'
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-117.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace()
  ; error syntax.expected: «)» -- expected a number or a string, found ')'
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-118.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0
  ; error syntax.expected: «0» -- expected ')' after '0'
  tail call void @g(i8 0, i8 0) [ "a"(i8 0) ]
  ret void
}
declare void @g()

;--- faulty-119.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0 i8 0) [ "a"(i8 0) ]
  ; error syntax.expected: 0 «i8» -- expected ')' or ',', found 'i8'
  ret void
}
declare void @g()

;--- faulty-120.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"i8 0) ]
  ; error syntax.expected: "a"«i8» -- expected '(', found 'i8'
  ret void
}
declare void @g()

;--- faulty-121.ll
define void @f(ptr %p) {
  load atomic i8, ptr %p syncscope("a") acquire, align 1
  store i8 0, ptr %p, align 1
  cmpxchg ptr %p, i8 0, i8 0 acquire acquire
  atomicrmw add ptr %p, i8 0 acquire
  alloca i8, align 1, addrspace(0)
  tail call void @g(i8 0, i8 0) [ "a"(i8 0 ]
  ; error syntax.expected: «]» -- expected ')' or ',', found ']'
  ret void
}
declare void @g()

;--- faulty-122.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0, wpdRes: (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: , byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))
; error ir.summary: byArg: (kind:«» -- expected indir, uniformRetVal, uniqueRetVal or virtualConstProp, found ''

;--- faulty-123.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0),  ((offset: 0, wpdRes: (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: virtualConstProp, byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))
; error ir.summary: «((offset: 0, wpdRes: (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: virtualConstProp, byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))» -- expected 'wpdResolutions', found a value without a name

;--- faulty-124.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0, wpdRes: (kind: singleImpl,  "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: virtualConstProp, byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))
; error ir.summary: singleImpl,  «"a"» -- expected 'singleImplName' or 'resByArg', found a value without a name

;--- faulty-125.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0,  (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: virtualConstProp, byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))
; error ir.summary: «(kind: singleImpl, singleImplName: "a")» -- expected 'wpdRes', found a value without a name

;--- faulty-126.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0, wpdRes: (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2),  (kind: virtualConstProp, byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))
; error ir.summary: «(kind: virtualConstProp, byte: 1, bit: 2)» -- expected 'byArg', found a value without a name

;--- faulty-127.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0, wpdRes: (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: virtualConstProp,  1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))
; error ir.summary:  «1» -- expected 'info', 'byte' or 'bit', found a value without a name

;--- faulty-128.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a  label %c
  ; error syntax.expected: %a  «label» -- expected 'unwind', found 'label'
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-129.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch  none [label %e] unwind to caller
  ; error syntax.expected: «none» -- expected 'within', found 'none'
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-130.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e]  to caller
  ; error syntax.expected: «to» -- expected 'unwind', found 'to'
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-131.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to 
  ; error syntax.expected: «to» -- expected 'caller' after 'to'
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-132.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad  %r []
  ; error syntax.expected: «%r» -- expected 'within', found '%r'
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-133.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad  none []
  ; error syntax.expected: «none» -- expected 'within', found 'none'
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-134.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u  to caller
  ; error syntax.expected: «to» -- expected 'unwind', found 'to'
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-135.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to 
  ; error syntax.expected: «to» -- expected 'caller' after 'to'
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-136.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within  [label %e] unwind to caller
  ; error syntax.expected: «unwind» -- expected '[', found 'unwind'
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-137.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret  %t to label %a
  ; error syntax.expected: «%t» -- expected 'from', found '%t'
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-138.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret  %u unwind to caller
  ; error syntax.expected: «%u» -- expected 'from', found '%u'
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-139.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g()  label %a unwind label %c
  ; error syntax.expected: «label» -- expected '[' or 'to', found 'label'
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-140.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
  ; error ir.undefined: «%c» -- this function defines no block %c; did you mean '%a', '%e' or '%h'?
a:
  ret void

  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-141.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r []
  catchret from %t  label %a
  ; error syntax.expected: «label» -- expected 'to', found 'label'
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-142.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none label %e] unwind to caller
  ; error syntax.expected: «label» -- expected '[', found 'label'
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-143.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e unwind to caller
  ; error syntax.expected: «unwind» -- expected ',' or ']', found 'unwind'
e:
  %t = catchpad within %r []
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-144.ll
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %a unwind label %c
a:
  ret void
c:
  %r = catchswitch within none [label %e] unwind to caller
e:
  %t = catchpad within %r ]
  ; error syntax.expected: «]» -- expected '[', found ']'
  catchret from %t to label %a
h:
  %u = cleanuppad within none []
  cleanupret from %u unwind to caller
}
declare void @g()
declare i32 @__CxxFrameHandler3(...)

;--- faulty-145.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> 
  ; error syntax.expected: %v, <4 x i32> %v, <4 x i32«>» -- expected a value after '>'
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-146.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0  i16
  ; error syntax.expected: «i16» -- expected 'to', found 'i16'
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-147.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0 0
  ; error syntax.expected: 0 «0» -- expected ',', found '0'
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-148.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1  and i8 0, 0
  ; error syntax.expected: «and» -- expected '=', found 'and'
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-149.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0 0
  ; error syntax.expected: 0 «0» -- expected ',', found '0'
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-150.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 
  ; error syntax.expected: «,» -- expected a value after ','
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-151.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0 0
  ; error syntax.expected: 0 «0» -- expected ',', found '0'
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-152.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b i8 0, i8 0
  ; error syntax.expected: «i8» -- expected ',', found 'i8'
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-153.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0 i8 0
  ; error syntax.expected: 0 «i8» -- expected ',', found 'i8'
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-154.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p i8
  ; error syntax.expected: «i8» -- expected ',', found 'i8'
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-155.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v i8 0
  ; error syntax.expected: «i8» -- expected ',', found 'i8'
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-156.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v <4 x i32> %v, <4 x i32> poison
  ; error syntax.expected: %v «<» -- expected ',', found '<'
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-157.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v <4 x i32> poison
  ; error syntax.expected: %v «<» -- expected ',', found '<'
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-158.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8  poison, i8 0, 0
  ; error syntax.expected: «poison» -- expected ',' or '}', found 'poison'
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-159.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison i8 0, 0
  ; error syntax.expected: poison «i8» -- expected ',', found 'i8'
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-160.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0 0
  ; error syntax.expected: 0 «0» -- expected ',', found '0'
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-161.ll
define void @f(ptr %p, i1 %b, <7 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <4 x i32> %v, i8 0
  ; error ir.type: «%v» -- expected <4 x i32>, but %v has the type <7 x i32>
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-162.ll
define void @f(ptr %p, i1 %b, <4 x i32> %v) {
  %r = add i8 0, 0
  %1 = and i8 0, 0
  icmp eq i8 0, 0
  zext i8 0 to i16
  select i1 %b, i8 0, i8 0
  va_arg ptr %p, i8
  extractelement <7 x i32> %v, i8 0
  ; error ir.type: «%v» -- expected <7 x i32>, but %v has the type <4 x i32>
  insertelement <4 x i32> %v, i32 0, i8 0
  shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> poison
  insertvalue { i8 } poison, i8 0, 0
  extractvalue { i8 } poison, 0
  ret void
}

;--- faulty-163.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c =  any
; error syntax.expected: «any» -- expected 'comdat', found 'any'
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-164.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t =  <{ i8, [1 x <2 x i8>], target("a", 1) }>
; error syntax.expected: «<{» -- expected 'type', found '<{'
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-165.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 =  { i8 addrspace(1)* }
; error syntax.expected: «{» -- expected 'type', found '{'
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-166.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module  "a"
; error syntax.expected: «"a"» -- expected 'asm', found '"a"'
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-167.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{  }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
; error ir.constant: «<{ i8 }> <{ i8 0 }>» -- expected <{}> as element 1, found <{ i8 }>
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-168.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat()
; error syntax.expected: comdat(«)» -- expected a $name, found ')'
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-169.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes  = { nounwind }
; error syntax.expected: «=» -- expected a group such as #0, found '='
!a = !{!0}
!0 = !{}

;--- faulty-170.ll
target triple  "x86_64"
; error syntax.expected: «"x86_64"» -- expected '=', found '"x86_64"'
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-171.ll
target triple = "x86_64"
target datalayout  "e"
; error syntax.expected: «"e"» -- expected '=', found '"e"'
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-172.ll
target triple = "x86_64"
target datalayout = "e"
source_filename  "a"
; error syntax.expected: «"a"» -- expected '=', found '"a"'
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-173.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t  type <{ i8, [1 x <2 x i8>], target("a", 1) }>
; error syntax.expected: «type» -- expected '=', found 'type'
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-174.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target"a", 1) }>
; error syntax.expected: «"a"» -- expected '(', found '"a"'
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-175.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a" 1) }>
; error syntax.expected: "a" «1» -- expected ')' or ',', found '1'
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-176.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }
; error syntax.expected: «}» -- expected '>' after '}'
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-177.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1) }
; error syntax.expected: «}» -- expected '*', found '}'
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-178.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
; error syntax.expected: }«,» -- expected '>', found ','
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-179.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0 <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
; error syntax.expected: 0 «<{» -- expected ',' or '}', found '<{'
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-180.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> < i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
; error syntax.expected: 0 «}» -- expected ',' or '>', found '}'
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-181.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 >, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
; error syntax.expected: 0 «>» -- expected ',' or '}', found '>'
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-182.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0> }, comdat($c)
; error syntax.expected: 0> «}» -- expected ',' or ']', found '}'
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-183.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c
; error syntax.expected: «$c» -- expected ')' after '$c'
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-184.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8 ptr addrspace(1) @a
; error syntax.expected: «ptr» -- expected ',', found 'ptr'
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-185.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !!0}
; error syntax.expected: «!0» -- expected '{', found '!0'
!0 = !{}

;--- faulty-186.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0
; error syntax.expected: «!0» -- expected ',' or '}' after '!0'
!0 = !{}

;--- faulty-187.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(7) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(1) @a
; error ir.constant: «@a» -- expected a constant of the type ptr addrspace(1), found @a, which is a ptr addrspace(7)
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-188.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [7 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
; error ir.constant: «[1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>]» -- expected [7 x <2 x i8>] as element 2, found [1 x <2 x i8>]
@b = alias i8, ptr addrspace(1) @a
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}

;--- faulty-189.ll
target triple = "x86_64"
target datalayout = "e"
source_filename = "a"
module asm "a"
%t = type <{ i8, [1 x <2 x i8>], target("a", 1) }>
%0 = type { i8 addrspace(1)* }
$c = comdat any
@a = addrspace(1) global { i8, <{ i8 }>, [1 x <2 x i8>] } { i8 0, <{ i8 }> <{ i8 0 }>, [1 x <2 x i8>] [<2 x i8> <i8 0, i8 0>] }, comdat($c)
@b = alias i8, ptr addrspace(7) @a
; error ir.constant: «@a» -- expected a constant of the type ptr addrspace(7), found @a, which is a ptr addrspace(1)
attributes #0 = { nounwind }
!a = !{!0}
!0 = !{}
