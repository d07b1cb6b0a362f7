/* An op's operands, attributes, results, regions and successors. */
#include "model/c_names.h"
#include "model/op_reader.h"
#include "ods/traits.h"

/* Parts are found by a linear search. */
enum { MAX_PARTS_IN_A_LIST = 1000 };

/* One of the dags that list an op's parts. */
typedef struct {
    const char *field, *operator;
    const char *constraint_class, *wanted;
    OdsPartKind kind;
} PartList;

static const PartList part_lists[] = {
    {"arguments", "ins", "TypeConstraint", "a type, an attribute or a property", ODS_PART_OPERAND},
    {"results", "outs", "TypeConstraint", "a type", ODS_PART_RESULT},
    {"regions", "region", "Region", "a region, such as AnyRegion", ODS_PART_REGION},
    {"successors", "successor", "Successor", "a successor, such as AnySuccessor",
     ODS_PART_SUCCESSOR},
};

static TdSpan part_span(const OdsOpDef *op, const OdsPart *part)
{
    return part->field ? td_dag_arg_span(op->record, part->field, part->position)
                       : td_span(op->record);
}

static OdsParts *parts_of_kind(OdsOpDef *op, OdsPartKind kind)
{
    OdsParts *lists[] = {&op->operands, &op->results, &op->attrs, &op->regions, &op->successors};
    return lists[kind];
}

static const char *describe(OdsModel *model, const OdsPart *part)
{
    if (*part->name)
        return ods_text(model, "%s '%s'", ods_part_kind_name(part->kind), part->name);
    return ods_text(model, "%s #%u", ods_part_kind_name(part->kind), part->index);
}

static bool is_distinct(OdsOpReader *reader, const OdsPart *part)
{
    OdsModel *model = reader->model;
    for (OdsPartKind kind = 0; kind <= ODS_PART_SUCCESSOR; kind++)
        ODS_EACH(each, *parts_of_kind(reader->op, kind)) {
            const OdsPart *other = *each;
            if (!*other->name || strcmp(other->c_name, part->c_name) != 0)
                continue;
            TdSpan span = part_span(reader->op, part);
            if (strcmp(other->name, part->name) == 0)
                td_error(model->records, span, "%s has two parts called '%s'", reader->what,
                         part->name);
            else
                td_error(model->records, span, "%s and %s both become '%s_get_%s' in C; rename one",
                         describe(model, part), describe(model, other), reader->op->c_prefix,
                         part->c_name);
            td_note(model->records, part_span(reader->op, other), "the first is here");
            return false;
        }
    return true;
}

static void add_part(OdsOpReader *reader, OdsPart part)
{
    OdsArena *arena = &reader->model->arena;
    OdsParts *parts = parts_of_kind(reader->op, part.kind);
    if (*part.name && !is_distinct(reader, &part)) {
        reader->lacks_parts = true;
        return;
    }
    part.index = (unsigned)parts->count;
    part.has_fixed_place = !parts->count || (ODS_LAST(parts)->has_fixed_place &&
                                             ODS_LAST(parts)->multiplicity == ODS_ONE);
    OdsPart *kept = ods_arena_copy(arena, &part, sizeof part);
    ODS_ARENA_PUSH(arena, parts, kept);
    if (part.field && (part.kind == ODS_PART_OPERAND || part.kind == ODS_PART_ATTR))
        ODS_ARENA_PUSH(arena, &reader->op->arguments, kept);
}

static OdsMultiplicity multiplicity_of_values(const TdRecord *constraint)
{
    if (td_is_a(constraint, "Variadic"))
        return td_is_a(constraint, "VariadicOfVariadic") ? ODS_MANY_OF_MANY : ODS_MANY;
    return td_is_a(constraint, "Optional") ? ODS_ZERO_OR_ONE : ODS_ONE;
}

static void read_constraint(OdsOpReader *reader, OdsPart *part)
{
    OdsModel *model = reader->model;
    const char *user = ODS_JOIN(model, reader->op->c_prefix, "_",
                                *part->name ? part->c_name : ods_part_kind_name(part->kind));
    const OdsConstraint *constraint = NULL;
    switch (part->kind) {
    case ODS_PART_OPERAND:
    case ODS_PART_RESULT:
        part->multiplicity = multiplicity_of_values(part->record);
        part->type = ods_type_rule(model, part->record, user);
        constraint = part->type->constraint;
        break;
    case ODS_PART_ATTR:
        part->attr = ods_attr_rule(model, part->record, user);
        part->multiplicity = part->attr->is_optional ? ODS_ZERO_OR_ONE : ODS_ONE;
        constraint = part->attr->constraint;
        break;
    case ODS_PART_REGION:
        part->multiplicity = td_is_a(part->record, "VariadicRegion") ? ODS_MANY : ODS_ONE;
        constraint = part->region = ods_region_rule(model, part->record, user);
        break;
    case ODS_PART_SUCCESSOR:
        part->multiplicity = td_is_a(part->record, "VariadicSuccessor") ? ODS_MANY : ODS_ONE;
        break;
    }
    if (constraint && constraint->needs_hook)
        reader->op->has_unmapped_constraint = true;
}

static void refuse_class(OdsOpReader *reader, const PartList *list, const OdsPart *part,
                         const TdValue *value)
{
    TdRecords *records = reader->model->records;
    TdRecordList classes = td_superclasses(part->record);
    const char *found = td_value_text(records, value);
    if (classes.count) {
        const char *class_name = td_name(classes.data[classes.count - 1]);
        found = td_is_anonymous(part->record) ? ods_text(reader->model, "of class %s", class_name)
                                              : ods_text(reader->model, "'%s', of class %s",
                                                         td_name(part->record), class_name);
    }
    const char *which = *part->name ? ODS_JOIN(reader->model, "'", part->name, "'")
                                    : ods_text(reader->model, "entry #%u", part->position);
    td_error(records, part_span(reader->op, part), "%s in the %s of %s must be %s, but is %s",
             which, list->field, reader->what, list->wanted, found);
    reader->lacks_parts = true;
}

static OdsPart part_at(OdsOpReader *reader, const PartList *list, const TdValue *dag,
                       size_t position)
{
    const char *name = td_dag_arg_name(dag, position);
    OdsPart part = {
        .kind = list->kind,
        .name = name ? name : "",
        .c_name = name ? ods_snake_case(reader->model, name) : "",
        .record = td_as_def(td_dag_args(dag).data[position]),
        .summary = "",
        .field = list->field,
        .position = (unsigned)position,
    };
    if (td_is_a(part.record, "OpVariable")) {
        part.wrapper = part.record;
        part.summary = td_get_text(part.wrapper, "summary");
        part.record = td_get_def(part.wrapper, "constraint");
    }
    if (list->kind == ODS_PART_OPERAND && !td_is_a(part.record, "TypeConstraint") &&
        (td_is_a(part.record, "Attr") || td_is_a(part.record, "Property")))
        part.kind = ODS_PART_ATTR;
    return part;
}

static void read_part(OdsOpReader *reader, const PartList *list, const TdValue *dag,
                      size_t position)
{
    OdsPart part = part_at(reader, list, dag, position);
    if (part.kind != ODS_PART_ATTR && !td_is_a(part.record, list->constraint_class)) {
        refuse_class(reader, list, &part, td_dag_args(dag).data[position]);
    } else if (part.kind == ODS_PART_ATTR && !*part.name) {
        td_error(reader->model->records, part_span(reader->op, &part),
                 "an attribute of %s has no name; write one after it, as in ':$value'",
                 reader->what);
        reader->lacks_parts = true;
    } else if (!td_is_a(part.record, "DerivedAttr")) {
        ods_warn_if_deprecated(reader->model, reader->op->record, part.record);
        read_constraint(reader, &part);
        add_part(reader, part);
    }
}

static void read_list(OdsOpReader *reader, const PartList *list)
{
    TdRecords *records = reader->model->records;
    const TdRecord *record = reader->op->record;
    const TdValue *dag = td_get_dag(record, list->field);
    size_t count = td_dag_args(dag).count;
    if (dag && strcmp(td_name(td_dag_operator(dag)), list->operator) != 0)
        td_error(records, td_value_span(record, list->field),
                 "the %s of %s must open with '%s', not '%s'", list->field, reader->what,
                 list->operator, td_name(td_dag_operator(dag)));
    if (count > MAX_PARTS_IN_A_LIST) {
        td_error(records, td_value_span(record, list->field), "%s has %zu %s; the limit is %d",
                 reader->what, count, list->field, MAX_PARTS_IN_A_LIST);
        reader->lacks_parts = true;
        return;
    }
    for (size_t i = 0; i < count; i++)
        read_part(reader, list, dag, i);
}

static void add_segment_sizes(OdsOpReader *reader, const char *name)
{
    add_part(reader, (OdsPart){.kind = ODS_PART_ATTR,
                               .name = name,
                               .c_name = ods_snake_case(reader->model, name),
                               .summary = ""});
}

/* `side` is "Operand" or "Result", as in the names of the traits. */
static void check_groups(OdsOpReader *reader, const OdsParts *groups, const char *side,
                         bool has_segments, bool are_equal)
{
    OdsModel *model = reader->model;
    if (has_segments && are_equal)
        td_record_error(reader->op->record,
                        "%s has both AttrSized%sSegments and SameVariadic%sSize; keep one",
                        reader->what, side, side);
    const OdsPart *first = NULL;
    ODS_EACH(group, *groups) {
        if ((*group)->multiplicity == ODS_ONE || has_segments || are_equal)
            continue;
        if (first) {
            td_error(model->records, part_span(reader->op, *group),
                     "%s and %s of %s both vary in size; add the trait AttrSized%sSegments or "
                     "SameVariadic%sSize",
                     describe(model, first), describe(model, *group), reader->what, side, side);
            reader->lacks_parts = true;
            return;
        }
        first = *group;
    }
}

static void check_only_last_varies(OdsOpReader *reader, const OdsParts *parts)
{
    ODS_EACH(part, *parts)
        if ((*part)->multiplicity != ODS_ONE && *part != ODS_LAST(parts))
            td_error(reader->model->records, part_span(reader->op, *part),
                     "%s of %s is variadic, so it must come last", describe(reader->model, *part),
                     reader->what);
}

static void find_part_sizes(OdsOpReader *reader, OdsPart *group)
{
    const char *name = td_get_text(group->record, "segmentAttrName");
    group->part_sizes = ods_find_part(reader->op, name);
    const OdsAttrRule *rule = group->part_sizes ? group->part_sizes->attr : NULL;
    if (rule && strcmp(rule->storage_class, "DenseI32ArrayAttr") == 0)
        return;
    if (rule)
        td_error(reader->model->records, part_span(reader->op, group->part_sizes),
                 "attribute '%s' holds the sizes of %s, so it must be a DenseI32ArrayAttr", name,
                 describe(reader->model, group));
    else
        td_error(
            reader->model->records, part_span(reader->op, group),
            "%s keeps its sizes in '%s', which is no attribute of %s; add DenseI32ArrayAttr:$%s",
            describe(reader->model, group), name, reader->what, name);
    reader->lacks_parts = true;
}

static void finish_part(OdsOpReader *reader, OdsPart *part, size_t count_of_its_kind)
{
    OdsModel *model = reader->model;
    if (!*part->name) {
        const char *number = count_of_its_kind > 1 ? ods_decimal(model, part->index) : "";
        const char *plural = count_of_its_kind == 1 && part->multiplicity >= ODS_MANY ? "s" : "";
        part->c_name = ods_unused_part_name(
            model, reader->op, ODS_JOIN(model, ods_part_kind_name(part->kind), plural, number));
    }
    if (part->multiplicity == ODS_MANY_OF_MANY && !reader->lacks_parts)
        find_part_sizes(reader, part);
    ods_claim_op_name(reader, "_get_", part->c_name);
}

static void read_derived_attr(OdsOpReader *reader, const OdsPart *part)
{
    OdsModel *model = reader->model;
    OdsDerivedAttr derived = {.type =
                                  ods_map_c_type(model, td_get_text(part->record, "returnType"))};
    if (derived.type && !ods_is_blank(td_get_text(part->record, "body")))
        derived.body = ods_translate_body(model, &(OdsSnippet){
                                                     .text = td_get_text(part->record, "body"),
                                                     .span = td_value_span(part->record, "body"),
                                                     .context = "ods_op_context(op)",
                                                     .op = reader->op,
                                                     .wanted = derived.type,
                                                 });
    if (!derived.body.text) {
        ods_omit_from_op(reader, ODS_JOIN(model, "derived attribute '", part->name, "'"));
    } else if (is_distinct(reader, part)) {
        derived.getter = ods_claim_op_name(reader, "_get_", part->c_name);
        ODS_ARENA_PUSH(&model->arena, &reader->op->derived_attrs, derived);
    }
}

/* Their code may name any other part, so they come last. */
static void read_derived_attrs(OdsOpReader *reader)
{
    const TdValue *dag = td_get_dag(reader->op->record, "arguments");
    if (td_dag_args(dag).count == reader->op->arguments.count)
        return;
    for (size_t i = 0; i < td_dag_args(dag).count; i++) {
        OdsPart part = part_at(reader, &part_lists[0], dag, i);
        if (td_is_a(part.record, "DerivedAttr"))
            read_derived_attr(reader, &part);
    }
}

void ods_read_parts(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    for (size_t i = 0; i < ODS_COUNT(part_lists); i++)
        read_list(reader, &part_lists[i]);

    op->has_result_segments = op->flags & ODS_TRAIT_RESULT_SEGMENTS;
    op->has_operand_segments = op->flags & ODS_TRAIT_OPERAND_SEGMENTS;
    if (op->has_result_segments)
        add_segment_sizes(reader, "resultSegmentSizes");
    if (op->has_operand_segments)
        add_segment_sizes(reader, "operandSegmentSizes");

    check_groups(reader, &op->operands, "Operand", op->has_operand_segments,
                 reader->requests & ODS_ASKS_EQUAL_OPERAND_GROUPS);
    check_groups(reader, &op->results, "Result", op->has_result_segments,
                 reader->requests & ODS_ASKS_EQUAL_RESULT_GROUPS);
    check_only_last_varies(reader, &op->regions);
    check_only_last_varies(reader, &op->successors);
    for (OdsPartKind kind = 0; kind <= ODS_PART_SUCCESSOR; kind++)
        ODS_EACH(part, *parts_of_kind(op, kind))
            finish_part(reader, *part, parts_of_kind(op, kind)->count);
    if (!reader->lacks_parts)
        read_derived_attrs(reader);
}
