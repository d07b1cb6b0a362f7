// ONNX's standard operators. Written by scripts/onnx-ops.py; edit that file.
#ifndef ODS_ONNX_STANDARD_TD
#define ODS_ONNX_STANDARD_TD

include "dialects/onnx/ONNXBase.td"

def ONNX_BF16_F16_F32 : TensorOf<[BF16, F16, F32]>;
def ONNX_BF16_F16_F32_I32 : TensorOf<[BF16, F16, F32, I32]>;
def ONNX_BF16_F32 : TensorOf<[BF16, F32]>;
def ONNX_Basic : TensorOf<[I1, ONNX_StringType, F16, F32, F64, Complex<F32>, Complex<F64>, I8, I16,
      I32, I64, UI8, UI16, UI32, UI64]>;
def ONNX_Basic_BF16 : TensorOf<[I1, ONNX_StringType, BF16, F16, F32, F64, Complex<F32>,
      Complex<F64>, I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;
def ONNX_Basic_F8_Int4_BF16 : TensorOf<[I1, ONNX_StringType, BF16, F16, F32, F64, Complex<F32>,
      Complex<F64>, I<4>, UI<4>, I8, I16, I32, I64, UI8, UI16, UI32, UI64, F8E4M3FN, F8E4M3FNUZ,
      F8E5M2, F8E5M2FNUZ]>;
def ONNX_F32 : TensorOf<[F32]>;
def ONNX_F32_F64 : TensorOf<[F32, F64]>;
def ONNX_F32_F64_I16_I32_I64 : TensorOf<[F32, F64, I16, I32, I64]>;
def ONNX_F32_F64_I32_I64 : TensorOf<[F32, F64, I32, I64]>;
def ONNX_F8_I8_I16_I32_UI8_UI16 : TensorOf<[I8, I16, I32, UI8, UI16, F8E4M3FN, F8E4M3FNUZ, F8E5M2,
      F8E5M2FNUZ]>;
def ONNX_F8_I8_I16_UI8_UI16 : TensorOf<[I8, I16, UI8, UI16, F8E4M3FN, F8E4M3FNUZ, F8E5M2,
      F8E5M2FNUZ]>;
def ONNX_F8_I8_UI8 : TensorOf<[I8, UI8, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ]>;
def ONNX_Float : TensorOf<[F16, F32, F64]>;
def ONNX_Float_BF16 : TensorOf<[BF16, F16, F32, F64]>;
def ONNX_Float_BF16_I32_I64 : TensorOf<[BF16, F16, F32, F64, I32, I64]>;
def ONNX_Float_BF16_I32_I64_UI32_UI64 : TensorOf<[BF16, F16, F32, F64, I32, I64, UI32, UI64]>;
def ONNX_Float_BF16_I8_I32_I64_UI8_UI32_UI64 : TensorOf<[BF16, F16, F32, F64, I8, I32, I64, UI8,
      UI32, UI64]>;
def ONNX_Float_BF16_I8_UI8 : TensorOf<[BF16, F16, F32, F64, I8, UI8]>;
def ONNX_Float_F8_BF16 : TensorOf<[BF16, F16, F32, F64, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ]>;
def ONNX_Float_I1_BF16_I8_I32_I64_UI8_UI32_UI64 : TensorOf<[I1, BF16, F16, F32, F64, I8, I32, I64,
      UI8, UI32, UI64]>;
def ONNX_Float_I32_I64_UI32_UI64 : TensorOf<[F16, F32, F64, I32, I64, UI32, UI64]>;
def ONNX_I1 : TensorOf<[I1]>;
def ONNX_I32 : TensorOf<[I32]>;
def ONNX_I32_I64 : TensorOf<[I32, I64]>;
def ONNX_I64 : TensorOf<[I64]>;
def ONNX_I8_UI8 : TensorOf<[I8, UI8]>;
def ONNX_Integer : TensorOf<[I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;
def ONNX_Number : TensorOf<[F16, F32, F64, I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;
def ONNX_Number_BF16 : TensorOf<[BF16, F16, F32, F64, I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;
def ONNX_Number_F8_I1_BF16 : TensorOf<[I1, BF16, F16, F32, F64, I8, I16, I32, I64, UI8, UI16, UI32,
      UI64, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ]>;
def ONNX_Number_F8_Int4_String_I1_BF16 : TensorOf<[I1, ONNX_StringType, BF16, F16, F32, F64, I<4>,
      UI<4>, I8, I16, I32, I64, UI8, UI16, UI32, UI64, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ]>;
def ONNX_Number_F8_String_I1_BF16 : TensorOf<[I1, ONNX_StringType, BF16, F16, F32, F64, I8, I16,
      I32, I64, UI8, UI16, UI32, UI64, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ]>;
def ONNX_Number_I1_BF16 : TensorOf<[I1, BF16, F16, F32, F64, I8, I16, I32, I64, UI8, UI16, UI32,
      UI64]>;
def ONNX_Number_String_I1_BF16 : TensorOf<[I1, ONNX_StringType, BF16, F16, F32, F64, I8, I16, I32,
      I64, UI8, UI16, UI32, UI64]>;
def ONNX_Signed_Float_BF16 : TensorOf<[BF16, F16, F32, F64, I8, I16, I32, I64]>;
def ONNX_String : TensorOf<[ONNX_StringType]>;
def ONNX_String_F32_F64_I32_I64 : TensorOf<[ONNX_StringType, F32, F64, I32, I64]>;
def ONNX_String_F32_F64_I64 : TensorOf<[ONNX_StringType, F32, F64, I64]>;
def ONNX_String_F32_I64 : TensorOf<[ONNX_StringType, F32, I64]>;
def ONNX_String_I32_I64 : TensorOf<[ONNX_StringType, I32, I64]>;
def ONNX_String_I64 : TensorOf<[ONNX_StringType, I64]>;
def ONNX_UI8 : TensorOf<[UI8]>;
def ONNX_Unsigned : TensorOf<[UI8, UI16, UI32, UI64]>;

def ONNX_AbsOp : ONNX_Operator<"Abs", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_AcosOp : ONNX_Operator<"Acos", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_AcoshOp : ONNX_Operator<"Acosh", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_AdagradOp : ONNX_Operator<"Adagrad", 1, [Pure]> {
  let domain = "ai.onnx.preview.training";
  defvar T1 = ONNX_F32_F64;
  defvar T2 = ONNX_I64;
  defvar T3 = ONNX_F32_F64;
  let arguments = (ins T1:$R, T2:$T, Variadic<T3>:$inputs, ONNX_FloatAttr<"0.0">:$decay_factor,
      ONNX_FloatAttr<"0.0">:$epsilon, ONNX_FloatAttr<"0.0">:$norm_coefficient);
  let results = (outs Variadic<T3>:$outputs);
}

def ONNX_AdamOp : ONNX_Operator<"Adam", 1, [Pure]> {
  let domain = "ai.onnx.preview.training";
  defvar T1 = ONNX_F32_F64;
  defvar T2 = ONNX_I64;
  defvar T3 = ONNX_F32_F64;
  let arguments = (ins T1:$R, T2:$T, Variadic<T3>:$inputs, ONNX_FloatAttr<"0.9">:$alpha,
      ONNX_FloatAttr<"0.999">:$beta, ONNX_FloatAttr<"0.0">:$epsilon,
      ONNX_FloatAttr<"0.0">:$norm_coefficient, ONNX_FloatAttr<"0.0">:$norm_coefficient_post);
  let results = (outs Variadic<T3>:$outputs);
}

def ONNX_AddOp : ONNX_Operator<"Add", 14, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_AndOp : ONNX_Operator<"And", 7, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_I1;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_ArgMaxOp : ONNX_Operator<"ArgMax", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$data, ONNX_IntAttr<0>:$axis, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$select_last_index);
  let results = (outs ONNX_I64:$reduced);
}

def ONNX_ArgMinOp : ONNX_Operator<"ArgMin", 13, [Pure]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$data, ONNX_IntAttr<0>:$axis, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$select_last_index);
  let results = (outs ONNX_I64:$reduced);
}

def ONNX_ArrayFeatureExtractorOp : ONNX_Operator<"ArrayFeatureExtractor", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_String_F32_F64_I32_I64;
  let arguments = (ins T:$X, ONNX_I64:$Y);
  let results = (outs T:$Z);
}

def ONNX_AsinOp : ONNX_Operator<"Asin", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_AsinhOp : ONNX_Operator<"Asinh", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_AtanOp : ONNX_Operator<"Atan", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_AtanhOp : ONNX_Operator<"Atanh", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_AttentionOp : ONNX_Operator<"Attention", 24, [Pure]> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_Float_BF16;
  defvar U = ONNX_Number_I1_BF16;
  let arguments = (ins T1:$Q, T1:$K, T2:$V, ONNX_OrNone<U>:$attn_mask, ONNX_OrNone<T1>:$past_key,
      ONNX_OrNone<T2>:$past_value, ONNX_OrNone<ONNX_I64>:$nonpad_kv_seqlen,
      ONNX_IntAttr<0>:$is_causal, OptionalAttr<SI64Attr>:$kv_num_heads,
      OptionalAttr<SI64Attr>:$q_num_heads, ONNX_IntAttr<0>:$qk_matmul_output_mode,
      OptionalAttr<F32Attr>:$scale, ONNX_FloatAttr<"0.0">:$softcap,
      OptionalAttr<SI64Attr>:$softmax_precision);
  let results = (outs T1:$Y, ONNX_OrNone<T1>:$present_key, ONNX_OrNone<T2>:$present_value,
      ONNX_OrNone<T1>:$qk_matmul_output);
}

def ONNX_AveragePoolOp : ONNX_Operator<"AveragePool", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_StrAttr<"NOTSET">:$auto_pad, ONNX_IntAttr<0>:$ceil_mode,
      ONNX_IntAttr<0>:$count_include_pad, OptionalAttr<I64ArrayAttr>:$dilations,
      I64ArrayAttr:$kernel_shape, OptionalAttr<I64ArrayAttr>:$pads,
      OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$Y);
}

def ONNX_BatchNormalizationOp : ONNX_Operator<"BatchNormalization", 15,
      [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_Float_BF16;
  let arguments = (ins T:$X, T1:$scale, T1:$B, T2:$input_mean, T2:$input_var,
      ONNX_FloatAttr<"1e-05">:$epsilon, ONNX_FloatAttr<"0.9">:$momentum,
      ONNX_IntAttr<0>:$training_mode);
  let results = (outs T:$Y, ONNX_OrNone<T2>:$running_mean, ONNX_OrNone<T2>:$running_var);
}

def ONNX_BernoulliOp : ONNX_Operator<"Bernoulli", 22, []> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_Number_I1_BF16;
  let arguments = (ins T1:$input, OptionalAttr<SI64Attr>:$dtype, OptionalAttr<F32Attr>:$seed);
  let results = (outs T2:$output);
}

def ONNX_BinarizerOp : ONNX_Operator<"Binarizer", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, ONNX_FloatAttr<"0.0">:$threshold);
  let results = (outs T:$Y);
}

def ONNX_BitShiftOp : ONNX_Operator<"BitShift", 11, [Pure]> {
  defvar T = ONNX_Unsigned;
  let arguments = (ins T:$X, T:$Y, StrAttr:$direction);
  let results = (outs T:$Z);
}

def ONNX_BitwiseAndOp : ONNX_Operator<"BitwiseAnd", 18, [Pure]> {
  defvar T = ONNX_Integer;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_BitwiseNotOp : ONNX_Operator<"BitwiseNot", 18, [Pure]> {
  defvar T = ONNX_Integer;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_BitwiseOrOp : ONNX_Operator<"BitwiseOr", 18, [Pure]> {
  defvar T = ONNX_Integer;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_BitwiseXorOp : ONNX_Operator<"BitwiseXor", 18, [Pure]> {
  defvar T = ONNX_Integer;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_BlackmanWindowOp : ONNX_Operator<"BlackmanWindow", 17, [Pure]> {
  defvar T1 = ONNX_I32_I64;
  defvar T2 = ONNX_Number_BF16;
  let arguments = (ins T1:$size, ONNX_IntAttr<1>:$output_datatype, ONNX_IntAttr<1>:$periodic);
  let results = (outs T2:$output);
}

def ONNX_CastOp : ONNX_Operator<"Cast", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T1 = ONNX_Number_F8_Int4_String_I1_BF16;
  defvar T2 = ONNX_Number_F8_Int4_String_I1_BF16;
  let arguments = (ins T1:$input, ONNX_IntAttr<1>:$saturate, TypeAttr:$to);
  let results = (outs T2:$output);
}

def ONNX_CastLikeOp : ONNX_Operator<"CastLike", 19, [Pure]> {
  defvar T1 = ONNX_Number_F8_String_I1_BF16;
  defvar T2 = ONNX_Number_F8_String_I1_BF16;
  let arguments = (ins T1:$input, T2:$target_type, ONNX_IntAttr<1>:$saturate);
  let results = (outs T2:$output);
}

def ONNX_CastMapOp : ONNX_Operator<"CastMap", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = AnyTypeOf<[TupleOf<[I64, F32]>, TupleOf<[I64, ONNX_StringType]>]>;
  defvar T2 = ONNX_String_F32_I64;
  let arguments = (ins T1:$X, ONNX_StrAttr<"TO_FLOAT">:$cast_to, ONNX_StrAttr<"DENSE">:$map_form,
      ONNX_IntAttr<1>:$max_map);
  let results = (outs T2:$Y);
}

def ONNX_CategoryMapperOp : ONNX_Operator<"CategoryMapper", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = ONNX_String_I64;
  defvar T2 = ONNX_String_I64;
  let arguments = (ins T1:$X, OptionalAttr<I64ArrayAttr>:$cats_int64s,
      OptionalAttr<StrArrayAttr>:$cats_strings, ONNX_IntAttr<-1>:$default_int64,
      ONNX_StrAttr<"_Unused">:$default_string);
  let results = (outs T2:$Y);
}

def ONNX_CeilOp : ONNX_Operator<"Ceil", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_CeluOp : ONNX_Operator<"Celu", 12, [Pure]> {
  defvar T = ONNX_F32;
  let arguments = (ins T:$X, ONNX_FloatAttr<"1.0">:$alpha);
  let results = (outs T:$Y);
}

def ONNX_CenterCropPadOp : ONNX_Operator<"CenterCropPad", 18, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$input_data, Tind:$shape, OptionalAttr<I64ArrayAttr>:$axes);
  let results = (outs T:$output_data);
}

def ONNX_ClipOp : ONNX_Operator<"Clip", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$input, ONNX_OrNone<T>:$min, ONNX_OrNone<T>:$max);
  let results = (outs T:$output);
}

def ONNX_ClipV11Op : ONNX_Operator<"ClipV11", 11, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Clip";
  defvar T = ONNX_Float;
  let arguments = (ins T:$input, ONNX_OrNone<T>:$min, ONNX_OrNone<T>:$max);
  let results = (outs T:$output);
}

def ONNX_ClipV12Op : ONNX_Operator<"ClipV12", 12, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Clip";
  defvar T = ONNX_Number;
  let arguments = (ins T:$input, ONNX_OrNone<T>:$min, ONNX_OrNone<T>:$max);
  let results = (outs T:$output);
}

def ONNX_ClipV6Op : ONNX_Operator<"ClipV6", 6, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Clip";
  defvar T = ONNX_Float;
  let arguments = (ins T:$input, ONNX_FloatAttr<"3.402823e+38">:$max,
      ONNX_FloatAttr<"-3.402823e+38">:$min);
  let results = (outs T:$output);
}

def ONNX_Col2ImOp : ONNX_Operator<"Col2Im", 18, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, ONNX_I64:$image_shape, ONNX_I64:$block_shape,
      OptionalAttr<I64ArrayAttr>:$dilations, OptionalAttr<I64ArrayAttr>:$pads,
      OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$output);
}

def ONNX_CompressOp : ONNX_Operator<"Compress", 11, [Pure]> {
  defvar T = ONNX_Basic;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$input, T1:$condition, OptionalAttr<SI64Attr>:$axis);
  let results = (outs T:$output);
}

def ONNX_ConcatOp : ONNX_Operator<"Concat", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins Variadic<T>:$inputs, SI64Attr:$axis);
  let results = (outs T:$concat_result);
}

def ONNX_ConcatFromSequenceOp : ONNX_Operator<"ConcatFromSequence", 11, [Pure]> {
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  defvar T = ONNX_Basic;
  let arguments = (ins S:$input_sequence, SI64Attr:$axis, ONNX_IntAttr<0>:$new_axis);
  let results = (outs T:$concat_result);
}

def ONNX_ConstantOp : ONNX_Operator<"Constant", 21, [Pure, ONNX_HasShapeHelper, ConstantLike]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins OptionalAttr<AnyAttr>:$sparse_value, OptionalAttr<AnyAttr>:$value,
      OptionalAttr<F32Attr>:$value_float, OptionalAttr<F32ArrayAttr>:$value_floats,
      OptionalAttr<SI64Attr>:$value_int, OptionalAttr<I64ArrayAttr>:$value_ints,
      OptionalAttr<StrAttr>:$value_string, OptionalAttr<StrArrayAttr>:$value_strings);
  let results = (outs T:$output);
  let hasCustomAssemblyFormat = true;
}

def ONNX_ConstantOfShapeOp : ONNX_Operator<"ConstantOfShape", 20, [Pure, ONNX_HasShapeHelper]> {
  defvar T1 = ONNX_I64;
  defvar T2 = ONNX_Number_F8_I1_BF16;
  let arguments = (ins T1:$input, OptionalAttr<AnyAttr>:$value);
  let results = (outs T2:$output);
  let assemblyFormat = "`(` $input `)` attr-dict `:` functional-type($input, $output)";
}

def ONNX_ConvOp : ONNX_Operator<"Conv", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$W, ONNX_OrNone<T>:$B, ONNX_StrAttr<"NOTSET">:$auto_pad,
      OptionalAttr<I64ArrayAttr>:$dilations, ONNX_IntAttr<1>:$group,
      OptionalAttr<I64ArrayAttr>:$kernel_shape, OptionalAttr<I64ArrayAttr>:$pads,
      OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$Y);
}

def ONNX_ConvIntegerOp : ONNX_Operator<"ConvInteger", 10, [Pure]> {
  defvar T1 = ONNX_I8_UI8;
  defvar T2 = ONNX_I8_UI8;
  defvar T3 = ONNX_I32;
  let arguments = (ins T1:$x, T2:$w, ONNX_OrNone<T1>:$x_zero_point, ONNX_OrNone<T2>:$w_zero_point,
      ONNX_StrAttr<"NOTSET">:$auto_pad, OptionalAttr<I64ArrayAttr>:$dilations,
      ONNX_IntAttr<1>:$group, OptionalAttr<I64ArrayAttr>:$kernel_shape,
      OptionalAttr<I64ArrayAttr>:$pads, OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T3:$y);
}

def ONNX_ConvTransposeOp : ONNX_Operator<"ConvTranspose", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$W, ONNX_OrNone<T>:$B, ONNX_StrAttr<"NOTSET">:$auto_pad,
      OptionalAttr<I64ArrayAttr>:$dilations, ONNX_IntAttr<1>:$group,
      OptionalAttr<I64ArrayAttr>:$kernel_shape, OptionalAttr<I64ArrayAttr>:$output_padding,
      OptionalAttr<I64ArrayAttr>:$output_shape, OptionalAttr<I64ArrayAttr>:$pads,
      OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$Y);
}

def ONNX_CosOp : ONNX_Operator<"Cos", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_CoshOp : ONNX_Operator<"Cosh", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_CumSumOp : ONNX_Operator<"CumSum", 14, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  defvar T2 = ONNX_I32_I64;
  let arguments = (ins T:$x, T2:$axis, ONNX_IntAttr<0>:$exclusive, ONNX_IntAttr<0>:$reverse);
  let results = (outs T:$y);
}

def ONNX_DFTOp : ONNX_Operator<"DFT", 20, [Pure]> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_I32_I64;
  let arguments = (ins T1:$input, ONNX_OrNone<T2>:$dft_length, ONNX_OrNone<ONNX_I64>:$axis,
      ONNX_IntAttr<0>:$inverse, ONNX_IntAttr<0>:$onesided);
  let results = (outs T1:$output);
}

def ONNX_DFTV17Op : ONNX_Operator<"DFTV17", 17, [Pure]> {
  let operatorName = "DFT";
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_I32_I64;
  let arguments = (ins T1:$input, ONNX_OrNone<T2>:$dft_length, ONNX_IntAttr<1>:$axis,
      ONNX_IntAttr<0>:$inverse, ONNX_IntAttr<0>:$onesided);
  let results = (outs T1:$output);
}

def ONNX_DeformConvOp : ONNX_Operator<"DeformConv", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$W, T:$offset, ONNX_OrNone<T>:$B, ONNX_OrNone<T>:$mask,
      OptionalAttr<I64ArrayAttr>:$dilations, ONNX_IntAttr<1>:$group,
      OptionalAttr<I64ArrayAttr>:$kernel_shape, ONNX_IntAttr<1>:$offset_group,
      OptionalAttr<I64ArrayAttr>:$pads, OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$Y);
}

def ONNX_DepthToSpaceOp : ONNX_Operator<"DepthToSpace", 13, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, SI64Attr:$blocksize, ONNX_StrAttr<"DCR">:$mode);
  let results = (outs T:$output);
}

def ONNX_DequantizeLinearOp : ONNX_Operator<"DequantizeLinear", 19, [Pure, ONNX_HasShapeHelper]> {
  let summary = "DequantizeLinear of opset 19, with 16-bit integers too";
  defvar T1 = ONNX_F8_I8_I16_I32_UI8_UI16;
  defvar T2 = ONNX_BF16_F16_F32;
  let arguments = (ins T1:$x, T2:$x_scale, ONNX_OrNone<T1>:$x_zero_point, ONNX_IntAttr<1>:$axis);
  let results = (outs T2:$y);
}

def ONNX_DetOp : ONNX_Operator<"Det", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_DictVectorizerOp : ONNX_Operator<"DictVectorizer", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = AnyTypeOf<[TupleOf<[I64, F64]>, TupleOf<[I64, F32]>, TupleOf<[I64, ONNX_StringType]>,
      TupleOf<[ONNX_StringType, F64]>, TupleOf<[ONNX_StringType, F32]>,
      TupleOf<[ONNX_StringType, I64]>]>;
  defvar T2 = ONNX_String_F32_F64_I64;
  let arguments = (ins T1:$X, OptionalAttr<I64ArrayAttr>:$int64_vocabulary,
      OptionalAttr<StrArrayAttr>:$string_vocabulary);
  let results = (outs T2:$Y);
}

def ONNX_DivOp : ONNX_Operator<"Div", 14, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_DropoutOp : ONNX_Operator<"Dropout", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_F8_BF16;
  defvar T1 = ONNX_Float_F8_BF16;
  defvar T2 = ONNX_I1;
  let arguments = (ins T:$data, ONNX_OrNone<T1>:$ratio, ONNX_OrNone<T2>:$training_mode,
      OptionalAttr<SI64Attr>:$seed);
  let results = (outs T:$output, ONNX_OrNone<T2>:$mask);
}

def ONNX_DynamicQuantizeLinearOp : ONNX_Operator<"DynamicQuantizeLinear", 11, [Pure]> {
  defvar T1 = ONNX_F32;
  defvar T2 = ONNX_UI8;
  let arguments = (ins T1:$x);
  let results = (outs T2:$y, ONNX_F32:$y_scale, T2:$y_zero_point);
}

def ONNX_EinsumOp : ONNX_Operator<"Einsum", 12, [Pure]> {
  defvar T = ONNX_Number;
  let arguments = (ins Variadic<T>:$Inputs, StrAttr:$equation);
  let results = (outs T:$Output);
}

def ONNX_EluOp : ONNX_Operator<"Elu", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_FloatAttr<"1.0">:$alpha);
  let results = (outs T:$Y);
}

def ONNX_EqualOp : ONNX_Operator<"Equal", 19, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_String_I1_BF16;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_ErfOp : ONNX_Operator<"Erf", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_ExpOp : ONNX_Operator<"Exp", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_ExpandOp : ONNX_Operator<"Expand", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, ONNX_I64:$shape);
  let results = (outs T:$output);
}

def ONNX_EyeLikeOp : ONNX_Operator<"EyeLike", 22, [Pure]> {
  defvar T1 = ONNX_Number_I1_BF16;
  defvar T2 = ONNX_Number_I1_BF16;
  let arguments = (ins T1:$input, OptionalAttr<SI64Attr>:$dtype, ONNX_IntAttr<0>:$k);
  let results = (outs T2:$output);
}

def ONNX_FeatureVectorizerOp : ONNX_Operator<"FeatureVectorizer", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = ONNX_F32_F64_I32_I64;
  let arguments = (ins Variadic<T1>:$X, OptionalAttr<I64ArrayAttr>:$inputdimensions);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_FlattenOp : ONNX_Operator<"Flatten", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins T:$input, ONNX_IntAttr<1>:$axis);
  let results = (outs T:$output);
}

def ONNX_FloorOp : ONNX_Operator<"Floor", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_GRUOp : ONNX_Operator<"GRU", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  defvar T1 = ONNX_I32;
  let arguments = (ins T:$X, T:$W, T:$R, ONNX_OrNone<T>:$B, ONNX_OrNone<T1>:$sequence_lens,
      ONNX_OrNone<T>:$initial_h, OptionalAttr<F32ArrayAttr>:$activation_alpha,
      OptionalAttr<F32ArrayAttr>:$activation_beta, OptionalAttr<StrArrayAttr>:$activations,
      OptionalAttr<F32Attr>:$clip, ONNX_StrAttr<"forward">:$direction,
      OptionalAttr<SI64Attr>:$hidden_size, ONNX_IntAttr<0>:$layout,
      ONNX_IntAttr<0>:$linear_before_reset);
  let results = (outs ONNX_OrNone<T>:$Y, ONNX_OrNone<T>:$Y_h);
}

def ONNX_GatherOp : ONNX_Operator<"Gather", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, Tind:$indices, ONNX_IntAttr<0>:$axis);
  let results = (outs T:$output);
}

def ONNX_GatherElementsOp : ONNX_Operator<"GatherElements", 13, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, Tind:$indices, ONNX_IntAttr<0>:$axis);
  let results = (outs T:$output);
}

def ONNX_GatherNDOp : ONNX_Operator<"GatherND", 13, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$data, ONNX_I64:$indices, ONNX_IntAttr<0>:$batch_dims);
  let results = (outs T:$output);
}

def ONNX_GeluOp : ONNX_Operator<"Gelu", 20, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_StrAttr<"none">:$approximate);
  let results = (outs T:$Y);
}

def ONNX_GemmOp : ONNX_Operator<"Gemm", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$A, T:$B, ONNX_OrNone<T>:$C, ONNX_FloatAttr<"1.0">:$alpha,
      ONNX_FloatAttr<"1.0">:$beta, ONNX_IntAttr<0>:$transA, ONNX_IntAttr<0>:$transB);
  let results = (outs T:$Y);
}

def ONNX_GlobalAveragePoolOp : ONNX_Operator<"GlobalAveragePool", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_GlobalLpPoolOp : ONNX_Operator<"GlobalLpPool", 2, [Pure]> {
  defvar T = ONNX_Float;
  let arguments = (ins T:$X, ONNX_IntAttr<2>:$p);
  let results = (outs T:$Y);
}

def ONNX_GlobalMaxPoolOp : ONNX_Operator<"GlobalMaxPool", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_GradientOp : ONNX_Operator<"Gradient", 1, [Pure]> {
  let domain = "ai.onnx.preview.training";
  defvar T1 = ONNX_Basic;
  defvar T2 = ONNX_Float;
  let arguments = (ins Variadic<T1>:$Inputs, StrArrayAttr:$xs, StrAttr:$y,
      OptionalAttr<StrArrayAttr>:$zs);
  let results = (outs Variadic<T2>:$Outputs);
}

def ONNX_GreaterOp : ONNX_Operator<"Greater", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_GreaterOrEqualOp : ONNX_Operator<"GreaterOrEqual", 16, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_GridSampleOp : ONNX_Operator<"GridSample", 22, [Pure]> {
  defvar T1 = ONNX_Basic_BF16;
  defvar T2 = ONNX_Float_BF16;
  let arguments = (ins T1:$X, T2:$grid, ONNX_IntAttr<0>:$align_corners,
      ONNX_StrAttr<"linear">:$mode, ONNX_StrAttr<"zeros">:$padding_mode);
  let results = (outs T1:$Y);
}

def ONNX_GridSampleV16Op : ONNX_Operator<"GridSampleV16", 16, [Pure]> {
  let operatorName = "GridSample";
  defvar T1 = ONNX_Basic;
  defvar T2 = ONNX_Float;
  let arguments = (ins T1:$X, T2:$grid, ONNX_IntAttr<0>:$align_corners,
      ONNX_StrAttr<"bilinear">:$mode, ONNX_StrAttr<"zeros">:$padding_mode);
  let results = (outs T1:$Y);
}

def ONNX_GroupNormalizationOp : ONNX_Operator<"GroupNormalization", 21, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$scale, T:$bias, ONNX_FloatAttr<"1e-05">:$epsilon,
      SI64Attr:$num_groups, ONNX_IntAttr<1>:$stash_type);
  let results = (outs T:$Y);
}

def ONNX_GroupNormalizationV18Op : ONNX_Operator<"GroupNormalizationV18", 18, [Pure]> {
  let operatorName = "GroupNormalization";
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$scale, T:$bias, ONNX_FloatAttr<"1e-05">:$epsilon,
      SI64Attr:$num_groups);
  let results = (outs T:$Y);
}

def ONNX_HammingWindowOp : ONNX_Operator<"HammingWindow", 17, [Pure]> {
  defvar T1 = ONNX_I32_I64;
  defvar T2 = ONNX_Number_BF16;
  let arguments = (ins T1:$size, ONNX_IntAttr<1>:$output_datatype, ONNX_IntAttr<1>:$periodic);
  let results = (outs T2:$output);
}

def ONNX_HannWindowOp : ONNX_Operator<"HannWindow", 17, [Pure]> {
  defvar T1 = ONNX_I32_I64;
  defvar T2 = ONNX_Number_BF16;
  let arguments = (ins T1:$size, ONNX_IntAttr<1>:$output_datatype, ONNX_IntAttr<1>:$periodic);
  let results = (outs T2:$output);
}

def ONNX_HardSigmoidOp : ONNX_Operator<"HardSigmoid", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_FloatAttr<"0.2">:$alpha, ONNX_FloatAttr<"0.5">:$beta);
  let results = (outs T:$Y);
}

def ONNX_HardSwishOp : ONNX_Operator<"HardSwish", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_HardmaxOp : ONNX_Operator<"Hardmax", 13, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input, ONNX_IntAttr<-1>:$axis);
  let results = (outs T:$output);
}

def ONNX_IdentityOp : ONNX_Operator<"Identity", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar V = AnyTypeOf<[ONNX_Basic_F8_Int4_BF16, ONNX_SeqOf<ONNX_Basic>, ONNX_OptOf<ONNX_Basic>,
      ONNX_OptOf<ONNX_SeqOf<ONNX_Basic>>]>;
  let arguments = (ins V:$input);
  let results = (outs V:$output);
}

def ONNX_IfOp : ONNX_Operator<"If", 21, [RecursiveMemoryEffects]> {
  defvar V = AnyTypeOf<[ONNX_Basic_F8_Int4_BF16, ONNX_SeqOf<ONNX_Basic_F8_Int4_BF16>,
      ONNX_OptOf<ONNX_Basic_F8_Int4_BF16>, ONNX_OptOf<ONNX_SeqOf<ONNX_Basic_BF16>>]>;
  defvar B = ONNX_I1;
  let arguments = (ins B:$cond);
  let results = (outs Variadic<V>:$outputs);
  let regions = (region SizedRegion<1>:$then_branch, SizedRegion<1>:$else_branch);
}

def ONNX_ImputerOp : ONNX_Operator<"Imputer", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, OptionalAttr<F32ArrayAttr>:$imputed_value_floats,
      OptionalAttr<I64ArrayAttr>:$imputed_value_int64s, ONNX_FloatAttr<"0.0">:$replaced_value_float,
      ONNX_IntAttr<0>:$replaced_value_int64);
  let results = (outs T:$Y);
}

def ONNX_InstanceNormalizationOp : ONNX_Operator<"InstanceNormalization", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input, T:$scale, T:$B, ONNX_FloatAttr<"1e-05">:$epsilon);
  let results = (outs T:$output);
}

def ONNX_IsInfOp : ONNX_Operator<"IsInf", 20, [Pure]> {
  defvar T1 = ONNX_Float_F8_BF16;
  defvar T2 = ONNX_I1;
  let arguments = (ins T1:$X, ONNX_IntAttr<1>:$detect_negative, ONNX_IntAttr<1>:$detect_positive);
  let results = (outs T2:$Y);
}

def ONNX_IsNaNOp : ONNX_Operator<"IsNaN", 20, [Pure]> {
  defvar T1 = ONNX_Float_F8_BF16;
  defvar T2 = ONNX_I1;
  let arguments = (ins T1:$X);
  let results = (outs T2:$Y);
}

def ONNX_LRNOp : ONNX_Operator<"LRN", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_FloatAttr<"0.0001">:$alpha, ONNX_FloatAttr<"0.75">:$beta,
      ONNX_FloatAttr<"1.0">:$bias, SI64Attr:$size);
  let results = (outs T:$Y);
}

def ONNX_LSTMOp : ONNX_Operator<"LSTM", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  defvar T1 = ONNX_I32;
  let arguments = (ins T:$X, T:$W, T:$R, ONNX_OrNone<T>:$B, ONNX_OrNone<T1>:$sequence_lens,
      ONNX_OrNone<T>:$initial_h, ONNX_OrNone<T>:$initial_c, ONNX_OrNone<T>:$P,
      OptionalAttr<F32ArrayAttr>:$activation_alpha, OptionalAttr<F32ArrayAttr>:$activation_beta,
      OptionalAttr<StrArrayAttr>:$activations, OptionalAttr<F32Attr>:$clip,
      ONNX_StrAttr<"forward">:$direction, OptionalAttr<SI64Attr>:$hidden_size,
      ONNX_IntAttr<0>:$input_forget, ONNX_IntAttr<0>:$layout);
  let results = (outs ONNX_OrNone<T>:$Y, ONNX_OrNone<T>:$Y_h, ONNX_OrNone<T>:$Y_c);
}

def ONNX_LabelEncoderOp : ONNX_Operator<"LabelEncoder", 2, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = ONNX_String_F32_I64;
  defvar T2 = ONNX_String_F32_I64;
  let arguments = (ins T1:$X, ONNX_FloatAttr<"-0.0">:$default_float,
      ONNX_IntAttr<-1>:$default_int64, ONNX_StrAttr<"_Unused">:$default_string,
      OptionalAttr<F32ArrayAttr>:$keys_floats, OptionalAttr<I64ArrayAttr>:$keys_int64s,
      OptionalAttr<StrArrayAttr>:$keys_strings, OptionalAttr<F32ArrayAttr>:$values_floats,
      OptionalAttr<I64ArrayAttr>:$values_int64s, OptionalAttr<StrArrayAttr>:$values_strings);
  let results = (outs T2:$Y);
}

def ONNX_LayerNormalizationOp : ONNX_Operator<"LayerNormalization", 17,
      [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  defvar U = ONNX_BF16_F32;
  let arguments = (ins T:$X, T:$Scale, ONNX_OrNone<T>:$B, ONNX_IntAttr<-1>:$axis,
      ONNX_FloatAttr<"1e-05">:$epsilon, ONNX_IntAttr<1>:$stash_type);
  let results = (outs T:$Y, ONNX_OrNone<U>:$Mean, ONNX_OrNone<U>:$InvStdDev);
}

def ONNX_LeakyReluOp : ONNX_Operator<"LeakyRelu", 16, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_FloatAttr<"0.01">:$alpha);
  let results = (outs T:$Y);
}

def ONNX_LessOp : ONNX_Operator<"Less", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_LessOrEqualOp : ONNX_Operator<"LessOrEqual", 16, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_LinearClassifierOp : ONNX_Operator<"LinearClassifier", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = ONNX_F32_F64_I32_I64;
  defvar T2 = ONNX_String_I64;
  let arguments = (ins T1:$X, OptionalAttr<I64ArrayAttr>:$classlabels_ints,
      OptionalAttr<StrArrayAttr>:$classlabels_strings, F32ArrayAttr:$coefficients,
      OptionalAttr<F32ArrayAttr>:$intercepts, ONNX_IntAttr<0>:$multi_class,
      ONNX_StrAttr<"NONE">:$post_transform);
  let results = (outs T2:$Y, ONNX_F32:$Z);
}

def ONNX_LinearRegressorOp : ONNX_Operator<"LinearRegressor", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, OptionalAttr<F32ArrayAttr>:$coefficients,
      OptionalAttr<F32ArrayAttr>:$intercepts, ONNX_StrAttr<"NONE">:$post_transform,
      ONNX_IntAttr<1>:$targets);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_LogOp : ONNX_Operator<"Log", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_LogSoftmaxOp : ONNX_Operator<"LogSoftmax", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input, ONNX_IntAttr<-1>:$axis);
  let results = (outs T:$output);
}

def ONNX_LoopOp : ONNX_Operator<"Loop", 21, [RecursiveMemoryEffects]> {
  defvar V = AnyTypeOf<[ONNX_Basic_F8_Int4_BF16, ONNX_SeqOf<ONNX_Basic_F8_Int4_BF16>,
      ONNX_OptOf<ONNX_Basic_F8_Int4_BF16>, ONNX_OptOf<ONNX_SeqOf<ONNX_Basic_BF16>>]>;
  defvar I = ONNX_I64;
  defvar B = ONNX_I1;
  let arguments = (ins ONNX_OrNone<I>:$M, ONNX_OrNone<B>:$cond, Variadic<V>:$v_initial);
  let results = (outs Variadic<V>:$v_final_and_scan_outputs);
  let regions = (region SizedRegion<1>:$body);
}

def ONNX_LpNormalizationOp : ONNX_Operator<"LpNormalization", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input, ONNX_IntAttr<-1>:$axis, ONNX_IntAttr<2>:$p);
  let results = (outs T:$output);
}

def ONNX_LpPoolOp : ONNX_Operator<"LpPool", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_StrAttr<"NOTSET">:$auto_pad, ONNX_IntAttr<0>:$ceil_mode,
      OptionalAttr<I64ArrayAttr>:$dilations, I64ArrayAttr:$kernel_shape, ONNX_IntAttr<2>:$p,
      OptionalAttr<I64ArrayAttr>:$pads, OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$Y);
}

def ONNX_MatMulOp : ONNX_Operator<"MatMul", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$Y);
}

def ONNX_MatMulIntegerOp : ONNX_Operator<"MatMulInteger", 10, [Pure]> {
  defvar T1 = ONNX_I8_UI8;
  defvar T2 = ONNX_I8_UI8;
  defvar T3 = ONNX_I32;
  let arguments = (ins T1:$A, T2:$B, ONNX_OrNone<T1>:$a_zero_point, ONNX_OrNone<T2>:$b_zero_point);
  let results = (outs T3:$Y);
}

def ONNX_MaxOp : ONNX_Operator<"Max", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins Variadic<T>:$data_0);
  let results = (outs T:$max);
}

def ONNX_MaxPoolOp : ONNX_Operator<"MaxPool", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16_I8_UI8;
  defvar I = ONNX_I64;
  let arguments = (ins T:$X, ONNX_StrAttr<"NOTSET">:$auto_pad, ONNX_IntAttr<0>:$ceil_mode,
      OptionalAttr<I64ArrayAttr>:$dilations, I64ArrayAttr:$kernel_shape,
      OptionalAttr<I64ArrayAttr>:$pads, ONNX_IntAttr<0>:$storage_order,
      OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T:$Y, ONNX_OrNone<I>:$Indices);
}

def ONNX_MaxRoiPoolOp : ONNX_Operator<"MaxRoiPool", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, T:$rois, I64ArrayAttr:$pooled_shape,
      ONNX_FloatAttr<"1.0">:$spatial_scale);
  let results = (outs T:$Y);
}

def ONNX_MaxUnpoolOp : ONNX_Operator<"MaxUnpool", 22, [Pure]> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_I64;
  let arguments = (ins T1:$X, T2:$I, ONNX_OrNone<T2>:$output_shape, I64ArrayAttr:$kernel_shape,
      OptionalAttr<I64ArrayAttr>:$pads, OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T1:$output);
}

def ONNX_MeanOp : ONNX_Operator<"Mean", 13, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins Variadic<T>:$data_0);
  let results = (outs T:$mean);
}

def ONNX_MeanVarianceNormalizationOp : ONNX_Operator<"MeanVarianceNormalization", 13, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_IntsAttr<[0, 2, 3]>:$axes);
  let results = (outs T:$Y);
}

def ONNX_MelWeightMatrixOp : ONNX_Operator<"MelWeightMatrix", 17, [Pure]> {
  defvar T1 = ONNX_I32_I64;
  defvar T2 = ONNX_Float_BF16;
  defvar T3 = ONNX_Number_BF16;
  let arguments = (ins T1:$num_mel_bins, T1:$dft_length, T1:$sample_rate, T2:$lower_edge_hertz,
      T2:$upper_edge_hertz, ONNX_IntAttr<1>:$output_datatype);
  let results = (outs T3:$output);
}

def ONNX_MinOp : ONNX_Operator<"Min", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins Variadic<T>:$data_0);
  let results = (outs T:$min);
}

def ONNX_MishOp : ONNX_Operator<"Mish", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_ModOp : ONNX_Operator<"Mod", 13, [Pure]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$A, T:$B, ONNX_IntAttr<0>:$fmod);
  let results = (outs T:$C);
}

def ONNX_MomentumOp : ONNX_Operator<"Momentum", 1, [Pure]> {
  let domain = "ai.onnx.preview.training";
  defvar T1 = ONNX_F32_F64;
  defvar T2 = ONNX_I64;
  defvar T3 = ONNX_F32_F64;
  let arguments = (ins T1:$R, T2:$T, Variadic<T3>:$inputs, F32Attr:$alpha, F32Attr:$beta,
      StrAttr:$mode, F32Attr:$norm_coefficient);
  let results = (outs Variadic<T3>:$outputs);
}

def ONNX_MulOp : ONNX_Operator<"Mul", 14, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_MultinomialOp : ONNX_Operator<"Multinomial", 22, []> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_I32_I64;
  let arguments = (ins T1:$input, ONNX_IntAttr<6>:$dtype, ONNX_IntAttr<1>:$sample_size,
      OptionalAttr<F32Attr>:$seed);
  let results = (outs T2:$output);
}

def ONNX_NegOp : ONNX_Operator<"Neg", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Signed_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_NegativeLogLikelihoodLossOp : ONNX_Operator<"NegativeLogLikelihoodLoss", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$input, Tind:$target, ONNX_OrNone<T>:$weight,
      OptionalAttr<SI64Attr>:$ignore_index, ONNX_StrAttr<"mean">:$reduction);
  let results = (outs T:$loss);
}

def ONNX_NonMaxSuppressionOp : ONNX_Operator<"NonMaxSuppression", 11, [Pure]> {
  let arguments = (ins ONNX_F32:$boxes, ONNX_F32:$scores,
      ONNX_OrNone<ONNX_I64>:$max_output_boxes_per_class, ONNX_OrNone<ONNX_F32>:$iou_threshold,
      ONNX_OrNone<ONNX_F32>:$score_threshold, ONNX_IntAttr<0>:$center_point_box);
  let results = (outs ONNX_I64:$selected_indices);
}

def ONNX_NonZeroOp : ONNX_Operator<"NonZero", 13, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$X);
  let results = (outs ONNX_I64:$Y);
}

def ONNX_NormalizerOp : ONNX_Operator<"Normalizer", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, ONNX_StrAttr<"MAX">:$norm);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_NotOp : ONNX_Operator<"Not", 1, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_I1;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_OneHotOp : ONNX_Operator<"OneHot", 11, [Pure]> {
  defvar T1 = ONNX_Number;
  defvar T2 = ONNX_Number;
  defvar T3 = ONNX_Basic;
  let arguments = (ins T1:$indices, T2:$depth, T3:$values, ONNX_IntAttr<-1>:$axis);
  let results = (outs T3:$output);
}

def ONNX_OneHotEncoderOp : ONNX_Operator<"OneHotEncoder", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_String_F32_F64_I32_I64;
  let arguments = (ins T:$X, OptionalAttr<I64ArrayAttr>:$cats_int64s,
      OptionalAttr<StrArrayAttr>:$cats_strings, ONNX_IntAttr<1>:$zeros);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_OptionalOp : ONNX_Operator<"Optional", 15, [Pure]> {
  defvar V = AnyTypeOf<[ONNX_Basic, ONNX_SeqOf<ONNX_Basic>]>;
  defvar O = AnyTypeOf<[ONNX_OptOf<ONNX_Basic>, ONNX_OptOf<ONNX_SeqOf<ONNX_Basic>>]>;
  let arguments = (ins ONNX_OrNone<V>:$input, OptionalAttr<TypeAttr>:$type);
  let results = (outs O:$output);
}

def ONNX_OptionalGetElementOp : ONNX_Operator<"OptionalGetElement", 18, [Pure]> {
  defvar O = AnyTypeOf<[ONNX_Basic, ONNX_SeqOf<ONNX_Basic>, ONNX_OptOf<ONNX_Basic>,
      ONNX_OptOf<ONNX_SeqOf<ONNX_Basic>>]>;
  defvar V = AnyTypeOf<[ONNX_Basic, ONNX_SeqOf<ONNX_Basic>]>;
  let arguments = (ins O:$input);
  let results = (outs V:$output);
}

def ONNX_OptionalHasElementOp : ONNX_Operator<"OptionalHasElement", 18, [Pure]> {
  defvar O = AnyTypeOf<[ONNX_Basic, ONNX_SeqOf<ONNX_Basic>, ONNX_OptOf<ONNX_Basic>,
      ONNX_OptOf<ONNX_SeqOf<ONNX_Basic>>]>;
  defvar B = ONNX_I1;
  let arguments = (ins ONNX_OrNone<O>:$input);
  let results = (outs B:$output);
}

def ONNX_OrOp : ONNX_Operator<"Or", 7, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_I1;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_PReluOp : ONNX_Operator<"PRelu", 16, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$X, T:$slope);
  let results = (outs T:$Y);
}

def ONNX_PadOp : ONNX_Operator<"Pad", 21, [Pure]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, ONNX_I64:$pads, ONNX_OrNone<T>:$constant_value,
      ONNX_OrNone<Tind>:$axes, ONNX_StrAttr<"constant">:$mode);
  let results = (outs T:$output);
}

def ONNX_PadV11Op : ONNX_Operator<"PadV11", 11, [Pure]> {
  let operatorName = "Pad";
  defvar T = ONNX_Number;
  let arguments = (ins T:$data, ONNX_I64:$pads, ONNX_OrNone<T>:$constant_value,
      ONNX_StrAttr<"constant">:$mode);
  let results = (outs T:$output);
}

def ONNX_PadV13Op : ONNX_Operator<"PadV13", 13, [Pure]> {
  let operatorName = "Pad";
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$data, ONNX_I64:$pads, ONNX_OrNone<T>:$constant_value,
      ONNX_StrAttr<"constant">:$mode);
  let results = (outs T:$output);
}

def ONNX_PadV18Op : ONNX_Operator<"PadV18", 18, [Pure]> {
  let operatorName = "Pad";
  defvar T = ONNX_Basic_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, ONNX_I64:$pads, ONNX_OrNone<T>:$constant_value,
      ONNX_OrNone<Tind>:$axes, ONNX_StrAttr<"constant">:$mode);
  let results = (outs T:$output);
}

def ONNX_PadV2Op : ONNX_Operator<"PadV2", 2, [Pure]> {
  let operatorName = "Pad";
  defvar T = ONNX_Float;
  let arguments = (ins T:$data, ONNX_StrAttr<"constant">:$mode, I64ArrayAttr:$pads,
      ONNX_FloatAttr<"0.0">:$value);
  let results = (outs T:$output);
}

def ONNX_PowOp : ONNX_Operator<"Pow", 15, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16_I32_I64;
  defvar T1 = ONNX_Number_BF16;
  let arguments = (ins T:$X, T1:$Y);
  let results = (outs T:$Z);
}

def ONNX_QLinearConvOp : ONNX_Operator<"QLinearConv", 10, [Pure]> {
  defvar T1 = ONNX_I8_UI8;
  defvar T2 = ONNX_I8_UI8;
  defvar T3 = ONNX_I8_UI8;
  defvar T4 = ONNX_I32;
  let arguments = (ins T1:$x, ONNX_F32:$x_scale, T1:$x_zero_point, T2:$w, ONNX_F32:$w_scale,
      T2:$w_zero_point, ONNX_F32:$y_scale, T3:$y_zero_point, ONNX_OrNone<T4>:$B,
      ONNX_StrAttr<"NOTSET">:$auto_pad, OptionalAttr<I64ArrayAttr>:$dilations,
      ONNX_IntAttr<1>:$group, OptionalAttr<I64ArrayAttr>:$kernel_shape,
      OptionalAttr<I64ArrayAttr>:$pads, OptionalAttr<I64ArrayAttr>:$strides);
  let results = (outs T3:$y);
}

def ONNX_QLinearMatMulOp : ONNX_Operator<"QLinearMatMul", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar TS = ONNX_BF16_F16_F32;
  defvar T1 = ONNX_F8_I8_UI8;
  defvar T2 = ONNX_F8_I8_UI8;
  defvar T3 = ONNX_F8_I8_UI8;
  let arguments = (ins T1:$a, TS:$a_scale, T1:$a_zero_point, T2:$b, TS:$b_scale, T2:$b_zero_point,
      TS:$y_scale, T3:$y_zero_point);
  let results = (outs T3:$y);
}

def ONNX_QuantizeLinearOp : ONNX_Operator<"QuantizeLinear", 19, [Pure, ONNX_HasShapeHelper]> {
  let summary = "QuantizeLinear of opset 19, with 16-bit integers too";
  defvar T1 = ONNX_BF16_F16_F32_I32;
  defvar T2 = ONNX_F8_I8_I16_UI8_UI16;
  let arguments = (ins T1:$x, T1:$y_scale, ONNX_OrNone<T2>:$y_zero_point, ONNX_IntAttr<1>:$axis,
      ONNX_IntAttr<1>:$saturate);
  let results = (outs T2:$y);
}

def ONNX_RNNOp : ONNX_Operator<"RNN", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  defvar T1 = ONNX_I32;
  let arguments = (ins T:$X, T:$W, T:$R, ONNX_OrNone<T>:$B, ONNX_OrNone<T1>:$sequence_lens,
      ONNX_OrNone<T>:$initial_h, OptionalAttr<F32ArrayAttr>:$activation_alpha,
      OptionalAttr<F32ArrayAttr>:$activation_beta, ONNX_StrsAttr<["Tanh", "Tanh"]>:$activations,
      OptionalAttr<F32Attr>:$clip, ONNX_StrAttr<"forward">:$direction,
      OptionalAttr<SI64Attr>:$hidden_size, ONNX_IntAttr<0>:$layout);
  let results = (outs ONNX_OrNone<T>:$Y, ONNX_OrNone<T>:$Y_h);
}

def ONNX_RandomNormalOp : ONNX_Operator<"RandomNormal", 22, []> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins ONNX_IntAttr<1>:$dtype, ONNX_FloatAttr<"0.0">:$mean,
      ONNX_FloatAttr<"1.0">:$scale, OptionalAttr<F32Attr>:$seed, I64ArrayAttr:$shape);
  let results = (outs T:$output);
}

def ONNX_RandomNormalLikeOp : ONNX_Operator<"RandomNormalLike", 22, []> {
  defvar T1 = ONNX_Basic_BF16;
  defvar T2 = ONNX_Float_BF16;
  let arguments = (ins T1:$input, OptionalAttr<SI64Attr>:$dtype, ONNX_FloatAttr<"0.0">:$mean,
      ONNX_FloatAttr<"1.0">:$scale, OptionalAttr<F32Attr>:$seed);
  let results = (outs T2:$output);
}

def ONNX_RandomUniformOp : ONNX_Operator<"RandomUniform", 22, []> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins ONNX_IntAttr<1>:$dtype, ONNX_FloatAttr<"1.0">:$high,
      ONNX_FloatAttr<"0.0">:$low, OptionalAttr<F32Attr>:$seed, I64ArrayAttr:$shape);
  let results = (outs T:$output);
}

def ONNX_RandomUniformLikeOp : ONNX_Operator<"RandomUniformLike", 22, []> {
  defvar T1 = ONNX_Basic_BF16;
  defvar T2 = ONNX_Float_BF16;
  let arguments = (ins T1:$input, OptionalAttr<SI64Attr>:$dtype, ONNX_FloatAttr<"1.0">:$high,
      ONNX_FloatAttr<"0.0">:$low, OptionalAttr<F32Attr>:$seed);
  let results = (outs T2:$output);
}

def ONNX_RangeOp : ONNX_Operator<"Range", 11, [Pure]> {
  defvar T = ONNX_F32_F64_I16_I32_I64;
  let arguments = (ins T:$start, T:$limit, T:$delta);
  let results = (outs T:$output);
}

def ONNX_ReciprocalOp : ONNX_Operator<"Reciprocal", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_ReduceL1Op : ONNX_Operator<"ReduceL1", 18, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceL1V13Op : ONNX_Operator<"ReduceL1V13", 13, [Pure]> {
  let operatorName = "ReduceL1";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceL2Op : ONNX_Operator<"ReduceL2", 18, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceL2V13Op : ONNX_Operator<"ReduceL2V13", 13, [Pure]> {
  let operatorName = "ReduceL2";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceLogSumOp : ONNX_Operator<"ReduceLogSum", 18, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceLogSumExpOp : ONNX_Operator<"ReduceLogSumExp", 18, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceLogSumExpV13Op : ONNX_Operator<"ReduceLogSumExpV13", 13, [Pure]> {
  let operatorName = "ReduceLogSumExp";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceLogSumV13Op : ONNX_Operator<"ReduceLogSumV13", 13, [Pure]> {
  let operatorName = "ReduceLogSum";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMaxOp : ONNX_Operator<"ReduceMax", 20, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_I1_BF16_I8_I32_I64_UI8_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMaxV13Op : ONNX_Operator<"ReduceMaxV13", 13, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "ReduceMax";
  defvar T = ONNX_Float_BF16_I8_I32_I64_UI8_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMaxV18Op : ONNX_Operator<"ReduceMaxV18", 18, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "ReduceMax";
  defvar T = ONNX_Float_BF16_I8_I32_I64_UI8_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMeanOp : ONNX_Operator<"ReduceMean", 18, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMeanV13Op : ONNX_Operator<"ReduceMeanV13", 13, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "ReduceMean";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMinOp : ONNX_Operator<"ReduceMin", 20, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_I1_BF16_I8_I32_I64_UI8_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMinV13Op : ONNX_Operator<"ReduceMinV13", 13, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "ReduceMin";
  defvar T = ONNX_Float_BF16_I8_I32_I64_UI8_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceMinV18Op : ONNX_Operator<"ReduceMinV18", 18, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "ReduceMin";
  defvar T = ONNX_Float_BF16_I8_I32_I64_UI8_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceProdOp : ONNX_Operator<"ReduceProd", 18, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceProdV13Op : ONNX_Operator<"ReduceProdV13", 13, [Pure]> {
  let operatorName = "ReduceProd";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceSumOp : ONNX_Operator<"ReduceSum", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceSumSquareOp : ONNX_Operator<"ReduceSumSquare", 18, [Pure]> {
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes, ONNX_IntAttr<1>:$keepdims,
      ONNX_IntAttr<0>:$noop_with_empty_axes);
  let results = (outs T:$reduced);
}

def ONNX_ReduceSumSquareV13Op : ONNX_Operator<"ReduceSumSquareV13", 13, [Pure]> {
  let operatorName = "ReduceSumSquare";
  defvar T = ONNX_Float_BF16_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReduceSumV11Op : ONNX_Operator<"ReduceSumV11", 11, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "ReduceSum";
  defvar T = ONNX_Float_I32_I64_UI32_UI64;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes, ONNX_IntAttr<1>:$keepdims);
  let results = (outs T:$reduced);
}

def ONNX_ReluOp : ONNX_Operator<"Relu", 14, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Signed_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_ReshapeOp : ONNX_Operator<"Reshape", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins T:$data, ONNX_I64:$shape, ONNX_IntAttr<0>:$allowzero);
  let results = (outs T:$reshaped);
}

def ONNX_ResizeOp : ONNX_Operator<"Resize", 19, [Pure]> {
  defvar T1 = ONNX_Basic_BF16;
  defvar T2 = ONNX_Float;
  let arguments = (ins T1:$X, ONNX_OrNone<T2>:$roi, ONNX_OrNone<ONNX_F32>:$scales,
      ONNX_OrNone<ONNX_I64>:$sizes, ONNX_IntAttr<0>:$antialias, OptionalAttr<I64ArrayAttr>:$axes,
      ONNX_StrAttr<"half_pixel">:$coordinate_transformation_mode,
      ONNX_FloatAttr<"-0.75">:$cubic_coeff_a, ONNX_IntAttr<0>:$exclude_outside,
      ONNX_FloatAttr<"0.0">:$extrapolation_value, ONNX_StrAttr<"stretch">:$keep_aspect_ratio_policy,
      ONNX_StrAttr<"nearest">:$mode, ONNX_StrAttr<"round_prefer_floor">:$nearest_mode);
  let results = (outs T1:$Y);
}

def ONNX_ResizeV10Op : ONNX_Operator<"ResizeV10", 10, [Pure]> {
  let operatorName = "Resize";
  defvar T = ONNX_Basic;
  let arguments = (ins T:$X, ONNX_F32:$scales, ONNX_StrAttr<"nearest">:$mode);
  let results = (outs T:$Y);
}

def ONNX_ResizeV11Op : ONNX_Operator<"ResizeV11", 11, [Pure]> {
  let operatorName = "Resize";
  defvar T1 = ONNX_Basic;
  defvar T2 = ONNX_Float;
  let arguments = (ins T1:$X, T2:$roi, ONNX_F32:$scales, ONNX_OrNone<ONNX_I64>:$sizes,
      ONNX_StrAttr<"half_pixel">:$coordinate_transformation_mode,
      ONNX_FloatAttr<"-0.75">:$cubic_coeff_a, ONNX_IntAttr<0>:$exclude_outside,
      ONNX_FloatAttr<"0.0">:$extrapolation_value, ONNX_StrAttr<"nearest">:$mode,
      ONNX_StrAttr<"round_prefer_floor">:$nearest_mode);
  let results = (outs T1:$Y);
}

def ONNX_ResizeV13Op : ONNX_Operator<"ResizeV13", 13, [Pure]> {
  let operatorName = "Resize";
  defvar T1 = ONNX_Basic_BF16;
  defvar T2 = ONNX_Float;
  let arguments = (ins T1:$X, ONNX_OrNone<T2>:$roi, ONNX_OrNone<ONNX_F32>:$scales,
      ONNX_OrNone<ONNX_I64>:$sizes, ONNX_StrAttr<"half_pixel">:$coordinate_transformation_mode,
      ONNX_FloatAttr<"-0.75">:$cubic_coeff_a, ONNX_IntAttr<0>:$exclude_outside,
      ONNX_FloatAttr<"0.0">:$extrapolation_value, ONNX_StrAttr<"nearest">:$mode,
      ONNX_StrAttr<"round_prefer_floor">:$nearest_mode);
  let results = (outs T1:$Y);
}

def ONNX_ResizeV18Op : ONNX_Operator<"ResizeV18", 18, [Pure]> {
  let operatorName = "Resize";
  defvar T1 = ONNX_Basic_BF16;
  defvar T2 = ONNX_Float;
  let arguments = (ins T1:$X, ONNX_OrNone<T2>:$roi, ONNX_OrNone<ONNX_F32>:$scales,
      ONNX_OrNone<ONNX_I64>:$sizes, ONNX_IntAttr<0>:$antialias, OptionalAttr<I64ArrayAttr>:$axes,
      ONNX_StrAttr<"half_pixel">:$coordinate_transformation_mode,
      ONNX_FloatAttr<"-0.75">:$cubic_coeff_a, ONNX_IntAttr<0>:$exclude_outside,
      ONNX_FloatAttr<"0.0">:$extrapolation_value, ONNX_StrAttr<"stretch">:$keep_aspect_ratio_policy,
      ONNX_StrAttr<"nearest">:$mode, ONNX_StrAttr<"round_prefer_floor">:$nearest_mode);
  let results = (outs T1:$Y);
}

def ONNX_ReverseSequenceOp : ONNX_Operator<"ReverseSequence", 10, [Pure]> {
  defvar T = ONNX_Basic;
  let arguments = (ins T:$input, ONNX_I64:$sequence_lens, ONNX_IntAttr<1>:$batch_axis,
      ONNX_IntAttr<0>:$time_axis);
  let results = (outs T:$Y);
}

def ONNX_RoiAlignOp : ONNX_Operator<"RoiAlign", 22, [Pure]> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_I64;
  let arguments = (ins T1:$X, T1:$rois, T2:$batch_indices,
      ONNX_StrAttr<"half_pixel">:$coordinate_transformation_mode, ONNX_StrAttr<"avg">:$mode,
      ONNX_IntAttr<1>:$output_height, ONNX_IntAttr<1>:$output_width,
      ONNX_IntAttr<0>:$sampling_ratio, ONNX_FloatAttr<"1.0">:$spatial_scale);
  let results = (outs T1:$Y);
}

def ONNX_RoundOp : ONNX_Operator<"Round", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_STFTOp : ONNX_Operator<"STFT", 17, [Pure]> {
  defvar T1 = ONNX_Float_BF16;
  defvar T2 = ONNX_I32_I64;
  let arguments = (ins T1:$signal, T2:$frame_step, ONNX_OrNone<T1>:$window,
      ONNX_OrNone<T2>:$frame_length, ONNX_IntAttr<1>:$onesided);
  let results = (outs T1:$output);
}

def ONNX_SVMClassifierOp : ONNX_Operator<"SVMClassifier", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = ONNX_F32_F64_I32_I64;
  defvar T2 = ONNX_String_I64;
  let arguments = (ins T1:$X, OptionalAttr<I64ArrayAttr>:$classlabels_ints,
      OptionalAttr<StrArrayAttr>:$classlabels_strings, OptionalAttr<F32ArrayAttr>:$coefficients,
      OptionalAttr<F32ArrayAttr>:$kernel_params, ONNX_StrAttr<"LINEAR">:$kernel_type,
      ONNX_StrAttr<"NONE">:$post_transform, OptionalAttr<F32ArrayAttr>:$prob_a,
      OptionalAttr<F32ArrayAttr>:$prob_b, OptionalAttr<F32ArrayAttr>:$rho,
      OptionalAttr<F32ArrayAttr>:$support_vectors, OptionalAttr<I64ArrayAttr>:$vectors_per_class);
  let results = (outs T2:$Y, ONNX_F32:$Z);
}

def ONNX_SVMRegressorOp : ONNX_Operator<"SVMRegressor", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, OptionalAttr<F32ArrayAttr>:$coefficients,
      OptionalAttr<F32ArrayAttr>:$kernel_params, ONNX_StrAttr<"LINEAR">:$kernel_type,
      ONNX_IntAttr<0>:$n_supports, ONNX_IntAttr<0>:$one_class, ONNX_StrAttr<"NONE">:$post_transform,
      OptionalAttr<F32ArrayAttr>:$rho, OptionalAttr<F32ArrayAttr>:$support_vectors);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_ScalerOp : ONNX_Operator<"Scaler", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, OptionalAttr<F32ArrayAttr>:$offset, OptionalAttr<F32ArrayAttr>:$scale);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_ScanOp : ONNX_Operator<"Scan", 21, [RecursiveMemoryEffects]> {
  defvar V = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins Variadic<V>:$initial_state_and_scan_inputs, SI64Attr:$num_scan_inputs,
      OptionalAttr<I64ArrayAttr>:$scan_input_axes,
      OptionalAttr<I64ArrayAttr>:$scan_input_directions,
      OptionalAttr<I64ArrayAttr>:$scan_output_axes,
      OptionalAttr<I64ArrayAttr>:$scan_output_directions);
  let results = (outs Variadic<V>:$final_state_and_scan_outputs);
  let regions = (region SizedRegion<1>:$body);
}

def ONNX_ScatterOp : ONNX_Operator<"Scatter", 11, [Pure]> {
  defvar T = ONNX_Basic;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, Tind:$indices, T:$updates, ONNX_IntAttr<0>:$axis);
  let results = (outs T:$output);
}

def ONNX_ScatterElementsOp : ONNX_Operator<"ScatterElements", 18, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, Tind:$indices, T:$updates, ONNX_IntAttr<0>:$axis,
      ONNX_StrAttr<"none">:$reduction);
  let results = (outs T:$output);
}

def ONNX_ScatterNDOp : ONNX_Operator<"ScatterND", 18, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$data, ONNX_I64:$indices, T:$updates, ONNX_StrAttr<"none">:$reduction);
  let results = (outs T:$output);
}

def ONNX_SeluOp : ONNX_Operator<"Selu", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_FloatAttr<"1.67326">:$alpha, ONNX_FloatAttr<"1.0507">:$gamma);
  let results = (outs T:$Y);
}

def ONNX_SequenceAtOp : ONNX_Operator<"SequenceAt", 11, [Pure]> {
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  defvar T = ONNX_Basic;
  defvar I = ONNX_I32_I64;
  let arguments = (ins S:$input_sequence, I:$position);
  let results = (outs T:$tensor);
}

def ONNX_SequenceConstructOp : ONNX_Operator<"SequenceConstruct", 11, [Pure]> {
  defvar T = ONNX_Basic;
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  let arguments = (ins Variadic<T>:$inputs);
  let results = (outs S:$output_sequence);
}

def ONNX_SequenceEmptyOp : ONNX_Operator<"SequenceEmpty", 11, [Pure]> {
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  let arguments = (ins OptionalAttr<SI64Attr>:$dtype);
  let results = (outs S:$output);
}

def ONNX_SequenceEraseOp : ONNX_Operator<"SequenceErase", 11, [Pure]> {
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  defvar I = ONNX_I32_I64;
  let arguments = (ins S:$input_sequence, ONNX_OrNone<I>:$position);
  let results = (outs S:$output_sequence);
}

def ONNX_SequenceInsertOp : ONNX_Operator<"SequenceInsert", 11, [Pure]> {
  defvar T = ONNX_Basic;
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  defvar I = ONNX_I32_I64;
  let arguments = (ins S:$input_sequence, T:$tensor, ONNX_OrNone<I>:$position);
  let results = (outs S:$output_sequence);
}

def ONNX_SequenceLengthOp : ONNX_Operator<"SequenceLength", 11, [Pure]> {
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  defvar I = ONNX_I64;
  let arguments = (ins S:$input_sequence);
  let results = (outs I:$length);
}

def ONNX_SequenceMapOp : ONNX_Operator<"SequenceMap", 17, [RecursiveMemoryEffects]> {
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  defvar V = AnyTypeOf<[ONNX_Basic, ONNX_SeqOf<ONNX_Basic>]>;
  let arguments = (ins S:$input_sequence, Variadic<V>:$additional_inputs);
  let results = (outs Variadic<S>:$out_sequence);
  let regions = (region SizedRegion<1>:$body);
}

def ONNX_ShapeOp : ONNX_Operator<"Shape", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  defvar T1 = ONNX_I64;
  let arguments = (ins T:$data, OptionalAttr<SI64Attr>:$end, ONNX_IntAttr<0>:$start);
  let results = (outs T1:$shape);
}

def ONNX_ShrinkOp : ONNX_Operator<"Shrink", 9, [Pure]> {
  defvar T = ONNX_Number;
  let arguments = (ins T:$input, ONNX_FloatAttr<"0.0">:$bias, ONNX_FloatAttr<"0.5">:$lambd);
  let results = (outs T:$output);
}

def ONNX_SigmoidOp : ONNX_Operator<"Sigmoid", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_SignOp : ONNX_Operator<"Sign", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_SinOp : ONNX_Operator<"Sin", 22, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_SinhOp : ONNX_Operator<"Sinh", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_SizeOp : ONNX_Operator<"Size", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  defvar T1 = ONNX_I64;
  let arguments = (ins T:$data);
  let results = (outs T1:$size);
}

def ONNX_SliceOp : ONNX_Operator<"Slice", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$data, Tind:$starts, Tind:$ends, ONNX_OrNone<Tind>:$axes,
      ONNX_OrNone<Tind>:$steps);
  let results = (outs T:$output);
}

def ONNX_SoftmaxOp : ONNX_Operator<"Softmax", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input, ONNX_IntAttr<-1>:$axis);
  let results = (outs T:$output);
}

def ONNX_SoftmaxCrossEntropyLossOp : ONNX_Operator<"SoftmaxCrossEntropyLoss", 13, [Pure]> {
  defvar T = ONNX_Float_BF16;
  defvar Tind = ONNX_I32_I64;
  let arguments = (ins T:$scores, Tind:$labels, ONNX_OrNone<T>:$weights,
      OptionalAttr<SI64Attr>:$ignore_index, ONNX_StrAttr<"mean">:$reduction);
  let results = (outs T:$output, ONNX_OrNone<T>:$log_prob);
}

def ONNX_SoftmaxV11Op : ONNX_Operator<"SoftmaxV11", 11, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Softmax";
  defvar T = ONNX_Float;
  let arguments = (ins T:$input, ONNX_IntAttr<1>:$axis);
  let results = (outs T:$output);
}

def ONNX_SoftplusOp : ONNX_Operator<"Softplus", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_SoftsignOp : ONNX_Operator<"Softsign", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_SpaceToDepthOp : ONNX_Operator<"SpaceToDepth", 13, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, SI64Attr:$blocksize);
  let results = (outs T:$output);
}

def ONNX_SplitOp : ONNX_Operator<"Split", 18, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, ONNX_OrNone<ONNX_I64>:$split, ONNX_IntAttr<0>:$axis,
      OptionalAttr<SI64Attr>:$num_outputs);
  let results = (outs Variadic<T>:$outputs);
}

def ONNX_SplitToSequenceOp : ONNX_Operator<"SplitToSequence", 11, [Pure]> {
  defvar T = ONNX_Basic;
  defvar I = ONNX_I32_I64;
  defvar S = ONNX_SeqOf<ONNX_Basic>;
  let arguments = (ins T:$input, ONNX_OrNone<I>:$split, ONNX_IntAttr<0>:$axis,
      ONNX_IntAttr<1>:$keepdims);
  let results = (outs S:$output_sequence);
}

def ONNX_SplitV11Op : ONNX_Operator<"SplitV11", 11, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Split";
  defvar T = ONNX_Basic;
  let arguments = (ins T:$input, ONNX_IntAttr<0>:$axis, OptionalAttr<I64ArrayAttr>:$split);
  let results = (outs Variadic<T>:$outputs);
}

def ONNX_SplitV13Op : ONNX_Operator<"SplitV13", 13, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Split";
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, ONNX_OrNone<ONNX_I64>:$split, ONNX_IntAttr<0>:$axis);
  let results = (outs Variadic<T>:$outputs);
}

def ONNX_SqrtOp : ONNX_Operator<"Sqrt", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X);
  let results = (outs T:$Y);
}

def ONNX_SqueezeOp : ONNX_Operator<"Squeeze", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins T:$data, ONNX_OrNone<ONNX_I64>:$axes);
  let results = (outs T:$squeezed);
}

def ONNX_SqueezeV11Op : ONNX_Operator<"SqueezeV11", 11, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Squeeze";
  defvar T = ONNX_Basic;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$axes);
  let results = (outs T:$squeezed);
}

def ONNX_StringNormalizerOp : ONNX_Operator<"StringNormalizer", 10, [Pure]> {
  let arguments = (ins ONNX_String:$X, ONNX_StrAttr<"NONE">:$case_change_action,
      ONNX_IntAttr<0>:$is_case_sensitive, OptionalAttr<StrAttr>:$locale,
      OptionalAttr<StrArrayAttr>:$stopwords);
  let results = (outs ONNX_String:$Y);
}

def ONNX_SubOp : ONNX_Operator<"Sub", 14, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Number_BF16;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T:$C);
}

def ONNX_SumOp : ONNX_Operator<"Sum", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins Variadic<T>:$data_0);
  let results = (outs T:$sum);
}

def ONNX_TanOp : ONNX_Operator<"Tan", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_TanhOp : ONNX_Operator<"Tanh", 13, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$input);
  let results = (outs T:$output);
}

def ONNX_TfIdfVectorizerOp : ONNX_Operator<"TfIdfVectorizer", 9, [Pure]> {
  defvar T = ONNX_String_I32_I64;
  defvar T1 = ONNX_F32;
  let arguments = (ins T:$X, SI64Attr:$max_gram_length, SI64Attr:$max_skip_count,
      SI64Attr:$min_gram_length, StrAttr:$mode, I64ArrayAttr:$ngram_counts,
      I64ArrayAttr:$ngram_indexes, OptionalAttr<I64ArrayAttr>:$pool_int64s,
      OptionalAttr<StrArrayAttr>:$pool_strings, OptionalAttr<F32ArrayAttr>:$weights);
  let results = (outs T1:$Y);
}

def ONNX_ThresholdedReluOp : ONNX_Operator<"ThresholdedRelu", 22, [Pure]> {
  defvar T = ONNX_Float_BF16;
  let arguments = (ins T:$X, ONNX_FloatAttr<"1.0">:$alpha);
  let results = (outs T:$Y);
}

def ONNX_TileOp : ONNX_Operator<"Tile", 13, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  defvar T1 = ONNX_I64;
  let arguments = (ins T:$input, T1:$repeats);
  let results = (outs T:$output);
}

def ONNX_TopKOp : ONNX_Operator<"TopK", 11, [Pure]> {
  defvar T = ONNX_Number;
  defvar I = ONNX_I64;
  let arguments = (ins T:$X, ONNX_I64:$K, ONNX_IntAttr<-1>:$axis, ONNX_IntAttr<1>:$largest,
      ONNX_IntAttr<1>:$sorted);
  let results = (outs T:$Values, I:$Indices);
}

def ONNX_TransposeOp : ONNX_Operator<"Transpose", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins T:$data, OptionalAttr<I64ArrayAttr>:$perm);
  let results = (outs T:$transposed);
}

def ONNX_TreeEnsembleClassifierOp : ONNX_Operator<"TreeEnsembleClassifier", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T1 = ONNX_F32_F64_I32_I64;
  defvar T2 = ONNX_String_I64;
  let arguments = (ins T1:$X, OptionalAttr<F32ArrayAttr>:$base_values,
      OptionalAttr<I64ArrayAttr>:$class_ids, OptionalAttr<I64ArrayAttr>:$class_nodeids,
      OptionalAttr<I64ArrayAttr>:$class_treeids, OptionalAttr<F32ArrayAttr>:$class_weights,
      OptionalAttr<I64ArrayAttr>:$classlabels_int64s,
      OptionalAttr<StrArrayAttr>:$classlabels_strings,
      OptionalAttr<I64ArrayAttr>:$nodes_falsenodeids, OptionalAttr<I64ArrayAttr>:$nodes_featureids,
      OptionalAttr<F32ArrayAttr>:$nodes_hitrates,
      OptionalAttr<I64ArrayAttr>:$nodes_missing_value_tracks_true,
      OptionalAttr<StrArrayAttr>:$nodes_modes, OptionalAttr<I64ArrayAttr>:$nodes_nodeids,
      OptionalAttr<I64ArrayAttr>:$nodes_treeids, OptionalAttr<I64ArrayAttr>:$nodes_truenodeids,
      OptionalAttr<F32ArrayAttr>:$nodes_values, ONNX_StrAttr<"NONE">:$post_transform);
  let results = (outs T2:$Y, ONNX_F32:$Z);
}

def ONNX_TreeEnsembleRegressorOp : ONNX_Operator<"TreeEnsembleRegressor", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = ONNX_F32_F64_I32_I64;
  let arguments = (ins T:$X, ONNX_StrAttr<"SUM">:$aggregate_function,
      OptionalAttr<F32ArrayAttr>:$base_values, OptionalAttr<SI64Attr>:$n_targets,
      OptionalAttr<I64ArrayAttr>:$nodes_falsenodeids, OptionalAttr<I64ArrayAttr>:$nodes_featureids,
      OptionalAttr<F32ArrayAttr>:$nodes_hitrates,
      OptionalAttr<I64ArrayAttr>:$nodes_missing_value_tracks_true,
      OptionalAttr<StrArrayAttr>:$nodes_modes, OptionalAttr<I64ArrayAttr>:$nodes_nodeids,
      OptionalAttr<I64ArrayAttr>:$nodes_treeids, OptionalAttr<I64ArrayAttr>:$nodes_truenodeids,
      OptionalAttr<F32ArrayAttr>:$nodes_values, ONNX_StrAttr<"NONE">:$post_transform,
      OptionalAttr<I64ArrayAttr>:$target_ids, OptionalAttr<I64ArrayAttr>:$target_nodeids,
      OptionalAttr<I64ArrayAttr>:$target_treeids, OptionalAttr<F32ArrayAttr>:$target_weights);
  let results = (outs ONNX_F32:$Y);
}

def ONNX_TriluOp : ONNX_Operator<"Trilu", 14, [Pure]> {
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins T:$input, ONNX_OrNone<ONNX_I64>:$k, ONNX_IntAttr<1>:$upper);
  let results = (outs T:$output);
}

def ONNX_UniqueOp : ONNX_Operator<"Unique", 11, [Pure]> {
  defvar T = ONNX_Basic;
  let arguments = (ins T:$X, OptionalAttr<SI64Attr>:$axis, ONNX_IntAttr<1>:$sorted);
  let results = (outs T:$Y, ONNX_OrNone<ONNX_I64>:$indices, ONNX_OrNone<ONNX_I64>:$inverse_indices,
      ONNX_OrNone<ONNX_I64>:$counts);
}

def ONNX_UnsqueezeOp : ONNX_Operator<"Unsqueeze", 21, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_Basic_F8_Int4_BF16;
  let arguments = (ins T:$data, ONNX_I64:$axes);
  let results = (outs T:$expanded);
}

def ONNX_UnsqueezeV11Op : ONNX_Operator<"UnsqueezeV11", 11, [Pure, ONNX_HasShapeHelper]> {
  let operatorName = "Unsqueeze";
  defvar T = ONNX_Basic;
  let arguments = (ins T:$data, I64ArrayAttr:$axes);
  let results = (outs T:$expanded);
}

def ONNX_UpsampleOp : ONNX_Operator<"Upsample", 10, [Pure]> {
  defvar T = ONNX_Basic;
  let arguments = (ins T:$X, ONNX_F32:$scales, ONNX_StrAttr<"nearest">:$mode);
  let results = (outs T:$Y);
}

def ONNX_UpsampleV7Op : ONNX_Operator<"UpsampleV7", 7, [Pure]> {
  let operatorName = "Upsample";
  defvar T = ONNX_Basic;
  let arguments = (ins T:$X, ONNX_StrAttr<"nearest">:$mode, F32ArrayAttr:$scales);
  let results = (outs T:$Y);
}

def ONNX_WhereOp : ONNX_Operator<"Where", 16, [Pure, ONNX_HasShapeHelper]> {
  defvar B = ONNX_I1;
  defvar T = ONNX_Basic_BF16;
  let arguments = (ins B:$condition, T:$X, T:$Y);
  let results = (outs T:$output);
}

def ONNX_XorOp : ONNX_Operator<"Xor", 7, [Pure, ONNX_HasShapeHelper]> {
  defvar T = ONNX_I1;
  defvar T1 = ONNX_I1;
  let arguments = (ins T:$A, T:$B);
  let results = (outs T1:$C);
}

def ONNX_ZipMapOp : ONNX_Operator<"ZipMap", 1, [Pure]> {
  let domain = "ai.onnx.ml";
  defvar T = AnyTypeOf<[ONNX_SeqOf<TupleOf<[I64, F32]>>,
      ONNX_SeqOf<TupleOf<[ONNX_StringType, F32]>>]>;
  let arguments = (ins ONNX_F32:$X, OptionalAttr<I64ArrayAttr>:$classlabels_int64s,
      OptionalAttr<StrArrayAttr>:$classlabels_strings);
  let results = (outs T:$Z);
}

#endif
