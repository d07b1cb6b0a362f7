#include "builders/checks.h"

#include <inttypes.h>

#include "builders/index.h"

bool ods_is_given(OdsCreate *c, const char *who, const void *argument)
{
    if (!argument && !ods_create_has_failed(c))
        ods_create_error(c, "%s was given NULL", who);
    return argument;
}

bool ods_are_given(OdsCreate *c, const char *who, OdsValues values)
{
    ODS_EACH(value, values)
        if (!ods_is_given(c, who, *value))
            return false;
    return true;
}

bool ods_are_types_given(OdsCreate *c, const char *who, OdsTypes types)
{
    ODS_EACH(type, types)
        if (!ods_is_given(c, who, *type))
            return false;
    return true;
}

OdsBuilder *ods_builder_for(OdsCreate *c, const char *who, OdsValues operands)
{
    if (!ods_are_given(c, who, operands))
        return NULL;
    if (ods_create_is_analysis(c))
        return ods_create_error(c, "%s cannot build an op in analysis mode", who);
    return ods_create_builder(c);
}

OdsBuilder *ods_typed_builder_for(OdsCreate *c, const char *who, const OdsType *type,
                                  OdsValues operands)
{
    return ods_is_given(c, who, type) ? ods_builder_for(c, who, operands) : NULL;
}

void *ods_wrong_type(OdsCreate *c, const char *who, const char *wanted, const OdsType *found)
{
    return ods_create_error(c, "%s needs %s, but has '%s'", who, wanted, ods_type_text(found));
}

bool ods_has_count(OdsCreate *c, const char *who, const char *what, size_t wanted, size_t found)
{
    /* A list that could not be made may be empty. */
    if (found != wanted && (found || !ods_create_has_failed(c)))
        ods_create_error(c, "%s has the wrong number of %s: %zu instead of %zu", who, what, found,
                         wanted);
    return found == wanted;
}

bool ods_is_ranked_memref(OdsCreate *c, const char *who, const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_MEMREF) || ods_wrong_type(c, who, "a ranked memref", type);
}

bool ods_has_axis(OdsCreate *c, const char *who, const OdsType *type, int64_t *axis)
{
    int64_t rank = ods_type_rank(type);
    if (!ods_type_has_rank(type) || *axis < -rank || *axis >= rank)
        return ods_create_error(c, "%s needs an axis %" PRId64 ", which '%s' lacks", who, *axis,
                                ods_type_text(type));
    *axis += *axis < 0 ? rank : 0;
    return true;
}

bool ods_is_lane_count(OdsCreate *c, const char *who, int64_t lanes)
{
    enum { MAX_LANES = 1 << 16 };
    return (lanes >= 1 && lanes <= MAX_LANES) ||
           ods_create_error(c, "%s needs from 1 lane to the limit of %d, but has %" PRId64, who,
                            MAX_LANES, lanes);
}

bool ods_is_integer_index(OdsCreate *c, const char *who, const OdsIndex *index)
{
    return ods_is_given(c, who, index) && ods_index_is_usable(c, index) &&
           (ods_type_is(index->type, ODS_TYPE_INDEX) ||
            ods_wrong_type(c, who, "an integer as an index", index->type));
}

bool ods_build_indexes(OdsCreate *c, const char *who, OdsIndexes indexes, OdsValues *values)
{
    ODS_EACH(index, indexes)
        if (!ods_is_integer_index(c, who, *index))
            return false;
    *values = ods_index_values(c, indexes);
    return ods_are_given(c, who, *values);
}

OdsOp *ods_verified_op(OdsCreate *c, OdsOp *op)
{
    return ods_create_checked(c, op && ods_verify(op) ? op : NULL);
}

OdsValue *ods_verified(OdsCreate *c, OdsValue *result)
{
    return ods_verified_op(c, ods_value_defining_op(result)) ? result : NULL;
}

OdsValues ods_null_values(OdsCreate *c, size_t count)
{
    return (OdsValues){ods_create_array(c, count, sizeof(OdsValue *)), count};
}
