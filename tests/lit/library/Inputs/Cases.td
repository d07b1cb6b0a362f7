// A dialect with an op for each case. cases.awk turns the comments after each into IR.
include "mlir/IR/BuiltinAttributes.td"
include "mlir/IR/BuiltinTypes.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Lib : Dialect { let name = "lib"; }

class TypeCase<TypeConstraint constraint> : Op<Lib, NAME> {
  let results = (outs constraint:$result);
}

class AttrCase<Constraint constraint> : Op<Lib, NAME> {
  let arguments = (ins constraint:$value);
}

class TraitCase<list<Trait> traits> : Op<Lib, NAME, traits> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$r);
}
