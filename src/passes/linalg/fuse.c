/* --linalg-fuse-elementwise-ops: computes a tensor's elements where they are read, so that the
 * tensor is never stored. Both ops are known through the structured interface alone. */
#include "dialects/common/regions.h"
#include "ods/dialects/affine-dialect.h"
#include "ods/dialects/linalg-dialect.h"
#include "ods/dialects/tensor-dialect.h"
#include "ods/ods.h"
#include "passes/passes.h"
#include "support/vec.h"

/* Each fusion copies its producer's body, so a long chain would take quadratic time; and values
 * that are each used twice would take exponential space. */
enum { MAX_FUSED_OPS = 256 };

typedef struct {
    OdsValue *value;
    const OdsAttr *map; /* from the consumer's loops */
} Access;

typedef struct {
    OdsOp *producer, *consumer;
    OdsValue *result;        /* of the producer */
    const OdsAttr *read_at;  /* the map that the consumer reads it by */
    const OdsAttr *to_loops; /* from the consumer's loops to the producer's */
    bool keeps_result;       /* for other users: the fused op gives it too */
    ODS_VEC(Access) operands;
    size_t num_inputs;
    OdsArena arena;
} Fusion;

static OdsBlock *body_of(OdsOp *op)
{
    return ods_linalg_structured_op_get_body(op);
}

static Access access_of(OdsOp *op, size_t operand)
{
    OdsAttrs maps = ods_array_elements(ods_linalg_structured_op_get_indexing_maps(op));
    return (Access){ods_op_operand(op, operand), maps.data[operand]};
}

static Access producer_access(const Fusion *f, size_t operand)
{
    Access access = access_of(f->producer, operand);
    return (Access){access.value, ods_map_compose(access.map, f->to_loops)};
}

static size_t result_operand(const Fusion *f)
{
    return ods_linalg_num_inputs(f->producer) + ods_value_index(f->result);
}

static bool is_fused_input(const Fusion *f, size_t operand)
{
    Access access = access_of(f->consumer, operand);
    return operand < ods_linalg_num_inputs(f->consumer) && access.value == f->result &&
           access.map == f->read_at;
}

static bool is_read(OdsOp *op, size_t operand)
{
    return ods_value_first_use(ods_block_argument(body_of(op), operand)) != NULL;
}

/* Deciding */

static bool is_on_tensors(OdsOp *op)
{
    return op && ods_linalg_structured_op_is(op) && ods_op_results(op).count &&
           ods_linalg_works_on_tensors(op);
}

/* Each step gives one element of each output. */
static bool is_elementwise(OdsOp *op)
{
    for (size_t loop = 0; loop < ods_linalg_num_loops(op); loop++)
        if (ods_linalg_is_reduction(op, loop))
            return false;
    for (size_t i = ods_linalg_num_inputs(op); i < ods_op_operands(op).count; i++)
        if (!ods_map_is_permutation(access_of(op, i).map))
            return false;
    return ods_op_is_effect_free(op);
}

static size_t count_ops(OdsBlock *block)
{
    size_t count = 0;
    ODS_EACH_OP(op, block)
        count++;
    return count;
}

/* Whether the body only passes on a value, as a fill, a transpose and a broadcast do. */
static bool is_free_to_repeat(OdsOp *op)
{
    return ods_is_bare(body_of(op));
}

static bool is_before(const OdsOp *op, const OdsOp *user)
{
    while (user && ods_op_block(user) != ods_op_block(op))
        user = ods_op_parent(user);
    return user && user != op && ods_op_is_before(op, user);
}

/* A producer with other users is not computed twice, unless that is free: the fused op gives them
 * its result, which takes them to come later and each element to be reached once. */
static bool plan_other_uses(Fusion *f)
{
    bool is_shared = false, can_serve = ods_map_is_permutation(f->read_at);
    for (size_t loop = 0; loop < ods_linalg_num_loops(f->consumer); loop++)
        can_serve &= !ods_linalg_is_reduction(f->consumer, loop);
    if (is_free_to_repeat(f->producer))
        return true;
    ODS_EACH(result, ods_op_results(f->producer)) {
        ODS_EACH_USE(use, *result) {
            if (ods_use_op(use) == f->consumer && is_fused_input(f, ods_use_index(use)))
                continue;
            if (!can_serve || *result != f->result || !is_before(f->consumer, ods_use_op(use)))
                return false;
            is_shared = true;
        }
    }
    f->keeps_result = is_shared;
    return true;
}

/* Where the access is among the inputs; their number if it is not. */
static size_t find_input(const Fusion *f, Access access)
{
    size_t i = 0;
    while (i < f->num_inputs &&
           (f->operands.data[i].value != access.value || f->operands.data[i].map != access.map))
        i++;
    return i;
}

static void add_input(Fusion *f, Access access)
{
    if (find_input(f, access) == f->num_inputs) {
        ODS_ARENA_PUSH(&f->arena, &f->operands, access);
        f->num_inputs++;
    }
}

static void list_operands(Fusion *f)
{
    size_t num_inputs = ods_linalg_num_inputs(f->consumer);
    for (size_t i = 0; i < num_inputs; i++) {
        if (!is_fused_input(f, i)) {
            add_input(f, access_of(f->consumer, i));
            continue;
        }
        for (size_t j = 0; j < ods_op_operands(f->producer).count; j++)
            if (is_read(f->producer, j))
                add_input(f, producer_access(f, j));
    }
    for (size_t i = num_inputs; i < ods_op_operands(f->consumer).count; i++)
        ODS_ARENA_PUSH(&f->arena, &f->operands, access_of(f->consumer, i));
    if (f->keeps_result)
        ODS_ARENA_PUSH(&f->arena, &f->operands, producer_access(f, result_operand(f)));
}

/* Whether each loop would still get its size from an operand. */
static bool has_all_extents(Fusion *f)
{
    size_t num_loops = ods_linalg_num_loops(f->consumer), found = 0;
    bool *has_extent = ODS_NEW_ARRAY(&f->arena, bool, num_loops);
    ODS_EACH(operand, f->operands) {
        ODS_EACH(subscript, ods_map_results(operand->map)) {
            if (ods_affine_kind(*subscript) != ODS_AFFINE_DIM)
                continue;
            found += !has_extent[ods_affine_value(*subscript)];
            has_extent[ods_affine_value(*subscript)] = true;
        }
    }
    return found == num_loops;
}

static bool plan_fusion(Fusion *f)
{
    if (!is_on_tensors(f->producer) || ods_op_block(f->producer) != ods_op_block(f->consumer) ||
        !is_elementwise(f->producer) ||
        count_ops(body_of(f->producer)) + count_ops(body_of(f->consumer)) > MAX_FUSED_OPS)
        return false;
    const OdsAttr *written_at = access_of(f->producer, result_operand(f)).map;
    f->to_loops = ods_map_compose(ods_map_inverse_permutation(written_at), f->read_at);
    if (!f->to_loops || ods_map_num_symbols(f->to_loops) || !plan_other_uses(f))
        return false;
    list_operands(f);
    return has_all_extents(f);
}

/* Building */

/* A loop of the producer, in terms of the consumer's. */
static OdsValue *build_index(Fusion *f, OdsBuilder *b, uint64_t loop)
{
    const OdsAffineExpr *index = ods_map_results(f->to_loops).data[loop];
    if (ods_affine_kind(index) == ODS_AFFINE_DIM)
        return ods_linalg_index_build(b, (uint64_t)ods_affine_value(index));
    unsigned num_loops = ods_map_num_dims(f->to_loops);
    OdsValue **loops = ODS_NEW_ARRAY(&f->arena, OdsValue *, num_loops);
    for (unsigned i = 0; i < num_loops; i++)
        loops[i] = ods_linalg_index_build(b, i);
    return ods_affine_apply_build(b,
                                  ods_affine_map(b->ctx, num_loops, 0, (OdsAffineExprs){&index, 1}),
                                  (OdsValues){loops, num_loops});
}

/* Copies op's body to b, and returns its terminator, whose operands are mapped too. */
static OdsOp *copy_body(Fusion *f, OdsBuilder *b, OdsOp *op, OdsMapping *mapping)
{
    OdsOp *yield = ods_block_last_op(body_of(op));
    ODS_EACH_OP(inner, body_of(op)) {
        OdsLinalgIndexOp index = ods_linalg_index_cast(inner);
        if (index.base && op == f->producer)
            ods_mapping_add_value(mapping, ods_op_result(inner, 0),
                                  build_index(f, b, ods_linalg_index_get_dim(index)));
        else if (inner != yield)
            ods_insert(b, ods_op_clone(inner, mapping));
    }
    return yield;
}

static void build_body(Fusion *f, OdsBuilder *b, OdsOp *fused)
{
    OdsMapping *mapping = ods_mapping_create();
    OdsValues elements = ods_block_arguments(b->block);
    ODS_EACH(argument, ods_block_arguments(body_of(f->producer))) {
        size_t i = ods_value_index(*argument);
        if (is_read(f->producer, i))
            ods_mapping_add_value(mapping, *argument,
                                  elements.data[find_input(f, producer_access(f, i))]);
    }
    OdsOp *yield = copy_body(f, b, f->producer, mapping);
    OdsValue *produced =
        ods_mapped_value(mapping, ods_op_operand(yield, ods_value_index(f->result)));

    size_t num_inputs = ods_linalg_num_inputs(f->consumer);
    ODS_EACH(argument, ods_block_arguments(body_of(f->consumer))) {
        size_t i = ods_value_index(*argument);
        size_t position = i < num_inputs ? find_input(f, access_of(f->consumer, i))
                                         : f->num_inputs + i - num_inputs;
        ods_mapping_add_value(mapping, *argument,
                              is_fused_input(f, i) ? produced : elements.data[position]);
    }
    ODS_VEC(OdsValue *) yielded = {0};
    ODS_EACH(value, ods_op_operands(copy_body(f, b, f->consumer, mapping)))
        ODS_ARENA_PUSH(&f->arena, &yielded, ods_mapped_value(mapping, *value));
    if (f->keeps_result)
        ODS_ARENA_PUSH(&f->arena, &yielded, produced);
    ods_linalg_end(b, fused, (OdsValues){yielded.data, yielded.count});
    ods_mapping_destroy(mapping);
}

static OdsOp *build_fused(Fusion *f)
{
    size_t count = f->operands.count, num_loops = ods_linalg_num_loops(f->consumer);
    OdsValue **values = ODS_NEW_ARRAY(&f->arena, OdsValue *, count);
    const OdsAttr **maps = ODS_NEW_ARRAY(&f->arena, const OdsAttr *, count);
    bool *is_reduction = ODS_NEW_ARRAY(&f->arena, bool, num_loops);
    for (size_t i = 0; i < count; i++) {
        values[i] = f->operands.data[i].value;
        maps[i] = f->operands.data[i].map;
    }
    for (size_t loop = 0; loop < num_loops; loop++)
        is_reduction[loop] = ods_linalg_is_reduction(f->consumer, loop);

    OdsBuilder b = ods_builder_before(f->consumer);
    OdsOp *fused =
        ods_linalg_begin_generic(&b, (OdsValues){values, f->num_inputs},
                                 (OdsValues){values + f->num_inputs, count - f->num_inputs},
                                 (OdsAttrs){maps, count}, (OdsBools){is_reduction, num_loops});
    build_body(f, &b, fused);

    OdsValues results = ods_op_results(fused);
    if (f->keeps_result)
        ods_replace_uses(f->result, results.data[--results.count]);
    ods_replace_with(f->consumer, results);
    if (!ods_op_has_uses(f->producer))
        ods_op_erase(f->producer);
    return fused;
}

/* The op that takes the consumer's place, or NULL if none of its inputs can be fused. */
static OdsOp *fuse_an_input(OdsOp *consumer)
{
    OdsOp *fused = NULL;
    for (size_t i = 0; !fused && i < ods_linalg_num_inputs(consumer); i++) {
        Access input = access_of(consumer, i);
        Fusion f = {.producer = ods_value_defining_op(input.value),
                    .consumer = consumer,
                    .result = input.value,
                    .read_at = input.map};
        if (plan_fusion(&f))
            fused = build_fused(&f);
        ods_arena_free(&f.arena);
    }
    return fused;
}

/* A named op that reduces, such as a matmul, is worth more to later passes than a fusion. */
static bool may_consume(OdsOp *op)
{
    return is_on_tensors(op) && (!ods_linalg_named_op_is(op) || is_elementwise(op));
}

/* Asking for a size is no reason to keep a result: its destination has the same. */
static void redirect_size_queries(OdsOp *op)
{
    size_t num_inputs = ods_linalg_num_inputs(op);
    ODS_EACH(result, ods_op_results(op))
        ODS_EACH_USE(use, *result)
            if (ods_op_is(ods_use_op(use), &ods_tensor_dim_info))
                ods_op_set_operand(ods_use_op(use), 0,
                                   ods_op_operand(op, num_inputs + ods_value_index(*result)));
}

static OdsWalkStep fuse_inputs(OdsOp *op, void *data)
{
    OdsLinalgFuseElementwiseOpsPassStatistics *statistics = data;
    if (is_on_tensors(op))
        redirect_size_queries(op);
    if (may_consume(op))
        while ((op = fuse_an_input(op)))
            statistics->fused++;
    return ODS_WALK_ON;
}

bool ods_linalg_fuse_elementwise_ops_pass(OdsOp *op,
                                          OdsLinalgFuseElementwiseOpsPassStatistics *statistics)
{
    return ods_walk(op, ODS_POST_ORDER, fuse_inputs, statistics);
}
