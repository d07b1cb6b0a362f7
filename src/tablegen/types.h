/* The types of values. They are uniqued: compare with ==. */
#ifndef ODS_TABLEGEN_TYPES_H
#define ODS_TABLEGEN_TYPES_H

#include "support/buffer.h"
#include "tablegen/records.h"

typedef struct TdType TdType;

/* `?` alone has the type whose kind is TD_UNSET. A record type, of kind TD_DEF, is a set of classes
 * that a def must all derive from. */
struct TdType {
    TdKind kind;
    uint32_t count; /* of bits, or of classes */
    const TdType *element;
    const TdType *list; /* the list of this type, once it has been asked for */
    const TdRecord *classes[];
};

/* Fills in the types that take no parameter. */
void td_init_types(TdRecords *td);
const TdType *td_bits_type(TdRecords *td, size_t width);
const TdType *td_list_type(TdRecords *td, const TdType *element);
/* The record type that asks for `class` as well. */
const TdType *td_type_with_class(TdRecords *td, const TdType *type, const TdRecord *class);

/* Whether every value of `from` serves as a `to` unchanged. */
bool td_type_is_a(const TdType *from, const TdType *to);
/* Whether some value of `from` can be converted to a `to`. */
bool td_type_converts(const TdType *from, const TdType *to);
/* The type that holds values of both, or NULL. */
const TdType *td_common_type(TdRecords *td, const TdType *a, const TdType *b);

void td_write_type(OdsBuffer *out, const TdType *type);
const char *td_type_text(TdRecords *td, const TdType *type);

#endif
