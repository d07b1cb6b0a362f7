// Loops, their schedules, and the ops with regions.
#ifndef ODS_KRNL_LOOPS_TD
#define ODS_KRNL_LOOPS_TD

include "dialects/krnl/KrnlBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

def KrnlDefineLoopsOp : Krnl_Op<"define_loops"> {
  let summary = "names some loops";
  let description = [{
    Each result is a new loop. It has no bounds until a `krnl.iterate` gives it some.

    ```mlir
    %row, %column = krnl.define_loops 2
    ```
  }];
  // Allocating keeps two such ops from being merged, and lets an unused one go.
  let results = (outs Res<Variadic<Krnl_LoopType>, "", [MemAlloc]>:$loops);
  let hasCustomAssemblyFormat = true;
}

def KrnlIterateOp
    : Krnl_Op<"iterate", [SingleBlockImplicitTerminator<"krnl.yield">, RecursiveMemoryEffects]> {
  let summary = "runs its body in a nest of loops";
  let description = [{
    The first list has the loops to run, outermost first unless they are permuted. The list after
    `with` gives loops their bounds, written as for `affine.for`, and names their indices. A loop
    that has bounds here may be run, whole or in parts, by a `krnl.iterate` inside this one.
    `iter_args` are carried through the whole nest.

    ```mlir
    func.func @total(%grid: memref<?x12xf32>, %rows: index, %zero: f32) -> f32 {
      %r, %c = krnl.define_loops 2
      %all = krnl.iterate(%r, %c) with (%r -> %y = 0 to %rows, %c -> %x = 0 to 12)
          iter_args(%sum = %zero) -> (f32) {
        %cell = krnl.load %grid[%y, %x] : memref<?x12xf32>
        %next = arith.addf %sum, %cell : f32
        krnl.yield %next : f32
      }
      return %all : f32
    }
    ```

    The operands are the loops to run; then each bounded loop, followed by the inputs of its two
    maps in `bounds`; then the first values of what is carried. `<ods/krnl.h>` builds and reads
    them.
  }];
  let arguments = (ins Variadic<AnyType>:$operands,
                       TypedArrayAttrBase<AffineMapAttr, "array of affine maps">:$bounds,
                       ConfinedAttr<I64Attr, [IntNonNegative]>:$num_optimized_loops);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

def KrnlYieldOp : Krnl_Op<"yield", [Pure, Terminator, ReturnLike, HasParent<"krnl.iterate">]> {
  let summary = "ends a round of krnl.iterate";
  let description = "It passes on the carried values, and is implied if there are none.";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = true;
}

// Not speculatable: it means nothing outside the loops, though they are defined there.
def KrnlGetInductionVariableValueOp : Krnl_Op<"get_induction_var_value", [NoMemoryEffect]> {
  let summary = "the indices of loops that are running";
  let description = [{
    Both parts of a blocked loop count as the whole does: the outer gives the index at which the
    tile starts, and the inner that of the element.

    ```mlir
    %all = krnl.define_loops 1
    %tiles, %within = krnl.block %all 16 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
    krnl.iterate(%tiles) with (%all -> %i = 0 to 96) {
      %start = krnl.get_induction_var_value(%tiles) : (!krnl.loop) -> index
    }
    ```
  }];
  let arguments = (ins Variadic<Krnl_LoopType>:$loops);
  let results = (outs Variadic<Index>:$ind_var_vals);
  let assemblyFormat = "`(` $loops `)` attr-dict `:` functional-type($loops, results)";
  let hasVerifier = true;
}

def KrnlBlockOp : Krnl_Op<"block", [NoMemoryEffect]> {
  let summary = "splits a loop into tiles";
  let description = [{
    The first result steps from tile to tile, and the second through one tile; the last tile may be
    short. Either can be split again.

    ```mlir
    %all = krnl.define_loops 1
    %pages, %page = krnl.block %all 512 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
    %lines, %line = krnl.block %page 8 : (!krnl.loop) -> (!krnl.loop, !krnl.loop)
    ```
  }];
  let arguments = (ins Krnl_LoopType:$loop, ConfinedAttr<I64Attr, [IntPositive]>:$tile_size);
  let results = (outs Krnl_LoopType:$loop_block, Krnl_LoopType:$loop_local);
  let resultNames = ["loop_block", "loop_local"];
  let assemblyFormat = "$loop $tile_size attr-dict `:` functional-type($loop, results)";
}

def KrnlPermuteOp : Krnl_Op<"permute"> {
  let summary = "reorders loops";
  let description = [{
    Each number is the depth, among these loops, of the loop in the same place. Here `%z` becomes
    the outermost.

    ```mlir
    %x, %y, %z = krnl.define_loops 3
    krnl.permute(%x, %y, %z) [2, 1, 0] : !krnl.loop, !krnl.loop, !krnl.loop
    ```
  }];
  let arguments = (ins Variadic<Krnl_LoopType>:$loops, I64ArrayAttr:$map);
  let assemblyFormat = "`(` $loops `)` $map attr-dict `:` type($loops)";
  let hasVerifier = true;
}

def KrnlUnrollOp : Krnl_Op<"unroll"> {
  let summary = "replaces a loop by copies of its body";
  let description = [{
    The loop must have a constant length, or be the inner part of a blocked one.

    ```mlir
    %channel = krnl.define_loops 1
    krnl.unroll %channel : !krnl.loop
    ```
  }];
  let arguments = (ins Krnl_LoopType:$loop);
  let assemblyFormat = "$loop attr-dict `:` type($loop)";
}

class Krnl_ThreadsOp<string mnemonic, dag subject, string name, list<Trait> traits = []>
    : Krnl_Op<mnemonic, traits> {
  let arguments = !con(subject, (ins Optional<I32>:$num_threads, OptionalAttr<StrAttr>:$proc_bind));
  let assemblyFormat = "`(` $" # name # " `)` (`,` `num_threads` `(` $num_threads^ `)`)? " #
                       "attr-dict `:` type($" # name # ")";
  let verifier = "ods_krnl_verify_threads";
}

def KrnlParallelOp : Krnl_ThreadsOp<"parallel", (ins Variadic<Krnl_LoopType>:$loops), "loops",
                                    [AttrSizedOperandSegments]> {
  let summary = "lets the rounds of loops run at the same time";
  let description = [{
    The number of threads and `proc_bind`, which is `primary`, `close` or `spread`, are hints.

    ```mlir
    %image, %row = krnl.define_loops 2
    krnl.parallel(%image) {proc_bind = "close"} : !krnl.loop
    ```
  }];
}

def KrnlParallelClauseOp : Krnl_ThreadsOp<"parallel_clause", (ins Index:$parallel_loop_index),
                                          "parallel_loop_index"> {
  let summary = "gives the hints of krnl.parallel to the loop that has this index";
}

def KrnlSpecializedKernelOp : Krnl_Op<"specialized_kernel"> {
  let summary = "stands for a kernel that runs these loops itself";
  let arguments = (ins Variadic<Krnl_LoopType>:$loops);
  let assemblyFormat = "`(` $loops `)` attr-dict `:` type($loops)";
}

def KrnlRegionOp : Krnl_Op<"region", [AffineScope, NoRegionArguments, NoTerminator, SingleBlock,
                                      RecursiveMemoryEffects]> {
  let summary = "runs its body once, as an affine scope";
  let description = [{
    Any index defined at the top of the body, or above it, is a symbol there.

    ```mlir
    func.func @ragged(%lengths: memref<5xindex>) {
      affine.for %row = 0 to 5 {
        "krnl.region"() ({
          %length = krnl.load %lengths[%row] : memref<5xindex>
          affine.for %column = 0 to %length {
          }
        }) : () -> ()
      }
      return
    }
    ```
  }];
  let regions = (region SizedRegion<1>:$bodyRegion);
}

def KrnlMovableOp : Krnl_Op<"movable", [SingleBlockImplicitTerminator<"krnl.terminate">,
                                        NoRegionArguments, RecursiveMemoryEffects]> {
  let summary = "groups ops, which run once";
  let regions = (region AnyRegion:$region);
  let assemblyFormat = "$region attr-dict";
}

def KrnlTerminatorOp : Krnl_Op<"terminate", [Pure, Terminator]> {
  let summary = "ends the body of krnl.movable, where it is implied";
}

#endif
