/* Which attribute can be the value of which type. */
#include "dialects/llvm/llvm.h"
#include "ods/elements.h"
#include "ods/text.h"

static bool number_fits(const OdsType *number, const OdsType *type)
{
    if (!ods_type_is(number, ODS_TYPE_FLOAT))
        return ods_type_is(type, ODS_TYPE_INTEGER);
    return type == number || ods_type_is_integer(type, ods_type_width(number));
}

/* Takes arrays, and then a vector, off *type. Returns how many scalars they held. */
static uint64_t peel(const OdsType **type)
{
    uint64_t count = 1;
    for (; ods_llvm_array_type_is(*type); *type = ods_llvm_array_type_get_element_type(*type))
        count *= ods_llvm_array_type_get_num_elements(*type);
    if (ods_type_is(*type, ODS_TYPE_VECTOR))
        count *= (uint64_t)ods_type_num_elements(*type);
    *type = ods_type_element_or_self(*type);
    return count;
}

static bool elements_fit(const OdsAttr *value, const OdsType *type)
{
    const OdsType *scalar = type, *element = ods_type_element(ods_attr_type(value));
    uint64_t count = peel(&scalar);
    if (scalar == type)
        return false;
    if (ods_vector_is_scalable(type)
            ? !ods_dense_is_splat(value)
            : count != (uint64_t)ods_type_num_elements(ods_attr_type(value)))
        return false;
    return ods_type_is(element, ODS_TYPE_COMPLEX) || number_fits(element, scalar);
}

static bool fits(const OdsAttr *value, const OdsType *type);

static bool members_fit(OdsAttrs members, const OdsType *type)
{
    if (!ods_llvm_struct_type_is(type) && !ods_llvm_array_type_is(type))
        return false;
    for (size_t i = 0; i < members.count; i++) {
        const OdsAttr *member = members.data[i];
        const OdsType *wanted = ods_llvm_member_type(type, (int64_t)i);
        bool is_filler = ods_llvm_zero_attr_is(member) || ods_llvm_undef_attr_is(member) ||
                         ods_llvm_poison_attr_is(member);
        bool is_address = ods_attr_is_flat_symbol_ref(member) && ods_llvm_pointer_type_is(wanted);
        if (!wanted || !(is_filler || is_address || fits(member, wanted)))
            return false;
    }
    return !ods_llvm_member_type(type, (int64_t)members.count);
}

static bool fits(const OdsAttr *value, const OdsType *type)
{
    switch (ods_attr_kind(value)) {
    case ODS_ATTR_INTEGER:
    case ODS_ATTR_FLOAT:
        return number_fits(ods_attr_type(value), type);
    case ODS_ATTR_STRING:
        return ods_type_is_integer(ods_llvm_array_type_get_element_type(type), 8) &&
               ods_llvm_array_type_get_num_elements(type) == ods_string_value(value).size;
    case ODS_ATTR_ARRAY:
        return members_fit(ods_array_elements(value), type);
    default:
        return ods_attr_is_elements(value) && elements_fit(value, type);
    }
}

bool ods_llvm_mlir_constant_verify(OdsLlvmConstantOp op)
{
    const OdsAttr *value = ods_llvm_mlir_constant_get_value(op);
    const OdsType *type = ods_value_type(ods_llvm_mlir_constant_get_res(op));
    return fits(value, type) || ods_op_error(op.base, "has the value %s, which is not a '%s'",
                                             ods_attr_text(value), ods_type_text(type));
}

OdsOp *ods_llvm_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    if (!ods_llvm_is_value_type(type) || !fits(value, type))
        return NULL;
    return ods_value_defining_op(ods_llvm_mlir_constant_build(b, type, value));
}
