// Addresses, and the instructions that use them.
#ifndef ODS_LLVM_MEMORY_TD
#define ODS_LLVM_MEMORY_TD

include "dialects/llvm/LLVMAttrs.td"

def LLVM_AllocaOp : LLVM_Op<"alloca", "reserves memory on the stack"> {
  let description = LLVM_Example<"The memory lasts until the function returns.", "%n: i64",
      "%p = llvm.alloca %n x f64 {alignment = 32 : i64} : (i64) -> !llvm.ptr">.result;
  let arguments = (ins AnySignlessInteger:$arraySize, OptionalAttr<I64Attr>:$alignment,
                       TypeAttr:$elem_type, UnitAttr:$inalloca);
  let results = (outs Res<LLVM_PointerType, "", [MemAlloc<AutomaticAllocationScopeResource>]>:$res);
  let hasCustomAssemblyFormat = true;
}

def LLVM_GEPOp : LLVM_Op<"getelementptr", "the address of an element or a member", [Pure]> {
  let description = LLVM_Example<
      "The first index counts whole objects of the last type written, and each further one goes " #
      "into it. An index into a structure is a constant.", "%p: !llvm.ptr, %i: i64",
      "%q = llvm.getelementptr %p[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, f32)>"
      >.result;
  let arguments = (ins LLVM_Pointers:$base, Variadic<LLVM_Ints>:$dynamicIndices,
      Arg<DenseI32ArrayAttr, "every index; the least i32 for a dynamic one">:$rawConstantIndices,
      TypeAttr:$elem_type,
      DefaultValuedProp<EnumProp<LLVM_NoWrap>, "ODS_LLVM_NO_WRAP_FLAGS_NONE">:$noWrapFlags);
  let results = (outs LLVM_Pointers:$res);
  let assemblyFormat =
      "($noWrapFlags^)? $base `[` custom<AddressIndices>($dynamicIndices, $rawConstantIndices) " #
      "`]` attr-dict `:` functional-type(operands, results) `,` $elem_type";
  let hasVerifier = true;
}

defvar LLVM_ScopeArg = (ins OptionalAttr<StrAttr>:$syncscope);
defvar LLVM_ScopeFormat = "(`syncscope` `(` $syncscope^ `)`)?";
defvar LLVM_VolatileFormat = "(`volatile` $volatile_^)?";

class LLVM_AccessOp<string mnemonic, string words, dag operands, dag more, string before,
                    string after>
    : LLVM_Op<mnemonic, words, [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let arguments = !con(operands,
      (ins OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_, UnitAttr:$nontemporal,
           UnitAttr:$invariantGroup,
           DefaultValuedAttr<LLVM_Ordering, "ODS_LLVM_ATOMIC_ORDERING_NOT_ATOMIC">:$ordering),
      LLVM_ScopeArg, more, LLVM_AccessNotes);
  let assemblyFormat = !interleave(
      [LLVM_VolatileFormat, before, "(`atomic`", LLVM_ScopeFormat, "$ordering^)?", after], " ");
  let hasVerifier = true;
}

def LLVM_LoadOp : LLVM_AccessOp<"load", "reads memory", (ins LLVM_PointerType:$addr),
    (ins UnitAttr:$invariant, OptionalAttr<LLVM_DereferenceableAttr>:$dereferenceable), "$addr",
    "(`invariant` $invariant^)? (`invariant_group` $invariantGroup^)? " #
    "(`dereferenceable` `` $dereferenceable^)? attr-dict " #
    "`:` qualified(type($addr)) `->` type($res)"> {
  let description = LLVM_Example<"An atomic load needs an alignment.", "%p: !llvm.ptr",
      "%x = llvm.load %p atomic acquire {alignment = 2 : i64} : !llvm.ptr -> i16">.result;
  let results = (outs LLVM_Storable:$res);
}

def LLVM_StoreOp : LLVM_AccessOp<"store", "writes memory",
    (ins LLVM_Storable:$value, LLVM_PointerType:$addr), (ins), "$value `,` $addr",
    "(`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($addr))"> {
  let description = LLVM_Example<"An atomic store needs an alignment.", "%p: !llvm.ptr, %x: f32",
                                 "llvm.store volatile %x, %p : f32, !llvm.ptr">.result;
}

defvar LLVM_AtomicArgs =
    !con(LLVM_ScopeArg, (ins OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_),
         LLVM_AccessNotes);
defvar LLVM_AtomicTypes = " attr-dict `:` qualified(type($ptr)) `,` type($val)";

def LLVM_AtomicRMWOp : LLVM_Op<"atomicrmw", "updates memory in one step",
                               [AllTypesMatch<["val", "res"]>]> {
  let description = LLVM_Example<"The result is what the memory held before.",
      "%p: !llvm.ptr, %x: i32",
      "%old = llvm.atomicrmw umax %p, %x acq_rel : !llvm.ptr, i32">.result;
  let arguments = !con((ins LLVM_AtomicBinOp:$bin_op, LLVM_PointerType:$ptr, LLVM_Type:$val,
                            LLVM_Ordering:$ordering), LLVM_AtomicArgs);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = !strconcat(LLVM_VolatileFormat, " $bin_op $ptr `,` $val ", LLVM_ScopeFormat,
                                  " $ordering", LLVM_AtomicTypes);
  let hasVerifier = true;
}

def LLVM_Exchangeable : AnyTypeOf<[AnySignlessInteger, LLVM_PointerType]>;

def LLVM_AtomicCmpXchgOp : LLVM_Op<"cmpxchg", "writes memory if it holds an expected value", [
    AllTypesMatch<["val", "cmp"]>,
    TypesMatchWith<"the result is a structure of val's type and i1", "val", "res",
                   "ods_llvm_struct_type_get(ods_type_context($_self), NULL, " #
                   "ODS_TYPES($_self, ods_integer_type(ods_type_context($_self), 1)), " #
                   "false, false, false)">]> {
  let description = LLVM_Example<"The result has the old value, and whether it was replaced.",
      "%p: !llvm.ptr, %x: i8, %y: i8",
      "%both = llvm.cmpxchg %p, %x, %y acq_rel monotonic : !llvm.ptr, i8">.result;
  let arguments = !con((ins LLVM_PointerType:$ptr, LLVM_Exchangeable:$cmp, LLVM_Exchangeable:$val,
                            LLVM_Ordering:$success_ordering, LLVM_Ordering:$failure_ordering,
                            UnitAttr:$weak), LLVM_AtomicArgs);
  let results = (outs LLVM_StructType:$res);
  let assemblyFormat =
      !strconcat("(`weak` $weak^)? ", LLVM_VolatileFormat, " $ptr `,` $cmp `,` $val ",
                 LLVM_ScopeFormat, " $success_ordering $failure_ordering", LLVM_AtomicTypes);
  let hasVerifier = true;
}

def LLVM_FenceOp : LLVM_Op<"fence", "orders the accesses around it"> {
  let description = LLVM_Example<"The ordering is `acquire` or stronger.", "",
                                 "llvm.fence release">.result;
  let arguments = !con((ins LLVM_Ordering:$ordering), LLVM_ScopeArg);
  let assemblyFormat = LLVM_ScopeFormat # " $ordering attr-dict";
  let hasVerifier = true;
}

#endif
