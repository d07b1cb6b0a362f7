// REQUIRES: lli
// RUN: ods-opt --lower-to-llvm %s | ods-translate --mlir-to-llvmir > %t.ll
// RUN: lli %t.ll | FileCheck %s
// RUN: FileCheck %s --check-prefix=LL < %t.ll

!ints = memref<2x4xi32>

func.func @counting() -> !ints {
  %g = "krnl.global"() {name = "printf", shape = [2, 4], alignment = 32,
      value = dense<[[1, 2, 3, 4], [5, 6, 7, -8]]> : tensor<2x4xi32>} : () -> !ints
  return %g : !ints
}

// CHECK: [2, 4] of i32, 100%:
// CHECK-NEXT: 9 9 9 3
// CHECK-NEXT: 4 5 9 9
// CHECK-NEXT: 1 2 9 3
// CHECK-NEXT: 4 5 9 9
// CHECK-NEXT: offset 7
func.func @buffers(%one: index, %two: index, %three: index) {
  %from = call @counting() : () -> !ints
  %to = memref.alloca() : !ints
  %nine = arith.constant 9 : i32
  %count = arith.constant 3 : i64
  krnl.memset %to, %nine : !ints
  "krnl.memcpy"(%to, %from, %count, %three, %two) : (!ints, !ints, i64, index, index) -> ()
  "krnl.print_tensor"(%to) {msg = "%s of %t, 100%:\n%d%e"} : (!ints) -> ()

  %zero = arith.constant 0 : index
  %pair = arith.constant 2 : i64
  "krnl.memcpy"(%to, %from, %pair, %zero, %zero) : (!ints, !ints, i64, index, index) -> ()
  "krnl.print_tensor"(%to) {msg = "%d%e"} : (!ints) -> ()
  %part = memref.subview %to[0, %one] [2, 2] [%one, 2]
      : !ints to memref<2x2xi32, strided<[?, 2], offset: ?>>
  %at = krnl.get_linear_offset_index %part at [1, %one] : memref<2x2xi32, strided<[?, 2], offset: ?>>
  "krnl.print"(%at) {format = "offset %lld\n"} : (index) -> ()
  return
}

// CHECK-NEXT: lane -8
func.func @vectors(%one: index) {
  %all = call @counting() : () -> !ints
  %any = memref.cast %all : !ints to memref<2x?xi32>
  %pairs = krnl.vector_type_cast %any : memref<2x?xi32> to memref<2x?xvector<2xi32>>
  %pair = krnl.load %pairs[%one, %one] : memref<2x?xvector<2xi32>>
  %lane = vector.extract %pair[1] : i32 from vector<2xi32>
  %byte = arith.trunci %lane : i32 to i8
  "krnl.print"(%byte) {format = "lane %d\n"} : (i8) -> ()
  return
}

// Copies of the op share one constant, which is written as bytes.
// LL: @krnl.wide = private constant [20000 x i8] c"\00\00 @\00\00 @
// LL-SAME: align 128
// LL-NOT: @krnl.wide{{.*}} = private
// CHECK-NEXT: 2.5 2.5 2.5
func.func @constants() {
  %l = krnl.define_loops 1
  krnl.unroll %l : !krnl.loop
  krnl.iterate(%l) with (%l -> %i = 4997 to 5000) {
    %g = "krnl.global"() {name = "wide", shape = [5000], alignment = 128,
                          value = dense<2.5> : tensor<5000xf32>} : () -> memref<5000xf32>
    %x = krnl.load %g[%i] : memref<5000xf32>
    "krnl.print"(%x) {format = "%g "} : (f32) -> ()
  }
  return
}

// CHECK-SAME: 1.0472 0.523599 0.463648 0.962424 0.481212 0.549306 0.5205 0.546302 2 0 1
func.func @functions(%half: f32) {
  %more = arith.constant 1.5 : f32
  %0 = "krnl.acos"(%half) : (f32) -> f32
  %1 = "krnl.asin"(%half) : (f32) -> f32
  %2 = "krnl.atan"(%half) : (f32) -> f32
  %3 = "krnl.acosh"(%more) : (f32) -> f32
  %4 = "krnl.asinh"(%half) : (f32) -> f32
  %5 = "krnl.atanh"(%half) : (f32) -> f32
  %halves = vector.broadcast %half : f32 to vector<2xf32>
  %errors = "krnl.erf"(%halves) : (vector<2xf32>) -> vector<2xf32>
  %6 = vector.extract %errors[1] : f32 from vector<2xf32>
  %7 = "krnl.tan"(%half) : (f32) -> f32
  %8 = "krnl.round_even"(%more) : (f32) -> f32
  %nan = "krnl.acos"(%more) : (f32) -> f32
  %is_inf = "krnl.isinf"(%nan) : (f32) -> i1
  %is_nan = "krnl.isnan"(%nan) : (f32) -> i1
  %9 = arith.uitofp %is_inf : i1 to f32
  %10 = arith.uitofp %is_nan : i1 to f32
  %all = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : vector<11xf32>
  %row = memref.alloca() : memref<11xf32>
  affine.vector_store %all, %row[0] : memref<11xf32>, vector<11xf32>
  "krnl.print_tensor"(%row) {msg = "%d%e"} : (memref<11xf32>) -> ()
  return
}

// Bounds that come from memory, on a loop that is blocked and unrolled: 0, 0 + 1, 0 + 1 + 2, ...
// CHECK-NEXT: sums 0 1 3 6
func.func @ragged_rows(%zero: index) {
  %lengths = call @counting() : () -> !ints
  "krnl.print"() {format = "sums"} : () -> ()
  %rows, %cells = krnl.define_loops 2
  %outer, %inner = krnl.block %cells 3 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  krnl.unroll %inner : !krnl.loop
  krnl.iterate(%rows) with (%rows -> %row = 0 to 4) {
    %length = krnl.load %lengths[%zero, %row] : !ints
    %end = arith.index_cast %length : i32 to index
    %all = krnl.iterate(%outer, %inner) with (%cells -> %i = 0 to %end)
        iter_args(%sum = %zero) -> (index) {
      %next = arith.addi %sum, %i : index
      krnl.yield %next : index
    }
    "krnl.print"(%all) {format = " %lld"} : (index) -> ()
  }
  return
}

// Integers, a batch, and lengths that come from the shapes. The first product stops after one
// column; the second goes on to the end of its tile.
// CHECK-NEXT: 0 0
// CHECK-NEXT: 0 0
// CHECK-NEXT: 22 14
// CHECK-NEXT: 70 46
!batch = memref<2x2x2xi32>
func.func @products(%zero: index, %one: index, %two: index) {
  %a = call @counting() : () -> !ints
  %c = memref.alloca() : !batch
  %nothing = arith.constant 0 : i32
  krnl.memset %c, %nothing : !batch
  %l:3 = krnl.define_loops 3
  krnl.matmul %a[%zero, %zero], %a[%zero, %zero], %c[%one, %zero, %zero], (%l#0, %l#1, %l#2),
      (%zero, %zero, %zero), (%two, %one, %two)
      : !ints, !ints, !batch, (!krnl.loop, !krnl.loop, !krnl.loop)
  krnl.matmul %a[%zero, %zero], %a[%zero, %zero], %c[%one, %zero, %zero], (%l#0, %l#1, %l#2),
      (%zero, %zero, %zero), (%two, %one, %two) {overcompute = true}
      : !ints, !ints, !batch, (!krnl.loop, !krnl.loop, !krnl.loop)
  "krnl.print_tensor"(%c) {msg = "\n%d"} : (!batch) -> ()
  return
}

func.func @main() -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %half = arith.constant 0.5 : f32
  call @buffers(%one, %two, %three) : (index, index, index) -> ()
  call @vectors(%one) : (index) -> ()
  call @constants() : () -> ()
  call @functions(%half) : (f32) -> ()
  call @ragged_rows(%zero) : (index) -> ()
  call @products(%zero, %one, %two) : (index, index, index) -> ()
  %success = arith.constant 0 : i32
  return %success : i32
}
