// Marks for types. As constraints, they also accept the builtin types of their kind.
#ifndef ODS_BUILTIN_TYPE_INTERFACES_TD
#define ODS_BUILTIN_TYPE_INTERFACES_TD

include "mlir/IR/OpBase.td"

class BuiltinTypeInterface<string name, Pred builtin, string words, list<Interface> bases = []>
    : BareTypeInterface<name, bases> {
  let predicate = Or<[builtin, ImplementsPred<"type", "", name>]>;
  let summary = words;
}

def VectorElementTypeInterface
    : BuiltinTypeInterface<"VectorElementTypeInterface",
                           AnyTypeOf<[AnyInteger, Index, AnyFloat]>.predicate,
                           "a type that a vector can hold">;

def PtrLikeTypeInterface
    : BuiltinTypeInterface<"PtrLikeTypeInterface", IsBaseMemRefTypePred, "a pointer-like type">;

// Lets a memref hold a dialect's type.
def MemRefElementTypeInterface : BareTypeInterface<"MemRefElementTypeInterface">;

// The runtime knows the format of builtin floats alone, and the shape of builtin containers alone.
def FloatTypeInterface : BareTypeInterface<"FloatType", [VectorElementTypeInterface]> {
  let predicate = AnyFloat.predicate;
  let summary = AnyFloat.summary;
}

def ShapedTypeInterface : BareTypeInterface<"ShapedType"> {
  let predicate = IsShapedTypePred;
  let summary = "shaped type";
}

#endif
