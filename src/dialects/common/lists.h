/* Lists of values and of integers. */
#ifndef ODS_DIALECTS_COMMON_LISTS_H
#define ODS_DIALECTS_COMMON_LISTS_H

#include <stdlib.h>

#include "ods/types.h"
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

/* Whether one of the two begins with the other, so that as positions they share elements. */
static inline bool ods_positions_overlap(OdsInts a, OdsInts b)
{
    size_t count = ODS_MIN(a.count, b.count);
    return ods_ints_equal((OdsInts){a.data, count}, (OdsInts){b.data, count});
}

/* How many of the first entries are below `rank` and differ from each other. */
static inline size_t ods_count_distinct_dims(OdsInts dims, size_t rank)
{
    bool *seen = ods_alloc_zeroed(rank + 1, sizeof *seen);
    size_t count = 0;
    while (count < dims.count && (uint64_t)dims.data[count] < rank && !seen[dims.data[count]])
        seen[dims.data[count++]] = true;
    free(seen);
    return count;
}

static inline bool ods_is_permutation(OdsInts order)
{
    return ods_count_distinct_dims(order, order.count) == order.count;
}

#endif
