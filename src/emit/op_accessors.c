/* The getters and setters of an op and of its adaptor. */
#include "emit/op.h"
#include "model/c_names.h"
#include "model/op_builder.h"

/* What a getter reads from: an op's struct, or its adaptor. */
typedef struct {
    const char *prefix, *parameter;
    const char *base, *context;
    const char *(*read)(OdsModel *model, const char *base, const OdsPart *part);
} Holder;

static Holder op_holder(OdsModel *model, const OdsOpDef *op)
{
    return (Holder){op->c_prefix, ODS_JOIN(model, op->c_type, " op"), "op.base",
                    "ods_op_context(op.base)", ods_read_part_of};
}

static Holder adaptor_holder(OdsModel *model, const OdsOpDef *op)
{
    return (Holder){ODS_JOIN(model, op->c_prefix, "_adaptor"),
                    ODS_JOIN(model, op->c_type, "Adaptor op"), "&op.base", "op.base.ctx",
                    ods_read_adaptor_part};
}

static void emit_getter(OdsOut *out, const Holder *holder, const OdsPart *part, const char *name)
{
    const OdsCType *type = ods_part_type(part);
    ods_emit_inline(out,
                    "${Type}${gap}${op}_get_${name}(${self})\n"
                    "{\n"
                    "    return ${read};\n"
                    "}\n"
                    "\n",
                    ODS_VARS({"Type", type->c}, {"gap", ods_gap_after(type->c)},
                             {"op", holder->prefix}, {"name", name}, {"self", holder->parameter},
                             {"read", holder->read(out->model, holder->base, part)}));
}

static void emit_part_getter(OdsOut *out, const OdsOpDef *op, const Holder *holder,
                             const OdsPart *group)
{
    OdsModel *model = out->model;
    const char *name = ods_subgroup_name(model, op, group);
    ods_emit_inline(out,
                    "OdsValues ${op}_get_${name}(${self}, size_t part)\n"
                    "{\n"
                    "    return ods_values_part(${values}, ${sizes}, part);\n"
                    "}\n"
                    "\n",
                    ODS_VARS({"op", holder->prefix}, {"name", name}, {"self", holder->parameter},
                             {"values", holder->read(model, holder->base, group)},
                             {"sizes", holder->read(model, holder->base, group->part_sizes)}));
}

/* NULL if the part cannot be replaced. */
static const char *setter_statements(const OdsPart *part)
{
    if (part->kind == ODS_PART_ATTR)
        return "ods_op_set_slot(op.base, ${index}, value);";
    if (part->kind == ODS_PART_SUCCESSOR && part->multiplicity == ODS_ONE)
        return "ods_op_set_successor(op.base, ${index}, value);";
    if (part->kind != ODS_PART_OPERAND)
        return NULL;
    if (part->multiplicity >= ODS_MANY)
        return "ods_op_set_operand_group(op.base, ${index}, value);";
    if (part->multiplicity == ODS_ONE && part->has_fixed_place)
        return "ods_op_set_operand(op.base, ${index}, value);";
    return "OdsValues group = {&value, value != NULL};\n"
           "    ods_op_set_operand_group(op.base, ${index}, group);";
}

static void emit_setter(OdsOut *out, const Holder *holder, const OdsPart *part, const char *name)
{
    const char *statements = setter_statements(part);
    if (!statements)
        return;
    const OdsCType *type = ods_part_type(part);
    ods_emit_inline(out, "void ${op}_set_${name}(${self}, ${Type}${gap}value)\n{\n    ",
                    ODS_VARS({"op", holder->prefix}, {"name", name}, {"self", holder->parameter},
                             {"Type", type->c}, {"gap", ods_gap_after(type->c)}));
    ods_emit(out, statements, ODS_VARS({"index", ods_number(out, part->index)}));
    ods_buffer_text(&out->text, "\n}\n\n");
}

/* Code that needs a helper, or that C++ would read otherwise, belongs in the source. */
static bool suits_header(OdsCode code)
{
    return !code.helpers.count && !code.span.size && !strchr(code.text ? code.text : "", '{');
}

typedef enum { IN_HEADER, IN_SOURCE } Place;

typedef struct {
    const char *returns, *name, *parameters;
} Prototype;

/* Writes what belongs in `place` of a function. False if that is not its body. */
static bool needs_body(OdsOut *out, Place place, OdsCode code, Prototype prototype)
{
    if (suits_header(code) && place == IN_HEADER)
        ods_emit_inline(out, "", (OdsVars){0});
    if (!suits_header(code) && place == IN_HEADER) {
        ods_write_declaration(&out->text, prototype.returns, prototype.name, prototype.parameters);
        ods_buffer_char(&out->text, '\n');
    }
    return suits_header(code) == (place == IN_HEADER);
}

static void emit_value_getter(OdsOut *out, const Holder *holder, const OdsPart *part, Place place)
{
    OdsModel *model = out->model;
    const OdsAttrRule *rule = part->attr;
    Prototype getter = {rule->value->c, ODS_JOIN(model, holder->prefix, "_get_", part->c_name),
                        holder->parameter};
    if (!needs_body(out, place, rule->to_value, getter))
        return;
    const char *read = holder->read(model, holder->base, part);
    const char *value = rule->to_value.text ? ods_use_code(out, rule->to_value) : "attr";
    value = ods_substitute(model, value, "ctx", holder->context);
    const char *inlined = ods_substitute(model, value, "attr", read);
    bool reads_once = strlen(inlined) + strlen("attr") <= strlen(value) + strlen(read);
    const char *body = reads_once ? ODS_JOIN(model, "    return ", inlined, ";\n")
                                  : ODS_JOIN(model, "    const OdsAttr *attr = ", read,
                                             ";\n    return ", value, ";\n");
    ods_write_function(&out->text, getter.returns, getter.name, getter.parameters, ods_str(body));
}

static void emit_value_setter(OdsOut *out, const Holder *holder, const OdsPart *part, Place place)
{
    OdsModel *model = out->model;
    const OdsAttrRule *rule = part->attr;
    bool is_attr = rule->value->kind == ODS_C_ATTR;
    if (!is_attr && !rule->from_value.text)
        return;
    OdsCode attr = {.text = "value"};
    if (rule->from_value.text && (!is_attr || rule->to_value.text))
        attr = ods_attr_from_value(model, rule, holder->context, attr);
    Prototype setter = {
        "void", ODS_JOIN(model, holder->prefix, "_set_", part->c_name),
        ODS_JOIN(model, holder->parameter, ", ", ods_declare(model, rule->value, "value"))};
    if (needs_body(out, place, attr, setter))
        ods_write_function(
            &out->text, setter.returns, setter.name, setter.parameters,
            ods_str(ODS_JOIN(model, "    ods_op_set_slot(op.base, ", ods_number(out, part->index),
                             ", ", ods_use_code(out, attr), ");\n")));
}

static void emit_accessors(OdsOut *out, const OdsOpDef *op, const Holder *holder,
                           const OdsParts *parts, bool with_setters)
{
    ODS_EACH(each, *parts) {
        const OdsPart *part = *each;
        const char *name = part->attr ? ods_raw_attr_name(out->model, op, part) : part->c_name;
        if (part->attr)
            emit_value_getter(out, holder, part, IN_HEADER);
        if (part->attr && with_setters)
            emit_value_setter(out, holder, part, IN_HEADER);
        emit_getter(out, holder, part, name);
        if (part->part_sizes)
            emit_part_getter(out, op, holder, part);
        if (with_setters)
            emit_setter(out, holder, part, name);
    }
}

void ods_emit_accessor_decls(OdsOut *out, const OdsOpDef *op)
{
    Holder holder = op_holder(out->model, op);
    emit_accessors(out, op, &holder, &op->arguments, true);
    emit_accessors(out, op, &holder, &op->results, true);
    emit_accessors(out, op, &holder, &op->regions, true);
    emit_accessors(out, op, &holder, &op->successors, true);
    ODS_EACH(derived, op->derived_attrs) {
        ods_write_declaration(&out->text, derived->type->c, derived->getter,
                              ODS_JOIN(out->model, op->c_type, " self"));
        ods_buffer_char(&out->text, '\n');
    }
}

void ods_emit_adaptor_decls(OdsOut *out, const OdsOpDef *op)
{
    OdsVars vars = ODS_VARS({"Op", op->c_type}, {"op", op->c_prefix});
    ods_emit(out, "typedef struct { OdsAdaptor base; } ${Op}Adaptor;\n\n", vars);
    ods_emit_inline(
        out,
        "${Op}Adaptor\n"
        "${op}_adaptor(OdsContext *ctx, OdsValues operands, const OdsAttr *attrs)\n"
        "{\n"
        "    ${Op}Adaptor op = {{ctx, &${op}_info, operands, NULL, attrs, {NULL, 0}}};\n"
        "    return op;\n"
        "}\n"
        "\n",
        vars);
    ods_emit_inline(out,
                    "bool ${op}_adaptor_verify(${Op}Adaptor op, const OdsLoc *loc)\n"
                    "{\n"
                    "    return ods_adaptor_verify(&op.base, loc);\n"
                    "}\n"
                    "\n",
                    vars);
    Holder holder = adaptor_holder(out->model, op);
    emit_accessors(out, op, &holder, &op->arguments, false);
}

static void emit_derived_getter(OdsOut *out, const OdsOpDef *op, const OdsDerivedAttr *derived)
{
    const char *body = ods_use_code(out, derived->body);
    if (ods_mentions(ods_str(body), ods_str("op")))
        body = ODS_JOIN(out->model, "    OdsOp *op = self.base;\n", body + (*body == '\n'));
    ods_write_function(&out->text, derived->type->c, derived->getter,
                       ODS_JOIN(out->model, op->c_type, " self"), ods_str(body));
}

void ods_emit_accessor_defs(OdsOut *out, const OdsOpDef *op)
{
    ODS_EACH(part, op->arguments) {
        const OdsAttrRule *rule = (*part)->attr;
        if (!rule || (suits_header(rule->to_value) && suits_header(rule->from_value)))
            continue;
        Holder holder = op_holder(out->model, op), adaptor = adaptor_holder(out->model, op);
        emit_value_getter(out, &holder, *part, IN_SOURCE);
        emit_value_setter(out, &holder, *part, IN_SOURCE);
        emit_value_getter(out, &adaptor, *part, IN_SOURCE);
    }
    ODS_EACH(derived, op->derived_attrs)
        emit_derived_getter(out, op, derived);
}
