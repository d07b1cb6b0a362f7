// RUN: ods-opt --split-input-file --verify-diagnostics --convert-to-llvm %s | FileCheck %s

// An access is aligned like one element, unless it promises more.
// CHECK-LABEL: @alignment
// CHECK: llvm.load {{.*}} {alignment = 2 : i64} : !llvm.ptr -> vector<16xi16>
// CHECK: llvm.store {{.*}} {alignment = 32 : i64, nontemporal}
// CHECK: llvm.intr.masked.load {{.*}} {alignment = 2 : i32}
func.func @alignment(%m: memref<?xi16>, %n: index, %on: vector<16xi1>) {
  %v = vector.load %m[%n] : memref<?xi16>, vector<16xi16>
  vector.store %v, %m[%n] {alignment = 32, nontemporal = true} : memref<?xi16>, vector<16xi16>
  %w = vector.maskedload %m[%n], %on, %v : memref<?xi16>, vector<16xi1>, vector<16xi16> into vector<16xi16>
  return
}

// CHECK-LABEL: @rows(%arg0: !llvm.array<3 x vector<5xf32>>, %arg1: i64)
// CHECK: llvm.extractvalue %arg0[2]
// CHECK: llvm.extractelement {{.*}}[%arg1 : i64]
// CHECK: "llvm.intr.vector.reduce.fadd"{{.*}}#llvm.fastmath<reassoc>
func.func @rows(%v: vector<3x5xf32>, %n: index) -> f32 {
  %cell = vector.extract %v[2, %n] : f32 from vector<3x5xf32>
  %row = vector.extract %v[0] : vector<5xf32> from vector<3x5xf32>
  %sum = vector.reduction <add>, %row, %cell fastmath<reassoc> : vector<5xf32> into f32
  return %sum : f32
}

// CHECK-LABEL: @scalable
// CHECK: llvm.intr.stepvector : vector<[4]xi64>
// CHECK: llvm.intr.vector.extract %arg0[2] : vector<2xi8> from vector<[4]xi8>
// CHECK: llvm.intr.vector.insert {{.*}}, %arg0[0] : vector<2xi8> into vector<[4]xi8>
// CHECK: "llvm.intr.vector.interleave2"
// CHECK: "llvm.intr.vector.deinterleave2"
// CHECK: "llvm.intr.vscale"
func.func @scalable(%v: vector<[4]xi8>, %n: index) {
  %on = vector.create_mask %n : vector<[4]xi1>
  %pair = vector.scalable.extract %v[2] : vector<2xi8> from vector<[4]xi8>
  %new = vector.scalable.insert %pair, %v[0] : vector<2xi8> into vector<[4]xi8>
  %both = vector.interleave %v, %new : vector<[4]xi8> -> vector<[8]xi8>
  %even, %odd = vector.deinterleave %both : vector<[8]xi8> -> vector<[4]xi8>
  %factor = vector.vscale
  return
}

// -----
func.func @wide(%x: i128) {
  // expected-error @+1 {{printf has no format for such a number}}
  vector.print %x : i128
  return
}

// -----
func.func @scalable_rows(%v: vector<2x[4]xi8>) {
  // expected-error @+1 {{it moves elements within scalable rows}}
  %flat = vector.shape_cast %v : vector<2x[4]xi8> to vector<[8]xi8>
  return
}
