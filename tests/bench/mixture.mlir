// Forty ops of eight dialects, which the `runtime` benchmark repeats into a large module.
func.func private @weight_NNN(f32, index) -> f32

func.func @smooth_NNN(%image: memref<?x64xf32>, %rows: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = arith.constant NNN.5 : f32
  affine.for %i = 0 to %rows {
    affine.for %j = 1 to 63 {
      %left = affine.load %image[%i, %j - 1] : memref<?x64xf32>
      %right = affine.load %image[%i, %j + 1] : memref<?x64xf32>
      %sum = arith.addf %left, %right fastmath<contract> : f32
      %root = math.sqrt %sum : f32
      affine.store %root, %image[%i, %j] : memref<?x64xf32>
    }
  }
  %total = scf.for %i = %c0 to %rows step %c1 iter_args(%so_far = %start) -> (f32) {
    %row = vector.transfer_read %image[%i, %c0], %start {in_bounds = [true]} : memref<?x64xf32>, vector<8xf32>
    %largest = vector.reduction <maximumf>, %row : vector<8xf32> into f32
    %is_more = arith.cmpf ogt, %largest, %so_far : f32
    %next = scf.if %is_more -> (f32) {
      %weighted = func.call @weight_NNN(%largest, %i) : (f32, index) -> f32
      scf.yield %weighted : f32
    } else {
      scf.yield %so_far : f32
    }
    scf.yield %next : f32
  }
  return %total : f32
}

func.func @count_NNN(%limit: i64, %scratch: memref<16xi64>) -> i64 {
  %table = arith.constant dense<[3, 1, 4, NNN]> : vector<4xi64>
  %first = vector.extract %table[2] : i64 from vector<4xi64>
  cf.br ^test(%first : i64)
^test(%n: i64):
  %is_less = arith.cmpi slt, %n, %limit : i64
  cf.cond_br %is_less, ^step, ^done
^step:
  %at = arith.index_cast %n : i64 to index
  %window = memref.subview %scratch[4] [8] [1] : memref<16xi64> to memref<8xi64, strided<[1], offset: 4>>
  %stride = memref.load %window[%at] : memref<8xi64, strided<[1], offset: 4>>
  %more = arith.addi %n, %stride overflow<nsw> : i64
  memref.store %more, %scratch[%at] : memref<16xi64>
  cf.br ^test(%more : i64)
^done:
  %bits = math.ctpop %n : i64
  %mask = arith.constant 255 : i64
  %byte = arith.andi %bits, %mask : i64
  return %byte : i64
}
