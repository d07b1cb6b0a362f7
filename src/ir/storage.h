/* How types, attributes and affine expressions lie in memory, and how they are uniqued. */
#ifndef ODS_IR_STORAGE_H
#define ODS_IR_STORAGE_H

#include "ir/context.h"
#include "support/strings.h"

/* Constructors refuse to pass these, so that code which recurses over their results is bounded. */
enum { ODS_MAX_STORAGE_DEPTH = 2000, ODS_MAX_AFFINE_DEPTH = 4000 };

/* What every type and attribute begins with. Its payload follows the type or attribute. */
typedef struct {
    uint8_t kind;   /* an OdsTypeKind or an OdsAttrKind */
    uint8_t tag;    /* a signedness, a float format, or a flag of the kind's own */
    uint16_t depth; /* 1, plus that of the deepest type or attribute inside */
    uint16_t mark;  /* the printer's scratch word; starts as 0 */
    uint16_t row;   /* of a point, in its page */
    /* A point, which is a file location that is no range, has none of what follows: there is one
     * for every op, so they are kept small. See points.c. */
    size_t size; /* of the payload */
    OdsContext *ctx;
    /* An element type, an attribute's type, a range's file, or a dialect's descriptor. */
    const void *ref;
} OdsNode;

struct OdsType {
    OdsNode node;
    OdsStr text;         /* the printer's cache; starts empty */
    const OdsType *self; /* a list of this type alone */
    uint64_t payload[];
};

struct OdsAttr {
    OdsNode node;
    uint64_t payload[];
};

struct OdsAffineExpr {
    OdsContext *ctx;
    uint8_t kind; /* an OdsAffineKind */
    bool is_symbolic, is_pure;
    uint16_t depth;
    uint32_t num_dims, num_symbols; /* the least that a map which holds it must have */
    const OdsAffineExpr *lhs, *rhs;
    int64_t value;
    uint64_t divisor; /* the largest number known to divide it */
};

/* These readers do not check the kind, and do not take NULL. */

static inline OdsNode *ods_type_node(const OdsType *type)
{
    return (OdsNode *)&type->node;
}

static inline OdsNode *ods_attr_node(const OdsAttr *attr)
{
    return (OdsNode *)&attr->node;
}

ODS_QUERY OdsStr ods_stored_string(const OdsAttr *string)
{
    return (OdsStr){(const char *)string->payload, string->node.size};
}

ODS_QUERY OdsNamedAttrs ods_stored_entries(const OdsAttr *dictionary)
{
    return (OdsNamedAttrs){(const OdsNamedAttr *)dictionary->payload,
                           dictionary->node.size / sizeof(OdsNamedAttr)};
}

/* Why a builtin constructor last returned NULL for parts that were not NULL. */
const char *ods_refusal(const OdsContext *ctx);

/* The string attribute with this text if it has been made, else NULL; makes nothing. */
const OdsAttr *ods_find_string_attr(const OdsContext *ctx, OdsStr value);

#endif
