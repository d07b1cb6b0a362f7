/* The types of single numbers, and how they lie in memory. */
#ifndef ODS_DIALECTS_COMMON_SCALARS_H
#define ODS_DIALECTS_COMMON_SCALARS_H

#include "ods/builder.h"
#include "ods/types.h"

/* As ods_type_width, but an index has 64 bits. */
static inline unsigned ods_scalar_bits(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_INDEX) ? 64 : ods_type_width(type);
}

/* Memory gives an element a power of two of bytes, and a vector gives it just its bits. Only
 * elements that fill their room can be moved between the two as they are. */
static inline bool ods_fills_its_bytes(uint64_t bits)
{
    return bits >= 8 && !(bits & (bits - 1));
}

/* The type in which arith computes with these numbers, or vectors of them. */
const OdsType *ods_signless_type(const OdsType *numeric);
/* The same bits in a type that differs from x's in signedness at most. */
OdsValue *ods_with_signedness(OdsBuilder *b, const OdsType *type, OdsValue *x);
OdsValue *ods_as_signless(OdsBuilder *b, OdsValue *x);

#endif
