// The scf loops whose rounds may run in any order, or at once.
#ifndef ODS_SCF_PARALLEL_TD
#define ODS_SCF_PARALLEL_TD

include "dialects/scf/SCFBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"

// No value passes from one round to the next.
class SCF_ParallelLoop<string mnemonic, string terminator, list<Trait> traits>
    : SCF_RegionOp<mnemonic, [AttrSizedOperandSegments, AutomaticAllocationScope, HasParallelRegion,
                              SingleBlockImplicitTerminator<terminator>] # traits,
                   ["getEntrySuccessorOperands", "getSuccessorInputs"]> {
  let regions = (region SizedRegion<1>:$region);
}

defvar SCF_ReductionExample = [{
    ```mlir
    func.func @any(%flags: memref<?xi1>, %from: index, %to: index, %by: index, %no: i1) -> i1 {
      %any = scf.parallel (%i) = (%from) to (%to) step (%by) init (%no) -> i1 {
        %flag = memref.load %flags[%i] : memref<?xi1>
        scf.reduce(%flag : i1) {
        ^join(%left: i1, %right: i1):
          %either = arith.ori %left, %right : i1
          scf.reduce.return %either : i1
        }
      }
      return %any : i1
    }
    ```
}];

def SCF_ParallelOp : SCF_ParallelLoop<"parallel", "scf.reduce", [LoopLikeOpInterface]> {
  let summary = "a nest of loops whose rounds are independent";
  let description = !strconcat([{
    Each index has its bounds and a positive step. A result is its initial value, joined with what
    every round gives to `scf.reduce`.
  }], SCF_ReductionExample);
  let arguments = !con(!dag(ins, !listsplat(Variadic<Index>, 3),
                            ["lowerBound", "upperBound", "step"]),
                       (ins Variadic<AnyType>:$initVals));
}

def SCF_ReduceOp : SCF_Op<"reduce", [
    Terminator, HasParent<"scf.parallel">, RecursiveMemoryEffects,
    DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface, ["getSuccessorOperands"]>]> {
  let summary = "ends a round of scf.parallel";
  let description = !strconcat([{
    Each operand has a region that joins two values of its type, in an order that is not fixed.
  }], SCF_ReductionExample);
  let arguments = (ins Variadic<AnyType>:$operands);
  let regions = (region VariadicRegion<SizedRegion<1>>:$reductions);
  let assemblyFormat = "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict";
  let hasVerifier = true;
}

def SCF_ReduceReturnOp : SCF_Op<"reduce.return", [Pure, Terminator, HasParent<"scf.reduce">]> {
  let summary = "gives the two values of a reduction, joined";
  let description = !strconcat([{
    Its operand has their type.
  }], SCF_ReductionExample);
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let hasVerifier = true;
}

defvar SCF_ForallExample = [{
    ```mlir
    func.func @repeat(%pair: tensor<2xi8>, %rows: tensor<9x2xi8>) -> tensor<9x2xi8> {
      %filled = scf.forall (%row) in (9) shared_outs(%all = %rows) -> tensor<9x2xi8> {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %pair into %all[%row, 0] [1, 2] [1, 1]
              : tensor<2xi8> into tensor<9x2xi8>
        }
      }
      return %filled : tensor<9x2xi8>
    }
    ```
}];

def SCF_DeviceMapping
    : Attr<CPred<[{ ods_attr_implements($_self, "DeviceMappingAttrInterface") }]>,
           "device mapping">;

def SCF_ForallOp : SCF_ParallelLoop<"forall", "scf.forall.in_parallel", [
    DestinationStyleOpInterface, DeclareOpInterfaceMethods<LoopLikeOpInterface, ["getInits"]>]> {
  let summary = "runs its body once for each of a grid of threads";
  let description = !strconcat([{
    `in (sizes)` counts from 0 by 1. The threads write their slices of `shared_outs`, which then
    become the results. `mapping` says which part of a device runs each dimension.
  }], SCF_ForallExample);
  defvar parts = ["LowerBound", "UpperBound", "Step"];
  let arguments = !con(
      !dag(ins, !listsplat(Variadic<Index>, 3), !foreach(part, parts, "dynamic" # part)),
      !dag(ins, !listsplat(DenseI64ArrayAttr, 3), !foreach(part, parts, "static" # part)),
      (ins Variadic<AnyRankedTensor>:$outputs,
           OptionalAttr<TypedArrayAttrBase<SCF_DeviceMapping, "array of device mappings">>:$mapping));
}

def SCF_InParallelOp : SCF_Op<"forall.in_parallel", [
    Pure, Terminator, HasParent<"scf.forall">, GraphRegionNoTerminator]> {
  let summary = "ends a thread of scf.forall";
  let description = !strconcat([{
    It holds the ops that write the thread's slices.
  }], SCF_ForallExample);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$region attr-dict";
  let hasVerifier = true;
}

#endif
