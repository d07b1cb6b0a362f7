// The bufferization dialect.
#ifndef ODS_BUFFERIZATION_OPS_TD
#define ODS_BUFFERIZATION_OPS_TD

include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Bufferization_Dialect : Dialect {
  let name = "bufferization";
  let cppNamespace = "::mlir::bufferization";
  let summary = "Where tensors meet memrefs";
  let description = [{
    These ops join code on tensors to code on buffers. A function's argument may carry
    `bufferization.writable`, `bufferization.access` and `bufferization.buffer_layout`, and an op
    that allocates or frees may carry `bufferization.manual_deallocation`.
  }];
  let hasOperationAttrVerify = true;
  let hasRegionArgAttrVerify = true;
}

class Bufferization_Op<string mnemonic, list<Trait> traits = []>
    : Op<Bufferization_Dialect, mnemonic, traits>;

defvar Bufferization_Buffer = AnyRankedOrUnrankedMemRef;
defvar Bufferization_Promises = (ins UnitAttr:$restrict, UnitAttr:$writable);
defvar Bufferization_PromisesFormat = " (`restrict` $restrict^)? (`writable` $writable^)? ";

def Bufferization_AllocTensorOp : Bufferization_Op<"alloc_tensor", [
    AttrSizedOperandSegments,
    OptionalTypesMatchWith<"what is copied has the result's type", "result", "copy", "$_self">]> {
  let summary = "a tensor that gets a buffer of its own";
  let description = [{
    It takes either a tensor to copy, or a size for each `?`; the elements are then undefined.

    ```mlir
    func.func @twins(%n: index) {
      %first = bufferization.alloc_tensor(%n) : tensor<?x2xi32>
      %second = bufferization.alloc_tensor() copy(%first) : tensor<?x2xi32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$dynamic_sizes, Optional<AnyTensor>:$copy,
                       Optional<Index>:$size_hint, OptionalAttr<AnyAttr>:$memory_space);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = [{
    `(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)? attr-dict
    `:` type($result)
  }];
  let hasVerifier = true;
}

def Bufferization_DeallocTensorOp : Bufferization_Op<"dealloc_tensor"> {
  let summary = "frees the buffer behind a tensor";
  let description = [{
    ```mlir
    func.func @discard(%weights: tensor<?xf16>) {
      bufferization.dealloc_tensor %weights : tensor<?xf16>
      return
    }
    ```
  }];
  let arguments = (ins AnyTensor:$tensor);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
}

class Bufferization_Bridge<string mnemonic, string from, string to, list<Trait> traits = []>
    : Bufferization_Op<mnemonic, traits # [AllElementTypesMatch<[from, to]>]> {
  let verifier = "ods_bufferization_verify_same_shape";
}

def Bufferization_ToTensorOp : Bufferization_Bridge<"to_tensor", "buffer", "result"> {
  let summary = "the contents of a memref, as a tensor";
  let description = [{
    `restrict` promises that no other tensor reaches this memory. `writable` lets ops on the result
    reuse it.

    ```mlir
    func.func @snapshot(%live: memref<3xf64>) -> tensor<3xf64> {
      %values = bufferization.to_tensor %live restrict : memref<3xf64> to tensor<3xf64>
      return %values : tensor<3xf64>
    }
    ```
  }];
  let arguments = !con((ins Arg<Bufferization_Buffer, "what is read", [MemRead]>:$buffer),
                       Bufferization_Promises);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = !strconcat("$buffer", Bufferization_PromisesFormat,
                                  "attr-dict `:` type($buffer) `to` type($result)");
  let hasFolder = true;
}

def Bufferization_ToBufferOp : Bufferization_Bridge<"to_buffer", "tensor", "buffer", [Pure]> {
  let summary = "the memref that holds a tensor";
  let description = [{
    `read_only` promises that nothing writes to it.

    ```mlir
    func.func @peek(%values: tensor<3xf64>) -> memref<3xf64> {
      %memory = bufferization.to_buffer %values read_only : tensor<3xf64> to memref<3xf64>
      return %memory : memref<3xf64>
    }
    ```
  }];
  let arguments = (ins AnyTensor:$tensor, UnitAttr:$read_only);
  let results = (outs Bufferization_Buffer:$buffer);
  let assemblyFormat =
      "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)";
  let hasFolder = true;
}

def Bufferization_MaterializeInDestinationOp : Bufferization_Op<"materialize_in_destination", [
    AllElementTypesMatch<["source", "dest"]>, DestinationStyleOpInterface,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "puts a tensor in a given place";
  let description = [{
    With a tensor as destination, the result is the source, in that tensor's buffer. With a memref
    there is no result, and the op must be marked `writable`.

    ```mlir
    func.func @publish(%sums: tensor<6xi64>, %out: memref<6xi64>) {
      bufferization.materialize_in_destination %sums in writable %out
          : (tensor<6xi64>, memref<6xi64>) -> ()
      return
    }
    ```
  }];
  let arguments = !con((ins AnyTensor:$source, AnyShaped:$dest), Bufferization_Promises);
  let results = (outs Optional<AnyTensor>:$result);
  let assemblyFormat = !strconcat("$source `in`", Bufferization_PromisesFormat,
                                  "$dest attr-dict `:` functional-type(operands, results)");
  let hasVerifier = true;
}

def Bufferization_CloneOp : Bufferization_Op<"clone"> {
  let summary = "a copy of a memref";
  let description = [{
    The copy may share the input's memory, so neither may be written afterwards.

    ```mlir
    func.func @keep(%lent: memref<?xi8>) -> memref<?xi8> {
      %owned = bufferization.clone %lent : memref<?xi8> to memref<?xi8>
      return %owned : memref<?xi8>
    }
    ```
  }];
  let arguments = (ins Arg<Bufferization_Buffer, "the original", [MemRead]>:$input);
  let results = (outs Res<Bufferization_Buffer, "the copy", [MemAlloc, MemWrite]>:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}

def Bufferization_DeallocOp
    : Bufferization_Op<"dealloc", [AttrSizedOperandSegments, InferTypeOpAdaptor]> {
  let summary = "frees the buffers that are owned and no longer needed";
  let description = [{
    A buffer is freed, once, if its condition holds and no retained memref shares it. For each
    retained memref, a result says whether it has taken over such a buffer.

    ```mlir
    func.func @hand_over(%old: memref<4xi8>, %owned: i1, %new: memref<?xi8>) -> i1 {
      %owns = bufferization.dealloc (%old : memref<4xi8>) if (%owned) retain (%new : memref<?xi8>)
      return %owns : i1
    }
    ```
  }];
  defvar Buffers = Variadic<Bufferization_Buffer>;
  let arguments = (ins Buffers:$memrefs, Variadic<I1>:$conditions, Buffers:$retained);
  let results = (outs Variadic<I1>:$updatedConditions);
  let assemblyFormat = [{
    (` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
    (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict
  }];
  let hasVerifier = true;
}

#endif
