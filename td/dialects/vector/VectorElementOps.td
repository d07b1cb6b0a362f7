// Vector ops that make a vector from parts, or take parts out of one.
#ifndef ODS_VECTOR_ELEMENT_OPS_TD
#define ODS_VECTOR_ELEMENT_OPS_TD

include "dialects/vector/VectorBase.td"

defvar Vector_PositionArgs =
    (ins Variadic<Index>:$dynamic_position, DenseI64ArrayAttr:$static_position);

def Vector_ExtractOp : Vector_PureOp<"extract", [AllElementTypesMatch<["source", "result"]>,
                                                 InferTypeOpAdaptorWithIsCompatible]> {
  let summary = "takes an element or a row out of a vector";
  let description = [{
    The position indexes the first dimensions, and the result has the rest. An index of -1, or an
    operand that is out of range, gives poison.

    ```mlir
    func.func @pick(%grid: vector<3x5xi16>, %n: index) -> (vector<5xi16>, i16) {
      %row = vector.extract %grid[2] : vector<5xi16> from vector<3x5xi16>
      %cell = vector.extract %grid[1, %n] : i16 from vector<3x5xi16>
      return %row, %cell : vector<5xi16>, i16
    }
    ```
  }];
  let arguments = !con((ins AnyVectorOfAnyRank:$source), Vector_PositionArgs);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
    `:` type($result) `from` type($source)
  }];
  let hasFolder = true;
  let hasCanonicalizeMethod = true;
}

def Vector_InsertOp : Vector_PureOp<"insert", [AllElementTypesMatch<["valueToStore", "dest"]>,
                                               AllTypesMatch<["dest", "result"]>]> {
  let summary = "replaces an element or a row of a vector";
  let description = [{
    The result is `dest` but for the part at the position, which is read as by `vector.extract`.

    ```mlir
    func.func @put(%grid: vector<3x5xi16>, %cell: i16, %n: index) -> vector<3x5xi16> {
      %new = vector.insert %cell, %grid [1, %n] : i16 into vector<3x5xi16>
      return %new : vector<3x5xi16>
    }
    ```
  }];
  let arguments = !con((ins AnyType:$valueToStore, AnyVectorOfAnyRank:$dest), Vector_PositionArgs);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = [{
    $valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
    `:` type($valueToStore) `into` type($dest)
  }];
  let hasFolder = true;
}

def Vector_ExtractStridedSliceOp
    : Vector_PureOp<"extract_strided_slice", [AllElementTypesMatch<["source", "result"]>]> {
  let summary = "takes a box of elements out of a vector";
  let description = [{
    The lists speak of the first dimensions; the others, and any scalable one, are taken whole.
    Every stride is 1.

    ```mlir
    func.func @middle(%v: vector<6x3xf64>) -> vector<2x3xf64> {
      %rows = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]}
          : vector<6x3xf64> to vector<2x3xf64>
      return %rows : vector<2x3xf64>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$source, I64SmallVectorArrayAttr:$offsets,
                       I64SmallVectorArrayAttr:$sizes, I64SmallVectorArrayAttr:$strides);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasFolder = true;
  let hasCanonicalizeMethod = true;
}

def Vector_InsertStridedSliceOp
    : Vector_PureOp<"insert_strided_slice", [AllElementTypesMatch<["valueToStore", "dest"]>,
                                             AllTypesMatch<["dest", "result"]>]> {
  let summary = "replaces a box of elements of a vector";
  let description = [{
    There is an offset for each dimension of `dest`, and the value lies along the last ones. It has
    a stride for each of its own dimensions, always 1.

    ```mlir
    func.func @patch(%pair: vector<2xf64>, %v: vector<6x3xf64>) -> vector<6x3xf64> {
      %new = vector.insert_strided_slice %pair, %v {offsets = [4, 1], strides = [1]}
          : vector<2xf64> into vector<6x3xf64>
      return %new : vector<6x3xf64>
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$valueToStore, AnyVectorOfNonZeroRank:$dest,
                       I64SmallVectorArrayAttr:$offsets, I64SmallVectorArrayAttr:$strides);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat =
      "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)";
  let hasFolder = true;
}

def Vector_Row : VectorOfRankAndType<[1], [AnyType]>;
def Vector_ScalableRow
    : VectorOfAll<[ScalableVectorOfAnyRank<[AnyType]>, ScalableVectorOfRank<[1]>]>;

def Vector_ScalableExtractOp
    : Vector_PureOp<"scalable.extract", [AllElementTypesMatch<["source", "result"]>]> {
  let summary = "takes a run of elements out of a scalable vector";
  let description = [{
    The position is a multiple of the run's length. For a scalable run it is scaled too.

    ```mlir
    func.func @second_pair(%v: vector<[4]xi32>) -> vector<2xi32> {
      %pair = vector.scalable.extract %v[2] : vector<2xi32> from vector<[4]xi32>
      return %pair : vector<2xi32>
    }
    ```
  }];
  let arguments = (ins Vector_ScalableRow:$source, I64Attr:$pos);
  let results = (outs Vector_Row:$result);
  let assemblyFormat = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)";
}

def Vector_ScalableInsertOp
    : Vector_PureOp<"scalable.insert", [AllElementTypesMatch<["valueToStore", "dest"]>,
                                        AllTypesMatch<["dest", "result"]>]> {
  let summary = "replaces a run of elements of a scalable vector";
  let description = [{
    The position is read as by `vector.scalable.extract`.

    ```mlir
    func.func @set_pair(%pair: vector<2xi32>, %v: vector<[4]xi32>) -> vector<[4]xi32> {
      %new = vector.scalable.insert %pair, %v[2] : vector<2xi32> into vector<[4]xi32>
      return %new : vector<[4]xi32>
    }
    ```
  }];
  let arguments = (ins Vector_Row:$valueToStore, Vector_ScalableRow:$dest, I64Attr:$pos);
  let results = (outs Vector_ScalableRow:$result);
  let assemblyFormat =
      "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)";
}

def Vector_FromElementsOp
    : Vector_Op<"from_elements",
                [Pure, ShapedTypeMatchesElementCountAndTypes<"dest", "elements">]> {
  let summary = "makes a vector of scalars";
  let description = [{
    There is one operand for each element, in row-major order.

    ```mlir
    func.func @diagonal(%x: i8, %zero: i8) -> vector<2x2xi8> {
      %m = vector.from_elements %x, %zero, %zero, %x : vector<2x2xi8>
      return %m : vector<2x2xi8>
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyFixedVectorOfAnyRank:$dest);
  let assemblyFormat = "$elements attr-dict `:` type($dest)";
  let hasFolder = true;
  let hasCanonicalizeMethod = true;
}

def Vector_ToElementsOp
    : Vector_Op<"to_elements", [Pure, InferTypeOpAdaptor,
                                ShapedTypeMatchesElementCountAndTypes<"source", "elements">]> {
  let summary = "takes a vector apart into scalars";
  let description = [{
    There is one result for each element, in row-major order.

    ```mlir
    func.func @height(%point: vector<3xf32>) -> f32 {
      %x, %y, %z = vector.to_elements %point : vector<3xf32>
      return %z : f32
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs Variadic<AnyType>:$elements);
  let assemblyFormat = "$source attr-dict `:` type($source)";
  let hasFolder = true;
}

def Vector_StepOp : Vector_Op<"step", [Pure]> {
  let summary = "the vector 0, 1, 2 and so on";
  let description = [{
    Each element is its own index.

    ```mlir
    %lanes = vector.step : vector<[2]xindex>
    ```
  }];
  let results = (outs VectorOfRankAndType<[1], [Index]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def Vector_VectorScaleOp : Vector_Op<"vscale", [Pure]> {
  let summary = "the factor of every scalable dimension";
  let description = [{
    The machine decides it, and it stays the same while a program runs.

    ```mlir
    %factor = vector.vscale
    ```
  }];
  let results = (outs Index:$res);
  let assemblyFormat = "attr-dict";
  let resultNames = ["vscale"];
}

#endif
