// Marks for attributes. As constraints, they also accept the builtin attributes of their kind.
#ifndef ODS_BUILTIN_ATTRIBUTE_INTERFACES_TD
#define ODS_BUILTIN_ATTRIBUTE_INTERFACES_TD

include "mlir/IR/OpBase.td"

class BuiltinAttrInterface<string name, Pred builtin, string words, list<Interface> bases = []>
    : BareAttrInterface<name, bases> {
  let predicate = Or<[builtin, ImplementsPred<"attr", "", name>]>;
  let summary = words;
}

// A dialect's attribute gets its type from an AttributeSelfTypeParameter, or a parameter $type.
def TypedAttrInterface : BareAttrInterface<"TypedAttr"> {
  let predicate = CPred<"ods_attr_type($_self) != NULL">;
  let summary = "an attribute with a type";
}

def ElementsAttrInterface
    : BuiltinAttrInterface<"ElementsAttr", ElementsAttr.predicate, ElementsAttr.summary,
                           [TypedAttrInterface]>;

def MemRefLayoutAttrInterface
    : BuiltinAttrInterface<"MemRefLayoutAttrInterface",
                           Or<[IsAttrKind<"AFFINE_MAP">, IsAttrKind<"STRIDED_LAYOUT">]>,
                           "a memref layout">;

def BlobAttrInterface
    : BuiltinAttrInterface<"BlobAttr",
                           Or<[IsAttrKind<"DENSE_ARRAY">, IsAttrKind<"DENSE_RESOURCE">]>,
                           "an attribute of raw bytes">;

#endif
