/* --convert-linalg-to-loops and its kin: the body moves into a nest, between loads and stores. */
#include "ods/dialects/memref-dialect.h"
#include "passes/linalg/structured.h"

typedef enum { SEQUENTIAL, AFFINE, PARALLEL } Style;

typedef struct {
    const OdsStructured *s;
    Style style;
    OdsIndexEntry *extents, *point;
    OdsValue **indices; /* the point's values */
    ODS_VEC(OdsOp *) loops;
} Nest;

static bool has_affine_bounds(const Nest *n)
{
    for (size_t i = 0; i < n->s->num_loops; i++)
        if (n->extents[i].value && !ods_affine_is_valid_symbol(n->extents[i].value, n->s->op))
            return false;
    return true;
}

static OdsOp *begin_affine_loop(OdsBuilder *b, OdsIndexEntry extent)
{
    if (!extent.value)
        return ods_affine_for_begin_range(b, 0, extent.number, 1, (OdsValues){0}).base;
    const OdsAffineExpr *symbol = ods_affine_symbol(b->ctx, 0);
    OdsAppliedMap lower = {.map = ods_constant_map(b->ctx, 0)};
    OdsAppliedMap upper = {ods_affine_map(b->ctx, 0, 1, (OdsAffineExprs){&symbol, 1}),
                           ODS_VALUES(extent.value)};
    return ods_affine_for_begin(b, lower, upper, 1, (OdsValues){0}).base;
}

/* The loop numbered `first`. An scf.parallel also takes the parallel loops that follow it. */
static OdsOp *begin_loop(const Nest *n, size_t first)
{
    const OdsStructured *s = n->s;
    if (n->style == AFFINE)
        return begin_affine_loop(s->b, n->extents[first]);
    OdsValue *zero = ods_index_constant(s->b, 0);
    OdsValue *one = ods_index_constant(s->b, 1);
    if (n->style == SEQUENTIAL || ods_linalg_is_reduction(s->op, first))
        return ods_scf_for_begin(s->b, zero, ods_index_as_value(s->b, n->extents[first]), one,
                                 (OdsValues){0})
            .base;
    OdsValue **zeros = ODS_NEW_ARRAY(s->arena, OdsValue *, 3 * s->num_loops);
    OdsValue **ends = zeros + s->num_loops, **ones = ends + s->num_loops;
    size_t count = 0;
    for (; first + count < s->num_loops && !ods_linalg_is_reduction(s->op, first + count);
         count++) {
        zeros[count] = zero;
        ends[count] = ods_index_as_value(s->b, n->extents[first + count]);
        ones[count] = one;
    }
    return ods_scf_parallel_begin(s->b, (OdsValues){zeros, count}, (OdsValues){ends, count},
                                  (OdsValues){ones, count}, (OdsValues){0})
        .base;
}

static void begin_nest(Nest *n)
{
    for (size_t loop = 0; loop < n->s->num_loops;) {
        ODS_ARENA_PUSH(n->s->arena, &n->loops, begin_loop(n, loop));
        ODS_EACH(index, ods_body_arguments(ODS_LAST(&n->loops))) {
            n->indices[loop] = *index;
            n->point[loop++] = ods_unknown_index(*index);
        }
    }
}

static void end_nest(Nest *n)
{
    while (n->loops.count) {
        OdsOp *loop = ODS_POP(&n->loops);
        if (n->style == AFFINE)
            ods_affine_for_end(n->s->b, ods_affine_for_cast(loop), (OdsValues){0});
        else if (ods_scf_for_cast(loop).base)
            ods_scf_for_end(n->s->b, ods_scf_for_cast(loop), (OdsValues){0});
        else
            ods_scf_parallel_end(n->s->b, ods_scf_parallel_cast(loop), (OdsValues){0}, NULL, NULL);
    }
}

static OdsValue *load(const Nest *n, size_t operand)
{
    const OdsStructured *s = n->s;
    OdsValue *source = s->operands.data[operand];
    if (n->style != AFFINE || !ods_is_indexed(source))
        return ods_element_of_operand(s, operand, source, n->point);
    return ods_affine_load_build(s->b, ods_type_element(ods_value_type(source)), source,
                                 (OdsValues){n->indices, s->num_loops}, s->maps.data[operand]);
}

static void store(const Nest *n, size_t operand, OdsValue *element)
{
    const OdsStructured *s = n->s;
    OdsValue *target = s->operands.data[operand];
    if (n->style == AFFINE)
        ods_affine_store_build(s->b, element, target, (OdsValues){n->indices, s->num_loops},
                               s->maps.data[operand]);
    else
        ods_memref_store_build(s->b, element, target, ods_subscripts_at(s, operand, n->point));
}

static void move_body(const Nest *n)
{
    const OdsStructured *s = n->s;
    for (size_t i = 0; i < s->operands.count; i++) {
        OdsValue *argument = ods_block_argument(s->body, i);
        if (ods_value_first_use(argument))
            ods_replace_uses(argument, load(n, i));
    }
    ODS_EACH_OP(op, s->body) {
        OdsLinalgIndexOp index = ods_linalg_index_cast(op);
        if (index.base)
            ods_replace_with(op, ODS_VALUES(n->indices[ods_linalg_index_get_dim(index)]));
    }
    ods_splice_body(s->b, s->body, (OdsValues){0});
    for (size_t i = 0; i < s->outputs.count; i++)
        store(n, s->num_inputs + i, ods_yielded_by(s->body).data[i]);
}

static size_t lower(const OdsStructured *s, const void *style)
{
    if (s->on_tensors)
        return 0;
    Nest n = {.s = s,
              .style = *(const Style *)style,
              .extents = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops),
              .point = ODS_NEW_ARRAY(s->arena, OdsIndexEntry, s->num_loops),
              .indices = ODS_NEW_ARRAY(s->arena, OdsValue *, s->num_loops)};
    for (size_t i = 0; i < s->num_loops; i++)
        n.extents[i] = ods_build_extent(s, i);
    if (n.style == AFFINE && !has_affine_bounds(&n))
        n.style = SEQUENTIAL;
    begin_nest(&n);
    move_body(&n);
    end_nest(&n);
    ods_op_erase(s->op);
    return 1;
}

static bool lower_all(OdsOp *root, Style style)
{
    return ods_rewrite_structured(root, (OdsStrs){0}, lower, &style, NULL);
}

bool ods_convert_linalg_to_loops_pass(OdsOp *op)
{
    return lower_all(op, SEQUENTIAL);
}

bool ods_convert_linalg_to_affine_loops_pass(OdsOp *op)
{
    return lower_all(op, AFFINE);
}

bool ods_convert_linalg_to_parallel_loops_pass(OdsOp *op)
{
    return lower_all(op, PARALLEL);
}
