// The hello dialect: the smallest one that is worth running.
#ifndef ODS_HELLO_OPS_TD
#define ODS_HELLO_OPS_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Hello_Dialect : Dialect {
  let name = "hello";
  // The C names begin with ods_hello_. Those of your own "::hello" would begin with hello_.
  let cppNamespace = "::mlir::hello";
  let summary = "Holds a tensor and prints it";
  let description = [{
    Three ops that show the way from a description in TableGen to a running program.
  }];
  let hasConstantMaterializer = true;
}

class Hello_Op<string mnemonic, list<Trait> traits = []> : Op<Hello_Dialect, mnemonic, traits>;

def Hello_ConstantOp : Hello_Op<"constant", [ConstantLike, Pure]> {
  let summary = "a tensor of known numbers";
  let description = [{
    The result holds the elements of the attribute. The op has no syntax of its own, so it is
    written in the generic form that every op has.

    ```mlir
    %grid = "hello.constant"() {value = dense<[[1.0, 2.5], [4.0, 8.0]]> : tensor<2x2xf64>}
        : () -> tensor<2x2xf64>
    ```
  }];
  let arguments = (ins F64ElementsAttr:$value);
  let results = (outs F64Tensor:$result);
  let builders = [
    OpBuilder<(ins "const OdsAttr *":$value), [{
      build($_builder, $_state, ods_attr_type(value), value);
    }]>,
    // With no body, a builder is written in C. This one makes a 0D tensor.
    OpBuilder<(ins "double":$number)>
  ];
  let hasVerifier = true;
}

def Hello_PrintOp : Hello_Op<"print", [MemoryEffects<[MemWrite]>]> {
  let summary = "prints a tensor or a memref";
  let description = [{
    Writes the elements to standard output, a row to a line. That is an effect, so the op stays
    though it has no result.

    ```mlir
    %row = "hello.constant"() {value = dense<[0.5, 1.5]> : tensor<2xf64>} : () -> tensor<2xf64>
    hello.print %row : tensor<2xf64>
    ```
  }];
  let arguments = (ins Arg<AnyTypeOf<[F64Tensor, F64MemRef]>, "what to print", [MemRead]>:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

def Hello_WorldOp : Hello_Op<"world", [MemoryEffects<[MemWrite]>]> {
  let summary = "prints a greeting";
  let description = [{
    Writes the line `Hello, World!` to standard output.

    ```mlir
    hello.world
    ```
  }];
  let assemblyFormat = "attr-dict";
}

#endif
