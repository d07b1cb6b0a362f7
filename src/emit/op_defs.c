/* -gen-op-defs: each op's descriptor, and the tables that it points to. */
#include "emit/backends.h"
#include "emit/interface.h"
#include "emit/op.h"
#include "model/native_traits.h"
#include "model/op_hooks.h"

typedef struct {
    OdsOut *out;
    const OdsOpDef *op;
    OdsBuffer rows; /* of the table being written */
    /* The names of what has been shared. One constraint may serve all three kinds of part. */
    OdsMap type_tests, attr_tests, region_tests, defaults;
} Writer;

static const char *share_test(OdsOut *out, const OdsConstraint *constraint, const char *parameter)
{
    const char *condition = ods_use_code(out, constraint->condition);
    const char *function = ods_called_function(out, condition, strchr(parameter, '*') + 1);
    if (function)
        return function;
    condition = ods_wrap_condition(out, condition, strlen("    return "));
    return ods_share_function(out, ODS_JOIN(out->model, "is_", constraint->stem), "bool", parameter,
                              ods_str(ODS_JOIN(out->model, "    return ", condition, ";\n")));
}

/* The address of the constraint's descriptor, or "NULL" if anything meets it. */
static const char *share_constraint(Writer *w, OdsMap *known, const OdsConstraint *constraint,
                                    const char *type, const char *parameter)
{
    OdsOut *out = w->out;
    if (!constraint || !constraint->condition.text)
        return "NULL";
    void **slot = ods_map_slot(known, constraint);
    if (*slot)
        return *slot;
    const char *test = share_test(out, constraint, parameter);
    const char *members = ODS_JOIN(out->model, "{\n    ", test, ",\n    ",
                                   ods_c_string(out, constraint->summary), ",\n}");
    const char *name = ods_share_constant(out, ODS_JOIN(out->model, "must_be_", constraint->stem),
                                          type, ods_str(members));
    *slot = (void *)ODS_JOIN(out->model, "&", name);
    return *slot;
}

static const char *share_default(Writer *w, const OdsPart *slot)
{
    OdsOut *out = w->out;
    void **name = ods_map_slot(&w->defaults, slot->attr);
    if (!*name)
        *name = (void *)ods_share_function(
            out, ODS_JOIN(out->model, "default_", slot->c_name), "const OdsAttr *",
            "OdsContext *ctx",
            ods_str(ODS_JOIN(out->model, "    return ",
                             ods_use_code(out, slot->attr->default_value), ";\n")));
    return *name;
}

static const char *arity_of(const OdsPart *part)
{
    if (part->multiplicity >= ODS_MANY)
        return "ODS_VARIADIC";
    return part->multiplicity == ODS_ONE ? "ODS_SINGLE" : "ODS_OPTIONAL";
}

static void write_value_row(Writer *w, const OdsPart *part)
{
    const char *constraint = share_constraint(w, &w->type_tests, part->type->constraint,
                                              "OdsTypeConstraint", "const OdsType *type");
    const char *sizes = part->part_sizes ? ods_c_string(w->out, part->part_sizes->name) : "NULL";
    ods_fill(&w->rows, "    {${name}, ${constraint}, ${arity}, ${sizes}},\n",
             ODS_VARS({"name", ods_c_string(w->out, part->name)}, {"constraint", constraint},
                      {"arity", arity_of(part)}, {"sizes", sizes}));
}

static const char *slot_kind(const OdsAttrRule *rule)
{
    if (!rule->is_property)
        return "ATTR";
    if (rule->syntax == ODS_SYNTAX_UNIT)
        return "UNIT_PROPERTY";
    return rule->is_optional ? "OPTIONAL_PROPERTY" : "PROPERTY";
}

static void write_attr_row(Writer *w, const OdsPart *part)
{
    static const OdsAttrRule of_segment_sizes = {0};
    const OdsAttrRule *rule = part->attr ? part->attr : &of_segment_sizes;
    const char *presence = rule->default_value.text ? "DEFAULTED" : "REQUIRED";
    const char *constraint = share_constraint(w, &w->attr_tests, rule->constraint,
                                              "OdsAttrConstraint", "const OdsAttr *attr");
    ods_fill(&w->rows,
             "    {${name}, ${constraint}, ODS_ATTR_${PRESENCE}, ODS_SLOT_${KIND}, ${default}},\n",
             ODS_VARS({"name", ods_c_string(w->out, part->name)}, {"constraint", constraint},
                      {"PRESENCE", rule->is_optional ? "OPTIONAL" : presence},
                      {"KIND", slot_kind(rule)},
                      {"default", rule->default_value.text ? share_default(w, part) : "NULL"}));
}

static void write_part_row(Writer *w, const OdsPart *part)
{
    const char *constraint = share_constraint(w, &w->region_tests, part->region,
                                              "OdsRegionConstraint", "OdsRegion *region");
    ods_fill(&w->rows, "    {${name}, ${constraint}, ${arity}},\n",
             ODS_VARS({"name", ods_c_string(w->out, part->name)}, {"constraint", constraint},
                      {"arity", arity_of(part)}));
}

static void begin_table(Writer *w)
{
    w->rows.size = 0;
    ods_buffer_text(&w->rows, "{\n");
}

/* Shares the rows, and points the descriptor's member at them. */
static void end_table(Writer *w, const char *member, const char *type)
{
    OdsOut *out = w->out;
    ods_buffer_char(&w->rows, '}');
    const char *table = ods_share_constant(out, ODS_JOIN(out->model, member, "_of_", w->op->c_stem),
                                           type, ods_buffer_view(&w->rows));
    ods_emit(out, "    .${member} = ${table},\n", ODS_VARS({"member", member}, {"table", table}));
}

static void emit_count(Writer *w, const char *member, size_t count)
{
    ods_emit(w->out, "    .num_${member} = ${count},\n",
             ODS_VARS({"member", member}, {"count", ods_number(w->out, count)}));
}

static void emit_parts(Writer *w, const char *member, const char *type, const OdsParts *parts,
                       void (*write_row)(Writer *, const OdsPart *))
{
    if (!parts->count)
        return;
    begin_table(w);
    ODS_EACH(part, *parts)
        write_row(w, *part);
    end_table(w, member, type);
    emit_count(w, member, parts->count);
}

static void emit_effects(Writer *w)
{
    static const char *const targets[] = {
        [ODS_PART_OPERAND] = "OPERANDS", [ODS_PART_RESULT] = "RESULTS", [ODS_PART_ATTR] = "SYMBOL"};
    if (!w->op->effects.count)
        return;
    begin_table(w);
    ODS_EACH(effect, w->op->effects) {
        const OdsPart *part = effect->part;
        const char *resource = effect->resource ? ods_c_string(w->out, effect->resource) : "NULL";
        ods_fill(&w->rows, "    {${kind}, ODS_ON_${TARGET}, ${index}, ${resource}},\n",
                 ODS_VARS({"kind", effect->kind}, {"TARGET", part ? targets[part->kind] : "OP"},
                          {"index", ods_number(w->out, part ? part->index : 0)},
                          {"resource", resource}));
    }
    end_table(w, "effects", "OdsEffectSpec[]");
    emit_count(w, "effects", w->op->effects.count);
}

static void emit_interfaces(Writer *w)
{
    if (!w->op->implementations.count && !w->op->markers.count)
        return;
    begin_table(w);
    ODS_EACH(implementation, w->op->implementations)
        ods_fill(&w->rows, "    ${entry},\n",
                 ODS_VARS({"entry", ods_emit_implementation(w->out, *implementation)}));
    ODS_EACH(marker, w->op->markers)
        ods_fill(&w->rows, "    {${name}, NULL},\n",
                 ODS_VARS({"name", ods_c_string(w->out, *marker)}));
    ods_buffer_text(&w->rows, "    {NULL, NULL},\n");
    end_table(w, "interfaces", "OdsInterface[]");
}

static void emit_flags(OdsOut *out, uint32_t flags)
{
    if (!flags)
        return;
    ods_buffer_text(&out->text, "    .traits = ");
    for (size_t written = 0; flags; written++) {
        if (written)
            ods_buffer_text(&out->text, written % 2 ? " | " : " |\n              ");
        ods_buffer_text(&out->text, ods_trait_flag_name((size_t)__builtin_ctz(flags)));
        flags &= flags - 1;
    }
    ods_buffer_text(&out->text, ",\n");
}

static void emit_descriptor(Writer *w)
{
    OdsOut *out = w->out;
    const OdsOpDef *op = w->op;
    ods_emit(out, "const OdsOpInfo ${op}_info = {\n", ODS_VARS({"op", op->c_prefix}));
    ods_emit_member(out, "name", ods_c_string(out, op->name));
    emit_flags(out, op->flags);
    emit_parts(w, "operands", "OdsValueSpec[]", &op->operands, write_value_row);
    emit_parts(w, "results", "OdsValueSpec[]", &op->results, write_value_row);
    emit_parts(w, "attrs", "OdsAttrSpec[]", &op->attrs, write_attr_row);
    emit_parts(w, "regions", "OdsPartSpec[]", &op->regions, write_part_row);
    emit_parts(w, "successors", "OdsPartSpec[]", &op->successors, write_part_row);
    emit_effects(w);
    emit_interfaces(w);
    if (op->implicit_terminator)
        ods_emit_member(out, "implicit_terminator", ods_c_string(out, op->implicit_terminator));
    if (op->default_dialect)
        ods_emit_member(out, "default_dialect", ods_c_string(out, op->default_dialect));

    const char *functions[ODS_NUM_OP_HOOKS];
    ods_emit_op_functions(out, op, functions);
    for (size_t kind = 0; kind < ODS_NUM_OP_HOOKS; kind++)
        ods_emit_member(out, ods_op_hook_shapes[kind].member, functions[kind]);
    ods_buffer_text(&out->text, "};\n\n");
}

void ods_emit_op_defs(OdsOut *out)
{
    Writer writer = {.out = out};
    ODS_EACH(op, out->model->ops) {
        writer.op = *op;
        emit_descriptor(&writer);
        ods_emit_builder_defs(out, *op);
        ods_emit_accessor_defs(out, *op);
    }
    ods_buffer_free(&writer.rows);
    ods_map_free(&writer.type_tests);
    ods_map_free(&writer.attr_tests);
    ods_map_free(&writer.region_tests);
    ods_map_free(&writer.defaults);
}
