// REQUIRES: lli
// RUN: ods-opt --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s
// RUN: ods-opt --inline --canonicalize --lower-to-llvm %s | ods-translate --mlir-to-llvmir | lli \
// RUN:   | FileCheck --match-full-lines %s

!line = memref<?xi8, strided<[?], offset: ?>>
!grid = memref<?x?xi8, strided<[?, ?], offset: ?>>

// abcd
// efgh
// ijkl
memref.global "private" constant @letters : memref<3x4xi8> =
    dense<[[97, 98, 99, 100], [101, 102, 103, 104], [105, 106, 107, 108]]>
memref.global @counter : memref<i32> = dense<3>
memref.global "private" @spare : memref<2x2xi8> = uninitialized

func.func private @putchar(i32) -> i32

func.func private @put(%char: i8) {
  %wide = arith.extui %char : i8 to i32
  %0 = call @putchar(%wide) : (i32) -> i32
  return
}

func.func private @show_line(%line: !line) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %newline = arith.constant 10 : i8
  %length = memref.dim %line, %c0 : !line
  scf.for %i = %c0 to %length step %c1 {
    %char = memref.load %line[%i] : !line
    func.call @put(%char) : (i8) -> ()
  }
  call @put(%newline) : (i8) -> ()
  return
}

func.func private @show(%grid: !grid) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %grid, %c0 : !grid
  %columns = memref.dim %grid, %c1 : !grid
  scf.for %i = %c0 to %rows step %c1 {
    %row = memref.subview %grid[%i, 0] [1, %columns] [1, 1] : !grid to !line
    func.call @show_line(%row) : (!line) -> ()
  }
  return
}

func.func private @show_any(%any: memref<*xi8>) {
  %grid = memref.cast %any : memref<*xi8> to !grid
  call @show(%grid) : (!grid) -> ()
  return
}

func.func private @show_digit(%number: index) {
  %zero = arith.constant 48 : i8
  %newline = arith.constant 10 : i8
  %narrow = arith.index_cast %number : index to i8
  %digit = arith.addi %zero, %narrow : i8
  call @put(%digit) : (i8) -> ()
  call @put(%newline) : (i8) -> ()
  return
}

func.func private @views(%all: !grid, %one: index, %two: index) {
  // CHECK: fh
  // CHECK-NEXT: jl
  %corner = memref.subview %all[%one, 1] [%two, %two] [1, %two] : !grid to !grid
  call @show(%corner) : (!grid) -> ()
  // CHECK-NEXT: fj
  // CHECK-NEXT: hl
  %turned = memref.transpose %corner (r, c) -> (c, r) : !grid to !grid
  call @show(%turned) : (!grid) -> ()
  // A column's stride is that of the rows.
  // CHECK-NEXT: gk
  %column = memref.subview %all[1, 2] [%two, %one] [1, 1] : !grid to !grid
  %merged = memref.collapse_shape %column [[0, 1]] : !grid into !line
  call @show_line(%merged) : (!line) -> ()
  // CHECK-NEXT: bd
  // CHECK-NEXT: fh
  %flat = memref.collapse_shape %all [[0, 1]] : !grid into !line
  %four = arith.addi %two, %two : index
  %odd = memref.subview %flat[1] [%four] [2] : !line to !line
  %pairs = memref.expand_shape %odd [[0, 1]] output_shape [%two, %two] : !line into !grid
  call @show(%pairs) : (!grid) -> ()
  // CHECK-NEXT: ji
  %buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %corner
      : !grid -> memref<i8>, index, index, index, index, index
  %start = arith.addi %offset, %strides#0 : index
  %back = memref.reinterpret_cast %buffer to offset: [%start], sizes: [%sizes#1], strides: [-1]
      : memref<i8> to !line
  call @show_line(%back) : (!line) -> ()
  // CHECK-NEXT: 4
  %width = memref.dim %all, %one : !grid
  call @show_digit(%width) : (index) -> ()
  return
}

func.func private @copies(%all: !grid, %two: index) {
  %part = memref.subview %all[1, 0] [%two, %two] [1, 3] : !grid to !grid
  %heap = memref.alloc(%two) {alignment = 256} : memref<?x2xi8>
  %any_heap = memref.cast %heap : memref<?x2xi8> to memref<*xi8>
  // CHECK-NEXT: eh
  // CHECK-NEXT: il
  memref.copy %part, %heap : !grid to memref<?x2xi8>
  call @show_any(%any_heap) : (memref<*xi8>) -> ()
  // CHECK-NEXT: eh
  // CHECK-NEXT: il
  %spare = memref.get_global @spare : memref<2x2xi8>
  %any_spare = memref.cast %spare : memref<2x2xi8> to memref<*xi8>
  memref.copy %heap, %spare : memref<?x2xi8> to memref<2x2xi8>
  call @show_any(%any_spare) : (memref<*xi8>) -> ()
  // CHECK-NEXT: ei
  // CHECK-NEXT: hl
  %turned = memref.transpose %part (r, c) -> (c, r) : !grid to !grid
  %any_turned = memref.cast %turned : !grid to memref<*xi8>
  memref.copy %any_turned, %any_heap : memref<*xi8> to memref<*xi8>
  call @show_any(%any_heap) : (memref<*xi8>) -> ()
  // CHECK-NEXT: ei
  // CHECK-NEXT: hl
  memref.copy %any_turned, %spare : memref<*xi8> to memref<2x2xi8>
  call @show_any(%any_spare) : (memref<*xi8>) -> ()
  // CHECK-NEXT: 0
  %address = memref.extract_aligned_pointer_as_index %heap : memref<?x2xi8> -> index
  %c256 = arith.constant 256 : index
  %excess = arith.remui %address, %c256 : index
  call @show_digit(%excess) : (index) -> ()
  memref.dealloc %any_heap : memref<*xi8>
  return
}

func.func private @shapes(%all: memref<3x4xi8>, %one: index, %two: index) {
  %c0 = arith.constant 0 : index
  %rows = arith.constant 2 : i16
  %columns = arith.constant 6 : i16
  %shape = memref.alloca() : memref<2xi16>
  memref.store %rows, %shape[%c0] : memref<2xi16>
  memref.store %columns, %shape[%one] : memref<2xi16>
  // CHECK-NEXT: abcdef
  // CHECK-NEXT: ghijkl
  %wide = memref.reshape %all(%shape) : (memref<3x4xi8>, memref<2xi16>) -> memref<?x?xi8>
  %grid = memref.cast %wide : memref<?x?xi8> to !grid
  call @show(%grid) : (!grid) -> ()
  // CHECK-NEXT: abcdef
  // CHECK-NEXT: ghijkl
  %list = memref.cast %shape : memref<2xi16> to memref<?xi16>
  %any = memref.reshape %all(%list) : (memref<3x4xi8>, memref<?xi16>) -> memref<*xi8>
  %far = memref.memory_space_cast %any : memref<*xi8> to memref<*xi8, 1>
  %near = memref.memory_space_cast %far : memref<*xi8, 1> to memref<*xi8>
  call @show_any(%near) : (memref<*xi8>) -> ()
  // CHECK-NEXT: 2
  // CHECK-NEXT: 6
  %rank = memref.rank %any : memref<*xi8>
  call @show_digit(%rank) : (index) -> ()
  %size = memref.dim %any, %one : memref<*xi8>
  call @show_digit(%size) : (index) -> ()
  // CHECK-NEXT: cde
  // CHECK-NEXT: fgh
  %bytes = memref.collapse_shape %all [[0, 1]] : memref<3x4xi8> into memref<12xi8>
  %view = memref.view %bytes[%two][%two] : memref<12xi8> to memref<?x3xi8>
  %seen = memref.cast %view : memref<?x3xi8> to !grid
  call @show(%seen) : (!grid) -> ()
  // CHECK-NEXT: ab
  %long = memref.alloc() : memref<12xi8>
  memref.copy %bytes, %long : memref<12xi8> to memref<12xi8>
  %short = memref.realloc %long(%two) : memref<12xi8> to memref<?xi8>
  %line = memref.cast %short : memref<?xi8> to !line
  call @show_line(%line) : (!line) -> ()
  memref.dealloc %short : memref<?xi8>
  return
}

func.func private @atomics() {
  %two = arith.constant 2 : i32
  %counter = memref.get_global @counter : memref<i32>
  %three = memref.atomic_rmw muli %two, %counter[] : (i32, memref<i32>) -> i32
  %six = memref.atomic_rmw addi %three, %counter[] : (i32, memref<i32>) -> i32
  %nine = memref.load %counter[] : memref<i32>
  %cell = memref.alloca() : memref<f32>
  %real = arith.sitofp %nine : i32 to f32
  memref.store %real, %cell[] : memref<f32>
  %0 = memref.generic_atomic_rmw %cell[] : memref<f32> {
  ^bb0(%old: f32):
    %root = math.sqrt %old : f32
    memref.atomic_yield %root : f32
  }
  // CHECK-NEXT: 9
  %sum = memref.alloca_scope -> index {
    %copy = memref.alloca() : memref<f32>
    memref.copy %cell, %copy : memref<f32> to memref<f32>
    %root = memref.load %copy[] : memref<f32>
    %whole = arith.fptosi %root : f32 to i32
    %total = arith.addi %whole, %six : i32
    %index = arith.index_cast %total : i32 to index
    memref.alloca_scope.return %index : index
  }
  call @show_digit(%sum) : (index) -> ()
  return
}

func.func @main() -> i32 {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %letters = memref.get_global @letters : memref<3x4xi8>
  %all = memref.cast %letters : memref<3x4xi8> to !grid
  call @views(%all, %one, %two) : (!grid, index, index) -> ()
  call @copies(%all, %two) : (!grid, index) -> ()
  call @shapes(%letters, %one, %two) : (memref<3x4xi8>, index, index) -> ()
  call @atomics() : () -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
