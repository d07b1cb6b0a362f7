// RUN: odsgen -gen-dialect-doc %s | FileCheck %s --strict-whitespace --match-full-lines \
// RUN:     --check-prefixes=ALL,OP,TYPE,ATTR,ENUM
// RUN: odsgen -gen-op-doc %s | FileCheck %s --check-prefix=OP
// RUN: odsgen -gen-typedef-doc %s | FileCheck %s --check-prefix=TYPE
// RUN: odsgen -gen-attrdef-doc %s | FileCheck %s --check-prefix=ATTR
// RUN: odsgen -gen-enum-doc %s | FileCheck %s --check-prefix=ENUM
include "Inputs/post.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Parcel : Type<CPred<"true">, "a|b <or> `c|*d`\n *e*">;
def Urgent : OpInterface<"Urgent">;

// ALL:# The `post` dialect
// ALL:## Operations

// OP:### `post.route` (`PostRouteOp`)
// OP:Effects: none
// OP:| Region | Must be |
// OP:| `plan` | {{.*}} |
// OP:| Successor | Must be |
// OP:| `stops` | {{.*}} (any number) |

// OP:### `post.send` (`PostSendOp`)
// OP:_sends it\_off_
// OP:operation ::= `post.send` $item attr-dict `:` type($item) `->` type(results)
// OP:The first line.
// OP-EMPTY:
// OP-NEXT:```mlir
// OP-NEXT:  indented
// OP-NEXT:```
// OP:Traits: `Commutative`
// OP:Interfaces: {{.*}}`Urgent`{{.*}}
// OP:Requires: {{.*}}item{{.*}}
// OP:Effects: Read on `item`
// OP:| `item` | a\|b \<or\> `c\|*d` \*e\* | what goes |
// OP:| `stamps` | {{.*}} (default `1`) |
// OP:| (unnamed) | {{.*}} |
def SendOp : Post_Op<"send", [Commutative, Urgent, PredOpTrait<"the item is sound", CPred<"true">>]> {
  let summary = "sends it_off";
  let description = [{
    The first line.

    ```mlir
      indented
  }];
  let arguments = (ins Arg<Parcel, "what goes", [MemRead]>:$item,
                       DefaultValuedAttr<I32Attr, "1">:$stamps);
  let results = (outs AnyType);
  let assemblyFormat = [{
    $item attr-dict
    `:` type($item) `->` type(results)
  }];
}

def RouteOp : Post_Op<"route", [Pure, Terminator]> {
  let regions = (region AnyRegion:$plan);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$stops);
}

// ALL:## Types
// TYPE:### `!post.box` (`post_box_type`)
// TYPE:type ::= `!post.box` `<` struct(params) `>`
// TYPE:| `side` | `int64_t` | in mm (default `10`) |
// TYPE:| `lining` | `const OdsType *` | (optional) |
def Box : Post_Type<"Box", "box"> {
  let parameters = (ins DefaultValuedParameter<"int64_t", "10", "in mm">:$side,
                        OptionalParameter<"Type">:$lining);
  let assemblyFormat = "`<` struct(params) `>`";
}

// ALL:## Attributes
// ATTR:attribute ::= `#post.stamp`
def Stamp : Post_Attr<"Stamp", "stamp">;

// ALL:## Enums
// ENUM:### `Care` (`Care`)
// ENUM:| `CARE_DRY` | 0x10 | `` keep`dry\| `` |
def Care : I32BitEnum<"Care", "", [I32BitEnumCaseBit<"Dry", 4, "keep`dry|">]>;
