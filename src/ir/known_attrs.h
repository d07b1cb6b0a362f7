/* Reads the attributes of symbols and functions with no search by name. */
#ifndef ODS_IR_KNOWN_ATTRS_H
#define ODS_IR_KNOWN_ATTRS_H

#include "ir/queries.h"

static inline const char *ods_known_attr_name(OdsKnownAttr which)
{
    static const char names[][16] = {
        [ODS_SYM_NAME] = "sym_name",           [ODS_SYM_VISIBILITY] = "sym_visibility",
        [ODS_FUNCTION_TYPE] = "function_type", [ODS_ARG_ATTRS] = "arg_attrs",
        [ODS_RES_ATTRS] = "res_attrs",
    };
    return names[which];
}

/* As ods_op_attr. */
static inline const OdsAttr *ods_known_attr(const OdsOp *op, OdsKnownAttr which)
{
    int32_t slot = op->kind->known_slots[which];
    if (slot >= 0)
        return op->slots[slot];
    return op->discardable || !op->kind->info ? ods_op_attr(op, ods_known_attr_name(which)) : NULL;
}

#endif
