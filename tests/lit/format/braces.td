// Braces that go on as a dictionary does collide with an attr-dict beside them.
// RUN: not odsgen -check %s 2>&1 | grep -E ': (error|warning):' \
// RUN:   | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
include "mlir/IR/OpBase.td"

def Pen : Dialect { let name = "pen"; }
class Pen_Op<string name> : Op<Pen, name> { let arguments = (ins OptionalAttr<I32Attr>:$n); }

def AfterOp : Pen_Op<"after"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: the braces of '`{`' would be read as 'attr-dict'
  let assemblyFormat = "attr-dict `{` `size` `=` $n `}`";
}
def BeforeOp : Pen_Op<"before"> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: the braces of '$n' would be read as 'attr-dict'
  let assemblyFormat = "(`{` `size` `=` $n^ `}`)? attr-dict";
}
def NumberOp : Pen_Op<"number"> { let assemblyFormat = "attr-dict `{` $n `}`"; }
def ColonOp : Pen_Op<"colon"> { let assemblyFormat = "(`{` `size` `:` $n^ `}`)? attr-dict"; }
def LastOp : Pen_Op<"last"> { let assemblyFormat = "`{` `size` `=` $n `}` attr-dict"; }
