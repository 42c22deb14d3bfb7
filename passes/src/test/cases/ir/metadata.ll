define i32 @f(i32 %x) {
  %y = add i32 %x, 1, !range !0
  ; error ir.metadata: «!range !0» -- only for load, call or invoke
  ret i32 %y, !note !9
  ; error ir.undefined: «!9»
}
!0 = !{i32 0, i32 4}
!1 = !DILocation(line: 1)
; error ir.metadata: «!DILocation» -- needs the field 'scope'
!2 = !DILocation(column: 65536, scope: !{})
; error ir.metadata: «65536» -- from 0 to 65535
!3 = !DIFile(filename: "a", filename: "b", directory: "")
; error ir.metadata: "a", «filename»
