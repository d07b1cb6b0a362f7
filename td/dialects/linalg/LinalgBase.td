// The linalg dialect without its ops: attributes, interfaces and the classes of structured ops.
#ifndef ODS_LINALG_BASE_TD
#define ODS_LINALG_BASE_TD

include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Linalg_Dialect : Dialect {
  let name = "linalg";
  let cppNamespace = "::mlir::linalg";
  let summary = "Loop nests over whole tensors and memrefs";
  let description = [{
    A structured op is a perfect nest of loops whose sizes come from its operands. An indexing map
    takes the loops' indices to an element of each operand, and the body computes the new elements
    of the outputs from those. Outputs that are memrefs are updated; for those that are tensors, the
    op returns the updated value. One op never mixes the two.

    `linalg.generic` spells all of this out. The other ops imply some or all of it.
  }];
  let cIncludes = ["ods/linalg.h"];
  let hasOperationAttrVerify = true;
}

let cppNamespace = "::mlir::linalg", genSpecializedAttr = false in {
  def Linalg_IteratorType : I32EnumAttr<"IteratorType", "whether a loop's steps are independent",
      [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]>;
  def Linalg_TypeFn : I32EnumAttr<"TypeFn", "how a conversion reads integers",
      [I32EnumAttrCase<"cast_signed", 0>, I32EnumAttrCase<"cast_unsigned", 1>]>;
}

let assemblyFormat = "`<` $value `>`" in {
  def Linalg_IteratorTypeAttr : EnumAttr<Linalg_Dialect, Linalg_IteratorType, "iterator_type">;
  def Linalg_TypeFnAttr : EnumAttr<Linalg_Dialect, Linalg_TypeFn, "type_fn">;
}

let cppNamespace = "::mlir::linalg" in {
  def Linalg_StructuredOpInterface : OpInterface<"StructuredOpInterface"> {
    let description = "A nest of loops. Its operands are its inputs, then its destinations.";
    let methods = [
      InterfaceMethod<"An array with a map for each operand, from the loops to its subscripts.",
                      "const OdsAttr *", "getIndexingMaps">,
      InterfaceMethod<"An array with a `#linalg.iterator_type` for each loop, outermost first.",
                      "const OdsAttr *", "getIteratorTypes">,
      InterfaceMethod<"The block that runs at each step, with an argument for each operand.",
                      "OdsBlock *", "getBody", (ins),
                      "return ods_region_entry(ods_op_region($_op, 0));">,
    ];
    let verify = "return ods_linalg_verify_structure($_op);";
    let verifyWithRegions = true;
  }

  def Linalg_NamedOpInterface : OpInterface<"NamedOpInterface"> {
    let description = "A structured op whose body follows from its name.";
    let methods = [
      StaticInterfaceMethod<"What the op computes.", "const OdsLinalgRecipe *", "getRecipe">
    ];
  }
}

class Linalg_Op<string mnemonic, list<Trait> traits> : Op<Linalg_Dialect, mnemonic, traits>;

class Linalg_StructuredOp<string mnemonic, list<Trait> traits, list<MethodBody> bodies = []>
    : Linalg_Op<mnemonic, [SingleBlock, RecursiveMemoryEffects, ConditionallySpeculatable,
                           DestinationStyleOpInterface, Linalg_StructuredOpInterface] # traits> {
  let regions = (region SizedRegion<1>:$region);
  let effectVisitor = "ods_linalg_visit_effects";
  let methodBodies =
      [MethodBody<"isSpeculatable", "return ods_linalg_works_on_tensors($_op);">] # bodies;
}

defvar Linalg_Operands = (ins Variadic<AnyType>:$inputs, Variadic<AnyShaped>:$outputs);
defvar Linalg_CastArg =
    (ins DefaultValuedOptionalAttr<Linalg_TypeFnAttr, "ODS_LINALG_TYPE_FN_CAST_SIGNED">:$cast);

// Named ops

class Linalg_Quoted<string text> : StrFunc<"\"" # text # "\"">;

// The op that does one job on each kind of element. A kind that has none is refused.
class Linalg_Scalar<string floats = "", string integers = "", string bools = "",
                    string complex = "", string others = ""> {
  string c = "{" # !interleave(!foreach(name, [floats, integers, bools, complex, others],
                                        Linalg_Quoted<name>.result), ", ") # "}";
}

// loops       A letter for each loop; "" for a parallel loop over each dimension of the output.
// subscripts  The letters that index each operand, with commas between operands. A loop that the
//             output lacks is a reduction.
// casts       Whether the inputs are first converted to the output's element type.
// operands    What `apply` is given: a, b and c are the inputs, and 1 is the number. With "", the
//             first input passes through.
// accumulate  In an op with loops of its own, what joins the output's element and the new value.
class Linalg_Recipe<int inputs, string operands = "", Linalg_Scalar apply = Linalg_Scalar<>,
                    bit casts = false, string loops = "", string subscripts = "",
                    Linalg_Scalar accumulate = Linalg_Scalar<>> {
  string c = "static const OdsLinalgRecipe recipe = {\n    " #
      !interleave([Linalg_Quoted<loops>.result, Linalg_Quoted<subscripts>.result,
                   !cast<string>(inputs), !if(casts, "true", "false"),
                   Linalg_Quoted<operands>.result], ", ") #
      ",\n    " # apply.c # ",\n    " # accumulate.c # "};\nreturn &recipe;";
}

class Linalg_NamedOp<string mnemonic, string what, Linalg_Recipe recipe, dag attributes = (ins)>
    : Linalg_StructuredOp<mnemonic, [AttrSizedOperandSegments, Linalg_NamedOpInterface], [
        MethodBody<"getRecipe", recipe.c>,
        MethodBody<"getIndexingMaps", "return ods_linalg_named_maps($_op);">,
        MethodBody<"getIteratorTypes", "return ods_linalg_named_iterators($_op);">]> {
  let summary = what;
  let arguments = !con(Linalg_Operands, attributes);
  let results = (outs Variadic<AnyRankedTensor>:$result_tensors);
  let parser = "ods_linalg_parse_named";
  let printer = "ods_linalg_print_named";
  let verifier = "ods_linalg_verify_named";
  let skipDefaultBuilders = true;
  let builders = [
    OpBuilder<(ins "OdsValues":$inputs, "OdsValues":$outputs),
              "return ods_linalg_" # mnemonic # "_cast(ods_linalg_build_named(\n    $_builder, " #
              "&ods_linalg_" # mnemonic # "_info, inputs, outputs, NULL));">
  ];
}

#endif
