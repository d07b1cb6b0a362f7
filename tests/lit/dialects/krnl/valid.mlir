// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0)[s0] -> (d0, s0)>
module {
  func.func @loops(%arg0: index, %arg1: memref<?x6xf32>, %arg2: f32, %arg3: i32) -> f32 {
    %0:2 = krnl.define_loops 2
    %loop_block, %loop_local = krnl.block %0#0 3 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
    krnl.permute(%loop_block, %0#1) [1, 0] : !krnl.loop, !krnl.loop
    krnl.unroll %loop_local : !krnl.loop
    krnl.parallel(%loop_block, %0#1), num_threads(%arg3) {proc_bind = "primary"} : !krnl.loop, !krnl.loop
    krnl.parallel(%loop_block) : !krnl.loop
    krnl.iterate(%loop_block, %0#1) with (%0#0 -> %arg4 = -2 to %arg0, %0#1 -> %arg5 = max #map(%arg0) to min #map1(%arg0)[%arg0]){
      %1:2 = krnl.get_induction_var_value(%loop_block, %0#1) : (!krnl.loop, !krnl.loop) -> (index, index)
      krnl.parallel_clause(%1#0), num_threads(%arg3) : index
      %2 = krnl.iterate(%loop_local) with () iter_args(%arg6 = %arg2) -> (f32){
        %3 = krnl.load %arg1[%arg4, %arg5] : memref<?x6xf32>
        krnl.store %arg6, %arg1[%arg4, %arg5] : memref<?x6xf32>
        krnl.yield %3 : f32
      }
      krnl.specialized_kernel(%loop_local) : !krnl.loop
    } {note}
    krnl.iterate() with (){
      krnl.movable {
        "krnl.region"() ({
          krnl.memset %arg1, %arg2 {delayed = true} : memref<?x6xf32>
        }) : () -> ()
      }
    }
    return %arg2 : f32
  }
  func.func @buffers(%arg0: index, %arg1: memref<?x6xf32>, %arg2: memref<2x6xf32>, %arg3: f32, %arg4: i64) {
    %0:3 = krnl.define_loops 3
    krnl.prefetch %arg1[%arg0 + 1, %arg0], write, locality<2>, instr : memref<?x6xf32>
    %1 = krnl.get_linear_offset_index %arg1 at [%arg0 * 2, 5] : memref<?x6xf32>
    %2 = krnl.vector_type_cast %arg1 : memref<?x6xf32> to memref<?x3xvector<2xf32>>
    "krnl.memcpy"(%arg1, %arg2, %arg4, %arg0, %1) : (memref<?x6xf32>, memref<2x6xf32>, i64, index, index) -> ()
    krnl.copy_to_tile_buffer %arg2, %arg1[%arg0, %1], %arg3 {padToNext = [2, 3], tileSize = [1, 5], transpose = true} : memref<2x6xf32>, memref<?x6xf32>
    krnl.copy_from_tile_buffer %arg2, %arg1[%arg0, %1] {tileSize = []} : memref<2x6xf32>, memref<?x6xf32>
    krnl.matmul %arg2[%arg0, %1], %arg1[%1, %arg0], %arg2[%arg0, %arg0], (%0#0, %0#1, %0#2), (%arg0, %1, %arg0), (%1, %arg0, %1) {aTileSize = [2, 5], overcompute = true} : memref<2x6xf32>, memref<?x6xf32>, memref<2x6xf32>, (!krnl.loop, !krnl.loop, !krnl.loop)
    return
  }
  func.func @runtime(%arg0: !krnl.string, %arg1: memref<2xi32>, %arg2: memref<?xf32>, %arg3: index, %arg4: f32) {
    %0 = "krnl.global"() <{name = "words", shape = [2], value = dense<["up", "down"]> : tensor<2x!krnl.string>}> : () -> memref<2x!krnl.string>
    %1 = "krnl.strlen"(%arg0) : (!krnl.string) -> i64
    %2 = "krnl.strncmp"(%arg0, %arg0, %1) : (!krnl.string, !krnl.string, i64) -> i32
    %3 = "krnl.find_index"(%arg0, %arg1, %arg1, %2) : (!krnl.string, memref<2xi32>, memref<2xi32>, i32) -> index
    %4 = "krnl.seqalloc"(%arg3) : (index) -> memref<?xmemref<?xf32>>
    "krnl.seqstore"(%arg2, %4, %3) : (memref<?xf32>, memref<?xmemref<?xf32>>, index) -> ()
    %5 = "krnl.seqextract"(%4, %3) <{copy = 0 : ui1}> : (memref<?xmemref<?xf32>>, index) -> memref<?xf32>
    "krnl.seqdealloc"(%4) : (memref<?xmemref<?xf32>>) -> ()
    %6 = "krnl.noValue"() <{value}> : () -> none
    %7 = "krnl.call"(%arg2, %6) <{funcName = "smooth", numOfOutput = 1 : si64}> {window = 3 : i64} : (memref<?xf32>, none) -> i32
    "krnl.random_normal"(%arg2, %arg3, %arg4, %arg4, %arg4) : (memref<?xf32>, index, f32, f32, f32) -> ()
    "krnl.runtime_instrument_init"() <{tag = 1 : i64}> : () -> ()
    "krnl.runtime_instrument"() <{opName = "smooth", tag = 2 : i64}> : () -> ()
    return
  }
  "krnl.entry_point"() {func = @runtime} : () -> ()
}

