// RUN: ods-opt %s --buffer-deallocation-pipeline | FileCheck %s \
// RUN:   --implicit-check-not=memref.dealloc --implicit-check-not=extract_aligned_pointer \
// RUN:   --implicit-check-not=memref.copy --implicit-check-not=scf.if

func.func private @use(memref<4xi8>)
func.func private @make() -> memref<4xi8>

// CHECK-LABEL: func @early
// CHECK-NEXT: %[[A:.*]] = memref.alloc
// CHECK-NEXT: memref.collapse_shape
// CHECK-NEXT: %[[UNUSED:.*]] = call @make
// CHECK-NEXT: memref.dealloc %[[UNUSED]]
// CHECK-NEXT: affine.for
// CHECK: }
// CHECK-NEXT: memref.dealloc %[[A]]
// CHECK-NEXT: %[[B:.*]] = call @make
// CHECK-NEXT: return %[[B]]
func.func @early() -> memref<4xi8> {
  %a = memref.alloc() : memref<2x2xi8>
  %view = memref.collapse_shape %a [[0, 1]] : memref<2x2xi8> into memref<4xi8>
  %unused = call @make() : () -> memref<4xi8>
  affine.for %i = 0 to 3 {
    func.call @use(%view) : (memref<4xi8>) -> ()
  }
  %b = call @make() : () -> memref<4xi8>
  return %b : memref<4xi8>
}

// CHECK-LABEL: func @replaced_each_round
// CHECK: %[[LAST:.*]] = affine.for {{.*}} iter_args(%[[OLD:[a-z0-9]*]] = %{{[a-z0-9]*}})
// CHECK-NEXT: call @use
// CHECK-NEXT: memref.dealloc %[[OLD]]
// CHECK: return %[[LAST]]
func.func @replaced_each_round() -> memref<4xi8> {
  %first = memref.alloc() : memref<4xi8>
  %last = affine.for %i = 0 to 3 iter_args(%old = %first) -> memref<4xi8> {
    func.call @use(%old) : (memref<4xi8>) -> ()
    %new = memref.alloc() : memref<4xi8>
    affine.yield %new : memref<4xi8>
  }
  return %last : memref<4xi8>
}

// CHECK-LABEL: func @swapped
// CHECK: %[[R:.*]]:2 = scf.for
// CHECK: memref.dealloc %[[R]]#1
// CHECK-NEXT: return %[[R]]#0
func.func @swapped(%n: index) -> memref<4xi8> {
  %a = memref.alloc() : memref<4xi8>
  %b = memref.alloc() : memref<4xi8>
  %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b) -> (memref<4xi8>, memref<4xi8>) {
    scf.yield %y, %x : memref<4xi8>, memref<4xi8>
  }
  return %r#0 : memref<4xi8>
}

// CHECK-LABEL: func @kept_or_replaced
// CHECK-NEXT: %[[A:.*]] = memref.alloc
// CHECK-NEXT: scf.if
// CHECK: } else {
// CHECK-NEXT: memref.dealloc %[[A]]
func.func @kept_or_replaced(%c: i1) -> memref<4xi8> {
  %a = memref.alloc() : memref<4xi8>
  %r = scf.if %c -> memref<4xi8> {
    scf.yield %a : memref<4xi8>
  } else {
    %b = memref.alloc() : memref<4xi8>
    scf.yield %b : memref<4xi8>
  }
  return %r : memref<4xi8>
}

// CHECK-LABEL: func @owned_on_one_path
// CHECK: %[[R:.*]]:2 = scf.if %arg0 -> (memref<4xi8>, i1)
// CHECK: call @use(%[[R]]#0)
// CHECK-NEXT: scf.if %[[R]]#1
// CHECK-NEXT: memref.dealloc %[[R]]#0
func.func @owned_on_one_path(%c: i1, %lent: memref<4xi8>) {
  %r = scf.if %c -> memref<4xi8> {
    scf.yield %lent : memref<4xi8>
  } else {
    %b = memref.alloc() : memref<4xi8>
    scf.yield %b : memref<4xi8>
  }
  call @use(%r) : (memref<4xi8>) -> ()
  return
}

// CHECK-LABEL: func @branches
// CHECK: cf.cond_br %arg0, ^[[USE:.*]], ^[[DETOUR:.*]]
// CHECK-NEXT: ^[[DETOUR]]:
// CHECK-NEXT: memref.dealloc
// CHECK: call @use
// CHECK-NEXT: memref.dealloc
func.func @branches(%c: i1) {
  %a = memref.alloc() : memref<4xi8>
  cf.cond_br %c, ^use, ^end
^use:
  call @use(%a) : (memref<4xi8>) -> ()
  cf.br ^end
^end:
  return
}

memref.global @table : memref<4xi8>
!odd = memref<2xi8, strided<[2], offset: 1>>

// CHECK-LABEL: func @not_ours_to_give
// CHECK: memref.reinterpret_cast %{{.*}} to offset: [1], sizes: [2], strides: [2]
// CHECK-COUNT-3: memref.copy
// CHECK-NEXT: return
func.func @not_ours_to_give(%lent: !odd) -> (!odd, memref<4xi8>, memref<4xi8>, memref<4xi8>) {
  %global = memref.get_global @table : memref<4xi8>
  %once = memref.alloc() : memref<4xi8>
  return %lent, %global, %once, %once : !odd, memref<4xi8>, memref<4xi8>, memref<4xi8>
}

!tiled = memref<8xi8, affine_map<(i) -> (i floordiv 4, i mod 4)>>

// CHECK-LABEL: func @no_strides
// CHECK-NEXT: memref.alloc() : memref<8xi8, #
// CHECK-NEXT: memref.copy
func.func @no_strides(%lent: !tiled) -> !tiled {
  return %lent : !tiled
}

// CHECK-LABEL: func @by_hand
// CHECK-COUNT-2: memref.alloc
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.store
// CHECK-NEXT: return
func.func @by_hand(%cell: memref<memref<4xi8>>) {
  %freed = memref.alloc() : memref<4xi8>
  %stored = memref.alloc() : memref<4xi8>
  memref.dealloc %freed : memref<4xi8>
  memref.store %stored, %cell[] : memref<memref<4xi8>>
  return
}

// CHECK-LABEL: func @address
// CHECK: extract_aligned_pointer
// CHECK-NEXT: vector.print
// CHECK-NEXT: memref.dealloc
func.func @address() {
  %a = memref.alloc() : memref<4xi8>
  %address = memref.extract_aligned_pointer_as_index %a : memref<4xi8> -> index
  vector.print %address : index
  return
}

// The terminators of parallel loops have regions, which cannot reach the address.
// CHECK-LABEL: func @address_in_parallel
// CHECK: extract_aligned_pointer
// CHECK-NEXT: vector.print
// CHECK-NEXT: memref.dealloc
// CHECK: extract_aligned_pointer
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: scf.reduce
func.func @address_in_parallel(%n: index) -> index {
  scf.forall (%i) in (%n) {
    %a = memref.alloc() : memref<4xi8>
    %address = memref.extract_aligned_pointer_as_index %a : memref<4xi8> -> index
    vector.print %address : index
  }
  %highest = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    %a = memref.alloc() : memref<4xi8>
    %address = memref.extract_aligned_pointer_as_index %a : memref<4xi8> -> index
    scf.reduce(%address : index) {
    ^join(%x: index, %y: index):
      %higher = arith.maxui %x, %y : index
      scf.reduce.return %higher : index
    }
  }
  return %highest : index
}

// CHECK-LABEL: func @resized
// CHECK-NEXT: %[[CLONE:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg0, %[[CLONE]]
// CHECK: memref.copy
// CHECK-NEXT: memref.dealloc %[[CLONE]]
func.func @resized(%lent: memref<4xi8>, %n: index) -> memref<?xi8> {
  %clone = bufferization.clone %lent : memref<4xi8> to memref<4xi8>
  %longer = memref.realloc %clone(%n) : memref<4xi8> to memref<?xi8>
  return %longer : memref<?xi8>
}
