// The affine ops that reach into memory.
#ifndef ODS_AFFINE_ACCESSES_TD
#define ODS_AFFINE_ACCESSES_TD

include "dialects/affine/AffineBase.td"

// The map takes the indices, and gives a subscript for each dimension of the memref.
class Affine_AccessOp<string mnemonic> : Affine_Op<mnemonic, [MemRefsNormalizable]> {
  let hasVerifier = false;
  let verifier = "ods_affine_verify_access";
  let parser = "ods_affine_parse_access";
  let printer = "ods_affine_print_access";
  let folder = "ods_affine_fold_accesses";
}

class Affine_Place<MemoryEffect effect> {
  dag parts = (ins Arg<AnyMemRef, "", [effect]>:$memref, Variadic<Index>:$indices,
                   AffineMapAttr:$map);
}

class Affine_LoadOp<string mnemonic, Type type> : Affine_AccessOp<mnemonic> {
  let arguments = Affine_Place<MemRead>.parts;
  let results = (outs type:$result);
}

class Affine_StoreOp<string mnemonic, Type type> : Affine_AccessOp<mnemonic> {
  let arguments = !con((ins type:$value), Affine_Place<MemWrite>.parts);
}

let description = [{
    Each subscript is an affine expression of dimensions, and of symbols written `symbol(%s)`.

    ```mlir
    func.func @mirror(%from: memref<?xi32>, %to: memref<?xi32>, %size: index) {
      affine.for %i = 0 to %size {
        %x = affine.load %from[%i] : memref<?xi32>
        affine.store %x, %to[symbol(%size) - %i - 1] : memref<?xi32>
      }
      return
    }
    ```
  }] in {
  let summary = "reads an element of a memref" in
  def AffineLoadOp : Affine_LoadOp<"load", AnyType>;
  let summary = "writes an element of a memref" in
  def AffineStoreOp : Affine_StoreOp<"store", AnyType>;
}

let description = [{
    The subscripts name the first element of a slice that has the vector's shape.

    ```mlir
    func.func @copy_quad(%samples: memref<256xi16>, %quad: index) {
      %four = affine.vector_load %samples[%quad * 4] : memref<256xi16>, vector<4xi16>
      affine.vector_store %four, %samples[0] : memref<256xi16>, vector<4xi16>
      return
    }
    ```
  }] in {
  let summary = "reads a vector from a memref" in
  def AffineVectorLoadOp : Affine_LoadOp<"vector_load", AnyVectorOfNonZeroRank>;
  let summary = "writes a vector to a memref" in
  def AffineVectorStoreOp : Affine_StoreOp<"vector_store", AnyVectorOfNonZeroRank>;
}

def AffinePrefetchOp : Affine_Op<"prefetch", [MemRefsNormalizable]> {
  let summary = "hints that an element will soon be needed";
  let description = [{
    It is to be `read` or `write`n, and belongs in the `data` or `instr` cache. The locality runs
    from 0, for a single use, to 3, for many.

    ```mlir
    func.func @look_ahead(%log: memref<?xi64>, %at: index) {
      affine.prefetch %log[%at + 16], read, locality<0>, data : memref<?xi64>
      return
    }
    ```
  }];
  let arguments = (ins AnyMemRef:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
                       ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint,
                       BoolAttr:$isDataCache, AffineMapAttr:$map);
  let hasCustomAssemblyFormat = true;
  let folder = "ods_affine_fold_accesses";
}

// As in MLIR, the maps src_map, dst_map and tag_map are discardable attributes. Each says how many
// operands follow its memref.
class Affine_DmaOp<string mnemonic> : Affine_Op<mnemonic, [MemRefsNormalizable]> {
  let description = [{
    `affine.dma_start` takes a source, a destination, a tag and a number of elements; then perhaps
    a stride, and how many elements to move at each stride. `affine.dma_wait` takes the same tag
    and number.

    ```mlir
    func.func @fetch(%far: memref<900xf32>, %near: memref<30xf32, 1>, %tag: memref<1xi32>,
                     %row: index, %count: index) {
      affine.dma_start %far[%row * 30], %near[0], %tag[0], %count
          : memref<900xf32>, memref<30xf32, 1>, memref<1xi32>
      affine.dma_wait %tag[0], %count : memref<1xi32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasVerifier = false;
  let verifier = "ods_affine_verify_dma";
  let parser = "ods_affine_parse_dma";
  let printer = "ods_affine_print_dma";
  let folder = "ods_affine_fold_accesses";
}

let summary = "starts a copy that runs in the background" in
def AffineDmaStartOp : Affine_DmaOp<"dma_start">;
let summary = "waits for an affine.dma_start" in
def AffineDmaWaitOp : Affine_DmaOp<"dma_wait">;

#endif
