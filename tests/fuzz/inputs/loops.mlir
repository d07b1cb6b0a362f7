func.func private @twice(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @loops(%m: memref<8x6xf32>, %n: index, %c: i1) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %seed = arith.constant 3 : i32
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 6 {
      %x = affine.load %m[%i, %j] : memref<8x6xf32>
      %y = math.exp %x : f32
      affine.store %y, %m[%i, %j] : memref<8x6xf32>
    }
  }
  %sum = scf.for %i = %zero to %n step %one iter_args(%s = %seed) -> i32 {
    %t = func.call @twice(%s) : (i32) -> i32
    scf.yield %t : i32
  }
  cf.cond_br %c, ^done(%sum : i32), ^done(%seed : i32)
^done(%r: i32):
  return %r : i32
}
