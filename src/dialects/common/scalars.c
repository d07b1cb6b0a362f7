#include "dialects/common/scalars.h"

#include "ods/dialects/builtin-dialect.h"

const OdsType *ods_signless_type(const OdsType *numeric)
{
    const OdsType *scalar = ods_type_element_or_self(numeric);
    if (ods_type_signedness(scalar) == ODS_SIGNLESS)
        return numeric;
    return ods_type_with_element(
        numeric, ods_integer_type(ods_type_context(numeric), ods_type_width(scalar)));
}

OdsValue *ods_with_signedness(OdsBuilder *b, const OdsType *type, OdsValue *x)
{
    if (ods_value_type(x) == type)
        return x;
    OdsOp *cast = ods_builtin_unrealized_conversion_cast_cast(ods_value_defining_op(x)).base;
    if (cast && ods_op_results(cast).count == 1 &&
        ods_are_types_of(ODS_TYPES(type), ods_op_operands(cast)))
        return ods_op_operand(cast, 0);
    cast = ods_builtin_unrealized_conversion_cast_build(b, ODS_TYPES(type), ODS_VALUES(x)).base;
    return ods_op_result(cast, 0);
}

OdsValue *ods_as_signless(OdsBuilder *b, OdsValue *x)
{
    return ods_with_signedness(b, ods_signless_type(ods_value_type(x)), x);
}
