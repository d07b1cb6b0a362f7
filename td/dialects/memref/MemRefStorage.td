// The ops that obtain memory and give it back.
#ifndef ODS_MEMREF_STORAGE_TD
#define ODS_MEMREF_STORAGE_TD

include "dialects/memref/MemRefBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class MemRef_Allocation<string mnemonic, Resource pool>
    : MemRef_Op<mnemonic, [AttrSizedOperandSegments]> {
  let arguments = !con((ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands),
                       MemRef_AlignmentArg);
  let results = (outs Res<AnyMemRef, "the new buffer", [MemAlloc<pool>]>:$memref);
  let assemblyFormat =
      "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)";
  let resultNames = [mnemonic];
  let hasVerifier = true;
  let hasCanonicalizeMethod = true;
}

def MemRef_AllocOp : MemRef_Allocation<"alloc", DefaultResource> {
  let summary = "allocates a buffer on the heap";
  let description = [{
    It takes a size for each `?` in the shape, and in brackets a value for each symbol of the
    layout. The elements start undefined.

    ```mlir
    func.func @rows(%n: index) -> memref<?x3xf64> {
      %rows = memref.alloc(%n) {alignment = 32} : memref<?x3xf64>
      return %rows : memref<?x3xf64>
    }
    ```
  }];
}

def MemRef_AllocaOp : MemRef_Allocation<"alloca", AutomaticAllocationScopeResource> {
  let summary = "allocates a buffer on the stack";
  let description = [{
    Like `memref.alloc`, but the buffer lasts until the nearest function or `memref.alloca_scope`
    is left.

    ```mlir
    func.func @scratch() {
      %digits = memref.alloca() : memref<20xi8>
      return
    }
    ```
  }];
}

def MemRef_ReallocOp : MemRef_Op<"realloc"> {
  let summary = "resizes a heap buffer of rank 1";
  let description = [{
    The elements that fit are kept. The source must not be used afterwards.

    ```mlir
    func.func @grow(%list: memref<8xi32>, %n: index) -> memref<?xi32> {
      %longer = memref.realloc %list(%n) : memref<8xi32> to memref<?xi32>
      return %longer : memref<?xi32>
    }
    ```
  }];
  defvar List = MemRefRankOf<[AnyType], [1]>;
  let arguments = !con((ins Arg<List, "the old buffer", [MemFree]>:$source,
                            Optional<Index>:$dynamicResultSize), MemRef_AlignmentArg);
  let results = (outs Res<List, "the new buffer", [MemAlloc]>:$result);
  let assemblyFormat =
      "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = true;
}

def MemRef_DeallocOp : MemRef_Op<"dealloc", [MemRefsNormalizable]> {
  let summary = "frees a heap buffer";
  let description = [{
    Every view of the buffer ends with it.

    ```mlir
    func.func @release(%buffer: memref<?xi8>) {
      memref.dealloc %buffer : memref<?xi8>
      return
    }
    ```
  }];
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "the buffer", [MemFree]>:$memref);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
  let folder = "ods_memref_fold_casts";
}

def MemRef_AllocaScopeOp : MemRef_Op<"alloca_scope", [
    AutomaticAllocationScope, NoRegionArguments, RecursiveMemoryEffects, RegionBranchOpInterface,
    SingleBlockImplicitTerminator<"AllocaScopeReturnOp">]> {
  let summary = "bounds the life of stack buffers";
  let description = [{
    It runs its body once, and then frees what `memref.alloca` allocated there.

    ```mlir
    func.func @through_memory(%x: i16) -> i16 {
      %y = memref.alloca_scope -> i16 {
        %cell = memref.alloca() : memref<i16>
        memref.store %x, %cell[] : memref<i16>
        %held = memref.load %cell[] : memref<i16>
        memref.alloca_scope.return %held : i16
      }
      return %y : i16
    }
    ```
  }];
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let hasCustomAssemblyFormat = true;
  let hasCanonicalizeMethod = true;
}

def MemRef_AllocaScopeReturnOp
    : MemRef_Op<"alloca_scope.return", [HasParent<"AllocaScopeOp">, Pure, ReturnLike, Terminator]> {
  let summary = "ends a memref.alloca_scope";
  let description = "Its operands become the scope's results. Without any, it may be left out.";
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

def MemRef_GlobalOp : MemRef_Op<"global", [Symbol]> {
  let summary = "a buffer that lasts as long as the program";
  let description = [{
    Its shape is static. Without `=` it is defined elsewhere. A `constant` one must not be written.

    ```mlir
    memref.global "private" constant @primes : memref<4xi32> = dense<[2, 3, 5, 7]>
    memref.global @tally : memref<i64> = uninitialized
    memref.global @palette : memref<256x3xi8>
    ```
  }];
  let arguments = !con((ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
                            TypeAttrOf<AnyStaticShapeMemRef>:$type,
                            OptionalAttr<AnyAttr>:$initial_value, UnitAttr:$constant),
                       MemRef_AlignmentArg);
  let assemblyFormat = [{
    ($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
    custom<InitializedType>($type, $initial_value) attr-dict
  }];
  let hasVerifier = true;
}

def MemRef_GetGlobalOp
    : MemRef_Op<"get_global", [Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "a memref.global as a value";
  let description = [{
    The result has the global's type.

    ```mlir
    memref.global @seed : memref<i32> = dense<17>

    func.func @seed_cell() -> memref<i32> {
      %cell = memref.get_global @seed : memref<i32>
      return %cell : memref<i32>
    }
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs AnyStaticShapeMemRef:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
}

#endif
