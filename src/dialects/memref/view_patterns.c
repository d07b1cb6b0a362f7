/* Canonical forms of views. Each puts what constants and casts tell into the view's own type, and
 * casts that back to the old one; the users then see through the cast in their turn. */
#include "dialects/memref/casts.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/memref-dialect.h"

typedef OdsValue *BuildSlice(OdsBuilder *b, const OdsType *type, OdsValue *source,
                             OdsValues offsets, OdsValues sizes, OdsValues strides,
                             OdsInts static_offsets, OdsInts static_sizes, OdsInts static_strides);

static bool replace_slice(OdsRewriter *rw, OdsOp *op, BuildSlice *build, const OdsType *type,
                          OdsValue *source, OdsSlice slice)
{
    if (!ods_can_cast_memref(type, ods_op_result_type(op, 0)))
        return ods_no_match(rw, "the constants contradict its type");
    OdsValue *view = build(ods_rewriter_builder(rw), type, source, slice.offsets.values,
                           slice.sizes.values, slice.strides.values, slice.offsets.numbers,
                           slice.sizes.numbers, slice.strides.numbers);
    return ods_replace_with_memref(rw, op, view);
}

static bool sharpen_subview(OdsRewriter *rw, OdsArena *arena, OdsMemrefSubViewOp op)
{
    OdsValue *source = ods_uncast_memref(ods_memref_subview_get_source(op));
    const OdsType *from = ods_value_type(source);
    OdsSlice slice = ods_slice_of(op.base);
    if (!ods_slice_absorb_constants(arena, &slice) && source == ods_memref_subview_get_source(op))
        return ods_no_match(rw, "no operand is a constant or a cast");
    if (!ods_slice_is_in_bounds(slice, ods_type_shape(from)))
        return ods_no_match(rw, "it would be out of bounds");
    const OdsType *type = ods_sliced_memref(from, slice, ods_subview_dropped_dims(arena, op.base));
    return replace_slice(rw, op.base, ods_memref_subview_build, type, source, slice);
}

bool ods_memref_subview_canonicalize(OdsRewriter *rw, OdsMemrefSubViewOp op)
{
    OdsValue *source = ods_memref_subview_get_source(op);
    if (ods_slice_is_whole(ods_slice_of(op.base), ods_type_shape(ods_value_type(source))) &&
        ods_can_cast_memref(ods_value_type(source), ods_op_result_type(op.base, 0)))
        return ods_replace_with_memref(rw, op.base, source);

    OdsArena arena = {0};
    bool changed = sharpen_subview(rw, &arena, op);
    ods_arena_free(&arena);
    return changed;
}

/* Whether each entry is the number in `known`, or the value in `extracted`. */
static bool restates(OdsIndexList list, OdsInts known, OdsValues extracted)
{
    if (list.numbers.count != known.count)
        return false;
    for (size_t i = 0; i < known.count; i++) {
        OdsIndexEntry index = ods_next_index(&list);
        if (index.value ? index.value != ODS_AT(extracted, i) : index.number != known.data[i])
            return false;
    }
    return true;
}

/* The memref that op merely describes again: its source, or the one that was taken apart for it. */
static OdsValue *described_memref(OdsMemrefReinterpretCastOp op)
{
    OdsValue *memref = ods_memref_reinterpret_cast_get_source(op), *offset = NULL;
    OdsValues sizes = {0}, strides = {0};
    OdsMemrefExtractStridedMetadataOp parts =
        ods_memref_extract_strided_metadata_cast(ods_value_defining_op(memref));
    if (parts.base) {
        memref = ods_memref_extract_strided_metadata_get_source(parts);
        offset = ods_memref_extract_strided_metadata_get_offset(parts);
        sizes = ods_memref_extract_strided_metadata_get_sizes(parts);
        strides = ods_memref_extract_strided_metadata_get_strides(parts);
    }
    const OdsType *type = ods_value_type(memref);
    OdsSlice slice = ods_slice_of(op.base);
    bool is_same = ods_memref_strided_layout(type) &&
                   restates(slice.offsets, ODS_INTS(ods_memref_offset(type)), ODS_VALUES(offset)) &&
                   restates(slice.sizes, ods_type_shape(type), sizes) &&
                   restates(slice.strides, ods_memref_strides(type), strides);
    return is_same ? memref : NULL;
}

static const OdsType *reinterpreted_type(const OdsType *old, OdsSlice slice)
{
    const OdsType *type = ods_strided_memref_like(old, slice.sizes.numbers, slice.strides.numbers,
                                                  slice.offsets.numbers.data[0]);
    const OdsType *dense = ods_type_with_shape(old, slice.sizes.numbers);
    bool stays_dense =
        !ods_memref_layout(old) && ods_memref_strided_layout(dense) == ods_memref_layout(type);
    return stays_dense ? dense : type;
}

bool ods_memref_reinterpret_cast_canonicalize(OdsRewriter *rw, OdsMemrefReinterpretCastOp op)
{
    OdsValue *same = described_memref(op);
    if (same && ods_can_cast_memref(ods_value_type(same), ods_op_result_type(op.base, 0)))
        return ods_replace_with_memref(rw, op.base, same);

    OdsArena arena = {0};
    OdsSlice slice = ods_slice_of(op.base);
    if (!ods_slice_absorb_constants(&arena, &slice))
        return ods_no_match(rw, "no operand is a constant");
    bool changed = replace_slice(rw, op.base, ods_memref_reinterpret_cast_build,
                                 reinterpreted_type(ods_op_result_type(op.base, 0), slice),
                                 ods_memref_reinterpret_cast_get_source(op), slice);
    ods_arena_free(&arena);
    return changed;
}

bool ods_memref_collapse_shape_canonicalize(OdsRewriter *rw, OdsMemrefCollapseShapeOp op)
{
    OdsValue *source = ods_uncast_memref(ods_memref_collapse_shape_get_src(op));
    if (source == ods_memref_collapse_shape_get_src(op))
        return ods_no_match(rw, "the source is no cast");
    const OdsAttr *groups = ods_memref_collapse_shape_get_reassociation_attr(op);
    const OdsType *type = ods_collapsed_memref(ods_value_type(source), groups);
    if (!ods_can_cast_memref(type, ods_op_result_type(op.base, 0)))
        return ods_no_match(rw, "the cast's source collapses to a contrary type");
    return ods_replace_with_memref(
        rw, op.base,
        ods_memref_collapse_shape_build(ods_rewriter_builder(rw), type, source, groups));
}

bool ods_memref_view_canonicalize(OdsRewriter *rw, OdsMemrefViewOp op)
{
    OdsArena arena = {0};
    const OdsType *type = ods_op_result_type(op.base, 0);
    OdsIndexList sizes = {ods_type_shape(type), ods_memref_view_get_sizes(op)};
    if (!ods_absorb_constants(&arena, &sizes, 0))
        return ods_no_match(rw, "no size is a constant");
    OdsValue *view = ods_memref_view_build(
        ods_rewriter_builder(rw), ods_type_with_shape(type, sizes.numbers),
        ods_memref_view_get_source(op), ods_memref_view_get_byte_shift(op), sizes.values);
    ods_arena_free(&arena);
    return ods_replace_with_memref(rw, op.base, view);
}

static bool replace_known(OdsRewriter *rw, OdsValues results, OdsInts known)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    bool changed = false;
    for (size_t i = 0; i < known.count; i++) {
        if (known.data[i] == ODS_DYNAMIC || !ods_value_first_use(results.data[i]))
            continue;
        ods_replace_value(rw, results.data[i], ods_index_constant(b, known.data[i]));
        changed = true;
    }
    return changed;
}

bool ods_memref_extract_strided_metadata_canonicalize(OdsRewriter *rw,
                                                      OdsMemrefExtractStridedMetadataOp op)
{
    const OdsType *type = ods_value_type(ods_memref_extract_strided_metadata_get_source(op));
    bool changed = replace_known(rw, ODS_VALUES(ods_memref_extract_strided_metadata_get_offset(op)),
                                 ODS_INTS(ods_memref_offset(type)));
    changed |=
        replace_known(rw, ods_memref_extract_strided_metadata_get_sizes(op), ods_type_shape(type));
    changed |= replace_known(rw, ods_memref_extract_strided_metadata_get_strides(op),
                             ods_memref_strides(type));
    return changed || ods_no_match(rw, "the type knows none of the results in use");
}
