/* The public queries that are a load or two, defined where libods can inline them. Other code calls
 * the copies in queries.c, and so never depends on the layout. */
#ifndef ODS_IR_QUERIES_H
#define ODS_IR_QUERIES_H

#include "ir/layout.h"
#include "ir/storage.h"

/* Types */

ODS_QUERY OdsTypeKind ods_type_kind(const OdsType *type)
{
    return type ? type->node.kind : ODS_TYPE_NULL;
}

ODS_QUERY OdsContext *ods_type_context(const OdsType *type)
{
    return type ? type->node.ctx : NULL;
}

ODS_QUERY bool ods_type_is_integer(const OdsType *type, unsigned width)
{
    return ods_type_kind(type) == ODS_TYPE_INTEGER &&
           (width == ODS_ANY_WIDTH || type->payload[0] == width);
}

ODS_QUERY bool ods_type_is_signless(const OdsType *type, unsigned width)
{
    return ods_type_is_integer(type, width) && type->node.tag == ODS_SIGNLESS;
}

ODS_QUERY bool ods_type_is_shaped(const OdsType *type)
{
    return type && type->node.kind >= ODS_TYPE_VECTOR &&
           type->node.kind <= ODS_TYPE_UNRANKED_MEMREF;
}

/* Attributes */

ODS_QUERY OdsAttrKind ods_attr_kind(const OdsAttr *attr)
{
    return attr ? attr->node.kind : ODS_ATTR_NULL;
}

ODS_QUERY OdsStr ods_string_value(const OdsAttr *attr)
{
    return ods_attr_kind(attr) == ODS_ATTR_STRING ? ods_stored_string(attr) : (OdsStr){"", 0};
}

ODS_QUERY const OdsType *ods_type_value(const OdsAttr *attr)
{
    return ods_attr_kind(attr) == ODS_ATTR_TYPE ? attr->node.ref : NULL;
}

ODS_QUERY OdsNamedAttrs ods_dictionary_entries(const OdsAttr *attr)
{
    return ods_attr_kind(attr) == ODS_ATTR_DICTIONARY ? ods_stored_entries(attr)
                                                      : (OdsNamedAttrs){0};
}

/* Values */

ODS_QUERY const OdsType *ods_value_type(const OdsValue *value)
{
    return value ? value->type : NULL;
}

ODS_QUERY OdsOp *ods_value_defining_op(const OdsValue *value)
{
    return value && !value->is_argument ? value->owner : NULL;
}

ODS_QUERY OdsUse *ods_value_first_use(const OdsValue *value)
{
    return value ? value->first_use : NULL;
}

ODS_QUERY OdsUse *ods_use_next(const OdsUse *use)
{
    return use ? use->next : NULL;
}

ODS_QUERY OdsOp *ods_use_op(const OdsUse *use)
{
    return use->op;
}

/* Regions and blocks */

ODS_QUERY OdsBlock *ods_region_entry(const OdsRegion *region)
{
    return region ? region->first : NULL;
}

ODS_QUERY OdsOp *ods_region_parent(const OdsRegion *region)
{
    return region ? region->op : NULL;
}

ODS_QUERY OdsValues ods_block_arguments(const OdsBlock *block)
{
    return block ? (OdsValues){block->arguments, block->num_arguments} : (OdsValues){0};
}

ODS_QUERY OdsValue *ods_block_argument(const OdsBlock *block, size_t index)
{
    return block && index < block->num_arguments ? block->arguments[index] : NULL;
}

ODS_QUERY OdsOp *ods_block_first_op(const OdsBlock *block)
{
    return block ? block->first : NULL;
}

ODS_QUERY OdsOp *ods_block_last_op(const OdsBlock *block)
{
    return block ? block->last : NULL;
}

ODS_QUERY OdsRegion *ods_block_region(const OdsBlock *block)
{
    return block ? block->region : NULL;
}

ODS_QUERY OdsOp *ods_block_parent(const OdsBlock *block)
{
    return ods_region_parent(ods_block_region(block));
}

ODS_QUERY OdsBlock *ods_block_next(const OdsBlock *block)
{
    return block ? block->next : NULL;
}

/* Ops */

ODS_QUERY OdsContext *ods_op_context(const OdsOp *op)
{
    return op->kind->ctx;
}

ODS_QUERY const OdsOpInfo *ods_op_info(const OdsOp *op)
{
    return op ? op->kind->info : NULL;
}

ODS_QUERY bool ods_op_has_trait(const OdsOp *op, OdsTrait trait)
{
    return op && (op->kind->traits & trait);
}

ODS_QUERY OdsValues ods_op_operands(const OdsOp *op)
{
    return (OdsValues){op->operands, op->num_operands};
}

ODS_QUERY OdsValues ods_op_results(const OdsOp *op)
{
    return (OdsValues){ods_result_list(op), op->num_results};
}

ODS_QUERY OdsRegions ods_op_regions(const OdsOp *op)
{
    return (OdsRegions){ods_region_list(op), op->num_regions};
}

ODS_QUERY OdsBlocks ods_op_successors(const OdsOp *op)
{
    return (OdsBlocks){ods_successor_list(op), op->num_successors};
}

ODS_QUERY OdsValue *ods_op_operand(const OdsOp *op, size_t index)
{
    return index < op->num_operands ? op->operands[index] : NULL;
}

ODS_QUERY OdsValue *ods_op_result(const OdsOp *op, size_t index)
{
    return index < op->num_results ? ods_result_list(op)[index] : NULL;
}

ODS_QUERY OdsRegion *ods_op_region(const OdsOp *op, size_t index)
{
    return index < op->num_regions ? ods_region_list(op)[index] : NULL;
}

ODS_QUERY OdsBlock *ods_op_block(const OdsOp *op)
{
    return op ? op->block : NULL;
}

ODS_QUERY OdsOp *ods_op_parent(const OdsOp *op)
{
    return ods_block_parent(ods_op_block(op));
}

ODS_QUERY OdsOp *ods_op_next(const OdsOp *op)
{
    return op ? op->next : NULL;
}

#endif
