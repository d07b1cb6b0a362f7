/* How C code reaches an op's parts. */
#include "model/op.h"

OdsParts ods_parts_of(const OdsOpDef *op, OdsPartKind kind)
{
    const OdsParts *all[] = {&op->operands, &op->results, &op->attrs, &op->regions,
                             &op->successors};
    return *all[kind];
}

const char *ods_part_kind_name(OdsPartKind kind)
{
    static const char *const names[] = {"operand", "result", "attribute", "region", "successor"};
    return names[kind];
}

static const OdsPart *find_part(const OdsOpDef *op, const char *name, bool in_c)
{
    for (OdsPartKind kind = 0; kind < ODS_NUM_PART_KINDS; kind++)
        ODS_EACH(part, ods_parts_of(op, kind))
            if (strcmp(in_c ? (*part)->c_name : (*part)->name, name) == 0)
                return *part;
    return NULL;
}

const OdsPart *ods_find_part(const OdsOpDef *op, const char *name)
{
    return *name ? find_part(op, name, false) : NULL;
}

const char *ods_unused_part_name(OdsModel *model, const OdsOpDef *op, const char *name)
{
    return find_part(op, name, true) ? ODS_JOIN(model, name, "_") : name;
}

const OdsCType *ods_part_type(const OdsPart *part)
{
    static const OdsCKind kinds[] = {
        [ODS_PART_OPERAND] = ODS_C_VALUE,   [ODS_PART_RESULT] = ODS_C_VALUE,
        [ODS_PART_ATTR] = ODS_C_ATTR,       [ODS_PART_REGION] = ODS_C_REGION,
        [ODS_PART_SUCCESSOR] = ODS_C_BLOCK,
    };
    const OdsCType *one = ods_c_type(kinds[part->kind]);
    return part->multiplicity >= ODS_MANY ? ods_c_slice_of(one) : one;
}

static const char *call(OdsModel *model, const char *function, const char *owner,
                        const OdsPart *part)
{
    return ODS_JOIN(model, function, "(", owner, ", ", ods_decimal(model, part->index), ")");
}

static const char *whole_group(OdsModel *model, const char *function, const char *owner,
                               const OdsPart *part)
{
    const char *group = call(model, function, owner, part);
    return part->multiplicity >= ODS_MANY ? group : ODS_JOIN(model, "ods_first_value(", group, ")");
}

static bool has_default(const OdsPart *part)
{
    return part->attr && part->attr->default_value.text;
}

const char *ods_read_part_of(OdsModel *model, const char *op, const OdsPart *part)
{
    bool is_one = part->multiplicity == ODS_ONE, is_direct = is_one && part->has_fixed_place;
    switch (part->kind) {
    case ODS_PART_OPERAND:
        return is_direct ? call(model, "ods_op_operand", op, part)
                         : whole_group(model, "ods_op_operand_group", op, part);
    case ODS_PART_RESULT:
        return is_direct ? call(model, "ods_op_result", op, part)
                         : whole_group(model, "ods_op_result_group", op, part);
    case ODS_PART_ATTR:
        return call(model, has_default(part) ? "ods_op_slot_or_default" : "ods_op_slot", op, part);
    case ODS_PART_REGION:
        return call(model, is_one ? "ods_op_region" : "ods_op_regions_from", op, part);
    default:
        return call(model, is_one ? "ods_op_successor" : "ods_op_successors_from", op, part);
    }
}

OdsCode ods_read_part(OdsModel *model, const OdsPart *part)
{
    return (OdsCode){.text = ods_read_part_of(model, "op", part), .type = ods_part_type(part)};
}

const char *ods_read_adaptor_part(OdsModel *model, const char *adaptor, const OdsPart *part)
{
    if (part->kind == ODS_PART_OPERAND)
        return whole_group(model, "ods_adaptor_operand_group", adaptor, part);
    return call(model, has_default(part) ? "ods_adaptor_slot_or_default" : "ods_adaptor_slot",
                adaptor, part);
}
