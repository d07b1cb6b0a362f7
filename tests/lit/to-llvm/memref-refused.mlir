// RUN: ods-opt --convert-to-llvm --split-input-file --verify-diagnostics %s

func.func @spread_out() {
  // expected-error @+1 {{only a memref without a layout can be given memory}}
  %0 = memref.alloc() : memref<4xi8, strided<[3]>>
  return
}

// -----

func.func @loop_in_one_block(%from: memref<4xi8, strided<[3]>>, %to: memref<4xi8>, %flag: i1) {
  scf.if %flag {
    // expected-error @+1 {{it must be directly inside a function}}
    memref.copy %from, %to : memref<4xi8, strided<[3]>> to memref<4xi8>
  }
  return
}

// -----

func.func @odd_width(%cell: memref<i13>, %x: i13) {
  // expected-error @+1 {{no atomic update of an element of this width}}
  %0 = memref.atomic_rmw addi %x, %cell[] : (i13, memref<i13>) -> i13
  return
}
