// RUN: ods-opt --convert-krnl-to-affine --mlir-print-local-scope %s \
// RUN:   | FileCheck %s --implicit-check-not=krnl.

func.func private @use(index)

// Only the tiles that may be short get a `min`.
// CHECK-LABEL: @tiled
// CHECK-NEXT: affine.for %[[X0:.*]] = 0 to 20 step 8
// CHECK-NEXT: affine.for %[[Y0:.*]] = 0 to 12 step 4
// CHECK-NEXT: affine.for %[[X1:.*]] = {{.*}}(%[[X0]]) to min affine_map<(d0) -> (d0 + 8, 20)>(%[[X0]]) step 2
// CHECK-NEXT: affine.for %[[Y:.*]] = {{.*}}(%[[Y0]]) to affine_map<(d0) -> (d0 + 4)>(%[[Y0]])
// CHECK-NEXT: affine.for %[[X:.*]] = {{.*}}(%[[X1]]) to affine_map<(d0) -> (d0 + 2)>(%[[X1]])
// CHECK-NEXT: affine.store %{{.*}}[%[[Y]], %[[X]]]
func.func @tiled(%m: memref<12x20xi8>, %v: i8) {
  %ys, %xs = krnl.define_loops 2
  %y0, %y1 = krnl.block %ys 4 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  %x0, %rest = krnl.block %xs 8 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  %x1, %x2 = krnl.block %rest 2 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  krnl.permute(%y0, %y1, %x0, %x1, %x2) [1, 3, 0, 2, 4]
      : !krnl.loop, !krnl.loop, !krnl.loop, !krnl.loop, !krnl.loop
  krnl.iterate(%y0, %y1, %x0, %x1, %x2) with (%ys -> %y = 0 to 12, %xs -> %x = 0 to 20) {
    krnl.store %v, %m[%y, %x] : memref<12x20xi8>
  }
  return
}

// The parts of a loop go where the whole was sent, and the outer one is parallel in its stead.
// CHECK-LABEL: @inherited
// CHECK-NEXT: affine.parallel (%[[T:.*]]) = (0) to (6) step (3)
// CHECK-NEXT: affine.for %{{.*}} = {{.*}}(%[[T]])
// CHECK-NEXT: affine.for %{{.*}} = 0 to 5
func.func @inherited() {
  %a, %b = krnl.define_loops 2
  krnl.permute(%a, %b) [1, 0] : !krnl.loop, !krnl.loop
  krnl.parallel(%b) : !krnl.loop
  %b0, %b1 = krnl.block %b 3 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  krnl.iterate(%a, %b0, %b1) with (%a -> %i = 0 to 5, %b -> %j = 0 to 6) {
  }
  return
}

// CHECK-LABEL: @parallel
// CHECK-NEXT: affine.parallel (%[[I:.*]], %{{.*}}) = (0, 1) to (symbol(%arg0), 7)
// CHECK-NEXT: call @use(%[[I]])
func.func @parallel(%n: index) {
  %a, %b = krnl.define_loops 2
  krnl.parallel(%a, %b) : !krnl.loop, !krnl.loop
  krnl.iterate(%a, %b) with (%a -> %i = 0 to %n, %b -> %j = 1 to 7) {
    krnl.parallel_clause(%i) {proc_bind = "close"} : index
    func.call @use(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @unrolled
// CHECK-NEXT: affine.for %{{.*}} = 0 to %arg0 step 3
// CHECK-NEXT: affine.if
// CHECK-NOT: affine.for
// CHECK-COUNT-3: call @use
// CHECK-NEXT: else
// CHECK-NEXT: affine.for {{.*}} to min
// CHECK-NEXT: call @use
func.func @unrolled(%n: index) {
  %l = krnl.define_loops 1
  %outer, %inner = krnl.block %l 3 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  krnl.unroll %inner : !krnl.loop
  krnl.iterate(%outer, %inner) with (%l -> %i = 0 to %n) {
    func.call @use(%i) : (index) -> ()
  }
  return
}

// An outer index is a dimension, though it is written as a symbol.
// CHECK-LABEL: @triangle
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 9
// CHECK-NEXT: affine.prefetch %arg0[%[[I]] + 4], read, locality<1>, data
// CHECK-NEXT: affine.for %{{.*}} = 0 to affine_map<(d0) -> (d0)>(%[[I]])
func.func @triangle(%m: memref<?xi8>) {
  %a, %b = krnl.define_loops 2
  krnl.iterate(%a) with (%a -> %i = 0 to 9) {
    krnl.movable {
      krnl.prefetch %m[%i + 4], read, locality<1>, data : memref<?xi8>
    }
    krnl.iterate(%b) with (%b -> %j = 0 to %i) {
    }
  }
  return
}

// CHECK-LABEL: @not_affine
// CHECK-NEXT: affine.for
// CHECK-NEXT: %[[N:.*]] = affine.load
// CHECK: scf.for %[[J:.*]] = %{{.*}} to %[[N]]
// CHECK-NEXT: memref.load %arg0[%[[J]]]
// CHECK: scf.for %[[K:.*]] = %{{.*}} to %[[N]]
// CHECK-NEXT: memref.store %[[N]], %arg0[%[[K]]]
func.func @not_affine(%m: memref<?xindex>) {
  %a, %b = krnl.define_loops 2
  krnl.iterate(%a) with (%a -> %i = 0 to 9) {
    %n = krnl.load %m[%i] : memref<?xindex>
    krnl.iterate(%b) with (%b -> %j = 0 to %n) {
      %x = krnl.load %m[%j] : memref<?xindex>
    }
    "krnl.region"() ({
      affine.for %k = 0 to %n {
        affine.store %n, %m[%k] : memref<?xindex>
      }
    }) : () -> ()
  }
  return
}

// Whole tiles need no edges.
// CHECK-LABEL: @product
// CHECK-NOT: affine.if
// CHECK-COUNT-2: affine.vector_load %arg2{{.*}} vector<8xf32>
// CHECK-NEXT: affine.for {{.*}} iter_args
// CHECK-NEXT: affine.vector_load %arg1
// CHECK-COUNT-2: vector.fma
// CHECK-COUNT-2: affine.vector_store
// CHECK-NOT: affine.if
!m = memref<16x16xf32>
func.func @product(%a: !m, %b: !m, %c: !m) {
  %o = arith.constant 0 : index
  %n = arith.constant 16 : index
  %is, %js, %ks = krnl.define_loops 3
  %i0, %i1 = krnl.block %is 2 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  %j0, %j1 = krnl.block %js 8 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  krnl.iterate(%i0, %j0) with (%is -> %i = 0 to 16, %js -> %j = 0 to 16) {
    krnl.matmul %a[%o, %o], %b[%o, %o], %c[%o, %o], (%i1, %j1, %ks), (%i, %j, %o), (%n, %n, %n)
        {computeTileSize = [2, 8, 16]} : !m, !m, !m, (!krnl.loop, !krnl.loop, !krnl.loop)
  }
  return
}
