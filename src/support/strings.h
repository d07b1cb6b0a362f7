/* Small things that the generator and the runtime both do with text. */
#ifndef ODS_SUPPORT_STRINGS_H
#define ODS_SUPPORT_STRINGS_H

#include "ods/base.h"
#include "support/memory.h"

/* By bytes, as strcmp orders C strings. */
static inline int ods_compare_strings(OdsStr a, OdsStr b)
{
    size_t common = ODS_MIN(a.size, b.size);
    int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

/* Eight bytes from any address. */
static inline uint64_t ods_load_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* For "%zu operand%s". */
static inline const char *ods_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
