/* The attributes that the dialect puts on other ops and on their arguments. */
#include "ods/dialects/bufferization-dialect.h"

static void note_ownership(void *found, const OdsEffect *effect)
{
    *(bool *)found |= effect->kind == ODS_ALLOCATE || effect->kind == ODS_FREE;
}

bool ods_bufferization_verify_op_attr(OdsOp *op, OdsNamedAttr attr)
{
    OdsStr name = ods_string_value(attr.name);
    if (!ods_str_is(name, "bufferization.manual_deallocation"))
        return ods_op_error(op, "has the unknown attribute '%.*s'", ODS_FMT(name));
    bool allocates_or_frees = false;
    ods_op_visit_effects(op, (OdsEffectVisitor){note_ownership, &allocates_or_frees});
    return allocates_or_frees ||
           ods_op_error(op, "neither allocates nor frees, so it cannot have '%.*s'", ODS_FMT(name));
}

static bool is_access(OdsStr text)
{
    return ods_str_is(text, "none") || ods_str_is(text, "read") || ods_str_is(text, "write") ||
           ods_str_is(text, "read-write");
}

static bool is_layout(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_AFFINE_MAP) || ods_attr_is(attr, ODS_ATTR_STRIDED_LAYOUT);
}

static bool refuse_value(OdsOp *op, size_t argument, OdsNamedAttr attr, const char *wanted)
{
    return ods_op_error(op, "needs %s as '%.*s' of argument #%zu, but has %s", wanted,
                        ODS_FMT(ods_string_value(attr.name)), argument, ods_attr_text(attr.value));
}

bool ods_bufferization_verify_argument_attr(OdsOp *op, size_t argument, OdsNamedAttr attr)
{
    OdsStr name = ods_string_value(attr.name);
    if (ods_str_is(name, "bufferization.writable")) {
        if (!ods_region_entry(ods_op_region(op, 0)))
            return ods_op_error(op, "has no body, so an argument cannot have '%.*s'",
                                ODS_FMT(name));
        return ods_attr_is_bool(attr.value) || refuse_value(op, argument, attr, "a bool");
    }
    if (ods_str_is(name, "bufferization.access"))
        return is_access(ods_string_value(attr.value)) ||
               refuse_value(op, argument, attr, "\"none\", \"read\", \"write\" or \"read-write\"");
    if (ods_str_is(name, "bufferization.buffer_layout"))
        return is_layout(attr.value) || refuse_value(op, argument, attr, "a layout");
    return ods_op_error(op, "has the unknown attribute '%.*s' on argument #%zu", ODS_FMT(name),
                        argument);
}
