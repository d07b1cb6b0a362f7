/* An op's default builders, and those that its record lists. */
#include "model/op_builder.h"

#include "model/c_names.h"

typedef enum { PLAIN_ATTRS = 0, ALL_ATTRS = 1, RESULT_TYPES = 2 } Takes;

bool ods_builds_a_value(const OdsOpDef *op)
{
    return op->results.count == 1 && op->results.data[0]->multiplicity == ODS_ONE;
}

const OdsCType *ods_builder_type(const OdsPart *part)
{
    if (part->kind != ODS_PART_RESULT)
        return ods_part_type(part);
    const OdsCType *type = ods_c_type(ODS_C_TYPE);
    return part->multiplicity >= ODS_MANY ? ods_c_slice_of(type) : type;
}

void ods_give_parts(OdsOpReader *reader, OdsBuilderDef *builder, bool gives_results)
{
    OdsArena *arena = &reader->model->arena;
    const OdsOpDef *op = reader->op;
    builder->gives_parts = true;
    builder->operands = ODS_NEW_ARRAY(arena, OdsCode, op->operands.count);
    builder->results = gives_results ? ODS_NEW_ARRAY(arena, OdsCode, op->results.count) : NULL;
    builder->attrs = ODS_NEW_ARRAY(arena, OdsCode, op->attrs.count);
    builder->successors = ODS_NEW_ARRAY(arena, OdsCode, op->successors.count);
}

OdsCode ods_attr_from_value(OdsModel *model, const OdsAttrRule *rule, const char *ctx,
                            OdsCode value)
{
    OdsCode attr = rule->from_value;
    attr.text = ods_substitute(model, attr.text, "ctx", ctx);
    attr.text = ods_substitute(model, attr.text, "value", value.text);
    return attr;
}

static OdsBuilderDef *new_builder(OdsOpReader *reader)
{
    OdsBuilderDef *builder = ODS_NEW(&reader->model->arena, OdsBuilderDef);
    builder->returns = ods_builds_a_value(reader->op) ? "OdsValue *" : reader->op->c_type;
    return builder;
}

static bool has_param(const OdsBuilderDef *builder, const char *name)
{
    ODS_EACH(param, builder->params)
        if (strcmp(param->name, name) == 0)
            return true;
    return false;
}

static OdsCode add_param(OdsModel *model, OdsBuilderDef *builder, const char *name,
                         const OdsCType *type)
{
    name = ods_variable_name(model, name);
    while (has_param(builder, name))
        name = ODS_JOIN(model, name, "_");
    ODS_ARENA_PUSH(&model->arena, &builder->params, (OdsBuilderParam){name, type});
    return (OdsCode){.text = name, .type = type};
}

static void spell_parameters(OdsModel *model, OdsBuilderDef *builder)
{
    size_t count = 0;
    const char **words = ODS_NEW_ARRAY(&model->arena, const char *, 2 * builder->params.count + 1);
    words[count++] = "OdsBuilder *b";
    ODS_EACH(param, builder->params) {
        words[count++] = ", ";
        words[count++] = ods_declare(model, param->type, param->name);
    }
    builder->parameters = ods_join(model, (TdTextList){words, count});
}

static bool may_be_left_out(const OdsPart *attr)
{
    return attr->attr->is_optional || attr->attr->default_value.text;
}

static bool is_taken_plain(const OdsPart *attr)
{
    return attr->attr->from_value.text && attr->attr->value->kind != ODS_C_ATTR;
}

static void take_argument(OdsModel *model, OdsBuilderDef *builder, const OdsPart *part, Takes takes)
{
    if (part->kind == ODS_PART_OPERAND)
        builder->operands[part->index] =
            add_param(model, builder, part->c_name, ods_part_type(part));
    else if (takes & ALL_ATTRS || (!may_be_left_out(part) && !is_taken_plain(part)))
        builder->attrs[part->index] = add_param(model, builder, part->c_name, ods_part_type(part));
    else if (!may_be_left_out(part))
        builder->attrs[part->index] =
            ods_attr_from_value(model, part->attr, "b->ctx",
                                add_param(model, builder, part->c_name, part->attr->value));
}

static OdsBuilderDef *add_default_builder(OdsOpReader *reader, const char *suffix, Takes takes)
{
    OdsModel *model = reader->model;
    OdsOpDef *op = reader->op;
    OdsBuilderDef *builder = new_builder(reader);
    builder->name = ods_claim_op_name(reader, "_build", suffix);
    ods_give_parts(reader, builder, takes & RESULT_TYPES);
    if (builder->results)
        ODS_EACH(result, op->results) {
            const char *ending = (*result)->multiplicity >= ODS_MANY ? "_types" : "_type";
            builder->results[(*result)->index] =
                add_param(model, builder, ODS_JOIN(model, (*result)->c_name, ending),
                          ods_builder_type(*result));
        }
    ODS_EACH(argument, op->arguments)
        take_argument(model, builder, *argument, takes);
    ODS_EACH(successor, op->successors)
        builder->successors[(*successor)->index] =
            add_param(model, builder, (*successor)->c_name, ods_part_type(*successor));
    if (op->regions.count && ODS_LAST(&op->regions)->multiplicity != ODS_ONE) {
        static const OdsCType size = {.kind = ODS_C_INT, .c = "size_t", .width = 64};
        const char *name = ODS_JOIN(model, "num_", ODS_LAST(&op->regions)->c_name);
        builder->num_regions = add_param(model, builder, name, &size).text;
    }
    spell_parameters(model, builder);
    ODS_ARENA_PUSH(&model->arena, &op->builders, builder);
    return builder;
}

/* The two differ in their attributes alone, so one need only convert those and call the other. */
static void delegate(OdsOpReader *reader, OdsBuilderDef *plain, const OdsBuilderDef *callee)
{
    const OdsOpDef *op = reader->op;
    OdsCode *next = ODS_NEW_ARRAY(&reader->model->arena, OdsCode, callee->params.count);
    plain->callee = callee;
    plain->arguments = next;
    for (size_t i = 0; plain->results && i < op->results.count; i++)
        *next++ = plain->results[i];
    ODS_EACH(part, op->arguments) {
        OdsCode given = ((*part)->attr ? plain->attrs : plain->operands)[(*part)->index];
        *next++ = given.text ? given : (OdsCode){.text = "NULL"};
    }
    for (size_t i = 0; i < op->successors.count; i++)
        *next++ = plain->successors[i];
    if (plain->num_regions)
        next->text = plain->num_regions;
}

static void add_default_builders(OdsOpReader *reader)
{
    const OdsOpDef *op = reader->op;
    Takes results = op->infers_results ? 0 : RESULT_TYPES;
    bool attrs_differ = false;
    ODS_EACH(part, op->arguments)
        attrs_differ |= (*part)->attr && (may_be_left_out(*part) || is_taken_plain(*part));
    OdsBuilderDef *plain = add_default_builder(reader, "", PLAIN_ATTRS | results);
    if (attrs_differ)
        delegate(reader, plain, add_default_builder(reader, "_attrs", ALL_ATTRS | results));
    if (op->infers_results && op->results.count)
        add_default_builder(reader, "_typed", ALL_ATTRS | RESULT_TYPES);
}

/* A builder of the record's, while it is being read. */
typedef struct {
    const TdRecord *record;
    OdsBuilderDef *def; /* NULL once it is added or left out */
    const char *words;  /* its parameters' names, for its own */
    ODS_VEC(OdsBinding) bindings;
    OdsForwarding call;
} Custom;

static void bind(OdsModel *model, Custom *custom, const char *name, OdsCode code)
{
    ODS_ARENA_PUSH(&model->arena, &custom->bindings, (OdsBinding){name, code.text, code.type});
}

static void leave_out(OdsOpReader *reader, Custom *custom)
{
    ods_omit(reader->model, td_span(custom->record),
             ODS_JOIN(reader->model, "a builder of ", reader->what));
    custom->def = NULL;
}

/* False if a type has no counterpart in C, or after reporting a parameter that has none at all. */
static bool read_params(OdsOpReader *reader, Custom *custom)
{
    OdsModel *model = reader->model;
    const TdValue *dag = td_get_dag(custom->record, "dagParams");
    bool is_mapped = true;
    for (size_t i = 0; i < td_dag_args(dag).count; i++) {
        const TdValue *value = td_dag_args(dag).data[i];
        const char *name = td_dag_arg_name(dag, i);
        const char *spelling = td_is_a(td_as_def(value), "CArg")
                                   ? td_get_string(td_as_def(value), "type")
                                   : td_as_string(value);
        name = name ? name : ODS_JOIN(model, "odsArg", ods_decimal(model, i));
        if (!spelling)
            td_error(model->records, td_dag_arg_span(custom->record, "dagParams", i),
                     "parameter '%s' of a builder must be a type in quotes or a CArg, but is %s",
                     name, td_value_text(model->records, value));
        const OdsCType *type = spelling ? ods_map_c_type(model, spelling) : NULL;
        is_mapped &= type && type->kind != ODS_C_VOID;
        if (!is_mapped)
            continue;
        bind(model, custom, name, add_param(model, custom->def, name, type));
        custom->words = ODS_JOIN(model, custom->words, "_", ods_snake_case(model, name));
    }
    return is_mapped;
}

static void add_custom(OdsOpReader *reader, Custom *custom)
{
    OdsModel *model = reader->model;
    OdsOpDef *op = reader->op;
    OdsBuilderDef *builder = custom->def;
    const char *stem = *custom->words ? ODS_JOIN(model, op->c_prefix, "_build_from", custom->words)
                                      : ODS_JOIN(model, op->c_prefix, "_build_default");
    builder->is_custom = true;
    builder->name = stem;
    for (unsigned variant = 2; ods_is_claimed(model, builder->name); variant++)
        builder->name = ods_text(model, "%s_%u", stem, variant);
    spell_parameters(model, builder);
    if (builder->is_hook) {
        const char *nothing =
            ods_builds_a_value(op) ? "NULL" : ODS_JOIN(model, "(", op->c_type, "){NULL}");
        ods_add_hook(model,
                     (OdsHook){builder->name, builder->returns, builder->parameters,
                               ODS_JOIN(model, "Builds ", op->name, "."), .is_public = true,
                               .skeleton = ODS_JOIN(model,
                                                    "    ods_unwritten_hook(b->ctx, __func__);\n"
                                                    "    return ",
                                                    nothing, ";\n")});
    } else {
        ods_claim_name(model, builder->name, td_span(custom->record), reader->what);
    }
    ODS_ARENA_PUSH(&model->arena, &op->builders, builder);
    custom->def = NULL;
}

/* A body in C builds the op with `$_builder` and returns it. One in C++ fills in a state. */
static bool may_be_c(const char *body)
{
    return ods_mentions(ods_str(body), ods_str("return")) && !strstr(body, "$_state") &&
           !strstr(body, "odsState");
}

/* Adds the builder or leaves it out, unless it forwards: its callee may be yet to come. */
static void read_custom(OdsOpReader *reader, Custom *custom)
{
    OdsModel *model = reader->model;
    const char *body = td_get_text(custom->record, "body");
    if (!read_params(reader, custom)) {
        leave_out(reader, custom);
        return;
    }
    OdsCode b = {.text = "b", .type = ods_c_type(ODS_C_BUILDER)};
    bind(model, custom, "$_builder", b);
    bind(model, custom, "odsBuilder", b);
    OdsSnippet snippet = {.text = body,
                          .bindings = {custom->bindings.data, custom->bindings.count},
                          .context = "b->ctx"};
    custom->def->is_hook = ods_is_blank(body);
    if (!custom->def->is_hook && may_be_c(body)) {
        snippet.span = td_value_span(custom->record, "body");
        custom->def->statements = ods_translate_body(model, &snippet);
    }
    if (custom->def->is_hook || custom->def->statements.text)
        add_custom(reader, custom);
    else if (!ods_translate_forwarding(model, &snippet, &custom->call))
        leave_out(reader, custom);
}

static void add_custom_builders(OdsOpReader *reader, TdRecordList records)
{
    Custom *customs = ODS_NEW_ARRAY(&reader->model->arena, Custom, records.count);
    for (size_t i = 0; i < records.count; i++) {
        customs[i] = (Custom){.record = records.data[i], .def = new_builder(reader), .words = ""};
        read_custom(reader, &customs[i]);
    }
    for (size_t known = SIZE_MAX; known != reader->op->builders.count;) {
        known = reader->op->builders.count;
        for (size_t i = 0; i < records.count; i++)
            if (customs[i].def && ods_forward(reader, customs[i].def, &customs[i].call))
                add_custom(reader, &customs[i]);
    }
    for (size_t i = 0; i < records.count; i++)
        if (customs[i].def)
            leave_out(reader, &customs[i]);
}

void ods_read_builders(OdsOpReader *reader)
{
    const TdRecord *record = reader->op->record;
    TdRecordList customs = td_get_defs(record, "builders");
    if (!td_get_bit(record, "skipDefaultBuilders"))
        add_default_builders(reader);
    else if (!customs.count)
        td_error(reader->model->records, td_field_span(record, "skipDefaultBuilders"),
                 "%s skips the default builders, but lists no others", reader->what);
    add_custom_builders(reader, customs);
}
