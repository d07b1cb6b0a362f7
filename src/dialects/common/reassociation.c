#include "dialects/common/reassociation.h"

#include <inttypes.h>

#include "dialects/common/extents.h"
#include "ods/ods.h"

OdsDimGroup ods_dim_group(const OdsAttr *reassociation, size_t group)
{
    OdsAttrs dims = ods_array_elements(ods_array_elements(reassociation).data[group]);
    size_t first = (size_t)ods_integer_value(ODS_AT(dims, 0));
    return (OdsDimGroup){first, first + dims.count};
}

int64_t ods_group_size(OdsInts expanded, OdsDimGroup group)
{
    int64_t size = 1;
    for (size_t i = group.first; i < group.end; i++) {
        if (expanded.data[i] == ODS_DYNAMIC)
            return ODS_DYNAMIC;
        size = ods_extent_product(size, expanded.data[i]);
    }
    return size;
}

static bool counts_up_to(OdsAttrs groups, int64_t rank)
{
    int64_t next = 0;
    ODS_EACH(group, groups)
        ODS_EACH(dim, ods_array_elements(*group))
            if (ods_integer_value(*dim) != next++)
                return false;
    return next == rank;
}

bool ods_verify_reassociation(OdsOp *op, const OdsAttr *reassociation, const OdsType *expanded,
                              const OdsType *collapsed)
{
    OdsAttrs groups = ods_array_elements(reassociation);
    OdsInts wide = ods_type_shape(expanded), narrow = ods_type_shape(collapsed);
    if (wide.count < narrow.count)
        return ods_op_error(op, "has the expanded type '%s', of lower rank than the collapsed '%s'",
                            ods_type_text(expanded), ods_type_text(collapsed));
    if (groups.count != narrow.count)
        return ods_op_error(op, "needs a group for each dimension of '%s': %zu, not %zu",
                            ods_type_text(collapsed), narrow.count, groups.count);
    if (groups.count == 0)
        return true;
    if (!counts_up_to(groups, (int64_t)wide.count))
        return ods_op_error(op, "needs groups that list the dimensions 0 to %zu in order, not %s",
                            wide.count - 1, ods_attr_text(reassociation));

    for (size_t i = 0; i < groups.count; i++) {
        int64_t size = ods_group_size(wide, ods_dim_group(reassociation, i));
        if (size == narrow.data[i])
            continue;
        if (size == ODS_DYNAMIC)
            return ods_op_error(op,
                                "has a group of unknown size, so dimension %zu of '%s' must be '?'",
                                i, ods_type_text(collapsed));
        return ods_op_error(op, "has a group of size %" PRId64 ", unlike dimension %zu of '%s'",
                            size, i, ods_type_text(collapsed));
    }
    return true;
}

bool ods_verify_output_shape(OdsOp *op, OdsIndexList sizes, const OdsType *expanded)
{
    OdsInts shape = ods_type_shape(expanded);
    if (sizes.numbers.count != shape.count)
        return ods_op_error(op, "needs an output size for each dimension of '%s': %zu, not %zu",
                            ods_type_text(expanded), shape.count, sizes.numbers.count);
    if (!ods_verify_dynamic_entries(op, "output size", sizes))
        return false;
    for (size_t i = 0; i < shape.count; i++)
        if (shape.data[i] != ODS_DYNAMIC && shape.data[i] != sizes.numbers.data[i])
            return ods_op_error(op, "needs the number %" PRId64 " as output size #%zu, as in '%s'",
                                shape.data[i], i, ods_type_text(expanded));
    return true;
}
