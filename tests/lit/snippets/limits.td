// A predicate that triples at each level, and a wrapper around itself, are refused.
// RUN: %ulimits && not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not="leads through"

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Maze : Dialect {
  let name = "maze";
  let cppNamespace = "::maze";
}

def Way : AttrDef<Maze, "Way"> { let mnemonic = "way"; }

def Level0 : CPred<"$_self.isIndex()">;
foreach i = 1...40 in
  def Level#i : SubstLeaves<"$_self", "($_self ? $_self : nullptr)", !cast<Pred>("Level" # !sub(i, 1))>;

// CHECK: [[@LINE+1]]:{{.*}} error: this predicate is too large: the limits are 200 levels, 1000000 parts and 4194304 bytes
def Lost : Type<Level40, "lost">;

def EnterOp : Op<Maze, "enter"> {
  let results = (outs Lost);
}

// CHECK: [[@LINE+1]]:{{.*}} error: 'baseAttr' leads through more than the limit of 200 records
def Circle : Attr<CPred<"true">, "circle"> { let baseAttr = Circle; let storageType = "::maze::WayAttr"; }

def LeaveOp : Op<Maze, "leave"> {
  let arguments = (ins Circle:$way);
  let assemblyFormat = "$way attr-dict";
}
