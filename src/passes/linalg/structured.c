#include "passes/linalg/structured.h"

#include "dialects/affine/compose.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/dialects/tensor-dialect.h"
#include "ods/interfaces.h"

typedef const OdsAffineExpr *Expr;

/* Finding ops */

/* Each loop becomes a level of nesting. */
enum { MAX_LOOPS = 64 };

typedef struct {
    OdsOp *root;
    OdsStrs names;
    ODS_VEC(OdsOp *) found;
} Search;

static bool is_named(const OdsOp *op, OdsStrs names)
{
    ODS_EACH(name, names)
        if (ods_str_equal(*name, ods_op_name(op)))
            return true;
    return !names.count;
}

static OdsWalkStep add_if_wanted(OdsOp *op, void *data)
{
    Search *search = data;
    if (op == search->root || !ods_linalg_structured_op_is(op) || !is_named(op, search->names))
        return ODS_WALK_ON;
    ODS_EACH(output, ods_destination_style_op_get_dps_inits(op))
        if (!ods_is_indexed(*output))
            return ODS_WALK_ON;
    if (ods_linalg_num_loops(op) > MAX_LOOPS) {
        ods_op_error(op, "has more loops than the limit of %d", MAX_LOOPS);
        return ODS_WALK_STOP;
    }
    ODS_PUSH(&search->found, op);
    return ODS_WALK_ON;
}

static size_t rewrite_one(OdsOp *op, OdsStructuredRewrite *rewrite, const void *options)
{
    OdsBuilder b = ods_builder_before(op);
    OdsArena arena = {0};
    OdsStructured s = {.op = op,
                       .b = &b,
                       .arena = &arena,
                       .operands = ods_op_operands(op),
                       .outputs = ods_destination_style_op_get_dps_inits(op),
                       .maps = ods_array_elements(ods_linalg_structured_op_get_indexing_maps(op)),
                       .body = ods_linalg_structured_op_get_body(op),
                       .num_inputs = ods_linalg_num_inputs(op),
                       .num_loops = ods_linalg_num_loops(op),
                       .on_tensors = ods_linalg_works_on_tensors(op)};
    size_t changes = rewrite(&s, options);
    ods_arena_free(&arena);
    return changes;
}

bool ods_rewrite_structured(OdsOp *root, OdsStrs names, OdsStructuredRewrite *rewrite,
                            const void *options, uint64_t *changes)
{
    ODS_EACH(name, names)
        if (!ods_find_op_info(ods_op_context(root), *name))
            return ods_error(ods_op_loc(root), "'ops' names '%.*s', but there is no such op",
                             ODS_FMT(*name));
    Search search = {.root = root, .names = names};
    bool ok = ods_walk(root, ODS_POST_ORDER, add_if_wanted, &search);
    for (size_t i = 0; ok && i < search.found.count; i++) {
        size_t made = rewrite_one(search.found.data[i], rewrite, options);
        if (changes)
            *changes += made;
    }
    free(search.found.data);
    return ok;
}

/* Indices */

static OdsIndexEntry build_least(OdsBuilder *b, OdsAppliedMap applied)
{
    OdsAffineExprs results = ods_map_results(applied.map);
    if (results.count > 1)
        return ods_unknown_index(ods_affine_min_build(b, applied.map, applied.operands));
    switch (ods_affine_kind(results.data[0])) {
    case ODS_AFFINE_CONSTANT:
        return ods_known_index(ods_affine_value(results.data[0]));
    case ODS_AFFINE_DIM:
        return ods_unknown_index(applied.operands.data[0]);
    default:
        return ods_unknown_index(ods_affine_apply_build(b, applied.map, applied.operands));
    }
}

OdsIndexEntry ods_evaluate_least(OdsBuilder *b, OdsAffineExprs exprs, OdsIndices dims)
{
    OdsComposer c = {.ctx = b->ctx};
    Expr *inputs = ODS_NEW_ARRAY(&c.arena, Expr, dims.count);
    Expr *results = ODS_NEW_ARRAY(&c.arena, Expr, exprs.count);
    for (size_t i = 0; i < dims.count; i++)
        inputs[i] = dims.data[i].value ? ods_composer_dim(&c, dims.data[i].value)
                                       : ods_affine_constant(b->ctx, dims.data[i].number);
    for (size_t i = 0; i < exprs.count; i++)
        results[i] = ods_composer_simplify(
            &c, ods_affine_replace(exprs.data[i], (OdsAffineExprs){inputs, dims.count},
                                   (OdsAffineExprs){0}));
    OdsIndexEntry least =
        build_least(b, ods_composer_export(&c, (OdsAffineExprs){results, exprs.count}));
    ods_composer_free(&c);
    return least;
}

OdsIndexEntry ods_evaluate(OdsBuilder *b, Expr expr, OdsIndices dims)
{
    return ods_evaluate_least(b, (OdsAffineExprs){&expr, 1}, dims);
}

bool ods_is_rising(Expr expr)
{
    Expr lhs = ods_affine_lhs(expr), rhs = ods_affine_rhs(expr);
    switch (ods_affine_kind(expr)) {
    case ODS_AFFINE_ADD:
        return ods_is_rising(lhs) && ods_is_rising(rhs);
    case ODS_AFFINE_MUL:
        return ods_is_rising(lhs) && ods_affine_kind(rhs) == ODS_AFFINE_CONSTANT &&
               ods_affine_value(rhs) > 0;
    default:
        return !lhs;
    }
}

OdsIndexEntry ods_size_of_dim(OdsBuilder *b, OdsValue *shaped, int64_t dim)
{
    const OdsType *type = ods_value_type(shaped);
    if (ods_type_dim(type, dim) != ODS_DYNAMIC)
        return ods_known_index(ods_type_dim(type, dim));
    OdsOp *maker = ods_value_defining_op(shaped);
    if (ods_memref_subview_cast(maker).base || ods_tensor_extract_slice_cast(maker).base) {
        OdsIndexList sizes = ods_slice_of(maker).sizes;
        if (sizes.numbers.count == ods_type_shape(type).count)
            return ods_index_at(sizes, (size_t)dim);
    }
    OdsValue *position = ods_index_constant(b, dim);
    return ods_unknown_index(ods_type_is_tensor(type) ? ods_tensor_dim_build(b, shaped, position)
                                                      : ods_memref_dim_build(b, shaped, position));
}

int64_t ods_static_extent(const OdsStructured *s, size_t loop)
{
    Expr index = ods_affine_dim(s->b->ctx, (unsigned)loop);
    for (size_t i = 0; i < s->maps.count; i++) {
        OdsInts shape = ods_linalg_shape(s->operands.data[i]);
        for (size_t dim = 0; dim < shape.count; dim++)
            if (ods_map_results(s->maps.data[i]).data[dim] == index &&
                shape.data[dim] != ODS_DYNAMIC)
                return shape.data[dim];
    }
    return ODS_DYNAMIC;
}

OdsIndexEntry ods_build_extent(const OdsStructured *s, size_t loop)
{
    int64_t known = ods_static_extent(s, loop);
    OdsLinalgExtent extent = ods_linalg_loop_extent(s->op, loop);
    return known != ODS_DYNAMIC ? ods_known_index(known)
                                : ods_size_of_dim(s->b, extent.operand, extent.dim);
}

/* Operands */

OdsValues ods_subscripts_at(const OdsStructured *s, size_t operand, const OdsIndexEntry *point)
{
    OdsAffineExprs exprs = ods_map_results(s->maps.data[operand]);
    OdsValue **subscripts = ODS_NEW_ARRAY(s->arena, OdsValue *, exprs.count);
    for (size_t i = 0; i < exprs.count; i++)
        subscripts[i] = ods_index_as_value(
            s->b, ods_evaluate(s->b, exprs.data[i], (OdsIndices){point, s->num_loops}));
    return (OdsValues){subscripts, exprs.count};
}

OdsValue *ods_element_of_operand(const OdsStructured *s, size_t operand, OdsValue *source,
                                 const OdsIndexEntry *point)
{
    if (!ods_is_indexed(source))
        return source;
    OdsValues subscripts = ods_subscripts_at(s, operand, point);
    return s->on_tensors ? ods_tensor_extract_build(s->b, source, subscripts)
                         : ods_memref_load_build(s->b, source, subscripts);
}

OdsValue *ods_take_slice(OdsBuilder *b, OdsValue *whole, OdsSlice slice)
{
    const OdsType *type = ods_value_type(whole);
    if (ods_type_is_tensor(type))
        return ods_tensor_extract_slice_build(b, ods_type_with_shape(type, slice.sizes.numbers),
                                              whole, ODS_SLICE_ARGUMENTS(slice));
    return ods_memref_subview_build(b, ods_sliced_memref(type, slice, NULL), whole,
                                    ODS_SLICE_ARGUMENTS(slice));
}
