// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @show(%numbers: tensor<2xf32>) {
  // expected-error @+1 {{must be tensor of 64-bit float values or memref of 64-bit float values}}
  hello.print %numbers : tensor<2xf32>
  return
}

// -----

// expected-error @+1 {{must be dense 64-bit floats}}
%whole = "hello.constant"() {value = dense<1> : tensor<i64>} : () -> tensor<f64>

// -----

// expected-error @+1 {{does not fit its result 'tensor<3xf64>'}}
%short = "hello.constant"() {value = dense<1.0> : tensor<2xf64>} : () -> tensor<3xf64>
