// The builtin attributes as constraints. The attributes themselves are in ods/attributes.h.
#ifndef ODS_BUILTIN_ATTRIBUTES_TD
#define ODS_BUILTIN_ATTRIBUTES_TD

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"

class BuiltinAttrOfKind<string kind, string summary, string name>
    : PlainAttr<IsAttrKind<kind>, summary, name # "Attr"> {
  string cppType = storageType;
}

def Builtin_UnitAttr : BuiltinAttrOfKind<"UNIT", "unit attribute", "Unit">;
def Builtin_IntegerAttr : BuiltinAttrOfKind<"INTEGER", "integer attribute", "Integer">;
def Builtin_FloatAttr : BuiltinAttrOfKind<"FLOAT", "float attribute", "Float">;
def Builtin_StringAttr : BuiltinAttrOfKind<"STRING", "string attribute", "String">;
def Builtin_TypeAttr : BuiltinAttrOfKind<"TYPE", "type attribute", "Type">;
def Builtin_SymbolRefAttr : BuiltinAttrOfKind<"SYMBOL_REF", "symbol reference", "SymbolRef">;
def Builtin_ArrayAttr : BuiltinAttrOfKind<"ARRAY", "array attribute", "Array">;
def Builtin_DictionaryAttr : BuiltinAttrOfKind<"DICTIONARY", "dictionary", "Dictionary">;
def Builtin_DenseArray : BuiltinAttrOfKind<"DENSE_ARRAY", "dense array", "DenseArray">;
def Builtin_DenseIntOrFPElementsAttr
    : BuiltinAttrOfKind<"DENSE_ELEMENTS", "dense numbers", "DenseIntOrFPElements">;
def Builtin_DenseStringElementsAttr
    : BuiltinAttrOfKind<"DENSE_STRINGS", "dense strings", "DenseStringElements">;
def Builtin_DenseResourceElementsAttr
    : BuiltinAttrOfKind<"DENSE_RESOURCE", "dense resource", "DenseResourceElements">;
def Builtin_SparseElementsAttr
    : BuiltinAttrOfKind<"SPARSE_ELEMENTS", "sparse elements", "SparseElements">;
def Builtin_AffineMapAttr : BuiltinAttrOfKind<"AFFINE_MAP", "affine map", "AffineMap">;
def Builtin_IntegerSetAttr : BuiltinAttrOfKind<"INTEGER_SET", "integer set", "IntegerSet">;
def StridedLayoutAttr : BuiltinAttrOfKind<"STRIDED_LAYOUT", "strided layout", "StridedLayout">;
def Builtin_OpaqueAttr : BuiltinAttrOfKind<"OPAQUE", "attribute of an unknown dialect", "Opaque">;

#endif
