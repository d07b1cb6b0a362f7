// The tensor dialect.
#ifndef ODS_TENSOR_OPS_TD
#define ODS_TENSOR_OPS_TD

include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let cppNamespace = "::mlir::tensor";
  let summary = "Making, reading and reshaping tensors";
  let description = [{
    A tensor is a value and never changes: an op that "writes" to one gives a new tensor. Where a
    type has `?` for a size, the op that makes it takes an `index` operand for that size.
  }];
  let hasConstantMaterializer = true;
}

// `printedAs` names the result in text.
class Tensor_Op<string mnemonic, string printedAs, list<Trait> traits>
    : Op<Tensor_Dialect, mnemonic, traits> {
  let resultNames = !if(!empty(printedAs), []<string>, [printedAs]);
}

class Tensor_CheckedOp<string mnemonic, string printedAs, list<Trait> traits = []>
    : Tensor_Op<mnemonic, printedAs, traits # [Pure]> {
  let results = (outs AnyRankedTensor:$result);
  let hasVerifier = true;
}

class Tensor_ElementOf<string tensor, string element>
    : TypesMatchWith<"'" # element # "' has the element type of '" # tensor # "'", tensor, element,
                     "ods_type_element($_self)">;

defvar Tensor_Integers = [AnySignlessInteger, Index];

// Making tensors

def Tensor_EmptyOp : Tensor_CheckedOp<"empty", ""> {
  let summary = "a tensor that has only a shape";
  let description = [{
    Its elements are unspecified. It serves as the destination of an op that sets them all.

    ```mlir
    func.func @rows(%n: index) -> tensor<?x3xf16> {
      %t = tensor.empty(%n) : tensor<?x3xf16>
      return %t : tensor<?x3xf16>
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$dynamicSizes);
  let assemblyFormat = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
  let hasCanonicalizeMethod = true;
}

def Tensor_SplatOp : Tensor_CheckedOp<"splat", "splat", [Tensor_ElementOf<"aggregate", "input">]> {
  let summary = "a tensor with one value everywhere";
  let description = [{
    ```mlir
    func.func @flood(%level: f64, %n: index) -> tensor<2x?xf64> {
      %t = tensor.splat %level[%n] : tensor<2x?xf64>
      return %t : tensor<2x?xf64>
    }
    ```
  }];
  let arguments = (ins AnyType:$input, Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$aggregate);
  let assemblyFormat = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)";
  let hasFolder = true;
}

def Tensor_FromElementsOp : Tensor_Op<"from_elements", "from_elements", [Pure]> {
  let summary = "a tensor of the operands";
  let description = [{
    There is an operand for each element, and the last dimension runs fastest.

    ```mlir
    func.func @column(%top: i8, %bottom: i8) -> tensor<2x1xi8> {
      %t = tensor.from_elements %top, %bottom : tensor<2x1xi8>
      return %t : tensor<2x1xi8>
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = [{
    $elements attr-dict `:` custom<ElementsType>(type($result), ref($elements), type($elements))
  }];
  let hasVerifier = true;
  let hasFolder = true;
}

defvar Tensor_YieldsElements = SingleBlockImplicitTerminator<"YieldOp">;

def Tensor_GenerateOp
    : Tensor_Op<"generate", "generated", [RecursiveMemoryEffects, Tensor_YieldsElements]> {
  let summary = "a tensor computed element by element";
  let description = [{
    The body gets an element's indices and yields its value. It may run in any order.

    ```mlir
    func.func @row_numbers(%n: index) -> tensor<?x4xindex> {
      %t = tensor.generate %n {
      ^element(%row: index, %column: index):
        tensor.yield %row : index
      } : tensor<?x4xindex>
      return %t : tensor<?x4xindex>
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$dynamicExtents);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$dynamicExtents $body attr-dict `:` type($result)";
  let hasRegionVerifier = true;
}

def Tensor_PadOp
    : Tensor_CheckedOp<"pad", "padded", [AttrSizedOperandSegments, Tensor_YieldsElements]> {
  let summary = "a tensor with a border added";
  let description = [{
    `low` and `high` count the elements that go before and after each dimension. The region gives
    their values. With `nofold` the op stays even if it adds nothing.

    ```mlir
    func.func @frame(%t: tensor<3x5xf32>, %fill: f32, %n: index) -> tensor<5x?xf32> {
      %framed = tensor.pad %t low[1, 0] high[1, %n] {
      ^border(%row: index, %column: index):
        tensor.yield %fill : f32
      } : tensor<3x5xf32> to tensor<5x?xf32>
      return %framed : tensor<5x?xf32>
    }
    ```
  }];
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$low, Variadic<Index>:$high,
                       DenseI64ArrayAttr:$static_low, DenseI64ArrayAttr:$static_high,
                       UnitAttr:$nofold);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    $source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low)
    `high` `` custom<DynamicIndexList>($high, $static_high) $region
    attr-dict `:` type($source) `to` type($result)
  }];
  let hasRegionVerifier = true;
  let hasFolder = true;
}

def Tensor_YieldOp : Tensor_Op<"yield", "", [Pure, ReturnLike, Terminator,
                                             ParentOneOf<["GenerateOp", "PadOp"]>]> {
  let summary = "gives an element to tensor.generate or tensor.pad";
  let description = [{
    ```mlir
    func.func @boxed(%x: i1) -> tensor<i1> {
      %t = tensor.generate {
        tensor.yield %x : i1
      } : tensor<i1>
      return %t : tensor<i1>
    }
    ```
  }];
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Tensor_ConcatOp : Tensor_CheckedOp<"concat", "concat"> {
  let summary = "joins tensors along one dimension";
  let description = [{
    They agree in every other dimension.

    ```mlir
    func.func @beside(%a: tensor<2x3xi16>, %b: tensor<2x4xi16>) -> tensor<2x7xi16> {
      %t = tensor.concat dim(1) %a, %b : (tensor<2x3xi16>, tensor<2x4xi16>) -> tensor<2x7xi16>
      return %t : tensor<2x7xi16>
    }
    ```
  }];
  let arguments = (ins I64Attr:$dim, Variadic<AnyRankedTensor>:$inputs);
  let assemblyFormat = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)";
  let hasFolder = true;
}

// Shapes

def Tensor_RankOp : Tensor_Op<"rank", "rank", [Pure]> {
  let summary = "the number of dimensions";
  let description = [{
    ```mlir
    func.func @depth(%t: tensor<*xi8>) -> index {
      %r = tensor.rank %t : tensor<*xi8>
      return %r : index
    }
    ```
  }];
  let arguments = (ins AnyTensor:$tensor);
  let results = (outs Index);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
  let hasFolder = true;
}

def Tensor_DimOp : Tensor_Op<"dim", "dim", [NoMemoryEffect]> {
  let summary = "the size of one dimension";
  let description = [{
    Behaviour is undefined if the tensor has no such dimension.

    ```mlir
    func.func @size(%t: tensor<?x?xi8>, %which: index) -> index {
      %n = tensor.dim %t, %which : tensor<?x?xi8>
      return %n : index
    }
    ```
  }];
  let arguments = (ins AnyNon0RankedOrUnrankedTensor:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let hasFolder = true;
}

class Tensor_ConversionOp<string mnemonic, string printedAs, Type type>
    : Tensor_Op<mnemonic, printedAs, [Pure, DeclareOpInterfaceMethods<CastOpInterface>]> {
  let arguments = (ins type:$source);
  let results = (outs type:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasFolder = true;
}

def Tensor_CastOp : Tensor_ConversionOp<"cast", "cast", AnyTensor> {
  let summary = "the same tensor, with more or less of its shape in its type";
  let description = [{
    ```mlir
    func.func @forget(%t: tensor<6x?xf32>) -> tensor<*xf32> {
      %any = tensor.cast %t : tensor<6x?xf32> to tensor<*xf32>
      return %any : tensor<*xf32>
    }
    ```
  }];
}

def Tensor_BitcastOp : Tensor_ConversionOp<"bitcast", "", TensorOf<[AnyInteger, AnyFloat]>> {
  let summary = "reads each element's bits as another type of that width";
  let description = [{
    ```mlir
    func.func @bits(%t: tensor<9xf16>) -> tensor<9xui16> {
      %bits = tensor.bitcast %t : tensor<9xf16> to tensor<9xui16>
      return %bits : tensor<9xui16>
    }
    ```
  }];
}

def Tensor_ReshapeOp : Tensor_CheckedOp<"reshape", "reshape"> {
  let summary = "the same elements in a shape that is a value";
  let description = [{
    The result has a rank only if the length of `shape` is known.

    ```mlir
    func.func @recut(%t: tensor<12xi8>, %sizes: tensor<2xi32>) -> tensor<?x?xi8> {
      %grid = tensor.reshape %t(%sizes) : (tensor<12xi8>, tensor<2xi32>) -> tensor<?x?xi8>
      return %grid : tensor<?x?xi8>
    }
    ```
  }];
  let arguments = (ins AnyTensor:$source, TensorRankOf<Tensor_Integers, [1]>:$shape);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let folder = "ods_tensor_fold_reshape";
}

class Tensor_RegroupOp<string mnemonic, string printedAs, dag more, string moreSyntax>
    : Tensor_CheckedOp<mnemonic, printedAs> {
  let description = [{
    Each group lists the neighbouring dimensions of the higher rank that make up one dimension of
    the lower. The order of the elements stays.

    ```mlir
    func.func @there_and_back(%t: tensor<?x6xf32>, %n: index) -> tensor<?x6xf32> {
      %cut = tensor.expand_shape %t [[0], [1, 2]] output_shape [%n, 2, 3]
          : tensor<?x6xf32> into tensor<?x2x3xf32>
      %whole = tensor.collapse_shape %cut [[0], [1, 2]] : tensor<?x2x3xf32> into tensor<?x6xf32>
      return %whole : tensor<?x6xf32>
    }
    ```
  }];
  let arguments = !con((ins AnyTensor:$src, IndexListArrayAttr:$reassociation), more);
  let results = (outs AnyTensor:$result);
  let assemblyFormat =
      "$src $reassociation " # moreSyntax # " attr-dict `:` type($src) `into` type($result)";
  let folder = "ods_tensor_fold_reshape";
}

def Tensor_CollapseShapeOp : Tensor_RegroupOp<"collapse_shape", "collapsed", (ins), ""> {
  let summary = "merges groups of dimensions";
}

def Tensor_ExpandShapeOp : Tensor_RegroupOp<"expand_shape", "expanded",
    (ins Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape),
    "`output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)"> {
  let summary = "splits dimensions into groups";
}

// Elements

defvar Tensor_ElementAccess = [{
    There is an index for each dimension.

    ```mlir
    func.func @mirror(%t: tensor<4x4xi32>, %i: index, %j: index) -> tensor<4x4xi32> {
      %x = tensor.extract %t[%i, %j] : tensor<4x4xi32>
      %u = tensor.insert %x into %t[%j, %i] : tensor<4x4xi32>
      return %u : tensor<4x4xi32>
    }
    ```
}];

def Tensor_ExtractOp
    : Tensor_CheckedOp<"extract", "extracted", [Tensor_ElementOf<"tensor", "result">]> {
  let summary = "one element of a tensor";
  let description = Tensor_ElementAccess;
  let arguments = (ins AnyRankedTensor:$tensor, Variadic<Index>:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
  let hasFolder = true;
}

def Tensor_InsertOp : Tensor_CheckedOp<"insert", "inserted", [
    DestinationStyleOpInterface, AllTypesMatch<["dest", "result"]>,
    Tensor_ElementOf<"dest", "scalar">]> {
  let summary = "the tensor with one element replaced";
  let description = Tensor_ElementAccess;
  let arguments = (ins AnyType:$scalar, AnyRankedTensor:$dest, Variadic<Index>:$indices);
  let assemblyFormat = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)";
  let hasFolder = true;
}

// Slices

class Tensor_SliceOp<string mnemonic, string printedAs, dag tensors, string head, string tail,
                     list<Trait> traits>
    : Tensor_Op<mnemonic, printedAs,
                traits # [AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface]> {
  defvar lists = ["offsets", "sizes", "strides"];
  let description = [{
    A slice has an offset, a size and a stride in each dimension, and must lie inside the tensor.
    Its type may leave out dimensions of size 1.

    ```mlir
    func.func @copy_row(%t: tensor<8x6xf32>, %row: index) -> tensor<8x6xf32> {
      %even = tensor.extract_slice %t[%row, 0] [1, 3] [1, 2] : tensor<8x6xf32> to tensor<3xf32>
      %u = tensor.insert_slice %even into %t[7, 3] [1, 3] [1, 1]
          : tensor<3xf32> into tensor<8x6xf32>
      return %u : tensor<8x6xf32>
    }
    ```
  }];
  let arguments = !con(
      tensors, !dag(ins, !listsplat(Variadic<Index>, 3), lists),
      !dag(ins, !listsplat(DenseI64ArrayAttr, 3), !foreach(each, lists, "static_" # each)));
  let assemblyFormat = head # " `` " # !interleave(
      !foreach(each, lists, "custom<DynamicIndexList>($" # each # ", $static_" # each # ")"), " ") #
      " attr-dict `:` type($source) " # tail;
}

def Tensor_ExtractSliceOp : Tensor_SliceOp<"extract_slice", "extracted_slice",
    (ins AnyRankedTensor:$source), "$source", "`to` type($result)", [Pure]> {
  let summary = "a slice of a tensor";
  let results = (outs AnyRankedTensor:$result);
  let hasFolder = true;
  let hasVerifier = true;
}

class Tensor_InsertionOp<string mnemonic, string printedAs, list<Trait> traits>
    : Tensor_SliceOp<mnemonic, printedAs, (ins AnyRankedTensor:$source, AnyRankedTensor:$dest),
                     "$source `into` $dest", "`into` type($dest)", traits> {
  let verifier = "ods_tensor_verify_insertion";
}

def Tensor_InsertSliceOp : Tensor_InsertionOp<"insert_slice", "inserted_slice", [
    Pure, DestinationStyleOpInterface, AllTypesMatch<["dest", "result"]>]> {
  let summary = "the tensor with a slice replaced";
  let results = (outs AnyRankedTensor:$result);
  let hasFolder = true;
}

def Tensor_ParallelInsertSliceOp
    : Tensor_InsertionOp<"parallel_insert_slice", "", [HasParent<"scf.forall.in_parallel">]> {
  let summary = "one thread's share of the result of scf.forall";
  let description = [{
    Like `tensor.insert_slice`, but the loop gathers what all its threads insert. Their slices must
    not overlap.

    ```mlir
    func.func @tile(%piece: tensor<1xi8>, %all: tensor<5xi8>) -> tensor<5xi8> {
      %t = scf.forall (%i) in (5) shared_outs(%shared = %all) -> tensor<5xi8> {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %piece into %shared[%i] [1] [1]
              : tensor<1xi8> into tensor<5xi8>
        }
      }
      return %t : tensor<5xi8>
    }
    ```
  }];
}

class Tensor_IndirectOp<string mnemonic, dag tensors, string head>
    : Tensor_CheckedOp<mnemonic, mnemonic> {
  defvar dims = mnemonic # "_dims";
  let description = [{
    The last dimension of `indices` holds a coordinate for each of the listed dimensions, and each
    such tuple picks the slice that is whole in all the others. The slices are stacked in the shape
    of the rest of `indices`, with the listed dimensions all of size 1 or all left out. `unique`
    promises that no tuple repeats, and a scatter needs it.

    ```mlir
    func.func @rows(%t: tensor<9x4xf32>, %at: tensor<3x1xindex>) -> tensor<9x4xf32> {
      %some = tensor.gather %t[%at] gather_dims([0])
          : (tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
      %back = tensor.scatter %some into %t[%at] scatter_dims([0]) unique
          : (tensor<3x4xf32>, tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<9x4xf32>
      return %back : tensor<9x4xf32>
    }
    ```
  }];
  let arguments = !con(tensors, (ins RankedTensorOf<Tensor_Integers>:$indices),
                       !dag(ins, [DenseI64ArrayAttr], [dims]), (ins UnitAttr:$unique));
  let assemblyFormat = head # " `[` $indices `]` `" # dims # "` `(` $" # dims # [{ `)`
    (`unique` $unique^)? attr-dict `:` functional-type(operands, results)
  }];
}

def Tensor_GatherOp : Tensor_IndirectOp<"gather", (ins AnyRankedTensor:$source), "$source"> {
  let summary = "the slices at the given coordinates";
}

def Tensor_ScatterOp : Tensor_IndirectOp<"scatter",
    (ins AnyRankedTensor:$source, AnyRankedTensor:$dest), "$source `into` $dest"> {
  let summary = "the tensor with the slices at the given coordinates replaced";
}

#endif
