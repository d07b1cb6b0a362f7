// The krnl dialect without its ops.
#ifndef ODS_KRNL_BASE_TD
#define ODS_KRNL_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Krnl_Dialect : Dialect {
  let name = "krnl";
  let cppNamespace = "::mlir::krnl";
  let summary = "Loop nests with their schedules written apart, and kernels over buffers";
  let description = [{
    The step between tensor operators and affine loops, in the text that onnx-mlir uses. A body is
    written once, for the plain nest; other ops say how its loops are tiled, ordered, unrolled and
    shared among threads. `--convert-krnl-to-affine` carries that out.
  }];
}

def Krnl_LoopType : TypeDef<Krnl_Dialect, "Loop"> {
  let mnemonic = "loop";
  let summary = "name of a loop";
}

def Krnl_StringType : TypeDef<Krnl_Dialect, "String", [MemRefElementTypeInterface]> {
  let mnemonic = "string";
  let summary = "text that ends in a NUL";
}

class Krnl_Op<string mnemonic, list<Trait> traits = []> : Op<Krnl_Dialect, mnemonic, traits>;

class Krnl_Reads<Type type = AnyMemRef> : Arg<type, "", [MemRead]>;
class Krnl_Writes<Type type = AnyMemRef> : Arg<type, "", [MemWrite]>;

class Krnl_IsElementOf<string part, string memref>
    : TypesMatchWith<"the " # part # " has the element type of the " # memref, memref, part,
                     "ods_type_element($_self)">;

#endif
