#include "ods/dialects/ub-dialect.h"

OdsOp *ods_ub_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    return ods_ub_poison_attr_interface_is(value)
               ? ods_value_defining_op(ods_ub_poison_build_attrs(b, type, value))
               : NULL;
}
