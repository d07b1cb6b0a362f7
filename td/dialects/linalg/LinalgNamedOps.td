// The ops whose maps, iterators and body all follow from a recipe.
#ifndef ODS_LINALG_NAMED_OPS_TD
#define ODS_LINALG_NAMED_OPS_TD

include "dialects/linalg/LinalgBase.td"

def Linalg_FillOp : Linalg_NamedOp<"fill", "sets every element to one value", Linalg_Recipe<1>> {
  let description = [{
    ```mlir
    func.func @blank(%page: memref<?x80xi8>, %space: i8) {
      linalg.fill ins(%space : i8) outs(%page : memref<?x80xi8>)
      return
    }
    ```
  }];
  let verifier = "ods_linalg_verify_fill";
}

def Linalg_CopyOp : Linalg_NamedOp<"copy", "copies elements, converting their type",
                                   Linalg_Recipe<1, casts = true>, Linalg_CastArg> {
  let description = [{
    ```mlir
    func.func @widen(%bytes: memref<64xi8>, %levels: memref<64xf32>) {
      linalg.copy {cast = #linalg.type_fn<cast_unsigned>}
          ins(%bytes : memref<64xi8>) outs(%levels : memref<64xf32>)
      return
    }
    ```
  }];
}

// Elementwise ops

class Linalg_ElementwiseOp<string mnemonic, string what, list<string> elements, string operands,
                           Linalg_Scalar apply>
    : Linalg_NamedOp<mnemonic, what, Linalg_Recipe<!size(elements), operands, apply>> {
  defvar types = !foreach(element, elements, "memref<6x" # element # ">");
  defvar names = !foreach(i, !range(elements), "%in" # i);
  defvar output = types[!sub(!size(types), 1)];
  let description =
      "An input has the output's shape, or is a scalar. No element is converted.\n\n```mlir\n" #
      "func.func @each(" # !interleave(!foreach(i, !range(types), names[i] # ": " # types[i]), ", ") #
      ", %out: " # output # ") {\n  linalg." # mnemonic # " ins(" # !interleave(names, ", ") #
      " : " # !interleave(types, ", ") # ") outs(%out : " # output # ")\n  return\n}\n```";
}

class Linalg_UnaryOp<string mnemonic, string what, string apply = "math." # mnemonic,
                     string operands = "a">
    : Linalg_ElementwiseOp<mnemonic, what # " of each float", ["f32"], operands,
                           Linalg_Scalar<apply>>;

def Linalg_AbsOp : Linalg_UnaryOp<"abs", "the magnitude", "math.absf">;
def Linalg_CeilOp : Linalg_UnaryOp<"ceil", "the ceiling">;
def Linalg_ErfOp : Linalg_UnaryOp<"erf", "the error function">;
def Linalg_ExpOp : Linalg_UnaryOp<"exp", "the exponential">;
def Linalg_FloorOp : Linalg_UnaryOp<"floor", "the floor">;
def Linalg_LogOp : Linalg_UnaryOp<"log", "the natural logarithm">;
def Linalg_NegFOp : Linalg_UnaryOp<"negf", "the negative", "arith.negf">;
def Linalg_ReciprocalOp : Linalg_UnaryOp<"reciprocal", "the reciprocal", "arith.divf", "1a">;
def Linalg_RoundOp : Linalg_UnaryOp<"round", "the nearest whole number">;
def Linalg_RsqrtOp : Linalg_UnaryOp<"rsqrt", "one over the square root">;
def Linalg_SqrtOp : Linalg_UnaryOp<"sqrt", "the square root">;
def Linalg_SquareOp : Linalg_UnaryOp<"square", "the square", "arith.mulf", "aa">;
def Linalg_TanhOp : Linalg_UnaryOp<"tanh", "the hyperbolic tangent">;

class Linalg_BinaryOp<string mnemonic, string what, Linalg_Scalar apply, string example = "f32">
    : Linalg_ElementwiseOp<mnemonic, what # " of each pair of elements", [example, example], "ab",
                           apply>;

def Linalg_Sum : Linalg_Scalar<"arith.addf", "arith.addi", "arith.ori", "complex.add">;
def Linalg_Product : Linalg_Scalar<"arith.mulf", "arith.muli", "arith.andi", "complex.mul">;

def Linalg_AddOp : Linalg_BinaryOp<"add", "the sum", Linalg_Sum>;
def Linalg_MulOp : Linalg_BinaryOp<"mul", "the product", Linalg_Product>;
def Linalg_SubOp : Linalg_BinaryOp<"sub", "the difference",
    Linalg_Scalar<"arith.subf", "arith.subi", complex = "complex.sub">>;
def Linalg_DivOp : Linalg_BinaryOp<"div", "the signed quotient",
    Linalg_Scalar<"arith.divf", "arith.divsi", complex = "complex.div">>;
def Linalg_DivUnsignedOp : Linalg_BinaryOp<"div_unsigned", "the unsigned quotient",
    Linalg_Scalar<integers = "arith.divui">, "i32">;
def Linalg_MaxOp : Linalg_BinaryOp<"max", "the greater",
    Linalg_Scalar<"arith.maximumf", "arith.maxsi", "arith.maxsi">>;
def Linalg_MinOp : Linalg_BinaryOp<"min", "the lesser",
    Linalg_Scalar<"arith.minimumf", "arith.minsi", "arith.minsi">>;
def Linalg_PowFOp : Linalg_BinaryOp<"powf", "the power", Linalg_Scalar<"math.powf">>;

def Linalg_SelectOp : Linalg_ElementwiseOp<"select",
    "the second input where the first is true, and the third elsewhere", ["i1", "f32", "f32"], "abc",
    Linalg_Scalar<"arith.select", "arith.select", "arith.select", "arith.select", "arith.select">>;

// Contractions

class Linalg_ExampleType<string letters>
    : StrFunc<"memref<" # !interleave(!listsplat("?x", !size(letters)), "") # "f32>">;

class Linalg_ContractionOp<string mnemonic, string what, string loops, list<string> subscripts,
                           dag attributes = (ins), string remarks = "">
    : Linalg_NamedOp<mnemonic, what,
                     Linalg_Recipe<2, "ab", Linalg_Product, true, loops,
                                   !interleave(subscripts, ","), Linalg_Sum>, attributes> {
  defvar types = !foreach(letters, subscripts, Linalg_ExampleType<letters>.result);
  let description =
      "Computes `z[" # subscripts[2] # "] += x[" # subscripts[0] # "] * y[" # subscripts[1] #
      "]` in the output's element type. A letter is a loop; their order is `" # loops # "`." #
      remarks # "\n\n```mlir\nfunc.func @contract(%x: " # types[0] # ", %y: " # types[1] #
      ", %z: " # types[2] # ") {\n  linalg." # mnemonic # " ins(%x, %y : " # types[0] # ", " #
      types[1] # ") outs(%z : " # types[2] # ")\n  return\n}\n```";
}

def Linalg_DotOp : Linalg_ContractionOp<"dot", "a vector times a vector", "k", ["k", "k", ""]>;
def Linalg_MatvecOp
    : Linalg_ContractionOp<"matvec", "a matrix times a vector", "mk", ["mk", "k", "m"]>;
def Linalg_VecmatOp
    : Linalg_ContractionOp<"vecmat", "a vector times a matrix", "nk", ["k", "kn", "n"]>;
def Linalg_BatchMatvecOp
    : Linalg_ContractionOp<"batch_matvec", "many matvecs at once", "bmk", ["bmk", "bk", "bm"]>;
def Linalg_BatchVecmatOp
    : Linalg_ContractionOp<"batch_vecmat", "many vecmats at once", "bnk", ["bk", "bkn", "bn"]>;
def Linalg_Mmt4DOp : Linalg_ContractionOp<"mmt4d", "a tiled matrix times a transposed one",
                                          "MNKmnk", ["MKmk", "NKnk", "MNmn"]>;
def Linalg_BatchMmt4DOp : Linalg_ContractionOp<"batch_mmt4d", "many mmt4ds at once",
                                               "bMNKmnk", ["bMKmk", "bNKnk", "bMNmn"]>;

class Linalg_MatmulLikeOp<string mnemonic, string what, string loops, list<string> subscripts>
    : Linalg_ContractionOp<mnemonic, what, loops, subscripts,
          !con((ins OptionalAttr<AffineMapArrayAttr>:$indexing_maps), Linalg_CastArg),
          " After the name, `indexing_maps = [...]` may transpose an input's matrices, or " #
          "broadcast it along any loops but `k`.">;

def Linalg_MatmulOp
    : Linalg_MatmulLikeOp<"matmul", "a matrix times a matrix", "mnk", ["mk", "kn", "mn"]>;
def Linalg_BatchMatmulOp
    : Linalg_MatmulLikeOp<"batch_matmul", "many matmuls at once", "bmnk", ["bmk", "bkn", "bmn"]>;
def Linalg_BatchReduceMatmulOp : Linalg_MatmulLikeOp<"batch_reduce_matmul",
    "the sum of many matmuls", "bmnk", ["bmk", "bkn", "mn"]>;

#endif
