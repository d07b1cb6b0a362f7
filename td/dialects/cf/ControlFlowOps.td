// The cf dialect.
#ifndef ODS_CONTROL_FLOW_OPS_TD
#define ODS_CONTROL_FLOW_OPS_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ControlFlow_Dialect : Dialect {
  let name = "cf";
  let cppNamespace = "::mlir::cf";
  let summary = "Branches between blocks";
  let description = "A branch passes one value to each argument of the block that it goes to.";
}

def CF_AssertOp : Op<ControlFlow_Dialect, "assert", [MemoryEffects<[MemWrite]>]> {
  let summary = "stops the program unless a condition holds";
  let description = [{
    The message is shown as the program stops.

    ```mlir
    func.func @require(%fits: i1) {
      cf.assert %fits, "the table is full"
      return
    }
    ```
  }];
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
  let hasCanonicalizeMethod = true;
}

// ^block, or ^block(%a, %b : i32, f32)
class CF_Target<string block>
    : StrFunc<"$" # block # " (`(` $" # block # "Operands^ `:` type($" # block # "Operands) `)`)?">;

def CF_BranchOp : Op<ControlFlow_Dialect, "br", [BranchOpInterface, Pure, Terminator]> {
  let summary = "goes to a block";
  let description = [{
    The block is in the same region, and is not its first.

    ```mlir
    func.func @pass_on(%x: f32) -> f32 {
      cf.br ^exit(%x : f32)
    ^exit(%result: f32):
      return %result : f32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = CF_Target<"dest">.result # " attr-dict";
  let hasCanonicalizeMethod = true;
}

class CF_ChoiceOp<string mnemonic, list<Trait> traits = []>
    : Op<ControlFlow_Dialect, mnemonic,
         [AttrSizedOperandSegments, Pure, Terminator,
          DeclareOpInterfaceMethods<BranchOpInterface, ["getSuccessorForOperands"]>] # traits> {
  let hasCanonicalizeMethod = true;
}

def CF_CondBranchOp : CF_ChoiceOp<"cond_br", [WeightedBranchOpInterface]> {
  let summary = "goes to one of two blocks";
  let description = [{
    A true condition chooses the first. The weights, if given, say how likely each block is.

    ```mlir
    func.func @pick(%rare: i1, %a: i8, %b: i8) -> i8 {
      cf.cond_br %rare weights([1, 99]), ^exit(%a : i8), ^exit(%b : i8)
    ^exit(%result: i8):
      return %result : i8
    }
    ```
  }];
  let arguments = (ins I1:$condition,
                       Variadic<AnyType>:$trueDestOperands, Variadic<AnyType>:$falseDestOperands,
                       OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = "$condition (`weights` `(` $branch_weights^ `)`)? `,` " #
                       CF_Target<"trueDest">.result # " `,` " # CF_Target<"falseDest">.result #
                       " attr-dict";
}

def CF_SwitchOp : CF_ChoiceOp<"switch"> {
  let summary = "goes to the block that an integer selects";
  let description = [{
    Control follows the first case that equals the flag, or the default if none does.

    ```mlir
    func.func @is_blank(%char: i8, %yes: i1, %no: i1) -> i1 {
      cf.switch %char : i8, [
        default: ^exit(%no : i1),
        9: ^exit(%yes : i1),
        32: ^exit(%yes : i1)
      ]
    ^exit(%result: i1):
      return %result : i1
    }
    ```
  }];
  let arguments = (ins AnyInteger:$flag, Variadic<AnyType>:$defaultOperands,
                       VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
                       OptionalAttr<AnyIntElementsAttr>:$case_values,
                       DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultDestination,
                              VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

#endif
