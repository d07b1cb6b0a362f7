// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

#alias_scope_domain = #llvm.alias_scope_domain<id = "d">
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"a.c" in "/src">
#alias_scope = #llvm.alias_scope<id = distinct[0]<>, domain = #alias_scope_domain, description = "s">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #di_file, isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<compileUnit = #di_compile_unit, scope = #di_file, name = "f", file = #di_file, line = 3, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type>
module {
  llvm.mlir.global private hidden thread_local unnamed_addr constant @text("ab") {addr_space = 0 : i32, alignment = 4 : i64}
  llvm.mlir.global external @far(1 : i32) {addr_space = 3 : i32} : i32
  llvm.mlir.global internal @where() {addr_space = 0 : i32} : !llvm.ptr<3> {
    %0 = llvm.mlir.addressof @far : !llvm.ptr<3>
    llvm.return %0 : !llvm.ptr<3>
  }
  llvm.func @types(!llvm.struct<"node", (ptr, struct<packed (i8, array<2 x vector<4xf16>>)>)>, !llvm.target<"tile", f32, 2>) attributes {a = !llvm.func<void (...)>, b = !llvm.struct<"file", opaque>, c = !llvm.struct<"ring", (struct<"ring">)>, d = #di_subprogram, frame_pointer = #llvm.framePointerKind<"non-leaf">, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = write>, target_features = #llvm.target_features<["+a", "-b"]>}
  llvm.func @sum(i32, ...) -> (i32 {llvm.noundef})
  llvm.func internal protected local_unnamed_addr fastcc @ops(%arg0: i32, %arg1: !llvm.ptr {llvm.align = 8 : i64}, %arg2: i1, %arg3: vector<2xf32>) vscale_range(1, 2) attributes {no_inline} {
    %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = llvm.sub %arg0, %arg0 {overflowFlags = "only a note"} : i32
    %2 = llvm.zext nneg %arg0 : i32 to i64
    %3 = llvm.getelementptr inbounds|nuw %arg1[%arg0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i8>
    %4 = llvm.call tail @sum(%arg0, %arg0) vararg(!llvm.func<i32 (i32, ...)>) : (i32 {llvm.noundef}, i32) -> (i32 {llvm.noundef})
    llvm.call coldcc %arg1(%arg0) ["x"(%arg0 : i32), "y"()] {no_inline} : !llvm.ptr, (i32) -> ()
    %5 = llvm.alloca inalloca %arg0 x i8 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    llvm.intr.assume %arg2 ["nonnull"(%arg1 : !llvm.ptr)] : i1
    %6 = llvm.load volatile %arg1 atomic syncscope("one") acquire {alias_scopes = [#alias_scope], alignment = 4 : i64} : !llvm.ptr -> f32
    %7 = llvm.fcmp "_true" %6, %6 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
    %8 = llvm.atomicrmw volatile _xor %arg1, %arg0 monotonic : !llvm.ptr, i32
    %9 = llvm.cmpxchg weak %arg1, %arg0, %8 seq_cst acquire : !llvm.ptr, i32
    %10 = llvm.insertvalue %arg2, %9[1] : !llvm.struct<(i32, i1)> 
    %11 = llvm.shufflevector %arg3, %arg3 [3, -1, 0] : vector<2xf32> 
    %12 = llvm.load %arg1 dereferenceable<bytes = 8, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
    llvm.switch %arg0 : i32, ^bb1 [
      -1: ^bb1,
      2: ^bb2(%arg0 : i32)
    ]
  ^bb1:  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
    llvm.switch %arg0 : i32, ^bb1 [
    ]
  ^bb2(%13: i32):  // pred: ^bb0
    llvm.cond_br %arg2 weights([1, 9]), ^bb1, ^bb3
  ^bb3:  // pred: ^bb2
    llvm.return
  }
}
