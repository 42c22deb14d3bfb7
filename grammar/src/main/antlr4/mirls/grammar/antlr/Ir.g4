// LLVM IR, one statement at a time: the scanner has already cut the file into pieces.
// Written for SLL prediction. Attributes, flags, calling conventions and metadata fields are
// plain words here; vocabulary.txt says which exist.
grammar Ir;

// Start rules

entities   : items+=entity+ EOF ;
header     : 'define' signature '{'? EOF ;
statements : items+=statement+ EOF ;

// Top level

entity
  : ('source_filename' | 'target' key=('triple' | 'datalayout')) '=' text=STRING   # moduleProperty
  | 'module' key='asm' ('(' settings+=field (',' settings+=field)* ')')? lines+=STRING+   # moduleAsm
  | name=LOCAL '=' 'type' ('opaque' | type)                                        # typeDefinition
  | name=COMDAT '=' 'comdat' kind=WORD                                             # comdatDefinition
  | name=GLOBAL '=' prefixes+=prefix* globalBody                                   # globalDefinition
  | 'declare' attachments+=attachment* signature                                   # declaration
  | 'attributes' name=GROUP '=' '{' attributes+=attribute* '}'                     # attributeGroup
  | name=(METADATA_ID | METADATA_NAME) '=' metadataNode                            # metadataDefinition
  | name=SUMMARY '=' field                                                         # summaryEntry
  | useListOrder                                                                   # globalUseListOrder
  ;

globalBody
  : kind=('global' | 'constant') type value? (',' properties+=globalProperty)* attributes+=attribute*
  | kind=('alias' | 'ifunc') type ',' (operand | expression) (',' properties+=globalProperty)*
  ;

globalProperty : attachment | placement | attribute ;

signature
  : prefixes+=prefix* anyType name=GLOBAL
    '(' (parameters+=parameter (',' parameters+=parameter)* (',' dots='...')? | dots='...')? ')'
    suffixes+=functionSuffix*
  ;

parameter : anyType attributes+=attribute* name=LOCAL? ;

functionSuffix
  : prefix
  | placement
  | attachment
  | key=('prefix' | 'prologue' | 'personality') operand
  ;

placement
  : key=('section' | 'partition' | 'gc' | 'code_model') setting=STRING
  | key='comdat' ('(' setting=COMDAT ')')?
  ;

useListOrder
  : ('uselistorder' operand | 'uselistorder_bb' function=value ',' label=value)
    ',' '{' indices+=INT (',' indices+=INT)* '}'
  ;

// Attributes

prefix : attribute | addressSpace ;

attribute
  : key=WORD ('(' arguments+=attributeArgument* ')' | '=' setting=INT)?
  | key='align' ('='? setting=INT | '(' setting=INT ')')
  | key='cc' setting=INT
  | key=STRING ('=' setting=STRING)?
  | key=GROUP
  ;

attributeArgument
  : type
  | '(' arguments+=attributeArgument* ')'
  | (INT | WORD | LABEL | STRING | KEYWORD_VALUE | BINARY | ',' | '|' | ':')
  ;

addressSpace : 'addrspace' '(' setting=(INT | STRING) ')' ;

// Types

anyType : type | 'metadata' ;

type : baseType suffixes+=typeSuffix* ;

baseType
  : (INTEGER_TYPE | SIMPLE_TYPE | 'void' | 'label' | LOCAL)                      # wordType
  | 'ptr' addressSpace?                                                          # pointerType
  | '[' length=INT 'x' type ']'                                                  # arrayType
  | '<' (scalable='vscale' 'x')? length=INT 'x' type '>'                         # vectorType
  | '{' (fields+=type (',' fields+=type)*)? '}'                                  # structType
  | PACKED (fields+=type (',' fields+=type)*)? '}' '>'                           # packedType
  | 'target' '(' name=STRING (',' types+=type)* (',' numbers+=INT)* ')'          # targetType
  ;

typeSuffix
  : addressSpace? star='*'
  | '(' (parameters+=parameter (',' parameters+=parameter)* (',' dots='...')? | dots='...')? ')'
  ;

// Values

operand : type value ;

value
  : (LOCAL | GLOBAL | INT | FLOAT | KEYWORD_VALUE | BYTES)                       # wordValue
  | '[' (elements+=operand (',' elements+=operand)*)? ']'                        # arrayValue
  | '<' (elements+=operand (',' elements+=operand)*)? '>'                        # vectorValue
  | '{' (elements+=operand (',' elements+=operand)*)? '}'                        # structValue
  | PACKED (elements+=operand (',' elements+=operand)*)? '}' '>'                 # packedValue
  | ('splat' | 'ptrauth') '(' elements+=operand (',' elements+=operand)* ')'     # builtValue
  | 'asm' flags+=asmFlag* text=STRING ',' constraints=STRING                     # asmValue
  | 'blockaddress' '(' function=GLOBAL ',' label=LOCAL ')'                       # blockAddress
  | ('dso_local_equivalent' | 'no_cfi') GLOBAL                                   # wrappedGlobal
  | expression                                                                   # expressionValue
  ;

asmFlag : WORD | 'unwind' ;

expression
  : CAST '(' operands+=operand 'to' type ')'
  | 'getelementptr' flags+=flag* inRange? '(' type (',' (oldInRange+='inrange')? operands+=operand)+ ')'
  | (BINARY | UNARY | COMPARE | TERNARY | 'extractelement' | 'extractvalue' | 'insertvalue')
    flags+=flag* '(' operands+=operand (',' operands+=operand)* (',' indices+=INT)* ')'
  ;

inRange : 'inrange' '(' low=INT ',' high=INT ')' ;

// Metadata

metadata
  : (METADATA_ID | METADATA_STRING)
  | metadataNode
  | operand
  ;

metadataNode
  : distinct='distinct'?
    ( '!' '{' (elements+=tupleElement (',' elements+=tupleElement)*)? '}'
    | kind=METADATA_NAME '(' (fields+=field (',' fields+=field)*)? ')'
    )
  ;

tupleElement : metadata | KEYWORD_VALUE ;

// Summary entries nest the same labelled fields, in parentheses.
field : (name=LABEL | name=WORD ':')? fieldValue ;

fieldValue
  : words+=fieldWord ('|'? words+=fieldWord)*                                    # literalField
  | metadata                                                                     # metadataField
  | '(' (members+=member (',' members+=member)*)? ')'                            # groupField
  | '[' INT ',' INT ']'                                                          # rangeField
  | '{' (elements+=tupleElement (',' elements+=tupleElement)*)? '}'              # listField
  ;

// A summary's 'visibility:' may go without a value.
member : field | LABEL ;

fieldWord : INT | WORD | STRING | KEYWORD_VALUE | SUMMARY ;

attachment : name=METADATA_NAME (id=METADATA_ID | metadataNode) ;

// Function bodies

statement
  : LABEL                                                                        # labelStatement
  | (result=LOCAL '=')? operation (',' trailers+=trailer)*                       # instruction
  | kind=DEBUG_RECORD '(' arguments+=metadata (',' arguments+=metadata)* ')'     # debugRecord
  | useListOrder                                                                 # localUseListOrder
  ;

trailer : attachment | addressSpace | 'align' alignment=INT ;

flag : WORD | KEYWORD_VALUE ;

block : 'label' name=LOCAL ;

operation
  : 'ret' (operand | 'void')
  | 'br' (block | operand ',' block ',' block)
  | 'switch' operand ',' block
    '[' (operand ',' block)* ']'
  | 'indirectbr' operand ',' blockList
  | 'unreachable'
  | (UNARY | 'resume') flag* operand
  | (BINARY | COMPARE) flag* operand ',' value
  | CAST flag* operand 'to' type
  | TERNARY flag* operand ',' operand ',' operand
  | 'extractelement' operand ',' operand
  | 'bitextract' type ',' operand ',' operand
  | 'extractvalue' operand (',' INT)+
  | 'insertvalue' operand ',' operand (',' INT)+
  | 'phi' flag* type (edge (',' edge)*)?
  | 'va_arg' operand ',' type
  | 'alloca' flag* type (',' operand)?
  | 'getelementptr' flag* type (',' operand)+
  | 'load' flag* type ',' operand attribute*
  | 'store' flag* operand ',' operand attribute*
  | 'fence' attribute+
  | 'cmpxchg' flag* operand ',' operand ',' operand
    attribute*
  | 'atomicrmw' updateKind+ operand ',' operand
    attribute*
  | TAIL? 'call' callSite
  | 'invoke' callSite 'to' block 'unwind' block
  | 'callbr' callSite 'to' block blockList
  | 'landingpad' type 'cleanup'? clause*
  | ('catchpad' | 'cleanuppad') 'within' value
    '[' (argument (',' argument)*)? ']'
  | 'catchswitch' 'within' value blockList unwindTarget
  | 'catchret' 'from' value 'to' block
  | 'cleanupret' 'from' value unwindTarget
  ;

updateKind   : WORD | BINARY ;
edge         : '[' value ',' name=LOCAL ']' ;
clause       : kind=('catch' | 'filter') operand ;
blockList    : '[' (blocks+=block (',' blocks+=block)*)? ']' ;
unwindTarget : 'unwind' ('to' 'caller' | block) ;

callSite
  : prefixes+=prefix* anyType value
    '(' (arguments+=argument (',' arguments+=argument)* (',' dots='...')? | dots='...')? ')'
    attributes+=attribute* ('[' bundles+=bundle (',' bundles+=bundle)* ']')?
  ;

argument : 'metadata' metadata | type attributes+=attribute* value ;

bundle : tag=STRING '(' (arguments+=argument (',' arguments+=argument)*)? ')' ;

// Tokens

EQUALS : '=' ;
STAR : '*' ;
OPEN_PAREN : '(' ;
CLOSE_PAREN : ')' ;
OPEN_BRACKET : '[' ;
CLOSE_BRACKET : ']' ;
OPEN_BRACE : '{' ;
CLOSE_BRACE : '}' ;
OPEN_ANGLE : '<' ;
CLOSE_ANGLE : '>' ;
PACKED : '<' BLANK* '{' ;

UNARY   : 'fneg' | 'freeze' ;
COMPARE : 'icmp' | 'fcmp' ;
TERNARY : 'select' | 'insertelement' | 'shufflevector' | 'bitinsert' ;
TAIL    : 'tail' | 'musttail' | 'notail' ;
BINARY
  : 'f'? ('add' | 'sub' | 'mul') | [usf] ('div' | 'rem') | 'shl' | [la] 'shr' | 'and' | 'or' | 'xor'
  ;
CAST
  : 'trunc' | [zs] 'ext' | 'fptrunc' | 'fpext' | [us] 'itofp' | 'fpto' [us] 'i'
  | 'inttoptr' | 'ptrtoint' | 'ptrtoaddr' | 'bitcast' | 'addrspacecast'
  ;

INTEGER_TYPE : [ib] DIGIT+ ;
SIMPLE_TYPE
  : 'half' | 'bfloat' | 'float' | 'double' | 'fp128' | 'x86_fp80' | 'ppc_fp128'
  | 'x86_amx' | 'x86_mmx' | 'token'
  ;
KEYWORD_VALUE : 'true' | 'false' | 'null' | 'none' | 'undef' | 'poison' | 'zeroinitializer' ;

INT   : '-'? DIGIT+ | [us] '0x' HEX+ ;
FLOAT
  : [-+]? DIGIT+ '.' DIGIT* ([eE] [-+]? DIGIT+)? | '0x' [KLMHR]? HEX+
  | 'f0x' HEX+ | [-+]? '0x' HEX+ '.' HEX* [pP] [-+]? DIGIT+ | [-+] ('inf' | 'qnan' | 's'? 'nan(0x' HEX+ ')')
  ;
BYTES : 'c' BLANK* QUOTED ;

LOCAL           : '%' (NAME | DIGIT+ | QUOTED) ;
GLOBAL          : '@' (NAME | DIGIT+ | QUOTED) ;
COMDAT          : '$' (NAME | QUOTED) ;
GROUP           : '#' DIGIT+ ;
SUMMARY         : '^' DIGIT+ ;
DEBUG_RECORD    : '#dbg_' [a-z_]+ ;
METADATA_ID     : '!' [ \t]* DIGIT+ ;
METADATA_STRING : '!' [ \t]* QUOTED ;
METADATA_NAME   : '!' [-a-zA-Z$._\\] [-a-zA-Z$._0-9\\]* ;
LABEL           : ([-a-zA-Z$._0-9]+ | QUOTED) ':' ;
STRING          : QUOTED ;

// A word cannot start like an integer type, for LLVM ends the type at its last digit.
WORD : ([a-hj-zA-Z_] | 'i' [a-zA-Z_]) [a-zA-Z_0-9]* | 'i' ;

SPACE            : (BLANK | '\u0000')+ -> skip ;
COMMENT          : (';' ~[\r\n]* | '/*' .*? '*/') -> skip ;
UNCLOSED_STRING  : [%@$!c]? '"' ~["\r\n]* ;
UNCLOSED_COMMENT : '/*' ;
STRAY            : [\uD800-\uDBFF] [\uDC00-\uDFFF] | . ;

fragment BLANK  : [ \t\r\n] ;
fragment DIGIT  : [0-9] ;
fragment HEX    : [0-9a-fA-F] ;
fragment NAME   : [-a-zA-Z$._] [-a-zA-Z$._0-9]* ;
fragment QUOTED : '"' ~'"'* '"' ;
