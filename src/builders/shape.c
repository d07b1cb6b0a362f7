#include "ods/builders/shape.h"

#include "builders/checks.h"
#include "ods/builders/math.h"
#include "ods/dialects/shape-dialect.h"

OdsValue *ods_shape_dim(OdsCreate *c, OdsValue *shaped, int64_t axis)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(shaped));
    const OdsType *type = ods_value_type(shaped);
    if (!b || ((axis < 0 || ods_type_has_rank(type)) && !ods_has_axis(c, __func__, type, &axis)))
        return NULL;
    return ods_verified(
        c, ods_shape_dim_build(b, ods_index_type(b->ctx), shaped, ods_math_index(c, axis)));
}

OdsValue *ods_shape_of(OdsCreate *c, OdsValue *shaped)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(shaped));
    if (!b)
        return NULL;
    const OdsType *type = ods_value_type(shaped);
    int64_t rank = ods_type_has_rank(type) ? ods_type_rank(type) : ODS_DYNAMIC;
    const OdsType *extents = ods_tensor_type(ODS_INTS(rank), ods_index_type(b->ctx), NULL);
    return ods_verified(c, ods_shape_shape_of_build(b, extents, shaped));
}

OdsValue *ods_shape_from_extents(OdsCreate *c, OdsValues extents)
{
    OdsBuilder *b = ods_builder_for(c, __func__, extents);
    return b ? ods_verified(c, ods_shape_from_extents_build(b, extents)) : NULL;
}

OdsValue *ods_shape_to_extent_tensor(OdsCreate *c, const OdsType *type, OdsValue *shape)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, ODS_VALUES(shape));
    return b ? ods_verified(c, ods_shape_to_extent_tensor_build(b, type, shape)) : NULL;
}

OdsValue *ods_shape_get_extent(OdsCreate *c, OdsValue *shape, size_t axis)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(shape));
    if (!b)
        return NULL;
    /* A !shape.shape may hold an error, which only a !shape.size can pass on. */
    const OdsType *type = ods_type_is_tensor(ods_value_type(shape))
                              ? ods_index_type(b->ctx)
                              : ods_shape_size_type_get(b->ctx);
    return ods_verified(
        c, ods_shape_get_extent_build(b, type, shape, ods_math_index(c, (int64_t)axis)));
}
