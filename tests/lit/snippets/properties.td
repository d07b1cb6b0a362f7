// Properties are kept as attributes, with their defaults and predicates.
// RUN: split-file %s %t
// RUN: %build-plugin %t/oven.td %t/out
// RUN: ods-opt --load-dialect-plugin=%t/out/plugin.so --mlir-print-op-generic %t/good.mlir \
// RUN:   | FileCheck %t/good.mlir
// RUN: ods-opt --load-dialect-plugin=%t/out/plugin.so %t/good.mlir \
// RUN:   | ods-opt --load-dialect-plugin=%t/out/plugin.so --mlir-print-op-generic | FileCheck %t/good.mlir
// RUN: ods-opt --load-dialect-plugin=%t/out/plugin.so --split-input-file --verify-diagnostics %t/bad.mlir

//--- oven.td
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"

def Oven : Dialect {
  let name = "oven";
  let cppNamespace = "::oven";
}

def Rack : I32Enum<"Rack", "rack", [I32EnumCase<"Low", 1, "low">, I32EnumCase<"High", 2, "high">]> {
  let cppNamespace = "::oven";
}

defvar Positive = ConfinedProp<I64Prop, CPred<"$_self > 0">, "positive">;

def BakeOp : Op<Oven, "bake"> {
  let arguments = (ins Positive:$minutes, DefaultValuedProp<EnumProp<Rack>, "Rack::High">:$rack,
                       DefaultValuedProp<StringProp, "\"bread\"">:$dish, UnitProp:$steam,
                       OptionalProp<Positive>:$rest, DefaultValuedProp<ArrayProp<Positive>, "{}">:$turns);
  let assemblyFormat = "$minutes (`on` $rack^)? (`steam` $steam^)? (`rest` $rest^)? prop-dict attr-dict";
}

def TimerOp : Op<Oven, "timer"> {
  let arguments = (ins IntArrayProp<I32Prop>:$beeps, OptionalProp<StringProp>:$label, UnitProp:$loud);
  let assemblyFormat = "$beeps prop-dict attr-dict";
}

//--- good.mlir
// CHECK: <{beeps = array<i32: 1, 2>, label = ["eggs"], loud}>
oven.timer [1, 2] <{label = ["eggs"], loud = true}>
// CHECK: <{beeps = array<i32>, label = [], loud = false}>
"oven.timer"() <{beeps = array<i32>, label = [], loud = false}> : () -> ()
// CHECK: <{dish = "bread", minutes = 40 : i64, rack = 2 : i32, rest = [], steam = false, turns = []}>
oven.bake 40
// CHECK: <{dish = "pie", minutes = 5 : i64, rack = 1 : i32, rest = [2], steam, turns = [1, 3]}>
oven.bake 5 on low steam rest 2 <{dish = "pie", turns = [1, 3]}>

//--- bad.mlir
// expected-error @+1 {{optional property 'label' must be written [] or [value]}}
oven.timer [] <{label = "eggs"}>
// -----
// expected-error @+1 {{optional property 'label' must be written [] or [value]}}
oven.timer [] <{label = ["eggs", "rice"]}>
// -----
// expected-error @+1 {{'minutes'}}
oven.bake 0
// -----
// expected-error @+1 {{'rest'}}
oven.bake 1 rest -1
// -----
// expected-error @+1 {{'turns'}}
oven.bake 1 <{turns = [1, 0]}>
// -----
// expected-error @+1 {{'turns'}}
oven.bake 1 <{turns = ["twice"]}>
// -----
// expected-error @+1 {{'rack'}}
"oven.bake"() <{minutes = 1, rack = 3 : i32}> : () -> ()
