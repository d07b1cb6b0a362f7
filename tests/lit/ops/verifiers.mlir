// RUN: %build-plugin %S/Inputs/Yard.td %t %S/Inputs/yard-hooks.c
// RUN: ods-opt --load-dialect-plugin=%t/plugin.so --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %s | FileCheck %s

%i, %f, %t, %u = "other.make"() : () -> (i32, f32, tensor<2xf32>, tensor<3xf32>)
// CHECK: "yard.load"{{.*}} priority = 7 : i64, weight = 3 : i32}>
"yard.load"(%i, %f, %f) <{weight = 3 : i32, operandSegmentSizes = array<i32: 1, 2, 0>}> : (i32, f32, f32) -> ()
// CHECK: %train = "yard.couple"
%0 = "yard.couple"(%t, %t) {yard.mark} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
%1:3 = "yard.unpack"(%t) : (tensor<2xf32>) -> (f32, f32, index)
// CHECK: %first, %rest:2 = "yard.pair"
%p:3 = "yard.pair"(%f) <{resultSegmentSizes = array<i32: 1, 2>}> : (f32) -> (i32, f32, f32)
%2 = "yard.widen"(%i) <{factor = 2 : i32}> : (i32) -> i64
"yard.shed"() <{sym_name = "north"}> ({
  "yard.inspect"(%t, %u) {seal} : (tensor<2xf32>, tensor<3xf32>) -> ()
  "yard.gate"() : () -> ()
}) : () -> ()
// CHECK: "yard.visit"
"yard.visit"() <{shed = @north}> : () -> ()

// -----
%i = "other.make"() : () -> i32
// expected-error @+1 {{'crates'}}
"yard.load"(%i, %i) <{weight = 3 : i32, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()

// -----
%i = "other.make"() : () -> i32
// expected-error @+1 {{operandSegmentSizes}}
"yard.load"(%i) <{weight = 3 : i32, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32) -> ()

// -----
%i = "other.make"() : () -> i32
// expected-error @+1 {{'weight'}}
"yard.load"(%i) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()

// -----
%i, %f = "other.make"() : () -> (i32, f32)
// expected-error @+1 {{'yard.pair' op}}
"yard.pair"(%i, %f) <{resultSegmentSizes = array<i32: 0, 0>}> : (i32, f32) -> ()

// -----
%i = "other.make"() : () -> i32
// expected-error @+1 {{lengths}}
"yard.sort"(%i) <{lengths = array<i32: 1, 1>}> : (i32) -> ()

// -----
%i, %f = "other.make"() : () -> (i32, f32)
// expected-error @+1 {{requires the same}}
%0 = "yard.couple"(%i, %f) : (i32, f32) -> i32

// -----
// A compatible shape meets the trait, but is not what is inferred.
%t = "other.make"() : () -> tensor<2xf32>
// expected-error @+1 {{but its inputs give (tensor<2xf32>)}}
%0 = "yard.couple"(%t, %t) : (tensor<2xf32>, tensor<2xf32>) -> tensor<?xf32>

// -----
%t = "other.make"() : () -> tensor<2xf32>
// expected-error @+1 {{requires that the item is an element of the box}}
%0:3 = "yard.unpack"(%t) : (tensor<2xf32>) -> (f64, f64, index)

// -----
%t = "other.make"() : () -> tensor<2xf32>
// expected-error @+1 {{copy, item}}
%0:3 = "yard.unpack"(%t) : (tensor<2xf32>) -> (f64, f32, index)

// -----
%i = "other.make"() : () -> i32
// expected-error @+1 {{but its inputs give (i96)}}
%0 = "yard.widen"(%i) <{factor = 3 : i32}> : (i32) -> i64

// -----
// expected-error @+1 {{must end with 'yard.gate'}}
"yard.shed"() <{sym_name = "north"}> ({
  "other.end"() : () -> ()
}) : () -> ()

// -----
// expected-error @+1 {{takes nothing in}}
"yard.shed"() <{sym_name = "north"}> ({
^entry(%a: i32):
  "yard.gate"() : () -> ()
}) : () -> ()

// -----
// expected-error @+1 {{'inside'}}
"yard.shed"() <{sym_name = "north"}> ({}) : () -> ()

// -----
// expected-error @+1 {{finds no shed}}
"yard.visit"() <{shed = @south}> : () -> ()

// -----
// expected-error @+1 {{has a mark with a value}}
"other.make"() {yard.mark = 1} : () -> ()

// -----
// Each of the next four mends the fault that the one before reports.
%t, %m = "other.make"() : () -> (tensor<2xf32>, tensor<2x2xf32>)
// expected-error @+1 {{must stand directly inside one of}}
"yard.inspect"(%t, %m) : (tensor<2xf32>, tensor<2x2xf32>) -> ()

// -----
"other.depot"() ({
^entry(%t: tensor<2xf32>, %m: tensor<2x2xf32>):
  // expected-error @+1 {{rank}}
  "yard.inspect"(%t, %m) : (tensor<2xf32>, tensor<2x2xf32>) -> ()
}) : () -> ()

// -----
"other.depot"() ({
^entry(%t: tensor<2xf32>):
  // expected-error @+1 {{has no seal}}
  "yard.inspect"(%t, %t) : (tensor<2xf32>, tensor<2xf32>) -> ()
}) : () -> ()

// -----
"other.depot"() ({
^entry(%t: tensor<2xf32>):
  // expected-error @+1 {{compares a thing with itself}}
  "yard.inspect"(%t, %t) {seal} : (tensor<2xf32>, tensor<2xf32>) -> ()
}) : () -> ()
