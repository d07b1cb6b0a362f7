/* How the numbers of integer, index and float types are stored. */
#ifndef ODS_IR_NUMBERS_H
#define ODS_IR_NUMBERS_H

#include "ir/storage.h"

/* A number's bytes are copied to and from the start of its words. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "libods needs a little-endian machine");

static inline bool ods_type_is_int_or_index(const OdsType *type)
{
    return type && (type->node.kind == ODS_TYPE_INTEGER || type->node.kind == ODS_TYPE_INDEX);
}

static inline bool ods_type_is_number(const OdsType *type)
{
    return ods_type_is_int_or_index(type) || (type && type->node.kind == ODS_TYPE_FLOAT);
}

/* These take the type of a number. Even i0 fills a word, or a byte. */

static inline unsigned ods_number_width(const OdsType *type)
{
    return type->node.kind == ODS_TYPE_INDEX ? 64 : (unsigned)type->payload[0];
}

static inline size_t ods_number_words(const OdsType *type)
{
    return (ODS_MAX(ods_number_width(type), 1) + 63) / 64;
}

static inline size_t ods_number_bytes(const OdsType *type)
{
    return (ODS_MAX(ods_number_width(type), 1) + 7) / 8;
}

/* Clears the bits past the type's width. */
static inline void ods_truncate_number(const OdsType *type, uint64_t *words)
{
    unsigned width = ods_number_width(type);
    if (width % 64 || !width)
        words[width / 64] &= (UINT64_C(1) << width % 64) - 1;
}

/* The value of a number's lowest word, which is sign-extended unless the type is unsigned. */
static inline int64_t ods_extend_number(const OdsType *type, uint64_t word)
{
    unsigned width = ods_number_width(type);
    if (width >= 64 || !width || type->node.tag == ODS_UNSIGNED)
        return (int64_t)word;
    uint64_t sign = UINT64_C(1) << (width - 1);
    return (int64_t)((word ^ sign) - sign);
}

static inline void ods_load_number(const OdsType *type, const char *bytes, uint64_t *words)
{
    words[ods_number_words(type) - 1] = 0;
    memcpy(words, bytes, ods_number_bytes(type));
}

/* The type of the numbers in a dense element: its own, or that of its two parts if complex. */
static inline const OdsType *ods_part_type(const OdsType *element)
{
    return ods_type_is(element, ODS_TYPE_COMPLEX) ? element->node.ref : element;
}

/* The bytes that a dense element fills; 0 if it is not made of numbers. */
static inline size_t ods_element_bytes(const OdsType *element)
{
    const OdsType *part = ods_part_type(element);
    return ods_type_is_number(part) ? ods_number_bytes(part) * (part == element ? 1 : 2) : 0;
}

/* NULL if a dense array may hold this type, or else why not. */
const char *ods_dense_array_fault(const OdsType *element);

#endif
