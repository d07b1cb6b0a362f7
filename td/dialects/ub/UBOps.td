// The ub dialect.
#ifndef ODS_UB_OPS_TD
#define ODS_UB_OPS_TD

include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/IR/OpBase.td"

def UB_Dialect : Dialect {
  let name = "ub";
  let cppNamespace = "::mlir::ub";
  let summary = "Undefined behaviour";
  let description = "Values that mean nothing, and places that control never reaches.";
  let hasConstantMaterializer = true;
}

def PoisonAttrInterface : AttrInterface<"PoisonAttrInterface"> {
  let cppNamespace = "::mlir::ub";
  let description = "Marks an attribute that says which parts of a value are poison.";
}

def PoisonAttr : AttrDef<UB_Dialect, "Poison", [PoisonAttrInterface]> {
  let mnemonic = "poison";
  let summary = "all of a value is poison";
}

def UB_PoisonOp : Op<UB_Dialect, "poison", [ConstantLike, Pure]> {
  let summary = "a value that means nothing";
  let description = [{
    Arithmetic on poison gives poison. The behaviour is undefined once it decides a branch or an
    address.

    ```mlir
    %lanes = ub.poison : vector<4xf32>
    ```
  }];
  let arguments =
      (ins DefaultValuedAttr<PoisonAttrInterface, "ods_ub_poison_attr_get($_ctxt)">:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict (`<` $value^ `>`)? `:` type($result)";
}

def UB_UnreachableOp : Op<UB_Dialect, "unreachable", [Terminator]> {
  let summary = "ends a block that never runs to its end";
  let description = [{
    The behaviour is undefined if control gets here.

    ```mlir
    func.func @never() -> i32 {
      ub.unreachable
    }
    ```
  }];
  let assemblyFormat = "attr-dict";
}

#endif
