// The vector dialect without its ops: enums, attributes and the interface of maskable ops.
#ifndef ODS_VECTOR_BASE_TD
#define ODS_VECTOR_BASE_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/VectorTypeConstraints.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Vector_Dialect : Dialect {
  let name = "vector";
  let cppNamespace = "::mlir::vector";
  let summary = "Values of many elements, and their traffic with memory";
  let description = [{
    A vector has a fixed rank, and its elements lie in row-major order. A dimension in brackets, as
    in `vector<[4]xf32>`, is scalable: it is `vector.vscale` times as long as it says. The ops of
    `arith` and `math` work on vectors too; this dialect has those that mix or move elements.
  }];
  let hasConstantMaterializer = true;
}

class Vector_Op<string mnemonic, list<Trait> traits = []> : Op<Vector_Dialect, mnemonic, traits>;

// Without effects, and with rules that a hook checks.
class Vector_PureOp<string mnemonic, list<Trait> traits = []>
    : Vector_Op<mnemonic, [Pure] # traits> {
  let hasVerifier = true;
}

defvar Vector_Kinds = ["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf",
                       "and", "or", "xor", "minimumf", "maximumf"];

let cppNamespace = "::mlir::vector", genSpecializedAttr = false in {
  def CombiningKind : I32EnumAttr<"CombiningKind", "a way to combine two elements",
      !foreach(i, !range(Vector_Kinds),
               I32EnumAttrCase<!toupper(Vector_Kinds[i]), i, Vector_Kinds[i]>)>;

  def Vector_IteratorType : I32EnumAttr<"IteratorType", "whether a dimension is kept or reduced",
      [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]>;

  def PrintPunctuation : I32EnumAttr<"PrintPunctuation", "what is printed after a value",
      [I32EnumAttrCase<"NoPunctuation", 0, "no_punctuation">,
       I32EnumAttrCase<"NewLine", 1, "newline">, I32EnumAttrCase<"Comma", 2, "comma">,
       I32EnumAttrCase<"Open", 3, "open">, I32EnumAttrCase<"Close", 4, "close">]>;
}

let assemblyFormat = "`<` $value `>`" in {
  def Vector_CombiningKindAttr : EnumAttr<Vector_Dialect, CombiningKind, "kind">;
  def Vector_IteratorTypeEnum : EnumAttr<Vector_Dialect, Vector_IteratorType, "iterator_type">;
  def Vector_PrintPunctuation : EnumAttr<Vector_Dialect, PrintPunctuation, "punctuation">;
}

def Vector_Mask : VectorOfNonZeroRankOf<[I1]>;

def MaskableOpInterface : OpInterface<"MaskableOpInterface"> {
  let cppNamespace = "::mlir::vector";
  let description = "An op that may stand inside `vector.mask`.";
  let methods = [
    InterfaceMethod<"The type of its mask.", "const OdsType *", "getExpectedMaskType">,
    DefaultedMethod<"Whether it can be told what to give where the mask is off.",
                    "bool", "supportsPassthru", (ins), "return false;">,
  ];
}

defvar Vector_Maskable = DeclareOpInterfaceMethods<MaskableOpInterface>;

#endif
