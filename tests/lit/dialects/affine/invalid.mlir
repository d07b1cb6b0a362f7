// RUN: ods-opt --split-input-file --verify-diagnostics %s

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-note @+1 {{defined here}}
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{operand #0 of its subscripts to be a dimension}}
    affine.load %m[%i] : memref<9xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-note @+1 {{defined here}}
  affine.for %i = 0 to 9 {
    // expected-error @+1 {{of its upper bound to be a symbol}}
    affine.for %j = 0 to %i {}
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  affine.for %i = 0 to 9 {
    // expected-note @+1 {{defined here}}
    %square = arith.muli %i, %i : index
    // expected-error @+1 {{to be a dimension}}
    affine.store %x, %m[%square] : memref<9xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  affine.for %i = 0 to 9 {
    %own = memref.alloc(%i) : memref<?xf32>
    %first = arith.constant 0 : index
    // expected-note @+1 {{defined here}}
    %size = memref.dim %own, %first : memref<?xf32>
    // expected-error @+1 {{to be a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  affine.for %i = 0 to 9 {
    // expected-error @+1 {{is given a dimension for its symbol #0}}
    affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{each of 2 dimensions, found 1}}
  affine.apply affine_map<(a, b) -> (a)>(%n)
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{one result, but has 2}}
  affine.apply affine_map<(a) -> (a, a)>(%n)
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{at least one result}}
  affine.min affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{needs 'min' before it}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{a subscript for each dimension}}
  affine.load %m[0, 0] : memref<9xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{moves 'i8'}}
  affine.vector_load %m[0] : memref<9xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{cannot reduce 'f32' by "addi"}}
  affine.parallel (%i) = (0) to (9) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{has 2 indices, but 1 lower bounds}}
  affine.parallel (%i, %j) = (0) to (9, 9) {}
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  affine.parallel (%i) = (0) to (9) {
    // expected-error @+1 {{passes (f32) to an op whose results are ()}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{positive sizes in its basis}}
  affine.delinearize_index %n into (4, 0) : index, index
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{needs 2 or 3 digits}}
  affine.linearize_index [%n] by (4, 4) : index
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{an affine map as its 'tag_map'}}
  "affine.dma_wait"() : () -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<9xf32>, %x: f32) {
  // expected-error @+1 {{has 2 operands there}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<9xf32>, memref<9xf32>, memref<9xf32>
  return
}
