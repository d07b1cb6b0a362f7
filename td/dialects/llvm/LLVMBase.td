// The llvm dialect, its types, and what its ops have in common.
#ifndef ODS_LLVM_BASE_TD
#define ODS_LLVM_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def LLVM_Dialect : Dialect {
  let name = "llvm";
  let cppNamespace = "::mlir::LLVM";
  let summary = "LLVM IR as ops: the part of it that lowering needs";
  let description = [{
    An op means what the instruction or intrinsic of its name means in LLVM's language reference.
    Block arguments stand for phis, and constants are ops. Signless integers, floats of 16 bits or
    more and vectors of one dimension are the builtin types. Inside one of this dialect's types,
    another is written without `!llvm.`.
  }];
  let hasConstantMaterializer = true;
  let hasRegionArgAttrVerify = true;
  let hasRegionResultAttrVerify = true;
}

// Types

class LLVM_TypeDef<string name, string keyword, string words, list<Trait> traits = []>
    : TypeDef<LLVM_Dialect, name, traits> {
  let mnemonic = keyword;
  let summary = words;
}

def LLVM_VoidType : LLVM_TypeDef<"Void", "void", "the result of a function that returns nothing">;
def LLVM_TokenType : LLVM_TypeDef<"Token", "token", "a value that cannot be inspected">;
def LLVM_LabelType : LLVM_TypeDef<"Label", "label", "a place in the code">;
def LLVM_MetadataType : LLVM_TypeDef<"Metadata", "metadata", "metadata passed as an argument">;
def LLVM_X86AMXType : LLVM_TypeDef<"X86AMX", "x86_amx", "a tile register of x86">;
def LLVM_PPCFP128Type : LLVM_TypeDef<"PPCFP128", "ppc_fp128", "a float made of two doubles",
                                     [VectorElementTypeInterface]>;

def LLVM_PointerType : LLVM_TypeDef<"Pointer", "ptr", "a pointer", [VectorElementTypeInterface]> {
  let description = "`!llvm.ptr`, or `!llvm.ptr<3>` for an address space other than 0.";
  let parameters = (ins DefaultValuedParameter<"unsigned", "0">:$addressSpace);
  let assemblyFormat = "(`<` $addressSpace^ `>`)?";
}

let hasCustomAssemblyFormat = true, genVerifyDecl = true in {
  def LLVM_ArrayType : LLVM_TypeDef<"Array", "array", "an array"> {
    let description = "`!llvm.array<3 x ptr>`";
    let parameters = (ins "Type":$elementType, "uint64_t":$numElements);
  }

  def LLVM_StructType : LLVM_TypeDef<"Struct", "struct", "a structure"> {
    let description = [{
      `!llvm.struct<(i8, f32)>` has padding between its members, and
      `!llvm.struct<packed (i8, f32)>` has none. A name may come first, as in
      `!llvm.struct<"point", (f32, f32)>`. One with a name may keep its members unknown,
      `!llvm.struct<"file", opaque>`, and inside itself it is written as the name alone.
    }];
    let parameters = (ins OptionalParameter<"StringAttr">:$name, ArrayRefParameter<"Type">:$body,
                          "bool":$packed, "bool":$opaque, "bool":$selfReference);
    let builders = [
      TypeBuilder<(ins "OdsTypes":$body), [{
        return ods_llvm_struct_type_get($_ctxt, NULL, body, false, false, false);
      }]>
    ];
  }

  def LLVM_FunctionType : LLVM_TypeDef<"Function", "func", "an LLVM function type"> {
    let description = "`!llvm.func<void (ptr, i64)>`, or `!llvm.func<i32 (ptr, ...)>` if variadic.";
    let parameters = (ins "Type":$returnType, ArrayRefParameter<"Type">:$inputs, "bool":$varArg);
  }

  def LLVM_TargetExtType : LLVM_TypeDef<"TargetExt", "target", "a type that only a target knows"> {
    let description = [{`!llvm.target<"name", f32, 2>`: any types, then any integers.}];
    let parameters = (ins StringRefParameter<>:$extTypeName, ArrayRefParameter<"Type">:$typeParams,
                          ArrayRefParameter<"int64_t">:$intParams);
    let genVerifyDecl = false;
  }
}

// Constraints

def LLVM_AnyFloat : AnyTypeOf<[F32, F64, F16, BF16, F80, F128, LLVM_PPCFP128Type],
                              "a float that LLVM has">;

class LLVM_VectorOf<Type element>
    : Type<And<[CPred<"ods_type_is($_self, ODS_TYPE_VECTOR) && ods_type_rank($_self) == 1">,
                SubstLeaves<"$_self", "ods_type_element($_self)", element.predicate>]>,
           "a 1-D vector of which each element is " # element.summary>;
class LLVM_OneOrMany<Type element>
    : Type<Or<[element.predicate, LLVM_VectorOf<element>.predicate]>,
           element.summary # ", or a 1-D vector of such">;

def LLVM_Ints : LLVM_OneOrMany<AnySignlessInteger>;
def LLVM_Bools : LLVM_OneOrMany<I1>;
def LLVM_Floats : LLVM_OneOrMany<LLVM_AnyFloat>;
def LLVM_Pointers : LLVM_OneOrMany<LLVM_PointerType>;
def LLVM_Mask : LLVM_VectorOf<I1>;
def LLVM_Scalar : AnyTypeOf<[AnySignlessInteger, LLVM_AnyFloat, LLVM_PointerType],
                            "an integer, a float or a pointer">;
def LLVM_AnyVector : LLVM_VectorOf<LLVM_Scalar>;
def LLVM_Aggregate : AnyTypeOf<[LLVM_StructType, LLVM_ArrayType], "an LLVM structure or array">;

def LLVM_Type : Type<Or<[
    AnySignlessInteger.predicate, LLVM_AnyFloat.predicate,
    CPred<"ods_type_is($_self, ODS_TYPE_VECTOR) && ods_type_rank($_self) == 1">,
    CPred<[{ods_type_info($_self) && strncmp(ods_type_info($_self)->name, "llvm.", 5) == 0}]>]>,
    "a type that LLVM has">;

def LLVM_Storable : Type<And<[LLVM_Type.predicate, Neg<Or<[
    LLVM_VoidType.predicate, LLVM_FunctionType.predicate,
    CPred<"ods_llvm_struct_type_get_opaque($_self)">]>>]>, "an LLVM type that has a size">;

// Ops

class LLVM_Op<string mnemonic, string words, list<Trait> traits = []>
    : Op<LLVM_Dialect, mnemonic, traits> {
  let summary = words;
}

// Tells the translation to LLVM IR about an op; ods_op_implements finds it as "LLVM" # name.
class LLVM_Marker<string name> : NativeOpTrait<"LLVM" # name> { string odsCheck = ""; }

// A description: some text, then one line of code in a function with these arguments.
class LLVM_Example<string text, string arguments, string line>
    : StrFunc<text # "\n\n```mlir\nllvm.func @example(" # arguments # ") {\n  " # line #
              "\n  llvm.return\n}\n```\n">;

// Attributes that are kept, but that nothing here reads.
defvar LLVM_AccessNotes =
    (ins OptionalAttr<ArrayAttr>:$access_groups, OptionalAttr<ArrayAttr>:$alias_scopes,
         OptionalAttr<ArrayAttr>:$noalias_scopes, OptionalAttr<ArrayAttr>:$tbaa);

defvar LLVM_SignatureAttrs =
    (ins OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);

defvar LLVM_Bundles =
    (ins VariadicOfVariadic<LLVM_Type, "op_bundle_sizes">:$op_bundle_operands,
         DenseI32ArrayAttr:$op_bundle_sizes, OptionalAttr<ArrayAttr>:$op_bundle_tags);

#endif
