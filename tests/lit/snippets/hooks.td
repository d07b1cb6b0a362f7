// What cannot be mapped becomes a hook that shows the C++, and fails until it is written.
// RUN: split-file %s %t
// RUN: odsgen -gen-hooks %t/loom.td | FileCheck %t/loom.td --implicit-check-not=is_spool_type_2
// RUN: %build-plugin %t/loom.td %t/skeleton
// RUN: ods-opt --load-dialect-plugin=%t/skeleton/plugin.so %t/decided.mlir
// RUN: not ods-opt --load-dialect-plugin=%t/skeleton/plugin.so --split-input-file %t/asked.mlir 2>&1 \
// RUN:   | FileCheck %t/asked.mlir

//--- loom.td
include "mlir/IR/OpBase.td"

def Loom : Dialect {
  let name = "loom";
  let cppNamespace = "::loom";
}

class Gives<string name, Pred test> : Op<Loom, name> {
  let results = (outs Type<test, name>);
}

defvar IsSpool = CPred<"::llvm::isa<::loom::SpoolType>($_self)">;

// CHECK-DAG: isa<loom::SpoolType>($_self)
// CHECK-DAG: bool loom_is_spool_type(const OdsType *type)
def WindOp : Gives<"wind", Or<[IsSpool, I32.predicate]>>;
def RackOp : Op<Loom, "rack"> {
  let results = (outs TensorOf<[Type<IsSpool, "spool">, F32]>);
}

// CHECK-DAG: isFrayed($_self)
// CHECK-DAG: bool loom_check_is_frayed(const OdsType *type)
def SoundOp : Gives<"sound", Neg<CPred<"isFrayed($_self)">>>;

// CHECK-DAG: bool fits_the_reed(const OdsType *type, int64_t value)
def ThreadOp : Gives<"thread", CPred<"fits_the_reed($_self, 12)">>;

// CHECK-DAG: $_self @ not even C++
def TangleOp : Gives<"tangle", Or<[CPred<"$_self @ not even C++">, Index.predicate]>>;

// CHECK-DAG: const OdsType *loom_transform_doubled(const OdsType *type)
def PlyOp : Op<Loom, "ply", [TypesMatchWith<"twice as thick", "yarn", "cord", "doubled($_self)">]> {
  let arguments = (ins AnyType:$yarn);
  let results = (outs AnyType:$cord);
}

// CHECK-DAG: usualTension()
// CHECK-DAG: const OdsAttr *loom_warp_tension_default(OdsContext *ctx)
def WarpOp : Op<Loom, "warp"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "usualTension()">:$tension);
}

//--- decided.mlir
%0 = "loom.wind"() : () -> i32
%1 = "loom.rack"() : () -> tensor<2xf32>
%2 = "loom.tangle"() : () -> index

//--- asked.mlir
// CHECK: loom_is_spool_type
// CHECK: must be wind
%0 = "loom.wind"() : () -> i64
// -----
// CHECK: loom_check_is_frayed
// CHECK: must be sound
%0 = "loom.sound"() : () -> i64
// -----
// CHECK: fits_the_reed
// CHECK: must be thread
%0 = "loom.thread"() : () -> i64
