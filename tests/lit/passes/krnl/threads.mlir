// REQUIRES: lli, libgomp
// RUN: ods-opt %s --convert-krnl-to-affine --lower-affine --convert-scf-to-openmp=num-threads=3 \
// RUN:   --lower-to-llvm | ods-translate --mlir-to-llvmir | lli --dlopen=libgomp.so.1 | FileCheck %s

func.func private @omp_get_thread_num() -> i32

// Each element notes the thread that wrote it.
// CHECK: {{^}} 0 0 0 1 1 1 2 2{{$}}
func.func @main() -> i32 {
  %owners = memref.alloca() : memref<8xi32>
  %all = krnl.define_loops 1
  %tiles, %tile = krnl.block %all 3 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
  krnl.parallel(%tiles) : !krnl.loop
  krnl.iterate(%tiles, %tile) with (%all -> %i = 0 to 8) {
    %me = func.call @omp_get_thread_num() : () -> i32
    krnl.store %me, %owners[%i] : memref<8xi32>
  }
  "krnl.print_tensor"(%owners) {msg = "%d%e"} : (memref<8xi32>) -> ()
  %success = arith.constant 0 : i32
  return %success : i32
}
