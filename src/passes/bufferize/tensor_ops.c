/* The rules for the ops that make, view and copy tensors. */
#include "dialects/common/extents.h"
#include "dialects/common/regions.h"
#include "dialects/common/scalars.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/bufferization-dialect.h"
#include "ods/dialects/tensor-dialect.h"
#include "ods/dialects/vector-dialect.h"
#include "ods/loops.h"
#include "ods/ods.h"
#include "passes/bufferize/rewrite.h"

static const OdsType *dense_result(const OdsOp *op)
{
    return ods_dense_memref(ods_op_result_type(op, 0), NULL);
}

static size_t rank_of(const OdsValue *value)
{
    return ods_type_shape(ods_value_type(value)).count;
}

static OdsIndexEntry sum(OdsBuilder *b, OdsIndexEntry x, OdsIndexEntry y)
{
    int64_t total = ods_extent_sum(x.number, y.number);
    if (total != ODS_DYNAMIC)
        return ods_known_index(total);
    if (x.number == 0 || y.number == 0)
        return x.number == 0 ? y : x;
    OdsValue *left = ods_index_as_value(b, x);
    return (OdsIndexEntry){ODS_DYNAMIC, ods_arith_addi_build(b, left, ods_index_as_value(b, y))};
}

static OdsIndexEntry *sizes_of(OdsBufferizer *z, OdsValue *buffer)
{
    OdsIndexEntry *sizes = ODS_NEW_ARRAY(z->bb.arena, OdsIndexEntry, rank_of(buffer));
    for (size_t dim = 0; dim < rank_of(buffer); dim++)
        sizes[dim] = ods_buffer_size(&z->bb.b, buffer, dim);
    return sizes;
}

/* Memory for op's result, given all its sizes. */
static OdsValue *allocate_result(OdsBufferizer *z, const OdsOp *op, const OdsIndexEntry *sizes)
{
    OdsInts shape = ods_type_shape(ods_op_result_type(op, 0));
    ODS_VEC(OdsValue *) dynamic = {0};
    for (size_t dim = 0; dim < shape.count; dim++)
        if (shape.data[dim] == ODS_DYNAMIC)
            ODS_ARENA_PUSH(z->bb.arena, &dynamic, ods_index_as_value(&z->bb.b, sizes[dim]));
    return ods_allocate(&z->bb, dense_result(op), (OdsValues){dynamic.data, dynamic.count});
}

/* Filling a buffer */

typedef struct {
    OdsValue *buffer;
    OdsScfParallelOp loop; /* none for rank 0 */
    OdsValues indices;
} Filling;

static Filling begin_filling(OdsBufferizer *z, OdsValue *buffer)
{
    OdsBuilder *b = &z->bb.b;
    size_t rank = rank_of(buffer);
    if (!rank)
        return (Filling){.buffer = buffer};
    OdsValue **from = ODS_NEW_ARRAY(z->bb.arena, OdsValue *, 3 * rank);
    OdsValue **to = from + rank, **by = to + rank, *zero = ods_index_constant(b, 0),
             *one = ods_index_constant(b, 1);
    for (size_t dim = 0; dim < rank; dim++) {
        from[dim] = zero;
        to[dim] = ods_index_as_value(b, ods_buffer_size(b, buffer, dim));
        by[dim] = one;
    }
    OdsScfParallelOp loop = ods_scf_parallel_begin(
        b, (OdsValues){from, rank}, (OdsValues){to, rank}, (OdsValues){by, rank}, (OdsValues){0});
    return (Filling){buffer, loop, ods_scf_parallel_indices(loop)};
}

static void end_filling(OdsBuilder *b, Filling filling, OdsValue *element)
{
    ods_memref_store_build(b, element, filling.buffer, filling.indices);
    ods_scf_parallel_end(b, filling.loop, (OdsValues){0}, NULL, NULL);
}

static void fill_from_body(OdsBufferizer *z, OdsValue *buffer, OdsOp *op)
{
    Filling filling = begin_filling(z, buffer);
    ods_splice_body(&z->bb.b, ods_body_of(op), filling.indices);
    end_filling(&z->bb.b, filling, ods_yielded_by(ods_body_of(op)).data[0]);
}

/* Making tensors */

static bool rewrite_empty(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    return ods_replace_with_buffer(op, ods_allocate(&z->bb, dense_result(op), ods_op_operands(op)));
}

static bool rewrite_alloc_tensor(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsBufferizationAllocTensorOp op = {step->op};
    OdsValue *original = ods_bufferization_alloc_tensor_get_copy(op);
    const OdsAttr *space = ods_op_attr(op.base, "memory_space");
    const OdsType *type =
        ods_dense_memref(ods_op_result_type(op.base, 0),
                         space ? space : ods_memref_memory_space(ods_value_type(original)));
    if (!ods_type_has_rank(type))
        return ods_op_error(op.base, "cannot be bufferized: it needs a rank, and a memory space "
                                     "that a memref can have");
    return ods_replace_with_buffer(
        op.base, original ? ods_copy_buffer(&z->bb, original, type)
                          : ods_allocate(&z->bb, type,
                                         ods_bufferization_alloc_tensor_get_dynamic_sizes(op)));
}

static bool rewrite_splat(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsTensorSplatOp op = {step->op};
    OdsValue *buffer =
        ods_allocate(&z->bb, dense_result(op.base), ods_tensor_splat_get_dynamic_sizes(op));
    end_filling(&z->bb.b, begin_filling(z, buffer), ods_tensor_splat_get_input(op));
    return ods_replace_with_buffer(op.base, buffer);
}

static bool rewrite_generate(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsValue *buffer = ods_allocate(&z->bb, dense_result(step->op), ods_op_operands(step->op));
    fill_from_body(z, buffer, step->op);
    return ods_replace_with_buffer(step->op, buffer);
}

static bool rewrite_from_elements(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsValue *buffer = ods_allocate(&z->bb, dense_result(step->op), (OdsValues){0});
    OdsInts shape = ods_type_shape(ods_value_type(buffer));
    OdsValues elements = ods_op_operands(step->op);
    OdsValue **numbers = ODS_NEW_ARRAY(z->bb.arena, OdsValue *, elements.count);
    OdsValue **indices = ODS_NEW_ARRAY(z->bb.arena, OdsValue *, shape.count);
    for (size_t i = 0; i < elements.count; i++) {
        size_t rest = i;
        for (size_t dim = shape.count; dim-- > 0; rest /= (size_t)shape.data[dim]) {
            size_t index = rest % (size_t)shape.data[dim];
            if (!numbers[index])
                numbers[index] = ods_index_constant(&z->bb.b, (int64_t)index);
            indices[dim] = numbers[index];
        }
        ods_memref_store_build(&z->bb.b, elements.data[i], buffer,
                               (OdsValues){indices, shape.count});
    }
    return ods_replace_with_buffer(step->op, buffer);
}

static bool rewrite_pad(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsBuilder *b = &z->bb.b;
    OdsTensorPadOp op = {step->op};
    OdsValue *source = ods_tensor_pad_get_source(op);
    OdsIndexList low = {ods_tensor_pad_get_static_low(op), ods_tensor_pad_get_low(op)};
    OdsIndexList high = {ods_tensor_pad_get_static_high(op), ods_tensor_pad_get_high(op)};
    OdsIndexEntry *sizes = sizes_of(z, source);
    OdsIndexEntry *offsets = ODS_NEW_ARRAY(z->bb.arena, OdsIndexEntry, rank_of(source));
    OdsIndexEntry *padded = ODS_NEW_ARRAY(z->bb.arena, OdsIndexEntry, rank_of(source));
    for (size_t dim = 0; dim < rank_of(source); dim++) {
        offsets[dim] = ods_next_index(&low);
        padded[dim] = sum(b, sum(b, offsets[dim], sizes[dim]), ods_next_index(&high));
    }
    OdsValue *buffer = allocate_result(z, op.base, padded);
    fill_from_body(z, buffer, op.base);
    ods_memref_copy_build(b, source, ods_buffer_window(&z->bb, buffer, offsets, sizes));
    return ods_replace_with_buffer(op.base, buffer);
}

static bool rewrite_concat(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsBuilder *b = &z->bb.b;
    OdsValues parts = ods_op_operands(step->op);
    size_t dim = ods_tensor_concat_get_dim((OdsTensorConcatOp){step->op});
    OdsIndexEntry *whole = sizes_of(z, parts.data[0]);
    for (size_t i = 1; i < parts.count; i++)
        whole[dim] = sum(b, whole[dim], ods_buffer_size(b, parts.data[i], dim));
    OdsValue *buffer = allocate_result(z, step->op, whole);
    OdsIndexEntry *offsets = ODS_NEW_ARRAY(z->bb.arena, OdsIndexEntry, rank_of(buffer));
    for (size_t i = 0; i < parts.count; i++) {
        OdsIndexEntry *sizes = sizes_of(z, parts.data[i]);
        ods_memref_copy_build(b, parts.data[i], ods_buffer_window(&z->bb, buffer, offsets, sizes));
        if (i + 1 < parts.count)
            offsets[dim] = sum(b, offsets[dim], sizes[dim]);
    }
    return ods_replace_with_buffer(step->op, buffer);
}

/* The op, on single elements. */
static OdsValue *on_scalars(OdsBuilder *b, const OdsOp *op, OdsValues scalars)
{
    const OdsType *type = ods_type_element(ods_op_result_type(op, 0));
    if (ods_op_is(op, &ods_tensor_bitcast_info)) {
        OdsValue *bits = ods_as_signless(b, scalars.data[0]);
        return ods_with_signedness(b, type,
                                   ods_arith_bitcast_build(b, ods_signless_type(type), bits));
    }
    OdsOp *copy = ods_insert(b, ods_op_clone(op, NULL));
    ods_op_splice_operands(copy, 0, scalars.count, scalars);
    ods_value_set_type(ods_op_result(copy, 0), type);
    return ods_op_result(copy, 0);
}

static bool rewrite_elementwise(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    OdsValues operands = ods_op_operands(op);
    OdsValue *like = NULL;
    for (size_t i = 0; i < operands.count; i++) {
        if (step->operands[i].type &&
            !(ods_type_has_rank(step->operands[i].type) && ods_type_has_rank(dense_result(op))))
            return ods_op_error(op, "cannot be bufferized: the rank of its tensors is unknown");
        like = step->operands[i].type ? operands.data[i] : like;
    }
    OdsValue *buffer =
        ods_allocate(&z->bb, dense_result(op), ods_sizes_like(&z->bb, dense_result(op), like));
    Filling filling = begin_filling(z, buffer);
    OdsValue **scalars = ODS_NEW_ARRAY(z->bb.arena, OdsValue *, operands.count);
    for (size_t i = 0; i < operands.count; i++)
        scalars[i] = step->operands[i].type
                         ? ods_memref_load_build(&z->bb.b, operands.data[i], filling.indices)
                         : operands.data[i];
    end_filling(&z->bb.b, filling, on_scalars(&z->bb.b, op, (OdsValues){scalars, operands.count}));
    return ods_replace_with_buffer(op, buffer);
}

const OdsTensorRule ods_elementwise_rule = {NULL, ODS_ROLE_READS, NULL, rewrite_elementwise};

/* Such as __constant_2x3xf32. */
static const OdsAttr *name_for_constant(OdsBufferizer *z, const OdsType *type)
{
    const char *name = "__constant_";
    ODS_EACH(size, ods_type_shape(type))
        name = ods_arena_format(z->bb.arena, "%s%lldx", name, (long long)*size);
    name = ods_arena_format(z->bb.arena, "%s%s", name, ods_type_text(ods_type_element(type)));
    return ods_string_attr(z->bb.b.ctx, ods_str(name));
}

static bool rewrite_constant(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsContext *ctx = z->bb.b.ctx;
    const OdsType *type = dense_result(step->op);
    const OdsAttr *elements = ods_value_constant(ods_op_result(step->op, 0));
    const OdsAttr *name = ods_map_get(&z->globals, elements);
    if (!name) {
        OdsBuilder detached = {.ctx = ctx, .loc = z->bb.b.loc};
        OdsMemrefGlobalOp global = ods_memref_global_build_attrs(
            &detached, name_for_constant(z, type), ods_string_attr(ctx, ods_str("private")),
            ods_type_attr(type), elements, ods_unit_attr(ctx), z->bb.alignment);
        name = ods_insert_symbol(z->symbols, z->table, global.base);
        ods_op_move(global.base, ods_op_block(global.base),
                    ods_op_parent(z->function->op) == z->table ? z->function->op : NULL);
        ods_map_put(&z->globals, elements, name);
    }
    return ods_replace_with_buffer(
        step->op, ods_memref_get_global_build(&z->bb.b, type, ods_string_value(name)));
}

/* Shapes and elements */

static bool rewrite_rank(OdsBufferizer *z, OdsPlanStep *step)
{
    return ods_replace_with_buffer(step->op,
                                   ods_memref_rank_build(&z->bb.b, ods_op_operand(step->op, 0)));
}

static bool rewrite_dim(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    return ods_replace_with_buffer(
        op, ods_memref_dim_build(&z->bb.b, ods_op_operand(op, 0), ods_op_operand(op, 1)));
}

static bool rewrite_extract(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsTensorExtractOp op = {step->op};
    return ods_replace_with_buffer(
        op.base, ods_memref_load_build(&z->bb.b, ods_tensor_extract_get_tensor(op),
                                       ods_tensor_extract_get_indices(op)));
}

static bool rewrite_insert(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsTensorInsertOp op = {step->op};
    ods_memref_store_build(&z->bb.b, ods_tensor_insert_get_scalar(op),
                           ods_tensor_insert_get_dest(op), ods_tensor_insert_get_indices(op));
    return ods_replace_with_buffer(op.base, ods_tensor_insert_get_dest(op));
}

/* Views. Where the layout allows none, a view of a copy is as good. */

static bool rewrite_cast(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsValue *source = ods_op_operand(step->op, 0);
    const OdsType *type =
        ods_recast_memref(ods_value_type(source), ods_op_result_type(step->op, 0));
    return ods_replace_with_buffer(step->op, ods_cast_buffer(&z->bb.b, source, type));
}

/* The type of an unranked memref does not tell its layout. */
static OdsValue *as_dense(OdsBufferizer *z, OdsValue *buffer)
{
    buffer = ods_with_known_rank(buffer);
    const OdsType *type = ods_value_type(buffer);
    const OdsType *dense = ods_dense_memref(type, ods_memref_memory_space(type));
    return (ods_type_has_rank(type) ? ods_conform_buffer : ods_copy_buffer)(&z->bb, buffer, dense);
}

static bool rewrite_reshape(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsValue *source = as_dense(z, ods_op_operand(step->op, 0));
    OdsValue *shape = as_dense(z, ods_op_operand(step->op, 1));
    const OdsType *type = ods_dense_memref(ods_op_result_type(step->op, 0),
                                           ods_memref_memory_space(ods_value_type(source)));
    return ods_replace_with_buffer(step->op,
                                   ods_memref_reshape_build(&z->bb.b, type, source, shape));
}

/* Between rank 0 and another, a tensor's sizes may be unknown, but a memref's must be seen to be 1.
 */
static const OdsType *with_unit_sizes(OdsBufferizer *z, const OdsType *shaped)
{
    size_t rank = ods_type_shape(shaped).count;
    int64_t *ones = ODS_NEW_ARRAY(z->bb.arena, int64_t, rank);
    for (size_t dim = 0; dim < rank; dim++)
        ones[dim] = 1;
    return ods_type_with_shape(shaped, (OdsInts){ones, rank});
}

static bool rewrite_expand_shape(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsTensorExpandShapeOp op = {step->op};
    OdsValue *source = ods_tensor_expand_shape_get_src(op);
    const OdsAttr *groups = ods_tensor_expand_shape_get_reassociation_attr(op);
    const OdsType *result = ods_op_result_type(op.base, 0);
    OdsIndexList sizes = {ods_tensor_expand_shape_get_static_output_shape(op),
                          ods_tensor_expand_shape_get_output_shape(op)};
    OdsInts shape = ods_type_shape(rank_of(source) ? result : with_unit_sizes(z, result));
    if (!rank_of(source))
        sizes = (OdsIndexList){.numbers = shape};
    const OdsType *type = ods_expanded_memref(ods_value_type(source), groups, shape);
    OdsValue *view =
        ods_memref_expand_shape_build(&z->bb.b, type, source, groups, sizes.values, sizes.numbers);
    return ods_replace_with_buffer(
        op.base, ods_cast_buffer(&z->bb.b, view, ods_recast_memref(type, result)));
}

static bool rewrite_collapse_shape(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsTensorCollapseShapeOp op = {step->op};
    OdsValue *source = ods_tensor_collapse_shape_get_src(op);
    const OdsAttr *groups = ods_tensor_collapse_shape_get_reassociation_attr(op);
    const OdsType *from = ods_value_type(source);
    if (!rank_of(ods_op_result(op.base, 0)))
        source =
            ods_cast_buffer(&z->bb.b, source, ods_recast_memref(from, with_unit_sizes(z, from)));
    if (!ods_memref_is_contiguous(ods_value_type(source)))
        source = as_dense(z, source);
    const OdsType *type = ods_collapsed_memref(ods_value_type(source), groups);
    return ods_replace_with_buffer(op.base,
                                   ods_memref_collapse_shape_build(&z->bb.b, type, source, groups));
}

/* The slice of `whole` that op names, with the rank of `part`. */
static OdsValue *subview(OdsBufferizer *z, OdsOp *op, OdsValue *whole, const OdsType *part)
{
    OdsSlice slice = ods_slice_of(op);
    bool *dropped = ODS_NEW_ARRAY(z->bb.arena, bool, slice.sizes.numbers.count);
    ods_is_rank_reduction(slice.sizes.numbers, ods_type_shape(part), dropped);
    return ods_buffer_slice(&z->bb.b, whole, slice, dropped);
}

static bool rewrite_extract_slice(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    return ods_replace_with_buffer(
        op, subview(z, op, ods_op_operand(op, 0), ods_op_result_type(op, 0)));
}

/* Copies */

/* Erases an op that has put something in `dest`, which is its result if it has one. */
static bool leave_in(OdsOp *op, OdsValue *dest)
{
    return ods_replace_with(op, (OdsValues){&dest, ods_op_results(op).count});
}

static bool rewrite_insert_slice(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsValue *source = ods_op_operand(step->op, 0), *dest = ods_op_operand(step->op, 1);
    if (!step->is_redundant)
        ods_memref_copy_build(&z->bb.b, source, subview(z, step->op, dest, step->operands[0].type));
    return leave_in(step->op, dest);
}

static bool rewrite_materialization(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsValue *source = ods_op_operand(step->op, 0), *dest = ods_op_operand(step->op, 1);
    if (!step->is_redundant && source != dest)
        ods_memref_copy_build(&z->bb.b, source, dest);
    return leave_in(step->op, dest);
}

/* Where tensors meet memrefs */

static bool rewrite_to_tensor(OdsBufferizer *z, OdsPlanStep *step)
{
    (void)z;
    return ods_replace_with_buffer(step->op, ods_op_operand(step->op, 0));
}

static bool rewrite_to_buffer(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    return ods_replace_with_buffer(
        op, ods_conform_buffer(&z->bb, ods_op_operand(op, 0), ods_op_result_type(op, 0)));
}

static bool rewrite_dealloc_tensor(OdsBufferizer *z, OdsPlanStep *step)
{
    ods_memref_dealloc_build(&z->bb.b, ods_op_operand(step->op, 0));
    ods_op_erase(step->op);
    return true;
}

static const OdsTensorRule rules[] = {
    {&ods_arith_constant_info, ODS_ROLE_CONSTANT, NULL, rewrite_constant},
    {&ods_bufferization_alloc_tensor_info, ODS_ROLE_ALLOCATES, NULL, rewrite_alloc_tensor},
    {&ods_bufferization_dealloc_tensor_info, ODS_ROLE_READS, NULL, rewrite_dealloc_tensor},
    {&ods_bufferization_materialize_in_destination_info, ODS_ROLE_MATERIALIZES, NULL,
     rewrite_materialization},
    {&ods_bufferization_to_buffer_info, ODS_ROLE_TO_BUFFER, NULL, rewrite_to_buffer},
    {&ods_bufferization_to_tensor_info, ODS_ROLE_TO_TENSOR, NULL, rewrite_to_tensor},
    {&ods_tensor_bitcast_info, ODS_ROLE_READS, NULL, rewrite_elementwise},
    {&ods_tensor_cast_info, ODS_ROLE_VIEW, NULL, rewrite_cast},
    {&ods_tensor_collapse_shape_info, ODS_ROLE_VIEW, NULL, rewrite_collapse_shape},
    {&ods_tensor_concat_info, ODS_ROLE_READS, NULL, rewrite_concat},
    {&ods_tensor_dim_info, ODS_ROLE_ASKS_SHAPE, NULL, rewrite_dim},
    {&ods_tensor_empty_info, ODS_ROLE_ALLOCATES, NULL, rewrite_empty},
    {&ods_tensor_expand_shape_info, ODS_ROLE_VIEW, NULL, rewrite_expand_shape},
    {&ods_tensor_extract_info, ODS_ROLE_READS, NULL, rewrite_extract},
    {&ods_tensor_extract_slice_info, ODS_ROLE_VIEW, NULL, rewrite_extract_slice},
    {&ods_tensor_from_elements_info, ODS_ROLE_READS, NULL, rewrite_from_elements},
    {&ods_tensor_generate_info, ODS_ROLE_READS, NULL, rewrite_generate},
    {&ods_tensor_insert_info, ODS_ROLE_UPDATES, NULL, rewrite_insert},
    {&ods_tensor_insert_slice_info, ODS_ROLE_INSERTS, NULL, rewrite_insert_slice},
    {&ods_tensor_pad_info, ODS_ROLE_READS, NULL, rewrite_pad},
    {&ods_tensor_parallel_insert_slice_info, ODS_ROLE_INSERTS, NULL, rewrite_insert_slice},
    {&ods_tensor_rank_info, ODS_ROLE_ASKS_SHAPE, NULL, rewrite_rank},
    {&ods_tensor_reshape_info, ODS_ROLE_VIEW, NULL, rewrite_reshape},
    {&ods_tensor_splat_info, ODS_ROLE_READS, NULL, rewrite_splat},
    {&ods_vector_gather_info, ODS_ROLE_READS, NULL, NULL},
    {&ods_vector_scatter_info, ODS_ROLE_UPDATES, NULL, ods_rewrite_update},
};
const OdsTensorRules ods_tensor_op_rules = {rules, ODS_COUNT(rules)};
