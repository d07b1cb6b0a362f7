// RUN: ods-opt --split-input-file --verify-diagnostics --lower-to-llvm %s

// expected-note @+1 {{defined here}}
%l = krnl.define_loops 1
// expected-error @+1 {{runs a loop that has been given no bounds}}
krnl.iterate(%l) with () {
  "krnl.print"() {format = "."} : () -> ()
}

// -----
// expected-note @+1 {{defined here}}
%l = krnl.define_loops 1
krnl.iterate(%l) with (%l -> %i = 0 to 4) {
  // expected-error @+1 {{runs a loop that is already running}}
  krnl.iterate(%l) with () {
    "krnl.print"() {format = "."} : () -> ()
  }
}

// -----
// expected-note @+1 {{defined here}}
%l = krnl.define_loops 1
krnl.iterate() with (%l -> %i = 0 to 4) {
  // expected-error @+1 {{uses the index of a loop that is not running here}}
  "krnl.print"(%i) {format = "%lld"} : (index) -> ()
}

// -----
%l = krnl.define_loops 1
// expected-note @+1 {{defined here}}
%outer, %inner = krnl.block %l 2 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
// expected-error @+1 {{runs the inner part of a blocked loop outside the outer}}
krnl.iterate(%inner, %outer) with (%l -> %i = 0 to 4) {
  "krnl.print"() {format = "."} : () -> ()
}

// -----
// expected-note @+1 {{defined here}}
%l = krnl.define_loops 1
%outer, %inner = krnl.block %l 2 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
krnl.iterate(%outer) with (%l -> %i = 0 to 4) {
  "krnl.print"(%i) {format = "%lld"} : (index) -> ()
  // expected-error @+1 {{runs a part of a loop whose index is used outside it}}
  krnl.iterate(%inner) with () {
    "krnl.print"(%i) {format = "%lld"} : (index) -> ()
  }
}

// -----
// expected-note @+1 {{defined here}}
%a, %b = krnl.define_loops 2
krnl.permute(%a, %b) [1, 0] : !krnl.loop, !krnl.loop
krnl.iterate(%a) with (%a -> %i = 0 to 4, %b -> %j = 0 to 4) {
  // expected-error @+1 {{permuted out of the krnl.iterate around it}}
  krnl.iterate(%b) with () {
    "krnl.print"() {format = "."} : () -> ()
  }
}

// -----
func.func @f(%n: index) {
  %l = krnl.define_loops 1
  krnl.unroll %l : !krnl.loop
  // expected-error @+1 {{cannot unroll a loop whose length has no constant limit}}
  krnl.iterate(%l) with (%l -> %i = 0 to %n) {
    "krnl.print"() {format = "."} : () -> ()
  }
  return
}

// -----
func.func @f(%n: index) -> index {
  %l = krnl.define_loops 1
  krnl.parallel(%l) : !krnl.loop
  // expected-error @+1 {{cannot carry values through a parallel loop}}
  %last = krnl.iterate(%l) with (%l -> %i = 0 to 4) iter_args(%seen = %n) -> (index) {
    krnl.yield %i : index
  }
  return %last : index
}

// -----
// expected-note @+1 {{defined here}}
func.func @f(%l: !krnl.loop) {
  // expected-error @+1 {{comes from neither krnl.define_loops nor krnl.block}}
  krnl.unroll %l : !krnl.loop
  return
}

// -----
%l = krnl.define_loops 1
// expected-error @+1 {{uses a loop, and has no lowering to affine}}
krnl.specialized_kernel(%l) : !krnl.loop

// -----
!tiled = memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
func.func @f(%m: !tiled) -> index {
  // expected-error @+1 {{has no strides}}
  %at = krnl.get_linear_offset_index %m at [5] : !tiled
  return %at : index
}

// -----
func.func @f() {
  // expected-error @+1 {{have no lowering}}
  "krnl.runtime_instrument_init"() {tag = 1} : () -> ()
  return
}

// -----
func.func @f() -> memref<2xf32> {
  // expected-error @+1 {{its value must be numbers that fill its result}}
  %g = "krnl.global"() {name = "g", shape = [2]} : () -> memref<2xf32>
  return %g : memref<2xf32>
}

// -----
%l = krnl.define_loops 1
krnl.unroll %l : !krnl.loop
// expected-remark @+2 {{would pass the limit}}
// expected-error @+1 {{cannot unroll so long a loop}}
krnl.iterate(%l) with (%l -> %i = 0 to 5000000) {
  "krnl.print"() {format = "."} : () -> ()
}
