// RUN: ods-opt --allow-unregistered-dialect --mlir-print-debuginfo %s | FileCheck %s
// RUN: ods-opt --allow-unregistered-dialect --mlir-print-debuginfo %s \
// RUN:   | ods-opt --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=LOCAL

// What an argument's location needs comes before the module, and the rest after it.
// CHECK:      #loc2 = loc("oven.c":4:2)
// CHECK-NEXT: #loc6 = loc("dough"(#loc2))
// CHECK:      ^bb0(%arg0: i8 loc("dough"(#loc2))):
// CHECK-NEXT:   "t.a"() : () -> () loc(#loc7)
// CHECK:      #loc3 = loc("oven.c":1:2 to :9)
// CHECK:      #loc7 = loc(callsite(#loc3 at #loc4))

// LOCAL:      ^bb0(%arg0: i8 loc("dough"("oven.c":4:2))):
// LOCAL-NEXT:   loc(callsite("oven.c":1:2 to :9 at "oven.c":1:2 to 3:4))
// LOCAL-NEXT:   loc(fused<"why">["oven.c":8:0, "dough"("oven.c":4:2)])
// LOCAL-NEXT: loc("{{.*}}locations.mlir":[[#@LINE+1]]:3)
  "t.outer"() ({
  ^entry(%x: i8 loc(#later)):
    "t.a"() : () -> () loc(callsite("oven.c":1:2 to :9 at "oven.c":1:2 to 3:4))
    "t.b"() : () -> () loc(#fused)
  }) : () -> ()

#later = loc("dough"("oven.c":4:2))
#fused = loc(fused<"why">["oven.c":8, #later])
