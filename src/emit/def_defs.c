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

/* "parameter 'depth' of #lab.grid", as a C string. */
static const char *subject(OdsOut *out, const OdsDef *def, const OdsParamDef *param)
{
    const char *owner = ODS_JOIN(out->model, def->is_attr ? "#" : "!", def->name);
    if (!param)
        return ods_c_string(out, owner);
    const char *each = param->type->kind == ODS_C_SLICE ? "each element of " : "";
    return ods_c_string(out,
                        ODS_JOIN(out->model, each, "parameter '", param->name, "' of ", owner));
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

static void write_basic_check(OdsOut *out, OdsBuffer *body, const OdsDef *def,
                              const OdsParamDef *param)
{
    const OdsEnumDef *cases = param->type->enum_def;
    if (param->type->kind == ODS_C_ENUM)
        ods_fill(
            body,
            "    if (${unless_absent}!ods_enum_is_valid(${enum}_enum(), params->${member}))\n"
            "        return ods_error(loc, \"%s is not a value of ${Enum}\", ${subject});\n",
            ODS_VARS({"enum", cases->c_prefix}, {"Enum", cases->c_type}, {"member", param->c_name},
                     {"subject", subject(out, def, param)},
                     {"unless_absent", param->is_optional && !param->default_value.text
                                           ? ODS_JOIN(out->model, "params->", param->c_name, " && ")
                                           : ""}));
    else if (must_be_present(def, param))
        ods_fill(body,
                 "    if (!params->${member})\n"
                 "        return ods_error(loc, \"%s is missing\", ${subject});\n",
                 ODS_VARS({"member", param->c_name}, {"subject", subject(out, def, param)}));
}

static void write_param_check(OdsOut *out, OdsBuffer *body, const OdsDef *def,
                              const OdsParamCheck *check)
{
    OdsModel *model = out->model;
    const OdsParamDef *param = check->param;
    const OdsCType *element = element_of(param);
    const char *noun = element->kind == ODS_C_TYPE ? "type" : "attr";
    const char *test = ods_share_function(
        out, ODS_JOIN(model, "is_valid_", ods_snake_case(model, param->name)), "bool",
        ods_declare(model, ods_c_type(element->kind), noun),
        ods_str(ODS_JOIN(model, "    return ", ods_use_code(out, check->condition), ";\n")));
    ods_fill(
        body,
        element == param->type
            ? "    if (params->${member} && !${test}(params->${member}))\n"
              "        return ods_error(loc, \"%s must be %s, but is %s\", ${subject},\n"
              "                         ${wanted}, ods_${noun}_text(params->${member}));\n"
            : "    ODS_EACH(element, params->${member})\n"
              "        if (!${test}(*element))\n"
              "            return ods_error(loc, \"%s must be %s, but one is %s\", ${subject},\n"
              "                             ${wanted}, ods_${noun}_text(*element));\n",
        ODS_VARS({"member", param->c_name}, {"test", test}, {"noun", noun},
                 {"subject", subject(out, def, param)},
                 {"wanted", ods_c_string(out, check->wanted)}));
}

static const char *emit_verifier(OdsOut *out, const OdsDef *def)
{
    OdsBuffer checks = {0};
    ODS_EACH(param, def->params)
        write_basic_check(out, &checks, def, param);
    ODS_EACH(check, def->checks) {
        if (check->param)
            write_param_check(out, &checks, def, check);
        else
            ods_fill(
                &checks,
                "    if (!(${condition}))\n"
                "        return ods_error(loc, \"%s requires that %s\", ${subject}, ${wanted});\n",
                ODS_VARS({"condition", ods_use_code(out, check->condition)},
                         {"subject", subject(out, def, NULL)},
                         {"wanted", ods_c_string(out, check->wanted)}));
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
                              "const OdsLoc *loc, const void *data", ods_str(body));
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

static void emit_member(OdsOut *out, const char *member, const char *value)
{
    if (value)
        ods_emit(out, "    .${member} = ${value},\n",
                 ODS_VARS({"member", member}, {"value", value}));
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
    emit_member(out, "name", ods_c_string(out, def->name));
    emit_member(out, "params", layout);
    emit_member(out, "verify", verify);
    emit_member(out, "parse", syntax.parse);
    emit_member(out, "print", syntax.print);
    emit_member(out, "alias", alias);
    emit_member(out, "interfaces", interfaces);
    if (def->is_attr && def->type_param) {
        emit_member(out, "type", def->type_param->getter);
        emit_member(out, "prints_type", def->type_param->is_self_type ? "true" : NULL);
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
