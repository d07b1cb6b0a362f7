func.func @buffers(%a: memref<4x6xf32>, %b: memref<6x2xf32>) -> f32 {
  %zero = arith.constant 0 : index
  %c = memref.alloc() : memref<4x2xf32>
  linalg.matmul ins(%a, %b : memref<4x6xf32>, memref<6x2xf32>) outs(%c : memref<4x2xf32>)
  %v = vector.load %c[%zero, %zero] : memref<4x2xf32>, vector<2xf32>
  %r = vector.reduction <add>, %v : vector<2xf32> into f32
  return %r : f32
}
