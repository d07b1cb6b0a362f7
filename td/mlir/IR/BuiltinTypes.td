// The builtin types as constraints. The types themselves are in ods/types.h.
#ifndef ODS_BUILTIN_TYPES_TD
#define ODS_BUILTIN_TYPES_TD

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

// Lets a dialect's type pass where a vector or a tensor is wanted for being a plain value.
def ValueSemantics : NativeTypeTrait<"ValueSemantics"> { let cppNamespace = "::mlir"; }

class BuiltinTypeLike<Type like, string name> : TypeAlias<like> {
  string cppClassName = name # "Type";
  let cppType = "::mlir::" # cppClassName;
}

class BuiltinTypeOfKind<string kind, string summary, string name>
    : BuiltinTypeLike<Type<IsTypeKind<kind>, summary>, name>;

def Builtin_Integer : BuiltinTypeLike<AnyInteger, "Integer">;
def Builtin_Index : BuiltinTypeLike<Index, "Index">;
def Builtin_None : BuiltinTypeLike<NoneType, "None">;
def Builtin_Complex : BuiltinTypeLike<AnyComplex, "Complex">;
def Builtin_Tuple : BuiltinTypeLike<AnyTuple, "Tuple">;
def Builtin_Function : BuiltinTypeLike<FunctionType, "Function">;
def Builtin_Graph : BuiltinTypeLike<GraphType, "Graph">;
def Builtin_Vector : BuiltinTypeOfKind<"VECTOR", "vector", "Vector">;
def Builtin_RankedTensor : BuiltinTypeOfKind<"RANKED_TENSOR", "ranked tensor", "RankedTensor">;
def Builtin_UnrankedTensor
    : BuiltinTypeOfKind<"UNRANKED_TENSOR", "unranked tensor", "UnrankedTensor">;
def Builtin_MemRef : BuiltinTypeOfKind<"MEMREF", "memref", "MemRef">;
def Builtin_UnrankedMemRef
    : BuiltinTypeOfKind<"UNRANKED_MEMREF", "unranked memref", "UnrankedMemRef">;
def Builtin_Opaque : BuiltinTypeOfKind<"OPAQUE", "type of an unknown dialect", "Opaque">;

def Builtin_BFloat16 : BuiltinTypeLike<BF16, "BFloat16">;
def Builtin_FloatTF32 : BuiltinTypeLike<TF32, "FloatTF32">;

// Builtin_Float32, Builtin_Float8E5M2 and so on.
foreach format = ["16", "32", "64", "80", "128"] # smallFloatFormats in
  def Builtin_Float # format : BuiltinTypeLike<!cast<Type>("F" # format), "Float" # format>;

def Builtin_VectorTypeElementType : TypeAlias<VectorElementTypeInterface>;

#endif
