/* Lists of values and of integers. */
#ifndef ODS_DIALECTS_COMMON_LISTS_H
#define ODS_DIALECTS_COMMON_LISTS_H

#include "ods/handles.h"
#include "support/vec.h"

typedef ODS_VEC(OdsValue *) OdsValueVec;

static inline OdsValues ods_values_in(OdsValueVec values)
{
    return (OdsValues){values.data, values.count};
}

static inline OdsValues ods_take_values(OdsValues values, size_t count)
{
    return (OdsValues){values.data, count < values.count ? count : values.count};
}

static inline OdsValues ods_drop_values(OdsValues values, size_t count)
{
    return count < values.count ? (OdsValues){values.data + count, values.count - count}
                                : (OdsValues){0};
}

static inline OdsValues ods_join_values(OdsArena *arena, OdsValues first, OdsValues second)
{
    OdsValue **all = ODS_NEW_ARRAY(arena, OdsValue *, first.count + second.count), **next = all;
    ODS_EACH(value, first)
        *next++ = *value;
    ODS_EACH(value, second)
        *next++ = *value;
    return (OdsValues){all, first.count + second.count};
}

static inline bool ods_ints_contain(OdsInts ints, int64_t value)
{
    ODS_EACH(each, ints)
        if (*each == value)
            return true;
    return false;
}

#endif
