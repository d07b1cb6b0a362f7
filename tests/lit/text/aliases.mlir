// RUN: ods-opt --allow-unregistered-dialect %s | FileCheck %s
// RUN: ods-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL

// A generic op's regions are searched first, then its types, then its attributes.
// CHECK:      #map = affine_map<() -> (1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #map2 = affine_map<() -> (3)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: !tuple = tuple<{{(i1, )+}}memref<2xi8, #map1>>
// CHECK:      <{unsearched = affine_map<() -> (4)>}>
// CHECK-NEXT: {inner = #map}
// CHECK-NEXT: {a = #set, b = [#map2, #map]} : () -> !tuple

// LOCAL-NOT: #
// LOCAL: {inner = affine_map<() -> (1)>}
// LOCAL-NOT: #

#one = affine_map<() -> (1)>
"t.outer"() <{unsearched = affine_map<() -> (4)>}> ({
  "t.inner"() {inner = #one} : () -> ()
}) {a = affine_set<(i) : (i >= 0)>, b = [affine_map<() -> (3)>, #one]}
  : () -> tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, memref<2xi8, affine_map<(i) -> (i + 2)>>>
