// The arith dialect. Arithmetic and casts are in the files that this one includes.
#ifndef ODS_ARITH_OPS_TD
#define ODS_ARITH_OPS_TD

include "dialects/arith/ArithBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

defvar Arith_NamesItsResult = DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>;

class Arith_Op<string mnemonic, string words, list<Trait> traits>
    : Op<Arith_Dialect, mnemonic, traits # [NoMemoryEffect, ElementwiseMappable]> {
  let summary = words;
}

// A description: some prose, then a function whose body is one op.
class Arith_Text<string prose, string arguments, string op>
    : StrFunc<prose # "\n\n```mlir\nfunc.func @example(" # arguments # ") {\n  " # op #
              "\n  return\n}\n```\n">;

include "dialects/arith/ArithIntegers.td"
include "dialects/arith/ArithFloats.td"
include "dialects/arith/ArithCasts.td"

def Arith_ConstantOp : Op<Arith_Dialect, "constant", [
    ConstantLike, Pure, Arith_NamesItsResult, AllTypesMatch<["value", "result"]>]> {
  let summary = "a number, or a vector or tensor of numbers";
  let description = [{
    The attribute is a signless integer, a float or a set of elements, and its type is the result's.
    All elements of a scalable vector are the same.

    ```mlir
    %days = arith.constant 365 : i16
    %weights = arith.constant dense<[0.25, 0.75]> : vector<2xf32>
    ```
  }];
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = true;
}

class Arith_CompareOp<string mnemonic, string words>
    : Arith_Op<mnemonic, words, [Pure, SameTypeOperands, Arith_GivesBools<"lhs">]> {
  let results = (outs BoolLike:$result);
  let hasFolder = true;
}

def Arith_CmpIOp : Arith_CompareOp<"cmpi", "compares integers"> {
  let description = Arith_Text<
      "A predicate that begins with `s` reads the operands as signed, one with `u` as unsigned.",
      "%i: index, %size: index", "%inside = arith.cmpi ult, %i, %size : index">.result;
  let arguments = (ins Arith_CmpIPredicateAttr:$predicate, SignlessIntegerOrIndexLike:$lhs,
                       SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_CmpFOp : Arith_CompareOp<"cmpf", "compares floats"> {
  let description = Arith_Text<
      "If an operand is a NaN, the predicates that begin with `u` hold and those with `o` do not.",
      "%x: f64", "%is_nan = arith.cmpf uno, %x, %x : f64">.result;
  let arguments = !con((ins Arith_CmpFPredicateAttr:$predicate, FloatLike:$lhs, FloatLike:$rhs),
                       Arith_FastMathArg);
  let assemblyFormat = Arith_FloatFormat<"$predicate `,` $lhs `,` $rhs", "type($lhs)">.result;
}

def Arith_SelectOp : Arith_Op<"select", "picks one of two values", [
    Pure, AllTypesMatch<["true_value", "false_value", "result"]>, SelectLikeOpInterface]> {
  let description = Arith_Text<
      "One `i1` picks a whole value, of any type. A mask of the values' shape picks each element.",
      "%mask: vector<4xi1>, %a: vector<4xf32>, %b: vector<4xf32>",
      "%blend = arith.select %mask, %a, %b : vector<4xi1>, vector<4xf32>">.result;
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $condition `,` $true_value `,` $false_value attr-dict `:`
    custom<SelectTypes>(type($condition), type($result))
  }];
  let hasVerifier = true;
  let hasFolder = true;
}

#endif
