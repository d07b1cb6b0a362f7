// llvm.emit_c_interface gives each function a partner for C to call; see main.c.

func.func @matmul_relu(%a: tensor<4x8xf32>, %b: tensor<8x16xf32>) -> tensor<4x16xf32>
    attributes {llvm.emit_c_interface} {
  %0 = my.matmul %a, %b : tensor<4x8xf32>, tensor<8x16xf32> -> tensor<4x16xf32>
  %1 = my.relu %0 : tensor<4x16xf32> -> tensor<4x16xf32>
  return %1 : tensor<4x16xf32>
}

!matrix = tensor<?x?xf32>

func.func @any_matmul_relu(%a: !matrix, %b: !matrix) -> !matrix attributes {llvm.emit_c_interface} {
  %0 = my.matmul %a, %b : !matrix, !matrix -> !matrix
  %1 = my.relu %0 : !matrix -> !matrix
  return %1 : !matrix
}

// relu(relu(x * w + x) * w) + x
func.func @residual(%x: !matrix, %w: !matrix) -> !matrix attributes {llvm.emit_c_interface} {
  %0 = my.matmul %x, %w : !matrix, !matrix -> !matrix
  %1 = my.add %0, %x : !matrix, !matrix -> !matrix
  %2 = my.relu %1 : !matrix -> !matrix
  %3 = func.call @any_matmul_relu(%2, %w) : (!matrix, !matrix) -> !matrix
  %4 = my.add %3, %x : !matrix, !matrix -> !matrix
  return %4 : !matrix
}
