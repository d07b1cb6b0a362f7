include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Knit_Dialect : Dialect {
  let name = "knit";
  let cppNamespace = "::knit";
  let hasCanonicalizer = true;
}

def Knit_Loose : I32EnumAttrCase<"Loose", 1, "loose">;
def Knit_Tight : I32EnumAttrCase<"Tight", 2, "tight">;
def Knit_Wool : I32EnumCase<"Wool", 0, "wool">;
def Knit_Silk : I32EnumCase<"Silk", 1, "silk">;
let cppNamespace = "::knit" in {
  def Knit_Tension : I32EnumAttr<"Tension", "", [Knit_Loose, Knit_Tight]>;
  def Knit_Fibre : I32Enum<"Fibre", "", [Knit_Wool, Knit_Silk]>;
}
def Knit_FibreAttr : EnumAttr<Knit_Dialect, Knit_Fibre, "fibre"> {
  let assemblyFormat = "`<` $value `>`";
}

class Knit_Op<string name, dag takes, dag gives = (outs AnyType), list<Trait> traits = []>
    : Op<Knit_Dialect, name, traits> {
  let arguments = takes;
  let results = gives;
}

// The attribute of a case picks the pattern to test.
def Knit_CaseOp : Knit_Op<"case", (ins StrAttr:$name, AnyType:$input)>;
def Knit_PurlOp : Knit_Op<"purl", (ins AnyType:$input), (outs AnyType), [SameOperandsAndResultType]>;
def Knit_CastOp : Knit_Op<"cast", (ins AnyType:$input)>;
def Knit_JoinOp : Knit_Op<"join", (ins AnyType:$lhs, AnyType:$rhs)>;
def Knit_RowsOp : Knit_Op<"rows", (ins I32Attr:$count, OptionalAttr<StrAttr>:$note,
                                       DefaultValuedAttr<I32Attr, "4">:$needle)>;
def Knit_YarnOp : Knit_Op<"yarn", (ins Knit_Tension:$tension, Knit_FibreAttr:$fibre)>;
def Knit_SplitOp : Knit_Op<"split", (ins AnyType:$input), (outs AnyType, AnyType)>;
def Knit_ForkOp : Knit_Op<"fork", (ins StrAttr:$name, AnyType:$input), (outs AnyType, AnyType)>;
def Knit_BundleOp : Knit_Op<"bundle", (ins Variadic<AnyType>:$strands)>;
def Knit_CableOp : Knit_Op<"cable", (ins Optional<AnyType>:$core, Variadic<AnyType>:$strands),
                           (outs AnyType, Variadic<AnyType>), [AttrSizedOperandSegments]>;
def Knit_FrayOp : Knit_Op<"fray", (ins Variadic<AnyType>:$strands), (outs Variadic<AnyType>)>;
def Knit_DropOp : Knit_Op<"drop", (ins AnyType:$input), (outs)>;
def Knit_MarkOp : Knit_Op<"mark", (ins AnyType:$input), (outs)>;
