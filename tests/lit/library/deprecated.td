// Older names still work, and draw a warning that gives today's.
// RUN: odsgen -gen-op-defs %s -o %t 2>&1 | FileCheck %s
// RUN: grep -q ODS_TRAIT_ALWAYS_SPECULATABLE %t
include "mlir/Interfaces/SideEffectInterfaces.td"

def Old : Dialect { let name = "old"; }

// CHECK: deprecated.td:[[@LINE+1]]:{{.*}} warning: {{.*}}write Pure instead
def QuietOp : Op<Old, "quiet", [NoSideEffect]>;
