// The ops of the shape dialect.
#ifndef ODS_SHAPE_OPS_TD
#define ODS_SHAPE_OPS_TD

include "dialects/shape/ShapeBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Shape_Op<string mnemonic, string what, list<Trait> traits>
    : Op<Shape_Dialect, mnemonic, traits> {
  let summary = what;
}

// Constants

let description = [{
  ```mlir
  %shape = shape.const_shape [4, 0, 7] : tensor<3xindex>
  %size = shape.const_size 12
  %proof = shape.const_witness true
  ```
}] in {
  def Shape_ConstShapeOp : Shape_Op<"const_shape", "a known shape", [ConstantLike, Pure]> {
    let arguments = (ins IndexElementsAttr:$shape);
    let results = (outs Shape_AnyShape:$result);
    let hasCustomAssemblyFormat = true;
    let hasVerifier = true;
  }

  def Shape_ConstSizeOp : Shape_Op<"const_size", "a known size", [
      ConstantLike, Pure, DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
    let arguments = (ins IndexAttr:$value);
    let results = (outs Shape_SizeType:$result);
    let assemblyFormat = "$value attr-dict";
  }

  def Shape_ConstWitnessOp
      : Shape_Op<"const_witness", "a check whose outcome is known", [ConstantLike, Pure]> {
    let arguments = (ins BoolAttr:$passing);
    let results = (outs Shape_WitnessType:$result);
    let assemblyFormat = "$passing attr-dict";
  }
}

// Two operands

class Shape_BinaryOp<string mnemonic, string what, Type type, list<Trait> traits>
    : Shape_Op<mnemonic, what, traits # [Pure]> {
  let arguments = (ins type:$lhs, type:$rhs);
  let results = (outs type:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)";
}

let verifier = "ods_shape_verify_error_passes", description = [{
  An error in either operand is the result.

  ```mlir
  func.func @mean(%a: !shape.size, %b: index, %two: index) -> !shape.size {
    %sum = shape.add %a, %b : !shape.size, index -> !shape.size
    %half = shape.div %sum, %two : !shape.size, index -> !shape.size
    return %half : !shape.size
  }
  ```
}] in {
  def Shape_AddOp : Shape_BinaryOp<"add", "the sum of two sizes", Shape_AnySize, [Commutative]>;
  def Shape_MulOp : Shape_BinaryOp<"mul", "the product of two sizes", Shape_AnySize, [Commutative]>;
  def Shape_DivOp : Shape_BinaryOp<"div", "the quotient of two sizes, rounded down",
                                   Shape_AnySize, []>;
}

let verifier = "ods_shape_verify_extremum", description = [{
  Two shapes are compared dimension by dimension; different ranks give an error.

  ```mlir
  func.func @hull(%a: !shape.shape, %b: !shape.shape) -> !shape.shape {
    %both = shape.max %a, %b : !shape.shape, !shape.shape -> !shape.shape
    return %both : !shape.shape
  }
  ```
}] in {
  def Shape_MaxOp : Shape_BinaryOp<"max", "the larger of two sizes or shapes", Shape_Fallible,
                                   [Commutative]>;
  def Shape_MinOp : Shape_BinaryOp<"min", "the smaller of two sizes or shapes", Shape_Fallible,
                                   [Commutative]>;
}

def Shape_MeetOp : Shape_Op<"meet", "what is known of two that must be equal", [Commutative]> {
  let description = [{
    Where they contradict each other the result is an error, with the given message.

    ```mlir
    func.func @agree(%a: !shape.size, %b: index) -> !shape.size {
      %n = shape.meet %a, %b, error = "lengths differ" : !shape.size, index -> !shape.size
      return %n : !shape.size
    }
    ```
  }];
  let arguments = (ins Shape_AnyShapeOrSize:$arg0, Shape_AnyShapeOrSize:$arg1,
                       OptionalAttr<StrAttr>:$error);
  let results = (outs Shape_AnyShapeOrSize:$result);
  let assemblyFormat = [{
    $arg0 `,` $arg1 (`,` `error` `=` $error^)? attr-dict
    `:` type($arg0) `,` type($arg1) `->` type($result)
  }];
  let hasVerifier = true;
}

// Taking shapes apart, and putting them together

// `input` and `output` are dags of one part.
class Shape_UnaryOp<string mnemonic, string what, dag input, dag output, bit showsInput = true,
                    bit showsOutput = true, list<Trait> traits = []>
    : Shape_Op<mnemonic, what, traits # [Pure]> {
  defvar from = "$" # !getdagname(input, 0);
  defvar types = !if(showsInput, ["type(" # from # ")"], []<string>) #
                 !if(showsOutput, ["type($" # !getdagname(output, 0) # ")"], []<string>);
  let arguments = input;
  let results = output;
  let assemblyFormat =
      from # " attr-dict" # !if(!empty(types), "", " `:` " # !interleave(types, " `->` "));
}

let verifier = "ods_shape_verify_error_passes", description = [{
  ```mlir
  func.func @measure(%t: tensor<?x5xf32>, %axis: index) -> (index, index, index) {
    %shape = shape.shape_of %t : tensor<?x5xf32> -> tensor<2xindex>
    %rank = shape.rank %shape : tensor<2xindex> -> index
    %count = shape.num_elements %shape : tensor<2xindex> -> index
    %size = shape.get_extent %shape, %axis : tensor<2xindex>, index -> index
    return %rank, %count, %size : index, index, index
  }
  ```
}] in {
  def Shape_RankOp : Shape_UnaryOp<"rank", "a shape's number of dimensions",
                                   (ins Shape_AnyShape:$shape), (outs Shape_AnySize:$rank)>;

  def Shape_NumElementsOp : Shape_UnaryOp<"num_elements", "the product of a shape's sizes",
                                          (ins Shape_AnyShape:$shape), (outs Shape_AnySize:$result)>;

  def Shape_ShapeOfOp : Shape_UnaryOp<"shape_of", "a value's shape",
                                      (ins Shape_Bearer:$arg), (outs Shape_AnyShape:$result)> {
    let verifier = "ods_shape_verify_shape_of";
  }

  def Shape_GetExtentOp : Shape_Op<"get_extent", "one size of a shape", [Pure]> {
    let arguments = (ins Shape_AnyShape:$shape, Shape_AnySize:$dim);
    let results = (outs Shape_AnySize:$extent);
    let assemblyFormat =
        "$shape `,` $dim attr-dict `:` type($shape) `,` type($dim) `->` type($extent)";
  }
}

def Shape_DimOp : Shape_Op<"dim", "one size of a value's shape", [Pure]> {
  let description = [{
    ```mlir
    func.func @size(%m: memref<?x?xi8>, %axis: index) -> index {
      %n = shape.dim %m, %axis : memref<?x?xi8>, index -> index
      return %n : index
    }
    ```
  }];
  let arguments = (ins AnyShaped:$value, Shape_AnySize:$index);
  let results = (outs Shape_AnySize:$extent);
  let assemblyFormat =
      "$value `,` $index attr-dict `:` type($value) `,` type($index) `->` type($extent)";
}

let description = [{
  A negative position counts from the end.

  ```mlir
  func.func @rotate(%s: !shape.shape, %at: index) -> !shape.shape {
    %front, %back = "shape.split_at"(%s, %at) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
    %turned = shape.concat %back, %front : !shape.shape, !shape.shape -> !shape.shape
    return %turned : !shape.shape
  }
  ```
}] in {
  def Shape_ConcatOp : Shape_BinaryOp<"concat", "one shape after another", Shape_AnyShape, []>;

  def Shape_SplitAtOp : Shape_Op<"split_at", "the sizes before a position, and the rest", [Pure]> {
    let arguments = (ins Shape_AnyShape:$operand, Shape_AnySize:$index);
    let results = (outs Shape_AnyShape:$head, Shape_AnyShape:$tail);
  }
}

// Conversions

let description = [{
  Leaving the dialect's own types is undefined for an error.

  ```mlir
  func.func @round_trip(%n: index) -> index {
    %size = shape.index_to_size %n
    %shape = shape.from_extents %size, %n : !shape.size, index
    %sizes = shape.to_extent_tensor %shape : !shape.shape -> tensor<2xindex>
    %again = shape.from_extent_tensor %sizes : tensor<2xindex>
    %same = shape.size_to_index %size : !shape.size
    return %same : index
  }
  ```
}] in {
  def Shape_IndexToSizeOp : Shape_UnaryOp<"index_to_size", "an index as a size",
      (ins Index:$arg), (outs Shape_SizeType:$result), false, false>;

  def Shape_SizeToIndexOp : Shape_UnaryOp<"size_to_index", "a size as an index",
      (ins Shape_AnySize:$arg), (outs Index:$result), showsOutput = false>;

  def Shape_FromExtentsOp : Shape_UnaryOp<"from_extents", "the shape with these sizes",
      (ins Variadic<Shape_AnySize>:$extents), (outs Shape_ShapeType:$shape), showsOutput = false>;

  def Shape_FromExtentTensorOp : Shape_UnaryOp<"from_extent_tensor", "a tensor of sizes as a shape",
      (ins Shape_ExtentTensorType:$input), (outs Shape_ShapeType:$result), showsOutput = false>;

  def Shape_ToExtentTensorOp : Shape_UnaryOp<"to_extent_tensor", "a shape as a tensor of sizes",
      (ins Shape_AnyShape:$input), (outs IndexTensor:$result)>;
}

let description = [{
  A `!shape.value_shape` carries a value together with what has been worked out about its shape.

  ```mlir
  func.func @annotate(%t: tensor<?xi32>) -> tensor<?xi32> {
    %told = shape.value_as_shape %t : tensor<?xi32> -> !shape.shape
    %pair = shape.with_shape %t, %told : tensor<?xi32>, !shape.shape
    %value = shape.value_of %pair : tensor<?xi32>
    return %value : tensor<?xi32>
  }
  ```
}] in {
  def Shape_ValueAsShapeOp : Shape_UnaryOp<"value_as_shape", "a value's elements as a shape",
      (ins AnyTypeOf<[1DTensorOf<[AnyInteger, Index]>, Shape_ValueShapeType]>:$arg),
      (outs Shape_AnyShape:$result)>;

  def Shape_ValueOfOp : Shape_UnaryOp<"value_of", "the value of a pair",
      (ins Shape_ValueShapeType:$arg), (outs AnyShaped:$result), showsInput = false>;

  def Shape_WithOp : Shape_Op<"with_shape", "pairs a value with a shape", [Pure]> {
    let arguments = (ins Shape_Bearer:$operand, Shape_AnyShape:$shape);
    let results = (outs Shape_ValueShapeType:$result);
    let assemblyFormat = "$operand `,` $shape attr-dict `:` type($operand) `,` type($shape)";
  }
}

def Shape_DebugPrintOp : Shape_Op<"debug_print", "shows its operand, and passes it on", []> {
  let description = [{
    ```mlir
    %n = shape.const_size 3
    %shown = "shape.debug_print"(%n) : (!shape.size) -> !shape.size
    ```
  }];
  let arguments = (ins Shape_Fallible:$input);
  let results = (outs Shape_Fallible:$output);
}

// Several shapes

class Shape_OfShapesOp<string mnemonic, string what, Type answer, list<Trait> traits = []>
    : Shape_Op<mnemonic, what, traits # [Commutative]> {
  let arguments = (ins Variadic<Shape_AnyShape>:$shapes);
  let results = (outs answer:$result);
  let assemblyFormat = "$shapes attr-dict `:` type($shapes)";
}

let description = [{
  Broadcasting lines shapes up at their ends, and stretches missing dimensions and those of size 1.

  ```mlir
  func.func @compare(%a: !shape.shape, %b: tensor<?xindex>) -> (i1, i1, !shape.shape) {
    %equal = shape.shape_eq %a, %b : !shape.shape, tensor<?xindex>
    %fit = shape.is_broadcastable %a, %b : !shape.shape, tensor<?xindex>
    %joint = shape.broadcast %a, %b : !shape.shape, tensor<?xindex> -> !shape.shape
    %either = shape.any %joint, %a : !shape.shape, !shape.shape -> !shape.shape
    return %equal, %fit, %either : i1, i1, !shape.shape
  }
  ```
}] in {
  def Shape_ShapeEqOp : Shape_OfShapesOp<"shape_eq", "whether shapes are equal", I1, [Pure]>;
  def Shape_IsBroadcastableOp : Shape_OfShapesOp<"is_broadcastable", "whether shapes broadcast", I1>;

  def Shape_BroadcastOp
      : Shape_OfShapesOp<"broadcast", "what several shapes broadcast to", Shape_AnyShape, [Pure]> {
    let arguments = (ins Variadic<Shape_AnyShape>:$shapes, OptionalAttr<StrAttr>:$error);
    let assemblyFormat = "$shapes attr-dict `:` type($shapes) `->` type($result)";
    let verifier = "ods_shape_verify_error_passes";
  }

  def Shape_AnyOp : Shape_UnaryOp<"any", "a shape with each size taken from any operand",
      (ins Variadic<Shape_AnyShape>:$inputs), (outs Shape_AnyShape:$result), traits = [Commutative]>;
}

// Constraints

class Shape_TerminatorOp<string mnemonic, list<string> parents>
    : Shape_Op<mnemonic, "ends a region, and gives its results",
               [Pure, ReturnLike, Terminator, ParentOneOf<parents>]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

class Shape_AtLeast<int count>
    : PredOpTrait<"it has at least " # count # !if(!eq(count, 1), " operand", " operands"),
                  CPred<"ods_op_operands($_op).count >= " # count>>;

let description = [{
  A constraint stops the program if it does not hold, and otherwise gives a witness. Code inside
  `shape.assuming` runs only after the checks behind its witness.

  ```mlir
  func.func @guarded(%a: !shape.shape, %b: !shape.shape, %ready: i1) -> !shape.shape {
    %equal = shape.cstr_eq %a, %a : !shape.shape, !shape.shape
    %fit = shape.cstr_broadcastable %a, %b : !shape.shape, !shape.shape
    %told = shape.cstr_require %ready, "not ready"
    %all = shape.assuming_all %equal, %fit, %told
    %joint = shape.assuming %all -> (!shape.shape) {
      %s = shape.broadcast %a, %b : !shape.shape, !shape.shape -> !shape.shape
      shape.assuming_yield %s : !shape.shape
    }
    return %joint : !shape.shape
  }
  ```
}] in {
  def Shape_CstrEqOp : Shape_OfShapesOp<"cstr_eq", "demands equal shapes", Shape_WitnessType>;

  def Shape_CstrBroadcastableOp : Shape_OfShapesOp<"cstr_broadcastable",
      "demands shapes that broadcast", Shape_WitnessType, [Shape_AtLeast<2>]>;

  def Shape_CstrRequireOp : Shape_Op<"cstr_require", "demands a condition", []> {
    let arguments = (ins I1:$pred, StrAttr:$msg);
    let results = (outs Shape_WitnessType:$result);
    let assemblyFormat = "$pred `,` $msg attr-dict";
  }

  def Shape_AssumingAllOp : Shape_UnaryOp<"assuming_all", "one witness for several",
      (ins Variadic<Shape_WitnessType>:$inputs), (outs Shape_WitnessType:$result), false, false,
      [Commutative, Shape_AtLeast<1>]>;

  def Shape_AssumingOp : Shape_Op<"assuming", "runs its region once a witness holds", [
      RecursiveMemoryEffects, SingleBlockImplicitTerminator<"AssumingYieldOp">,
      DeclareOpInterfaceMethods<RegionBranchOpInterface>]> {
    let arguments = (ins Shape_WitnessType:$witness);
    let results = (outs Variadic<AnyType>:$results);
    let regions = (region SizedRegion<1>:$doRegion);
    let hasCustomAssemblyFormat = true;
  }

  def Shape_AssumingYieldOp : Shape_TerminatorOp<"assuming_yield", ["AssumingOp"]>;
}

// Loops and functions

let description = [{
  The body gets a dimension's position, its size, and the values carried so far.

  ```mlir
  func.func @total(%s: tensor<?xindex>, %zero: index) -> index {
    %total = shape.reduce(%s, %zero) : tensor<?xindex> -> index {
    ^next(%axis: index, %size: index, %so_far: index):
      %sum = shape.add %so_far, %size : index, index -> index
      shape.yield %sum : index
    }
    return %total : index
  }
  ```
}], hasVerifier = true in {
  def Shape_ReduceOp : Shape_Op<"reduce", "loops over the sizes of a shape",
                                [SingleBlockImplicitTerminator<"YieldOp">]> {
    let arguments = (ins Shape_AnyShape:$shape, Variadic<AnyType>:$initVals);
    let results = (outs Variadic<AnyType>:$result);
    let regions = (region SizedRegion<1>:$region);
    let hasCustomAssemblyFormat = true;
  }

  def Shape_YieldOp : Shape_TerminatorOp<"yield", ["ReduceOp", "FunctionLibraryOp"]>;
}

let description = [{
  A library holds functions that compute the shapes of an op's results, and maps op names to them.

  ```mlir
  shape.function_library @rules {
    func @like_input(%x: !shape.value_shape) -> !shape.shape {
      %s = shape_of %x : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {app.negate = @like_input}
  ```
}] in {
  def Shape_FunctionLibraryOp : Shape_Op<"function_library", "shape functions, by op", [
      AffineScope, IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, Symbol,
      SymbolTable]> {
    let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
                         DictionaryAttr:$mapping);
    let regions = (region AnyRegion:$body);
    let assemblyFormat = "$sym_name attr-dict-with-keyword $body `mapping` $mapping";
    let defaultDialect = "shape";
  }

  def Shape_FuncOp : Shape_Op<"func", "a shape function", [
      AffineScope, AutomaticAllocationScope, FunctionOpInterface, IsolatedFromAbove]> {
    let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                         OptionalAttr<DictArrayAttr>:$arg_attrs,
                         OptionalAttr<DictArrayAttr>:$res_attrs,
                         OptionalAttr<StrAttr>:$sym_visibility);
    let regions = (region AnyRegion:$body);
    let parser = "ods_parse_function";
    let printer = "ods_print_function";
    let defaultDialect = "shape";
  }

  def Shape_ReturnOp : Shape_TerminatorOp<"return", ["FuncOp"]>;
}

#endif
