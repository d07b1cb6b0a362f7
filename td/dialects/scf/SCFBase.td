// The scf dialect without its ops.
#ifndef ODS_SCF_BASE_TD
#define ODS_SCF_BASE_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def SCF_Dialect : Dialect {
  let name = "scf";
  let cppNamespace = "::mlir::scf";
  let summary = "Loops and conditionals as ops with regions";
  let description = [{
    Control enters a region at its top and leaves by its terminator, which passes values on. To
    build these ops from C, see `ods/loops.h`.
  }];
}

class SCF_Op<string mnemonic, list<Trait> traits = []> : Op<SCF_Dialect, mnemonic, traits>;

// An op that runs its regions. `flow` names the methods in which it departs from the usual order.
class SCF_RegionOp<string mnemonic, list<Trait> traits = [], list<string> flow = []>
    : SCF_Op<mnemonic, traits # [RecursiveMemoryEffects,
                                 DeclareOpInterfaceMethods<RegionBranchOpInterface, flow>]> {
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
  let hasCanonicalizeMethod = true;
}

defvar SCF_Yields = SingleBlockImplicitTerminator<"scf.yield">;

#endif
