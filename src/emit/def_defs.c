/* -gen-typedef-defs and -gen-attrdef-defs. */
#include "emit/backends.h"
#include "emit/format.h"
#include "emit/interface.h"
#include "model/c_names.h"
#include "model/def.h"
#include "model/enum.h"

static const char *stem(OdsOut *out, const OdsDef *def, const char *purpose)
{
    return ODS_JOIN(out->model, purpose, "_", ods_snake_case(out->model, def->cpp_class));
}

static const char *object_parameter(OdsOut *out, const OdsDef *def)
{
    return ods_declare(out->model, ods_def_c_type(def), ods_def_noun(def));
}

static const OdsCType *element_of(const OdsParamDef *param)
{
    return param->type->kind == ODS_C_SLICE ? param->type->element : param->type;
}

static const char *storage_kind(const OdsCType *element)
{
    switch (element->kind) {
    case ODS_C_STRING:
        return "STRING";
    case ODS_C_TYPE:
        return "TYPE";
    case ODS_C_ATTR:
        return "ATTR";
    default:
        return "SCALAR";
    }
}

static const char *emit_layout(OdsOut *out, const OdsDef *def)
{
    if (!def->c_params)
        return NULL;
    OdsBuffer specs = {0};
    ods_buffer_text(&specs, "{\n");
    ODS_EACH(param, def->params) {
        const OdsCType *element = element_of(param);
        ods_fill(&specs,
                 "    {${name}, ODS_PARAM_${KIND}, ${is_slice}, sizeof(${type}), "
                 "offsetof(${Params}, ${member})},\n",
                 ODS_VARS({"name", ods_c_string(out, param->name)}, {"KIND", storage_kind(element)},
                          {"is_slice", element != param->type ? "true" : "false"},
                          {"type", element->kind == ODS_C_ENUM ? "uint64_t" : element->c},
                          {"Params", def->c_params}, {"member", param->c_name}));
    }
    ods_buffer_char(&specs, '}');
    const char *name = ods_share_constant(out, stem(out, def, "layout_of"), "OdsParamSpec[]",
                                          ods_buffer_view(&specs));
    ods_buffer_free(&specs);
    return ODS_JOIN(out->model, "{", name, ", ", ods_number(out, def->params.count), ", sizeof(",
                    def->c_params, ")}");
}

/* A format for ods_error: "parameter 'depth' of #lab.grid", `complaint`, and `directives`. */
static const char *message(OdsOut *out, const OdsDef *def, const OdsParamDef *param,
                           const char *complaint, const char *directives)
{
    OdsModel *model = out->model;
    const char *text = ODS_JOIN(model, def->is_attr ? "#" : "!", def->name, " ", complaint);
    if (param)
        text = ODS_JOIN(model, param->type->kind == ODS_C_SLICE ? "an element of " : "",
                        "parameter '", param->name, "' of ", text);
    OdsBuffer format = {0};
    for (; *text; text++)
        ods_buffer_repeat(&format, *text, *text == '%' ? 2 : 1);
    ods_buffer_text(&format, directives);
    text = ods_c_string(out, ods_buffer_view(&format).data);
    ods_buffer_free(&format);
    return text;
}

/* Refuses when `condition` holds. For a list, it is tried with `element` at each in turn. */
static void write_refusal(OdsBuffer *body, const OdsParamDef *param, const char *condition,
                          const char *arguments)
{
    bool is_list = param && param->type->kind == ODS_C_SLICE;
    if (is_list)
        ods_fill(body, "    ODS_EACH(element, params->${member})\n",
                 ODS_VARS({"member", param->c_name}));
    ods_fill(body,
             "${indent}if (${condition})\n"
             "${indent}    return ods_error(loc, ${arguments});\n",
             ODS_VARS({"indent", is_list ? "        " : "    "}, {"condition", condition},
                      {"arguments", arguments}));
}

static const char *value_of(OdsOut *out, const OdsParamDef *param)
{
    return param->type->kind == ODS_C_SLICE ? "*element"
                                            : ODS_JOIN(out->model, "params->", param->c_name);
}

/* A hand-written parser may leave out a type or an attribute that the .td does not call optional.
 */
static bool must_be_present(const OdsDef *def, const OdsParamDef *param)
{
    if (param->type->kind != ODS_C_TYPE && param->type->kind != ODS_C_ATTR)
        return false;
    return param->is_self_type ||
           (!param->is_optional && (def->format || td_is_a(param->record, "Constraint")));
}

/* A list may be stored wider than its elements, or stand for an optional. */
static void write_list_checks(OdsOut *out, OdsBuffer *body, const OdsDef *def,
                              const OdsParamDef *param)
{
    OdsModel *model = out->model;
    if (param->holds_at_most_one) {
        bool is_needed = param->default_value.text;
        const char *complaint = ODS_JOIN(model, "needs ", is_needed ? "exactly" : "at most",
                                         " one value in '", param->name, "'");
        write_refusal(
            body, NULL,
            ODS_JOIN(model, "params->", param->c_name, is_needed ? ".count != 1" : ".count > 1"),
            message(out, def, NULL, complaint, ""));
    }
    const OdsCType *element = param->type->element;
    if (element->kind != ODS_C_INT || ods_c_slice_of(element))
        return;
    const char *bits = ods_number(out, element->width);
    write_refusal(
        body, param,
        ODS_JOIN(model, "*element != (", element->is_signed ? "int" : "uint", bits, "_t)*element"),
        message(out, def, param, ODS_JOIN(model, "does not fit in ", bits, " bits"), ""));
}

static void write_basic_check(OdsOut *out, OdsBuffer *body, const OdsDef *def,
                              const OdsParamDef *param)
{
    OdsModel *model = out->model;
    const char *value = value_of(out, param);
    if (must_be_present(def, param))
        write_refusal(body, param, ODS_JOIN(model, "!", value),
                      message(out, def, param, "is missing", ""));
    if (param->type->kind == ODS_C_SLICE)
        write_list_checks(out, body, def, param);
    if (element_of(param)->kind != ODS_C_ENUM)
        return;

    const OdsEnumDef *cases = element_of(param)->enum_def;
    const char *condition =
        ODS_JOIN(model, "!ods_enum_is_valid(", cases->c_prefix, "_enum(), ", value, ")");
    if (param->type->kind == ODS_C_ENUM && param->is_optional && !param->default_value.text)
        condition = ODS_JOIN(model, value, " && ", condition);
    write_refusal(
        body, param, condition,
        message(out, def, param, ODS_JOIN(model, "is not a value of ", cases->c_type), ""));
}

static void write_check(OdsOut *out, OdsBuffer *body, const OdsDef *def, const OdsParamCheck *check)
{
    OdsModel *model = out->model;
    const OdsParamDef *param = check->param;
    const char *condition = ods_use_code(out, check->condition);
    if (!param) {
        write_refusal(
            body, NULL, ODS_JOIN(model, "!(", condition, ")"),
            message(out, def, NULL, ODS_JOIN(model, "requires that ", check->wanted), ""));
        return;
    }

    const OdsCType *type = ods_c_type(element_of(param)->kind);
    const char *noun = type->kind == ODS_C_TYPE ? "type" : "attr", *value = value_of(out, param);
    const char *test = ods_share_function(
        out, ODS_JOIN(model, "is_valid_", ods_snake_case(model, param->name)), "bool",
        ods_declare(model, type, noun), ods_str(ODS_JOIN(model, "    return ", condition, ";\n")));
    condition = ODS_JOIN(model, "!", test, "(", value, ")");
    if (param->type->kind != ODS_C_SLICE && !must_be_present(def, param))
        condition = ODS_JOIN(model, value, " && ", condition);
    const char *format =
        message(out, def, param, ODS_JOIN(model, "must be ", check->wanted), ", but is %s");
    write_refusal(body, param, condition,
                  ODS_JOIN(model, format, ", ods_", noun, "_text(", value, ")"));
}

static const char *emit_verifier(OdsOut *out, const OdsDef *def)
{
    OdsBuffer checks = {0};
    ODS_EACH(param, def->params)
        write_basic_check(out, &checks, def, param);
    ODS_EACH(check, def->checks)
        write_check(out, &checks, def, check);
    OdsRivalries rivalries = ods_def_rivalries(out, def);
    ODS_EACH(rivalry, rivalries) {
        const char *complaint =
            ODS_JOIN(out->model, "can have parameters in only one branch of its format: that of '",
                     rivalry->first, "' or that of '", rivalry->second, "'");
        write_refusal(&checks, NULL, rivalry->both_are_set, message(out, def, NULL, complaint, ""));
    }
    if (!checks.size && !def->verify_hook)
        return NULL;

    OdsModel *model = out->model;
    const char *last = "true";
    if (def->verify_hook)
        last = ODS_JOIN(model, def->verify_hook, def->c_params ? "(loc, params)" : "(loc)");
    const char *body = ODS_JOIN(model, ods_buffer_view(&checks).data, "    return ", last, ";\n");
    ods_buffer_free(&checks);
    if (ods_mentions(ods_str(body), ods_str("params")))
        body = ODS_JOIN(model, "    const ", def->c_params, " *params = data;\n", body);
    return ods_share_function(out, stem(out, def, "verify"), "bool",
                              "OdsContext *ctx, const OdsLoc *loc, const void *data",
                              ods_str(body));
}

static const char *emit_alias(OdsOut *out, const OdsDef *def)
{
    if (def->alias_hook || !def->alias)
        return def->alias_hook;
    const char *body = ODS_JOIN(out->model, "    return ", ods_c_string(out, def->alias), ";\n");
    return ods_share_function(out, stem(out, def, "alias_of"), "const char *",
                              object_parameter(out, def), ods_str(body));
}

static const char *emit_interfaces(OdsOut *out, const OdsDef *def)
{
    if (!def->markers.count && !def->implementations.count)
        return NULL;
    OdsBuffer list = {0};
    ods_buffer_text(&list, "{\n");
    ODS_EACH(each, def->implementations)
        ods_fill(&list, "    ${entry},\n",
                 ODS_VARS({"entry", ods_emit_implementation(out, *each)}));
    ODS_EACH(marker, def->markers)
        ods_fill(&list, "    {${name}, NULL},\n", ODS_VARS({"name", ods_c_string(out, *marker)}));
    ods_buffer_text(&list, "    {NULL, NULL},\n}");
    const char *name = ods_share_constant(out, stem(out, def, "interfaces_of"), "OdsInterface[]",
                                          ods_buffer_view(&list));
    ods_buffer_free(&list);
    return name;
}

static void emit_descriptor(OdsOut *out, const OdsDef *def)
{
    const char *layout = emit_layout(out, def), *verify = emit_verifier(out, def);
    const char *alias = emit_alias(out, def), *interfaces = emit_interfaces(out, def);
    OdsSyntaxFunctions syntax = {def->parse_hook, def->print_hook};
    if (def->format)
        syntax = ods_emit_def_syntax(out, def);

    ods_emit(out, "const Ods${Noun}Info ${def}_info = {\n",
             ODS_VARS({"Noun", def->is_attr ? "Attr" : "Type"}, {"def", def->c_prefix}));
    ods_emit_member(out, "name", ods_c_string(out, def->name));
    ods_emit_member(out, "params", layout);
    ods_emit_member(out, "verify", verify);
    ods_emit_member(out, "parse", syntax.parse);
    ods_emit_member(out, "print", syntax.print);
    ods_emit_member(out, "alias", alias);
    ods_emit_member(out, "interfaces", interfaces);
    if (def->is_attr && def->type_param) {
        ods_emit_member(out, "type", def->type_param->getter);
        ods_emit_member(out, "prints_type", def->type_param->is_self_type ? "true" : NULL);
    }
    ods_buffer_text(&out->text, "};\n\n");
}

static void emit_builder(OdsOut *out, const OdsDef *def, const OdsDefBuilder *builder)
{
    OdsModel *model = out->model;
    const char *body = builder->body.text ? ods_use_code(out, builder->body) : "";
    if (builder->forwards) {
        const char *arguments = "ctx";
        ODS_EACH(value, builder->values)
            arguments = ODS_JOIN(model, arguments, ", ", ods_use_code(out, *value));
        body = ODS_JOIN(model, body, "    return ", def->c_prefix, "_get(", arguments, ");\n");
    }
    if (builder->context && ods_mentions(ods_str(body), ods_str("ctx")))
        body = ODS_JOIN(model, "    OdsContext *ctx = ", builder->context,
                        ";\n    if (!ctx)\n        return NULL;\n", body);
    ods_write_function(&out->text, ods_def_c_type(def)->c, builder->name, builder->parameters,
                       ods_str(body));
}

static void emit_def(OdsOut *out, const OdsDef *def)
{
    emit_descriptor(out, def);
    ODS_EACH(builder, def->builders)
        emit_builder(out, def, builder);
}

void ods_emit_type_defs(OdsOut *out)
{
    ODS_EACH(def, out->model->types)
        emit_def(out, *def);
}

void ods_emit_attr_defs(OdsOut *out)
{
    ODS_EACH(def, out->model->attrs)
        emit_def(out, *def);
}
