/* The type converter. */
#include <stdlib.h>

#include "ods/dialects/func-dialect.h"
#include "passes/to_llvm/to_llvm.h"
#include "support/vec.h"

const OdsType *ods_llvm_i64(OdsContext *ctx)
{
    return ods_integer_type(ctx, 64);
}

const OdsType *ods_llvm_ptr(OdsContext *ctx)
{
    return ods_llvm_pointer_type_get(ctx, 0);
}

const OdsType *ods_llvm_pointer_into(const OdsType *memref)
{
    enum { MOST_ADDRESS_SPACES = 1 << 24 };
    const OdsAttr *space = ods_memref_memory_space(memref);
    if (space &&
        (!ods_attr_is(space, ODS_ATTR_INTEGER) || ods_unsigned_value(space) >= MOST_ADDRESS_SPACES))
        return NULL;
    return ods_llvm_pointer_type_get(ods_type_context(memref), (unsigned)ods_unsigned_value(space));
}

static const OdsType *convert_vector(const OdsType *type, const OdsType *element)
{
    OdsInts shape = ods_type_shape(type);
    if (!shape.count)
        return ods_fixed_vector_type(ODS_INTS(1), element);
    size_t last = shape.count - 1;
    const bool *scalable = ods_vector_scalable_dims(type).data;
    const OdsType *result =
        ods_vector_type(ODS_INTS(shape.data[last]), element, (OdsBools){scalable + last, 1});
    for (size_t dim = last; result && dim--;)
        result = scalable[dim] ? NULL
                               : ods_llvm_array_type_get(ods_type_context(type), result,
                                                         (uint64_t)shape.data[dim]);
    return result;
}

static const OdsType *convert_memref(const OdsType *type)
{
    OdsContext *ctx = ods_type_context(type);
    const OdsType *pointer = ods_llvm_pointer_into(type), *i64 = ods_llvm_i64(ctx);
    if (!pointer)
        return NULL;
    if (!ods_type_has_rank(type))
        return ods_llvm_struct_type_from_body(ctx, ODS_TYPES(i64, ods_llvm_ptr(ctx)));
    if (!ods_memref_strided_layout(type))
        return NULL;
    const OdsType *list = ods_llvm_array_type_get(ctx, i64, (uint64_t)ods_type_rank(type));
    OdsTypes members = ODS_TYPES(pointer, pointer, i64, list, list);
    if (!ods_type_rank(type))
        members.count = ODS_LLVM_SIZES;
    return ods_llvm_struct_type_from_body(ctx, members);
}

const OdsType *ods_llvm_convert_type(OdsRewriter *rw, const OdsType *type)
{
    OdsContext *ctx = ods_type_context(type);
    const OdsType *element = ods_convert_type(rw, ods_type_element(type));
    switch (ods_type_kind(type)) {
    case ODS_TYPE_INDEX:
        return ods_llvm_i64(ctx);
    case ODS_TYPE_INTEGER:
    case ODS_TYPE_FLOAT:
        return ods_llvm_is_value_type(type) ? type : ods_integer_type(ctx, ods_type_width(type));
    case ODS_TYPE_COMPLEX:
        return ods_llvm_struct_type_from_body(ctx, ODS_TYPES(element, element));
    case ODS_TYPE_VECTOR:
        return convert_vector(type, element);
    case ODS_TYPE_MEMREF:
    case ODS_TYPE_UNRANKED_MEMREF:
        return element ? convert_memref(type) : NULL;
    case ODS_TYPE_FUNCTION:
        return ods_llvm_ptr(ctx);
    default:
        return ods_llvm_is_value_type(type) ? type : NULL;
    }
}

/* A memref is passed as the scalars of its descriptor, and several results as one structure. */
const OdsType *ods_llvm_convert_signature(OdsRewriter *rw, const OdsType *type, bool is_variadic)
{
    OdsContext *ctx = ods_type_context(type);
    OdsTypes inputs, results;
    if (!ods_convert_types(rw, ods_function_inputs(type), &inputs) ||
        !ods_convert_types(rw, ods_function_results(type), &results))
        return NULL;
    ODS_VEC(const OdsType *) flat = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        if (!ods_type_is_base_memref(ods_function_inputs(type).data[i])) {
            ODS_PUSH(&flat, inputs.data[i]);
            continue;
        }
        ODS_EACH(member, ods_llvm_struct_type_get_body(inputs.data[i])) {
            if (!ods_llvm_array_type_is(*member))
                ODS_PUSH(&flat, *member);
            for (uint64_t n = ods_llvm_array_type_get_num_elements(*member); n; n--)
                ODS_PUSH(&flat, ods_llvm_array_type_get_element_type(*member));
        }
    }
    const OdsType *result = results.count > 1 ? ods_llvm_struct_type_from_body(ctx, results)
                            : results.count   ? results.data[0]
                                              : ods_llvm_void_type_get(ctx);
    const OdsType *converted =
        ods_llvm_function_type_get(ctx, result, (OdsTypes){flat.data, flat.count}, is_variadic);
    free(flat.data);
    return converted;
}

const OdsType *ods_llvm_type_of_function(OdsRewriter *rw, OdsOp *function)
{
    if (ods_func_func_cast(function).base)
        return ods_llvm_convert_signature(rw, ods_signature_of(function),
                                          ods_bool_value(ods_op_attr(function, "func.varargs")));
    return ods_llvm_func_cast(function).base ? ods_signature_of(function) : NULL;
}
