/* Strided layouts, and reading any memref's layout as one. */
#include "ir/uniquer.h"

const OdsAttr *ods_strided_layout_attr(OdsContext *ctx, OdsInts strides, int64_t offset)
{
    OdsKey key = {.kind = ODS_ATTR_STRIDED_LAYOUT,
                  .parts = {ODS_BYTES_OF(offset), ODS_SLICE_BYTES(strides)}};
    return ctx ? ods_unique_attr(ctx, &key) : NULL;
}

OdsInts ods_layout_strides(const OdsAttr *attr)
{
    const int64_t *numbers = ods_attr_payload(attr, ODS_ATTR_STRIDED_LAYOUT);
    return numbers ? (OdsInts){numbers + 1, attr->node.size / sizeof *numbers - 1} : (OdsInts){0};
}

int64_t ods_layout_offset(const OdsAttr *attr)
{
    const int64_t *numbers = ods_attr_payload(attr, ODS_ATTR_STRIDED_LAYOUT);
    return numbers ? numbers[0] : 0;
}

static int64_t dynamic_sum(int64_t a, int64_t b)
{
    int64_t sum;
    return a == ODS_DYNAMIC || b == ODS_DYNAMIC || __builtin_add_overflow(a, b, &sum) ? ODS_DYNAMIC
                                                                                      : sum;
}

static int64_t dynamic_product(int64_t a, int64_t b)
{
    int64_t product;
    if (a == ODS_DYNAMIC || b == ODS_DYNAMIC || __builtin_mul_overflow(a, b, &product))
        return ODS_DYNAMIC;
    return product;
}

static int64_t constant_or_dynamic(const OdsAffineExpr *expr)
{
    return expr->kind == ODS_AFFINE_CONSTANT ? expr->value : ODS_DYNAMIC;
}

/* Adds expr * factor to the strides and the offset. False if it divides. */
static bool gather_strides(const OdsAffineExpr *expr, int64_t factor, int64_t *strides,
                           int64_t *offset)
{
    switch (expr->kind) {
    case ODS_AFFINE_DIM:
        strides[expr->value] = dynamic_sum(strides[expr->value], factor);
        return true;
    case ODS_AFFINE_CONSTANT:
    case ODS_AFFINE_SYMBOL:
        *offset = dynamic_sum(*offset, dynamic_product(constant_or_dynamic(expr), factor));
        return true;
    case ODS_AFFINE_ADD:
        return gather_strides(expr->lhs, factor, strides, offset) &&
               gather_strides(expr->rhs, factor, strides, offset);
    case ODS_AFFINE_MUL:
        return expr->rhs->is_symbolic &&
               gather_strides(expr->lhs, dynamic_product(factor, constant_or_dynamic(expr->rhs)),
                              strides, offset);
    default:
        return false;
    }
}

static bool map_strides(const OdsAttr *map, int64_t *strides, int64_t *offset)
{
    OdsAffineExprs results = ods_map_results(map);
    if (results.count != 1)
        return false;
    const OdsAffineExpr *address =
        ods_affine_simplify(results.data[0], ods_map_num_dims(map), ods_map_num_symbols(map));
    return gather_strides(address, 1, strides, offset);
}

/* As in MLIR, the strides outside an empty dimension are unknown. */
static void row_major_strides(OdsInts shape, int64_t *strides)
{
    int64_t stride = 1;
    for (size_t i = shape.count; i-- > 0;) {
        strides[i] = stride;
        stride = dynamic_product(stride, shape.data[i] ? shape.data[i] : ODS_DYNAMIC);
    }
}

const OdsAttr *ods_memref_strided_layout(const OdsType *type)
{
    if (!ods_type_is(type, ODS_TYPE_MEMREF))
        return NULL;
    const OdsAttr *layout = ods_memref_layout(type), *strided = NULL;
    if (ods_attr_is(layout, ODS_ATTR_STRIDED_LAYOUT))
        return layout;

    OdsContext *ctx = type->node.ctx;
    OdsInts shape = ods_type_shape(type);
    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    int64_t *strides = ODS_NEW_ARRAY(scratch, int64_t, shape.count), offset = 0;
    if (!layout)
        row_major_strides(shape, strides);
    if (!layout || map_strides(layout, strides, &offset))
        strided = ods_strided_layout_attr(ctx, (OdsInts){strides, shape.count}, offset);
    ods_arena_release(scratch, mark);
    return strided;
}
