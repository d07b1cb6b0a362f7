// RUN: %build-plugin %s %t
// RUN: FileCheck %s < %t/odd-dialect.h
// RUN: odsgen -check %s 2>&1 | FileCheck %s --check-prefix=WARNING
// RUN: echo '"odd.été"() : () -> ()' | ods-opt --load-dialect-plugin=%t/plugin.so \
// RUN:   | ods-opt --load-dialect-plugin=%t/plugin.so | grep '"odd\.'
include "mlir/IR/OpBase.td"

def Odd_Dialect : Dialect {
  let name = "odd";
  let cppNamespace = "";
  let summary = "ends */ a comment /* opens one, and ends in \\";
}

def Nasty : Type<I32.predicate, "a \"quoted\" 100%s ??/ \\ type,\n\tnaïve">;

// CHECK: typedef struct { OdsOp *base; } OddKeywordsOp;
// CHECK: odd_switch_build(OdsBuilder *b,
// CHECK: OdsValue *b_,
// CHECK: OdsValue *class_,
// CHECK: odd_switch_get_default_attr_(OddKeywordsOp op)
// CHECK: odd_switch_get_default_attr(OddKeywordsOp op)
def Odd_KeywordsOp : Op<Odd_Dialect, "switch",
                        [PredOpTrait<"50%d of \"it\" */ holds", CPred<"$b == $op">>]> {
  let summary = "??/ */ ${name} $0 %n \\";
  let arguments = (ins Nasty:$b, I32:$op, I32:$class, I64Attr:$default, I32:$default_attr,
                       StrAttr:$ctx, BoolAttr:$value, TypeAttr:$type, I32Attr:$attr, I32:$cast,
                       I32:$info, I32:$build, I32:$result, I32:$errno, I32:$_, I32:$ods_build,
                       I32:$result0_type, Optional<I32>:$NULL);
  let results = (outs AnyType, AnyType);
  let regions = (region AnyRegion:$while);
  let successors = (successor AnySuccessor:$goto, VariadicSuccessor<AnySuccessor>:$else);
  let hasCustomAssemblyFormat = true;
}

def Odd_QuoteOp : Op<Odd_Dialect, "say\"*/\\"> {
  let hasVerifier = true;
}
// WARNING: :[[@LINE+1]]:5: warning: op 'odd.été' keeps the generic form
def Odd_SummerOp : Op<Odd_Dialect, "été"> {
  let assemblyFormat = "attr-dict";
}
def Odd_HeadOp : Op<Odd_Dialect, "ète">;
def Odd_3dOp : Op<Odd_Dialect, "3d">;
def : Op<Odd_Dialect, "anonymous">;

// Two defs may have one class name.
// CHECK: } OddSameOp;
// CHECK: } OddRightOp;
def Left_SameOp : Op<Odd_Dialect, "left">;
def Right_SameOp : Op<Odd_Dialect, "right">;
