// The passes that work on any dialect, through its traits and interfaces.
#ifndef ODS_TRANSFORMS_TD
#define ODS_TRANSFORMS_TD

include "mlir/Pass/PassBase.td"

def Ods_Canonicalize : Pass<"canonicalize"> {
  let summary = "Fold ops and apply their canonicalization patterns";
  let description = [{
    Also erases dead ops and unreachable blocks, and gathers equal constants at the top of their
    function. An op takes part through `hasFolder`, `hasCanonicalizer`, `hasCanonicalizeMethod`,
    `Commutative`, `Idempotent`, `Involution` and its effects.
  }];
}

def Ods_Cse : Pass<"cse"> {
  let summary = "Replace an op by an equal one that dominates it";
  let description = [{
    An op with no effects qualifies, and so does one that only reads, within a block and while
    nothing writes. Ops with regions are not compared. Dead ops are erased.
  }];
  let statistics = [Statistic<"merged", "num-cse'd", "Ops replaced by an equal one">,
                    Statistic<"erased", "num-dce'd", "Dead ops erased">];
}

def Ods_TrivialDce : Pass<"trivial-dce"> {
  let summary = "Erase unused ops that have no side effect, and fold nothing";
}

def Ods_SymbolDce : Pass<"symbol-dce"> {
  let summary = "Erase private symbols that nothing live refers to";
  let statistics = [Statistic<"erased", "num-dce'd", "Symbols erased">];
}

def Ods_Inline : Pass<"inline"> {
  let summary = "Replace calls by the bodies of their callees";
  let description = [{
    Works on `CallOpInterface` and `CallableOpInterface`, callees first. It then canonicalizes, and
    erases the private callees that are no longer used.

    A call stays if it is recursive, if it or its callee has `no_inline`, or if the callee is in
    another symbol table, takes an argument `llvm.byval`, or holds unregistered ops. A callee of
    several blocks, or with affine ops, is inlined only directly into another callable.
  }];
  let options = [Option<"maxOps", "max-ops", "int64_t", "10000", "Leave larger callees alone">];
  let statistics = [Statistic<"inlined", "num-inlined", "Calls replaced">];
}

def Ods_LoopInvariantCodeMotion : Pass<"loop-invariant-code-motion"> {
  let summary = "Move out of loops what is the same on every trip";
  let description = [{
    Works on `LoopLikeOpInterface`. An op moves if it has no effects and is safe to run even where
    the loop makes no trip.
  }];
}

def Ods_ReconcileUnrealizedCasts : Pass<"reconcile-unrealized-casts"> {
  let summary = "Erase conversion casts that undo each other or have no use";
}

#endif
