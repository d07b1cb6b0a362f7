// Each def is a flag of my-opt. `def My_Name` runs the C function my_name_pass.
include "mlir/Pass/PassBase.td"

def My_FoldConstants : Pass<"my-fold-constants"> {
  let summary = "Compute the ops whose operands are all constants";
}

def My_FuseOperators : Pass<"my-fuse-operators"> {
  let summary = "Make one my.layer of a product and the sum and relu after it";
}

def My_ToLinalg : Pass<"convert-my-to-linalg"> {
  let summary = "Turn the my dialect into linalg ops on tensors";
}

def My_Pipeline : Pass<"my-pipeline", "builtin.module"> {
  let summary = "Compile the my dialect to the llvm dialect";
  let options = [
    Option<"vectorBits", "vector-bits", "int64_t", "256", "The width of the CPU's registers">,
    Option<"threads", "threads", "bool", "false", "Use every core; link the program with OpenMP">,
  ];
}
