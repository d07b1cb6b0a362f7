// Calls, and what they call.
#ifndef ODS_CALL_INTERFACES_TD
#define ODS_CALL_INTERFACES_TD

include "mlir/IR/OpBase.td"

// The op may have arg_attrs and res_attrs: a dictionary for each argument, and for each result.
def ArgAndResultAttrsOpInterface : BareOpInterface<"ArgAndResultAttrsOpInterface">;

def CallOpInterface : RuntimeOpInterface<"CallOpInterface"> {
  let description = [{
    A call of a symbol or of a value. By default the symbol is the attribute $callee; without one,
    the first operand is called. The other operands are the arguments.
  }];
  let methods = [
    DefaultedMethod<"The reference to the symbol that is called; NULL if a value is.",
                    "const OdsAttr *", "getCalleeSymbol", (ins),
                    [{ return ods_op_attr($_op, "callee"); }]>,
    DefaultedMethod<"The value that is called; NULL if a symbol is.",
                    "OdsValue *", "getCalleeValue", (ins),
                    "return ods_call_op_get_callee_symbol($_op) ? NULL : ods_op_operand($_op, 0);">,
    DefaultedMethod<"What is passed to the callee.", "OdsValues", "getArgOperands", (ins),
                    "return ods_conventional_call_arguments($_op);">,
  ];
}

def CallableOpInterface : RuntimeOpInterface<"CallableOpInterface"> {
  let description = [{
    What a call can run. By default its code is its first region, and its attribute function_type
    holds a builtin function type.
  }];
  let methods = [
    DefaultedMethod<"Its code; NULL if it is only declared.",
                    "OdsRegion *", "getCallableRegion", (ins),
                    "return ods_conventional_callable_region($_op);">,
    DefaultedMethod<"The types that it takes.", "OdsTypes", "getArgumentTypes", (ins),
                    "return ods_function_inputs(ods_signature_of($_op));">,
    DefaultedMethod<"The types that it returns.", "OdsTypes", "getResultTypes", (ins),
                    "return ods_function_results(ods_signature_of($_op));">,
  ];
}

#endif
