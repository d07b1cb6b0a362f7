// Ops that pass control, and values with it, to blocks and to regions.
#ifndef ODS_CONTROL_FLOW_INTERFACES_TD
#define ODS_CONTROL_FLOW_INTERFACES_TD

include "mlir/Interfaces/LoopLikeInterface.td"

defvar areTypesCompatibleMethod =
    DefaultedMethod<"Whether a value of one type may be passed to an input of the other.",
                    "bool", "areTypesCompatible",
                    (ins "const OdsType *":$passed, "const OdsType *":$wanted),
                    "return passed == wanted;">;

def BranchOpInterface : RuntimeOpInterface<"BranchOpInterface"> {
  let description = [{
    A terminator that passes operands to the arguments of its successors. By default the op's last
    operand groups belong to its successors, in order, and a variadic successor goes with a
    VariadicOfVariadic.
  }];
  let methods = [
    DefaultedMethod<"What is passed to a successor: a run of the op's operands.",
                    "OdsValues", "getSuccessorOperands", (ins "size_t":$index),
                    "return ods_conventional_successor_operands($_op, index);">,
    DefaultedMethod<"Changes what is passed to a successor.",
                    "void", "setSuccessorOperands", (ins "size_t":$index, "OdsValues":$values),
                    "ods_set_conventional_successor_operands($_op, index, values);">,
    DefaultedMethod<"Where control goes, given a constant or NULL for each operand; or NULL.",
                    "OdsBlock *", "getSuccessorForOperands", (ins "OdsAttrs":$constants),
                    "return ods_only_successor($_op);">,
    areTypesCompatibleMethod,
  ];
  let verify = "return ods_verify_branch($_op);";
}

def RegionBranchOpInterface : RuntimeOpInterface<"RegionBranchOpInterface"> {
  let description = [{
    An op that runs its regions in a known order. In its methods a NULL region stands for the
    outside: where control comes from, and where the results go. By default a loop-like op runs its
    body any number of times, and any other op runs one of its regions once.
  }];
  let methods = [
    DefaultedMethod<"The regions that control may enter next: a run of the op's own.",
                    "OdsRegions", "getSuccessorRegions", (ins "OdsRegion *":$from),
                    "return ods_conventional_successor_regions($_op, from);">,
    DefaultedMethod<"Whether control may leave the op next.",
                    "bool", "canExit", (ins "OdsRegion *":$from),
                    "return ods_conventional_can_exit($_op, from);">,
    DefaultedMethod<"The operands that the op passes on as it starts.",
                    "OdsValues", "getEntrySuccessorOperands", (ins "OdsRegion *":$to),
                    "return ods_loop_like_op_get_inits($_op);">,
    DefaultedMethod<"The arguments, or the results, that receive what is passed.",
                    "OdsValues", "getSuccessorInputs", (ins "OdsRegion *":$to),
                    "return ods_conventional_successor_inputs($_op, to);">,
    areTypesCompatibleMethod,
  ];
  let verify = "return ods_verify_region_branch($_op);";
  let verifyWithRegions = true;
}

def RegionBranchTerminatorOpInterface : RuntimeOpInterface<"RegionBranchTerminatorOpInterface"> {
  let description = "A terminator that hands control back to the op around it.";
  let methods = [
    DefaultedMethod<"What it passes to a region of that op, or to its results if `to` is NULL.",
                    "OdsValues", "getSuccessorOperands", (ins "OdsRegion *":$to),
                    "return ods_op_operands($_op);">,
  ];
}

// Leaves its region, and passes on all its operands.
def ReturnLike : TraitList<[RegionBranchTerminatorOpInterface, NativeOpTrait<"ReturnLike">]>;

def SelectLikeOpInterface : RuntimeOpInterface<"SelectLikeOpInterface"> {
  let description = "An op that gives one of two values. By default its operands are these three.";
  let methods = [
    DefaultedMethod<"What decides.", "OdsValue *", "getCondition", (ins),
                    "return ods_op_operand($_op, 0);">,
    DefaultedMethod<"The result where the condition holds.", "OdsValue *", "getTrueValue", (ins),
                    "return ods_op_operand($_op, 1);">,
    DefaultedMethod<"The result elsewhere.", "OdsValue *", "getFalseValue", (ins),
                    "return ods_op_operand($_op, 2);">,
  ];
}

class WeightedInterface<string name, string targets> : RuntimeOpInterface<name> {
  let description = "An op that may say how likely each of its " # targets # " is.";
  let methods = [
    DefaultedMethod<"A weight for each, or none at all; by default, branch_weights.",
                    "OdsInt32s", "getWeights", (ins),
                    [{ return ods_i32_array_values(ods_op_attr($_op, "branch_weights")); }]>,
  ];
}

def WeightedBranchOpInterface : WeightedInterface<"WeightedBranchOpInterface", "successors"> {
  let verify = "return ods_verify_branch_weights($_op);";
}

def WeightedRegionBranchOpInterface
    : WeightedInterface<"WeightedRegionBranchOpInterface", "regions"> {
  let verify = "return ods_verify_region_weights($_op);";
}

#endif
