// The ops that ask about a memref, or promise something of it, and touch no memory.
#ifndef ODS_MEMREF_QUERIES_TD
#define ODS_MEMREF_QUERIES_TD

include "dialects/memref/MemRefBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def MemRef_RankOp : MemRef_Op<"rank", [Pure]> {
  let summary = "the number of dimensions";
  let description = [{
    ```mlir
    func.func @depth(%any: memref<*xi1>) -> index {
      %rank = memref.rank %any : memref<*xi1>
      return %rank : index
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$memref);
  let results = (outs Index:$result);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
  let hasFolder = true;
}

def MemRef_DimOp : MemRef_Op<"dim", [DeclareOpInterfaceMethods<ConditionallySpeculatable>,
                                     MemRefsNormalizable, NoMemoryEffect]> {
  let summary = "the size of a dimension";
  let description = [{
    The behaviour is undefined if the memref has no such dimension.

    ```mlir
    func.func @extent(%image: memref<?x?xi8>, %axis: index) -> index {
      %pixels = memref.dim %image, %axis : memref<?x?xi8>
      return %pixels : index
    }
    ```
  }];
  let arguments = (ins AnyNon0RankedOrUnrankedMemRef:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let resultNames = ["dim"];
  let hasFolder = true;
}

defvar MemRef_ExtractionFormat = "$source `:` type($source) `->` type(results) attr-dict";

def MemRef_ExtractStridedMetadataOp : MemRef_Op<"extract_strided_metadata", [
    InferTypeOpAdaptor, Pure, SameVariadicResultSize, ViewLikeOpInterface]> {
  let summary = "takes a memref apart";
  let description = [{
    The results are the buffer, the offset, the sizes and the strides. `memref.reinterpret_cast`
    puts them together again.

    ```mlir
    func.func @length(%line: memref<?xf64>) -> index {
      %buffer, %offset, %size, %stride = memref.extract_strided_metadata %line
          : memref<?xf64> -> memref<f64>, index, index, index
      return %size : index
    }
    ```
  }];
  let arguments = (ins AnyStridedMemRef:$source);
  let results = (outs AnyStridedMemRefOfRank<0>:$base_buffer, Index:$offset,
                      Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let assemblyFormat = MemRef_ExtractionFormat;
  let resultNames = ["base_buffer", "offset", "sizes", "strides"];
  let folder = "ods_memref_fold_casts";
  let hasCanonicalizeMethod = true;
}

def MemRef_ExtractAlignedPointerAsIndexOp : MemRef_Op<"extract_aligned_pointer_as_index", [Pure]> {
  let summary = "the address of the buffer";
  let description = [{
    The memref's offset is not added.

    ```mlir
    func.func @address(%bytes: memref<?xi8>) -> index {
      %start = memref.extract_aligned_pointer_as_index %bytes : memref<?xi8> -> index
      return %start : index
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs Index:$aligned_pointer);
  let assemblyFormat = MemRef_ExtractionFormat;
  let resultNames = ["intptr"];
  let folder = "ods_memref_fold_casts";
}

def MemRef_AssumeAlignmentOp
    : MemRef_Op<"assume_alignment", [Pure, SameOperandsAndResultType, ViewLikeOpInterface]> {
  let summary = "promises that a memref is aligned";
  let description = [{
    The result is the operand, whose address must be a multiple of this many bytes.

    ```mlir
    func.func @on_cache_line(%block: memref<64xi8>) -> memref<64xi8> {
      %aligned = memref.assume_alignment %block, 64 : memref<64xi8>
      return %aligned : memref<64xi8>
    }
    ```
  }];
  let arguments = (ins AnyMemRef:$memref, IntValidAlignment<I32Attr>:$alignment);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref `,` $alignment attr-dict `:` type($memref)";
  let resultNames = ["assume_align"];
  let hasFolder = true;
}

def MemRef_DistinctObjectsOp
    : MemRef_Op<"distinct_objects", [DistinctObjectsTrait, InferTypeOpAdaptor, Pure]> {
  let summary = "promises that memrefs do not overlap";
  let description = [{
    The results are the operands, of which there is at least one.

    ```mlir
    func.func @apart(%in: memref<?xi8>, %out: memref<?xi8>) {
      %from, %to = memref.distinct_objects %in, %out : memref<?xi8>, memref<?xi8>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyMemRef>:$operands);
  let results = (outs Variadic<AnyMemRef>:$results);
  let assemblyFormat = "$operands attr-dict `:` type($operands)";
  let hasVerifier = true;
}

#endif
