// The affine dialect without its ops.
#ifndef ODS_AFFINE_BASE_TD
#define ODS_AFFINE_BASE_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Affine_Dialect : Dialect {
  let name = "affine";
  let cppNamespace = "::mlir::affine";
  let summary = "Loops and memory accesses that a compiler can reason about";
  let description = [{
    Bounds, conditions and subscripts are affine maps and sets, applied to index values.

    A *symbol* stays the same throughout the nearest `AffineScope`, such as a function. It is a
    value defined at the top of that scope or above it, a constant, the result of a pure op on
    symbols, or the size of a memref or tensor that is itself fixed in these ways.

    A *dimension* is a symbol, the index of an affine loop, or what `affine.apply`,
    `affine.linearize_index` or `affine.delinearize_index` makes of dimensions.
  }];
  let hasConstantMaterializer = true;
}

class Affine_Op<string mnemonic, list<Trait> traits = []> : Op<Affine_Dialect, mnemonic, traits> {
  let hasVerifier = true;
}

#endif
