// Each line of Inputs/defs.mlir is printed as it is written.
// RUN: %build-plugin %s %t %S/Inputs/def_hooks.c
// RUN: %S/Inputs/prints-as-written %t/plugin.so %S/Inputs/defs.mlir
// RUN: ods-opt --allow-unregistered-dialect --load-dialect-plugin=%t/plugin.so %S/Inputs/def-variants.mlir \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %S/Inputs/def-variants.mlir

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Shop : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
}

class ShopAttr<string name, dag parameters_, string format> : AttrDef<Shop, name> {
  let mnemonic = !tolower(name);
  let parameters = parameters_;
  let assemblyFormat = format;
}

def Scalars : ShopAttr<"Scalars",
    (ins "int8_t":$small, "uint64_t":$large, "bool":$flag, "double":$ratio,
         StringRefParameter<>:$name, "::mlir::Type":$of, "::mlir::Attribute":$any),
    "`<` params `>`">;
def Sparse : ShopAttr<"Sparse",
    (ins OptionalParameter<"::mlir::Type">:$of, "int64_t":$count,
         DefaultValuedParameter<"int64_t", "8">:$align),
    "`<` params `>`">;
def Shelf : ShopAttr<"Shelf",
    (ins OptionalArrayRefParameter<"int64_t">:$rows, DefaultValuedParameter<"int64_t", "1">:$depth,
         ArrayRefParameter<"::mlir::Type">:$goods),
    "`<` struct(params) `>`">;
def Bare : ShopAttr<"Bare", (ins OptionalArrayRefParameter<"int64_t">:$rows, OptionalParameter<"::mlir::Type">:$of),
    "(`<` struct(params)^ `>`)?">;
def Span : ShopAttr<"Span",
    (ins DefaultValuedParameter<"int64_t", "0">:$from, DefaultValuedParameter<"int64_t", "0">:$to),
    "(`<` $from^ `to` $to `>`)?">;
def Tags : ShopAttr<"Tags", (ins ArrayRefParameter<"int64_t">:$tags, StringRefParameter<>:$name),
    "`<` $tags `,` $name `>`">;
def Nested : ShopAttr<"Nested", (ins Tags:$inner, Tags:$whole), "`<` $inner `and` qualified($whole) `>`">;
def Priced : ShopAttr<"Priced", (ins "int64_t":$cents, AttributeSelfTypeParameter<"">:$type),
    "`<` custom<Price>($cents) `>`">;

def Labelled : ShopAttr<"Labelled", (ins "::mlir::StringAttr":$label, "int64_t":$count), "`<` $label `:` $count `>`">;

def Wraps : I32BitEnumAttr<"Wraps", "", [I32BitEnumAttrCaseBit<"Foil", 0, "foil">,
                                         I32BitEnumAttrCaseBit<"Twine", 1, "twine">]> {
  let cppNamespace = "::shop";
  let separator = ",";
  let genSpecializedAttr = 0;
}
def WrapsAttr : EnumAttr<Shop, Wraps, "wraps"> { let assemblyFormat = "`<` $value `>`"; }

def Bin : TypeDef<Shop, "Bin"> {
  let mnemonic = "bin";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "::mlir::Type":$element);
  let assemblyFormat = "`<` custom<DimensionList>($shape) `of` $element `>`";
}
