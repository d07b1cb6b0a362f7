// RUN: ods-opt --convert-to-llvm --reconcile-unrealized-casts %s | FileCheck %s

// CHECK: llvm.mlir.global private constant @table(dense<7> : tensor<2x3xi16>)
// CHECK-SAME: alignment = 16 {{.*}} : !llvm.array<2 x array<3 x i16>>
memref.global "private" constant @table : memref<2x3xi16> = dense<7> {alignment = 16}
// CHECK: llvm.mlir.global external @elsewhere() {addr_space = 2 : i32} : f32{{$}}
memref.global @elsewhere : memref<f32, 2>

// What the type knows is not read from the descriptor.
// CHECK-LABEL: @hinted_load
// CHECK: llvm.extractvalue {{.*}}[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NOT: llvm.extractvalue
// CHECK: llvm.load {{.*}} {alignment = 8 : i64, nontemporal} : !llvm.ptr -> i16
func.func @hinted_load(%m: memref<9xi16, strided<[4], offset: 8>>, %i: index) -> i16 {
  %x = memref.load %m[%i] {alignment = 8, nontemporal = true} : memref<9xi16, strided<[4], offset: 8>>
  return %x : i16
}

// CHECK-LABEL: @hints
// CHECK: llvm.intr.assume %{{.*}} ["align"(
// CHECK: "llvm.intr.prefetch"({{.*}}) <{cache = 1 : i32, hint = 2 : i32, rw = 0 : i32}>
func.func @hints(%m: memref<i8>) {
  %aligned = memref.assume_alignment %m, 32 : memref<i8>
  %apart = memref.distinct_objects %aligned : memref<i8>
  memref.prefetch %apart[], read, locality<2>, data : memref<i8>
  return
}

// CHECK-LABEL: @other_memory_space
// CHECK: llvm.call @malloc
// CHECK: llvm.addrspacecast {{.*}} : !llvm.ptr to !llvm.ptr<4>
// CHECK: llvm.addrspacecast {{.*}} : !llvm.ptr<4> to !llvm.ptr
// CHECK: llvm.call @free
func.func @other_memory_space() {
  %m = memref.alloc() : memref<i8, 4>
  memref.dealloc %m : memref<i8, 4>
  return
}

// CHECK-LABEL: @contiguous_copy
// CHECK-NOT: llvm.br
// CHECK: llvm.intr.memcpy
func.func @contiguous_copy(%row: memref<1x5xi8, strided<[99, 1], offset: ?>>, %to: memref<1x5xi8>) {
  memref.copy %row, %to : memref<1x5xi8, strided<[99, 1], offset: ?>> to memref<1x5xi8>
  return
}

// CHECK-LABEL: @scope
// CHECK: llvm.intr.stacksave
// CHECK: llvm.alloca {{.*}} x i8 {alignment = 64 : i64}
// CHECK: llvm.intr.stackrestore
func.func @scope() {
  memref.alloca_scope {
    %m = memref.alloca() {alignment = 64} : memref<3xi8>
  }
  return
}

// CHECK-LABEL: @atomic_maximum
// CHECK: llvm.atomicrmw umax {{.*}} acq_rel
func.func @atomic_maximum(%m: memref<i64>, %x: i64) {
  %old = memref.atomic_rmw maxu %x, %m[] : (i64, memref<i64>) -> i64
  return
}
