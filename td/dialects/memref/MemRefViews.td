// The ops that give another view of the same memory.
#ifndef ODS_MEMREF_VIEWS_TD
#define ODS_MEMREF_VIEWS_TD

include "dialects/memref/MemRefBase.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

class MemRef_View<string mnemonic, list<Trait> traits = []>
    : MemRef_Op<mnemonic, traits # [Pure, ViewLikeOpInterface]> {
  let resultNames = [mnemonic];
  let hasVerifier = true;
}

// Casts

class MemRef_Cast<string mnemonic> : MemRef_View<mnemonic, [
    DeclareOpInterfaceMethods<CastOpInterface>, MemRefsNormalizable, SameOperandsAndResultShape]> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs AnyRankedOrUnrankedMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasVerifier = false;
  let folder = "ods_memref_fold_cast_chain";
}

def MemRef_CastOp : MemRef_Cast<"cast"> {
  let summary = "changes what the type knows";
  let description = [{
    It forgets or asserts sizes, strides, the offset or the rank. What both types know must agree,
    and at least one has a rank.

    ```mlir
    func.func @forget(%pair: memref<2xi64>) -> memref<*xi64> {
      %any = memref.cast %pair : memref<2xi64> to memref<*xi64>
      return %any : memref<*xi64>
    }
    ```
  }];
}

def MemRef_MemorySpaceCastOp : MemRef_Cast<"memory_space_cast"> {
  let summary = "reaches a buffer through another memory space";
  let description = [{
    The types differ in nothing else.

    ```mlir
    func.func @widen(%local: memref<32xi8, 3>) -> memref<32xi8> {
      %flat = memref.memory_space_cast %local : memref<32xi8, 3> to memref<32xi8>
      return %flat : memref<32xi8>
    }
    ```
  }];
  let resultNames = ["memspacecast"];
}

// Views with offsets, sizes and strides

class MemRef_IndexList<string name> {
  string format = " custom<DynamicIndexList>($" # name # ", $static_" # name # ") ";
}

class MemRef_Slice<string mnemonic, Type from, Type to, list<Trait> traits>
    : MemRef_View<mnemonic, [AttrSizedOperandSegments] # traits> {
  defvar Values = Variadic<Index>;
  defvar Numbers = DenseI64ArrayAttr;
  let arguments = (ins from:$source, Values:$offsets, Values:$sizes, Values:$strides,
                       Numbers:$static_offsets, Numbers:$static_sizes, Numbers:$static_strides);
  let results = (outs to:$result);
}

defvar MemRef_FromToFormat = " attr-dict `:` type($source) `to` type($result)";

def MemRef_SubViewOp : MemRef_Slice<"subview", AnyStridedMemRef, AnyStridedMemRef,
                                    [OffsetSizeAndStrideOpInterface]> {
  let summary = "a view of part of a memref";
  let description = [{
    The three lists give, for each dimension, the first index, the number of indices and the step
    between them. The result's layout follows from those. It may leave out dimensions of size 1.

    ```mlir
    func.func @third_column(%board: memref<8x8xi8>) {
      %column = memref.subview %board[0, 2] [8, 1] [1, 1]
          : memref<8x8xi8> to memref<8xi8, strided<[8], offset: 2>>
      return
    }
    ```
  }];
  let assemblyFormat = !strconcat(
      "$source ``", MemRef_IndexList<"offsets">.format,
      MemRef_IndexList<"sizes">.format, MemRef_IndexList<"strides">.format,
      MemRef_FromToFormat);
  let hasCanonicalizeMethod = true;
}

def MemRef_ReinterpretCastOp
    : MemRef_Slice<"reinterpret_cast", AnyRankedOrUnrankedMemRef, AnyStridedMemRef, [
          MemRefsNormalizable,
          DeclareOpInterfaceMethods<OffsetSizeAndStrideOpInterface,
                                    ["getSliceRank", "getNumOffsets"]>]> {
  let summary = "gives a buffer a new offset, sizes and strides";
  let description = [{
    They count from the start of the buffer: those of the source play no part.

    ```mlir
    func.func @diagonal(%square: memref<5x5xf64>) {
      %line = memref.reinterpret_cast %square to offset: [0], sizes: [5], strides: [6]
          : memref<5x5xf64> to memref<5xf64, strided<[6]>>
      return
    }
    ```
  }];
  let assemblyFormat = !strconcat(
      "$source `to` `offset` `` `:`", MemRef_IndexList<"offsets">.format,
      "`` `,` `sizes` `` `:`", MemRef_IndexList<"sizes">.format,
      "`` `,` `strides` `` `:`", MemRef_IndexList<"strides">.format,
      MemRef_FromToFormat);
  let hasFolder = true;
  let hasCanonicalizeMethod = true;
}

// Views of another shape

class MemRef_Regrouping<string mnemonic, dag more = (ins), string moreFormat = "">
    : MemRef_View<mnemonic> {
  let arguments = !con((ins AnyStridedMemRef:$src, IndexListArrayAttr:$reassociation), more);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat =
      "$src $reassociation " # moreFormat # "attr-dict `:` type($src) `into` type($result)";
  let folder = "ods_memref_fold_regrouping";
}

def MemRef_ExpandShapeOp : MemRef_Regrouping<"expand_shape",
    (ins Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape),
    "`output_shape`" # MemRef_IndexList<"output_shape">.format> {
  let summary = "splits dimensions";
  let description = [{
    Each dimension of the source becomes a group of the result's, whose sizes multiply to its own.

    ```mlir
    func.func @as_pixels(%bytes: memref<?xi8>, %n: index) {
      %rgb = memref.expand_shape %bytes [[0, 1]] output_shape [%n, 3]
          : memref<?xi8> into memref<?x3xi8>
      return
    }
    ```
  }];
}

def MemRef_CollapseShapeOp : MemRef_Regrouping<"collapse_shape"> {
  let summary = "merges dimensions";
  let description = [{
    Each group of the source's dimensions becomes one. Its elements must be evenly spaced.

    ```mlir
    func.func @all_hours(%week: memref<7x24xf32>) {
      %hours = memref.collapse_shape %week [[0, 1]] : memref<7x24xf32> into memref<168xf32>
      return
    }
    ```
  }];
  let hasCanonicalizeMethod = true;
}

def MemRef_ReshapeOp : MemRef_View<"reshape"> {
  let summary = "gives a dense memref a shape that is read from memory";
  let description = [{
    The number of elements stays. If the length of `shape` is unknown, the result has no rank.

    ```mlir
    func.func @fold_up(%flat: memref<60xi16>, %sizes: memref<2xindex>) {
      %table = memref.reshape %flat(%sizes) : (memref<60xi16>, memref<2xindex>) -> memref<?x?xi16>
      return
    }
    ```
  }];
  defvar Sizes = MemRefRankOf<[AnySignlessInteger, Index], [1]>;
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source,
                       Arg<Sizes, "the sizes", [MemRead]>:$shape);
  let results = (outs AnyRankedOrUnrankedMemRef:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
}

def MemRef_TransposeOp : MemRef_Op<"transpose", [Pure]> {
  let summary = "reorders dimensions";
  let description = [{
    Sizes and strides change places, and no element moves.

    ```mlir
    func.func @by_column(%rows: memref<2x7xi32>) {
      %columns = memref.transpose %rows (r, c) -> (c, r)
          : memref<2x7xi32> to memref<7x2xi32, strided<[1, 7]>>
      return
    }
    ```
  }];
  let arguments = (ins AnyStridedMemRef:$in, AffineMapAttr:$permutation);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat =
      "$in custom<BareMap>($permutation) attr-dict `:` type($in) `to` type($result)";
  let resultNames = ["transpose"];
  let hasVerifier = true;
  let hasFolder = true;
}

def MemRef_ViewOp : MemRef_View<"view"> {
  let summary = "sees bytes as elements of any type";
  let description = [{
    It skips `byte_shift` bytes, and takes a size for each `?` in the result. Neither type has a
    layout.

    ```mlir
    func.func @payload(%packet: memref<1500xi8>, %header: index, %n: index) {
      %words = memref.view %packet[%header][%n] : memref<1500xi8> to memref<?xi32>
      return
    }
    ```
  }];
  let arguments = (ins MemRefRankOf<[I8], [1]>:$source, Index:$byte_shift, Variadic<Index>:$sizes);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = !strconcat(
      "$source `[` $byte_shift `]` `` `[` $sizes `]`", MemRef_FromToFormat);
  let folder = "ods_memref_fold_casts";
  let hasCanonicalizeMethod = true;
}

#endif
