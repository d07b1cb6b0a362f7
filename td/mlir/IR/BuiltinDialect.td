// The dialect that every context has.
#ifndef ODS_BUILTIN_DIALECT_TD
#define ODS_BUILTIN_DIALECT_TD

include "mlir/IR/OpBase.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let cppNamespace = "::mlir";
  let summary = "The ops that every context knows";
  let description = [{
    A module to hold everything else, and a cast to stand between types while a conversion is
    under way. The builtin types and attributes belong to the runtime itself.
  }];
}

#endif
