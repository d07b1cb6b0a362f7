#include "dialects/memref/checks.h"

#include "dialects/memref/layouts.h"
#include "ods/ods.h"

static const OdsType *source_type(const OdsOp *op)
{
    return ods_op_operand_type(op, 0);
}

static bool refuse_change(OdsOp *op, const char *what)
{
    return ods_op_error(op, "cannot change the %s, as from '%s' to '%s'", what,
                        ods_type_text(source_type(op)), ods_type_text(ods_op_result_type(op, 0)));
}

bool ods_memref_keeps_element_type(OdsOp *op)
{
    return ods_type_element(source_type(op)) == ods_type_element(ods_op_result_type(op, 0)) ||
           refuse_change(op, "element type");
}

bool ods_memref_keeps_memory_space(OdsOp *op)
{
    return ods_memref_memory_space(source_type(op)) ==
               ods_memref_memory_space(ods_op_result_type(op, 0)) ||
           refuse_change(op, "memory space");
}

bool ods_memref_has_no_layouts(OdsOp *op)
{
    OdsTypes types = ODS_TYPES(source_type(op), ods_op_result_type(op, 0));
    ODS_EACH(type, types)
        if (!ods_memref_has_identity_layout(*type))
            return ods_op_error(op, "needs memrefs without a layout, but has '%s'",
                                ods_type_text(*type));
    return true;
}
