// The patterns of --my-fuse-operators. Each gives the ops to find, and what to build instead.
include "MyOps.td"
include "mlir/IR/PatternBase.td"

// A product that has other users is left alone, or it would be computed twice.
def FuseBias : Pat<(My_AddOp (either (My_MatMulOp:$product $a, $b), $bias)),
                   (My_LayerOp $a, $b, $bias, ?),
                   [(HasOneUseOf:$product)]>;

def FuseRelu : Pat<(My_ReluOp (My_MatMulOp:$product $a, $b)),
                   (My_LayerOp $a, $b, ?, ConstUnitAttr),
                   [(HasOneUseOf:$product)]>;

// The layer may have a relu already: a second one changes nothing.
def FuseReluIntoLayer : Pat<(My_ReluOp (My_LayerOp:$layer $a, $b, $bias, $_)),
                            (My_LayerOp $a, $b, $bias, ConstUnitAttr),
                            [(HasOneUseOf:$layer)]>;
