/* Where an op or a block argument came from. A location is an attribute: see ods/handles.h for
 * ownership and for what NULL does. */
#ifndef ODS_LOCATIONS_H
#define ODS_LOCATIONS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

bool ods_attr_is_loc(const OdsAttr *attr);

const OdsLoc *ods_unknown_loc(OdsContext *ctx);

/* A point has its end equal to its start. */
typedef struct {
    uint32_t line, column, end_line, end_column;
} OdsFileRange;

/* `file` and `name` are string attributes. */
const OdsLoc *ods_file_loc(const OdsAttr *file, uint32_t line, uint32_t column);
const OdsLoc *ods_file_range_loc(const OdsAttr *file, OdsFileRange range);
const OdsAttr *ods_loc_file(const OdsLoc *loc);
OdsFileRange ods_loc_range(const OdsLoc *loc);

const OdsLoc *ods_name_loc(const OdsAttr *name, const OdsLoc *child); /* child may be NULL */
const OdsAttr *ods_loc_name(const OdsLoc *loc);
const OdsLoc *ods_loc_child(const OdsLoc *loc);

const OdsLoc *ods_call_site_loc(const OdsLoc *callee, const OdsLoc *caller);
const OdsLoc *ods_loc_callee(const OdsLoc *loc);
const OdsLoc *ods_loc_caller(const OdsLoc *loc);

/* Drops unknown and repeated parts, and so may return another kind. metadata may be NULL. */
const OdsLoc *ods_fused_loc(OdsContext *ctx, OdsAttrs parts, const OdsAttr *metadata);
OdsAttrs ods_loc_parts(const OdsLoc *loc);
const OdsAttr *ods_loc_metadata(const OdsLoc *loc);

/* The first file location inside loc, or NULL. */
const OdsLoc *ods_loc_find_file(const OdsLoc *loc);

ODS_END_DECLS

#endif
