/* Carries out a function's plan. A tensor's users get its buffer as soon as there is one, so each
 * op finds memrefs as its operands. */
#include "passes/bufferize/rewrite.h"

#include "dialects/common/regions.h"
#include "ods/dialects/bufferization-dialect.h"
#include "ods/dialects/scf-dialect.h"
#include "ods/dialects/vector-dialect.h"

bool ods_replace_with_buffer(OdsOp *op, OdsValue *buffer)
{
    return buffer && ods_replace_with(op, ODS_VALUES(buffer));
}

bool ods_rewrite_update(OdsBufferizer *z, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    OdsValues results = ods_op_results(op);
    ODS_VEC(const OdsType *) others = {0};
    ODS_EACH(result, results)
        if (!ods_is_tensor(*result))
            ODS_ARENA_PUSH(z->bb.arena, &others, ods_value_type(*result));
    size_t destination = ods_run_start(op, ods_destinations(op)), other = 0;
    OdsOp *copy = ods_rebuild_with_results(op, (OdsTypes){others.data, others.count});
    ODS_EACH(result, results) {
        while (ods_is_tensor(*result) && !step->operands[destination].type)
            destination++;
        ods_replace_uses(*result, ods_is_tensor(*result) ? ods_op_operand(copy, destination++)
                                                         : ods_op_result(copy, other++));
    }
    ods_op_erase(op);
    return ods_verify(copy) ||
           ods_note(ods_op_loc(copy), "to be bufferized, a destination-style op must take memrefs "
                                      "of any strided layout, and then give no tensor");
}

const OdsTensorRule ods_destination_style_rule = {NULL, ODS_ROLE_UPDATES, NULL, ods_rewrite_update};

/* Ops that stay on tensors */

static void bridge_to_buffers(OdsBufferizer *z, OdsValues values)
{
    ODS_EACH(value, values) {
        if (!ods_is_tensor(*value) || !ods_value_first_use(*value))
            continue;
        const OdsType *tensor = ods_value_type(*value);
        const OdsType *type = z->unknown_is_dense ? ods_dense_memref(tensor, NULL)
                                                  : ods_any_layout_memref(tensor, NULL);
        OdsValue *buffer = ods_bufferization_to_buffer_build_attrs(&z->bb.b, type, *value,
                                                                   ods_unit_attr(z->bb.b.ctx));
        ods_replace_uses(*value, buffer);
        ods_op_set_operand(ods_value_defining_op(buffer), 0, *value);
    }
}

static void bridge_to_tensor(OdsBuilder *b, OdsOp *op, size_t operand, const OdsType *type)
{
    OdsValue *buffer = ods_op_operand(op, operand);
    OdsOp *bridge = ods_value_defining_op(buffer);
    bool leads_back = ods_op_is(bridge, &ods_bufferization_to_buffer_info) &&
                      ods_op_operand_type(bridge, 0) == type;
    ods_op_set_operand(op, operand,
                       leads_back ? ods_op_operand(bridge, 0)
                                  : ods_bufferization_to_tensor_build(b, type, buffer));
    if (leads_back && !ods_op_has_uses(bridge))
        ods_op_erase(bridge);
}

static bool enter_opaque(OdsBufferizer *z, OdsPlanStep *step)
{
    for (size_t i = 0; i < ods_op_operands(step->op).count; i++)
        if (step->operands[i].type)
            bridge_to_tensor(&z->bb.b, step->op, i, step->operands[i].type);
    ODS_EACH(region, ods_op_regions(step->op)) {
        if (!ods_region_entry(*region))
            continue;
        ods_insert_at_start(&z->bb.b, ods_region_entry(*region));
        bridge_to_buffers(z, ods_block_arguments(z->bb.b.block));
    }
    return true;
}

static bool leave_opaque(OdsBufferizer *z, OdsPlanStep *step)
{
    if (step->parent) {
        ods_insert_after(&z->bb.b, step->op);
        bridge_to_buffers(z, ods_op_results(step->op));
    }
    return true;
}

const OdsTensorRule ods_opaque_rule = {NULL, ODS_ROLE_OPAQUE, enter_opaque, leave_opaque};

/* The driver */

/* Before the op, unless it is in a region that has no room for others. */
static OdsBuilder builder_for_copies(OdsOp *op)
{
    OdsOp *parent = ods_op_parent(op);
    OdsBuilder b = ods_builder_before(op);
    if (ods_op_is(parent, &ods_vector_mask_info) ||
        ods_op_is(parent, &ods_scf_forall_in_parallel_info))
        ods_insert_before(&b, parent);
    return b;
}

static bool place_operands(OdsBufferizer *z, const OdsPlanStep *step)
{
    z->bb.b = builder_for_copies(step->op);
    for (size_t i = 0; i < ods_op_operands(step->op).count; i++) {
        OdsPlacement placement = step->operands[i].placement;
        if (placement == ODS_IN_PLACE)
            continue;
        OdsValue *old = ods_op_operand(step->op, i);
        const OdsType *type = ods_value_type(old);
        OdsValue *buffer =
            placement == ODS_ON_NEW_BUFFER && ods_type_has_rank(type)
                ? ods_allocate_like(&z->bb, old)
                : ods_copy_buffer(&z->bb, old,
                                  ods_dense_memref(type, ods_memref_memory_space(type)));
        if (!buffer)
            return false;
        ods_op_set_operand(step->op, i, buffer);
    }
    return true;
}

/* Whatever jumps to these blocks gives them dense buffers. */
static void convert_inner_blocks(const OdsOp *op)
{
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH_BLOCK(block, *region)
            ODS_EACH(argument, ods_block_arguments(block))
                if (ods_block_previous(block) && ods_is_tensor(*argument))
                    ods_value_set_type(*argument,
                                       ods_dense_memref(ods_value_type(*argument), NULL));
}

static bool apply(OdsBufferizer *z, OdsPlanStep *step,
                  bool (*rule)(OdsBufferizer *z, OdsPlanStep *step))
{
    z->bb.b = ods_builder_before(step->op);
    return !rule || rule(z, step);
}

static bool rewrite_step(OdsBufferizer *z, OdsPlanStep *step)
{
    if (!place_operands(z, step) || !apply(z, step, step->rule->enter))
        return false;
    convert_inner_blocks(step->op);
    for (size_t i = step->start + 1; i <= step->end; i = z->function->steps.data[i]->end + 1)
        if (!rewrite_step(z, z->function->steps.data[i]))
            return false;
    return apply(z, step, step->rule->rewrite);
}

bool ods_rewrite_function(OdsBufferizer *z, OdsFunctionPlan *function)
{
    OdsOp *table = ods_nearest_symbol_table(ods_op_parent(function->op));
    if (table != z->table) {
        ods_map_free(&z->globals);
        z->globals = (OdsMap){0};
        z->table = table;
    }
    z->function = function;
    return rewrite_step(z, function->steps.data[0]);
}
