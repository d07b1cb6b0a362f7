include "mlir/IR/OpBase.td"

def Pump_Dialect : Dialect {
  let name = "pump";
  let cppNamespace = "::pump";
}

def Pump_FillOp : Op<Pump_Dialect, "fill"> {
  let summary = !if(!match("tank", "^t.n"), "Fills a tank", "Fills nothing");
  let arguments = (ins AnyInteger:$litres);
  let assemblyFormat = "$litres attr-dict `:` type($litres)";
}
