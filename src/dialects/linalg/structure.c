/* What holds of every structured op: queries, effects and the verifier. */
#include "dialects/linalg/structure.h"

#include <inttypes.h>
#include <stdlib.h>

#include "dialects/linalg/named.h"
#include "ods/interfaces.h"
#include "support/vec.h"

static bool is_indexed(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_RANKED_TENSOR) || ods_type_is(type, ODS_TYPE_MEMREF);
}

const OdsType *ods_linalg_scalar_type(const OdsType *operand)
{
    return is_indexed(operand) ? ods_type_element(operand) : operand;
}

OdsInts ods_linalg_shape(const OdsValue *operand)
{
    const OdsType *type = ods_value_type(operand);
    return is_indexed(type) ? ods_type_shape(type) : (OdsInts){0};
}

size_t ods_linalg_num_inputs(OdsOp *op)
{
    return ods_op_operands(op).count - ods_destination_style_op_get_dps_inits(op).count;
}

size_t ods_linalg_num_loops(OdsOp *op)
{
    return ods_array_elements(ods_linalg_structured_op_get_iterator_types(op)).count;
}

bool ods_linalg_is_reduction(OdsOp *op, size_t loop)
{
    OdsAttrs iterators = ods_array_elements(ods_linalg_structured_op_get_iterator_types(op));
    return loop < iterators.count &&
           ods_enum_attr_value(iterators.data[loop]) == ODS_LINALG_ITERATOR_TYPE_REDUCTION;
}

static bool has_operand(OdsOp *op, bool (*is_wanted)(const OdsType *type))
{
    ODS_EACH(operand, ods_op_operands(op))
        if (is_wanted(ods_value_type(*operand)))
            return true;
    return false;
}

bool ods_linalg_works_on_tensors(OdsOp *op)
{
    return has_operand(op, ods_type_is_tensor) && !has_operand(op, ods_type_is_base_memref);
}

OdsLinalgExtent ods_linalg_loop_extent(OdsOp *op, size_t loop)
{
    OdsAttrs maps = ods_array_elements(ods_linalg_structured_op_get_indexing_maps(op));
    const OdsAffineExpr *index = ods_affine_dim(ods_op_context(op), (unsigned)loop);
    for (size_t i = 0; i < maps.count; i++) {
        OdsAffineExprs subscripts = ods_map_results(maps.data[i]);
        for (size_t dim = 0; dim < subscripts.count; dim++)
            if (subscripts.data[dim] == index)
                return (OdsLinalgExtent){ods_op_operand(op, i), (int64_t)dim};
    }
    return (OdsLinalgExtent){0};
}

/* Maps and iterators */

static const OdsAttr *iterators_of(OdsContext *ctx, const bool *is_reduction, size_t count)
{
    const OdsAttr **kinds = ods_alloc(count, sizeof *kinds);
    for (size_t i = 0; i < count; i++)
        kinds[i] = ods_linalg_iterator_type_attr_get(ctx, is_reduction && is_reduction[i]
                                                              ? ODS_LINALG_ITERATOR_TYPE_REDUCTION
                                                              : ODS_LINALG_ITERATOR_TYPE_PARALLEL);
    const OdsAttr *array = ods_array_attr(ctx, (OdsAttrs){kinds, count});
    free(kinds);
    return array;
}

const OdsAttr *ods_linalg_iterators(OdsContext *ctx, OdsBools is_reduction)
{
    return iterators_of(ctx, is_reduction.data, is_reduction.count);
}

static const OdsAttr *parallel_iterators(OdsContext *ctx, size_t count)
{
    return iterators_of(ctx, NULL, count);
}

static unsigned last_rank(OdsOp *op)
{
    return (unsigned)ods_linalg_shape(ods_op_operand(op, ods_op_operands(op).count - 1)).count;
}

const OdsAttr *ods_linalg_elementwise_maps(OdsOp *op)
{
    OdsContext *ctx = ods_op_context(op);
    unsigned rank = last_rank(op);
    ODS_VEC(const OdsAttr *) maps = {0};
    ODS_EACH(operand, ods_op_operands(op))
        ODS_PUSH(&maps,
                 ods_minor_identity_map(ctx, rank, ods_linalg_shape(*operand).count ? rank : 0));
    const OdsAttr *array = ods_array_attr(ctx, (OdsAttrs){maps.data, maps.count});
    free(maps.data);
    return array;
}

const OdsAttr *ods_linalg_elementwise_iterators(OdsOp *op)
{
    return parallel_iterators(ods_op_context(op), last_rank(op));
}

/* Hooks that the ops share */

void ods_linalg_visit_effects(OdsOp *op, OdsEffectVisitor visitor)
{
    OdsValues operands = ods_op_operands(op);
    OdsBlock *body = ods_linalg_structured_op_get_body(op);
    size_t num_inputs = ods_linalg_num_inputs(op);
    for (size_t i = 0; i < operands.count; i++) {
        OdsValue *operand = operands.data[i], *element = ods_block_argument(body, i);
        if (!ods_type_is_base_memref(ods_value_type(operand)))
            continue;
        if (!element || ods_value_first_use(element))
            visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_READ, .value = operand});
        if (i >= num_inputs)
            visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_WRITE, .value = operand});
    }
}

void ods_linalg_name_arguments(OdsOp *op, OdsRegion *region, OdsNamer *namer)
{
    const char *output = ods_linalg_generic_cast(op).base ? "out" : "init";
    size_t num_inputs = ods_linalg_num_inputs(op);
    ODS_EACH(argument, ods_block_arguments(ods_region_entry(region)))
        ods_name_value(namer, *argument, ods_value_index(*argument) < num_inputs ? "in" : output);
}

/* The verifier */

static bool verify_maps(OdsOp *op, OdsAttrs maps, size_t num_loops)
{
    OdsValues operands = ods_op_operands(op);
    if (maps.count != operands.count)
        return ods_op_error(op, "needs an indexing map for each of %zu operands, but has %zu",
                            operands.count, maps.count);
    for (size_t i = 0; i < maps.count; i++) {
        const OdsAttr *map = maps.data[i];
        size_t rank = ods_linalg_shape(operands.data[i]).count;
        if (ods_map_num_symbols(map))
            return ods_op_error(op, "indexing map #%zu must have no symbols, but is '%s'", i,
                                ods_attr_text(map));
        if (ods_map_num_dims(map) != num_loops)
            return ods_op_error(op, "has %zu loops, but indexing map #%zu takes %u", num_loops, i,
                                ods_map_num_dims(map));
        if (ods_map_results(map).count != rank)
            return ods_op_error(op, "operand #%zu has rank %zu, but its map gives %zu subscripts",
                                i, rank, ods_map_results(map).count);
    }
    return true;
}

typedef struct {
    bool is_found;
    int64_t size;
} Loop;

/* The subscript at the first step or the last; ODS_DYNAMIC if it overflows or divides by zero. */
static int64_t subscript_at(const OdsAffineExpr *subscript, OdsAffineExprs step)
{
    const OdsAffineExpr *value = ods_affine_replace(subscript, step, (OdsAffineExprs){0});
    return ods_affine_kind(value) == ODS_AFFINE_CONSTANT ? ods_affine_value(value) : ODS_DYNAMIC;
}

static bool verify_reach(OdsOp *op, size_t operand, const OdsAttr *map, OdsAffineExprs first_step,
                         OdsAffineExprs last_step)
{
    OdsInts shape = ods_linalg_shape(ods_op_operand(op, operand));
    for (size_t dim = 0; dim < shape.count; dim++) {
        const OdsAffineExpr *subscript = ods_map_results(map).data[dim];
        int64_t size = shape.data[dim];
        int64_t first = subscript_at(subscript, first_step);
        int64_t last = subscript_at(subscript, last_step);
        if (size == ODS_DYNAMIC || size == 0 || first == ODS_DYNAMIC || last == ODS_DYNAMIC)
            continue;
        if (ods_affine_kind(subscript) == ODS_AFFINE_DIM && last != size - 1)
            return ods_op_error(op,
                                "loop %" PRId64 " has %" PRId64 " steps, but dimension %zu of "
                                "operand #%zu has size %" PRId64,
                                ods_affine_value(subscript), last + 1, dim, operand, size);
        if (first < 0 || last < 0 || first >= size || last >= size)
            return ods_op_error(op,
                                "dimension %zu of operand #%zu has size %" PRId64
                                ", but is indexed from %" PRId64 " to %" PRId64,
                                dim, operand, size, first, last);
    }
    return true;
}

/* Every loop must have a size; if all are static, the operands must fit them. */
static bool verify_loops(OdsOp *op, OdsAttrs maps, size_t count, OdsArena *scratch)
{
    Loop *loops = ODS_NEW_ARRAY(scratch, Loop, count);
    for (size_t i = 0; i < maps.count; i++) {
        const int64_t *size = ods_linalg_shape(ods_op_operand(op, i)).data;
        ODS_EACH(subscript, ods_map_results(maps.data[i])) {
            if (ods_affine_kind(*subscript) == ODS_AFFINE_DIM &&
                !loops[ods_affine_value(*subscript)].is_found)
                loops[ods_affine_value(*subscript)] = (Loop){true, *size};
            size++;
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!loops[i].is_found)
            return ods_op_error(op, "loop %zu has no size: no operand is indexed by it alone", i);

    const OdsAffineExpr **first = ODS_NEW_ARRAY(scratch, const OdsAffineExpr *, count);
    const OdsAffineExpr **last = ODS_NEW_ARRAY(scratch, const OdsAffineExpr *, count);
    for (size_t i = 0; i < count; i++) {
        if (loops[i].size == ODS_DYNAMIC)
            return true;
        first[i] = ods_affine_constant(ods_op_context(op), 0);
        last[i] = ods_affine_constant(ods_op_context(op), loops[i].size - 1);
    }
    for (size_t i = 0; i < maps.count; i++)
        if (!verify_reach(op, i, maps.data[i], (OdsAffineExprs){first, count},
                          (OdsAffineExprs){last, count}))
            return false;
    return true;
}

/* That `scalars` has an element of each of `operands`. */
static bool verify_scalars(OdsOp *op, OdsValues scalars, const char *scalar_noun,
                           OdsValues operands, const char *operand_noun)
{
    if (scalars.count != operands.count)
        return ods_op_error(op, "needs one %s for each of %zu %ss, but has %zu", scalar_noun,
                            operands.count, operand_noun, scalars.count);
    for (size_t i = 0; i < scalars.count; i++) {
        const OdsType *wanted = ods_linalg_scalar_type(ods_value_type(operands.data[i]));
        const OdsType *found = ods_value_type(scalars.data[i]);
        if (found != wanted)
            return ods_op_error(op, "%s #%zu must have its %s's element type '%s', but has '%s'",
                                scalar_noun, i, operand_noun, ods_type_text(wanted),
                                ods_type_text(found));
    }
    return true;
}

static bool verify_body(OdsOp *op)
{
    OdsBlock *body = ods_linalg_structured_op_get_body(op);
    OdsOp *yield = ods_linalg_yield_cast(ods_block_last_op(body)).base;
    if (!yield)
        return ods_op_error(op, "needs a body that ends with 'linalg.yield'");
    return verify_scalars(op, ods_block_arguments(body), "body argument", ods_op_operands(op),
                          "operand") &&
           verify_scalars(yield, ods_op_operands(yield), "value",
                          ods_destination_style_op_get_dps_inits(op), "output");
}

bool ods_linalg_verify_structure(OdsOp *op)
{
    if (ods_op_operands(op).count &&
        has_operand(op, ods_type_is_tensor) == has_operand(op, ods_type_is_base_memref))
        return ods_op_error(op, "must work on either tensors or memrefs, but has operands %s",
                            ods_types_text(ods_types_of(ods_op_operands(op))));
    OdsAttrs maps = ods_array_elements(ods_linalg_structured_op_get_indexing_maps(op));
    size_t num_loops = ods_linalg_num_loops(op);
    OdsArena scratch = {0};
    bool is_valid = verify_maps(op, maps, num_loops) &&
                    verify_loops(op, maps, num_loops, &scratch) && verify_body(op);
    ods_arena_free(&scratch);
    return is_valid;
}

static bool verify_is_in_body(OdsOp *op)
{
    return ods_linalg_structured_op_is(ods_op_parent(op)) ||
           ods_op_error(op, "must be directly in the body of a structured op");
}

bool ods_linalg_yield_verify(OdsLinalgYieldOp op)
{
    return verify_is_in_body(op.base);
}

bool ods_linalg_index_verify(OdsLinalgIndexOp op)
{
    if (!verify_is_in_body(op.base))
        return false;
    uint64_t loop = ods_linalg_index_get_dim(op);
    size_t num_loops = ods_linalg_num_loops(ods_op_parent(op.base));
    return loop < num_loops ||
           ods_op_error(op.base, "asks for loop %" PRIu64 ", but there are %zu", loop, num_loops);
}

bool ods_linalg_verify_op_attr(OdsOp *op, OdsNamedAttr attr)
{
    OdsStr name = ods_string_value(attr.name);
    return ods_str_is(name, ODS_LINALG_MEMOIZED_MAPS) ||
           ods_op_error(op, "has the attribute '%.*s', which linalg does not define",
                        ODS_FMT(name));
}
