// RUN: ods-opt --convert-to-llvm --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: llvm.func @scalars(i64, i8, i8, !llvm.struct<(f32, f32)>, !llvm.ptr) -> !llvm.struct<(vector<1xi1>, array<2 x vector<[3]xi64>>)>
func.func private @scalars(index, ui8, f8E5M2, complex<f32>, () -> ())
    -> (vector<i1>, vector<2x[3]xindex>)

// CHECK: llvm.func @memrefs(!llvm.ptr<2>, !llvm.ptr<2>, i64, i64, !llvm.ptr, i8 {llvm.signext})
func.func private @memrefs(memref<f32, 2>, memref<*xf32>, i8 {llvm.signext})

// CHECK: llvm.func internal @variadic(%arg0: i8, ...) attributes {app.note} {
// CHECK-NEXT: llvm.call @variadic(%arg0) vararg(!llvm.func<void (i8, ...)>)
func.func @variadic(%x: i8)
    attributes {app.note, func.varargs = true, llvm.linkage = #llvm.linkage<internal>} {
  call @variadic(%x) : (i8) -> ()
  return
}

// -----
// A library function that the module declares with another type is called through its address.
// CHECK-NOT: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK: %[[MALLOC:.*]] = llvm.mlir.addressof @malloc
// CHECK: llvm.call %[[MALLOC]]
func.func @same(%m: memref<*xi8>) -> memref<*xi8> {
  return %m : memref<*xi8>
}
func.func private @malloc(index) -> index

// -----
// expected-error @+1 {{takes or returns a type that has no form in LLVM}}
func.func private @tensors(tensor<2xf32>)
