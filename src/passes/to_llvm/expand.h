/* Ops that LLVM lacks are rewritten with simpler ones of arith and math, to be converted in turn.
 */
#ifndef ODS_PASSES_TO_LLVM_EXPAND_H
#define ODS_PASSES_TO_LLVM_EXPAND_H

#include "dialects/common/elementwise.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/rewrite.h"

void ods_add_arith_expansions(OdsPatternSet *patterns);
void ods_add_math_expansions(OdsPatternSet *patterns);

/* Each is of the model's type, and a splat if that is a vector. */

static inline OdsValue *ods_number_like(OdsBuilder *b, const OdsValue *model, const OdsAttr *number)
{
    return ods_arith_constant_build(b, ods_uniform_constant(ods_value_type(model), number));
}

static inline const OdsType *ods_element_of(const OdsValue *value)
{
    return ods_type_element_or_self(ods_value_type(value));
}

static inline OdsValue *ods_integer_like(OdsBuilder *b, const OdsValue *model, int64_t value)
{
    return ods_number_like(b, model, ods_integer_attr(ods_element_of(model), value));
}

static inline OdsValue *ods_float_like(OdsBuilder *b, const OdsValue *model, double value)
{
    return ods_number_like(b, model, ods_float_attr(ods_element_of(model), value));
}

static inline OdsValue *ods_compare_with(OdsBuilder *b, OdsArithCmpIPredicate predicate,
                                         OdsValue *value, int64_t constant)
{
    return ods_arith_cmpi_build(b, predicate, value, ods_integer_like(b, value, constant));
}

#endif
