; Summary entries. LLVM judges each part alone.
; RUN: split-file %s %t

;--- faulty-1.ll
^0 = ()
; error ir.summary: «()» -- expected 'module', 'gv', 'typeid', 'typeidCompatibleVTable', 'flags' or 'blockcount',

;--- faulty-2.ll
^0 = module: ()
; error ir.summary: «)» -- expected 'path' before this

;--- faulty-3.ll
^0 = module: (path: "a")
; error ir.summary: «)» -- expected 'hash' before this

;--- faulty-4.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0))
; error ir.summary: «(0, 0, 0, 0)» -- expected 5 numbers of at most 32 bits, in parentheses, found '(0, 0, 0, 0)'

;--- sound-1.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))

;--- faulty-5.ll
^0 = module: (hash: (0, 0, 0, 0, 0), path: "a")
; error ir.summary: «hash» -- expected 'path', found 'hash'

;--- faulty-6.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 4294967296))
; error ir.summary: «(0, 0, 0, 0, 4294967296)» -- expected 5 numbers of at most 32 bits, in parentheses, found '(0, 0, 0, 0, 4294967296)'

;--- sound-2.ll
^0 = flags: 1

;--- faulty-7.ll
^0 = flags: "a"
; error ir.summary: «"a"» -- expected a number from 0 up, found '"a"'

;--- sound-3.ll
^0 = blockcount: 1

;--- faulty-8.ll
^0 = gv: (name: "missing")
; error ir.undefined: «"missing"» -- no global or function @missing is defined above

;--- faulty-9.ll
^0 = gv: (name: "g")
; error ir.undefined: «"g"» -- no global or function @g is defined above
declare void @g()

;--- sound-4.ll
^0 = gv: (guid: 1)

;--- faulty-10.ll
^0 = gv: (other: 1)
; warning ir.summary: «other» -- expected 'name' or 'guid', found 'other'

;--- faulty-11.ll
^0 = gv: (guid: 1, summaries: ())
; error ir.summary: «)» -- expected 'function', 'variable' or 'alias' before this

;--- faulty-12.ll
^0 = gv: (guid: 1, summaries: (other: ()))
; warning ir.summary: «other» -- expected 'function', 'variable' or 'alias', found 'other'

;--- faulty-13.ll
^0 = typeid: (name: "a")
; error ir.summary: «)» -- expected 'summary' before this

;--- faulty-14.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: other, sizeM1BitWidth: 0)))
; warning ir.summary: «other» -- expected unknown, unsat, byteArray, inline, single or allOnes, found 'other'

;--- faulty-15.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: unsat)))
; error ir.summary: «)» -- expected 'sizeM1BitWidth' before this

;--- sound-5.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: allOnes, sizeM1BitWidth: 0, alignLog2: 0, sizeM1: 0, bitMask: 0, inlineBits: 0)))

;--- faulty-16.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: inline, sizeM1BitWidth: 0, other: 0)))
; warning ir.summary: «other» -- expected 'alignLog2', 'sizeM1', 'bitMask' or 'inlineBits', found 'other'

;--- sound-6.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: single, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0, wpdRes: (kind: singleImpl, singleImplName: "a")), (offset: 8, wpdRes: (kind: indir, resByArg: (args: (1, 2), byArg: (kind: virtualConstProp, byte: 1, bit: 2), args: (3), byArg: (kind: uniformRetVal, info: 1)))))))

;--- faulty-17.ll
^0 = typeid: (name: "a", summary: (typeTestRes: (kind: unknown, sizeM1BitWidth: 0), wpdResolutions: ((offset: 0, wpdRes: (kind: other)))))
; warning ir.summary: «other» -- expected indir, singleImpl or branchFunnel, found 'other'

;--- sound-7.ll
^0 = typeidCompatibleVTable: (name: "a", summary: ((offset: 16, ^1)))
^1 = gv: (guid: 1)

;--- faulty-18.ll
^0 = typeidCompatibleVTable: (name: "a", summary: ((offset: 16, ^1)))
; error ir.undefined: «^1» -- this summary has no 'gv' entry ^1

;--- sound-8.ll
declare void @g()
^0 = gv: (name: "g")

;--- sound-9.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (linkage: external, visibility: default, notEligibleToImport: 0, live: 0, dsoLocal: 0, canAutoHide: 0, importType: definition), insts: 1)))

;--- sound-10.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (visibility: , live: 0), insts: 1)))

;--- sound-11.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0, visibility: ), insts: 1)))

;--- faulty-19.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (other: 0), insts: 1)))
; warning ir.summary: «other» -- expected 'linkage', 'visibility', 'notEligibleToImport', 'live', 'dsoLocal',

;--- faulty-20.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (importType: other), insts: 1)))
; warning ir.summary: «other» -- expected definition or declaration, found 'other'

;--- faulty-21.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (visibility: 0), insts: 1)))
; error ir.summary: visibility: «0» -- expected default, hidden or protected, found '0'

;--- faulty-22.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0))))
; error ir.summary: 0)«)» -- expected 'insts' before this

;--- faulty-23.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, other: 1)))
; warning ir.summary: «other» -- expected 'funcFlags', 'calls', 'typeIdInfo', 'refs', 'params', 'allocs' or 'callsites',

;--- sound-12.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 0, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 0, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0))))

;--- faulty-24.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, funcFlags: (other: 0))))
; warning ir.summary: «other» -- expected 'readNone', 'readOnly', 'noRecurse', 'returnDoesNotAlias', 'noInline',

;--- sound-13.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((callee: ^1, hotness: hot, tail: 1), (callee: ^1, relbf: 1)))))

;--- faulty-25.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((callee: ^1, hotness: other)))))
; warning ir.summary: «other» -- expected unknown, cold, none, hot or critical, found 'other'

;--- faulty-26.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((callee: ^2)))))
; error ir.undefined: «^2» -- this summary has no 'gv' entry ^2

;--- faulty-27.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, calls: ((hotness: hot)))))
; error ir.summary: «hotness» -- expected 'callee', found 'hotness'

;--- sound-14.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, refs: (^1, readonly ^1, writeonly ^1))))

;--- faulty-28.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, refs: (1))))
; error ir.summary: («1» -- expected a reference such as ^0, found '1'

;--- sound-15.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: (typeTests: (1, 2), typeTestAssumeVCalls: (vFuncId: (guid: 1, offset: 0)), typeCheckedLoadConstVCalls: ((vFuncId: (guid: 1, offset: 0), args: (1)))))))

;--- faulty-29.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: (typeTests: (^2)))))
; error ir.undefined: «^2» -- this summary has no 'typeid' entry ^2

;--- faulty-30.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, typeIdInfo: (other: (1)))))
; warning ir.summary: «other» -- expected 'typeTests', 'typeTestAssumeVCalls', 'typeCheckedLoadVCalls',

;--- sound-16.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, params: ((param: 0, offset: [0, 1], calls: ((callee: ^1, param: 0, offset: [-1, 1])))))))

;--- faulty-31.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, params: ((param: 0, offset: 1)))))
; error ir.summary: offset: «1» -- expected a range such as [0, 7], found '1'

;--- sound-17.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (none), memProf: ((type: notcold, stackIds: (1, 2))))))))

;--- faulty-32.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, allocs: ((versions: (other), memProf: ((type: cold, stackIds: (1))))))))
; warning ir.summary: «other» -- expected none, notcold, cold or hot, found 'other'

;--- sound-18.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, callsites: ((callee: ^1, clones: (0), stackIds: (1)), (callee: null, clones: (0), stackIds: ())))))

;--- sound-19.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0, vcall_visibility: 0), vTableFuncs: ((virtFunc: ^1, offset: 0)), refs: (^1))))

;--- faulty-33.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0))))
; error ir.summary: 0)«)» -- expected 'varFlags' before this

;--- faulty-34.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: ^0, flags: (live: 0), varFlags: (other: 0))))
; warning ir.summary: «other» -- expected 'readonly', 'writeonly', 'constant' or 'vcall_visibility', found 'other'

;--- faulty-35.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (variable: (module: 0, flags: (live: 0), varFlags: (readonly: 0))))
; error ir.summary: «0» -- expected a reference such as ^0, found '0'

;--- faulty-36.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (alias: (module: ^0, flags: (live: 0))))
; error ir.summary: 0)«)» -- expected 'aliasee' before this

;--- sound-20.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (alias: (module: ^0, flags: (live: 0), aliasee: null)))

;--- faulty-37.ll
^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
^1 = gv: (guid: 1, summaries: (function: (module: ^0, flags: (live: 0), insts: 1, refs: (^0))))
; error ir.undefined: («^0» -- this summary has no 'gv' entry ^0
