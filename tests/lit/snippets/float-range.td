// A literal beyond its type's range is what it rounds to, and compiles without a warning.
// RUN: %build-plugin %s %t
// RUN: echo '"sky.star"() : () -> ()' | ods-opt --load-dialect-plugin=%t/plugin.so | FileCheck %s
// CHECK:      <{a = 0x7FF0000000000000 : f64, b = 0xFFF0000000000000 : f64, c = 0.000000e+00 : f64,
// CHECK-SAME: d = 0x7F800000 : f32, e = 0x7F800000 : f32, f = 4.940660e-324 : f64}>
include "mlir/IR/OpBase.td"

def Sky : Dialect { let name = "sky"; }
def Sky_StarOp : Op<Sky, "star"> {
  let arguments = (ins DefaultValuedAttr<F64Attr, "1e999">:$a,
                       DefaultValuedAttr<F64Attr, "-1e999">:$b,
                       DefaultValuedAttr<F64Attr, "1e-999">:$c,
                       DefaultValuedAttr<F32Attr, "1e39f">:$d,
                       DefaultValuedAttr<F32Attr, "1e39">:$e,
                       DefaultValuedAttr<F64Attr, "5e-324">:$f);
}
