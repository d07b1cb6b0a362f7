// The patterns are in Inputs/KnitPatterns.td. The plugin includes no header of arith.
// RUN: rm -rf %t && mkdir %t && split-file %s %t
// RUN: odsgen -check %S/Inputs/KnitPatterns.td
// RUN: odsgen -gen-rewriters -name=knit %S/Inputs/KnitPatterns.td -o %t/knit-patterns.inc
// RUN: %build-plugin %S/Inputs/Knit.td %t/knit %S/Inputs/knit.c -I%t
// DEFINE: %{opt} = ods-opt --load-dialect-plugin=%t/knit/plugin.so --canonicalize
// RUN: %{opt} %t/all.mlir | FileCheck %s
// RUN: %{opt} %t/places.mlir --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC
// RUN: %{opt} %t/all.mlir --debug-only=greedy-rewriter 2>&1 | FileCheck %s --check-prefix=WHY
// RUN: not %{opt} %t/broken.mlir 2>&1 | FileCheck %s --check-prefix=BROKEN

// WHY-DAG: $x is not the same in each place
// WHY-DAG: 'input' of knit.case must be: 32-bit float
// WHY-DAG: 'input' of knit.case is not result #1 of knit.split

//--- all.mlir
// CHECK-LABEL: @nested
// CHECK: %[[KEPT:.*]] = "knit.case"(%0)
// CHECK-NEXT: return %arg0, %[[KEPT]]
func.func @nested(%x: i8) -> (i8, i8) {
  %0 = "knit.purl"(%x) : (i8) -> i8
  %1 = "knit.purl"(%0) : (i8) -> i8
  %2 = "knit.case"(%1) {name = "nested"} : (i8) -> i8
  %3 = "knit.case"(%0) {name = "nested"} : (i8) -> i8
  return %2, %3 : i8, i8
}

// CHECK-LABEL: @equal_values
// CHECK: "knit.purl"(%arg0)
// CHECK-NEXT: "knit.case"(%1)
func.func @equal_values(%x: i8, %y: i8) {
  %0 = "knit.join"(%x, %x) : (i8, i8) -> i8
  %1 = "knit.join"(%x, %y) : (i8, i8) -> i8
  "knit.case"(%0) {name = "same"} : (i8) -> i8
  "knit.case"(%1) {name = "same"} : (i8) -> i8
  return
}

// CHECK-LABEL: @equal_attributes
// CHECK: "knit.rows"() <{count = 5 : i32, needle = 4 : i32}> : () -> f16
// CHECK-NEXT: "knit.case"(%3)
func.func @equal_attributes() {
  %0 = "knit.rows"() {count = 5 : i32} : () -> i8
  %1 = "knit.rows"() {count = 6 : i32} : () -> i8
  %2 = "knit.join"(%0, %0) : (i8, i8) -> i8
  %3 = "knit.join"(%0, %1) : (i8, i8) -> i8
  "knit.case"(%2) {name = "same-attr"} : (i8) -> f16
  "knit.case"(%3) {name = "same-attr"} : (i8) -> f16
  return
}

// CHECK-LABEL: @types
// CHECK-NEXT: "knit.cast"(%arg0) : (f32) -> i1
// CHECK-NEXT: "knit.case"(%arg1)
func.func @types(%x: f32, %y: f64) {
  "knit.case"(%x) {name = "typed"} : (f32) -> i1
  "knit.case"(%y) {name = "typed"} : (f64) -> i1
  return
}

// CHECK-LABEL: @attributes
// CHECK: "knit.rows"() <{count = 4 : i32, needle = 9 : i32, note = "rib"}>
// CHECK-NEXT: "knit.case"(%1)
// CHECK-NEXT: "knit.case"(%2)
// CHECK-NEXT: "knit.case"(%0)
// CHECK-NEXT: "knit.rows"() <{count = 10 : i32, needle = 10 : i32}>
func.func @attributes() {
  %0 = "knit.rows"() {count = 10 : i32, note = "rib"} : () -> i8
  %1 = "knit.rows"() {count = 9 : i32, note = "rib"} : () -> i8
  %2 = "knit.rows"() {count = 10 : i32} : () -> i8
  "knit.case"(%0) {name = "attrs"} : (i8) -> i8
  "knit.case"(%1) {name = "attrs"} : (i8) -> i8
  "knit.case"(%2) {name = "attrs"} : (i8) -> i8
  "knit.case"(%0) {name = "absent"} : (i8) -> i8
  "knit.case"(%2) {name = "absent"} : (i8) -> i8
  return
}

// CHECK-LABEL: @enums
// CHECK: <{fibre = #knit.fibre<silk>, tension = 2 : i32}> : () -> f16
// CHECK-NEXT: <{fibre = #knit.fibre<wool>, tension = 1 : i32}> : () -> f16
// CHECK-NEXT: "knit.case"(%2)
func.func @enums() {
  %0 = "knit.yarn"() {tension = 1 : i32, fibre = #knit.fibre<wool>} : () -> i8
  %1 = "knit.yarn"() {tension = 2 : i32, fibre = #knit.fibre<silk>} : () -> i8
  %2 = "knit.yarn"() {tension = 1 : i32, fibre = #knit.fibre<silk>} : () -> i8
  "knit.case"(%0) {name = "enum"} : (i8) -> f16
  "knit.case"(%1) {name = "enum"} : (i8) -> f16
  "knit.case"(%2) {name = "enum"} : (i8) -> f16
  return
}

// After the first, each case fails one constraint.
// CHECK-LABEL: @constraints
// CHECK: "knit.cast"(%arg1)
// CHECK-COUNT-4: "knit.case"
func.func @constraints(%x: i8, %y: f32) -> i8 {
  %0 = "knit.join"(%x, %y) : (i8, f32) -> f16
  %1 = "knit.join"(%x, %x) : (i8, i8) -> f16
  %2 = "knit.join"(%y, %x) : (f32, i8) -> f16
  %3 = "knit.join"(%x, %0) : (i8, f16) -> f16
  "knit.case"(%0) {name = "constraints"} : (f16) -> i8
  "knit.case"(%1) {name = "constraints"} : (f16) -> i8
  "knit.case"(%2) {name = "constraints"} : (f16) -> i8
  "knit.case"(%3) {name = "constraints"} : (f16) -> i8
  %used = "knit.case"(%0) {name = "constraints"} : (f16) -> i8
  return %used : i8
}

// CHECK-LABEL: @either
// CHECK: "knit.cast"(%arg1)
// CHECK-NEXT: "knit.cast"(%arg0)
// CHECK-NEXT: "knit.case"(%3)
func.func @either(%x: i8, %y: i8, %z: i8) {
  %0 = "knit.join"(%x, %y) : (i8, i8) -> i8
  %1 = "knit.join"(%0, %x) : (i8, i8) -> i8
  %2 = "knit.join"(%y, %0) : (i8, i8) -> i8
  %3 = "knit.join"(%z, %0) : (i8, i8) -> i8
  "knit.case"(%1) {name = "either"} : (i8) -> i8
  "knit.case"(%2) {name = "either"} : (i8) -> i8
  "knit.case"(%3) {name = "either"} : (i8) -> i8
  return
}

// CHECK-LABEL: @variadic
// CHECK: "knit.bundle"(%arg1, %0, %arg1, %arg0)
// CHECK-NEXT: "knit.case"(%2)
// CHECK-NEXT: "knit.case"(%1)
// CHECK-NEXT: "knit.bundle"(%arg1) : (i8) -> f16
func.func @variadic(%x: i1, %y: i8) {
  %0 = "knit.purl"(%x) : (i1) -> i1
  %1 = "knit.bundle"(%0, %y) : (i1, i8) -> i8
  %2 = "knit.bundle"(%y) : (i8) -> i8
  "knit.case"(%1) {name = "variadic"} : (i8) -> f16
  "knit.case"(%2) {name = "variadic"} : (i8) -> f16
  "knit.case"(%1) {name = "each"} : (i8) -> f16
  "knit.case"(%2) {name = "each"} : (i8) -> f16
  return
}

// CHECK-LABEL: @one_result
// CHECK: "knit.case"(%0#0)
// CHECK-NEXT: "knit.cast"(%0#0)
func.func @one_result(%x: i8) {
  %0:2 = "knit.split"(%x) : (i8) -> (i8, i8)
  "knit.case"(%0#0) {name = "second"} : (i8) -> i8
  "knit.case"(%0#1) {name = "second"} : (i8) -> i8
  return
}

// CHECK-LABEL: @native_matcher
// CHECK: %[[ROWS:.*]] = "knit.rows"() <{count = 7 : i32, needle = 4 : i32}> : () -> i8
// CHECK-NEXT: "knit.join"(%arg0, %[[ROWS]])
// CHECK-NEXT: "knit.case"(%1)
// CHECK-NEXT: "knit.case"(%arg0)
func.func @native_matcher(%x: i8) {
  %0 = "knit.cast"(%x) {mark = 7 : i32} : (i8) -> i8
  %1 = "knit.cast"(%x) {mark = "seven"} : (i8) -> i8
  "knit.case"(%0) {name = "matcher"} : (i8) -> i8
  "knit.case"(%1) {name = "matcher"} : (i8) -> i8
  "knit.case"(%x) {name = "matcher"} : (i8) -> i8
  return
}

// CHECK-LABEL: @two_dialects
// CHECK-NEXT: %0 = "knit.rows"() <{count = 3 : i32, needle = 4 : i32}> : () -> i32
// CHECK-NEXT: arith.muli %arg0, %0
func.func @two_dialects(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %0 = arith.addi %x, %three : i32
  %1 = "knit.case"(%0) {name = "dialects"} : (i32) -> i32
  return %1 : i32
}

// CHECK-LABEL: @several_results
// CHECK-NEXT: %0 = "knit.purl"(%arg0)
// CHECK-NEXT: "knit.mark"(%0)
// CHECK-NEXT: %1 = "knit.cast"(%0) : (i1) -> f16
// CHECK-NEXT: %2:2 = "knit.split"(%arg0) : (i1) -> (i1, i8)
// CHECK-NEXT: %3:2 = "knit.split"(%arg0) : (i1) -> (f32, f64)
// CHECK-NEXT: %4:2 = "knit.split"(%arg0) {flagged}
// CHECK-NEXT: return %1, %0, %2#1, %2#0, %3#0, %3#1, %4#0, %4#1
func.func @several_results(%x: i1) -> (f16, i1, i8, i1, f32, f64, i1, i1) {
  %0:2 = "knit.fork"(%x) {name = "two"} : (i1) -> (f16, i1)
  %1:2 = "knit.fork"(%x) {name = "swap"} : (i1) -> (i8, i1)
  %2:2 = "knit.fork"(%x) {name = "whole"} : (i1) -> (f32, f64)
  %3:2 = "knit.fork"(%x) {name = "native"} : (i1) -> (i1, i1)
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1, %3#0, %3#1 : f16, i1, i8, i1, f32, f64, i1, i1
}

// CHECK-LABEL: @groups
// CHECK-NEXT: %0 = "knit.purl"(%arg0)
// CHECK-NEXT: %1:2 = "knit.fray"(%arg1) : (i8) -> (f32, f64)
// CHECK-NEXT: %2:2 = "knit.cable"(%arg1) <{operandSegmentSizes = array<i32: 0, 1>}> : (i8) -> (i8, i8)
// CHECK-NEXT: "knit.mark"(%arg0)
// CHECK-NEXT: return %0, %1#1, %2#0
func.func @groups(%x: i1, %y: i8) -> (i1, f64, i8) {
  %0:3 = "knit.cable"(%x, %y) {operandSegmentSizes = array<i32: 0, 2>} : (i1, i8) -> (i1, f32, f64)
  %1 = "knit.case"(%y) {name = "optional"} : (i8) -> i8
  "knit.drop"(%0#0) : (i1) -> ()
  return %0#0, %0#2, %1 : i1, f64, i8
}

// CHECK-LABEL: @native_code
// CHECK: %1 = "knit.rows"() <{count = 42 : i32, needle = 4 : i32}> : () -> i16
// CHECK-NEXT: %2 = "knit.purl"(%1)
// CHECK-NEXT: "knit.cast"(%2) : (i16) -> f16
// CHECK-NEXT: "knit.cast"(%0) {flagged}
func.func @native_code() {
  %0 = "knit.rows"() {count = 21 : i32} : () -> i8
  "knit.case"(%0) {name = "code"} : (i8) -> f16
  "knit.case"(%0) {name = "supplement"} : (i8) -> f16
  return
}

// CHECK-LABEL: @benefit
// CHECK: count = 1
// CHECK-NEXT: count = 2
// CHECK-NEXT: count = 3
func.func @benefit(%x: i8, %y: f32) {
  %0 = "knit.purl"(%x) : (i8) -> i8
  %1 = "knit.purl"(%y) : (f32) -> f32
  "knit.case"(%x) {name = "benefit"} : (i8) -> i8
  "knit.case"(%0) {name = "benefit"} : (i8) -> i8
  "knit.case"(%1) {name = "benefit"} : (f32) -> i8
  return
}

//--- places.mlir
// LOC: "knit.purl"{{.*}} loc("named")
// LOC-NEXT: "knit.purl"{{.*}} loc(fused<"why">["outer", "inner"])
// LOC-NEXT: "knit.purl"{{.*}} loc("inner")
// LOC-NEXT: "knit.cast"{{.*}} loc(fused["outer", "inner"])
// LOC: "knit.cast"{{.*}} -> f16 loc("last")
func.func @places(%x: i8) {
  %0 = "knit.cast"(%x) : (i8) -> i8 loc("inner")
  "knit.case"(%0) {name = "location"} : (i8) -> i8 loc("outer")
  %1 = "knit.cast"(%x) : (i8) -> i8
      loc(fused["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p"])
  "knit.case"(%1) {name = "location"} : (i8) -> f16 loc("last")
  return
}

//--- broken.mlir
// BROKEN: error: 'knit.cast' op cannot be built with NULL for 'input'
func.func @broken(%x: i8) {
  "knit.case"(%x) {name = "broken"} : (i8) -> i8
  return
}
