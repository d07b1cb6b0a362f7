// RUN: ods-opt %s --split-input-file --verify-diagnostics

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{needs an indexing map for each of 1 operands, but has 0}}
  linalg.generic {indexing_maps = [], iterator_types = ["parallel"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{must have no symbols}}
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>], iterator_types = ["parallel"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{has 1 loops, but indexing map #0 takes 2}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{operand #0 has rank 1, but its map gives 2 subscripts}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{loop 0 has no size}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>, %w: memref<5xi8>) {
  // expected-error @below {{is indexed from 0 to 6}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i * 3)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%w : memref<5xi8>) outs(%v : memref<3xi8>) {
  ^step(%x: i8, %y: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{expected "parallel" or "reduction"}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["serial"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{needs one body argument for each of 1 operands, but has 2}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%v : memref<3xi8>) {
  ^step(%x: i8, %y: i8):
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>, %w: memref<5xi8>) {
  // expected-error @below {{loop 0 has 5 steps, but dimension 0 of operand #1 has size 3}}
  linalg.copy ins(%w : memref<5xi8>) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %t: tensor<3xi8>) {
  // expected-error @below {{either tensors or memrefs}}
  linalg.copy ins(%t : tensor<3xi8>) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{needs 2 ins and 1 outs, but has 1 and 1}}
  linalg.add ins(%v : memref<3xi8>) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{is not defined on elements of type 'i8'}}
  linalg.exp ins(%v : memref<3xi8>) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %n: memref<3xindex>) {
  // expected-error @below {{cannot convert elements of type 'i8' to 'index'}}
  linalg.copy ins(%v : memref<3xi8>) outs(%n : memref<3xindex>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %f: f32) {
  // expected-error @below {{needs a value of the output's element type 'i8', but has 'f32'}}
  linalg.fill ins(%f : f32) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %m: memref<3x3xi8>) {
  // expected-error @below {{indexing map #0 must transpose or broadcast}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%v, %m : memref<3xi8>, memref<3x3xi8>) outs(%m : memref<3x3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %c: memref<3x3x3xi8>) {
  // expected-error @below {{the output's indexing map must be}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (k)>, affine_map<(b, m, n, k) -> (k)>, affine_map<(b, m, n, k) -> (b, n, m)>]
      ins(%v, %v : memref<3xi8>, memref<3xi8>) outs(%c : memref<3x3x3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %z: memref<i8>) {
  // expected-error @below {{adds the product of its inputs to its output}}
  "linalg.dot"(%v, %v, %z) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^step(%x: i8, %y: i8, %sum: i8):
    linalg.yield %sum : i8
  }) : (memref<3xi8>, memref<3xi8>, memref<i8>) -> ()
  return
}

// -----

func.func @f(%v: memref<3xi8>, %w: memref<5xi8>) {
  // expected-error @below {{operand #0 must have the shape of 'memref<3xi8>'}}
  linalg.map { math.absi } ins(%w : memref<5xi8>) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>, %m: memref<3x3xi8>) {
  // expected-error @below {{lists dimension 2, but the rank is 2}}
  linalg.reduce { arith.addi } ins(%m : memref<3x3xi8>) outs(%v : memref<3xi8>) dimensions = [2]
  return
}

// -----

func.func @f(%m: memref<3x3xi8>) {
  // expected-error @below {{lists dimension 1 twice}}
  linalg.transpose ins(%m : memref<3x3xi8>) outs(%m : memref<3x3xi8>) permutation = [1, 1]
  return
}

// -----

func.func @f(%v: memref<3xi8>, %c: memref<3x3x3xi8>) {
  // expected-error @below {{operand #0 must have the shape of 'memref<3x3xi8>'}}
  linalg.broadcast ins(%v : memref<3xi8>) outs(%c : memref<3x3x3xi8>) dimensions = [1]
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be directly in the body of a structured op}}
  %i = linalg.index 0 : index
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  // expected-error @below {{which linalg does not define}}
  linalg.copy {linalg.speed} ins(%v : memref<3xi8>) outs(%v : memref<3xi8>)
  return
}

// -----

func.func @f(%v: memref<3xi8>) {
  linalg.map outs(%v : memref<3xi8>) (%x: i8) {
    // expected-error @below {{asks for loop 1, but there are 1}}
    %i = linalg.index 1 : index
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%v: memref<3xi8>, %f: f32) {
  linalg.map outs(%v : memref<3xi8>) (%x: i8) {
    // expected-error @below {{value #0 must have its output's element type 'i8'}}
    linalg.yield %f : f32
  }
  return
}
