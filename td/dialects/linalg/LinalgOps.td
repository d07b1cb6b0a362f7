// The linalg dialect.
#ifndef ODS_LINALG_OPS_TD
#define ODS_LINALG_OPS_TD

include "dialects/linalg/LinalgBase.td"
include "dialects/linalg/LinalgNamedOps.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

def Linalg_GenericOp : Linalg_StructuredOp<"generic", [AttrSizedOperandSegments]> {
  let summary = "a nest of loops with any maps and any body";
  let description = [{
    Each loop must be, by itself, a subscript of some operand. `doc` and `library_call` are kept,
    and mean nothing here.

    ```mlir
    func.func @row_peaks(%grid: tensor<?x9xi32>, %floor: tensor<?xi32>) -> tensor<?xi32> {
      %peaks = linalg.generic {
          indexing_maps = [affine_map<(row, col) -> (row, col)>, affine_map<(row, col) -> (row)>],
          iterator_types = ["parallel", "reduction"]}
          ins(%grid : tensor<?x9xi32>) outs(%floor : tensor<?xi32>) {
      ^step(%cell: i32, %peak: i32):
        %higher = arith.maxsi %cell, %peak : i32
        linalg.yield %higher : i32
      } -> tensor<?xi32>
      return %peaks : tensor<?xi32>
    }
    ```
  }];
  let arguments = !con(Linalg_Operands, (ins
      AffineMapArrayAttr:$indexing_maps,
      TypedArrayAttrBase<Linalg_IteratorTypeAttr, "array of iterator types">:$iterator_types,
      OptionalAttr<StrAttr>:$doc, OptionalAttr<StrAttr>:$library_call));
  let results = (outs Variadic<AnyRankedTensor>:$result_tensors);
  let hasCustomAssemblyFormat = true;
  let argumentNamer = "ods_linalg_name_arguments";
}

def Linalg_YieldOp : Linalg_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "ends a structured op's body with the new element of each output";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "($values^)? attr-dict (`:` type($values)^)?";
  let hasVerifier = true;
}

def Linalg_IndexOp : Linalg_Op<"index", [Pure]> {
  let summary = "the index of one of the loops around a structured op's body";
  let description = [{
    ```mlir
    func.func @count_up(%ramp: memref<?xindex>) {
      linalg.map outs(%ramp : memref<?xindex>) (%old: index) {
        %position = linalg.index 0 : index
        linalg.yield %position : index
      }
      return
    }
    ```
  }];
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$dim);
  let results = (outs Index:$result);
  let assemblyFormat = "$dim attr-dict `:` type($result)";
  let hasVerifier = true;
}

// Ops of any rank, whose maps follow from their operands and a list of dimensions

def Linalg_Ranked : AnyTypeOf<[AnyMemRef, AnyRankedTensor]>;

class Linalg_AnyRankOp<string mnemonic, string resultName, list<Trait> traits = []>
    : Linalg_StructuredOp<mnemonic, traits> {
  let results = (outs Variadic<AnyTensor>:$result);
  let resultNames = [resultName];
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

def Linalg_MapOp : Linalg_AnyRankOp<"map", "mapped"> {
  let summary = "runs a body on the elements of operands of one shape";
  let description = [{
    A body that gives the inputs, in order, to one op is written as that op's name in braces.

    ```mlir
    func.func @differences(%old: memref<32xi8>, %new: memref<32xi8>, %changed: memref<32xi8>) {
      linalg.map { arith.xori } ins(%old, %new : memref<32xi8>, memref<32xi8>)
                                outs(%changed : memref<32xi8>)
      return
    }
    ```
  }];
  let arguments = (ins Variadic<Linalg_Ranked>:$inputs, Linalg_Ranked:$init);
  let regions = (region SizedRegion<1>:$mapper);
  let argumentNamer = "ods_linalg_name_arguments";
}

def Linalg_ReduceOp : Linalg_AnyRankOp<"reduce", "reduced", [SameVariadicOperandSize]> {
  let summary = "folds some dimensions of each input into its output";
  let description = [{
    A body that gives the output's element, then the input's, to one op is written as that op's name
    in braces.

    ```mlir
    func.func @totals(%sales: memref<12x?xi64>, %by_shop: memref<?xi64>) {
      linalg.reduce { arith.addi } ins(%sales : memref<12x?xi64>) outs(%by_shop : memref<?xi64>)
                                   dimensions = [0]
      return
    }
    ```
  }];
  let arguments = (ins Variadic<Linalg_Ranked>:$inputs, Variadic<Linalg_Ranked>:$inits,
      ConfinedAttr<DenseI64ArrayAttr, [DenseArrayStrictlySorted<DenseI64ArrayAttr>]>:$dimensions);
  let regions = (region SizedRegion<1>:$combiner);
  let argumentNamer = "ods_linalg_name_arguments";
}

// Its body yields the input's element.
class Linalg_RearrangingOp<string mnemonic, string resultName, string dims>
    : Linalg_AnyRankOp<mnemonic, resultName> {
  let arguments = !con((ins Linalg_Ranked:$input, Linalg_Ranked:$init),
                       !dag(ins, [DenseI64ArrayAttr], [dims]));
  let skipDefaultBuilders = true;
  let builders = [OpBuilder<(ins "OdsValue *":$input, "OdsValue *":$init, "OdsInts":$dims)>];
}

def Linalg_TransposeOp : Linalg_RearrangingOp<"transpose", "transposed", "permutation"> {
  let summary = "copies with the dimensions in another order";
  let description = [{
    Dimension `i` of the output is dimension `permutation[i]` of the input.

    ```mlir
    func.func @planes(%pixels: memref<48x64x3xi8>, %planes: memref<3x48x64xi8>) {
      linalg.transpose ins(%pixels : memref<48x64x3xi8>) outs(%planes : memref<3x48x64xi8>)
                       permutation = [2, 0, 1]
      return
    }
    ```
  }];
}

def Linalg_BroadcastOp : Linalg_RearrangingOp<"broadcast", "broadcasted", "dimensions"> {
  let summary = "repeats the input along new dimensions";
  let description = [{
    `dimensions` are those of the output that the input lacks.

    ```mlir
    func.func @paint(%colour: memref<3xi8>, %pixels: memref<?x?x3xi8>) {
      linalg.broadcast ins(%colour : memref<3xi8>) outs(%pixels : memref<?x?x3xi8>)
                       dimensions = [0, 1]
      return
    }
    ```
  }];
}

#endif
