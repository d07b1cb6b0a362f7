// The krnl ops on buffers.
#ifndef ODS_KRNL_MEMORY_TD
#define ODS_KRNL_MEMORY_TD

include "dialects/krnl/KrnlBase.td"
include "mlir/Interfaces/ViewLikeInterface.td"

class Krnl_MemoryOp<string mnemonic, list<Trait> traits = []>
    : Krnl_Op<mnemonic, traits # [MemRefsNormalizable]> {
  let hasVerifier = true;
}

let description = [{
    Any index value will do as a subscript.

    ```mlir
    func.func @recolour(%palette: memref<256xi32>, %pixel: memref<i32>, %shade: index) {
      %colour = krnl.load %palette[%shade] : memref<256xi32>
      krnl.store %colour, %pixel[] : memref<i32>
      return
    }
    ```
  }] in {
  def KrnlLoadOp : Krnl_MemoryOp<"load", [Krnl_IsElementOf<"result", "memref">]> {
    let summary = "reads an element of a memref";
    let arguments = (ins Krnl_Reads<>:$memref, Variadic<Index>:$indices);
    let results = (outs AnyType:$result);
    let assemblyFormat = "$memref `[` $indices `]` attr-dict `:` type($memref)";
  }

  def KrnlStoreOp : Krnl_MemoryOp<"store", [Krnl_IsElementOf<"value", "memref">]> {
    let summary = "writes an element of a memref";
    let arguments = (ins AnyType:$value, Krnl_Writes<>:$memref, Variadic<Index>:$indices);
    let assemblyFormat = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)";
  }
}

def KrnlPrefetchOp : Krnl_MemoryOp<"prefetch"> {
  let summary = "hints that an element will soon be needed";
  let description = [{
    It is written as `affine.prefetch` is, but takes any index values.

    ```mlir
    func.func @warm(%queue: memref<?xi16>, %head: index) {
      krnl.prefetch %queue[%head + 32], write, locality<1>, data : memref<?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyMemRef:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
                       ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint,
                       BoolAttr:$isDataCache, AffineMapAttr:$map);
  let hasCustomAssemblyFormat = true;
}

def KrnlGetLinearOffsetIndexOp : Krnl_MemoryOp<"get_linear_offset_index", [Pure]> {
  let summary = "how many elements from the start of its buffer an element lies";
  let description = [{
    ```mlir
    func.func @row_start(%page: memref<?x80xi8>, %row: index) -> index {
      %at = krnl.get_linear_offset_index %page at [%row, 0] : memref<?x80xi8>
      return %at : index
    }
    ```
  }];
  let arguments = (ins AnyMemRef:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let results = (outs Index:$result);
  let assemblyFormat =
      "$memref `at` custom<Subscripts>($map, $indices) attr-dict `:` type($memref)";
}

def KrnlGlobalOp : Krnl_MemoryOp<"global", [Pure]> {
  let summary = "a constant buffer";
  let description = [{
    It lasts as long as the program, and must not be written or freed. `alignment` is in bytes.

    ```mlir
    %taps = "krnl.global"() {name = "taps", shape = [3], alignment = 32,
                             value = dense<[0.25, 0.5, 0.25]> : tensor<3xf32>} : () -> memref<3xf32>
    ```
  }];
  let arguments = (ins AnyAttr:$shape, StrAttr:$name, OptionalAttr<AnyAttr>:$value,
                       OptionalAttr<I64Attr>:$offset, OptionalAttr<I64Attr>:$alignment);
  let results = (outs AnyMemRef:$output);
}

def KrnlMemsetOp : Krnl_MemoryOp<"memset", [Krnl_IsElementOf<"value", "dest">]> {
  let summary = "gives every element of a memref one value";
  let description = [{
    With `delayed`, it also fills the padding that a tiled layout leaves between the elements.

    ```mlir
    func.func @blank(%screen: memref<25x?xi8>, %space: i8) {
      krnl.memset %screen, %space : memref<25x?xi8>
      return
    }
    ```
  }];
  let arguments = (ins Krnl_Writes<>:$dest, AnyType:$value,
                       DefaultValuedAttr<BoolAttr, "false">:$delayed);
  let assemblyFormat = "$dest `,` $value attr-dict `:` type($dest)";
  let hasVerifier = false;
}

def KrnlMemcpyOp : Krnl_MemoryOp<"memcpy"> {
  let summary = "copies a run of elements";
  let description = [{
    Each offset counts elements in memory from the memref's first, whatever its shape. The two runs
    must not overlap.
  }];
  let arguments = (ins Krnl_Writes<>:$dest, Krnl_Reads<>:$src, I64:$num_elems, Index:$dest_offset,
                       Index:$src_offset);
  let hasVerifier = false;
}

def KrnlVectorTypeCastOp : Krnl_MemoryOp<"vector_type_cast", [Pure, ViewLikeOpInterface]> {
  let summary = "views the rows of a memref as vectors";
  let description = [{
    The length of a row must be a multiple of the vector's, unless there is just one row. The buffer
    must be aligned as the vector is.

    ```mlir
    func.func @quads(%rows: memref<?x24xf32>) -> memref<?x6xvector<4xf32>> {
      %view = krnl.vector_type_cast %rows : memref<?x24xf32> to memref<?x6xvector<4xf32>>
      return %view : memref<?x6xvector<4xf32>>
    }
    ```
  }];
  let arguments = (ins AnyNon0RankedMemRef:$source);
  let results = (outs MemRefOf<[AnyFixedVectorOfNonZeroRank]>:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
}

// Empty, as when it is absent, or one for each dimension.
defvar Krnl_Sizes = OptionalAttr<I64ArrayAttr>;

def KrnlCopyToBufferOp
    : Krnl_MemoryOp<"copy_to_tile_buffer", [Krnl_IsElementOf<"padValue", "buffer">,
                                            AllElementTypesMatch<["buffer", "source"]>]> {
  let summary = "copies a tile of a memref into a buffer";
  let description = [{
    The tile begins at `starts`, and spans the source's last dimensions. It is as large as the
    buffer, or as `tileSize`, but ends where the source does. Each dimension is then padded to a
    multiple of its entry in `padToNext`. `transpose` swaps the last two dimensions; both lists
    follow the buffer's order.

    ```mlir
    func.func @fetch(%tile: memref<8x16xf32>, %sheet: memref<?x?xf32>, %y: index, %x: index,
                     %zero: f32) {
      krnl.copy_to_tile_buffer %tile, %sheet[%y, %x], %zero {padToNext = [1, 16]}
          : memref<8x16xf32>, memref<?x?xf32>
      return
    }
    ```
  }];
  let arguments = (ins Krnl_Writes<AnyStaticShapeMemRef>:$buffer, Krnl_Reads<>:$source,
                       Variadic<Index>:$starts, AnyType:$padValue, Krnl_Sizes:$tileSize,
                       Krnl_Sizes:$padToNext, DefaultValuedAttr<BoolAttr, "false">:$transpose);
  let assemblyFormat = "$buffer `,` $source `[` $starts `]` `,` $padValue attr-dict `:` "
                       "type($buffer) `,` type($source)";
}

def KrnlCopyFromBufferOp
    : Krnl_MemoryOp<"copy_from_tile_buffer", [AllElementTypesMatch<["buffer", "dest"]>]> {
  let summary = "copies a buffer into a tile of a memref";
  let description = [{
    The tile is found as for `krnl.copy_to_tile_buffer`.

    ```mlir
    func.func @put_back(%tile: memref<8x16xf32>, %sheet: memref<?x?xf32>, %y: index, %x: index) {
      krnl.copy_from_tile_buffer %tile, %sheet[%y, %x] : memref<8x16xf32>, memref<?x?xf32>
      return
    }
    ```
  }];
  let arguments = (ins Krnl_Reads<AnyStaticShapeMemRef>:$buffer, Krnl_Writes<>:$dest,
                       Variadic<Index>:$starts, Krnl_Sizes:$tileSize);
  let assemblyFormat =
      "$buffer `,` $dest `[` $starts `]` attr-dict `:` type($buffer) `,` type($dest)";
}

def KrnlMatMulOp
    : Krnl_MemoryOp<"matmul", [AttrSizedOperandSegments, AllElementTypesMatch<["A", "B", "C"]>]> {
  let summary = "adds one tile of a matrix product to C";
  let description = [{
    It does `C[i, j] += A[i, k] * B[k, j]`, for `i`, `j` and `k` from the three starts, over the
    lengths in `computeTileSize`, and short of the three bounds. Without that attribute the lengths
    are those of the operands: `aTileSize`, `bTileSize` and `cTileSize`, or else their shapes.

    All these are indices of the whole product. An operand may be a buffer that holds a part of its
    matrix: the last two subscripts after it say where in the matrix that part begins. Any before
    them pick the matrix out of a batch. The three loops are the ones that this op stands in for.

    `simdize` computes with vectors along `j`, and `unroll` keeps several rows of them in registers.
    `overcompute` promises that the operands are padded to whole tiles in `i` and `j`.

    ```mlir
    func.func @product(%a: memref<30x50xf32>, %b: memref<50x70xf32>, %c: memref<30x70xf32>) {
      %top = arith.constant 0 : index
      %rows = arith.constant 30 : index
      %columns = arith.constant 70 : index
      %depth = arith.constant 50 : index
      %is, %js, %ks = krnl.define_loops 3
      %io, %ii = krnl.block %is 6 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
      %jo, %ji = krnl.block %js 16 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
      krnl.iterate(%io, %jo) with (%is -> %i = 0 to 30, %js -> %j = 0 to 70) {
        krnl.matmul %a[%top, %top], %b[%top, %top], %c[%top, %top], (%ii, %ji, %ks),
            (%i, %j, %top), (%rows, %columns, %depth) {computeTileSize = [6, 16, 50]}
            : memref<30x50xf32>, memref<50x70xf32>, memref<30x70xf32>,
              (!krnl.loop, !krnl.loop, !krnl.loop)
      }
      return
    }
    ```
  }];
  defvar matrix = MemRefOf<[AnyFloat, AnySignlessInteger]>;
  let arguments = (ins
      Krnl_Reads<matrix>:$A, Variadic<Index>:$aGlobalIndexMemStart,
      Krnl_Reads<matrix>:$B, Variadic<Index>:$bGlobalIndexMemStart,
      Arg<matrix, "", [MemRead, MemWrite]>:$C, Variadic<Index>:$cGlobalIndexMemStart,
      Variadic<Krnl_LoopType>:$loops,
      Index:$iGlobalIndexComputeStart, Index:$jGlobalIndexComputeStart,
      Index:$kGlobalIndexComputeStart, Index:$iGlobalUB, Index:$jGlobalUB, Index:$kGlobalUB,
      Krnl_Sizes:$computeTileSize, Krnl_Sizes:$aTileSize, Krnl_Sizes:$bTileSize,
      Krnl_Sizes:$cTileSize, DefaultValuedAttr<BoolAttr, "true">:$simdize,
      DefaultValuedAttr<BoolAttr, "true">:$unroll,
      DefaultValuedAttr<BoolAttr, "false">:$overcompute);
  defvar operands = !foreach(m, ["A", "B", "C"],
                             "$" # m # " `[` $" # !tolower(m) # "GlobalIndexMemStart `]`");
  defvar triples = !foreach(role, ["GlobalIndexComputeStart", "GlobalUB"],
                            "`(` $i" # role # " `,` $j" # role # " `,` $k" # role # " `)`");
  let assemblyFormat = !interleave(operands # ["`(` $loops `)`"] # triples, " `,` ") #
      " attr-dict `:` type($A) `,` type($B) `,` type($C) `,` `(` type($loops) `)`";
}

#endif
