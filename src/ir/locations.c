/* Locations. The payload of one that holds others is its parts, and its tag says whether a file
 * location is among them. */
#include "ir/points.h"
#include "ir/uniquer.h"

bool ods_attr_is_loc(const OdsAttr *attr)
{
    return attr && attr->node.kind >= ODS_ATTR_UNKNOWN_LOC && attr->node.kind <= ODS_ATTR_FUSED_LOC;
}

const OdsLoc *ods_unknown_loc(OdsContext *ctx)
{
    if (!ctx)
        return NULL;
    if (!ctx->storage->unknown_loc)
        ctx->storage->unknown_loc = ods_new_attr(ctx, &(OdsKey){.kind = ODS_ATTR_UNKNOWN_LOC});
    return ctx->storage->unknown_loc;
}

const OdsLoc *ods_file_range_loc(const OdsAttr *file, OdsFileRange range)
{
    if (range.line == range.end_line && range.column == range.end_column)
        return ods_file_loc(file, range.line, range.column);
    OdsKey key = {.kind = ODS_ATTR_FILE_LOC,
                  .tag = ODS_LOC_RANGE,
                  .ref = file,
                  .parts = {ODS_BYTES_OF(range)}};
    return ods_attr_is(file, ODS_ATTR_STRING) ? ods_unique_attr(file->node.ctx, &key) : NULL;
}

const OdsAttr *ods_loc_file(const OdsLoc *loc)
{
    if (ods_is_point(loc))
        return ods_point_file(loc);
    return ods_attr_is(loc, ODS_ATTR_FILE_LOC) ? loc->node.ref : NULL;
}

OdsFileRange ods_loc_range(const OdsLoc *loc)
{
    if (ods_is_point(loc))
        return ods_point_range(loc);
    const OdsFileRange *range = ods_attr_payload(loc, ODS_ATTR_FILE_LOC);
    return range ? *range : (OdsFileRange){0};
}

static bool holds_file(const OdsLoc *loc)
{
    return loc->node.kind == ODS_ATTR_FILE_LOC || loc->node.tag;
}

/* `label` is a name, metadata or NULL. */
static const OdsLoc *compound_loc(OdsContext *ctx, OdsAttrKind kind, const OdsAttr *label,
                                  OdsAttrs parts)
{
    OdsKey key = {.kind = kind,
                  .inner_depth = ods_attr_depth(label),
                  .ref = label,
                  .parts = {ODS_SLICE_BYTES(parts)}};
    ODS_EACH(part, parts) {
        if (!ods_attr_is_loc(*part))
            return NULL;
        key.tag |= holds_file(*part);
    }
    ods_measure_attrs(parts, &key.inner_depth);
    return ods_unique_attr(ctx, &key);
}

static const OdsLoc *part_at(const OdsLoc *loc, OdsAttrKind kind, size_t index)
{
    OdsAttrs parts = ods_payload_attrs(loc, kind);
    return ODS_AT(parts, index);
}

const OdsLoc *ods_name_loc(const OdsAttr *name, const OdsLoc *child)
{
    if (!ods_attr_is(name, ODS_ATTR_STRING))
        return NULL;
    OdsContext *ctx = name->node.ctx;
    if (!child)
        child = ods_unknown_loc(ctx);
    return compound_loc(ctx, ODS_ATTR_NAME_LOC, name, ODS_ATTRS(child));
}

const OdsAttr *ods_loc_name(const OdsLoc *loc)
{
    return ods_attr_is(loc, ODS_ATTR_NAME_LOC) ? loc->node.ref : NULL;
}

const OdsLoc *ods_loc_child(const OdsLoc *loc)
{
    return part_at(loc, ODS_ATTR_NAME_LOC, 0);
}

const OdsLoc *ods_call_site_loc(const OdsLoc *callee, const OdsLoc *caller)
{
    return compound_loc(ods_attr_context(callee), ODS_ATTR_CALL_SITE_LOC, NULL,
                        ODS_ATTRS(callee, caller));
}

const OdsLoc *ods_loc_callee(const OdsLoc *loc)
{
    return part_at(loc, ODS_ATTR_CALL_SITE_LOC, 0);
}

const OdsLoc *ods_loc_caller(const OdsLoc *loc)
{
    return part_at(loc, ODS_ATTR_CALL_SITE_LOC, 1);
}

/* Locations in the order of their first appearance. */
typedef struct {
    OdsArena *arena;
    ODS_VEC(const OdsLoc *) locs;
    OdsMap later; /* those past the first few, which are searched in turn */
} LocSet;

static void add_once(LocSet *set, const OdsLoc *loc)
{
    enum { FEW = 8 };
    for (size_t i = 0; i < ODS_MIN(set->locs.count, FEW); i++)
        if (set->locs.data[i] == loc)
            return;
    if (ods_map_get(&set->later, loc))
        return;
    if (set->locs.count >= FEW)
        ods_map_put(&set->later, loc, loc);
    ODS_ARENA_PUSH(set->arena, &set->locs, loc);
}

const OdsLoc *ods_fused_loc(OdsContext *ctx, OdsAttrs parts, const OdsAttr *metadata)
{
    if (!ctx)
        return NULL;
    ODS_EACH(part, parts)
        if (!ods_attr_is_loc(*part))
            return NULL;
    LocSet set = {.arena = &ctx->storage->scratch};
    OdsArenaMark mark = ods_arena_mark(set.arena);
    ODS_EACH(part, parts) {
        if (ods_attr_is(*part, ODS_ATTR_FUSED_LOC) && ods_loc_metadata(*part) == metadata) {
            ODS_EACH(inner, ods_loc_parts(*part))
                add_once(&set, *inner);
        } else if (!ods_attr_is(*part, ODS_ATTR_UNKNOWN_LOC)) {
            add_once(&set, *part);
        }
    }
    if (!set.locs.count)
        add_once(&set, ods_unknown_loc(ctx));
    OdsAttrs kept = {set.locs.data, set.locs.count};
    const OdsLoc *loc = kept.count == 1 && !metadata
                            ? kept.data[0]
                            : compound_loc(ctx, ODS_ATTR_FUSED_LOC, metadata, kept);
    ods_map_free(&set.later);
    ods_arena_release(set.arena, mark);
    return loc;
}

OdsAttrs ods_loc_parts(const OdsLoc *loc)
{
    return ods_payload_attrs(loc, ODS_ATTR_FUSED_LOC);
}

const OdsAttr *ods_loc_metadata(const OdsLoc *loc)
{
    return ods_attr_is(loc, ODS_ATTR_FUSED_LOC) ? loc->node.ref : NULL;
}

const OdsLoc *ods_loc_find_file(const OdsLoc *loc)
{
    if (!ods_attr_is_loc(loc) || !holds_file(loc))
        return NULL;
    while (loc->node.kind != ODS_ATTR_FILE_LOC) {
        const OdsLoc *const *part = ods_payload_attrs(loc, loc->node.kind).data;
        while (!holds_file(*part))
            part++;
        loc = *part;
    }
    return loc;
}
