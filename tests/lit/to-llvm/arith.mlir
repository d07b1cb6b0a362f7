// RUN: ods-opt --convert-to-llvm --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @flags
// CHECK-NEXT: llvm.add %arg0, %arg0 overflow<nuw> : i64
// CHECK-NEXT: llvm.sdiv exact %arg0, %arg0 : i64
// CHECK-NEXT: llvm.icmp "ule" %arg0, %arg0 : i64
// CHECK-NEXT: llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, afn, reassoc>} : f32
// CHECK-NEXT: llvm.fcmp "une" %arg1, %arg1 : f32
func.func @flags(%i: index, %x: f32) {
  %0 = arith.addi %i, %i overflow<nuw> : index
  %1 = arith.divsi %i, %i exact : index
  %2 = arith.cmpi ule, %i, %i : index
  %3 = arith.mulf %x, %x fastmath<reassoc,nnan,afn> : f32
  %4 = arith.cmpf une, %x, %x : f32
  return
}

// CHECK-LABEL: @casts
// CHECK-NEXT: %0 = llvm.zext %arg0 : i8 to i64
// CHECK-NEXT: %1 = llvm.trunc %0 : i64 to i32
// CHECK-NEXT: llvm.return %0 : i64
func.func @casts(%a: i8) -> i64 {
  %0 = arith.index_castui %a : i8 to index
  %1 = arith.index_cast %0 : index to i32
  %2 = arith.index_cast %0 : index to i64
  return %2 : i64
}

// CHECK-LABEL: @constants
// CHECK-NEXT: llvm.mlir.constant(3 : i64) : i64
// CHECK-NEXT: llvm.mlir.constant(60 : i8) : i8
// CHECK-NEXT: llvm.mlir.constant(dense<7> : vector<1xi64>) : vector<1xi64>
// CHECK-NEXT: llvm.mlir.poison : i64
func.func @constants() {
  %0 = arith.constant 3 : index
  %1 = arith.constant 1.0 : f8E5M2
  %2 = arith.constant dense<7> : vector<index>
  %3 = ub.poison : index
  return
}

// CHECK-LABEL: @rows
// CHECK: %[[ROW:.*]] = llvm.extractvalue %arg0[0, 0]
// CHECK: %[[NEGATED:.*]] = llvm.fneg %[[ROW]] : vector<4xf32>
// CHECK: llvm.insertvalue %[[NEGATED]], %{{.*}}[0, 0]
// CHECK-COUNT-5: llvm.fneg
// CHECK-NEXT: llvm.insertvalue {{.*}}[1, 2]
// CHECK-NEXT: llvm.return
func.func @rows(%v: vector<2x3x4xf32>) {
  %0 = arith.negf %v : vector<2x3x4xf32>
  return
}

// CHECK-LABEL: @libm
// CHECK: llvm.intr.sqrt(%arg0)
// CHECK: llvm.call @tanh(%arg0)
// CHECK-COUNT-2: llvm.call @erff
// CHECK-NEXT: llvm.fptrunc
func.func @libm(%x: f64, %v: vector<2xf16>) {
  %0 = math.sqrt %x : f64
  %1 = math.tanh %x : f64
  %2 = math.erf %v : vector<2xf16>
  return
}

// -----
func.func @small_floats(%x: f8E5M2) {
  // expected-error @+1 {{LLVM has no arithmetic on floats of that type}}
  %0 = arith.addf %x, %x : f8E5M2
  return
}

// -----
func.func @scalable(%v: vector<[4]xf32>) {
  // expected-error @+1 {{their number is not known}}
  %0 = math.tan %v : vector<[4]xf32>
  return
}

// -----
func.func @many_rows(%v: vector<300x300x2xi8>) {
  // expected-error @+1 {{more rows than the limit of 65536}}
  %0 = arith.addi %v, %v : vector<300x300x2xi8>
  return
}
