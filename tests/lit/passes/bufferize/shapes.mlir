// Ops of higher rank and of unknown size, run with both layouts at function boundaries.
// REQUIRES: lli
// DEFINE: %{run} = --buffer-deallocation-pipeline --lower-to-llvm \
// DEFINE:   | %source/tests/property/run-checked %t | FileCheck %s
// RUN: ods-opt %s --one-shot-bufferize=bufferize-function-boundaries %{run}
// RUN: ods-opt %s --one-shot-bufferize='bufferize-function-boundaries \
// RUN:   function-boundary-type-conversion=identity-layout-map' %{run}

!grid = tensor<?x?xi32>

// Shows the top left corner, with -1 past the ends.
func.func @show(%t: !grid) {
  %c0 = arith.constant 0 : index
  %none = arith.constant -1 : i32
  %corner = vector.transfer_read %t[%c0, %c0], %none : !grid, vector<3x4xi32>
  vector.print %corner : vector<3x4xi32>
  return
}

func.func @mark(%t: !grid) -> !grid {
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %u = tensor.insert %nine into %t[%c1, %c1] : !grid
  return %u : !grid
}

// Both copy a tensor whose rank, and so whose layout, is known only at run time.
func.func @choose(%first: i1, %a: tensor<*xi32>, %b: tensor<*xi32>) -> tensor<*xi32> {
  %chosen = arith.select %first, %a, %b : tensor<*xi32>
  return %chosen : tensor<*xi32>
}

func.func @as_grid(%any: tensor<*xi32>, %sizes: tensor<2xindex>) -> !grid {
  %grid = tensor.reshape %any(%sizes) : (tensor<*xi32>, tensor<2xindex>) -> !grid
  return %grid : !grid
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %fixed = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %t = tensor.cast %fixed : tensor<2x3xi32> to !grid

  // CHECK: ( ( 7, 7, 7, 7 ), ( 1, 2, 3, 7 ), ( 4, 5, 6, 7 ) )
  %padded = tensor.pad %t low[%c1, 0] high[0, 1] {
  ^border(%i: index, %j: index):
    tensor.yield %seven : i32
  } : !grid to !grid
  call @show(%padded) : (!grid) -> ()

  // CHECK-NEXT: ( ( 1, 2, 3, 7 ), ( 4, 5, 6, 7 ), ( -1, -1, -1, -1 ) )
  %column = tensor.splat %seven[%c2] : tensor<?x1xi32>
  %wide = tensor.concat dim(1) %t, %column : (!grid, tensor<?x1xi32>) -> !grid
  call @show(%wide) : (!grid) -> ()

  // The callee writes to a slice.
  // CHECK-NEXT: ( ( 1, 2, 3, 7 ), ( 4, 5, 9, 7 ), ( -1, -1, -1, -1 ) )
  %odd = tensor.extract_slice %wide[0, 0] [%c2, %c2] [1, 2] : !grid to !grid
  %marked = call @mark(%odd) : (!grid) -> !grid
  %whole = tensor.insert_slice %marked into %wide[0, 0] [%c2, %c2] [1, 2] : !grid into !grid
  call @show(%whole) : (!grid) -> ()

  // A slice with gaps cannot be viewed as one row.
  // CHECK-NEXT: ( ( 2, 3, 5, 6 ), ( -1, -1, -1, -1 ), ( -1, -1, -1, -1 ) )
  %right = tensor.extract_slice %t[0, 1] [2, 2] [1, 1] : !grid to tensor<2x2xi32>
  %flat = tensor.collapse_shape %right [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %row = tensor.expand_shape %flat [[0, 1]] output_shape [1, 4] : tensor<4xi32> into tensor<1x4xi32>
  %any_row = tensor.cast %row : tensor<1x4xi32> to !grid
  call @show(%any_row) : (!grid) -> ()

  // CHECK-NEXT: ( ( 1, 2, -1, -1 ), ( 3, 4, -1, -1 ), ( 5, 6, -1, -1 ) )
  %unranked = tensor.cast %t : !grid to tensor<*xi32>
  %two = tensor.rank %unranked : tensor<*xi32>
  %three = tensor.dim %unranked, %c1 : tensor<*xi32>
  %sizes = tensor.from_elements %three, %two : tensor<2xindex>
  %tall = tensor.reshape %t(%sizes) : (!grid, tensor<2xindex>) -> !grid
  call @show(%tall) : (!grid) -> ()

  // CHECK-NEXT: ( ( 1, 2, 3, -1 ), ( 5, 6, 7, -1 ), ( -1, -1, -1, -1 ) )
  %rows = tensor.generate %c2, %c3 {
  ^element(%i: index, %j: index):
    %number = arith.index_cast %i : index to i32
    tensor.yield %number : i32
  } : !grid
  %sum = arith.addi %rows, %t : !grid
  %floats = tensor.bitcast %sum : !grid to tensor<?x?xf32>
  %unsigned = tensor.bitcast %floats : tensor<?x?xf32> to tensor<?x?xui32>
  %back = tensor.bitcast %unsigned : tensor<?x?xui32> to !grid
  %own = bufferization.alloc_tensor() copy(%back) : !grid
  call @show(%own) : (!grid) -> ()

  // CHECK-NEXT: ( ( 0, 7, -1, -1 ), ( 7, 7, -1, -1 ), ( -1, -1, -1, -1 ) )
  %square = tensor.from_elements %zero, %seven, %seven, %seven : tensor<2x2xi32>
  %any_square = tensor.cast %square : tensor<2x2xi32> to !grid
  call @show(%any_square) : (!grid) -> ()

  // CHECK-NEXT: ( ( 5, -1, -1, -1 ), ( -1, -1, -1, -1 ), ( -1, -1, -1, -1 ) )
  %five = tensor.extract_slice %t[1, 1] [%c1, %c1] [1, 1] : !grid to !grid
  %scalar = tensor.collapse_shape %five [] : !grid into tensor<i32>
  %boxed = tensor.expand_shape %scalar [] output_shape [%c1, %c1] : tensor<i32> into !grid
  call @show(%boxed) : (!grid) -> ()

  // A slice stays one while its rank is forgotten.
  // CHECK-NEXT: ( ( 2, -1, -1, -1 ), ( 5, -1, -1, -1 ), ( -1, -1, -1, -1 ) )
  %middle_column = tensor.extract_slice %t[0, 1] [2, 1] [1, 1] : !grid to tensor<2xi32>
  %rankless = tensor.cast %middle_column : tensor<2xi32> to tensor<*xi32>
  %upright = tensor.from_elements %c2, %c1 : tensor<2xindex>
  %again = tensor.reshape %rankless(%upright) : (tensor<*xi32>, tensor<2xindex>) -> !grid
  call @show(%again) : (!grid) -> ()

  // CHECK-NEXT: ( ( 2, -1, -1, -1 ), ( 5, -1, -1, -1 ), ( -1, -1, -1, -1 ) )
  %by_call = call @as_grid(%rankless, %upright) : (tensor<*xi32>, tensor<2xindex>) -> !grid
  call @show(%by_call) : (!grid) -> ()

  // CHECK-NEXT: ( ( 1, 2, 3, -1 ), ( 4, 5, 6, -1 ), ( -1, -1, -1, -1 ) )
  %no = arith.constant false
  %chosen = call @choose(%no, %rankless, %unranked) : (i1, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  %chosen_grid = tensor.cast %chosen : tensor<*xi32> to !grid
  call @show(%chosen_grid) : (!grid) -> ()
  return %zero : i32
}
