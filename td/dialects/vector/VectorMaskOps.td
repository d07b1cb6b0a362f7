// Vector ops that make masks, and the one that applies a mask to another op.
#ifndef ODS_VECTOR_MASK_OPS_TD
#define ODS_VECTOR_MASK_OPS_TD

include "dialects/vector/VectorBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

def Vector_ConstantMaskOp : Vector_PureOp<"constant_mask"> {
  let summary = "a mask that is on in a corner of known size";
  let description = [{
    An element is on if each of its indices is below the size for that dimension. Either all the
    sizes are 0 or none is, a scalable dimension is wholly on or off, and a 0-D mask has one size.

    ```mlir
    %corner = vector.constant_mask [2, 3] : vector<3x5xi1>
    ```
  }];
  let arguments = (ins DenseI64ArrayAttr:$mask_dim_sizes);
  let results = (outs VectorOfAnyRankOf<[I1]>:$result);
  let assemblyFormat = "$mask_dim_sizes attr-dict `:` type($result)";
  let hasFolder = true;
}

def Vector_CreateMaskOp : Vector_PureOp<"create_mask"> {
  let summary = "a mask that is on in a corner of computed size";
  let description = [{
    As `vector.constant_mask`, but the sizes are operands, and may be negative or too large.

    ```mlir
    func.func @tail(%left: index) -> vector<[4]xi1> {
      %mask = vector.create_mask %left : vector<[4]xi1>
      return %mask : vector<[4]xi1>
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$operands);
  let results = (outs VectorOfAnyRankOf<[I1]>:$result);
  let assemblyFormat = "$operands attr-dict `:` type($result)";
  let hasFolder = true;
  let hasCanonicalizeMethod = true;
}

// The op inside does not compute what it would outside, so the two must not be merged.
def Vector_Masking : CheckedOpTrait<"MasksItsRegions">;

def Vector_MaskOp : Vector_Op<"mask", [SingleBlockImplicitTerminator<"YieldOp">, NoRegionArguments,
                                       RecursiveMemoryEffects, Vector_Masking]> {
  let summary = "runs one op only where a mask is on";
  let description = [{
    The region holds at most one op, a maskable one, and yields its results. The mask covers that
    op's iterations. Where it is off a read gives `passthru`, if there is one, or else its padding,
    a write does nothing, and a product or a reduction leaves its accumulator alone.

    ```mlir
    func.func @partial_sum(%v: vector<6xi32>, %wanted: vector<6xi1>) -> i32 {
      %sum = vector.mask %wanted { vector.reduction <add>, %v : vector<6xi32> into i32 }
          : vector<6xi1> -> i32
      return %sum : i32
    }
    ```
  }];
  let arguments = (ins Vector_Mask:$mask, Optional<AnyType>:$passthru);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$maskRegion);
  let hasCustomAssemblyFormat = true;
  let hasRegionVerifier = true;
  let hasCanonicalizeMethod = true;
}

def Vector_YieldOp : Vector_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "gives the results of the op around it";
  let description = [{
    `vector.mask` leaves it out of its custom form, unless nothing else is in the region.

    ```mlir
    func.func @same(%v: vector<6xi32>, %wanted: vector<6xi1>) -> vector<6xi32> {
      %same = vector.mask %wanted { vector.yield %v : vector<6xi32> }
          : vector<6xi1> -> vector<6xi32>
      return %same : vector<6xi32>
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

#endif
