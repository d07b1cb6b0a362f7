// RUN: ods-opt --allow-unregistered-dialect %s | ods-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: #distinct = distinct[0]<"held">

// Only an array leaves out the usual type of a number.
// CHECK: {list = [7, 7 : i8, 2.500000e+00, 0x7FF8000000000000 : f64, true, unit, {n = 7 : i64}]}
"t.op"() {list = [7, 7 : i8, 2.5, 0x7FF8000000000000 : f64, true, unit, {n = 7}]} : () -> ()

// CHECK: {"9 lives", a.b = "tab\09quote\22slash\\\C3\BC", typed = "x" : i8}
"t.op"() {typed = "x" : i8, "a.b" = "tab\tquote\"slash\\ü", "9 lives" = unit} : () -> ()

// CHECK: {path = @outer::@"in ner"::@leaf}
"t.op"() {path = @"outer"::@"in ner"::@leaf} : () -> ()

// CHECK: {a = strided<[]>, b = strided<[?, 16], offset: -4>, c = array<i8>, d = array<i8: 1, 2>}
"t.op"() {a = strided<[], offset: 0>, b = strided<[?, 0x10], offset: -4>, c = array<i8>, d = array<i8: 1, 2>} : () -> ()

// CHECK: {ids = [distinct[1]<>, #distinct, distinct[2]<>, distinct[1]<>]}
"t.op"() {ids = [distinct[70]<>, distinct[5]<"held">, distinct[6]<unit>, distinct[70]<>]} : () -> ()

// CHECK: {a = #far.mode<x y> : i8, b = #far<1 + 1>}
"t.op"() {a = #far<mode<x y>> : i8, b = #far<1 + 1>} : () -> ()

// CHECK: "t.op"() <{p = 1 : i64}> {q = 2 : i64}
// CHECK: "t.op"() <"anything">
"t.op"() <{p = 1}> {q = 2} : () -> ()
"t.op"() <"anything"> : () -> ()

// Resources are printed in the order of their use, and only if they are used.
// CHECK:      {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       "second one": "0x02000000BEEF",
// CHECK-NEXT:       first: "0x0100000007"
// CHECK-NEXT:     }
"t.op"() {a = dense_resource<"second one"> : tensor<i16>, b = dense_resource<first> : tensor<i8>} : () -> ()
{-# dialect_resources: {builtin: {first: "0x0100000007", idle: "0x01000000", "second one": "0x02000000beef"}} #-}
