// Vector ops that compute: products and reductions.
#ifndef ODS_VECTOR_ARITHMETIC_OPS_TD
#define ODS_VECTOR_ARITHMETIC_OPS_TD

include "dialects/arith/ArithBase.td"
include "dialects/vector/VectorBase.td"

defvar Vector_AddByDefault =
    DefaultValuedAttr<Vector_CombiningKindAttr, "ODS_VECTOR_COMBINING_KIND_ADD">;
def Vector_Floats : VectorOfAnyRankOf<[AnyFloat]>;

def Vector_FMAOp : Vector_Op<"fma", [Pure, ElementwiseMappable,
                                     AllTypesMatch<["lhs", "rhs", "acc", "result"]>]> {
  let summary = "multiplies and adds";
  let description = [{
    Each element is `lhs * rhs + acc`, and the product need not be rounded.

    ```mlir
    func.func @line(%m: vector<3xf64>, %x: vector<3xf64>, %c: vector<3xf64>) -> vector<3xf64> {
      %y = vector.fma %m, %x, %c : vector<3xf64>
      return %y : vector<3xf64>
    }
    ```
  }];
  let arguments = (ins Vector_Floats:$lhs, Vector_Floats:$rhs, Vector_Floats:$acc);
  let results = (outs Vector_Floats:$result);
  let assemblyFormat = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)";
}

def Vector_ReductionOp : Vector_PureOp<"reduction", [
    AllElementTypesMatch<["vector", "dest"]>, Vector_Maskable,
    OptionalTypesMatchWith<"acc has the type of the result", "dest", "acc", "$_self">]> {
  let summary = "combines the elements of a 1-D or 0-D vector";
  let description = [{
    If there is an accumulator, it comes first. `add` and `mul` suit any number, the kinds that end
    in `f` suit floats, and the others integers.

    ```mlir
    func.func @peak(%v: vector<6xi16>, %so_far: i16) -> i16 {
      %peak = vector.reduction <maxsi>, %v, %so_far : vector<6xi16> into i16
      return %peak : i16
    }
    ```
  }];
  let arguments = !con((ins Vector_CombiningKindAttr:$kind, AnyVectorOfAnyRank:$vector,
                            Optional<AnyType>:$acc), Arith_FastMathArg);
  let results = (outs AnyType:$dest);
  let assemblyFormat = !strconcat("$kind `,` $vector (`,` $acc^)? ", Arith_FastMathFormat,
                                  " attr-dict `:` type($vector) `into` type($dest)");
}

def Vector_MultiDimReductionOp : Vector_PureOp<"multi_reduction", [
    AllTypesMatch<["dest", "acc"]>, AllElementTypesMatch<["source", "dest"]>, Vector_Maskable]> {
  let summary = "combines elements along some dimensions";
  let description = [{
    The result has the other dimensions, or is a scalar if none is left. It starts from `acc`.

    ```mlir
    func.func @row_sums(%v: vector<3x5xi32>, %zeros: vector<3xi32>) -> vector<3xi32> {
      %sums = vector.multi_reduction <add>, %v, %zeros [1] : vector<3x5xi32> to vector<3xi32>
      return %sums : vector<3xi32>
    }
    ```
  }];
  let arguments = (ins Vector_CombiningKindAttr:$kind, AnyVectorOfNonZeroRank:$source, AnyType:$acc,
                       DenseI64ArrayAttr:$reduction_dims);
  let results = (outs AnyType:$dest);
  let assemblyFormat =
      "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)";
}

def Vector_ScanOp : Vector_PureOp<"scan", [AllTypesMatch<["source", "dest"]>,
                                           AllTypesMatch<["initial_value", "accumulated_value"]>]> {
  let summary = "gives running totals along one dimension";
  let description = [{
    An inclusive scan starts with the first slice of the source. An exclusive one starts with
    `initial_value`, and so leaves each slice out of its own total. The second result is the last
    slice of the first.

    ```mlir
    func.func @starts(%lengths: vector<5xi32>, %zero: vector<i32>) -> vector<5xi32> {
      %starts, %last = vector.scan <add>, %lengths, %zero {inclusive = false, reduction_dim = 0}
          : vector<5xi32>, vector<i32>
      return %starts : vector<5xi32>
    }
    ```
  }];
  let arguments = (ins Vector_CombiningKindAttr:$kind, AnyVectorOfNonZeroRank:$source,
                       AnyVectorOfAnyRank:$initial_value, I64Attr:$reduction_dim,
                       BoolAttr:$inclusive);
  let results = (outs AnyVectorOfNonZeroRank:$dest, AnyVectorOfAnyRank:$accumulated_value);
  let assemblyFormat =
      "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)";
}

def Vector_OuterProductOp : Vector_PureOp<"outerproduct", [
    AllElementTypesMatch<["lhs", "rhs", "result"]>, Vector_Maskable,
    OptionalTypesMatchWith<"acc has the type of the result", "result", "acc", "$_self">]> {
  let summary = "multiplies each element of one vector by each of another";
  let description = [{
    `rhs` may also be a scalar, and then the result is 1-D. If there is an accumulator, `kind`
    combines it with the products.

    ```mlir
    func.func @table(%a: vector<3xi32>, %b: vector<5xi32>) -> vector<3x5xi32> {
      %table = vector.outerproduct %a, %b : vector<3xi32>, vector<5xi32>
      return %table : vector<3x5xi32>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$lhs, AnyType:$rhs,
                       Optional<AnyVectorOfNonZeroRank>:$acc, Vector_AddByDefault:$kind);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let hasCustomAssemblyFormat = true;
}

def Vector_ContractionOp : Vector_PureOp<"contract", [
    AllElementTypesMatch<["lhs", "rhs"]>, AllTypesMatch<["acc", "result"]>, Vector_Maskable]> {
  let summary = "sums products, as a matrix product does";
  let description = [{
    The op is a nest of loops, one for each iterator, and the three maps say which of them index
    `lhs`, `rhs` and `acc`. Each product is combined by `kind` into the accumulator, whose elements
    may be wider. Some reduction iterator must index both `lhs` and `rhs`.

    ```mlir
    func.func @apply(%m: vector<3x5xf32>, %x: vector<5xf32>, %y: vector<3xf32>) -> vector<3xf32> {
      %sum = vector.contract {
        indexing_maps = [affine_map<(r, c) -> (r, c)>, affine_map<(r, c) -> (c)>,
                         affine_map<(r, c) -> (r)>],
        iterator_types = ["parallel", "reduction"]
      } %m, %x, %y : vector<3x5xf32>, vector<5xf32> into vector<3xf32>
      return %sum : vector<3xf32>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$lhs, AnyVectorOfNonZeroRank:$rhs, AnyType:$acc,
                       AffineMapArrayAttr:$indexing_maps,
                       TypedArrayAttrBase<Vector_IteratorTypeEnum,
                                          "array of iterator types">:$iterator_types,
                       Vector_AddByDefault:$kind);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = true;
}

#endif
