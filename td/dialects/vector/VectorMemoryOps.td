// Vector ops that read and write memrefs and tensors.
#ifndef ODS_VECTOR_MEMORY_OPS_TD
#define ODS_VECTOR_MEMORY_OPS_TD

include "dialects/vector/VectorBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/ViewLikeInterface.td"

// Each may promise that its address is a multiple of `alignment` bytes.
class Vector_AccessOp<string mnemonic, dag args, list<Trait> traits = []>
    : Vector_Op<mnemonic, traits> {
  let arguments = !con(args, (ins OptionalAttr<IntValidAlignment<I64Attr>>:$alignment));
  let hasVerifier = true;
}

defvar Vector_ReadArgs = (ins Arg<AnyMemRef, "", [MemRead]>:$base, Variadic<Index>:$indices);
defvar Vector_WriteArgs = (ins Arg<AnyMemRef, "", [MemWrite]>:$base, Variadic<Index>:$indices);
defvar Vector_NontemporalArg = (ins DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal);
def Vector_FixedMask : FixedVectorOfNonZeroRankOf<[I1]>;

def Vector_LoadOp : Vector_AccessOp<"load", !con(Vector_ReadArgs, Vector_NontemporalArg)> {
  let summary = "reads neighbouring elements of a memref";
  let description = [{
    The vector lies along the memref's last dimensions, from the indices on, and the last stride is
    1. From a memref of vectors, one element is read.

    ```mlir
    func.func @six(%m: memref<?x?xi16>, %row: index, %column: index) -> vector<6xi16> {
      %six = vector.load %m[%row, %column] : memref<?x?xi16>, vector<6xi16>
      return %six : vector<6xi16>
    }
    ```
  }];
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)";
}

def Vector_StoreOp : Vector_AccessOp<"store", !con((ins AnyVectorOfAnyRank:$valueToStore),
                                                   Vector_WriteArgs, Vector_NontemporalArg)> {
  let summary = "writes neighbouring elements of a memref";
  let description = [{
    They are those that `vector.load` would read.

    ```mlir
    func.func @set_six(%six: vector<6xi16>, %m: memref<?xi16>, %at: index) {
      vector.store %six, %m[%at] {alignment = 4} : memref<?xi16>, vector<6xi16>
      return
    }
    ```
  }];
  let assemblyFormat =
      "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)";
}

class Vector_PartialLoadOp<string mnemonic, Type mask>
    : Vector_AccessOp<mnemonic,
                      !con(Vector_ReadArgs, (ins mask:$mask, AnyVectorOfNonZeroRank:$pass_thru)),
                      [AllElementTypesMatch<["base", "result"]>,
                       AllTypesMatch<["pass_thru", "result"]>]> {
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
    `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let hasCanonicalizeMethod = true;
}

class Vector_PartialStoreOp<string mnemonic, Type mask>
    : Vector_AccessOp<mnemonic,
                      !con(Vector_WriteArgs,
                           (ins mask:$mask, AnyVectorOfNonZeroRank:$valueToStore)),
                      [AllElementTypesMatch<["base", "valueToStore"]>]> {
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
    `:` type($base) `,` type($mask) `,` type($valueToStore)
  }];
  let hasCanonicalizeMethod = true;
}

def Vector_MaskedLoadOp : Vector_PartialLoadOp<"maskedload", Vector_Mask> {
  let summary = "reads neighbouring elements where a mask is on";
  let description = [{
    The others come from `pass_thru`, and their memory need not exist.

    ```mlir
    func.func @some(%m: memref<?xi8>, %at: index, %on: vector<3xi1>, %else: vector<3xi8>) {
      %some = vector.maskedload %m[%at], %on, %else
          : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
      return
    }
    ```
  }];
}

def Vector_MaskedStoreOp : Vector_PartialStoreOp<"maskedstore", Vector_Mask> {
  let summary = "writes neighbouring elements where a mask is on";
  let description = [{
    The others stay as they are, and their memory need not exist.

    ```mlir
    func.func @set_some(%m: memref<?xi8>, %at: index, %on: vector<3xi1>, %v: vector<3xi8>) {
      vector.maskedstore %m[%at], %on, %v : memref<?xi8>, vector<3xi1>, vector<3xi8>
      return
    }
    ```
  }];
}

def Vector_ExpandLoadOp : Vector_PartialLoadOp<"expandload", Vector_FixedMask> {
  let summary = "spreads a run of memory over the places where a mask is on";
  let description = [{
    It reads as many elements as the mask has on. The others come from `pass_thru`.

    ```mlir
    func.func @unpack(%m: memref<?xi8>, %at: index, %on: vector<3xi1>, %else: vector<3xi8>) {
      %spread = vector.expandload %m[%at], %on, %else
          : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
      return
    }
    ```
  }];
}

def Vector_CompressStoreOp : Vector_PartialStoreOp<"compressstore", Vector_FixedMask> {
  let summary = "packs the elements where a mask is on into a run of memory";
  let description = [{
    It writes as many elements as the mask has on.

    ```mlir
    func.func @pack(%m: memref<?xi8>, %at: index, %on: vector<3xi1>, %v: vector<3xi8>) {
      vector.compressstore %m[%at], %on, %v : memref<?xi8>, vector<3xi1>, vector<3xi8>
      return
    }
    ```
  }];
}

class Vector_ScatteredArgs<MemoryEffect effect> {
  dag args = (ins Arg<TensorOrMemRef<[AnyType]>, "", [effect]>:$base, Variadic<Index>:$offsets,
                  VectorOfNonZeroRankOf<[AnyInteger, Index]>:$indices, Vector_Mask:$mask);
}

def Vector_GatherOp : Vector_AccessOp<"gather",
    !con(Vector_ScatteredArgs<MemRead>.args, (ins AnyVectorOfNonZeroRank:$pass_thru)),
    [AllElementTypesMatch<["base", "result"]>, AllTypesMatch<["pass_thru", "result"]>,
     AllShapesMatch<["indices", "mask", "result"]>, Vector_Maskable]> {
  let summary = "reads each element from a place of its own";
  let description = [{
    An index is a number of elements past the one at the offsets. Where the mask is off, the element
    comes from `pass_thru`.

    ```mlir
    func.func @look_up(%m: memref<?xf32>, %at: index, %keys: vector<3xi16>, %on: vector<3xi1>,
                       %else: vector<3xf32>) {
      %found = vector.gather %m[%at] [%keys], %on, %else
          : memref<?xf32>, vector<3xi16>, vector<3xi1>, vector<3xf32> into vector<3xf32>
      return
    }
    ```
  }];
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
    `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let hasFolder = true;
}

def Vector_ScatterOp : Vector_AccessOp<"scatter",
    !con(Vector_ScatteredArgs<MemWrite>.args, (ins AnyVectorOfNonZeroRank:$valueToStore)),
    [AllElementTypesMatch<["base", "valueToStore"]>,
     AllShapesMatch<["indices", "mask", "valueToStore"]>]> {
  let summary = "writes each element to a place of its own";
  let description = [{
    The places are those that `vector.gather` would read. Given a tensor, it makes a new one.

    ```mlir
    func.func @file(%m: memref<?xf32>, %at: index, %keys: vector<3xi16>, %on: vector<3xi1>,
                    %v: vector<3xf32>) {
      vector.scatter %m[%at] [%keys], %on, %v
          : memref<?xf32>, vector<3xi16>, vector<3xi1>, vector<3xf32>
      return
    }
    ```
  }];
  let results = (outs Optional<AnyRankedTensor>:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
    `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore)
    (`->` type($result)^)?
  }];
  let hasCanonicalizeMethod = true;
}

class Vector_TransferOp<string mnemonic, list<Trait> traits> : Vector_Op<mnemonic, traits # [
    AttrSizedOperandSegments, DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>]> {
  let hasCustomAssemblyFormat = true;
  let printer = "ods_vector_print_transfer";
  let verifier = "ods_vector_verify_transfer";
  let folder = "ods_vector_fold_transfer";
}

defvar Vector_TransferPlaceArgs =
    (ins AnyShaped:$base, Variadic<Index>:$indices, AffineMapAttr:$permutation_map);
defvar Vector_TransferLimitArgs = (ins Optional<Vector_Mask>:$mask, BoolArrayAttr:$in_bounds);

def Vector_TransferReadOp : Vector_TransferOp<"transfer_read", [
    DeclareOpInterfaceMethods<MaskableOpInterface, ["supportsPassthru"]>,
    DestinationStyleOpInterface]> {
  let summary = "reads a box of a memref or a tensor, which may stick out";
  let description = [{
    For each dimension of the vector, `permutation_map` names the dimension of the base that it runs
    along, or is 0 to repeat elements; by default they are the last ones. An element is `padding` if
    it lies past the end of a dimension that is not `in_bounds`, or if the mask is off. The mask has
    the dimensions that are run along, in the base's order.

    ```mlir
    func.func @column(%m: memref<?x?xf32>, %r: index, %c: index, %zero: f32) -> vector<6xf32> {
      %column = vector.transfer_read %m[%r, %c], %zero {permutation_map = affine_map<(r, c) -> (r)>}
          : memref<?x?xf32>, vector<6xf32>
      return %column : vector<6xf32>
    }
    ```
  }];
  let arguments = !con(Vector_TransferPlaceArgs, (ins AnyType:$padding), Vector_TransferLimitArgs);
  let results = (outs AnyVectorOfAnyRank:$vector);
}

def Vector_TransferWriteOp : Vector_TransferOp<"transfer_write", [
    Vector_Maskable, DeclareOpInterfaceMethods<DestinationStyleOpInterface, ["getDpsInits"]>]> {
  let summary = "writes a box of a memref or a tensor, which may stick out";
  let description = [{
    It writes the elements that `vector.transfer_read` would read, and its map has no 0. Given a
    tensor, it makes a new one.

    ```mlir
    func.func @stamp(%v: vector<2x3xi8>, %t: tensor<?x?xi8>, %at: index) -> tensor<?x?xi8> {
      %new = vector.transfer_write %v, %t[%at, %at] {in_bounds = [true, false]}
          : vector<2x3xi8>, tensor<?x?xi8>
      return %new : tensor<?x?xi8>
    }
    ```
  }];
  let arguments = !con((ins AnyVectorOfAnyRank:$valueToStore), Vector_TransferPlaceArgs,
                       Vector_TransferLimitArgs);
  let results = (outs Optional<AnyRankedTensor>:$result);
}

def Vector_TypeCastOp : Vector_PureOp<"type_cast", [ViewLikeOpInterface]> {
  let summary = "views the last dimensions of a memref as vectors";
  let description = [{
    Both memrefs are contiguous. Their own dimensions, followed by those of their elements, are the
    same.

    ```mlir
    func.func @rows(%m: memref<3x8xi32>) -> memref<3xvector<8xi32>> {
      %rows = vector.type_cast %m : memref<3x8xi32> to memref<3xvector<8xi32>>
      return %rows : memref<3xvector<8xi32>>
    }
    ```
  }];
  let arguments = (ins AnyStaticShapeMemRef:$memref);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref attr-dict `:` type($memref) `to` type($result)";
}

def Vector_PrintOp : Vector_Op<"print", [MemoryEffects<[MemWrite]>]> {
  let summary = "writes a value or a string to standard output";
  let description = [{
    A vector appears as `( 1, 2, 3 )`, nested for each dimension. The punctuation follows the value,
    and is a newline by default. A string comes alone, and is written as it is.

    ```mlir
    func.func @show(%v: vector<3xi32>) {
      vector.print str "counts: "
      vector.print %v : vector<3xi32> punctuation <comma>
      return
    }
    ```
  }];
  let arguments = (ins
      Optional<AnyTypeOf<[AnyVectorOfAnyRank, AnyInteger, Index, AnyFloat]>>:$source,
      DefaultValuedAttr<Vector_PrintPunctuation,
                        "ODS_VECTOR_PRINT_PUNCTUATION_NEW_LINE">:$punctuation,
      OptionalAttr<StrAttr>:$stringLiteral);
  let assemblyFormat = [{
    ($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation)
    attr-dict
  }];
  let hasVerifier = true;
}

#endif
