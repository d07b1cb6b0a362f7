// The ops that read and write elements.
#ifndef ODS_MEMREF_ACCESSES_TD
#define ODS_MEMREF_ACCESSES_TD

include "dialects/arith/ArithBase.td"
include "dialects/memref/MemRefBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

// The operands that pick out one element.
class MemRef_Element<list<OpVariableDecorator> effects, Type type = AnyMemRef> {
  dag args = (ins Arg<type, "the buffer", effects>:$memref, Variadic<Index>:$indices);
}

defvar MemRef_ElementFormat = "$memref `[` $indices `]` attr-dict `:` type($memref)";
defvar MemRef_AccessHints =
    !con((ins DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal), MemRef_AlignmentArg);

def MemRef_LoadOp : MemRef_Op<"load", [MemRef_IsElement<"result">, MemRefsNormalizable]> {
  let summary = "reads an element";
  let description = [{
    It takes an index for each dimension. `nontemporal` says that caching the element is of no use.

    ```mlir
    func.func @diagonal(%grid: memref<9x9xi8>, %i: index) -> i8 {
      %digit = memref.load %grid[%i, %i] : memref<9x9xi8>
      return %digit : i8
    }
    ```
  }];
  let arguments = !con(MemRef_Element<[MemRead]>.args, MemRef_AccessHints);
  let results = (outs AnyType:$result);
  let assemblyFormat = MemRef_ElementFormat;
  let verifier = "ods_memref_verify_element";
  let folder = "ods_memref_fold_casts";
}

def MemRef_StoreOp : MemRef_Op<"store", [MemRef_IsElement<"value">, MemRefsNormalizable]> {
  let summary = "writes an element";
  let description = [{
    The indices and the attributes are as for `memref.load`.

    ```mlir
    func.func @record(%samples: memref<?xf32>, %at: index, %level: f32) {
      memref.store %level, %samples[%at] {nontemporal = true} : memref<?xf32>
      return
    }
    ```
  }];
  let arguments = !con((ins AnyType:$value), MemRef_Element<[MemWrite]>.args, MemRef_AccessHints);
  let assemblyFormat = !strconcat("$value `,` ", MemRef_ElementFormat);
  let verifier = "ods_memref_verify_element";
  let hasFolder = true;
}

def MemRef_PrefetchOp : MemRef_Op<"prefetch"> {
  let summary = "asks for an element to be cached";
  let description = [{
    It names the coming access (`read` or `write`), how long the line is worth keeping (0 to 3), and
    the cache (`data` or `instr`).

    ```mlir
    func.func @warm(%table: memref<4096xi64>, %next: index) {
      memref.prefetch %table[%next], read, locality<2>, data : memref<4096xi64>
      return
    }
    ```
  }];
  defvar Locality = ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>;
  let arguments = !con(MemRef_Element<[MemWrite]>.args,
                       (ins BoolAttr:$isWrite, Locality:$localityHint, BoolAttr:$isDataCache));
  let assemblyFormat = [{
    $memref `[` $indices `]` `,` custom<Intent>($isWrite) `,` `locality` `<` $localityHint `>` `,`
    custom<Cache>($isDataCache) attr-dict `:` type($memref)
  }];
  let verifier = "ods_memref_verify_element";
  let folder = "ods_memref_fold_casts";
}

def MemRef_CopyOp : MemRef_Op<"copy", [SameOperandsElementType, SameOperandsShape]> {
  let summary = "copies every element";
  let description = [{
    The two have one shape at run time. Their layouts may differ.

    ```mlir
    func.func @gather(%odd: memref<5xf16, strided<[2], offset: 1>>, %dense: memref<5xf16>) {
      memref.copy %odd, %dense : memref<5xf16, strided<[2], offset: 1>> to memref<5xf16>
      return
    }
    ```
  }];
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "what is read", [MemRead]>:$source,
                       Arg<AnyRankedOrUnrankedMemRef, "what is written", [MemWrite]>:$target);
  let assemblyFormat = "$source `,` $target attr-dict `:` type($source) `to` type($target)";
  let hasCanonicalizeMethod = true;
}

// Atomic updates

defvar MemRef_Number = AnyTypeOf<[AnySignlessInteger, AnyFloat]>;
defvar MemRef_AtomicElement =
    MemRef_Element<[MemRead, MemWrite], MemRefOf<[AnySignlessInteger, AnyFloat]>>.args;

def MemRef_AtomicRMWOp
    : MemRef_Op<"atomic_rmw", [AllTypesMatch<["value", "result"]>, MemRef_IsElement<"value">]> {
  let summary = "combines a value into an element, atomically";
  let description = [{
    The result is the element as it was before.

    ```mlir
    func.func @count(%bins: memref<16xi64>, %bin: index, %n: i64) -> i64 {
      %before = memref.atomic_rmw addi %n, %bins[%bin] : (i64, memref<16xi64>) -> i64
      return %before : i64
    }
    ```
  }];
  let arguments = !con((ins AtomicRMWKindAttr:$kind, MemRef_Number:$value), MemRef_AtomicElement);
  let results = (outs MemRef_Number:$result);
  let assemblyFormat = "$kind $value `,` $memref `[` $indices `]` attr-dict `:` " #
                       "`(` type($value) `,` type($memref) `)` `->` type($result)";
  let hasVerifier = true;
  let folder = "ods_memref_fold_casts";
}

def MemRef_GenericAtomicRMWOp : MemRef_Op<"generic_atomic_rmw", [
    SingleBlockImplicitTerminator<"AtomicYieldOp">, MemRef_IsElement<"result">]> {
  let summary = "updates an element with a region, atomically";
  let description = [{
    The body is given the element and yields the new one. It may run several times, so it must be
    free of side effects.

    ```mlir
    func.func @square(%cell: memref<i32>) {
      %0 = memref.generic_atomic_rmw %cell[] : memref<i32> {
      ^bb0(%old: i32):
        %new = arith.muli %old, %old : i32
        memref.atomic_yield %new : i32
      }
      return
    }
    ```
  }];
  let arguments = MemRef_AtomicElement;
  let results = (outs MemRef_Number:$result);
  let regions = (region AnyRegion:$atomic_body);
  let assemblyFormat = "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict";
  let hasRegionVerifier = true;
  let folder = "ods_memref_fold_casts";
}

def MemRef_AtomicYieldOp
    : MemRef_Op<"atomic_yield", [HasParent<"GenericAtomicRMWOp">, Pure, ReturnLike, Terminator]> {
  let summary = "ends a memref.generic_atomic_rmw";
  let description = "Its operand is the element's new value.";
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let hasVerifier = true;
}

// Transfers in the background

def MemRef_DmaStartOp : MemRef_Op<"dma_start"> {
  let summary = "starts a copy that runs in the background";
  let description = [{
    It takes the first element to read, the first to write, how many to copy, and an element that
    serves as the transfer's tag. A stride and the number of elements at each stride may follow.

    ```mlir
    func.func @fetch(%far: memref<900xf32>, %near: memref<30xf32, 1>, %tag: memref<i32>,
                     %i: index, %j: index, %n: index) {
      memref.dma_start %far[%i], %near[%j], %n, %tag[]
          : memref<900xf32>, memref<30xf32, 1>, memref<i32>
      memref.dma_wait %tag[], %n : memref<i32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
  let folder = "ods_memref_fold_casts";
}

def MemRef_DmaWaitOp : MemRef_Op<"dma_wait"> {
  let summary = "waits for a memref.dma_start";
  let description = "It takes the transfer's tag and its number of elements.";
  let arguments = (ins AnyMemRef:$tagMemRef, Variadic<Index>:$tagIndices, Index:$numElements);
  let assemblyFormat =
      "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)";
  let hasVerifier = true;
  let folder = "ods_memref_fold_casts";
}

#endif
