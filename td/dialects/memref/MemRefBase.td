// The memref dialect without its ops.
#ifndef ODS_MEMREF_BASE_TD
#define ODS_MEMREF_BASE_TD

include "mlir/IR/OpBase.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let cppNamespace = "::mlir::memref";
  let summary = "Buffers, and views of them";
  let description = [{
    A memref refers to memory that it does not own. Its element `[i, j]` lies at
    `offset + i * stride0 + j * stride1`, counted in elements from the start of the buffer. A memref
    with no layout is dense and row-major. Nothing checks an index at run time.
  }];
  let hasConstantMaterializer = true;
}

class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits>;

// In bytes.
defvar MemRef_AlignmentArg = (ins OptionalAttr<IntValidAlignment<I64Attr>>:$alignment);

class MemRef_IsElement<string part>
    : TypesMatchWith<"the " # part # " has the memref's element type", "memref", part,
                     "ods_type_element($_self)">;

#endif
