// Casts.
#ifndef ODS_CAST_INTERFACES_TD
#define ODS_CAST_INTERFACES_TD

include "mlir/IR/OpBase.td"

def CastOpInterface : RuntimeOpInterface<"CastOpInterface"> {
  let description = "An op that gives its operands other types. One that changes none does nothing.";
  let methods = [
    StaticInterfaceMethod<"Whether the op can cast from these types to those.",
                          "bool", "areCastCompatible",
                          (ins "OdsTypes":$inputs, "OdsTypes":$outputs)>,
  ];
  let verify = "return ods_verify_cast($_op);";
}

#endif
