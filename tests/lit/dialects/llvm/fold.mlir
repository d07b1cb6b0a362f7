// RUN: ods-opt --canonicalize %s | FileCheck %s

!pair = !llvm.struct<(i8, array<2 x i8>)>

// CHECK-LABEL: @finds_what_was_inserted
// CHECK-NEXT: llvm.return %arg1
llvm.func @finds_what_was_inserted(%all: !pair, %x: i8, %y: i8) -> i8 {
  %0 = llvm.insertvalue %x, %all[1, 0] : !pair
  %1 = llvm.insertvalue %y, %0[1, 1] : !pair
  %2 = llvm.extractvalue %1[1, 0] : !pair
  llvm.return %2 : i8
}

// CHECK-LABEL: @stops_at_an_enclosing_member
// CHECK: %[[MEMBER:.*]] = llvm.extractvalue
// CHECK-NEXT: llvm.return %[[MEMBER]]
llvm.func @stops_at_an_enclosing_member(%all: !pair, %x: i8, %both: !llvm.array<2 x i8>) -> i8 {
  %0 = llvm.insertvalue %x, %all[1, 0] : !pair
  %1 = llvm.insertvalue %both, %0[1] : !pair
  %2 = llvm.extractvalue %1[1, 0] : !pair
  llvm.return %2 : i8
}

// CHECK-LABEL: @keeps_only_the_volatile_load
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.return
llvm.func @keeps_only_the_volatile_load(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i8
  %1 = llvm.load volatile %p : !llvm.ptr -> i8
  llvm.return
}
