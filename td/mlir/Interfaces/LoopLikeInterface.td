// Loops.
#ifndef ODS_LOOP_LIKE_INTERFACE_TD
#define ODS_LOOP_LIKE_INTERFACE_TD

include "mlir/IR/OpBase.td"

def LoopLikeOpInterface : RuntimeOpInterface<"LoopLikeOpInterface"> {
  let description = [{
    An op that runs regions repeatedly, and may carry values from one round to the next. By default
    the arguments of its first region are the induction variables and then the carried values.
  }];
  let methods = [
    DefaultedMethod<"The regions that repeat.", "OdsRegions", "getLoopRegions", (ins),
                    "return ods_op_regions($_op);">,
    DefaultedMethod<"What the carried values start as; by default, $inits or $initArgs.",
                    "OdsValues", "getInits", (ins),
                    [{ return ods_op_named_operands($_op, "inits initArgs"); }]>,
    DefaultedMethod<"The arguments that count the rounds.",
                    "OdsValues", "getLoopInductionVars", (ins),
                    "return ods_conventional_induction_vars($_op);">,
    DefaultedMethod<"The arguments that hold the carried values.",
                    "OdsValues", "getRegionIterArgs", (ins),
                    "return ods_conventional_iter_args($_op);">,
    DefaultedMethod<"What the carried values become in the next round.",
                    "OdsValues", "getYieldedValues", (ins),
                    "return ods_conventional_yielded_values($_op);">,
  ];
}

// The rounds of the loop may run at the same time.
def HasParallelRegion : CheckedOpTrait<"HasParallelRegion">;

#endif
