/* What MemRefViews.td cannot say. */
#include <inttypes.h>

#include "dialects/common/extents.h"
#include "dialects/common/reassociation.h"
#include "dialects/memref/checks.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/memref-dialect.h"

static bool layouts_agree(const OdsType *a, const OdsType *b)
{
    if (ods_memref_layout(a) == ods_memref_layout(b))
        return true;
    const OdsAttr *layout_a = ods_memref_strided_layout(a),
                  *layout_b = ods_memref_strided_layout(b);
    if (!layout_a || !layout_b)
        return false;
    OdsInts strides_a = ods_layout_strides(layout_a), strides_b = ods_layout_strides(layout_b);
    for (size_t i = 0; i < strides_a.count; i++)
        if (!ods_extents_agree(strides_a.data[i], strides_b.data[i]))
            return false;
    return ods_extents_agree(ods_layout_offset(layout_a), ods_layout_offset(layout_b));
}

bool ods_memref_cast_impl_are_cast_compatible(OdsTypes inputs, OdsTypes outputs)
{
    const OdsType *from = ODS_AT(inputs, 0), *to = ODS_AT(outputs, 0);
    if (!ods_type_is_base_memref(from) || !ods_type_is_base_memref(to) ||
        ods_type_element(from) != ods_type_element(to) ||
        ods_memref_memory_space(from) != ods_memref_memory_space(to))
        return false;
    if (ods_type_has_rank(from) && ods_type_has_rank(to))
        return ods_shapes_compatible(from, to) && layouts_agree(from, to);
    return ods_type_has_rank(from) || ods_type_has_rank(to);
}

bool ods_memref_memory_space_cast_impl_are_cast_compatible(OdsTypes inputs, OdsTypes outputs)
{
    const OdsType *from = ODS_AT(inputs, 0), *to = ODS_AT(outputs, 0);
    return ods_type_is_base_memref(from) && ods_type_kind(from) == ods_type_kind(to) &&
           ods_type_element(from) == ods_type_element(to) &&
           ods_ints_equal(ods_type_shape(from), ods_type_shape(to)) &&
           ods_memref_layout(from) == ods_memref_layout(to);
}

static bool refuse_result(OdsOp *op, const OdsType *wanted)
{
    return ods_op_error(op, "gives '%s', not '%s'", ods_type_text(wanted),
                        ods_type_text(ods_op_result_type(op, 0)));
}

/* Names the type that has the result's rank, since that is the one to write. */
static bool refuse_subview_layout(OdsOp *op, const OdsType *source, const OdsType *result)
{
    OdsSlice slice = ods_slice_of(op);
    bool *dropped = ods_alloc(slice.sizes.numbers.count + 1, sizeof *dropped);
    ods_is_rank_reduction(slice.sizes.numbers, ods_type_shape(result), dropped);
    const OdsType *wanted = ods_sliced_memref(source, slice, dropped);
    free(dropped);
    return refuse_result(op, wanted);
}

bool ods_memref_subview_verify(OdsMemrefSubViewOp op)
{
    const OdsType *source = ods_value_type(ods_memref_subview_get_source(op));
    const OdsType *result = ods_value_type(ods_memref_subview_get_result(op));
    if (!ods_memref_keeps_memory_space(op.base) || !ods_verify_slice(op.base, source, result))
        return false;
    const OdsType *full = ods_sliced_memref(source, ods_slice_of(op.base), NULL);
    return ods_is_reduced_memref(full, result, NULL) ||
           refuse_subview_layout(op.base, source, result);
}

int64_t ods_memref_reinterpret_cast_impl_get_slice_rank(OdsMemrefReinterpretCastOp op)
{
    return ods_type_rank(ods_value_type(ods_memref_reinterpret_cast_get_result(op)));
}

int64_t ods_memref_reinterpret_cast_impl_get_num_offsets(OdsMemrefReinterpretCastOp op)
{
    (void)op;
    return 1;
}

/* What the result's type knows, the op must give as that very number. */
static bool verify_known(OdsOp *op, const char *what, OdsInts known, OdsIndexList given)
{
    for (size_t i = 0; i < known.count; i++)
        if (known.data[i] != ODS_DYNAMIC && known.data[i] != given.numbers.data[i])
            return ods_op_error(op, "needs the number %" PRId64 " as %s #%zu, as in '%s'",
                                known.data[i], what, i, ods_type_text(ods_op_result_type(op, 0)));
    return true;
}

bool ods_memref_reinterpret_cast_verify(OdsMemrefReinterpretCastOp op)
{
    const OdsType *result = ods_value_type(ods_memref_reinterpret_cast_get_result(op));
    OdsSlice slice = ods_slice_of(op.base);
    return ods_memref_keeps_memory_space(op.base) && ods_memref_keeps_element_type(op.base) &&
           verify_known(op.base, "size", ods_type_shape(result), slice.sizes) &&
           verify_known(op.base, "offset", ODS_INTS(ods_memref_offset(result)), slice.offsets) &&
           verify_known(op.base, "stride", ods_memref_strides(result), slice.strides);
}

static bool verify_groups(OdsOp *op, const OdsAttr *reassociation, const OdsType *expanded,
                          const OdsType *collapsed)
{
    if (!ods_verify_reassociation(op, reassociation, expanded, collapsed))
        return false;
    return ods_type_rank(collapsed) > 0 || ods_type_num_elements(expanded) == 1 ||
           ods_op_error(op, "pairs rank 0 with '%s', whose sizes are not all 1",
                        ods_type_text(expanded));
}

bool ods_memref_expand_shape_verify(OdsMemrefExpandShapeOp op)
{
    const OdsType *source = ods_value_type(ods_memref_expand_shape_get_src(op));
    const OdsType *result = ods_value_type(ods_memref_expand_shape_get_result(op));
    const OdsAttr *reassociation = ods_memref_expand_shape_get_reassociation_attr(op);
    if (!verify_groups(op.base, reassociation, result, source))
        return false;
    const OdsType *wanted = ods_expanded_memref(source, reassociation, ods_type_shape(result));
    if (result != wanted)
        return refuse_result(op.base, wanted);
    OdsIndexList sizes = {ods_memref_expand_shape_get_static_output_shape(op),
                          ods_memref_expand_shape_get_output_shape(op)};
    return ods_verify_output_shape(op.base, sizes, result);
}

bool ods_memref_collapse_shape_verify(OdsMemrefCollapseShapeOp op)
{
    const OdsType *source = ods_value_type(ods_memref_collapse_shape_get_src(op));
    const OdsType *result = ods_value_type(ods_memref_collapse_shape_get_result(op));
    const OdsAttr *reassociation = ods_memref_collapse_shape_get_reassociation_attr(op);
    if (!verify_groups(op.base, reassociation, source, result))
        return false;
    const OdsType *wanted = ods_collapsed_memref(source, reassociation);
    if (!wanted)
        return ods_op_error(op.base, "merges dimensions of '%s' that are not evenly spaced",
                            ods_type_text(source));
    return result == wanted || refuse_result(op.base, wanted);
}

bool ods_memref_reshape_verify(OdsMemrefReshapeOp op)
{
    const OdsType *shape = ods_value_type(ods_memref_reshape_get_shape(op));
    const OdsType *result = ods_value_type(ods_memref_reshape_get_result(op));
    if (!ods_memref_keeps_element_type(op.base) || !ods_memref_has_no_layouts(op.base))
        return false;
    return !ods_type_has_rank(result) || ods_type_dim(shape, 0) == ods_type_rank(result) ||
           ods_op_error(op.base, "needs a shape of length %" PRId64 " for '%s', but has '%s'",
                        ods_type_rank(result), ods_type_text(result), ods_type_text(shape));
}

bool ods_memref_parse_bare_map(OdsParser *p, const OdsAttr **permutation)
{
    return ods_parse_affine_map(p, permutation);
}

void ods_memref_print_bare_map(OdsPrinter *p, OdsOp *op, const OdsAttr *permutation)
{
    (void)op;
    ods_print_affine_map(p, permutation);
}

bool ods_memref_transpose_verify(OdsMemrefTransposeOp op)
{
    const OdsType *source = ods_value_type(ods_memref_transpose_get_in(op));
    const OdsType *result = ods_value_type(ods_memref_transpose_get_result(op));
    const OdsAttr *permutation = ods_memref_transpose_get_permutation_attr(op);
    if (!ods_map_is_permutation(permutation) ||
        ods_map_num_dims(permutation) != ods_type_rank(source))
        return ods_op_error(op.base, "needs a permutation of the dimensions of '%s', but has %s",
                            ods_type_text(source), ods_attr_text(permutation));
    /* The layout may be spelled in another way, though MLIR insists on strided<[1]>. */
    const OdsType *wanted = ods_transposed_memref(source, permutation);
    const OdsType *strided = ods_strided_memref_like(
        result, ods_type_shape(result), ods_memref_strides(result), ods_memref_offset(result));
    return (ods_memref_has_identity_layout(wanted) ? result : strided) == wanted ||
           refuse_result(op.base, wanted);
}

bool ods_memref_view_verify(OdsMemrefViewOp op)
{
    return ods_memref_has_no_layouts(op.base) && ods_memref_keeps_memory_space(op.base) &&
           ods_verify_dynamic_sizes(op.base, ods_value_type(ods_memref_view_get_result(op)),
                                    ods_memref_view_get_sizes(op));
}
