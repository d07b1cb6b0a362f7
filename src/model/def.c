#include "model/def.h"

#include "model/c_names.h"
#include "model/cpp_class.h"
#include "model/format.h"

enum { MAX_TRAIT_NESTING = 64 };

static const char *nonempty(const char *text)
{
    return text && *text ? text : NULL;
}

const char *ods_def_name(OdsModel *model, const TdRecord *record)
{
    const char *name = ods_map_get(&model->defs, record);
    if (name)
        return name;

    const char *dialect = td_get_text(td_get_def(record, "dialect"), "name");
    const char *own = nonempty(td_get_string(record, "mnemonic"));
    if (!own) {
        /* It has no syntax of its own, but the runtime finds it through its dialect. */
        const char *given =
            td_get_text(record, td_is_a(record, "AttrDef") ? "attrName" : "typeName");
        own = nonempty(ods_after_prefix(given, ods_text(model, "%s.", dialect)));
    }
    name = ods_text(model, "%s.%s", dialect,
                    own ? own : ods_snake_case(model, td_get_text(record, "cppClassName")));
    ods_map_put(&model->defs, record, name);
    return name;
}

const TdRecord *ods_find_def_record(OdsModel *model, OdsStr cpp_name)
{
    return ods_find_cpp_class(model, &model->defs, "AttrOrTypeDef", cpp_name);
}

static const char *add_hook(OdsModel *model, const OdsDef *def, const char *suffix, OdsHook hook)
{
    hook.name = ods_text(model, "%s_%s", def->c_prefix, suffix);
    hook.purpose = ods_text(model, "%s %s.", hook.purpose, def->name);
    return ods_add_hook(model, hook);
}

static void add_syntax_hooks(OdsModel *model, OdsDef *def)
{
    const char *object = ods_declare(model, ods_def_c_type(def), ods_def_noun(def));
    def->parse_hook = add_hook(
        model, def, "parse",
        (OdsHook){
            .returns = ods_def_c_type(def)->c,
            .parameters = def->is_attr ? "OdsParser *p, const OdsType *type" : "OdsParser *p",
            .purpose = "Parses what follows the name of",
            .skeleton = "    ods_unwritten_hook(ods_parser_context(p), __func__);\n"
                        "    return NULL;\n",
        });
    def->print_hook = add_hook(model, def, "print",
                               (OdsHook){
                                   .returns = "void",
                                   .parameters = ods_text(model, "OdsPrinter *p, %s", object),
                                   .purpose = "Prints what follows the name of",
                                   .skeleton = "    ods_print(p, \"<TODO>\");\n",
                               });
}

static void read_syntax(OdsModel *model, OdsDef *def)
{
    bool is_custom = td_get_bit(def->record, "hasCustomAssemblyFormat");
    bool has_format = td_get(def->record, "assemblyFormat") != NULL;
    const char *field = has_format ? "assemblyFormat" : "hasCustomAssemblyFormat";
    if (is_custom && has_format)
        td_error(model->records, td_value_span(def->record, "hasCustomAssemblyFormat"),
                 "'%s' has both an assemblyFormat and hasCustomAssemblyFormat; keep one",
                 td_name(def->record));
    else if ((is_custom || has_format) && !td_get(def->record, "mnemonic"))
        td_error(model->records, td_value_span(def->record, field),
                 "'%s' sets %s, so it needs a mnemonic", td_name(def->record), field);
    else if (has_format)
        def->format = ods_read_def_format(model, def);
    else if (!is_custom && def->mnemonic && def->params.count)
        td_record_error(def->record,
                        "'%s' has parameters, so it needs an assemblyFormat, such as "
                        "\"`<` params `>`\", or hasCustomAssemblyFormat",
                        td_name(def->record));
    else if (is_custom || def->params.count)
        add_syntax_hooks(model, def);
}

static void flatten_traits(OdsModel *model, OdsDef *def, TdRecordList traits, OdsMap *seen,
                           unsigned depth)
{
    if (depth > MAX_TRAIT_NESTING) {
        td_record_error(def->record, "traits nest deeper than the limit of %d", MAX_TRAIT_NESTING);
        return;
    }
    ODS_EACH(trait, traits) {
        if (ods_map_get(seen, *trait))
            continue;
        ods_map_put(seen, *trait, *trait);
        bool is_list = td_is_a(*trait, "TraitList");
        flatten_traits(model, def, td_get_defs(*trait, is_list ? "traits" : "baseInterfaces"), seen,
                       depth + 1);
        if (!is_list)
            ODS_ARENA_PUSH(&model->arena, &def->traits, *trait);
    }
}

static void read_alias_interface(OdsModel *model, OdsDef *def, const TdRecord *trait)
{
    ODS_EACH(method, td_get_strings(trait, "alwaysOverriddenMethods"))
        if (strcmp(*method, "getAlias") == 0)
            def->alias_hook = add_hook(
                model, def, "alias",
                (OdsHook){
                    .returns = "const char *",
                    .parameters = ods_declare(model, ods_def_c_type(def), ods_def_noun(def)),
                    .purpose = "Chooses the alias to print, or NULL, for",
                    .skeleton = "    return NULL; /* TODO */\n",
                });
}

static void read_interface(OdsModel *model, OdsDef *def, const TdRecord *trait)
{
    if (!td_is_a(trait, def->is_attr ? "AttrInterface" : "TypeInterface")) {
        td_error(model->records, td_value_span(def->record, "traits"),
                 "'%s' is not an interface for %s", td_get_text(trait, "cppInterfaceName"),
                 def->is_attr ? "attributes" : "types");
        return;
    }
    const char *name = ods_interface_name(model, trait);
    if (ods_after_prefix(name, "OpAsm")) {
        read_alias_interface(model, def, trait);
        return;
    }
    if (strcmp(name, "TypedAttr") == 0 && !def->type_param)
        ODS_EACH(param, def->params)
            if (strcmp(param->name, "type") == 0 && param->type->kind == ODS_C_TYPE)
                def->type_param = param;

    OdsImplementer implementer = {.record = def->record, .c_prefix = def->c_prefix, .def = def};
    const OdsImplementation *implementation = ods_implement(model, &implementer, trait);
    if (implementation)
        ODS_ARENA_PUSH(&model->arena, &def->implementations, implementation);
}

static void read_traits(OdsModel *model, OdsDef *def)
{
    OdsMap seen = {0};
    flatten_traits(model, def, td_get_defs(def->record, "traits"), &seen, 0);
    ods_map_free(&seen);
    ODS_EACH(trait, def->traits) {
        if (td_is_a(*trait, "Interface"))
            read_interface(model, def, *trait);
        else if (td_is_a(*trait, "NativeOpTrait"))
            td_error(model->records, td_value_span(def->record, "traits"),
                     "%s lists '%s', which is a trait of ops", def->what,
                     td_get_text(*trait, "trait"));
        else if (td_is_a(*trait, "PredTrait"))
            ods_read_def_predicate(model, def, *trait);
        else if (td_is_a(*trait, "NativeTrait"))
            ODS_ARENA_PUSH(&model->arena, &def->markers, ods_interface_name(model, *trait));
    }
}

static void name_def(OdsModel *model, OdsDef *def)
{
    def->name = ods_def_name(model, def->record);
    def->mnemonic = nonempty(td_get_string(def->record, "mnemonic"));
    if (def->mnemonic && !ods_is_bare_word(def->mnemonic))
        td_error(model->records, td_value_span(def->record, "mnemonic"),
                 "the mnemonic \"%s\" could not be parsed; begin it with a letter or '_', and use "
                 "only those, digits, '$' and '.'",
                 def->mnemonic);
    def->cpp_class = td_get_text(def->record, "cppClassName");
    def->c_prefix =
        ods_text(model, "%s_%s", model->dialect->c_prefix, ods_snake_case(model, def->cpp_class));
    const char *suffix = def->is_attr ? "_attr" : "_type";
    if (!ods_has_suffix(def->c_prefix, suffix))
        def->c_prefix = ods_text(model, "%s%s", def->c_prefix, suffix);
    def->what = ODS_JOIN(model, def->is_attr ? "attribute '" : "type '", def->name, "'");
    ods_claim_family(model, def->c_prefix, ODS_TEXTS("_info", "_is", "_get"), td_span(def->record),
                     def->what);

    def->alias = nonempty(td_get_string(def->record, "aliasName"));
    if (!def->alias && td_get_bit(def->record, "genMnemonicAlias"))
        def->alias = def->mnemonic;
}

static OdsDef *read_def(OdsModel *model, const TdRecord *record, bool is_attr)
{
    OdsDef *def = ODS_NEW(&model->arena, OdsDef);
    def->record = record;
    def->is_attr = is_attr;
    def->summary = td_get_text(record, "summary");
    def->description = td_get_text(record, "description");
    name_def(model, def);

    ods_read_params(model, def);
    ODS_EACH(param, def->params)
        if (param->is_self_type && def->type_param)
            td_error(model->records, td_dag_arg_span(record, "parameters", param->position),
                     "%s has a self type already: '%s'", def->what, def->type_param->name);
        else if (param->is_self_type)
            def->type_param = param;
    read_traits(model, def);
    ods_read_def_builders(model, def);
    if (td_get_bit(record, "genVerifyDecl"))
        def->verify_hook = add_hook(model, def, "verify",
                                    (OdsHook){
                                        .returns = "bool",
                                        .parameters = ods_params_hook_parameters(model, def),
                                        .purpose = "Checks, and reports at loc, the parameters of",
                                        .skeleton = "    return true; /* TODO */\n",
                                    });
    if (*td_get_text(record, "extraClassDeclaration"))
        ods_omit(model, td_field_span(record, "extraClassDeclaration"),
                 ods_text(model, "the extraClassDeclaration of %s", def->name));
    if (def->params.count == td_dag_args(td_get_dag(record, "parameters")).count)
        read_syntax(model, def);
    return def;
}

static bool is_first_of_its_name(OdsModel *model, OdsMap *seen, const TdRecord *record)
{
    const char *name = ods_def_name(model, record);
    void **first = ods_map_slot(seen, ods_intern(&model->names, ods_str(name)));
    if (!*first) {
        *first = (void *)record;
        return true;
    }
    td_record_error(record, "'%s' and '%s' are both called %s", td_name(*first), td_name(record),
                    name);
    td_note(model->records, td_span(*first), "the first is here");
    return false;
}

static void read_all(OdsModel *model, bool is_attr)
{
    OdsMap seen = {0};
    model->piece = is_attr ? ODS_PIECE_ATTRS : ODS_PIECE_TYPES;
    ODS_EACH(record, td_defs_of(model->records, is_attr ? "AttrDef" : "TypeDef")) {
        if (td_get_def(*record, "dialect") != model->dialect->record ||
            !is_first_of_its_name(model, &seen, *record))
            continue;
        OdsDef *def = read_def(model, *record, is_attr);
        if (is_attr)
            ODS_ARENA_PUSH(&model->arena, &model->attrs, def);
        else
            ODS_ARENA_PUSH(&model->arena, &model->types, def);
    }
    ods_map_free(&seen);
}

void ods_read_defs(OdsModel *model)
{
    if (!model->dialect)
        return;
    OdsPiece outer = model->piece;
    read_all(model, false);
    read_all(model, true);
    model->piece = outer;
}
