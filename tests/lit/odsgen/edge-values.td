// Values at the ends of their types give C that no compiler warns of, and keep their meaning.
// RUN: split-file %s %t
// RUN: %build-plugin %t/gauge.td %t/out
// RUN: odsgen -check -hook-stats %t/gauge.td 2>&1 | grep -x 'hooks: 0'
// RUN: ods-opt --load-dialect-plugin=%t/out/plugin.so --split-input-file --verify-diagnostics \
// RUN:   %t/gauge.mlir | FileCheck %t/gauge.mlir

//--- gauge.td
include "mlir/IR/OpBase.td"
include "ods/RuntimeInterfaces.td"

def Gauge : Dialect { let name = "gauge"; }

class Byte<string test> : ConfinedProp<IntProp<"uint8_t">, CPred<test>, test>;

def LimitsOp : Op<Gauge, "limits"> {
  let arguments = (ins Byte<"$_self <= 255 && 0 <= $_self && $_self != 256 && -1 < $_self">:$any,
                       Byte<"$_self < 255 || $_self > 255 || 256 <= $_self">:$not_top,
                       Byte<"$_self > 0">:$not_zero);
}

def DefaultsOp : Op<Gauge, "defaults"> {
  let arguments = (ins DefaultValuedAttr<I64Attr, "-9223372036854775808">:$least,
                       DefaultValuedAttr<F32ArrayAttr, "{1.0, 2.5}">:$marks,
                       DefaultValuedAttr<DenseI8ArrayAttr, "{1, -2}">:$steps);
}

// The two constraints are the same condition, over a type and over an attribute.
def NeverOp : Op<Gauge, "never"> {
  let arguments = (ins Type<CPred<"false">, "nothing">:$value, Attr<CPred<"false">, "nothing">:$tag);
}

// Parameters in C with the names of what their function uses.
def ShadeOp : Op<Gauge, "shade"> {
  let arguments = (ins I32:$gauge_shade_info, I32Attr:$gauge_shade_build_attrs);
}

def Level : AttrDef<Gauge, "Level"> {
  let mnemonic = "level";
  let parameters = (ins OptionalParameter<"double">:$height);
  let assemblyFormat = "`<` struct(params) `>`";
}

//--- gauge.mlir
// CHECK: gauge.a = #gauge.level<height = -0.000000e+00>, gauge.b = #gauge.level<>
module attributes {gauge.a = #gauge.level<height = -0.0>, gauge.b = #gauge.level<height = 0.0>} {}
// -----
// CHECK: least = -9223372036854775808 : i64, marks = [1.000000e+00 : f32, 2.500000e+00 : f32], steps = array<i8: 1, -2>
"gauge.defaults"() : () -> ()
"gauge.limits"() <{any = 255 : i8, not_top = 254 : i8, not_zero = 1 : i8}> : () -> ()
// -----
// expected-error @+1 {{'not_top'}}
"gauge.limits"() <{any = 0 : i8, not_top = 255 : i8, not_zero = 1 : i8}> : () -> ()
// -----
// expected-error @+1 {{'not_zero'}}
"gauge.limits"() <{any = 0 : i8, not_top = 0 : i8, not_zero = 0 : i8}> : () -> ()
