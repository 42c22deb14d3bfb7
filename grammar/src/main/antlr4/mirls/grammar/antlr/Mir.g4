// One line of a machine function's body. Written for SLL prediction.
// Opcodes, registers, classes and masks are plain words: the target's tables say which exist.
grammar Mir;

// Start rules

line      : ((blockHeader | close='}') content? | content) EOF ;
reference : operand EOF ;

content
  : liveIns
  | successors
  | first=instruction (open='{' (bundled=instruction | closeAtOnce='}')?)?
  ;

// Blocks

blockHeader : BLOCK_LABEL ('(' (attributes+=blockAttribute (',' attributes+=blockAttribute)*)? ')')? ':' ;

blockAttribute : IR_BLOCK | WORD (INT | WORD | IR_BLOCK)* ;

liveIns : 'liveins' ':' (registers+=liveIn (',' registers+=liveIn)*)? ;
liveIn  : PHYSICAL (':' mask=(HEX | INT))? ;

successors : 'successors' ':' (blocks+=successor (',' blocks+=successor)*)? ;
successor  : block=BLOCK ('(' probability=(HEX | INT) ')')? ;

// Instructions

instruction
  : (defs+=register (',' defs+=register)* '=')? (flags+=instructionFlag)*?
    ( opcode (items+=item (',' items+=item)* ','?)?
    | assembly=INLINE_ASM (assemblyItems+=assemblyItem (',' assemblyItems+=assemblyItem)* ','?)?
    )
    ('::' accesses+=memoryOperand (',' accesses+=memoryOperand)*)?
  ;

instructionFlag : INSTRUCTION_FLAG | WORD ;
opcode          : WORD ;

item : operand | annotation ;

// In words: the properties, as in "sideeffect attdialect", or a flag word, as in "reguse tiedto:$0".
assemblyItem : words+=assemblyWord+ | item ;
assemblyWord : key=WORD (':' (name | PHYSICAL))? ;

annotation
  : key=('pre-instr-symbol' | 'post-instr-symbol') MC_SYMBOL
  | key=('heap-alloc-marker' | 'pcsections' | 'mmra' | 'debug-location') metadata
  | key=('cfi-type' | 'debug-instr-number') INT
  | key='deactivation-symbol' GLOBAL
  ;

operand : targetFlags? operandBody ;

targetFlags : 'target-flags' '(' flags+=name (',' flags+=name)* ')' ;

operandBody
  : register                                                                   # registerOperand
  | INT                                                                        # immediate
  | type=(SIZED | FLOAT_TYPE) literal=(INT | FLOAT | HEX | WORD)               # typedConstant
  | (BLOCK | STACK | FIXED_STACK | JUMP_TABLE | SUBREGISTER | WORD | MNEMONIC) # wordOperand
  | symbol=(GLOBAL | EXTERNAL | MC_SYMBOL | CONSTANT_POOL) offset?             # symbolOperand
  | metadata                                                                   # metadataOperand
  | directive                                                                  # directiveOperand
  | 'blockaddress' '(' arguments+=GLOBAL ',' arguments+=IR_BLOCK ')' offset?   # blockAddress
  | 'target-index' '(' name ')' offset?                                        # targetIndex
  | ( 'intrinsic' '(' arguments+=GLOBAL
    | ('intpred' | 'floatpred') '(' arguments+=WORD
    | 'dbg-instr-ref' '(' arguments+=INT ',' arguments+=INT
    | 'lanemask' '(' arguments+=(HEX | INT)
    | 'shufflemask' '(' arguments+=(INT | 'undef') (',' arguments+=(INT | 'undef'))*
    | ('liveout' | 'CustomRegMask') '(' (arguments+=PHYSICAL (',' arguments+=PHYSICAL)* ','?)?
    ) ')'                                                                      # builtOperand
  ;

register
  : flags+=registerFlag* id=(VIRTUAL | PHYSICAL | '_') subRegister? registerClass? registerDetail?
  ;

registerFlag   : REGISTER_FLAG | 'undef' ;
subRegister    : MNEMONIC ;
registerClass  : ':' (name | '_') ;
registerDetail : '(' ('tied-def' tiedTo=INT | lowLevelType) ')' ;

lowLevelType : element=SIZED | '<' (scalable='vscale' 'x')? length=INT 'x' element=SIZED '>' ;

offset : sign=('+' | '-') amount=INT ;

name : WORD | SIZED | 'x' ;

// The operand of a CFI_INSTRUCTION.
directive
  : ('same_value' | 'def_cfa_register' | 'restore' | 'undefined') arguments+=PHYSICAL
  | ('offset' | 'rel_offset' | 'def_cfa') arguments+=PHYSICAL ',' arguments+=INT
  | ('def_cfa_offset' | 'adjust_cfa_offset') arguments+=INT
  | 'llvm_def_aspace_cfa' arguments+=PHYSICAL ',' arguments+=INT ',' arguments+=INT
  | LISTED_DIRECTIVE arguments+=(PHYSICAL | INT) (',' arguments+=(PHYSICAL | INT))*
  | 'register' arguments+=PHYSICAL ',' arguments+=PHYSICAL
  | 'escape' arguments+=HEX (',' arguments+=HEX)*
  | 'remember_state' | 'restore_state' | 'window_save'
  | 'negate_ra_sign_state' | 'negate_ra_sign_state_with_pc'
  ;

metadata
  : METADATA_ID
  | kind=METADATA_NAME '(' (fields+=field (',' fields+=field)*)? ')'
  ;

field : (key=WORD ':')? (literal=(INT | WORD) | metadata) ;

// Memory operands

memoryOperand
  : '(' flags+=memoryFlag* (load='load' store='store'? | store='store')
    ('syncscope' '(' scope=STRING ')')? orderings+=ordering* size
    (preposition=WORD pointer offset?)? (',' properties+=memoryProperty)* ')'
  ;

memoryFlag : WORD | STRING ;
ordering   : WORD ;
size       : bytes=INT | 'unknown-size' | '(' lowLevelType ')' ;

pointer
  : IR_VALUE | IR_CONSTANT | GLOBAL | STACK | FIXED_STACK
  | WORD (GLOBAL | EXTERNAL | STRING)?
  ;

memoryProperty : key=WORD number=INT | key=METADATA_NAME metadata ;

// Tokens

EQUALS      : '=' ;
OPEN_PAREN  : '(' ;
CLOSE_PAREN : ')' ;
OPEN_BRACE  : '{' ;

REGISTER_FLAG
  : 'implicit' | 'implicit-def' | 'def' | 'dead' | 'killed' | 'internal' | 'early-clobber'
  | 'debug-use' | 'renamable'
  ;
INSTRUCTION_FLAG
  : 'frame-setup' | 'frame-destroy' | 'nnan' | 'ninf' | 'nsz' | 'arcp' | 'contract' | 'afn'
  | 'reassoc' | 'nuw' | 'nsw' | 'nusw' | 'exact' | 'nneg' | 'disjoint' | 'samesign' | 'inbounds'
  | 'nofpexcept' | 'unpredictable' | 'noconvergent' | 'nonnull' | 'lr-split' | 'bb-prolog'
  ;
INLINE_ASM : 'INLINEASM' '_BR'? ;
LISTED_DIRECTIVE
  : 'llvm_def_cfa_address_constant' | 'llvm_def_cfa_address_scaled' | 'llvm_register_pair'
  | 'llvm_vector_offset' | 'llvm_vector_register_mask' | 'llvm_vector_registers' | 'set_ra_state'
  ;
FLOAT_TYPE : 'half' | 'bfloat' | 'float' | 'double' | 'x86_fp80' | 'fp128' | 'ppc_fp128' ;
SIZED      : ([ispf] | 'bf' | 'ppcf') DIGIT+ ;

BLOCK_LABEL   : 'bb.' DIGIT+ ('.' PART*)? ;
BLOCK         : '%bb.' DIGIT+ ('.' PART*)? ;
STACK         : '%stack.' DIGIT+ ('.' PART*)? ;
FIXED_STACK   : '%fixed-stack.' DIGIT+ ;
CONSTANT_POOL : '%const.' DIGIT+ ;
JUMP_TABLE    : '%jump-table.' DIGIT+ ;
SUBREGISTER   : '%subreg.' PART+ ;
IR_BLOCK      : '%ir-block.' (PART+ | QUOTED) ;
IR_VALUE      : '%ir.' (PART+ | QUOTED) ;
IR_CONSTANT   : '`' ~[`\r\n]* '`' ;
VIRTUAL       : '%' (DIGIT+ | [-a-zA-Z_$] REGISTER_PART*) ;
PHYSICAL      : '$' REGISTER_PART+ ;
GLOBAL        : '@' (PART+ | QUOTED) ;
EXTERNAL      : '&' (PART* | QUOTED) ;
MC_SYMBOL     : '<mcsymbol ' (PART* | QUOTED) '>' ;
METADATA_ID   : '!' DIGIT+ ;
METADATA_NAME : '!' [a-zA-Z_] PART* ;

// A subregister index after a register, or a target's own spelling of an immediate.
MNEMONIC : '.' [ \t]* PART+ ;

INT    : '-'? DIGIT+ ;
FLOAT
  : '-'? DIGIT+ '.' DIGIT* ([eE] [-+]? DIGIT+)?
  | 'f0x' NIBBLE+ | [-+]? '0x' NIBBLE+ '.' NIBBLE* [pP] [-+]? DIGIT+
  | [-+] ('inf' | 'qnan' | 's'? 'nan(0x' NIBBLE+ ')')
  ;
HEX    : '0' [xX] [KLMHR]? NIBBLE+ ;
STRING : QUOTED ;
WORD   : [a-zA-Z_] PART* ;

SPACE            : [ \t]+ -> skip ;
COMMENT          : (';' ~[\r\n]* | '/*' .*? '*/') -> skip ;
UNCLOSED_STRING  : ([@&] | '%ir.' | '%ir-block.')? '"' ~["\r\n]* ;
UNCLOSED_COMMENT : '/*' ;
STRAY            : [\uD800-\uDBFF] [\uDC00-\uDFFF] | . ;

fragment DIGIT         : [0-9] ;
fragment NIBBLE        : [0-9a-fA-F] ;
fragment PART          : [-a-zA-Z0-9_$.] ;
fragment REGISTER_PART : [-a-zA-Z0-9_$] ;
fragment QUOTED        : '"' ~["\r\n]* '"' ;
