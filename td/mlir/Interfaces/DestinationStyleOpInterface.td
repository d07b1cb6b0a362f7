// Ops that are told where their results go.
#ifndef ODS_DESTINATION_STYLE_OP_INTERFACE_TD
#define ODS_DESTINATION_STYLE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def DestinationStyleOpInterface : RuntimeOpInterface<"DestinationStyleOpInterface"> {
  let description = [{
    An op with destinations among its operands. It writes to one that is a memref, and for one that
    is a tensor it has a result of the same type.
  }];
  let methods = [
    DefaultedMethod<"The destinations; by default, $outputs, $output, $inits, $init or $dest.",
                    "OdsValues", "getDpsInits", (ins),
                    [{ return ods_op_named_operands($_op, "outputs output inits init dest"); }]>,
  ];
  let verify = "return ods_verify_destination_style($_op);";
  let verifyWithRegions = true;
}

#endif
