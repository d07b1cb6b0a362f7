// The enums and attributes of the llvm dialect.
#ifndef ODS_LLVM_ATTRS_TD
#define ODS_LLVM_ATTRS_TD

include "dialects/llvm/LLVMBase.td"
include "mlir/IR/EnumAttr.td"

// Cases numbered upwards from `first`; "?" skips a number. Their C names lose a leading `_`.
class LLVM_Cases<list<string> names, int first = 0> {
  list<I64EnumAttrCase> cases =
      !foreach(i, !filter(i, !range(names), !ne(names[i], "?")),
               I64EnumAttrCase<!subst("-", "_", !substr(names[i], !eq(!find(names[i], "_"), 0))),
                               !add(first, i), names[i]>);
}

class LLVM_Enum<string name, list<string> names> : I64EnumAttr<name, "", LLVM_Cases<names>.cases>;

// Its case 0 is written as nothing.
class LLVM_Qualifier<string name, string usual, list<string> others>
    : I64EnumAttr<name, "", [I64EnumAttrCase<usual, 0, "">] # LLVM_Cases<others, 1>.cases>;

defvar LLVM_Liberties = ["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"];
defvar LLVM_LibertyBits =
    !foreach(i, !range(LLVM_Liberties), I32BitEnumCaseBit<LLVM_Liberties[i], i>);

let cppNamespace = "::mlir::LLVM" in {
  def LLVM_ICmpPredicate : LLVM_Enum<"IntPredicate",
      ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>;
  def LLVM_FCmpPredicate : LLVM_Enum<"FloatPredicate",
      ["_false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
       "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "_true"]>;
  def LLVM_Ordering : LLVM_Enum<"AtomicOrdering",
      ["not_atomic", "unordered", "monotonic", "?", "acquire", "release", "acq_rel", "seq_cst"]>;
  def LLVM_AtomicBinOp : LLVM_Enum<"AtomicBinOp",
      ["xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin",
       "fadd", "fsub", "fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat",
       "fmaximum", "fminimum"]>;
  def LLVM_Visibility : LLVM_Qualifier<"Visibility", "Default", ["hidden", "protected"]>;
  def LLVM_UnnamedAddr
      : LLVM_Qualifier<"UnnamedAddr", "None", ["local_unnamed_addr", "unnamed_addr"]>;
  def LLVM_ModRef : LLVM_Enum<"ModRefInfo", ["none", "read", "write", "readwrite"]>;

  def LLVM_Linkage : I64Enum<"Linkage", "", LLVM_Cases<
      ["external", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr",
       "appending", "internal", "private", "extern_weak", "common"]>.cases>;
  def LLVM_TailCallKind
      : I64Enum<"TailCallKind", "", LLVM_Cases<["none", "tail", "musttail", "notail"]>.cases>;
  def LLVM_FramePointerKind : I64Enum<"FramePointerKind", "",
      LLVM_Cases<["none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"]>.cases>;
  def LLVM_UnwindTableKind
      : I64Enum<"UnwindTableKind", "", LLVM_Cases<["none", "sync", "async"]>.cases>;

  // Numbered as in LLVM.
  def LLVM_Convention : I64Enum<"Convention", "a calling convention", !listconcat(
      LLVM_Cases<["ccc"]>.cases,
      LLVM_Cases<["fastcc", "coldcc", "cc_10", "cc_11", "?", "anyregcc", "preserve_mostcc",
                  "preserve_allcc", "swiftcc", "cxx_fast_tlscc", "tailcc", "cfguard_checkcc",
                  "swifttailcc"], 8>.cases,
      LLVM_Cases<["x86_stdcallcc", "x86_fastcallcc", "arm_apcscc", "arm_aapcscc", "arm_aapcs_vfpcc",
                  "msp430_intrcc", "x86_thiscallcc", "ptx_kernelcc", "ptx_devicecc", "?", "?",
                  "spir_funccc", "spir_kernelcc", "intel_ocl_bicc", "x86_64_sysvcc", "win64cc",
                  "x86_vectorcallcc", "hhvmcc", "hhvm_ccc", "x86_intrcc", "avr_intrcc", "?",
                  "avr_builtincc", "amdgpu_vscc", "amdgpu_gscc", "?", "amdgpu_cscc",
                  "amdgpu_kernelcc", "x86_regcallcc", "amdgpu_hscc", "msp430_builtincc",
                  "amdgpu_lscc", "amdgpu_escc", "aarch64_vectorcallcc", "aarch64_sve_vectorcallcc",
                  "wasm_emscripten_invokecc", "amdgpu_gfxcc", "m68k_intrcc"], 64>.cases)>;

  let printBitEnumPrimaryGroups = true, printBitEnumQuoted = false in {
    let separator = ", " in {
      def LLVM_Fastmath : I32BitEnum<"FastmathFlags", "liberties with floating-point rules",
          !listconcat([I32BitEnumCaseNone<"none">], LLVM_LibertyBits,
                      [BitEnumCaseGroup<"fast", LLVM_LibertyBits>])>;
      def LLVM_Overflow : I32BitEnum<"OverflowFlags", "a set of overflow flags",
          [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"nsw", 0>, I32BitEnumCaseBit<"nuw", 1>]>;
    }
    def LLVM_NoWrap : I32BitEnum<"NoWrapFlags", "a set of no-wrap flags",
        [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"inbounds_flag", 0>,
         I32BitEnumCaseBit<"nusw", 1>, I32BitEnumCaseBit<"nuw", 2>,
         I32BitEnumCase<"inbounds", 3>]>;
  }
}

let assemblyFormat = "`<` $value `>`" in {
  def LLVM_FastmathAttr : EnumAttr<LLVM_Dialect, LLVM_Fastmath, "fastmath">;
  def LLVM_OverflowAttr : EnumAttr<LLVM_Dialect, LLVM_Overflow, "overflow">;
  def LLVM_LinkageAttr : EnumAttr<LLVM_Dialect, LLVM_Linkage, "linkage">;
  def LLVM_ConventionAttr : EnumAttr<LLVM_Dialect, LLVM_Convention, "cconv">;
  def LLVM_TailCallAttr : EnumAttr<LLVM_Dialect, LLVM_TailCallKind, "tailcallkind">;
  def LLVM_FramePointerAttr : EnumAttr<LLVM_Dialect, LLVM_FramePointerKind, "framePointerKind">;
  def LLVM_UnwindTableAttr : EnumAttr<LLVM_Dialect, LLVM_UnwindTableKind, "uwtableKind">;
}

// Written as <key = value, ...>.
class LLVM_Record<string name, string keyword, string words, dag fields>
    : AttrDef<LLVM_Dialect, name> {
  let mnemonic = keyword;
  let summary = words;
  let parameters = fields;
  let assemblyFormat = "`<` struct(params) `>`";
}

defvar LLVM_Memories =
    ["other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1"];
def LLVM_MemoryEffectsAttr : LLVM_Record<"MemoryEffects", "memory_effects",
    "what a function may do to each kind of memory",
    !dag(ins, !listsplat(EnumParameter<LLVM_ModRef>, !size(LLVM_Memories)), LLVM_Memories)>;

def LLVM_VScaleRangeAttr : LLVM_Record<"VscaleRange", "vscale_range",
    "bounds on the factor of scalable vectors",
    (ins "IntegerAttr":$minRange, "IntegerAttr":$maxRange)>;

def LLVM_DereferenceableAttr : LLVM_Record<"Dereferenceable", "dereferenceable",
    "how many bytes can be read at a pointer",
    (ins "uint64_t":$bytes, DefaultValuedParameter<"bool", "false">:$mayBeNull)>;

def LLVM_TargetFeaturesAttr : LLVM_Record<"TargetFeatures", "target_features",
    "processor features, each after + or -",
    (ins OptionalArrayRefParameter<"StringAttr">:$features)> {
  let assemblyFormat = "`<` `[` ($features^)? `]` `>`";
}

foreach name = ["Zero", "Undef", "Poison"] in
def LLVM_ # name # Attr : AttrDef<LLVM_Dialect, name> {
  let mnemonic = !tolower(name);
  let summary = "in a constant, what `llvm.mlir." # mnemonic # "` gives";
}

// Arguments to join to an op's own.
defvar LLVM_FastmathArg =
    (ins DefaultValuedAttr<LLVM_FastmathAttr, "ODS_LLVM_FASTMATH_FLAGS_NONE">:$fastmathFlags);
defvar LLVM_ConventionArg =
    (ins DefaultValuedAttr<LLVM_ConventionAttr, "ODS_LLVM_CONVENTION_CCC">:$CConv);

#endif
