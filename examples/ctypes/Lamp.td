include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Lamp_Dialect : Dialect {
  let name = "lamp";
  let cppNamespace = "::lamp";
}

def Lamp_BulbType : TypeDef<Lamp_Dialect, "Bulb"> {
  let mnemonic = "bulb";
  let parameters = (ins "unsigned":$watts);
  let assemblyFormat = "`<` $watts `>`";
}

def Lamp_FitOp : Op<Lamp_Dialect, "fit"> {
  let arguments = (ins StrAttr:$room);
  let results = (outs Lamp_BulbType:$bulb);
  let assemblyFormat = "`in` $room attr-dict `:` qualified(type($bulb))";
}

def Lamp_LightOp : Op<Lamp_Dialect, "light"> {
  let arguments = (ins Variadic<Lamp_BulbType>:$bulbs, I32Attr:$minutes);
  let assemblyFormat = "$bulbs `for` $minutes attr-dict `:` type($bulbs)";
}
