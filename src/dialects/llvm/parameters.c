/* The attributes that a function's arguments and results may carry. */
#include "dialects/llvm/llvm.h"
#include "ods/text.h"

typedef enum { ANYTHING, POINTERS, INTEGERS } Subject;

static const struct {
    const char *name;
    OdsAttrKind kind;
    Subject subject;
    bool suits_results;
} rules[] = {
    {"llvm.align", ODS_ATTR_INTEGER, POINTERS, true},
    {"llvm.alignstack", ODS_ATTR_INTEGER, ANYTHING, false},
    {"llvm.allocalign", ODS_ATTR_UNIT, INTEGERS, false},
    {"llvm.allocptr", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.byref", ODS_ATTR_TYPE, POINTERS, false},
    {"llvm.byval", ODS_ATTR_TYPE, POINTERS, false},
    {"llvm.dereferenceable", ODS_ATTR_INTEGER, POINTERS, true},
    {"llvm.dereferenceable_or_null", ODS_ATTR_INTEGER, POINTERS, true},
    {"llvm.elementtype", ODS_ATTR_TYPE, POINTERS, true},
    {"llvm.inalloca", ODS_ATTR_TYPE, POINTERS, false},
    {"llvm.inreg", ODS_ATTR_UNIT, ANYTHING, true},
    {"llvm.nest", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.noalias", ODS_ATTR_UNIT, POINTERS, true},
    {"llvm.nocapture", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.nofree", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.nonnull", ODS_ATTR_UNIT, POINTERS, true},
    {"llvm.noundef", ODS_ATTR_UNIT, ANYTHING, true},
    {"llvm.preallocated", ODS_ATTR_TYPE, POINTERS, false},
    {"llvm.readnone", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.readonly", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.returned", ODS_ATTR_UNIT, ANYTHING, false},
    {"llvm.signext", ODS_ATTR_UNIT, INTEGERS, true},
    {"llvm.sret", ODS_ATTR_TYPE, POINTERS, false},
    {"llvm.writeonly", ODS_ATTR_UNIT, POINTERS, false},
    {"llvm.zeroext", ODS_ATTR_UNIT, INTEGERS, true},
};

/* A type that is yet to be converted may become anything. */
static bool suits(Subject subject, const OdsType *type)
{
    if (subject == ANYTHING || !ods_llvm_is_value_type(type))
        return true;
    return subject == POINTERS ? ods_llvm_pointer_type_is(type)
                               : ods_type_is(type, ODS_TYPE_INTEGER);
}

static bool check(const OdsOp *op, OdsNamedAttr attr, const OdsType *type, bool on_result)
{
    static const char *const values[] = {[ODS_ATTR_UNIT] = "no value",
                                         [ODS_ATTR_INTEGER] = "an integer",
                                         [ODS_ATTR_TYPE] = "a type"};
    for (size_t i = 0; i < ODS_COUNT(rules); i++) {
        const char *name = rules[i].name;
        if (!ods_str_is(ods_string_value(attr.name), name))
            continue;
        if (on_result && !rules[i].suits_results)
            return ods_op_error(op, "has '%s' on a result, but it is for arguments", name);
        if (!ods_attr_is(attr.value, rules[i].kind))
            return ods_op_error(op, "gives '%s' the value %s, but it takes %s", name,
                                ods_attr_text(attr.value), values[rules[i].kind]);
        return suits(rules[i].subject, type) ||
               ods_op_error(op, "has '%s' on '%s', but it is for %s", name, ods_type_text(type),
                            rules[i].subject == POINTERS ? "pointers" : "integers");
    }
    return true;
}

bool ods_llvm_verify_argument_attr(OdsOp *op, size_t argument, OdsNamedAttr attr)
{
    OdsTypes types = ods_callable_op_get_argument_types(op);
    return argument >= types.count || check(op, attr, types.data[argument], false);
}

bool ods_llvm_verify_result_attr(OdsOp *op, size_t result, OdsNamedAttr attr)
{
    OdsTypes types = ods_callable_op_get_result_types(op);
    return result >= types.count || check(op, attr, types.data[result], true);
}

bool ods_llvm_is_parameter_attr(OdsStr name)
{
    for (size_t i = 0; i < ODS_COUNT(rules); i++)
        if (ods_str_is(name, rules[i].name))
            return true;
    return false;
}
