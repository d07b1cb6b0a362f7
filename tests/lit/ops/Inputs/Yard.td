// One op for each way in which ops are verified, inferred and built.
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Yard_Dialect : Dialect {
  let name = "yard";
  let cppNamespace = "::yard";
  let hasOperationAttrVerify = true;
}

class Yard_Op<string mnemonic, list<Trait> traits = []> : Op<Yard_Dialect, mnemonic, traits>;

def Yard_SourceOp : Yard_Op<"source", [Pure]> {
  let results = (outs AnyType:$value);
}

def Yard_LoadOp : Yard_Op<"load", [AttrSizedOperandSegments]> {
  let arguments = (ins Arg<I32, "", [MemRead]>:$wagon, Variadic<F32>:$crates,
                       Arg<Optional<Index>, "", [MemWrite]>:$track, I32Attr:$weight,
                       DefaultValuedAttr<I64Attr, "7">:$priority, OptionalAttr<StrAttr>:$label,
                       UnitAttr:$fragile,
                       DerivedAttr<"int64_t", [{ return $crates.count; }]>:$numCrates);
  let builders = [
    OpBuilder<(ins "::mlir::Value":$wagon), [{ build($_builder, $_state, wagon, 1); }]>,
    OpBuilder<(ins "::mlir::Value":$wagon, CArg<"unsigned", "0">:$tons), [{
      build($_builder, $_state, wagon, ValueRange(), Value(), tons * 1000);
    }]>
  ];
}

def Yard_PairOp : Yard_Op<"pair", [SameVariadicOperandSize, AttrSizedResultSegments]> {
  let arguments = (ins Variadic<I32>:$left, F32:$hinge, Variadic<I32>:$right);
  let results = (outs Optional<I32>:$first, Variadic<F32>:$rest);
}

def Yard_SortOp : Yard_Op<"sort"> {
  let arguments = (ins VariadicOfVariadic<I32, "lengths">:$trains, DenseI32ArrayAttr:$lengths);
}

def Yard_CoupleOp : Yard_Op<"couple", [Commutative, SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$front, AnyType:$back);
  let results = (outs AnyType:$train);
  let resultNames = ["train"];
}

// The second result is needed for the first.
def Yard_UnpackOp : Yard_Op<"unpack", [
    AllTypesMatch<["copy", "item"]>,
    TypesMatchWith<"the item is an element of the box", "box", "item",
                   "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]> {
  let arguments = (ins AnyTensor:$box);
  let results = (outs AnyType:$copy, AnyType:$item, Index:$count);
}

def Yard_SignOp : Yard_Op<"sign", [FirstAttrDerivedResultType]> {
  let arguments = (ins TypeAttr:$shown);
  let results = (outs AnyType);
}

def Yard_WidenOp : Yard_Op<"widen", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnySignlessInteger:$narrow, I32Attr:$factor);
  let results = (outs AnySignlessInteger:$wide);
}

def Yard_ShedOp : Yard_Op<"shed", [Symbol, SingleBlockImplicitTerminator<"GateOp">]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$inside);
  let hasRegionVerifier = true;
}

def Yard_GateOp : Yard_Op<"gate", [Terminator, HasParent<"ShedOp">]>;

def Yard_VisitOp : Yard_Op<"visit", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$shed);
}

def Yard_PointsOp : Yard_Op<"points", [Terminator]> {
  let regions = (region AnyRegion:$first, VariadicRegion<AnyRegion>:$others);
  let successors = (successor AnySuccessor:$straight, VariadicSuccessor<AnySuccessor>:$sidings);
}

// The traits are listed in the reverse of the order in which they are checked.
def Yard_InspectOp : Yard_Op<"inspect", [
    NativeOpTrait<"Sealed">, AllRanksMatch<["a", "b"]>, ParentOneOf<["ShedOp", "other.depot"]>]> {
  let arguments = (ins AnyRankedTensor:$a, AnyRankedTensor:$b);
  let hasVerifier = true;
}
