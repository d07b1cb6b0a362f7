/* Folding of arith's casts: of constants, and of one cast into the next. */
#include "dialects/common/floats.h"
#include "dialects/common/integers.h"
#include "dialects/common/scalars.h"
#include "ods/dialects/arith-dialect.h"

/* The data of each rule is its Cast. */
typedef struct {
    const OdsOpInfo *info;
    OdsElementRule *rule;
    bool is_signed;
} Cast;

static const OdsAttr *resize(const void *data, const OdsAttr *const *operands, const OdsType *type)
{
    const Cast *cast = data;
    return ods_compute_integer(&(OdsIntegerRule){ODS_INT_RESIZE, cast->is_signed}, operands, type);
}

static const OdsAttr *to_float(const void *data, const OdsAttr *const *operands,
                               const OdsType *type)
{
    const Cast *cast = data;
    return ods_fits_double(type) ? ods_integer_to_float(operands[0], cast->is_signed, type) : NULL;
}

static const OdsAttr *from_float(const void *data, const OdsAttr *const *operands,
                                 const OdsType *type)
{
    const Cast *cast = data;
    double value = 0;
    return ods_uniform_double(operands[0], &value)
               ? ods_float_to_integer(value, cast->is_signed, type)
               : NULL;
}

/* Only a value that stays the same is the same in every rounding mode. */
static const OdsAttr *keep_float(const void *data, const OdsAttr *const *operands,
                                 const OdsType *type)
{
    (void)data;
    double value = 0;
    if (!ods_uniform_double(operands[0], &value))
        return NULL;
    const OdsAttr *result = ods_float_attr(type, value);
    double kept = ods_float_value(result);
    bool is_same = isnan(value) ? isnan(kept) : kept == value && !signbit(kept) == !signbit(value);
    return is_same ? result : NULL;
}

static const OdsAttr *keep_bits(const void *data, const OdsAttr *const *operands,
                                const OdsType *type)
{
    (void)data;
    return ods_number_attr(type, ods_number_bits(operands[0]));
}

static const Cast casts[] = {
    {&ods_arith_index_cast_info, resize, true}, {&ods_arith_index_castui_info, resize, false},
    {&ods_arith_extsi_info, resize, true},      {&ods_arith_extui_info, resize, false},
    {&ods_arith_trunci_info, resize, false},    {&ods_arith_bitcast_info, keep_bits, false},
    {&ods_arith_sitofp_info, to_float, true},   {&ods_arith_uitofp_info, to_float, false},
    {&ods_arith_fptosi_info, from_float, true}, {&ods_arith_fptoui_info, from_float, false},
    {&ods_arith_extf_info, keep_float, false},  {&ods_arith_truncf_info, keep_float, false},
};

/* NULL if op is none of the casts. */
static const Cast *find_cast(const OdsOp *op)
{
    const OdsOpInfo *info = ods_op_info(op);
    for (size_t i = 0; i < ODS_COUNT(casts); i++)
        if (casts[i].info == info)
            return &casts[i];
    return NULL;
}

static unsigned element_width(const OdsValue *value)
{
    return ods_scalar_bits(ods_type_element_or_self(ods_value_type(value)));
}

/* The promises that a trunci made of its old operand need not hold of the new one. */
static bool bypass(OdsOp *op, OdsValue *source)
{
    OdsArithTruncIOp trunci = ods_arith_trunci_cast(op);
    if (trunci.base)
        ods_arith_trunci_set_overflow_flags(trunci, ODS_ARITH_INTEGER_OVERFLOW_FLAGS_NONE);
    ods_op_set_operand(op, 0, source);
    return true;
}

static bool fold_chain(OdsOp *op, const Cast *cast, OdsFolded *results)
{
    const OdsValue *middle = ods_op_operand(op, 0), *result = ods_op_result(op, 0);
    const OdsOp *inner = ods_value_defining_op(middle);
    const Cast *first = find_cast(inner);
    if (!first || first->rule != cast->rule || cast->rule == to_float || cast->rule == from_float)
        return false;
    OdsValue *source = ods_op_operand(inner, 0);
    if (ods_value_type(source) == ods_value_type(result))
        return element_width(middle) >= element_width(source) && ods_fold_to_value(results, source);
    if (cast->info == &ods_arith_trunci_info && first->info != &ods_arith_index_cast_info &&
        first->info != &ods_arith_index_castui_info)
        return element_width(source) > element_width(result) && bypass(op, source);
    bool composes = cast->info == &ods_arith_extsi_info || cast->info == &ods_arith_extui_info ||
                    cast->info == &ods_arith_bitcast_info;
    return composes && first == cast && !ods_type_is_base_memref(ods_value_type(source)) &&
           bypass(op, source);
}

bool ods_arith_fold_cast(OdsOp *op, OdsAttrs constants, OdsFolded *results)
{
    const Cast *cast = find_cast(op);
    const OdsType *type = ods_op_result_type(op, 0);
    if (ods_op_operand_type(op, 0) == type)
        return ods_fold_to_value(results, ods_op_operand(op, 0));
    return ods_fold_to_constant(results, ods_map_elements(constants, type, cast->rule, cast)) ||
           fold_chain(op, cast, results);
}
