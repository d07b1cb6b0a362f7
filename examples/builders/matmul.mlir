func.func @multiply(%a: memref<?x3xf32>, %b: memref<3x2xf32>) -> memref<?x2xf32> {
  %x = builtin.unrealized_conversion_cast %a : memref<?x3xf32> to tensor<?x3xf32>
  %y = builtin.unrealized_conversion_cast %b : memref<3x2xf32> to tensor<3x2xf32>
  %z = "onnx.MatMul"(%x, %y) : (tensor<?x3xf32>, tensor<3x2xf32>) -> tensor<?x2xf32>
  %product = builtin.unrealized_conversion_cast %z : tensor<?x2xf32> to memref<?x2xf32>
  return %product : memref<?x2xf32>
}

memref.global constant @a : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>
memref.global constant @b : memref<3x2xf32> = dense<[[1.0, -1.0], [10.0, 0.5], [100.0, 0.0]]>

func.func @main() -> i32 {
  %a = memref.get_global @a : memref<2x3xf32>
  %b = memref.get_global @b : memref<3x2xf32>
  %rows = memref.cast %a : memref<2x3xf32> to memref<?x3xf32>
  %product = call @multiply(%rows, %b) : (memref<?x3xf32>, memref<3x2xf32>) -> memref<?x2xf32>
  affine.for %i = 0 to 2 {
    %row = affine.vector_load %product[%i, 0] : memref<?x2xf32>, vector<2xf32>
    vector.print %row : vector<2xf32>
  }
  memref.dealloc %product : memref<?x2xf32>
  %ok = arith.constant 0 : i32
  return %ok : i32
}
