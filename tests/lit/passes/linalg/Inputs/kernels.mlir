// Structured ops of every kind, on views into larger buffers. After each, a hash of the output's
// whole buffer is printed, so a write past the edge shows. All values are small whole numbers, so
// no order of summing rounds. `compare` fills in the sizes: $M is a number, and $m that or `?`.

!pool = memref<40x48xf32>
!mk = memref<$mx$kxf32, strided<[48, 1]>>
!kn = memref<$kx$nxf32, strided<[48, 1]>>
!nk = memref<$nx$kxf32, strided<[48, 1]>>
!mn = memref<$mx$nxf32, strided<[48, 1]>>
!nm = memref<$nx$mxf32, strided<[48, 1]>>
!m = memref<$mxf32>
!n = memref<$nxf32>
!k = memref<$kxf32>

func.func @scramble(%pool: !pool, %seed: index) {
  affine.for %i = 0 to 40 {
    affine.for %j = 0 to 48 {
      %n = affine.apply affine_map<(i, j)[s] -> ((i * 29 + j * 13 + s) mod 23 mod 11 - 5)>(%i, %j)[%seed]
      %int = arith.index_cast %n : index to i32
      %x = arith.sitofp %int : i32 to f32
      affine.store %x, %pool[%i, %j] : !pool
    }
  }
  return
}

func.func @show(%pool: !pool) {
  %zero = arith.constant 0 : i64
  %prime = arith.constant 1000003 : i64
  %hash = affine.for %at = 0 to 1920 iter_args(%h = %zero) -> i64 {
    %x = affine.load %pool[%at floordiv 48, %at mod 48] : !pool
    %int = arith.fptosi %x : f32 to i64
    %scaled = arith.muli %h, %prime : i64
    %next = arith.addi %scaled, %int : i64
    affine.yield %next : i64
  }
  vector.print %hash : i64
  %seed = arith.constant 9 : index
  call @scramble(%pool, %seed) : (!pool, index) -> ()
  return
}

#mn = affine_map<(m, n) -> (m, n)>
#m = affine_map<(m, n) -> (m)>

func.func @kernels(%a: !mk, %b: !kn, %bt: !nk, %in: !mn, %flipped: !nm, %k: !k, %n: !n,
                   %out: !mn, %m: !m, %pool: !pool, %image: !pool) {
  linalg.matmul ins(%a, %b : !mk, !kn) outs(%out : !mn)
  call @show(%pool) : (!pool) -> ()

  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                                 affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %bt : !mk, !nk) outs(%out : !mn)
  call @show(%pool) : (!pool) -> ()

  linalg.matvec ins(%a, %k : !mk, !k) outs(%m : !m)
  call @show(%pool) : (!pool) -> ()

  %three = arith.constant 3.0 : f32
  linalg.fill ins(%three : f32) outs(%out : !mn)
  call @show(%pool) : (!pool) -> ()

  linalg.max ins(%in, %out : !mn, !mn) outs(%out : !mn)
  call @show(%pool) : (!pool) -> ()

  linalg.transpose ins(%flipped : !nm) outs(%out : !mn) permutation = [1, 0]
  call @show(%pool) : (!pool) -> ()

  linalg.broadcast ins(%n : !n) outs(%out : !mn) dimensions = [0]
  call @show(%pool) : (!pool) -> ()

  // Lanes that are off must count neither in a sum, nor in a maximum.
  linalg.reduce ins(%in : !mn) outs(%m : !m) dimensions = [1] (%x: f32, %sum: f32) {
    %term = arith.addf %x, %three : f32
    %next = arith.addf %term, %sum : f32
    linalg.yield %next : f32
  }
  call @show(%pool) : (!pool) -> ()

  %floor = arith.constant -99.0 : f32
  linalg.fill ins(%floor : f32) outs(%m : !m)
  linalg.generic {indexing_maps = [#mn, #m], iterator_types = ["parallel", "reduction"]}
      ins(%in : !mn) outs(%m : !m) {
  ^step(%x: f32, %peak: f32):
    %one = arith.constant 1.0 : f32
    %square = arith.mulf %x, %x : f32
    %negative = arith.negf %square : f32
    %low = arith.subf %negative, %one : f32
    %higher = arith.maximumf %peak, %low : f32
    linalg.yield %higher : f32
  }
  call @show(%pool) : (!pool) -> ()

  // A reduction whose order matters.
  linalg.generic {indexing_maps = [#mn, #m], iterator_types = ["parallel", "reduction"]}
      ins(%in : !mn) outs(%m : !m) {
  ^step(%x: f32, %so_far: f32):
    %next = arith.subf %x, %so_far : f32
    linalg.yield %next : f32
  }
  call @show(%pool) : (!pool) -> ()

  // Indices, and a division whose divisor is zero just past the last column.
  %c1 = arith.constant 1 : index
  %width = memref.dim %out, %c1 : !mn
  linalg.generic {indexing_maps = [#mn], iterator_types = ["parallel", "parallel"]} outs(%out : !mn) {
  ^step(%old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %hundred = arith.constant 100 : index
    %row = arith.muli %i, %hundred : index
    %left = arith.subi %width, %j : index
    %quotient = arith.divui %row, %left : index
    %int = arith.index_cast %quotient : index to i32
    %x = arith.sitofp %int : i32 to f32
    linalg.yield %x : f32
  }
  call @show(%pool) : (!pool) -> ()

  // A convolution with a dilation and an offset.
  %filter = memref.subview %image[30, 7] [3, 2] [1, 1]
      : !pool to memref<3x2xf32, strided<[48, 1], offset: 1447>>
  linalg.generic {indexing_maps = [affine_map<(y, x, v, u) -> (y + v * 2, x + u + 1)>,
                                   affine_map<(y, x, v, u) -> (v, u)>,
                                   affine_map<(y, x, v, u) -> (y, x)>],
                  iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%image, %filter : !pool, memref<3x2xf32, strided<[48, 1], offset: 1447>>) outs(%out : !mn) {
  ^step(%pixel: f32, %weight: f32, %sum: f32):
    %term = arith.mulf %pixel, %weight : f32
    %next = arith.addf %term, %sum : f32
    linalg.yield %next : f32
  }
  call @show(%pool) : (!pool) -> ()

  // A pooling with strides of 2.
  linalg.generic {indexing_maps = [affine_map<(y, x, v, u) -> (y * 2 + v, x * 2 + u)>,
                                   affine_map<(y, x, v, u) -> (v, u)>,
                                   affine_map<(y, x, v, u) -> (y, x)>],
                  iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%image, %filter : !pool, memref<3x2xf32, strided<[48, 1], offset: 1447>>) outs(%out : !mn) {
  ^step(%pixel: f32, %unused: f32, %least: f32):
    %next = arith.minimumf %pixel, %least : f32
    linalg.yield %next : f32
  }
  call @show(%pool) : (!pool) -> ()
  return
}

func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c9 = arith.constant 9 : index
  %x = memref.alloca() : !pool
  %y = memref.alloca() : !pool
  %z = memref.alloca() : !pool
  call @scramble(%x, %c1) : (!pool, index) -> ()
  call @scramble(%y, %c4) : (!pool, index) -> ()
  call @scramble(%z, %c9) : (!pool, index) -> ()
  %a0 = memref.subview %x[0, 0] [$M, $K] [1, 1] : !pool to memref<$Mx$Kxf32, strided<[48, 1]>>
  %b0 = memref.subview %y[0, 0] [$K, $N] [1, 1] : !pool to memref<$Kx$Nxf32, strided<[48, 1]>>
  %bt0 = memref.subview %y[0, 0] [$N, $K] [1, 1] : !pool to memref<$Nx$Kxf32, strided<[48, 1]>>
  %in0 = memref.subview %x[0, 0] [$M, $N] [1, 1] : !pool to memref<$Mx$Nxf32, strided<[48, 1]>>
  %flipped0 = memref.subview %x[0, 0] [$N, $M] [1, 1] : !pool to memref<$Nx$Mxf32, strided<[48, 1]>>
  %out0 = memref.subview %z[0, 0] [$M, $N] [1, 1] : !pool to memref<$Mx$Nxf32, strided<[48, 1]>>
  %k0 = memref.reinterpret_cast %y to offset: [0], sizes: [$K], strides: [1] : !pool to memref<$Kxf32>
  %n0 = memref.reinterpret_cast %y to offset: [0], sizes: [$N], strides: [1] : !pool to memref<$Nxf32>
  %m0 = memref.reinterpret_cast %z to offset: [0], sizes: [$M], strides: [1] : !pool to memref<$Mxf32>
  %a = memref.cast %a0 : memref<$Mx$Kxf32, strided<[48, 1]>> to !mk
  %b = memref.cast %b0 : memref<$Kx$Nxf32, strided<[48, 1]>> to !kn
  %bt = memref.cast %bt0 : memref<$Nx$Kxf32, strided<[48, 1]>> to !nk
  %in = memref.cast %in0 : memref<$Mx$Nxf32, strided<[48, 1]>> to !mn
  %flipped = memref.cast %flipped0 : memref<$Nx$Mxf32, strided<[48, 1]>> to !nm
  %out = memref.cast %out0 : memref<$Mx$Nxf32, strided<[48, 1]>> to !mn
  %k = memref.cast %k0 : memref<$Kxf32> to !k
  %n = memref.cast %n0 : memref<$Nxf32> to !n
  %m = memref.cast %m0 : memref<$Mxf32> to !m
  call @kernels(%a, %b, %bt, %in, %flipped, %k, %n, %out, %m, %z, %x)
      : (!mk, !kn, !nk, !mn, !nm, !k, !n, !mn, !m, !pool, !pool) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
