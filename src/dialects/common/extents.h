/* Arithmetic on sizes, strides and offsets. A result that is unknown or too large is ODS_DYNAMIC.
 */
#ifndef ODS_DIALECTS_COMMON_EXTENTS_H
#define ODS_DIALECTS_COMMON_EXTENTS_H

#include "ods/types.h"

static inline int64_t ods_extent_sum(int64_t a, int64_t b)
{
    int64_t sum;
    if (a == ODS_DYNAMIC || b == ODS_DYNAMIC || __builtin_add_overflow(a, b, &sum))
        return ODS_DYNAMIC;
    return sum;
}

/* Zero times the unknown is zero. */
static inline int64_t ods_extent_product(int64_t a, int64_t b)
{
    int64_t product;
    if (a == 0 || b == 0)
        return 0;
    if (a == ODS_DYNAMIC || b == ODS_DYNAMIC || __builtin_mul_overflow(a, b, &product))
        return ODS_DYNAMIC;
    return product;
}

/* Whether the two could be equal at run time. */
static inline bool ods_extents_agree(int64_t a, int64_t b)
{
    return a == b || a == ODS_DYNAMIC || b == ODS_DYNAMIC;
}

static inline size_t ods_count_dynamic(OdsInts extents)
{
    size_t count = 0;
    ODS_EACH(extent, extents)
        count += *extent == ODS_DYNAMIC;
    return count;
}

#endif
