func.func @mix(%x: f64, %n: index, %m: memref<?xf64>) -> (i256, f128) attributes {
    table = dense<[1.5, -0.25, 1.0e-7]> : tensor<3xf32>, "caf\C3\A9" = 1234567.125 : f80} {
  %big = arith.constant 123456789012345678901234567890123456789 : i256
  %square = arith.muli %big, %big : i256
  %tenth = arith.constant 0.1 : f128
  %a = arith.constant 1000.5 : f64
  %b = arith.constant 0.125 : f64
  %sum = arith.addf %a, %b : f64
  affine.for %i = 0 to %n {
    %y = arith.mulf %x, %sum fastmath<ninf> : f64
    affine.store %y, %m[%i] : memref<?xf64>
  }
  return %square, %tenth : i256, f128
}
