target datalayout = "e-p:32:32-p3:16:16-i64:64-f80:128"
%record = type { i8, i64, [3 x <{ i8, i16 }>] }
; hover: «%record» -- %record: 32 bytes, aligned to 8, by the module's data layout.
; hover: «%record» --             1     7  (padding)
; hover: «%record» --     2      16     9  [3 x <{ i8, i16 }>]
; hover: «3» -- [3 x <{ i8, i16 }>]: 9 bytes, aligned to 1
; hover: «{ i8, i16» -- <{ i8, i16 }>: 3 bytes
; hover: «i16» -- i16: 2 bytes
%hidden = type opaque
; hover: «%hidden» -- %hidden has no size.

define void @f(ptr addrspace(3) %record, <vscale x 4 x i32> %v, i24 %odd) {
; hover: «addrspace» -- ptr addrspace(3): 2 bytes
; hover: «vscale» -- 16*vscale bytes, aligned to 16
; hover: «i24» -- 4 bytes (a store writes 3 bytes)
  %slot = alloca %record
  ; hover: «%record» -- 32 bytes
  ret void
}

@a = global float 0x3FB99999A0000000
; hover: «0x» -- is the float closest to 0.1.
@b = global double 0x3FB99999A0000000
; hover: «0x» -- is the double closest to 0.10000000149011612.
@c = global [4 x half] [half 0xH7BFF, half 0xH0001, half 0xHFC00, half 0xH7D00]
; hover: «0xH7BFF» -- is exactly 65504.
; hover: «0xH0001» -- is exactly 5.9604644775390625e-8, a subnormal.
; hover: «0xHFC00» -- is -infinity.
; hover: «0xH7D00» -- is a signalling NaN.
@d = global { bfloat, float } { bfloat 0xR3FC0, float 0x7FF8000000000000 }
; hover: «0xR» -- is exactly 1.5.
; hover: «0x7FF8» -- is a quiet NaN.
@e = global [2 x x86_fp80] [x86_fp80 0xK4000C90FDAA22168C235, x86_fp80 0xK40000000000000000001]
; hover: «0xK4000C» -- closest to 3.1415926535897932385.
; hover: «0xK40000» -- no valid number
@g = global fp128 0xL00000000000000018000000000000000
; hover: «0xL» -- closest to -6e-4966, a subnormal.
@h = global ppc_fp128 0xM3FF00000000000003C30000000000000
; hover: «0xM» -- about 1.0000000000000000008673617379884, the sum of the doubles 1.0 and
