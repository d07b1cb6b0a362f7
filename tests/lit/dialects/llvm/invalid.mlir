// RUN: ods-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{an array cannot hold}}
llvm.func @f(!llvm.array<2 x void>)

// -----
// expected-error @+1 {{one fixed length}}
llvm.func @f(!llvm.array<? x i8>)

// -----
// expected-error @+1 {{a structure cannot hold}}
llvm.func @f(!llvm.struct<(func<void ()>)>)

// -----
// expected-error @+1 {{needs a name instead}}
llvm.func @f(!llvm.struct<opaque>)

// -----
// expected-error @+1 {{LLVM has no type 'index'}}
llvm.func @f(index)

// -----
// expected-error @+1 {{one result at most}}
llvm.func @f() -> (i8, i8)

// -----
// expected-error @+1 {{needs a body}}
llvm.func internal @f()

// -----
// expected-error @+1 {{it is for pointers}}
llvm.func @f(i8 {llvm.noalias})

// -----
// expected-error @+1 {{it takes a type}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----
// expected-error @+1 {{it is for arguments}}
llvm.func @f() -> (!llvm.ptr {llvm.nocapture})

// -----
// expected-error @+1 {{must have the type '!llvm.array<2 x i8>'}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>

// -----
// expected-error @+1 {{not a power of two}}
llvm.mlir.global @g() {alignment = 3 : i64} : i8

// -----
// expected-error @+1 {{needs its region to return 'i8'}}
llvm.mlir.global @g() : i8 { llvm.return }

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{the result must be wider}}
  %x = llvm.sext %i : i32 to i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{the lanes must stay as many}}
  %x = llvm.zext %i : i32 to vector<2xi64>
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{use 'llvm.ptrtoint'}}
  %x = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{a predicate in quotes}}
  %x = llvm.icmp eq %i, %i : i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{has no member at}}
  %x = llvm.extractvalue %s[2] : !llvm.struct<(i8, f32)> llvm.unreachable
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{takes the member to be 'i32', but it is 'i8'}}
  %x = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i8, f32)>) -> i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{must be constant}}
  %x = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{index #1 selects nothing}}
  %x = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{needs 1 dynamic indices}}
  %x = "llvm.getelementptr"(%p) <{elem_type = i8, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{needs an alignment}}
  %x = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{cannot have 'acquire'}}
  llvm.store %i, %p atomic acquire {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{cannot apply 'fadd' to 'i32'}}
  %x = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{as its failure_ordering}}
  %x = llvm.cmpxchg %p, %i, %i acq_rel release : !llvm.ptr, i32
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{which is not a 'i16'}}
  %x = llvm.mlir.constant(1.0 : f32) : i16
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{which is not a 'vector<3xi8>'}}
  %x = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{which is not a '!llvm.struct<(i8, i8)>'}}
  %x = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i8, i8)>
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{refers to @nothing}}
  %x = llvm.mlir.addressof @nothing : !llvm.ptr
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{but the callee is a}}
  llvm.call @f(%i) : (i32) -> ()
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{needs a callee}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{that is not variadic}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----
llvm.func @f(%i: i32, %p: !llvm.ptr, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @+1 {{its function must return ()}}
  llvm.return %i : i32
^next:
  llvm.return
}
