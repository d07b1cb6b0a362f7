// The affine dialect: its control flow, and by inclusion the rest.
#ifndef ODS_AFFINE_OPS_TD
#define ODS_AFFINE_OPS_TD

include "dialects/affine/AffineAccesses.td"
include "dialects/affine/AffineIndices.td"
include "dialects/arith/ArithBase.td"

class Affine_RegionOp<string mnemonic, list<Trait> traits>
    : Affine_Op<mnemonic,
                [SingleBlockImplicitTerminator<"affine.yield">, RecursiveMemoryEffects] # traits> {
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = true;
  let hasCanonicalizeMethod = true;
}

class Affine_LoopOp<string mnemonic, list<Trait> traits>
    : Affine_RegionOp<mnemonic, [AutomaticAllocationScope, LoopLikeOpInterface] # traits> {
  let regions = (region SizedRegion<1>:$region);
}

def AffineForOp : Affine_LoopOp<"for", [AttrSizedOperandSegments, RegionBranchOpInterface,
                                        DeclareOpInterfaceMethods<ConditionallySpeculatable>]> {
  let summary = "counts between affine bounds by a constant step";
  let description = [{
    It starts at the greatest result of the lower map, and stops short of the least result of the
    upper one. A number or a symbol may stand for a map. `iter_args` are as in `scf.for`.

    ```mlir
    func.func @clear_triangle(%grid: memref<?x?xi8>, %side: index, %blank: i8) {
      affine.for %row = 0 to %side {
        affine.for %column = 0 to min affine_map<(r) -> (r + 1, 80)>(%row) {
          affine.store %blank, %grid[%row, %column] : memref<?x?xi8>
        }
      }
      return
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$lowerBoundOperands, Variadic<Index>:$upperBoundOperands,
                       Variadic<AnyType>:$inits, AffineMapAttr:$lowerBoundMap,
                       AffineMapAttr:$upperBoundMap, IndexAttr:$step);
}

def AffineParallelOp : Affine_LoopOp<"parallel", [RecursivelySpeculatable, MemRefsNormalizable]> {
  let summary = "a nest of affine loops whose rounds are independent";
  let description = [{
    A bound is an expression, or the `max` or `min` of several: the groups say how many results of
    the map each index takes. A result joins what all the rounds yield, in the way `reduce` names.

    ```mlir
    func.func @brightest(%image: memref<48x64xf32>) -> f32 {
      %peak = affine.parallel (%y, %x) = (0, 0) to (48, 64) reduce ("maximumf") -> f32 {
        %pixel = affine.load %image[%y, %x] : memref<48x64xf32>
        affine.yield %pixel : f32
      }
      return %peak : f32
    }
    ```
  }];
  let arguments = (ins TypedArrayAttrBase<AtomicRMWKindAttr, "array of reductions">:$reductions,
                       AffineMapAttr:$lowerBoundsMap, I32ElementsAttr:$lowerBoundsGroups,
                       AffineMapAttr:$upperBoundsMap, I32ElementsAttr:$upperBoundsGroups,
                       I64SmallVectorArrayAttr:$steps, Variadic<Index>:$mapOperands);
}

def AffineIfOp
    : Affine_RegionOp<"if", [NoRegionArguments, RecursivelySpeculatable, RegionBranchOpInterface]> {
  let summary = "runs one of two regions, as its operands lie in an integer set or not";
  let description = [{
    An op without results may leave out `else`.

    ```mlir
    func.func @padded(%line: memref<30xf32>, %at: index, %margin: f32) -> f32 {
      %x = affine.if affine_set<(i) : (i >= 0, i <= 29)>(%at) -> f32 {
        %inside = affine.load %line[%at] : memref<30xf32>
        affine.yield %inside : f32
      } else {
        affine.yield %margin : f32
      }
      return %x : f32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands, IntegerSetAttr:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, AnyRegion:$elseRegion);
}

def AffineYieldOp : Affine_Op<"yield", [
    Pure, Terminator, ReturnLike, MemRefsNormalizable,
    ParentOneOf<["affine.for", "affine.if", "affine.parallel"]>]> {
  let summary = "leaves an affine region, passing values on";
  let description = [{
    It has an operand for each result of the op around it, and is implied if there are none.

    ```mlir
    func.func @last_even(%none: index, %limit: index) -> index {
      %last = affine.for %i = 0 to %limit step 2 iter_args(%seen = %none) -> index {
        affine.yield %i : index
      }
      return %last : index
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

#endif
