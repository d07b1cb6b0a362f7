// RUN: %ulimits && not odsgen -check -I %S/Inputs %s 2>&1 | FileCheck %s
include "Dock.td"

def Level0 : TraitList<[]>;
foreach i = 1...300 in
  def Level#i : TraitList<!listsplat(!cast<Trait>("Level" # !sub(i, 1)), 2)>;

// CHECK-NOT: error
def Dock_Shallow : TypeDef<Dock_Dialect, "Shallow", [Level60]> { let mnemonic = "low"; }
// CHECK: error: traits nest deeper than the limit of 64
def Dock_Deep : TypeDef<Dock_Dialect, "Deep", [Level300]> { let mnemonic = "high"; }

// CHECK: error: 'params' is limited to 64 parameters if all are optional
def Dock_Vague : AttrDef<Dock_Dialect, "Vague"> {
  let mnemonic = "vague";
  let parameters = !dag(ins, !listsplat(OptionalParameter<"int">, 65), !foreach(i, !range(65), "p" # i));
  let assemblyFormat = "`<` params `>`";
}

// Each list is read once, though there are 2^200 ways to the innermost.
// CHECK-NOT: dock.shallow
def Dock_ShallowOp : Dock_Op<"shallow", [Level200]>;
// CHECK: error: the traits of op 'dock.deep' nest deeper than the limit of 256
def Dock_DeepOp : Dock_Op<"deep", [Level300]>;

// CHECK: error: op 'dock.wide' has 1001 arguments; the limit is 1000
def Dock_WideOp : Dock_Op<"wide"> {
  let arguments = !dag(ins, !listsplat(I32, 1001), ?);
}

// CHECK: error: the format is longer than the limit of 16384 bytes
def Dock_WordyOp : Dock_Op<"wordy"> {
  let assemblyFormat = !interleave(!listsplat("`word`", 100000), " ");
}

defvar run = !interleave(!listsplat("`,`", 16), " ");
// CHECK: error: '`b`' cannot be told from '$early' within the limit of 16 tokens
def Dock_AlikeOp : Dock_Op<"alike"> {
  let arguments = (ins OptionalAttr<I32Attr>:$early, I32Attr:$late);
  let assemblyFormat = !strconcat("(", run, " `a` $early^)? ", run, " `b` $late attr-dict");
}
