// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error:
include "Inputs/post.td"

def Priced : OpInterface<"Priced"> {
  let methods = [
    InterfaceMethod<"", "int", "price", (ins "int":$zone,
      // CHECK: :[[@LINE+1]]:7: error: argument 'rate' of method 'price' of Priced must be a C type in quotes
      F32:$rate)>,
    InterfaceMethod<"", "int", "refund", (ins "int":$paidIn,
      // CHECK: :[[@LINE+1]]:7: error: arguments 'paidIn' and 'paid_in' are both paid_in in C
      "int":$paid_in)>,
    InterfaceMethod<"", "int", "discount", (ins), "", "return 0;">];
}

// CHECK: :[[@LINE+1]]:{{.*}} warning: interface Priced has no method 'discout'; did you mean 'discount'?
def SendOp : Post_Op<"send", [DeclareOpInterfaceMethods<Priced, ["discout"]>]>;
