// The dialect that fuzzed formats and snippets belong to.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"

def Fuzz : Dialect { let name = "fuzz"; }
def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"on", 0>, I32EnumAttrCase<"off", 1>]>;
