// RUN: ods-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

// CHECK: target triple = "x86_64-unknown-linux-gnu"
// CHECK: %"a b" = type <{ i8, [2 x ptr] }>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
// CHECK: @half = global half 0xH3C00
llvm.mlir.global @half(1.0 : f16) : f16
// CHECK: @brain = global bfloat 0xRC000
llvm.mlir.global @brain(-2.0 : bf16) : bf16
// CHECK: @tenth = global float 0x3FB99999A0000000
llvm.mlir.global @tenth(0.1 : f32) : f32
// CHECK: @signalling = global float 0x7FF0000020000000
llvm.mlir.global @signalling(0x7F800001 : f32) : f32
// CHECK: @minus_zero = global <2 x double> <double 0x8000000000000000, double 0x8000000000000000>
llvm.mlir.global @minus_zero(dense<-0.0> : vector<2xf64>) : vector<2xf64>
// CHECK: @extended = global x86_fp80 0xK3FFFC000000000000000
llvm.mlir.global @extended(1.5 : f80) : f80
// CHECK: @quad = global fp128 0xL00000000000000003FFF800000000000
llvm.mlir.global @quad(1.5 : f128) : f128
// CHECK: @small_float = global i8 56
llvm.mlir.global @small_float(1.0 : f8E4M3FN) : i8
// CHECK: @wide = global i100 u0x{{0*}}10000000000000001
llvm.mlir.global @wide(18446744073709551617 : i100) : i100
// CHECK: @widened = global i128 -2
llvm.mlir.global @widened(-2 : i8) : i128
// CHECK: @bools = global [2 x i1] [i1 true, i1 false]
llvm.mlir.global @bools(dense<[true, false]> : tensor<2xi1>) : !llvm.array<2 x i1>
// CHECK: @rows = global [2 x [1 x i7]] {{\[\[}}1 x i7] [i7 -1], [1 x i7] [i7 3]]
llvm.mlir.global @rows(dense<[[-1], [3]]> : tensor<2x1xi7>) : !llvm.array<2 x array<1 x i7>>
// CHECK: @zeros = global [1000000000000 x i8] zeroinitializer
llvm.mlir.global @zeros(dense<0> : tensor<1000000000000xi8>) : !llvm.array<1000000000000 x i8>
// CHECK: @complex = global [2 x { i8, i8 }] [{ i8, i8 } { i8 1, i8 2 }, { i8, i8 } { i8 1, i8 2 }]
llvm.mlir.global @complex(dense<(1, 2)> : tensor<2xcomplex<i8>>) : !llvm.array<2 x struct<(i8, i8)>>
// CHECK: @blob = global [2 x i16] [i16 1, i16 -1]
llvm.mlir.global @blob(dense_resource<blob> : tensor<2xi16>) : !llvm.array<2 x i16>
// CHECK: @"1 \22odd\22" = private constant [4 x i8] c"\5C$\0A\00", section "s", align 2
llvm.mlir.global private constant @"1 \22odd\22"("\\$\n\00") {section = "s", alignment = 2 : i64}
// CHECK: @elsewhere = external thread_local addrspace(1) global i8
llvm.mlir.global thread_local @elsewhere() {addr_space = 1 : i32} : i8
// CHECK: @unset = internal global i8 undef
llvm.mlir.global internal @unset() : i8
// CHECK: @built = global %"a b" <{ i8 7, [2 x ptr] [ptr null, ptr getelementptr (i8, ptr @half, i32 1)] }>
llvm.mlir.global @built() : !llvm.struct<"a b", packed (i8, array<2 x ptr>)> {
  %zero = llvm.mlir.zero : !llvm.struct<"a b", packed (i8, array<2 x ptr>)>
  %seven = llvm.mlir.constant(7 : i8) : i8
  %half = llvm.mlir.addressof @half : !llvm.ptr
  %byte = llvm.getelementptr %half[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %0 = llvm.insertvalue %byte, %zero[1, 1] : !llvm.struct<"a b", packed (i8, array<2 x ptr>)>
  %1 = llvm.insertvalue %seven, %0[0] : !llvm.struct<"a b", packed (i8, array<2 x ptr>)>
  llvm.return %1 : !llvm.struct<"a b", packed (i8, array<2 x ptr>)>
}

// CHECK: ret <vscale x 2 x i8> shufflevector ({{.*}} poison, i8 3, i64 0), {{.*}} zeroinitializer)
llvm.func @scalable() -> vector<[2]xi8> {
  %0 = llvm.mlir.constant(dense<3> : vector<[2]xi8>) : vector<[2]xi8>
  llvm.return %0 : vector<[2]xi8>
}
}

{-# dialect_resources: { builtin: { blob: "0x020000000100FFFF" } } #-}
