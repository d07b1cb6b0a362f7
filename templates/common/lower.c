/* A fixed-point number x with n bits after the point becomes the i32 x * 2^n. */
#include <ods/dialects/arith-dialect.h>

#include "sample-dialect.h"
#include "sample-passes.h"

static const OdsType *convert_type(OdsRewriter *rw, const OdsType *type)
{
    return sample_fixed_type_is(type) ? ods_integer_type(ods_rewriter_builder(rw)->ctx, 32) : type;
}

/* 2^n, as an f64. */
static OdsValue *build_scale(OdsBuilder *b, const OdsType *fixed)
{
    double scale = (double)(UINT32_C(1) << sample_fixed_type_get_bits(fixed));
    return ods_arith_constant_build(b, ods_float_attr(ods_float_type(b->ctx, ODS_F64), scale));
}

static bool lower_quantize(OdsRewriter *rw, OdsOp *op)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    SampleQuantizeOp quantize = sample_quantize_cast(op);
    const OdsType *fixed = ods_value_type(sample_quantize_get_result(quantize));
    OdsValue *scaled =
        ods_arith_mulf_build(b, sample_quantize_get_input(quantize), build_scale(b, fixed));
    OdsValue *integer = ods_arith_fptosi_build(b, ods_convert_type(rw, fixed), scaled);
    return ods_replace_op(rw, op, ODS_VALUES(integer));
}

/* The op still has its old operands; the adaptor has them in their new types. */
static bool lower_dequantize(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsType *fixed = ods_value_type(sample_dequantize_get_input(sample_dequantize_cast(op)));
    OdsValue *integer = sample_dequantize_adaptor_get_input((SampleDequantizeOpAdaptor){*adaptor});
    OdsValue *scaled = ods_arith_sitofp_build(b, ods_float_type(b->ctx, ODS_F64), integer);
    OdsValue *number = ods_arith_divf_build(b, scaled, build_scale(b, fixed));
    return ods_replace_op(rw, op, ODS_VALUES(number));
}

static const OdsPattern patterns[] = {
    {"quantize", &sample_quantize_info, .rewrite = lower_quantize},
    {"dequantize", &sample_dequantize_info, .convert = lower_dequantize},
};

bool sample_to_arith_pass(OdsOp *op)
{
    OdsConversion conversion = {
        .target = ODS_TARGET({.name = "sample", .legality = ODS_ILLEGAL}),
        .patterns = ods_patterns_create(),
        .convert_type = convert_type,
        .retypes_control_flow = true, /* functions, calls and loops may carry the type */
    };
    ODS_ADD_PATTERNS(conversion.patterns, patterns);
    bool is_converted = ods_convert(op, &conversion);
    ods_patterns_destroy(conversion.patterns);
    return is_converted;
}
