// Loops and affine maps mean the same however they are transformed before they are lowered.
// REQUIRES: lli
// DEFINE: %{run} = --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts %s \
// DEFINE:   | ods-translate --mlir-to-llvmir | lli | FileCheck %s --match-full-lines
// RUN: ods-opt %{run}
// RUN: ods-opt --inline --canonicalize %{run}
// RUN: ods-opt --affine-loop-unroll=unroll-factor=3 %{run}
// RUN: ods-opt --affine-loop-unroll=unroll-factor=-1 --canonicalize %{run}
// RUN: ods-opt --affine-loop-tile=tile-sizes=3,2 --affine-loop-unroll=unroll-factor=2 %{run}

func.func private @putchar(i32) -> i32

// Prints the last three digits of 500 + x.
func.func private @show(%x: index) {
  %shifted = affine.apply affine_map<(x) -> (x + 500)>(%x)
  %digits:4 = affine.delinearize_index %shifted into (10, 10, 10) : index, index, index, index
  affine.for %i = 0 to 4 {
    %code = scf.index_switch %i -> index
    case 0 { scf.yield %digits#1 : index }
    case 1 { scf.yield %digits#2 : index }
    case 2 { scf.yield %digits#3 : index }
    default {
      %newline = arith.constant -38 : index
      scf.yield %newline : index
    }
    %ascii = affine.apply affine_map<(c) -> (c + 48)>(%code)
    %char = arith.index_cast %ascii : index to i32
    func.call @putchar(%char) : (i32) -> i32
  }
  return
}

func.func private @sum_below(%n: index) {
  %zero = arith.constant 0 : index
  %sum = affine.for %i = 2 to %n step 2 iter_args(%a = %zero) -> index {
    %b = arith.addi %a, %i : index
    affine.yield %b : index
  }
  call @show(%sum) : (index) -> ()
  return
}

func.func @main() -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %five = arith.constant 5 : index
  %minus = arith.constant -7 : index

  // -3 * 100 + -2 * 10 + 2
  // CHECK: 182
  %divided = affine.apply affine_map<(x) -> (x floordiv 3 * 100 + x ceildiv 3 * 10 + x mod 3)>(%minus)
  call @show(%divided) : (index) -> ()

  // CHECK-NEXT: 500
  // CHECK-NEXT: 572
  %limit = affine.linearize_index [%five, %zero] by (3) : index
  %larger = affine.max affine_map<(x) -> (x + 2, 4)>(%limit)
  call @sum_below(%minus) : (index) -> ()
  call @sum_below(%larger) : (index) -> ()

  // Pascal's triangle: 10 choose 5.
  // CHECK-NEXT: 752
  %grid = memref.alloca() : memref<6x6xindex>
  scf.forall (%i, %j) in (6, 6) { memref.store %one, %grid[%i, %j] : memref<6x6xindex> }
  affine.for %i = 1 to 6 {
    affine.for %j = 1 to 6 {
      %up = affine.load %grid[%i - 1, %j] : memref<6x6xindex>
      %left = affine.load %grid[%i, %j - 1] : memref<6x6xindex>
      %both = arith.addi %up, %left : index
      affine.store %both, %grid[%i, %j] : memref<6x6xindex>
    }
  }
  %corner = affine.load %grid[5, 5] : memref<6x6xindex>
  call @show(%corner) : (index) -> ()

  // The pairs on or below the diagonal, in every other row: 1 + 3 + 5.
  // CHECK-NEXT: 509
  %count = affine.parallel (%i, %j) = (0, max(0, %minus)) to (6, min(9, 6)) step (2, 1)
      reduce ("addi") -> i32 {
    %hit = affine.if affine_set<(i, j) : (i - j >= 0)>(%i, %j) -> index {
      affine.yield %one : index
    } else {
      affine.yield %zero : index
    }
    %narrow = arith.index_cast %hit : index to i32
    affine.yield %narrow : i32
  }
  %wide = arith.index_cast %count : i32 to index
  call @show(%wide) : (index) -> ()

  // CHECK-NEXT: 756
  %power = scf.while (%x = %one) : (index) -> index {
    %is_small = arith.cmpi slt, %x, %corner : index
    scf.condition(%is_small) %x : index
  } do {
  ^double(%y: index):
    %twice = scf.execute_region -> index {
      %z = arith.addi %y, %y : index
      scf.yield %z : index
    }
    scf.yield %twice : index
  }
  call @show(%power) : (index) -> ()

  // 100, 150 and 200, of which a signed loop would see none.
  // CHECK-NEXT: 503
  %from = arith.constant 100 : i8
  %to = arith.constant 201 : i8
  %by = arith.constant 50 : i8
  %trips = scf.for unsigned %i = %from to %to step %by iter_args(%a = %zero) -> index : i8 {
    %b = arith.addi %a, %one : index
    scf.yield %b : index
  }
  call @show(%trips) : (index) -> ()

  %status = arith.constant 0 : i32
  return %status : i32
}
