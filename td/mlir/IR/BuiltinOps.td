// The builtin ops, under the path that MLIR gives them.
#ifndef ODS_BUILTIN_OPS_TD
#define ODS_BUILTIN_OPS_TD

include "dialects/builtin/BuiltinOps.td"

#endif
