// Canonicalizations of the func dialect.
include "dialects/func/FuncOps.td"
include "mlir/IR/PatternBase.td"

def CallKnownFunction
    : Pat<(Func_CallIndirectOp (Func_ConstantOp $callee), $operands, $arg_attrs, $res_attrs),
          (Func_CallOp $callee, $operands, $arg_attrs, $res_attrs)>;
