// RUN: not odsgen -check %s 2>&1 | grep -E ': (error|warning):' \
// RUN:   | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
include "mlir/IR/OpBase.td"

def Loom : Dialect { let name = "loom"; }

def Spaced : TypeDef<Loom, "Spaced"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: the mnemonic "two-ply" could not be parsed
  let mnemonic = "two-ply";
}

def Swapped : TypeDef<Loom, "Swapped"> {
  let mnemonic = "swapped";
  // CHECK: :[[@LINE+1]]:{{.*}} error: type 'loom.swapped' lists 'IsCommutative', which is a trait of ops
  let traits = [Commutative];
}

def Twice : TypeDef<Loom, "Twice"> {
  let mnemonic = "twice";
  // CHECK: :[[@LINE+1]]:{{.*}} error: type 'loom.twice' has two parameters called 'ply'
  let parameters = (ins "int":$ply, "int":$ply);
}

def Selves : AttrDef<Loom, "Selves"> {
  let mnemonic = "selves";
  // CHECK: :[[@LINE+1]]:{{.*}} error: attribute 'loom.selves' has a self type already: 'one'
  let parameters = (ins AttributeSelfTypeParameter<"">:$one, AttributeSelfTypeParameter<"">:$other);
  let assemblyFormat = "";
}
