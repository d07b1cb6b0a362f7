// Constraints written in C++ accept and refuse the right types and attributes, with no hook.
// RUN: split-file %s %t
// RUN: odsgen -gen-hooks %t/kiln.td | not grep ods_unwritten_hook
// RUN: %build-plugin %t/kiln.td %t/out
// RUN: ods-opt --load-dialect-plugin=%t/out/plugin.so --allow-unregistered-dialect %t/good.mlir \
// RUN:   | FileCheck %t/good.mlir
// RUN: ods-opt --load-dialect-plugin=%t/out/plugin.so --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics %t/bad.mlir

//--- kiln.td
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"

def Kiln : Dialect {
  let name = "kiln";
  let cppNamespace = "::kiln";
}

def Shelf : TypeDef<Kiln, "Shelf"> {
  let mnemonic = "shelf";
  let parameters = (ins "unsigned":$levels, "::mlir::Type":$ware);
  let assemblyFormat = "`<` $levels `,` $ware `>`";
}

def Glaze : I32EnumAttr<"Glaze", "glaze", [I32EnumAttrCase<"Clear", 0, "clear">,
                                           I32EnumAttrCase<"Ash", 4, "ash">]> {
  let cppNamespace = "::kiln";
}

class Gives<string name, code test> : Op<Kiln, name> {
  let results = (outs Type<CPred<test>, name>);
}

def SquareOp : Gives<"square", [{
  ::llvm::isa<::mlir::VectorType, ::mlir::RankedTensorType>($_self) &&
  [](::mlir::ShapedType t) { return t.getRank() == 2 && t.getDimSize(0) == t.getShape().back(); }(
      ::llvm::cast<::mlir::ShapedType>($_self))
}]>;
def EvenOp : Gives<"even", [{
  llvm::all_of(cast<ShapedType>($_self).getShape(), [](auto size) { return size % 2 == 0; })
}]>;
def SmallOp : Gives<"small", [{
  [&]() -> bool {
    auto shaped = dyn_cast<ShapedType>($_self);
    if (!shaped)
      return false;
    int64_t sum = 0;
    for (int64_t size : shaped.getShape())
      sum += size;  // of the sides, not their product
    return sum < 10;
  }()
}]>;
def DividesOp : Gives<"divides", "64 / $_self.getIntOrFloatBitWidth() == 2">;
def TallOp : Gives<"tall", [{
  isa<::kiln::ShelfType>($_self) && llvm::is_contained({3, 5}, cast<ShelfType>($_self).getLevels())
}]>;
def MixedOp : Gives<"mixed", "ods_type_element($_self).isF16() || !ods_type_is_shaped($_self)">;
def RowOp : Gives<"row", "cast<ShapedType>($_self).getShape() == ArrayRef<int64_t>({1, 8})">;

def UnloadOp : Op<Kiln, "unload", [
    TypesMatchWith<"the result is the shelf's ware", "shelf", "ware",
                   "::llvm::cast<ShelfType>($_self).getWare()">]> {
  let arguments = (ins Shelf:$shelf);
  let results = (outs AnyType:$ware);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}

def FireOp : Op<Kiln, "fire", [
    PredOpTrait<"ash needs heat", CPred<"getGlaze() != Glaze::Ash || isHot()">>]> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "900 + 50">:$heat,
                       DefaultValuedAttr<Glaze, "::kiln::Glaze::Clear">:$glaze,
                       DefaultValuedAttr<I64ArrayAttr, "{static_cast<int64_t>(2), 3}">:$hours,
                       DefaultValuedStrAttr<StrAttr, "wood">:$fuel);
  let extraClassDeclaration = [{ bool isHot() { return getHeat() >= 1200; } }];
}

//--- good.mlir
%0 = "kiln.square"() : () -> vector<4x4xf32>
%1 = "kiln.even"() : () -> tensor<2x6xi1>
%2 = "kiln.small"() : () -> memref<4x5xi8>
%3 = "kiln.divides"() : () -> f32
%4 = "kiln.tall"() : () -> !kiln.shelf<5, i16>
%5 = "kiln.mixed"() : () -> tensor<*xf16>
%6 = "kiln.mixed"() : () -> index
%7 = "kiln.row"() : () -> vector<1x8xi8>
// CHECK: "other.use"(%{{.*}}) : (i16) -> ()
%8 = kiln.unload %4 : <5, i16>
"other.use"(%8) : (i16) -> ()
// CHECK: <{fuel = "wood", glaze = 0 : i32, heat = 950 : i32, hours = [2, 3]}>
"kiln.fire"() : () -> ()
// CHECK: glaze = 4 : i32, heat = 1200 : i32
"kiln.fire"() <{glaze = 4 : i32, heat = 1200 : i32}> : () -> ()

//--- bad.mlir
// expected-error @+1 {{must be square}}
%0 = "kiln.square"() : () -> vector<4x2xf32>
// -----
// expected-error @+1 {{must be square}}
%0 = "kiln.square"() : () -> memref<4x4xf32>
// -----
// expected-error @+1 {{must be even}}
%0 = "kiln.even"() : () -> tensor<2x7xi1>
// -----
// expected-error @+1 {{must be small}}
%0 = "kiln.small"() : () -> memref<5x5xi8>
// -----
// expected-error @+1 {{must be small}}
%0 = "kiln.small"() : () -> i8
// -----
// expected-error @+1 {{must be divides}}
%0 = "kiln.divides"() : () -> index
// -----
// expected-error @+1 {{must be tall}}
%0 = "kiln.tall"() : () -> !kiln.shelf<4, i16>
// -----
// expected-error @+1 {{must be mixed}}
%0 = "kiln.mixed"() : () -> tensor<2xf32>
// -----
// expected-error @+1 {{must be row}}
%0 = "kiln.row"() : () -> vector<8x1xi8>
// -----
%0 = "other.make"() : () -> !kiln.shelf<1, i16>
// expected-error @+1 {{the result is the shelf's ware}}
%1 = "kiln.unload"(%0) : (!kiln.shelf<1, i16>) -> i32
// -----
// expected-error @+1 {{ash needs heat}}
"kiln.fire"() <{glaze = 4 : i32}> : () -> ()
// -----
// expected-error @+1 {{'glaze'}}
"kiln.fire"() <{glaze = 1 : i32}> : () -> ()
