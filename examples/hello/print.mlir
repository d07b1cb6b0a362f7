func.func @main() -> i32 {
  %grid = "hello.constant"() {value = dense<[[0.5, 1.0, 1.5], [2.0, 2.5, -3.0]]> : tensor<2x3xf64>}
      : () -> tensor<2x3xf64>
  hello.print %grid : tensor<2x3xf64>
  hello.world
  %status = arith.constant 0 : i32
  return %status : i32
}
