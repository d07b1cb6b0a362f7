// The onnx dialect: the standard operators, and here the ops that no ONNX file holds.
#ifndef ODS_ONNX_OPS_TD
#define ODS_ONNX_OPS_TD

include "dialects/onnx/ONNXStandard.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

defvar ONNX_Data = AnyTypeOf<[AnyTensor, AnyMemRef]>;

// Structure

class ONNX_Terminator<string mnemonic, list<Trait> traits = []>
    : ONNX_Op<mnemonic, [Pure, ReturnLike, Terminator] # traits> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

def ONNX_ReturnOp : ONNX_Terminator<"Return", [HasParent<"func.func">]> {
  let summary = "leaves a function";
  let description = [{
    Unlike `func.return`, it lets the operands and the signature know different amounts about a
    shape.
  }];
  let hasVerifier = true;
}

def ONNX_YieldOp : ONNX_Terminator<"Yield"> { let summary = "ends a subgraph"; }

def ONNX_EntryPointOp : ONNX_Op<"EntryPoint"> {
  let summary = "names the function that is the model";
  let arguments = (ins SymbolRefAttr:$func);
}

def ONNX_NoValueOp : ONNX_Op<"NoValue", [ConstantLike, Pure]> {
  let summary = "stands for an input that is left out";
  let arguments = (ins UnitAttr:$value);
  let results = (outs NoneType:$none_val);
}

def ONNX_CustomOp : ONNX_Op<"Custom", [Pure]> {
  let summary = "an operator that the dialect does not know";
  let description = [{
    The optional attributes hint at the result's type: `shape_infer_pattern` is `SameAs` or
    `MDBroadcast`, and applies to the inputs that `inputs_for_infer` lists.
  }];
  let arguments = (ins Variadic<ONNX_OrNone<ONNX_Data>>:$inputs, StrAttr:$function_name,
                       OptionalAttr<TypeAttr>:$output_element_type,
                       OptionalAttr<StrAttr>:$shape_infer_pattern,
                       OptionalAttr<I64ArrayAttr>:$inputs_for_infer);
  let results = (outs Variadic<ONNX_OrNone<ONNX_Data>>:$outputs);
}

def ONNX_FusedOp : ONNX_Op<"Fused", [RecursiveMemoryEffects]> {
  let summary = "several ops that are to be compiled as one";
  let arguments = (ins Variadic<AnyType>:$inputs, StrAttr:$kind);
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region SizedRegion<1>:$body);
}

// Looking at tensors

def ONNX_DimOp : ONNX_Op<"Dim", [Pure, ONNX_HasShapeHelper]> {
  let summary = "one size of a tensor, as a tensor of one element";
  let arguments = (ins AnyTensor:$data, ONNX_IntAttr<0>:$axis);
  let results = (outs ONNX_I64:$dim);
}

def ONNX_DimGroupOp : ONNX_Op<"DimGroup"> {
  let summary = "marks sizes that are equal at run time with one number";
  let arguments = (ins AnyTensor:$data, ONNX_IntAttr<0>:$axis, ONNX_IntAttr<-1>:$group_id);
}

def ONNX_PrintSignatureOp : ONNX_Op<"PrintSignature"> {
  let summary = "prints a label and its operands' shapes, or their values too";
  let arguments = (ins Variadic<ONNX_OrNone<AnyTensor>>:$input, StrAttr:$op_name,
                       SI64Attr:$print_data);
}

// Special cases of standard operators

def ONNX_BatchNormalizationInferenceModeOp
    : ONNX_Op<"BatchNormalizationInferenceMode", [Pure, ONNX_HasShapeHelper]> {
  let summary = "BatchNormalization with given statistics and one result";
  let arguments = (ins ONNX_Data:$X, ONNX_Data:$scale, ONNX_Data:$B, ONNX_Data:$mean,
                       ONNX_Data:$var, ONNX_FloatAttr<"1e-05">:$epsilon,
                       ONNX_FloatAttr<"0.9">:$momentum);
  let results = (outs ONNX_Data:$o_Y);
}

def ONNX_MaxPoolSingleOutOp : ONNX_Op<"MaxPoolSingleOut", [Pure, ONNX_HasShapeHelper]> {
  let summary = "MaxPool without the indices";
  let arguments = (ins ONNX_Data:$X, ONNX_StrAttr<"NOTSET">:$auto_pad, ONNX_IntAttr<0>:$ceil_mode,
                       OptionalAttr<I64ArrayAttr>:$dilations, ONNX_IntsAttr<[]>:$kernel_shape,
                       OptionalAttr<I64ArrayAttr>:$pads, ONNX_IntAttr<0>:$storage_order,
                       OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs ONNX_Data:$o_Y);
}

def ONNX_RMSLayerNormalizationOp : ONNX_Op<"RMSLayerNormalization", [Pure, ONNX_HasShapeHelper]> {
  let summary = "LayerNormalization that does not subtract the mean";
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$Scale, ONNX_OrNone<T>:$B, ONNX_IntAttr<-1>:$axis,
                       ONNX_FloatAttr<"1e-05">:$epsilon, ONNX_IntAttr<1>:$stash_type);
  let results = (outs T:$Y, ONNX_OrNone<ONNX_BF16_F32>:$InvStdDev);
}

def ONNX_ConcatShapeTransposeOp : ONNX_Op<"ConcatShapeTranspose", [Pure]> {
  let summary = "the Shape and a Transpose of one Concat";
  let arguments = (ins Variadic<AnyTensor>:$inputs, SI64Attr:$axis, OptionalAttr<SI64Attr>:$end,
                       ONNX_IntAttr<0>:$start, OptionalAttr<I64ArrayAttr>:$perm);
  let results = (outs ONNX_I64:$shape, AnyTensor:$transposed);
}

// Rearranging elements

def ONNX_Im2ColOp : ONNX_Op<"Im2Col", [Pure]> {
  let summary = "lays out a convolution's windows so that a matrix product can take its place";
  let arguments = (ins AnyTensor:$X, ONNX_StrAttr<"NOTSET">:$auto_pad,
                       OptionalAttr<I64ArrayAttr>:$dilations, I64ArrayAttr:$kernel_shape,
                       OptionalAttr<I64ArrayAttr>:$pads, OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs AnyTensor:$output);
}

def ONNX_UpsampleAndPadOp : ONNX_Op<"UpsampleAndPad", [Pure]> {
  let summary = "puts zeros between and around an image's elements";
  let arguments = (ins AnyTensor:$X, OptionalAttr<I64ArrayAttr>:$strides,
                       OptionalAttr<I64ArrayAttr>:$pads);
  let results = (outs AnyTensor:$output);
}

def ONNX_LayoutTransformOp : ONNX_Op<"LayoutTransform", [Pure]> {
  let summary = "the same tensor in another layout; with none given, in row-major order";
  let arguments = (ins AnyTensor:$data, OptionalAttr<AnyAttr>:$target_layout);
  let results = (outs AnyTensor:$output);
}

def ONNX_ShapeTransformOp : ONNX_Op<"ShapeTransform", [Pure]> {
  let summary = "moves each element to the place that a map gives";
  let arguments = (ins AnyTensor:$input, AffineMapAttr:$index_map);
  let results = (outs AnyTensor:$output);
}

#endif
