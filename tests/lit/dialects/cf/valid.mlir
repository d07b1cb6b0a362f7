// The text below is as it is printed, whether it is read in this form or in the generic one.
// RUN: grep -v '^//' %s > %t
// RUN: ods-opt %s | diff -B %t -
// RUN: ods-opt --mlir-print-op-generic %s | ods-opt | diff -B %t -

module {
  func.func @branches(%arg0: i1, %arg1: i8, %arg2: i80) {
    cf.assert %arg0, "a \22quoted\22 word"
    cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1, %arg0 : i8, i1), ^bb2 {note}
  ^bb1(%0: i8, %1: i1):  // 3 preds: ^bb0, ^bb2, ^bb4
    cf.br ^bb2
  ^bb2:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    cf.switch %arg1 : i8, [
      default: ^bb3,
      255: ^bb1(%arg1, %arg0 : i8, i1),
      7: ^bb2
    ] {note}
  ^bb3:  // pred: ^bb2
    cf.switch %arg2 : i80, [
      default: ^bb4,
      5: ^bb2
    ]
  ^bb4:  // pred: ^bb3
    cf.switch %arg0 : i1, [
      default: ^bb1(%arg1, %arg0 : i8, i1)]
  }
}
