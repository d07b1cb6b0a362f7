/* Copies are made in two steps, the second of which rewires them, since a use may come before its
 * definition. */
#include "ir/queries.h"

struct OdsMapping {
    OdsMap copies;
};

OdsMapping *ods_mapping_create(void)
{
    return ods_alloc_zeroed(1, sizeof(OdsMapping));
}

void ods_mapping_destroy(OdsMapping *mapping)
{
    if (mapping)
        ods_map_free(&mapping->copies);
    free(mapping);
}

void ods_mapping_add_value(OdsMapping *mapping, const OdsValue *from, OdsValue *to)
{
    ods_map_put(&mapping->copies, from, to);
}

void ods_mapping_add_block(OdsMapping *mapping, const OdsBlock *from, OdsBlock *to)
{
    ods_map_put(&mapping->copies, from, to);
}

static void *mapped(const OdsMapping *mapping, void *original)
{
    void *copy = ods_map_get(&mapping->copies, original);
    return copy ? copy : original;
}

OdsValue *ods_mapped_value(const OdsMapping *mapping, OdsValue *value)
{
    return mapped(mapping, value);
}

OdsBlock *ods_mapped_block(const OdsMapping *mapping, OdsBlock *block)
{
    return mapped(mapping, block);
}

static OdsOp *copy_op(const OdsOp *op, OdsMapping *mapping);

static void copy_blocks(const OdsRegion *from, OdsRegion *to, OdsMapping *mapping)
{
    ODS_EACH_BLOCK(block, from) {
        OdsBlock *copy = ods_block_create(block->ctx);
        ods_block_move(copy, to, NULL);
        ods_mapping_add_block(mapping, block, copy);
        ODS_EACH(argument, ods_block_arguments(block))
            ods_mapping_add_value(
                mapping, *argument,
                ods_block_add_argument(copy, (*argument)->type, ods_value_loc(*argument)));
        ODS_EACH_OP(op, block)
            ods_op_move(copy_op(op, mapping), copy, NULL);
    }
}

static OdsOp *copy_op(const OdsOp *op, OdsMapping *mapping)
{
    OdsOp *copy = ods_op_create_flat(&(OdsFlatOp){
        .kind = op->kind,
        .loc = op->loc,
        .operands = ods_op_operands(op),
        .results = ods_types_of(ods_op_results(op)),
        .slots = op->slots,
        .discardable = op->discardable,
        .num_regions = op->num_regions,
        .successors = ods_op_successors(op),
    });
    for (size_t i = 0; i < op->num_results; i++)
        ods_mapping_add_value(mapping, ods_op_result(op, i), ods_op_result(copy, i));
    for (size_t i = 0; i < op->num_regions; i++)
        copy_blocks(ods_op_region(op, i), ods_op_region(copy, i), mapping);
    return copy;
}

static OdsWalkStep rewire(OdsOp *op, void *mapping)
{
    for (size_t i = 0; i < op->num_operands; i++)
        ods_op_set_operand(op, i, mapped(mapping, op->operands[i]));
    for (size_t i = 0; i < op->num_successors; i++)
        ods_op_set_successor(op, i, mapped(mapping, ods_op_successor(op, i)));
    return ODS_WALK_ON;
}

OdsOp *ods_op_clone(const OdsOp *op, OdsMapping *mapping)
{
    OdsMapping own = {0};
    mapping = mapping ? mapping : &own;
    OdsOp *copy = copy_op(op, mapping);
    ods_walk(copy, ODS_PRE_ORDER, rewire, mapping);
    ods_map_free(&own.copies);
    return copy;
}

void ods_region_clone_into(const OdsRegion *from, OdsRegion *to, OdsMapping *mapping)
{
    OdsMapping own = {0};
    mapping = mapping ? mapping : &own;
    /* Built aside, since `to` may be `from` or lie inside it. */
    OdsRegion copies = {0};
    copy_blocks(from, &copies, mapping);
    ODS_EACH_BLOCK(block, &copies)
        ODS_EACH_OP(op, block)
            ods_walk(op, ODS_PRE_ORDER, rewire, mapping);
    ods_region_take_blocks(to, &copies);
    ods_map_free(&own.copies);
}
