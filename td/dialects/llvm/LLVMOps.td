// The whole llvm dialect. Symbols, constants and control flow are defined here.
#ifndef ODS_LLVM_OPS_TD
#define ODS_LLVM_OPS_TD

include "dialects/llvm/LLVMArithmetic.td"
include "dialects/llvm/LLVMIntrinsics.td"
include "dialects/llvm/LLVMMemory.td"
include "dialects/llvm/LLVMMetadata.td"
include "dialects/llvm/LLVMScalable.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"

// Symbols

class LLVM_Optionals<Attr kind, list<string> names> {
  dag all = !dag(ins, !listsplat(OptionalAttr<kind>, !size(names)), names);
}

defvar LLVM_SymbolArgs = (ins
    DefaultValuedAttr<LLVM_LinkageAttr, "ODS_LLVM_LINKAGE_EXTERNAL">:$linkage,
    DefaultValuedAttr<LLVM_Visibility, "ODS_LLVM_VISIBILITY_DEFAULT">:$visibility_,
    OptionalAttr<LLVM_UnnamedAddr>:$unnamed_addr, UnitAttr:$dso_local,
    OptionalAttr<I64Attr>:$alignment, OptionalAttr<StrAttr>:$section);

defvar LLVM_CalleeArgs = !con(LLVM_ConventionArg, LLVM_SignatureAttrs,
    (ins OptionalAttr<LLVM_MemoryEffectsAttr>:$memory_effects, UnitAttr:$no_inline,
         UnitAttr:$always_inline, UnitAttr:$inline_hint, UnitAttr:$no_unwind,
         UnitAttr:$will_return, UnitAttr:$convergent));

def LLVM_FuncOp : LLVM_Op<"func", "defines or declares a function", [
    AffineScope, AutomaticAllocationScope, IsolatedFromAbove,
    DeclareOpInterfaceMethods<FunctionOpInterface, ["cloneTypeWith"]>,
    DeclareOpInterfaceMethods<CallableOpInterface, ["getArgumentTypes", "getResultTypes"]>]> {
  let description = [{
    It has one result at most. Linkage, visibility, `unnamed_addr` and the calling convention may
    stand before the name, in this order.

    ```mlir
    llvm.func @printf(!llvm.ptr, ...) -> i32

    llvm.func internal fastcc @same(%x: i8 {llvm.signext}) -> i8 attributes {no_inline} {
      llvm.return %x : i8
    }
    ```
  }];
  let arguments = !con(
      (ins StrAttr:$sym_name, TypeAttrOf<LLVM_FunctionType>:$function_type),
      LLVM_SymbolArgs, LLVM_CalleeArgs,
      (ins OptionalAttr<FlatSymbolRefAttr>:$personality, OptionalAttr<ArrayAttr>:$passthrough,
           OptionalAttr<I64Attr>:$function_entry_count,
           OptionalAttr<I32Attr>:$intel_reqd_sub_group_size,
           OptionalAttr<LLVM_VScaleRangeAttr>:$vscale_range,
           OptionalAttr<LLVM_FramePointerAttr>:$frame_pointer,
           OptionalAttr<LLVM_UnwindTableAttr>:$uwtable_kind,
           OptionalAttr<LLVM_TargetFeaturesAttr>:$target_features, UnitAttr:$optimize_none),
      LLVM_Optionals<StrAttr, ["sym_visibility", "garbageCollector", "target_cpu", "tune_cpu",
                               "reciprocal_estimates", "prefer_vector_width", "fp_contract",
                               "denormal_fp_math", "denormal_fp_math_f32",
                               "instrument_function_entry", "instrument_function_exit"]>.all,
      LLVM_Optionals<BoolAttr, !foreach(what, ["infs", "nans", "signed_zeros"],
                                        "no_" # what # "_fp_math")>.all,
      LLVM_Optionals<DenseI32ArrayAttr, ["work_group_size_hint", "reqd_work_group_size"]>.all,
      LLVM_Optionals<UnitAttr, !foreach(mode, ["streaming", "locally_streaming",
                                               "streaming_compatible", "new_za", "in_za", "out_za",
                                               "inout_za", "preserves_za"], "arm_" # mode)>.all);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

def LLVM_GlobalOp
    : LLVM_Op<"mlir.global", "a variable or constant that lasts as long as the program",
              [IsolatedFromAbove, SingleBlockImplicitTerminator<"ReturnOp">, Symbol]> {
  let description = [{
    Its first value is an attribute, or what its region returns. With neither, an `external` one is
    defined elsewhere. A string needs no type, and gets no NUL added.

    ```mlir
    llvm.mlir.global private constant @greeting("hi\00")
    llvm.mlir.global @count(0 : i32) : i32
    llvm.mlir.global internal @cursor() : !llvm.ptr {
      %start = llvm.mlir.addressof @greeting : !llvm.ptr
      llvm.return %start : !llvm.ptr
    }
    ```
  }];
  let arguments = !con(
      (ins TypeAttr:$global_type, StrAttr:$sym_name, OptionalAttr<AnyAttr>:$value,
           UnitAttr:$constant, UnitAttr:$thread_local_, UnitAttr:$externally_initialized,
           DefaultValuedAttr<ConfinedAttr<I32Attr, [IntNonNegative]>, "0">:$addr_space,
           OptionalAttr<ArrayAttr>:$target_specific_attrs), LLVM_SymbolArgs);
  let regions = (region AnyRegion:$initializer);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
  let hasRegionVerifier = true;
}

// Constants

def LLVM_AddressOfOp : LLVM_Op<"mlir.addressof", "the address of a global or a function",
                               [Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let description = LLVM_Example<"The pointer is in the global's address space.", "",
                                 "%self = llvm.mlir.addressof @example : !llvm.ptr">.result;
  let arguments = (ins FlatSymbolRefAttr:$global_name);
  let results = (outs LLVM_PointerType:$res);
  let assemblyFormat = "$global_name attr-dict `:` qualified(type($res))";
}

def LLVM_ConstantOp : LLVM_Op<"mlir.constant", "a constant", [Pure, ConstantLike]> {
  let description = LLVM_Example<
      "A number; a string, for an array of bytes; elements, for a vector or nested arrays; or a " #
      "list with an entry for each member of an aggregate. A float may be given as an integer " #
      "type of its width.", "",
      "%pair = llvm.mlir.constant([7 : i8, 0.5 : f32]) : !llvm.struct<(i8, f32)>">.result;
  let arguments = (ins AnyAttr:$value);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "`(` $value `)` attr-dict `:` type($res)";
  let hasVerifier = true;
}

class LLVM_FillerOp<string name, string words> : LLVM_Op<"mlir." # name, words, [Pure]> {
  let description = LLVM_Example<"It is there for every type.", "",
                                 "%x = llvm.mlir." # name # " : !llvm.array<2 x ptr>">.result;
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "attr-dict `:` type($res)";
}
def LLVM_ZeroOp : LLVM_FillerOp<"zero", "a value whose bits are all clear">;
def LLVM_UndefOp : LLVM_FillerOp<"undef", "a value that may be anything at each use">;
def LLVM_PoisonOp : LLVM_FillerOp<"poison", "a value that spoils what is computed from it">;

// Control flow

def LLVM_CallOp : LLVM_Op<"call", "calls a function by name or through a pointer", [
    AttrSizedOperandSegments, DeclareOpInterfaceMethods<CallOpInterface, ["getArgOperands"]>,
    DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let description = [{
    A call of a variadic function gives that function's type after `vararg`.

    ```mlir
    llvm.func @sum(i32, ...) -> i32

    llvm.func @report(%n: i32, %callback: !llvm.ptr) {
      %total = llvm.call @sum(%n, %n) vararg(!llvm.func<i32 (i32, ...)>) : (i32, i32) -> i32
      llvm.call tail %callback(%total) : !llvm.ptr, (i32) -> ()
      llvm.return
    }
    ```
  }];
  let arguments = !con(
      (ins OptionalAttr<FlatSymbolRefAttr>:$callee, Variadic<LLVM_Type>:$callee_operands,
           OptionalAttr<TypeAttrOf<LLVM_FunctionType>>:$var_callee_type,
           DefaultValuedAttr<LLVM_TailCallAttr, "ODS_LLVM_TAIL_CALL_KIND_NONE">:$TailCallKind),
      LLVM_Bundles, LLVM_FastmathArg, LLVM_CalleeArgs, LLVM_AccessNotes);
  let results = (outs Optional<LLVM_Type>:$result);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

class LLVM_Target<string block>
    : StrFunc<!subst("@", block, "$@ (`(` $@Operands^ `:` type($@Operands) `)`)?")>;
defvar LLVM_Choice =
    [AttrSizedOperandSegments, BranchOpInterface, WeightedBranchOpInterface, Pure, Terminator];
defvar LLVM_WeightsArg = (ins OptionalAttr<DenseI32ArrayAttr>:$branch_weights);

let description = [{
    A block of a function ends with one of these. A branch passes a value to each argument of its
    target, and a switch takes its default if no case equals the value.

    ```mlir
    llvm.func @digit(%char: i8, %sure: i1) -> i8 {
      llvm.switch %char : i8, ^other [
        48: ^exit(%char : i8)
      ]
    ^other:
      llvm.cond_br %sure, ^never, ^again
    ^again:
      llvm.br ^exit(%char : i8)
    ^never:
      llvm.unreachable
    ^exit(%result: i8):
      llvm.return %result : i8
    }
    ```
  }] in {
  def LLVM_ReturnOp : LLVM_Op<"return", "leaves a function", [Pure, ReturnLike, Terminator]> {
    let arguments = (ins Optional<LLVM_Type>:$arg);
    let assemblyFormat = "attr-dict ($arg^ `:` type($arg))?";
    let hasVerifier = true;
  }

  def LLVM_UnreachableOp : LLVM_Op<"unreachable", "promises that control never gets here",
                                   [Terminator]> {
    let assemblyFormat = "attr-dict";
  }

  def LLVM_BrOp : LLVM_Op<"br", "goes to a block", [BranchOpInterface, Pure, Terminator]> {
    let arguments = (ins Variadic<LLVM_Type>:$destOperands);
    let successors = (successor AnySuccessor:$dest);
    let assemblyFormat = LLVM_Target<"dest">.result # " attr-dict";
  }

  def LLVM_CondBrOp : LLVM_Op<"cond_br", "goes to one of two blocks", LLVM_Choice> {
    let arguments = !con((ins I1:$condition, Variadic<LLVM_Type>:$trueDestOperands,
                              Variadic<LLVM_Type>:$falseDestOperands), LLVM_WeightsArg);
    let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
    let assemblyFormat = "$condition (`weights` `(` $branch_weights^ `)`)? `,` " #
        LLVM_Target<"trueDest">.result # " `,` " # LLVM_Target<"falseDest">.result # " attr-dict";
  }

  def LLVM_SwitchOp : LLVM_Op<"switch", "goes to the block that an integer selects", LLVM_Choice> {
    let arguments = !con(
        (ins AnySignlessInteger:$value, Variadic<AnyType>:$defaultOperands,
             VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
             OptionalAttr<AnyIntElementsAttr>:$case_values),
        (ins DenseI32ArrayAttr:$case_operand_segments), LLVM_WeightsArg);
    let successors = (successor AnySuccessor:$defaultDestination,
                                VariadicSuccessor<AnySuccessor>:$caseDestinations);
    let hasCustomAssemblyFormat = true;
    let hasVerifier = true;
  }
}

#endif
