// The builtin ops, under the path that MLIR gives them.
#ifndef ODS_MLIR_BUILTIN_OPS_TD
#define ODS_MLIR_BUILTIN_OPS_TD

include "dialects/builtin/BuiltinOps.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/CastInterfaces.td"

#endif
