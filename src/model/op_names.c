/* The C names of an op's accessors and constants. They are claimed, so that a clash with another
 * op's is reported here and not by the C compiler. */
#include "model/c_names.h"
#include "model/op_reader.h"

const char *ods_raw_attr_name(OdsModel *model, const OdsOpDef *op, const OdsPart *attr)
{
    return ods_unused_part_name(model, op, ODS_JOIN(model, attr->c_name, "_attr"));
}

const char *ods_subgroup_name(OdsModel *model, const OdsOpDef *op, const OdsPart *group)
{
    return ods_unused_part_name(model, op, ODS_JOIN(model, group->c_name, "_part"));
}

const char *ods_part_constant(OdsModel *model, const OdsOpDef *op, const OdsPart *part)
{
    static const char *const kinds[] = {
        [ODS_PART_OPERAND] = "_OPERAND_",     [ODS_PART_RESULT] = "_RESULT_",
        [ODS_PART_ATTR] = "_ATTR_",           [ODS_PART_REGION] = "_REGION_",
        [ODS_PART_SUCCESSOR] = "_SUCCESSOR_",
    };
    bool is_marked = *part->c_name && strchr(part->c_name, '\0')[-1] == '_';
    return ODS_JOIN(model, ods_upper_case(model, op->c_prefix), kinds[part->kind],
                    ods_upper_case(model, part->c_name), is_marked ? "_" : "");
}

/* The op's own getter of each part has been claimed with the part. */
static void claim_argument_names(OdsOpReader *reader, const OdsPart *part)
{
    ods_claim_op_name(reader, "_set_", part->c_name);
    ods_claim_op_name(reader, "_adaptor_get_", part->c_name);
    if (!part->attr && !part->part_sizes)
        return;
    const char *name = part->attr ? ods_raw_attr_name(reader->model, reader->op, part)
                                  : ods_subgroup_name(reader->model, reader->op, part);
    ods_claim_op_name(reader, "_get_", name);
    ods_claim_op_name(reader, "_adaptor_get_", name);
    if (part->attr)
        ods_claim_op_name(reader, "_set_", name);
}

void ods_claim_accessor_names(OdsOpReader *reader)
{
    OdsModel *model = reader->model;
    const OdsOpDef *op = reader->op;
    size_t errors = td_error_count(model->records);
    ODS_EACH(part, op->arguments)
        if (td_error_count(model->records) == errors)
            claim_argument_names(reader, *part);
    ODS_EACH(part, op->successors)
        if ((*part)->multiplicity == ODS_ONE)
            ods_claim_op_name(reader, "_set_", (*part)->c_name);
    if (!op->hooks[ODS_OP_PARSE].name)
        return;
    for (OdsPartKind kind = 0; kind < ODS_NUM_PART_KINDS; kind++)
        ODS_EACH(part, ods_parts_of(op, kind))
            ods_claim_name(model, ods_part_constant(model, op, *part), td_span(op->record),
                           reader->what);
}
