// RUN: ods-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK: define internal cc 8 signext i8 @flags(i8 %v0, float %v1, ptr align(4) byval(i32) %v2) noinline cold "k"="v" {
llvm.func internal fastcc @flags(%i: i8, %x: f32, %p: !llvm.ptr {llvm.align = 4, llvm.byval = i32})
    -> (i8 {llvm.signext}) attributes {no_inline, passthrough = ["cold", ["k", "v"]]} {
  // CHECK: %v3 = add nsw nuw i8 %v0, %v0
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i8
  // CHECK: %v4 = ashr exact i8 %v3, %v0
  %1 = llvm.ashr exact %0, %i : i8
  // CHECK: fcmp nnan nsz true float %v1, %v1
  %2 = llvm.fcmp "_true" %x, %x {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
  // CHECK: atomicrmw or ptr %v2, i8 %v0 syncscope("s") release
  %3 = llvm.atomicrmw _or %p, %i syncscope("s") release : !llvm.ptr, i8
  // CHECK: store atomic volatile i8 %v0, ptr %v2 seq_cst, align 1
  llvm.store volatile %i, %p atomic seq_cst {alignment = 1 : i64} : i8, !llvm.ptr
  llvm.return %1 : i8
}

// CHECK-LABEL: @intrinsics
// CHECK: call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %v0, i32 1, <2 x i1> %v1, <2 x i8> poison)
// CHECK-COUNT-2: call <2 x i8> @llvm.ctlz.v2i8(<2 x i8> %v2, i1 true)
llvm.func @intrinsics(%p: !llvm.ptr, %mask: vector<2xi1>) {
  %0 = llvm.intr.masked.load %p, %mask {alignment = 1 : i32}
      : (!llvm.ptr, vector<2xi1>) -> vector<2xi8>
  %1 = "llvm.intr.ctlz"(%0) <{is_zero_poison = true}> : (vector<2xi8>) -> vector<2xi8>
  %2 = "llvm.intr.ctlz"(%0) <{is_zero_poison = true}> : (vector<2xi8>) -> vector<2xi8>
  llvm.return
}

// CHECK: declare <2 x i8> @llvm.ctlz.v2i8(<2 x i8>, i1)
// CHECK-NOT: declare
