// Ops and attributes that lack only a format.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Mill : Dialect { let name = "mill"; }

class MillOp<string format, dag ins_ = (ins), list<Trait> traits = []>
    : Op<Mill, !tolower(NAME), traits> {
  let arguments = ins_;
  let assemblyFormat = format;
}
class Grain<string format> : MillOp<format, (ins I32:$grain)>;
class Both<string format, Constraint first, Constraint second = first>
    : MillOp<format, (ins first:$first, second:$second)>;
class Lists<string format>
    : MillOp<format, (ins Variadic<I32>:$first, Variadic<I32>:$second), [AttrSizedOperandSegments]>;
class Body<string format> : MillOp<format, (ins OptionalAttr<I64Attr>:$speed)> {
  let regions = (region AnyRegion:$body);
}
class MillAttr<string format, dag parameters_ = (ins "int":$first, "int":$second)>
    : AttrDef<Mill, NAME> {
  let mnemonic = !tolower(NAME);
  let parameters = parameters_;
  let assemblyFormat = format;
}

defvar MaybeInt = OptionalAttr<I64Attr>;
defvar IntOrZero = DefaultValuedParameter<"int", "0">;
