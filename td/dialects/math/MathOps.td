// The math dialect.
#ifndef ODS_MATH_OPS_TD
#define ODS_MATH_OPS_TD

include "dialects/arith/ArithBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Math_Dialect : Dialect {
  let name = "math";
  let cppNamespace = "::mlir::math";
  let summary = "Mathematical functions";
  let description = [{
    On vectors and tensors, an op works element by element. A function of floats treats NaNs,
    infinities and arguments outside its domain as C's `<math.h>` does.

    `--convert-to-llvm` uses LLVM's intrinsics and otherwise calls libm, so link with `-lm`.
    `--canonicalize` folds with the libm of the machine that it runs on.
  }];
  let hasConstantMaterializer = true;
}

// `example` uses %x, %y and %z, which are floats, and the integers %m and %n.
class Math_Op<string mnemonic, string words, list<Trait> traits, string example>
    : Op<Math_Dialect, mnemonic, traits # [Pure, ElementwiseMappable]> {
  let summary = words;
  defvar parameters = !filter(parameter, ["%x: f32", "%y: f32", "%z: f32", "%m: i32", "%n: i32"],
                              !ge(!find(example, !substr(parameter, 0, 2)), 0));
  let description = "```mlir\nfunc.func @example(" # !interleave(parameters, ", ") # ") {\n  " #
                    example # "\n  return\n}\n```\n";
}

// Floats to a float of the same type

class Math_FloatOp<string mnemonic, string words, dag operands, string format, string example>
    : Math_Op<mnemonic, words, [SameOperandsAndResultType],
              "%r = math." # mnemonic # " " # example # " : f32"> {
  let arguments = !con(operands, Arith_FastMathArg);
  let results = (outs FloatLike:$result);
  let assemblyFormat = Arith_FloatFormat<format, "type($result)">.result;
}

class Math_UnaryOp<string mnemonic, string words>
    : Math_FloatOp<mnemonic, words, (ins FloatLike:$operand), "$operand", "%x"> {
  let folder = "ods_math_fold_function";
}

class Math_BinaryOp<string mnemonic, string words>
    : Math_FloatOp<mnemonic, words, (ins FloatLike:$lhs, FloatLike:$rhs), "$lhs `,` $rhs",
                   "%x, %y"> {
  let folder = "ods_math_fold_function";
}

def Math_AbsFOp : Math_UnaryOp<"absf", "a float without its sign">;
def Math_SqrtOp : Math_UnaryOp<"sqrt", "the square root">;
def Math_RsqrtOp : Math_UnaryOp<"rsqrt", "one over the square root"> { let folder = ?; }
def Math_CbrtOp : Math_UnaryOp<"cbrt", "the cube root">;

def Math_ExpOp : Math_UnaryOp<"exp", "e to the power of x">;
def Math_Exp2Op : Math_UnaryOp<"exp2", "2 to the power of x">;
def Math_ExpM1Op : Math_UnaryOp<"expm1", "exp(x) - 1, accurate near zero">;
def Math_LogOp : Math_UnaryOp<"log", "the natural logarithm">;
def Math_Log2Op : Math_UnaryOp<"log2", "the logarithm to base 2">;
def Math_Log10Op : Math_UnaryOp<"log10", "the logarithm to base 10">;
def Math_Log1pOp : Math_UnaryOp<"log1p", "log(1 + x), accurate near zero">;
def Math_ErfOp : Math_UnaryOp<"erf", "the error function">;
def Math_ErfcOp : Math_UnaryOp<"erfc", "1 - erf(x), accurate for large x">;

def Math_SinOp : Math_UnaryOp<"sin", "the sine of an angle in radians">;
def Math_CosOp : Math_UnaryOp<"cos", "the cosine of an angle in radians">;
def Math_TanOp : Math_UnaryOp<"tan", "the tangent of an angle in radians">;
def Math_AsinOp : Math_UnaryOp<"asin", "the angle that has this sine">;
def Math_AcosOp : Math_UnaryOp<"acos", "the angle that has this cosine">;
def Math_AtanOp : Math_UnaryOp<"atan", "the angle that has this tangent">;

def Math_SinhOp : Math_UnaryOp<"sinh", "the hyperbolic sine">;
def Math_CoshOp : Math_UnaryOp<"cosh", "the hyperbolic cosine">;
def Math_TanhOp : Math_UnaryOp<"tanh", "the hyperbolic tangent">;
def Math_AsinhOp : Math_UnaryOp<"asinh", "the inverse of `sinh`">;
def Math_AcoshOp : Math_UnaryOp<"acosh", "the inverse of `cosh`">;
def Math_AtanhOp : Math_UnaryOp<"atanh", "the inverse of `tanh`">;

def Math_FloorOp : Math_UnaryOp<"floor", "rounds down to a whole number">;
def Math_CeilOp : Math_UnaryOp<"ceil", "rounds up to a whole number">;
def Math_TruncOp : Math_UnaryOp<"trunc", "rounds towards zero to a whole number">;
def Math_RoundOp : Math_UnaryOp<"round", "the nearest whole number, ties away from zero">;
def Math_RoundEvenOp : Math_UnaryOp<"roundeven", "the nearest whole number, ties to even">;

def Math_PowFOp : Math_BinaryOp<"powf", "`lhs` to the power of `rhs`">;
def Math_Atan2Op : Math_BinaryOp<"atan2", "the angle of the point whose y is `lhs` and x is `rhs`">;
def Math_CopySignOp : Math_BinaryOp<"copysign", "`lhs` with the sign of `rhs`">;

def Math_FmaOp : Math_FloatOp<"fma", "a * b + c, rounded once",
                              (ins FloatLike:$a, FloatLike:$b, FloatLike:$c),
                              "$a `,` $b `,` $c", "%x, %y, %z">;
def Math_ClampFOp : Math_FloatOp<"clampf", "`value`, kept between `min` and `max`",
                                 (ins FloatLike:$value, FloatLike:$min, FloatLike:$max),
                                 "$value `to` ` ` `[` $min `,` $max `]`", "%x to [%y, %z]">;

// Other functions of floats

def Math_FPowIOp : Math_Op<"fpowi", "a float to the power of a signed integer",
                           [SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>],
                           "%r = math.fpowi %x, %n : f32, i32"> {
  let arguments = !con((ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs), Arith_FastMathArg);
  let results = (outs FloatLike:$result);
  let assemblyFormat = Arith_FloatFormat<"$lhs `,` $rhs", "type($lhs) `,` type($rhs)">.result;
}

def Math_SincosOp : Math_Op<"sincos", "the sine and the cosine of one angle",
                            [AllTypesMatch<["operand", "sin", "cos"]>, SameOperandsAndResultShape],
                            "%sin, %cos = math.sincos %x : f32"> {
  let arguments = !con((ins FloatLike:$operand), Arith_FastMathArg);
  let results = (outs FloatLike:$sin, FloatLike:$cos);
  let assemblyFormat = Arith_FloatFormat<"$operand", "type($operand)">.result;
}

class Math_ClassOp<string mnemonic, string words>
    : Math_Op<mnemonic, "whether a float is " # words, [Arith_GivesBools<"operand">],
              "%r = math." # mnemonic # " %x : f32"> {
  let arguments = !con((ins FloatLike:$operand), Arith_FastMathArg);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
  let folder = "ods_math_fold_class";
}

def Math_IsNaNOp : Math_ClassOp<"isnan", "a NaN">;
def Math_IsInfOp : Math_ClassOp<"isinf", "infinite">;
def Math_IsFiniteOp : Math_ClassOp<"isfinite", "neither infinite nor a NaN">;
def Math_IsNormalOp : Math_ClassOp<"isnormal", "finite, and neither zero nor subnormal">;

// Integers

class Math_IntegerOp<string mnemonic, string words,
                     dag operands = (ins SignlessIntegerOrIndexLike:$operand),
                     string format = "$operand", string example = "%n">
    : Math_Op<mnemonic, words, [SameOperandsAndResultType],
              "%r = math." # mnemonic # " " # example # " : i32"> {
  let arguments = operands;
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let assemblyFormat = format # " attr-dict `:` type($result)";
  let folder = "ods_math_fold_integers";
}

def Math_AbsIOp : Math_IntegerOp<"absi", "a signed integer's distance from zero">;
def Math_CtPopOp : Math_IntegerOp<"ctpop", "the number of bits that are set">;
def Math_CountLeadingZerosOp : Math_IntegerOp<"ctlz", "the number of zeros above the top set bit">;
def Math_CountTrailingZerosOp
    : Math_IntegerOp<"cttz", "the number of zeros below the lowest set bit">;
def Math_IPowIOp
    : Math_IntegerOp<"ipowi", "a signed integer to the power of another",
                     (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs),
                     "$lhs `,` $rhs", "%m, %n">;

#endif
