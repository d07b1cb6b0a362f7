/* What the constructors of types, attributes and affine expressions share. */
#ifndef ODS_IR_UNIQUER_H
#define ODS_IR_UNIQUER_H

#include "ir/queries.h"

enum { ODS_CACHED_WIDTHS = 65, ODS_CACHED_POSITIONS = 8 };

/* Every cache starts empty and fills on first use. */
struct OdsStorage {
    OdsSet types, attrs, exprs, stray_points;
    OdsArena scratch; /* for a constructor's own use, between a mark and its release */
    const char *refusal;

    const OdsType *signless[ODS_CACHED_WIDTHS], *floats[ODS_F128 + 1], *index, *none;
    const OdsAttr *unit, *bools[2], *unknown_loc;
    const OdsAffineExpr *dims[ODS_CACHED_POSITIONS], *symbols[ODS_CACHED_POSITIONS];

    OdsMap runs_by_file;
    struct OdsPointPage *last_page; /* of the run that last grew */
    OdsMap resources;               /* by key, as a string attribute */
    OdsMap part_starts;             /* by the array of the parts' sizes */
};

/* A type or attribute that may not exist yet. Its payload is the parts one after another; they hold
 * no padding, and a kind always cuts its payload up in the same way. */
typedef struct {
    uint8_t kind, tag;
    unsigned inner_depth; /* of the deepest type or attribute in it */
    const void *ref;
    OdsStr parts[3];
} OdsKey;

#define ODS_BYTES_OF(object) ((OdsStr){(const char *)&(object), sizeof(object)})
#define ODS_SLICE_BYTES(slice)                                                                     \
    ((OdsStr){(const char *)(slice).data, (slice).count * sizeof *(slice).data})

/* NULL if it would be nested too deeply. */
const OdsType *ods_unique_type(OdsContext *ctx, const OdsKey *key);
const OdsAttr *ods_unique_attr(OdsContext *ctx, const OdsKey *key);
/* The same, but always new, and left out of the context's sets. */
OdsType *ods_new_type(OdsContext *ctx, const OdsKey *key);
OdsAttr *ods_new_attr(OdsContext *ctx, const OdsKey *key);

/* Records the reason for ods_refusal, and returns NULL. */
void *ods_refuse(OdsContext *ctx, const char *reason);

/* These raise *depth to that of the deepest element. False if one is NULL. */
bool ods_measure_types(OdsTypes types, unsigned *depth);
bool ods_measure_attrs(OdsAttrs attrs, unsigned *depth);

static inline unsigned ods_type_depth(const OdsType *type)
{
    return type ? type->node.depth : 0;
}

static inline unsigned ods_attr_depth(const OdsAttr *attr)
{
    return attr ? attr->node.depth : 0;
}

/* NULL unless the object is of that kind. */
static inline const void *ods_type_payload(const OdsType *type, OdsTypeKind kind)
{
    return type && type->node.kind == kind ? type->payload : NULL;
}

static inline const void *ods_attr_payload(const OdsAttr *attr, OdsAttrKind kind)
{
    return attr && attr->node.kind == kind ? attr->payload : NULL;
}

/* The payload of an attribute that holds attributes alone; empty unless it is of that kind. */
static inline OdsAttrs ods_payload_attrs(const OdsAttr *attr, OdsAttrKind kind)
{
    const OdsAttr *const *attrs = ods_attr_payload(attr, kind);
    return (OdsAttrs){attrs, attrs ? attr->node.size / sizeof *attrs : 0};
}

/* The payload of an opaque type or attribute. */
typedef struct {
    const OdsAttr *dialect, *data; /* strings */
} OdsOpaque;

#endif
