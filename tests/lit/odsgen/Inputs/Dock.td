include "mlir/IR/OpBase.td"

def Dock_Dialect : Dialect {
  let name = "dock";
  let cppNamespace = "::dock";
}

class Dock_Op<string mnemonic, list<Trait> traits = []> : Op<Dock_Dialect, mnemonic, traits>;
