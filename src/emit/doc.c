/* The -gen-...-doc backends. */
#include <inttypes.h>

#include "emit/backends.h"
#include "emit/markdown.h"
#include "model/def.h"
#include "model/enum.h"
#include "model/format.h"
#include "model/op.h"

static void emit_heading(OdsOut *out, const char *level, const char *title, const char *summary)
{
    ods_emit(out, "${level} ${title}\n\n", ODS_VARS({"level", level}, {"title", title}));
    summary = ods_markdown_text(out, summary);
    if (*summary)
        ods_emit(out, "_${summary}_\n\n", ODS_VARS({"summary", summary}));
}

static void emit_syntax(OdsOut *out, const char *rule, const char *name, const OdsFormat *format)
{
    ods_emit(out, "```\n${rule} ::= `${name}`${gap}${format}\n```\n\n",
             ODS_VARS({"rule", rule}, {"name", name}, {"gap", format ? " " : ""},
                      {"format", format ? ods_format_text(format) : ""}));
}

/* The cells are Markdown. */
typedef struct {
    const char *first, *second, *third;
} Row;
typedef ODS_VEC(Row) Rows;

static void add_row(OdsOut *out, Rows *rows, const char *name, const char *second,
                    const char *third)
{
    ODS_ARENA_PUSH(&out->model->arena, rows,
                   (Row){*name ? ods_markdown_code(out, name, true) : "(unnamed)", second, third});
}

static void emit_row(OdsOut *out, Row row, bool has_third)
{
    ods_emit(out,
             has_third ? "| ${first} | ${second} | ${third} |\n" : "| ${first} | ${second} |\n",
             ODS_VARS({"first", row.first}, {"second", row.second}, {"third", row.third}));
}

/* A table without rows is left out, and so is a third column without text. */
static void emit_table(OdsOut *out, Row head, Rows rows)
{
    if (!rows.count)
        return;
    bool has_third = false;
    ODS_EACH(row, rows)
        has_third |= *row->third != '\0';
    emit_row(out, head, has_third);
    ods_buffer_text(&out->text, has_third ? "|---|---|---|\n" : "|---|---|\n");
    ODS_EACH(row, rows)
        emit_row(out, *row, has_third);
    ods_buffer_char(&out->text, '\n');
}

static const char *joined(OdsOut *out, const char *list, const char *separator, const char *item)
{
    return *list && *item ? ODS_JOIN(out->model, list, separator, item) : *list ? list : item;
}

/* Traits, interfaces and effects */

typedef ODS_VEC(const char *) Items;

static void add_item(OdsOut *out, Items *items, const char *item)
{
    ODS_EACH(known, *items)
        if (strcmp(*known, item) == 0)
            return;
    if (*item)
        ODS_ARENA_PUSH(&out->model->arena, items, item);
}

static void emit_items(OdsOut *out, const char *title, Items items, const char *separator)
{
    const char *line = "";
    ODS_EACH(item, items)
        line = joined(out, line, separator, *item);
    if (*line)
        ods_emit(out, "${title}: ${line}\n\n", ODS_VARS({"title", title}, {"line", line}));
}

static const char *trait_name(OdsOut *out, const TdRecord *trait)
{
    if (!td_is_anonymous(trait))
        return td_name(trait);
    const char *name = td_get_text(trait, "trait"), *end = strrchr(name, '>');
    if (end)
        return ods_text(out->model, "%.*s", (int)(end + 1 - name), name);
    TdRecordList classes = td_superclasses(trait);
    return *name ? name : td_name(classes.data[classes.count - 1]);
}

static void emit_traits(OdsOut *out, TdRecordList all)
{
    Items traits = {0}, interfaces = {0}, rules = {0};
    ODS_EACH(trait, all) {
        if (td_is_a(*trait, "Interface"))
            add_item(out, &interfaces,
                     ods_markdown_code(out, td_get_text(*trait, "cppInterfaceName"), false));
        else if (td_is_a(*trait, "PredTrait"))
            add_item(out, &rules, ods_markdown_text(out, td_get_text(*trait, "summary")));
        else
            add_item(out, &traits, ods_markdown_code(out, trait_name(out, *trait), false));
    }
    emit_items(out, "Traits", traits, ", ");
    emit_items(out, "Interfaces", interfaces, ", ");
    emit_items(out, "Requires", rules, "; ");
}

static void add_effects(OdsOut *out, Items *effects, TdRecordList records, const char *target)
{
    ODS_EACH(record, records) {
        const char *effect = td_get_text(*record, "effect");
        if (*effect)
            add_item(out, effects, joined(out, ods_unqualified(effect), " on ", target));
    }
}

static void add_part_effects(OdsOut *out, Items *effects, const OdsOpDef *op, OdsParts parts)
{
    ODS_EACH(each, parts) {
        const OdsPart *part = *each;
        TdValueList written = td_dag_args(part->field ? td_get_dag(op->record, part->field) : NULL);
        if (part->position >= written.count)
            continue;
        const TdRecord *record = td_as_def(written.data[part->position]);
        add_effects(out, effects, td_get_defs(record, "decorators"),
                    ods_markdown_code(out, part->c_name, false));
    }
}

static void emit_effects(OdsOut *out, const OdsOpDef *op)
{
    Items effects = {0};
    bool is_known = false;
    ODS_EACH(trait, op->traits) {
        is_known |= td_has_field(*trait, "effects");
        add_effects(out, &effects, td_get_defs(*trait, "effects"), "");
    }
    add_part_effects(out, &effects, op, op->arguments);
    add_part_effects(out, &effects, op, op->results);
    if (is_known && !effects.count)
        add_item(out, &effects, "none");
    emit_items(out, "Effects", effects, ", ");
}

/* Ops */

static const char *constraint_of(OdsOut *out, const OdsPart *part)
{
    static const char *const counts[] = {[ODS_ONE] = "",
                                         [ODS_ZERO_OR_ONE] = "(optional)",
                                         [ODS_MANY] = "(any number)",
                                         [ODS_MANY_OF_MANY] = "(any number of groups)"};
    const OdsConstraint *constraint = part->type   ? part->type->constraint
                                      : part->attr ? part->attr->constraint
                                                   : part->region;
    const char *summary = constraint ? constraint->summary : td_get_text(part->record, "summary");
    const char *note = counts[part->multiplicity];
    const char *value = part->attr ? td_get_text(part->attr->record, "defaultValue") : "";
    if (*value)
        note = ODS_JOIN(out->model, "(default ", ods_markdown_code(out, value, true), ")");
    return joined(out, ods_markdown_text(out, summary), " ", note);
}

static void emit_parts(OdsOut *out, const char *title, OdsParts parts)
{
    Rows rows = {0};
    ODS_EACH(each, parts) {
        const OdsPart *part = *each;
        if (part->kind != ODS_PART_ATTR || part->attr)
            add_row(out, &rows, part->name, constraint_of(out, part),
                    ods_markdown_text(out, part->summary ? part->summary : ""));
    }
    emit_table(out, (Row){title, "Must be", "Description"}, rows);
}

static const char *title_of(OdsOut *out, const char *name, const char *c_name)
{
    return ODS_JOIN(out->model, ods_markdown_code(out, name, false), " (`", c_name, "`)");
}

static void emit_op(OdsOut *out, const OdsOpDef *op)
{
    emit_heading(out, "###", title_of(out, op->name, op->c_type), op->summary);
    if (op->format)
        emit_syntax(out, "operation", op->name, op->format);
    ods_emit_description(out, op->description);
    emit_traits(out, (TdRecordList){op->traits.data, op->traits.count});
    emit_effects(out, op);
    emit_parts(out, "Operand", op->operands);
    emit_parts(out, "Attribute", op->attrs);
    emit_parts(out, "Result", op->results);
    emit_parts(out, "Region", op->regions);
    emit_parts(out, "Successor", op->successors);
}

static int compare_ops(const void *a, const void *b)
{
    return strcmp((*(const OdsOpDef *const *)a)->name, (*(const OdsOpDef *const *)b)->name);
}

void ods_emit_op_doc(OdsOut *out)
{
    size_t count = out->model->ops.count;
    const OdsOpDef **ops =
        ods_arena_copy(&out->model->arena, out->model->ops.data, count * sizeof *ops);
    qsort(ops, count, sizeof *ops, compare_ops);
    for (size_t i = 0; i < count; i++)
        emit_op(out, ops[i]);
}

/* Types, attributes and enums */

static const char *param_note(OdsOut *out, const OdsParamDef *param)
{
    if (param->is_self_type)
        return "(the attribute's own type)";
    if (!param->default_value.text)
        return param->is_optional ? "(optional)" : "";
    const char *value = td_get_text(param->record, "defaultValue");
    return ODS_JOIN(out->model, "(default ", ods_markdown_code(out, value, true), ")");
}

static void emit_def(OdsOut *out, const OdsDef *def)
{
    const char *name = ODS_JOIN(out->model, def->is_attr ? "#" : "!", def->name);
    emit_heading(out, "###", title_of(out, name, def->c_prefix), def->summary);
    if (!def->parse_hook)
        emit_syntax(out, def->is_attr ? "attribute" : "type", name, def->format);
    ods_emit_description(out, def->description);
    emit_traits(out, (TdRecordList){def->traits.data, def->traits.count});
    Rows rows = {0};
    ODS_EACH(param, def->params)
        add_row(out, &rows, param->name, ods_markdown_code(out, param->type->c, true),
                joined(out, ods_markdown_text(out, param->summary), " ", param_note(out, param)));
    emit_table(out, (Row){"Parameter", "C type", "Description"}, rows);
}

void ods_emit_type_doc(OdsOut *out)
{
    ODS_EACH(def, out->model->types)
        emit_def(out, *def);
}

void ods_emit_attr_doc(OdsOut *out)
{
    ODS_EACH(def, out->model->attrs)
        emit_def(out, *def);
}

void ods_emit_enum_doc(OdsOut *out)
{
    ODS_EACH(each, out->model->enums) {
        const OdsEnumDef *def = *each;
        emit_heading(out, "###", title_of(out, def->cpp_class, def->c_type), def->summary);
        Rows rows = {0};
        ODS_EACH(entry, def->cases)
            add_row(
                out, &rows, entry->c_name,
                ods_text(out->model, def->is_bit_enum ? "0x%" PRIx64 : "%" PRIu64, entry->value),
                ods_markdown_code(out, entry->spelling, true));
        emit_table(out, (Row){def->is_bit_enum ? "Flag" : "Case", "Value", "Text"}, rows);
    }
}

static void emit_section(OdsOut *out, const char *title, size_t count, OdsBackend *contents)
{
    if (!count)
        return;
    emit_heading(out, "##", title, "");
    contents(out);
}

void ods_emit_dialect_doc(OdsOut *out)
{
    const OdsModel *model = out->model;
    const char *name = ods_markdown_code(out, model->dialect->name, false);
    emit_heading(out, "#", ODS_JOIN(out->model, "The ", name, " dialect"), model->dialect->summary);
    ods_emit_description(out, model->dialect->description);
    emit_section(out, "Operations", model->ops.count, ods_emit_op_doc);
    emit_section(out, "Types", model->types.count, ods_emit_type_doc);
    emit_section(out, "Attributes", model->attrs.count, ods_emit_attr_doc);
    emit_section(out, "Enums", model->enums.count, ods_emit_enum_doc);
}
