// RUN: my-opt --split-input-file --verify-diagnostics %s

func.func @inner_sizes(%a: tensor<4x8xf32>, %b: tensor<9x2xf32>) {
  // expected-error @+1 {{'my.matmul' op multiplies 8 columns by 9 rows}}
  %0 = my.matmul %a, %b : tensor<4x8xf32>, tensor<9x2xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @result(%a: tensor<?x8xf32>, %b: tensor<?x2xf32>) {
  // expected-error @+1 {{gives 'tensor<4x3xf32>', but the product is 'tensor<?x2xf32>'}}
  %0 = my.matmul %a, %b : tensor<?x8xf32>, tensor<?x2xf32> -> tensor<4x3xf32>
  return
}

// -----

func.func @rank(%v: tensor<8xf32>, %b: tensor<8x2xf32>) {
  // expected-error @+1 {{operand #0}}
  %0 = my.matmul %v, %b : tensor<8xf32>, tensor<8x2xf32> -> tensor<1x2xf32>
  return
}

// -----

func.func @sum(%a: tensor<3xf32>, %b: tensor<4xf32>) {
  // expected-error @+1 {{shape}}
  %0 = my.add %a, %b : tensor<3xf32>, tensor<4xf32> -> tensor<3xf32>
  return
}

// -----

func.func @bias(%a: tensor<2x2xf64>, %c: tensor<1x2xf64>) {
  // expected-error @+1 {{needs a bias of its result's shape}}
  %0 = my.layer %a, %a plus %c : (tensor<2x2xf64>, tensor<2x2xf64>, tensor<1x2xf64>) -> tensor<2x2xf64>
  return
}
