#include "model/model.h"

#include "model/c_names.h"
#include "model/snippet.h"

/* Who has a C identifier. */
typedef struct {
    TdSpan span;
    const char *what;
} Claim;

void ods_model_free(OdsModel *model)
{
    OdsMap *maps[] = {&model->defs,          &model->enum_defs,         &model->interface_defs,
                      &model->claimed_names, &model->hooks_by_name,     &model->dialect_defs,
                      &model->directives,    &model->written_functions, &model->endless_wrappers};
    for (size_t i = 0; i < ODS_COUNT(maps); i++)
        ods_map_free(maps[i]);
    ODS_EACH(used, model->used_dialects)
        ods_model_free(*used);
    if (model->pattern_model)
        ods_model_free(model->pattern_model);
    ods_free_snippets(model);
    if (model->runtime_interfaces)
        td_free(model->runtime_interfaces);
    ods_names_free(&model->names);
    ods_arena_free(&model->scratch);
    ods_arena_free(&model->arena);
}

const char *ods_text(OdsModel *model, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *text = ods_arena_vformat(&model->arena, format, args);
    va_end(args);
    return text;
}

const char *ods_join(OdsModel *model, TdTextList parts)
{
    size_t size = 1;
    ODS_EACH(part, parts)
        size += strlen(*part);
    char *text = ods_arena_alloc(&model->arena, size), *end = text;
    *end = '\0';
    ODS_EACH(part, parts)
        end = stpcpy(end, *part);
    return text;
}

const char *ods_decimal(OdsModel *model, uint64_t value)
{
    char digits[sizeof "18446744073709551615"], *end = digits + sizeof digits, *start = end;
    do
        *--start = (char)('0' + value % 10);
    while (value /= 10);
    return ods_arena_text(&model->arena, (OdsStr){start, (size_t)(end - start)});
}

const OdsDialectDef *ods_dialect_def(OdsModel *model, const TdRecord *record)
{
    if (!record)
        return NULL;
    OdsDialectDef *dialect = ods_map_get(&model->dialect_defs, record);
    if (dialect)
        return dialect;
    const char *name = td_get_text(record, "name");
    const char *cpp_namespace = td_get_text(record, "cppNamespace");
    bool has_namespace = cpp_namespace[strspn(cpp_namespace, ": ")];
    const char *prefix = ods_namespace_prefix(model, has_namespace ? cpp_namespace : name);
    if (strcmp(prefix, "ods") == 0)
        prefix = ODS_JOIN(model, "ods_", ods_snake_case(model, name));
    dialect = ODS_NEW(&model->arena, OdsDialectDef);
    *dialect = (OdsDialectDef){
        .record = record,
        .name = name,
        .c_prefix = prefix,
        .c_type_prefix = ods_camel_case(model, prefix),
        .summary = td_get_text(record, "summary"),
        .description = td_get_text(record, "description"),
    };
    ods_map_put(&model->dialect_defs, record, dialect);
    return dialect;
}

bool ods_is_in_main_file(const OdsModel *model, const TdRecord *record)
{
    const char *file = td_locate(model->records, td_span(record)).file;
    return file && strcmp(file, td_files(model->records).data[0]) == 0;
}

static bool same_prototype(const OdsHook *a, const OdsHook *b)
{
    return strcmp(a->returns, b->returns) == 0 && strcmp(a->parameters, b->parameters) == 0;
}

const char *ods_add_hook(OdsModel *model, OdsHook hook)
{
    const char *stem = hook.name;
    const OdsName *name = ods_intern(&model->names, ods_str(stem));
    for (unsigned variant = 2;; variant++) {
        const OdsHook *known = ods_map_get(&model->hooks_by_name, name);
        if (known && same_prototype(known, &hook))
            return known->name;
        if (!known && !ods_map_get(&model->claimed_names, name))
            break;
        name = ods_intern(&model->names, ods_str(ods_text(model, "%s_%u", stem, variant)));
    }
    hook.name = name->text;
    hook.piece = model->piece;
    OdsHook *kept = ods_arena_copy(&model->arena, &hook, sizeof hook);
    ods_map_put(&model->hooks_by_name, name, kept);
    ODS_ARENA_PUSH(&model->arena, &model->hooks, kept);
    return kept->name;
}

void ods_omit(OdsModel *model, TdSpan span, const char *what)
{
    ODS_ARENA_PUSH(&model->arena, &model->omissions, (OdsOmission){what, span});
}

const char *ods_claim_name(OdsModel *model, const char *c_name, TdSpan span, const char *what)
{
    const OdsName *name = ods_intern(&model->names, ods_str(c_name));
    void **slot = ods_map_slot(&model->claimed_names, name);
    const Claim *first = *slot;
    if (first) {
        td_error(model->records, span, "%s and %s both become '%s' in C; rename one", what,
                 first->what, c_name);
        td_note(model->records, first->span, "%s is here", first->what);
    } else if (ods_map_get(&model->hooks_by_name, name)) {
        td_error(model->records, span, "%s becomes '%s' in C, which is a hook's name; rename it",
                 what, c_name);
    } else if (ods_is_runtime_name(c_name) || ods_is_library_name(c_name)) {
        td_error(model->records, span,
                 "%s becomes '%s' in C, which %s has; rename it, or set another cppNamespace", what,
                 c_name, ods_is_runtime_name(c_name) ? "the runtime" : "the C library");
    } else {
        *slot = ods_arena_copy(&model->arena, &(Claim){span, what}, sizeof(Claim));
    }
    return name->text;
}

void ods_claim_family(OdsModel *model, const char *prefix, TdTextList endings, TdSpan span,
                      const char *what)
{
    size_t errors = td_error_count(model->records);
    ODS_EACH(ending, endings)
        if (td_error_count(model->records) == errors)
            ods_claim_name(model, ODS_JOIN(model, prefix, *ending), span, what);
}

bool ods_is_claimed(const OdsModel *model, const char *c_name)
{
    const OdsName *name = ods_names_find(&model->names, ods_str(c_name));
    return name &&
           (ods_map_get(&model->claimed_names, name) || ods_map_get(&model->hooks_by_name, name));
}

void ods_warn_if_deprecated(OdsModel *model, const TdRecord *user, const TdRecord *used)
{
    const char *advice = td_get_string(used, "odsDeprecated");
    if (!advice)
        return;
    TdSpan span = td_reference_span(user, used);
    if (!span.size)
        span = td_span(user);
    if (td_in_library(model->records, span))
        return;
    const TdRecordList classes = td_superclasses(used);
    const TdRecord *named =
        td_is_anonymous(used) && classes.count ? classes.data[classes.count - 1] : used;
    td_warning(model->records, span, "'%s' is deprecated: %s", td_name(named), advice);
}
