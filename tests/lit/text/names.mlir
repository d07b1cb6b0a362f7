// RUN: ods-opt --allow-unregistered-dialect %s | FileCheck %s

// Names start afresh only where nothing around them has one.
module @bare {
  module {
    // CHECK-LABEL: @first(%arg0: i1)
    // CHECK-NEXT: %true = arith.constant
    // CHECK-NEXT: %0 = arith.xori %arg0, %true
    func.func @first(%a: i1) {
      %t = arith.constant true
      %x = arith.xori %a, %t : i1
      return
    }
  }
  module {
    // CHECK: %true = arith.constant
    %outer = arith.constant true
    // CHECK-LABEL: @second(%arg0: i1)
    // CHECK-NEXT: %true_0 = arith.constant
    // CHECK-NEXT: %1 = arith.xori %arg0, %true_0
    func.func @second(%a: i1) {
      %t = arith.constant true
      %x = arith.xori %a, %t : i1
      return
    }
    // CHECK: %0 = "my.later"
    %later = "my.later"() : () -> i1
  }
  // CHECK-LABEL: "my.pair"
  // CHECK-NEXT: "my.wrap"()[^bb1]
  // CHECK-NEXT: %0 = "my.left"
  // CHECK: ^bb1:
  // CHECK: %0 = "my.right"
  "my.pair"() ({
    "my.wrap"()[^next] ({
      %l = "my.left"() : () -> i1
    }) : () -> ()
  ^next:
    "my.end"() : () -> ()
  }, {
    %r = "my.right"() : () -> i1
  }) : () -> ()
  // CHECK-LABEL: "my.single"
  // CHECK-NEXT: "my.wrap"()[^bb2]
  // CHECK-NEXT: "my.jump"()[^bb1]
  // CHECK: ^bb1: // no predecessors
  // CHECK-NEXT: "my.jump"()[^bb2]
  "my.single"() ({
    "my.wrap"()[^last] ({
      "my.jump"()[^inner] : () -> ()
    ^inner:
      "my.end"() : () -> ()
    }) : () -> ()
  ^middle:
    "my.jump"()[^last] : () -> ()
  ^last:
    "my.end"() : () -> ()
  }) : () -> ()
  // CHECK-LABEL: @third(%arg0: i1)
  // CHECK-NEXT: %true = arith.constant
  func.func @third(%a: i1) {
    %t = arith.constant true
    return
  }
}
