// Functions. ods/functions.h has their syntax, and the functions that read and change them.
#ifndef ODS_FUNCTION_INTERFACES_TD
#define ODS_FUNCTION_INTERFACES_TD

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"

def FunctionOpInterface : RuntimeOpInterface<"FunctionOpInterface", [Symbol, CallableOpInterface]> {
  let description = [{
    A callable symbol with one region, which is empty in a declaration. It has the attributes
    sym_name and function_type, and may have sym_visibility, arg_attrs and res_attrs.
  }];
  let methods = [
    DefaultedMethod<"A type like the op's function_type, but with these inputs and results.",
                    "const OdsType *", "cloneTypeWith",
                    (ins "OdsTypes":$inputs, "OdsTypes":$results),
                    "return ods_function_type(ods_op_context($_op), inputs, results);">,
  ];
  let verify = "return ods_verify_function($_op);";
}

#endif
