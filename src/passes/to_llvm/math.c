/* The math dialect to LLVM's intrinsics, and to calls of libm where LLVM 15 has none. */
#include "ods/dialects/math-dialect.h"
#include "passes/to_llvm/expand.h"
#include "passes/to_llvm/to_llvm.h"
#include "passes/to_llvm/twins.h"

enum { MAX_CALLS = 1 << 16, LIBM_NAME_SIZE = 16 };

static const char *libm_suffix(const OdsType *type)
{
    switch (ods_type_float_format(type)) {
    case ODS_F64:
        return "";
    case ODS_F80:
        return "l";
    case ODS_F128:
        return "f128";
    default:
        return "f";
    }
}

/* The function has the op's own name. Narrower floats go through f32. */
static OdsValue *call_libm(OdsRewriter *rw, const OdsOp *op, OdsValue **arguments, size_t count)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsType *type = ods_value_type(arguments[0]);
    const OdsType *passed = ods_type_width(type) < 32 ? ods_float_type(b->ctx, ODS_F32) : type;
    char name[LIBM_NAME_SIZE];
    stpcpy(stpcpy(name, ods_op_name(op).data + strlen("math.")), libm_suffix(type));
    for (size_t i = 0; i < count && passed != type; i++)
        arguments[i] = ods_llvm_fpext_build(b, passed, arguments[i]);
    OdsValue *result = ods_llvm_call_library(rw, name, passed, (OdsValues){arguments, count});
    return passed == type ? result : ods_llvm_fptrunc_build(b, type, result);
}

static OdsValue *build_calls(OdsRewriter *rw, OdsOp *op, OdsValues operands, const OdsType *type,
                             const void *data)
{
    (void)data;
    OdsValue *arguments[ODS_MAX_ELEMENTWISE_OPERANDS] = {0};
    if (!ods_type_is(type, ODS_TYPE_VECTOR)) {
        memcpy(arguments, operands.data, operands.count * sizeof *arguments);
        return call_libm(rw, op, arguments, operands.count);
    }
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *result = ods_llvm_mlir_poison_build(b, type);
    for (int64_t lane = 0; lane < ods_type_dim(type, 0); lane++) {
        OdsValue *index = ods_llvm_index(b, lane);
        for (size_t i = 0; i < operands.count; i++)
            arguments[i] = ods_llvm_extractelement_build(b, operands.data[i], index);
        OdsValue *element = call_libm(rw, op, arguments, operands.count);
        result = ods_llvm_insertelement_build(b, result, element, index);
    }
    return result;
}

static bool convert_to_calls(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    const OdsType *type = ods_op_result_type(op, 0);
    if (ods_vector_is_scalable(type))
        return ods_no_match(rw, "libm is called for each element, and their number is not known");
    if (ods_type_is(type, ODS_TYPE_VECTOR) && (uint64_t)ods_type_num_elements(type) > MAX_CALLS)
        return ods_no_match(rw, "it needs more calls of libm than the limit of 65536");
    return ods_has_native_floats(rw, op) && ods_convert_by_rows(rw, op, adaptor, build_calls, NULL);
}

#define TWINS(op, twin) ODS_TWINS(math, op, intr_##twin)
#define LIBM(op)                                                                                   \
    {                                                                                              \
        "math." #op "-to-libm", &ods_math_##op##_info, .convert = convert_to_calls                 \
    }

static const OdsPattern conversions[] = {
    TWINS(absf, fabs),
    TWINS(copysign, copysign),
    TWINS(fma, fma),
    TWINS(sqrt, sqrt),
    TWINS(exp, exp),
    TWINS(exp2, exp2),
    TWINS(powf, pow),
    TWINS(log, log),
    TWINS(log2, log2),
    TWINS(log10, log10),
    TWINS(sin, sin),
    TWINS(cos, cos),
    TWINS(floor, floor),
    TWINS(ceil, ceil),
    TWINS(trunc, trunc),
    TWINS(round, round),
    TWINS(roundeven, roundeven),
    TWINS(absi, abs),
    TWINS(ctpop, ctpop),
    TWINS(ctlz, ctlz),
    TWINS(cttz, cttz),

    LIBM(cbrt),
    LIBM(expm1),
    LIBM(log1p),
    LIBM(erf),
    LIBM(erfc),
    LIBM(tan),
    LIBM(asin),
    LIBM(acos),
    LIBM(atan),
    LIBM(atan2),
    LIBM(sinh),
    LIBM(cosh),
    LIBM(tanh),
    LIBM(asinh),
    LIBM(acosh),
    LIBM(atanh),
};

void ods_add_math_to_llvm_patterns(OdsPatternSet *patterns)
{
    ODS_ADD_PATTERNS(patterns, conversions);
    ods_add_math_expansions(patterns);
}
