/* The custom builders of a TypeDef or an AttrDef. */
#include "model/def.h"

#include "model/c_names.h"

/* An expression for the context of the first type or attribute among the arguments, or NULL. */
static const char *context_of(OdsModel *model, OdsArgDefs args)
{
    ODS_EACH(arg, args) {
        if (arg->type->kind == ODS_C_CONTEXT)
            return arg->c_name;
        if (arg->type->kind == ODS_C_TYPE || arg->type->kind == ODS_C_ATTR)
            return ods_text(model, "ods_%s_context(%s)",
                            arg->type->kind == ODS_C_TYPE ? "type" : "attr", arg->c_name);
    }
    return NULL;
}

/* Named after its arguments, and numbered if that does not tell it from an earlier one. */
static const char *name_builder(OdsModel *model, const OdsDef *def, OdsArgDefs args, OdsMap *taken)
{
    const char *stem = ods_text(model, "%s_%s", def->c_prefix, args.count ? "from" : "default");
    ODS_EACH(arg, args)
        stem = ods_text(model, "%s_%s", stem, ods_snake_case(model, arg->name));
    const char *name = stem;
    for (unsigned number = 2;; number++) {
        void **slot = ods_map_slot(taken, ods_intern(&model->names, ods_str(name)));
        if (!*slot)
            return *slot = (void *)name;
        name = ods_text(model, "%s_%u", stem, number);
    }
}

static bool read_forwarding(OdsModel *model, const OdsDef *def, const OdsSnippet *snippet,
                            OdsDefBuilder *builder)
{
    OdsForwarding call;
    if (!ods_translate_forwarding(model, snippet, &call) ||
        call.arguments.count != def->params.count)
        return false;
    for (size_t i = 0; i < def->params.count; i++) {
        OdsCode value = ods_convert_code(model, call.arguments.data[i], def->params.data[i].type);
        if (!value.text)
            return false;
        ODS_ARENA_PUSH(&model->arena, &builder->values, value);
    }
    builder->body = ods_as_block(model, call.before);
    builder->forwards = true;
    return true;
}

static bool read_body(OdsModel *model, const OdsDef *def, const TdRecord *record,
                      OdsDefBuilder *builder)
{
    const OdsBinding get = {"$_get", ods_text(model, "%s_get", def->c_prefix), NULL};
    OdsSnippet snippet = {
        .text = td_get_text(record, "body"),
        .span = td_value_span(record, "body"),
        .bindings = ods_bind_args(model, builder->args, (OdsBindings){&get, 1}),
        .context = "ctx",
        .wanted = ods_def_c_type(def),
    };
    OdsCode body = ods_translate_body(model, &snippet);
    bool is_plain_c = body.text && body.span.size;
    /* C++ converts what it hands to $_get, which only a forwarding call can follow. */
    if (!is_plain_c && strstr(snippet.text, "$_get"))
        body.text = NULL;
    builder->body = ods_as_block(model, body);
    snippet.bindings = ods_bind_args(model, builder->args, (OdsBindings){0});
    return body.text || read_forwarding(model, def, &snippet, builder);
}

static void add_builder_hook(OdsModel *model, const OdsDef *def, const OdsDefBuilder *builder)
{
    ods_add_hook(model, (OdsHook){
                            .name = builder->name,
                            .returns = ods_def_c_type(def)->c,
                            .parameters = builder->parameters,
                            .is_public = true,
                            .purpose = ods_text(model, "A builder of %s.", def->name),
                            .skeleton = ods_text(model,
                                                 "    ods_unwritten_hook(%s, __func__);\n"
                                                 "    return NULL;\n",
                                                 builder->context ? builder->context : "ctx"),
                        });
}

static bool read_builder(OdsModel *model, OdsDef *def, const TdRecord *record, OdsMap *taken)
{
    OdsDefBuilder builder = {0};
    if (!ods_read_args(model, record, "dagParams", "a builder", &builder.args))
        return false;
    if (td_get_bit(record, "hasInferredContextParam"))
        builder.context = context_of(model, builder.args);
    builder.parameters =
        ods_declare_args(model, builder.context ? NULL : "OdsContext *ctx", builder.args);

    bool has_body = *td_get_text(record, "body") != '\0';
    if (has_body && !read_body(model, def, record, &builder))
        return false;
    builder.name = name_builder(model, def, builder.args, taken);
    if (has_body) {
        ods_claim_name(model, builder.name, td_span(record), "a builder");
        ODS_ARENA_PUSH(&model->arena, &def->builders, builder);
    } else {
        add_builder_hook(model, def, &builder);
    }
    return true;
}

void ods_read_def_builders(OdsModel *model, OdsDef *def)
{
    OdsMap taken = {0};
    ODS_EACH(record, td_get_defs(def->record, "builders"))
        if (!read_builder(model, def, *record, &taken))
            ods_omit(model, td_span(*record), ods_text(model, "a builder of %s", def->name));
    ods_map_free(&taken);
}
