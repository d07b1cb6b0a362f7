// The sample dialect, which starts out with fixed-point numbers.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def Sample_Dialect : Dialect {
  let name = "sample";
  let cppNamespace = "::sample"; // C names begin with sample_ and Sample
  let hasCanonicalizer = true;   // a hook, in hooks.c
}

// Types

def Sample_FixedType : TypeDef<Sample_Dialect, "Fixed"> {
  let summary = "a 32-bit number with some of its bits after the point";
  let mnemonic = "fixed";
  let parameters = (ins "unsigned":$bits);
  let assemblyFormat = "`<` $bits `>`";
  let genVerifyDecl = true; // a hook, in hooks.c
}

// Ops

class Sample_Op<string mnemonic, list<Trait> traits = []> : Op<Sample_Dialect, mnemonic, traits>;

def Sample_QuantizeOp : Sample_Op<"quantize", [Pure]> {
  let summary = "rounds a float toward zero, to fixed point";
  let arguments = (ins F64:$input);
  let results = (outs Sample_FixedType:$result);
  let assemblyFormat = "$input attr-dict `:` qualified(type($result))";
}

def Sample_DequantizeOp : Sample_Op<"dequantize", [Pure]> {
  let summary = "the exact value of a fixed-point number, as a float";
  let arguments = (ins Sample_FixedType:$input);
  let results = (outs F64:$result);
  let assemblyFormat = "$input attr-dict `:` qualified(type($input))";
}

// Rewrites, which --canonicalize applies

def Sample_SameType : Constraint<CPred<"ods_value_type($0) == ods_value_type($1)">, "of one type">;

def Sample_RoundTrip : Pat<(Sample_QuantizeOp:$result (Sample_DequantizeOp $x)),
                           (replaceWithValue $x), [(Sample_SameType $x, $result)]>;

// Passes, which lower.c implements

def Sample_ToArith : Pass<"convert-sample-to-arith"> {
  let summary = "Turn fixed-point numbers into integers";
}

def Sample_Lower : Pipeline<"lower-sample", ["convert-sample-to-arith", "lower-to-llvm"]> {
  let summary = "Take a program that uses the sample dialect to llvm";
}
