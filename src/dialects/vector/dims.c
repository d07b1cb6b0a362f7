#include "dialects/vector/dims.h"

#include "ods/attributes.h"

void ods_dims_add(OdsDims *dims, int64_t size, bool is_scalable)
{
    ODS_PUSH(&dims->sizes, size);
    ODS_PUSH(&dims->scalable, is_scalable);
}

void ods_dims_add_from(OdsDims *dims, const OdsType *vector, int64_t dim)
{
    ods_dims_add(dims, ods_type_dim(vector, dim), ods_dim_is_scalable(vector, dim));
}

const OdsType *ods_dims_finish(OdsDims *dims, const OdsType *element)
{
    const OdsType *type = ods_vector_type((OdsInts){dims->sizes.data, dims->sizes.count}, element,
                                          (OdsBools){dims->scalable.data, dims->scalable.count});
    free(dims->sizes.data);
    free(dims->scalable.data);
    return type;
}

const OdsType *ods_dims_finish_or_scalar(OdsDims *dims, const OdsType *element)
{
    return dims->sizes.count ? ods_dims_finish(dims, element) : element;
}

bool ods_dim_is_scalable(const OdsType *vector, int64_t dim)
{
    OdsBools scalable = ods_vector_scalable_dims(vector);
    return ODS_AT(scalable, dim);
}

int64_t ods_last_dim(const OdsType *vector)
{
    OdsInts shape = ods_type_shape(vector);
    return shape.count ? shape.data[shape.count - 1] : 1;
}

const OdsType *ods_without_first_dims(const OdsType *vector, size_t count)
{
    OdsInts shape = ods_type_shape(vector);
    if (count >= shape.count)
        return ods_type_element(vector);
    size_t rank = shape.count - count;
    return ods_vector_type((OdsInts){shape.data + count, rank}, ods_type_element(vector),
                           (OdsBools){ods_vector_scalable_dims(vector).data + count, rank});
}

const OdsType *ods_with_dim(const OdsType *vector, int64_t dim, int64_t size)
{
    OdsDims dims = {0};
    for (int64_t i = 0; i < ods_type_rank(vector); i++)
        ods_dims_add(&dims, i == dim ? size : ods_type_dim(vector, i),
                     ods_dim_is_scalable(vector, i));
    return ods_dims_finish(&dims, ods_type_element(vector));
}

const OdsType *ods_mask_type_for(const OdsType *vector)
{
    return ods_type_with_element(vector, ods_integer_type(ods_type_context(vector), 1));
}

bool ods_is_broadcastable(const OdsType *from, const OdsType *vector)
{
    if (!ods_is_vector(from))
        return from == ods_type_element(vector);
    int64_t lead = ods_type_rank(vector) - ods_type_rank(from);
    for (int64_t i = 0; lead >= 0 && i < ods_type_rank(from); i++) {
        int64_t size = ods_type_dim(from, i);
        bool is_scalable = ods_dim_is_scalable(from, i);
        if ((size != 1 || is_scalable) && (size != ods_type_dim(vector, lead + i) ||
                                           is_scalable != ods_dim_is_scalable(vector, lead + i)))
            return false;
    }
    return lead >= 0;
}

uint64_t ods_row_bits(const OdsType *type)
{
    if (ods_is_vector(type))
        return (uint64_t)ods_last_dim(type) * ods_row_bits(ods_type_element(type));
    if (ods_type_is(type, ODS_TYPE_COMPLEX))
        return 2 * ods_row_bits(ods_type_element(type));
    bool has_width = ods_type_is(type, ODS_TYPE_INTEGER) || ods_type_is(type, ODS_TYPE_FLOAT);
    return has_width ? ods_type_width(type) : 64;
}

bool ods_has_countable_elements(const OdsType *vector)
{
    return !ods_vector_is_scalable(vector) && ods_type_num_elements(vector) != ODS_DYNAMIC;
}
