// Has `Input` in each kind of place where code is translated.
include "dialect.td"

def Sized : OpInterface<"Sized"> {
  let methods = [InterfaceMethod<"", "int64_t", "getSize", (ins "unsigned":$index), "", Input>];
}

def Box : TypeDef<Fuzz, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$type, DefaultValuedParameter<"unsigned", Input>:$width);
  let assemblyFormat = "`<` $type (`,` $width^)? `>`";
  let builders = [TypeBuilder<(ins "::mlir::Type":$type), Input>];
}

def AOp : Op<Fuzz, "a", [Sized, PredOpTrait<"holds", CPred<Input>>,
                         TypesMatchWith<"matches", "lhs", "result", Input>]> {
  let arguments = (ins Type<CPred<Input>, "type">:$lhs, Variadic<AnyType>:$inputs,
                       Attr<CPred<Input>, "attribute">:$value,
                       DefaultValuedAttr<I64Attr, Input>:$axis);
  let results = (outs AnyType:$result);
  let builders = [OpBuilder<(ins "::mlir::Value":$lhs, "::mlir::ValueRange":$inputs,
                                 "::mlir::Type":$type, "int64_t":$axis), Input>];
}
