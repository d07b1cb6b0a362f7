/* The parts of the base library's predicates that are more than one query. */
#include <stdlib.h>

#include "ods/ods.h"
#include "support/map.h"
#include "support/vec.h"

bool ods_type_has_value_semantics(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_VECTOR) || ods_type_is_tensor(type) ||
           ods_type_implements(type, "ValueSemantics");
}

uintptr_t ods_type_class(const OdsType *type)
{
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return (uintptr_t)type;
    return ods_type_info(type) ? (uintptr_t)ods_type_info(type) : ods_type_kind(type);
}

bool ods_types_broadcast(const OdsType *a, const OdsType *b)
{
    bool mixes_containers = (ods_type_is(a, ODS_TYPE_VECTOR) && ods_type_is_tensor(b)) ||
                            (ods_type_is(b, ODS_TYPE_VECTOR) && ods_type_is_tensor(a));
    if (!a || mixes_containers || ods_type_element_or_self(a) != ods_type_element_or_self(b))
        return false;
    OdsInts left = ods_type_shape(a), right = ods_type_shape(b);
    while (left.count && right.count) {
        int64_t x = left.data[--left.count], y = right.data[--right.count];
        if (x != y && x != 1 && y != 1 && x != ODS_DYNAMIC && y != ODS_DYNAMIC)
            return false;
    }
    return true;
}

bool ods_values_fill_type(OdsValues values, const OdsType *shaped)
{
    ODS_EACH(value, values)
        if (ods_value_type(*value) != ods_type_element(shaped))
            return false;
    return ods_type_is_shaped(shaped) && ods_type_num_elements(shaped) == (int64_t)values.count;
}

int64_t ods_vector_first_scalable_dim(const OdsType *type)
{
    OdsBools scalable = ods_vector_scalable_dims(type);
    for (size_t dim = 0; dim < scalable.count; dim++)
        if (scalable.data[dim])
            return (int64_t)dim;
    return -1;
}

OdsTypes ods_tuple_leaves(const OdsType *type)
{
    if (!ods_type_is(type, ODS_TYPE_TUPLE))
        return (OdsTypes){0};
    /* Each type is seen once: through aliases, a short text can hold exponentially many. */
    OdsMap seen = {0};
    ODS_VEC(const OdsType *) tuples = {0}, leaves = {0};
    ODS_PUSH(&tuples, type);
    while (tuples.count) {
        ODS_EACH(member, ods_tuple_members(ODS_POP(&tuples))) {
            if (ods_map_get(&seen, *member))
                continue;
            ods_map_put(&seen, *member, *member);
            if (ods_type_is(*member, ODS_TYPE_TUPLE))
                ODS_PUSH(&tuples, *member);
            else
                ODS_PUSH(&leaves, *member);
        }
    }
    OdsTypes kept = ods_keep_types(ods_type_context(type), (OdsTypes){leaves.data, leaves.count});
    ods_map_free(&seen);
    free(tuples.data);
    free(leaves.data);
    return kept;
}

const OdsType *ods_named_type(OdsContext *ctx, const char *name)
{
    const OdsTypeInfo *info = ods_find_type_info(ctx, ods_str(name));
    return info && !info->params.count ? ods_type_get(ctx, info, NULL, NULL) : NULL;
}

/* A long double holds a 64-bit integer exactly where a double would not. */
static long double dense_array_number(const OdsAttr *attr, size_t index)
{
    const OdsType *type = ods_dense_array_element_type(attr);
    const void *data = ods_dense_array_data(attr);
    bool is_float = ods_type_is(type, ODS_TYPE_FLOAT);
    switch (ods_type_width(type)) {
    case 64:
        return is_float ? ((const double *)data)[index]
                        : (long double)((const int64_t *)data)[index];
    case 32:
        return is_float ? ((const float *)data)[index]
                        : (long double)((const int32_t *)data)[index];
    case 16:
        return ((const int16_t *)data)[index];
    default:
        return ((const int8_t *)data)[index];
    }
}

bool ods_dense_array_is(const OdsAttr *attr, OdsArrayOrder order)
{
    bool by_neighbour = order == ODS_ARRAY_SORTED || order == ODS_ARRAY_INCREASING;
    bool is_strict = order == ODS_ARRAY_POSITIVE || order == ODS_ARRAY_INCREASING;
    for (size_t i = by_neighbour; i < ods_dense_array_size(attr); i++) {
        long double bound = by_neighbour ? dense_array_number(attr, i - 1) : 0;
        long double number = dense_array_number(attr, i);
        if (!(is_strict ? number > bound : number >= bound))
            return false;
    }
    return ods_attr_is(attr, ODS_ATTR_DENSE_ARRAY);
}
