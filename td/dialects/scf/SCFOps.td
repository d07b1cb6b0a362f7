// The scf dialect: its sequential ops, and by inclusion the rest.
#ifndef ODS_SCF_OPS_TD
#define ODS_SCF_OPS_TD

include "dialects/scf/SCFParallel.td"

def SCF_ForOp : SCF_RegionOp<"for", [
    AllTypesMatch<["lowerBound", "upperBound", "step"]>, AutomaticAllocationScope, SCF_Yields,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>, LoopLikeOpInterface]> {
  let summary = "counts from one bound up to another";
  let description = [{
    The upper bound is left out, and the step must be positive. Bounds are compared as signed
    unless the loop says `unsigned`. Each of `iter_args` starts as its operand and then holds what
    the last round yielded; the results are their final values.

    ```mlir
    func.func @power(%base: f64, %exponent: i32) -> f64 {
      %zero = arith.constant 0 : i32
      %one = arith.constant 1 : i32
      %unit = arith.constant 1.0 : f64
      %power = scf.for %i = %zero to %exponent step %one iter_args(%so_far = %unit) -> f64 : i32 {
        %next = arith.mulf %so_far, %base : f64
        scf.yield %next : f64
      }
      return %power : f64
    }
    ```
  }];
  let arguments = !con(!dag(ins, !listsplat(AnySignlessIntegerOrIndex, 3),
                            ["lowerBound", "upperBound", "step"]),
                       (ins Variadic<AnyType>:$initArgs, UnitAttr:$unsignedCmp));
  let regions = (region SizedRegion<1>:$region);
}

def SCF_WhileOp : SCF_RegionOp<"while", [SingleBlock, LoopLikeOpInterface],
                               ["getSuccessorRegions", "canExit", "getSuccessorInputs"]> {
  let summary = "repeats for as long as a condition holds";
  let description = [{
    The first region takes the operands and ends with `scf.condition`. The second takes what that
    passes on, and yields the first one's next arguments.

    ```mlir
    func.func @odd_part(%n: i64) -> i64 {
      %one = arith.constant 1 : i64
      %odd = scf.while (%x = %n) : (i64) -> i64 {
        %low = arith.andi %x, %one : i64
        %is_even = arith.cmpi ne, %low, %one : i64
        scf.condition(%is_even) %x : i64
      } do {
      ^halve(%even: i64):
        %half = arith.shrui %even, %one : i64
        scf.yield %half : i64
      }
      return %odd : i64
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$inits);
  let regions = (region SizedRegion<1>:$before, SizedRegion<1>:$after);
}

def SCF_ConditionOp : SCF_Op<"condition", [
    Pure, Terminator, HasParent<"scf.while">,
    DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface, ["getSuccessorOperands"]>]> {
  let summary = "decides whether scf.while goes on";
  let description = [{
    The values go to the loop's second region if the condition holds, and to its results if not.

    ```mlir
    func.func private @is_busy() -> i1
    func.func @wait() {
      scf.while : () -> () {
        %busy = func.call @is_busy() : () -> i1
        scf.condition(%busy)
      } do {
        scf.yield
      }
      return
    }
    ```
  }];
  let arguments = (ins I1:$condition, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $condition `)` attr-dict ($args^ `:` type($args))?";
}

def SCF_IfOp : SCF_RegionOp<"if", [NoRegionArguments, RecursivelySpeculatable, SCF_Yields]> {
  let summary = "runs one of two regions";
  let description = [{
    An op without results may leave out `else`.

    ```mlir
    func.func @share(%any: i1, %total: i32, %heads: i32) -> i32 {
      %each = scf.if %any -> i32 {
        %quotient = arith.divui %total, %heads : i32
        scf.yield %quotient : i32
      } else {
        scf.yield %total : i32
      }
      return %each : i32
    }
    ```
  }];
  let arguments = (ins I1:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
}

def SCF_IndexSwitchOp : SCF_RegionOp<"index_switch", [SCF_Yields]> {
  let summary = "runs the region that an index selects";
  let description = [{
    No two cases are equal. The default runs if none of them is the index.

    ```mlir
    func.func @days(%month: index, %short: i8, %long: i8) -> i8 {
      %days = scf.index_switch %month -> i8
      case 2 { scf.yield %short : i8 }
      default { scf.yield %long : i8 }
      return %days : i8
    }
    ```
  }];
  let arguments = (ins Index:$arg, DenseI64ArrayAttr:$cases);
  let regions = (region SizedRegion<1>:$defaultRegion, VariadicRegion<SizedRegion<1>>:$caseRegions);
}

def SCF_ExecuteRegionOp : SCF_RegionOp<"execute_region", [NoRegionArguments]> {
  let summary = "runs its region once";
  let description = [{
    It makes room for several blocks where only one may stand. `no_inline` keeps canonicalisation
    from dissolving it.

    ```mlir
    func.func @either(%first: i1, %a: f16, %b: f16) -> f16 {
      %chosen = scf.execute_region -> f16 {
        cf.cond_br %first, ^done(%a : f16), ^done(%b : f16)
      ^done(%x: f16):
        scf.yield %x : f16
      }
      return %chosen : f16
    }
    ```
  }];
  let arguments = (ins UnitAttr:$no_inline);
  let regions = (region MinSizedRegion<1>:$region);
  let hasVerifier = false;
}

def SCF_YieldOp : SCF_Op<"yield", [
    Pure, Terminator, ReturnLike,
    ParentOneOf<["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"]>]> {
  let summary = "leaves a region, passing values on";
  let description = [{
    `scf.for`, `scf.if` and `scf.index_switch` imply one that has no operands.

    ```mlir
    func.func @twice(%x: i16) -> (i16, i16) {
      %pair:2 = scf.execute_region -> (i16, i16) {
        scf.yield %x, %x : i16, i16
      }
      return %pair#0, %pair#1 : i16, i16
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

#endif
