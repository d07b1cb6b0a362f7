#include "dialects/memref/checks.h"

#include "dialects/memref/layouts.h"
#include "ods/ods.h"

static const OdsType *source_type(const OdsOp *op)
{
    return ods_value_type(ods_op_operand(op, 0));
}

static const OdsType *result_type(const OdsOp *op)
{
    return ods_value_type(ods_op_result(op, 0));
}

static bool refuse_change(OdsOp *op, const char *what)
{
    return ods_op_error(op, "cannot change the %s, as from '%s' to '%s'", what,
                        ods_type_text(source_type(op)), ods_type_text(result_type(op)));
}

bool ods_memref_keeps_element_type(OdsOp *op)
{
    return ods_type_element(source_type(op)) == ods_type_element(result_type(op)) ||
           refuse_change(op, "element type");
}

bool ods_memref_keeps_memory_space(OdsOp *op)
{
    return ods_memref_memory_space(source_type(op)) == ods_memref_memory_space(result_type(op)) ||
           refuse_change(op, "memory space");
}

bool ods_memref_has_no_layouts(OdsOp *op)
{
    OdsTypes types = ODS_TYPES(source_type(op), result_type(op));
    ODS_EACH(type, types)
        if (!ods_memref_has_identity_layout(*type))
            return ods_op_error(op, "needs memrefs without a layout, but has '%s'",
                                ods_type_text(*type));
    return true;
}
