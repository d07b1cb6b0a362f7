// Vector ops that repeat, reorder or reinterpret elements.
#ifndef ODS_VECTOR_SHAPE_OPS_TD
#define ODS_VECTOR_SHAPE_OPS_TD

include "dialects/vector/VectorBase.td"

class Vector_CastOp<string mnemonic, list<Trait> traits> : Vector_PureOp<mnemonic, traits> {
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasFolder = true;
}

def Vector_ShapeCastOp : Vector_CastOp<"shape_cast", [AllElementTypesMatch<["source", "result"]>]> {
  let summary = "gives the same elements another shape";
  let description = [{
    Their row-major order stays, and so does the number of scalable dimensions.

    ```mlir
    func.func @flatten(%v: vector<3x5xi1>) -> vector<15xi1> {
      %flat = vector.shape_cast %v : vector<3x5xi1> to vector<15xi1>
      return %flat : vector<15xi1>
    }
    ```
  }];
  let hasCanonicalizeMethod = true;
}

def Vector_BitCastOp : Vector_CastOp<"bitcast", [AllRanksMatch<["source", "result"]>]> {
  let summary = "reads the bits of each row as other elements";
  let description = [{
    The last dimension changes so that a row keeps its number of bits. The others stay.

    ```mlir
    func.func @bytes(%v: vector<3x2xi32>) -> vector<3x8xi8> {
      %bytes = vector.bitcast %v : vector<3x2xi32> to vector<3x8xi8>
      return %bytes : vector<3x8xi8>
    }
    ```
  }];
}

def Vector_BroadcastOp : Vector_PureOp<"broadcast", [AllElementTypesMatch<["source", "vector"]>]> {
  let summary = "repeats a scalar or a vector";
  let description = [{
    The source lines up with the last dimensions of the result. It is repeated along the others,
    and along each of its own that has size 1.

    ```mlir
    func.func @columns(%v: vector<3x1xf16>) -> vector<2x3x7xf16> {
      %wide = vector.broadcast %v : vector<3x1xf16> to vector<2x3x7xf16>
      return %wide : vector<2x3x7xf16>
    }
    ```
  }];
  let arguments = (ins AnyType:$source);
  let results = (outs AnyVectorOfAnyRank:$vector);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($vector)";
  let hasFolder = true;
}

def Vector_TransposeOp : Vector_PureOp<"transpose", [AllElementTypesMatch<["vector", "result"]>]> {
  let summary = "reorders the dimensions of a vector";
  let description = [{
    Dimension `i` of the result is dimension `permutation[i]` of the operand.

    ```mlir
    func.func @channels_last(%v: vector<3x5x7xi8>) -> vector<5x7x3xi8> {
      %moved = vector.transpose %v, [1, 2, 0] : vector<3x5x7xi8> to vector<5x7x3xi8>
      return %moved : vector<5x7x3xi8>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$vector, DenseI64ArrayAttr:$permutation);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)";
  let hasFolder = true;
  let hasCanonicalizeMethod = true;
}

def Vector_ShuffleOp : Vector_PureOp<"shuffle", [AllElementTypesMatch<["v1", "v2", "vector"]>,
                                                 InferTypeOpAdaptor]> {
  let summary = "picks rows from two vectors";
  let description = [{
    The mask counts along the first dimension of `v1` and then that of `v2`; -1 gives poison. A 0-D
    operand counts as one element.

    ```mlir
    func.func @ends(%a: vector<3xi64>, %b: vector<5xi64>) -> vector<2xi64> {
      %ends = vector.shuffle %a, %b [0, 7] : vector<3xi64>, vector<5xi64>
      return %ends : vector<2xi64>
    }
    ```
  }];
  let arguments = (ins AnyFixedVectorOfAnyRank:$v1, AnyFixedVectorOfAnyRank:$v2,
                       DenseI64ArrayAttr:$mask);
  let results = (outs AnyVectorOfNonZeroRank:$vector);
  let assemblyFormat = "$v1 `,` $v2 $mask attr-dict `:` type($v1) `,` type($v2)";
  let hasFolder = true;
}

def Vector_InterleaveOp
    : Vector_Op<"interleave", [Pure, AllTypesMatch<["lhs", "rhs"]>, InferTypeOpAdaptor]> {
  let summary = "takes elements from two vectors in turn";
  let description = [{
    The last dimension doubles: `lhs` gives its even elements and `rhs` its odd ones.

    ```mlir
    func.func @stereo(%left: vector<3xi16>, %right: vector<3xi16>) -> vector<6xi16> {
      %both = vector.interleave %left, %right : vector<3xi16> -> vector<6xi16>
      return %both : vector<6xi16>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$lhs, AnyVectorOfAnyRank:$rhs);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)";
}

def Vector_DeinterleaveOp
    : Vector_Op<"deinterleave", [Pure, AllTypesMatch<["res1", "res2"]>, InferTypeOpAdaptor]> {
  let summary = "parts the even elements from the odd ones";
  let description = [{
    It undoes `vector.interleave`.

    ```mlir
    func.func @left(%both: vector<6xi16>) -> vector<3xi16> {
      %left, %right = vector.deinterleave %both : vector<6xi16> -> vector<3xi16>
      return %left : vector<3xi16>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$source);
  let results = (outs AnyVectorOfNonZeroRank:$res1, AnyVectorOfNonZeroRank:$res2);
  let assemblyFormat = "$source attr-dict `:` type($source) `->` type($res1)";
  let hasFolder = true;
}

#endif
