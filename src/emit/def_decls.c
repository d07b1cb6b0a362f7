/* -gen-typedef-decls and -gen-attrdef-decls. */
#include "emit/backends.h"
#include "model/def.h"

static const char *member_of(OdsOut *out, const OdsParamDef *param)
{
    if (param->type->kind == ODS_C_ENUM)
        return ODS_JOIN(out->model, "uint64_t ", param->c_name, "; /* ", param->type->c, " */");
    return ODS_JOIN(out->model, ods_declare(out->model, param->type, param->c_name), ";",
                    param->is_opaque ? " /* stands for a C++ type */" : "");
}

static void emit_struct(OdsOut *out, const OdsDef *def)
{
    ods_buffer_text(&out->text, "typedef struct {\n");
    ODS_EACH(param, def->params)
        ods_emit(out, "    ${member}\n", ODS_VARS({"member", member_of(out, param)}));
    ods_emit(out, "} ${Params};\n", ODS_VARS({"Params", def->c_params}));
}

static OdsArgDefs params_as_args(OdsOut *out, const OdsDef *def)
{
    OdsArgDef *args = ODS_NEW_ARRAY(&out->model->arena, OdsArgDef, def->params.count);
    for (size_t i = 0; i < def->params.count; i++) {
        const OdsParamDef *param = &def->params.data[i];
        args[i] = (OdsArgDef){param->name, param->c_name, param->type};
    }
    return (OdsArgDefs){args, def->params.count};
}

static void emit_inline(OdsOut *out, const OdsCType *returns, const char *name,
                        const char *parameters, const char *body)
{
    ods_emit_inline(out, "", (OdsVars){0});
    ods_write_function(&out->text, returns->c, name, parameters, ods_str(body));
}

static void emit_constructor(OdsOut *out, const OdsDef *def, bool is_checked)
{
    OdsModel *model = out->model;
    OdsArgDefs args = params_as_args(out, def);
    const char *body = ods_filled(
        out,
        args.count ? "    const ${Params} params = {${values}};\n"
                     "    return ods_${noun}_get(${ctx}, &${def}_info, &params, ${loc});\n"
                   : "    return ods_${noun}_get(${ctx}, &${def}_info, NULL, ${loc});\n",
        ODS_VARS({"Params", def->c_params}, {"values", ods_pass_args(model, NULL, args)},
                 {"noun", ods_def_noun(def)}, {"def", def->c_prefix},
                 {"ctx", is_checked ? "ods_attr_context(loc)" : "ctx"},
                 {"loc", is_checked ? "loc" : "NULL"}));
    emit_inline(
        out, ods_def_c_type(def), ODS_JOIN(model, def->c_prefix, is_checked ? "_checked" : "_get"),
        ods_declare_args(model, is_checked ? "const OdsLoc *loc" : "OdsContext *ctx", args), body);
}

static void emit_getter(OdsOut *out, const OdsDef *def, const OdsParamDef *param)
{
    OdsModel *model = out->model;
    const OdsCType *type = param->type;
    bool is_struct = type->kind == ODS_C_SLICE || type->kind == ODS_C_STRING;
    const char *body = ods_filled(
        out,
        "    const ${Params} *params = ${def}_params(${noun});\n"
        "${none}"
        "    return params ? ${cast}params->${member} : ${zero};\n",
        ODS_VARS(
            {"Params", def->c_params}, {"def", def->c_prefix}, {"noun", ods_def_noun(def)},
            {"none", is_struct ? ODS_JOIN(model, "    ", type->c, " none = {NULL, 0};\n") : ""},
            {"cast", type->kind == ODS_C_ENUM ? ODS_JOIN(model, "(", type->c, ")") : ""},
            {"member", param->c_name}, {"zero", is_struct ? "none" : ods_zero_of(model, type)}));
    if (!td_is_a(param->record, "EnumParameter"))
        ods_emit_comment(out, param->summary);
    emit_inline(out, type, param->getter,
                ods_declare(model, ods_def_c_type(def), ods_def_noun(def)), body);
}

static void emit_def(OdsOut *out, const OdsDef *def)
{
    OdsVars vars = ODS_VARS({"def", def->c_prefix}, {"noun", ods_def_noun(def)},
                            {"Noun", def->is_attr ? "Attr" : "Type"}, {"Params", def->c_params});
    ods_emit_comment(out, ODS_JOIN(out->model, def->is_attr ? "#" : "!", def->name,
                                   *def->summary ? ": " : "", def->summary));
    if (def->c_params)
        emit_struct(out, def);
    ods_emit(out, "extern const Ods${Noun}Info ${def}_info;\n\n", vars);
    ods_emit_inline(out,
                    "bool ${def}_is(const Ods${Noun} *${noun})\n"
                    "{\n"
                    "    return ods_${noun}_info(${noun}) == &${def}_info;\n"
                    "}\n\n",
                    vars);
    emit_constructor(out, def, false);
    if (def->c_params) {
        emit_constructor(out, def, true);
        ods_emit_inline(out,
                        "const ${Params} *${def}_params(const Ods${Noun} *${noun})\n"
                        "{\n"
                        "    return (const ${Params} *)ods_${noun}_params(${noun}, &${def}_info);\n"
                        "}\n\n",
                        vars);
    }
    ODS_EACH(param, def->params)
        emit_getter(out, def, param);
    ODS_EACH(builder, def->builders)
        ods_write_declaration(&out->text, ods_def_c_type(def)->c, builder->name,
                              builder->parameters);
    if (def->builders.count)
        ods_buffer_char(&out->text, '\n');
}

static void emit_defs(OdsOut *out, OdsDef *const *defs, size_t count)
{
    if (count)
        ods_emit_comment(out, "The _get and _checked functions copy their arguments, and return "
                              "NULL if those are refused; _checked says why, at loc. Given "
                              "anything else, _params returns NULL and a getter zero.");
    for (size_t i = 0; i < count; i++) {
        if (i == 0)
            ods_buffer_char(&out->text, '\n');
        emit_def(out, defs[i]);
    }
    ods_emit_hook_decls(out);
}

void ods_emit_type_decls(OdsOut *out)
{
    emit_defs(out, out->model->types.data, out->model->types.count);
}

void ods_emit_attr_decls(OdsOut *out)
{
    emit_defs(out, out->model->attrs.data, out->model->attrs.count);
}
