func.func private @relu(memref<?xf32>, memref<?xf32>)

// One vector of eight, and three that remain.
memref.global constant @input : memref<11xf32> =
    dense<[1.0, -2.0, 3.0, -4.0, 5.0, -6.0, 7.0, -8.0, 9.0, -10.0, 11.0]>

func.func @main() -> i32 {
  %input = memref.get_global @input : memref<11xf32>
  %output = memref.alloca() : memref<11xf32>
  %from = memref.cast %input : memref<11xf32> to memref<?xf32>
  %to = memref.cast %output : memref<11xf32> to memref<?xf32>
  call @relu(%from, %to) : (memref<?xf32>, memref<?xf32>) -> ()
  %all = affine.vector_load %output[0] : memref<11xf32>, vector<11xf32>
  vector.print %all : vector<11xf32>
  %ok = arith.constant 0 : i32
  return %ok : i32
}
