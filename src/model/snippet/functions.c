/* The helpers and hooks that translated code calls. Either is only a candidate until
 * ods_finish_code finds its name in code that is kept, so a failed attempt leaves nothing behind.
 */
#include "model/c_names.h"
#include "model/op.h"
#include "model/snippet/translator.h"

typedef struct {
    OdsHelper helper; /* no definition if it is a hook */
    OdsHook hook;
    bool calls_hook, is_kept;
} Function;

static Function *add_function(OdsModel *model, const char *name)
{
    Function *function = ODS_NEW(&model->arena, Function);
    ods_map_put(&ods_snippet_state(model)->functions, ods_text_key(model, name), function);
    return function;
}

/* The next function that the text calls; NULL at its end. */
static Function *next_function(OdsModel *model, const char **cursor)
{
    const OdsMap *functions = &ods_snippet_state(model)->functions;
    for (OdsStr word; functions->count && (word = ods_c_next_word(cursor)).size;) {
        const OdsName *name = **cursor == '(' ? ods_names_find(&model->names, word) : NULL;
        Function *function = name ? ods_map_get(functions, name) : NULL;
        if (function)
            return function;
    }
    return NULL;
}

bool ods_calls_hook(OdsModel *model, const char *text)
{
    for (const Function *function; text && (function = next_function(model, &text));)
        if (function->calls_hook)
            return true;
    return false;
}

static void keep(OdsModel *model, Function *function)
{
    if (function->is_kept)
        return;
    function->is_kept = true;
    if (!function->helper.definition) {
        ods_add_hook(model, function->hook);
        return;
    }
    const char *body = strchr(function->helper.definition, '{');
    OdsCode code = ods_finish_code(model, snip_value(body, ODS_C_VOID));
    function->helper.helpers.data = code.helpers.data;
    function->helper.helpers.count = code.helpers.count;
}

OdsCode ods_finish_code(OdsModel *model, SnipValue value)
{
    if (!value.text)
        return (OdsCode){0};
    ODS_VEC(const OdsHelper *) helpers = {0};
    const char *cursor = value.text;
    for (Function *function; (function = next_function(model, &cursor));) {
        keep(model, function);
        if (function->helper.definition)
            ODS_ARENA_PUSH(&model->arena, &helpers, &function->helper);
    }
    return (OdsCode){
        .text = value.text, .type = value.type, .helpers = {helpers.data, helpers.count}};
}

const char *ods_numbered_name(OdsModel *model, const char *stem)
{
    OdsMap *counts = &ods_snippet_state(model)->name_counts;
    unsigned *count = ods_map_get(counts, ods_text_key(model, stem));
    const char *name = stem;
    while (ods_map_get(counts, ods_text_key(model, name)))
        name = ods_text(model, "%s_%u", stem, ++*count + 1);
    ods_map_put(counts, ods_text_key(model, name), ODS_NEW(&model->arena, unsigned));
    return name;
}

const char *ods_indented(OdsModel *model, const char *lines)
{
    return lines ? ods_text(model, "    %s", ods_replace_text(model, lines, "\n", "\n    ")) : NULL;
}

const char *ods_define_helper(OdsModel *model, const char *stem, const OdsCType *returns,
                              const char *parameters, const char *body)
{
    static const char *const piece_names[ODS_NUM_PIECES] = {
        "dialect", "enums", "interfaces", "types", "attrs", "ops", "patterns"};
    const char *rest = ods_text(model, "(%s)\n{\n%s\n}\n", *parameters ? parameters : "void",
                                ods_indented(model, body));
    OdsMap *known = &ods_snippet_state(model)->pieces[model->piece].helpers_by_definition;
    const void *key = ods_text_key(model, ods_declare(model, returns, rest));
    const char *name = ods_map_get(known, key);
    if (name)
        return name;
    if (model->piece == ODS_PIECE_PATTERNS && model->group_name)
        stem = ods_snake_case(model, ODS_JOIN(model, model->group_name, " ", stem));
    name = ods_numbered_name(model, ods_text(model, "%s_%s", piece_names[model->piece], stem));
    ods_map_put(known, key, name);
    Function *function = add_function(model, name);
    function->helper.name = name;
    function->helper.definition =
        ods_text(model, "static %s%s", ods_declare(model, returns, name), rest);
    function->calls_hook = ods_calls_hook(model, body);
    return name;
}

static const char *usual_name(const OdsCType *type)
{
    static const char *const names[ODS_C_OTHER + 1] = {
        [ODS_C_TYPE] = "type",     [ODS_C_ATTR] = "attr",   [ODS_C_OP] = "op",
        [ODS_C_REGION] = "region", [ODS_C_BLOCK] = "block", [ODS_C_CONTEXT] = "ctx",
        [ODS_C_SLICE] = "list",    [ODS_C_BUILDER] = "b",
    };
    return names[type->kind] ? names[type->kind] : "value";
}

/* Fills in the hook's prototype and skeleton; false if an argument's type is not known. */
static bool shape_hook(OdsModel *model, OdsHook *hook, SnipValues arguments,
                       const OdsCType *returns)
{
    Translator inside = {.model = model};
    SnipValues parameters = {0};
    CTexts declarations = {0};
    ODS_EACH(argument, arguments) {
        if (!argument->text || !argument->type->c || argument->type == &ods_empty_type)
            return false;
        const char *name = ods_fresh_variable(&inside, usual_name(argument->type));
        ODS_ARENA_PUSH(&model->arena, &inside.variables, (OdsBinding){"", name, argument->type});
        ODS_ARENA_PUSH(&model->arena, &parameters, (SnipValue){name, argument->type});
        ODS_ARENA_PUSH(&model->arena, &declarations, ods_declare(model, argument->type, name));
    }
    const char *context = ods_find_context(&inside, parameters);
    const char *zero = ods_zero_of(model, returns);
    if (!context || (!zero && returns->kind != ODS_C_VOID))
        return false;
    const char *failure = ods_text(model, "ods_unwritten_hook(%s, __func__);", context);
    hook->returns = returns->c;
    hook->parameters = ods_c_join(model, declarations, ", ");
    hook->skeleton = returns->kind == ODS_C_BOOL ? ods_text(model, "    return %s\n", failure)
                     : zero ? ods_text(model, "    %s\n    return %s;\n", failure, zero)
                            : ods_text(model, "    %s\n", failure);
    return true;
}

static SnipValue call_of(OdsModel *model, const OdsHook *hook, SnipValues arguments,
                         const OdsCType *returns)
{
    CTexts texts = {0};
    ODS_EACH(argument, arguments)
        ODS_ARENA_PUSH(&model->arena, &texts, argument->text);
    return (SnipValue){ods_text(model, "%s(%s)", hook->name, ods_c_join(model, texts, ", ")),
                       returns};
}

static void propose_hook(OdsModel *model, OdsHook hook)
{
    Function *function = add_function(model, hook.name);
    function->hook = hook;
    function->calls_hook = true;
}

/* The variables that the code mentions, after the op if there is one. A lone variable is called
 * $_self from here on, so that one hook serves wherever the same thing is asked. */
static SnipValues hook_arguments(Translator *t, const char **original)
{
    OdsModel *model = t->model;
    SnipValues arguments = {0};
    const char *last = NULL;
    if (t->op)
        ODS_ARENA_PUSH(&model->arena, &arguments, snip_value("op", ODS_C_OP));
    ODS_EACH(variable, t->variables) {
        bool is_implied = variable->type->kind != ODS_C_BUILDER &&
                          ods_is_one_of(ods_str(variable->name), "$_ctxt $_op $_builder");
        if (is_implied || ods_find_variable(t, variable->name) != variable ||
            !ods_c_count_uses(*original, variable->name))
            continue;
        ODS_ARENA_PUSH(&model->arena, &arguments, (SnipValue){variable->c, variable->type});
        last = variable->name;
    }
    if (last && arguments.count == 1)
        *original = ods_c_rename(model, *original, last, "$_self");
    if (!ods_find_context(&(Translator){.model = model}, arguments))
        ODS_ARENA_PUSH(&model->arena, &arguments,
                       snip_value(ods_find_context(t, arguments), ODS_C_CONTEXT));
    return arguments;
}

static bool is_name_taken(OdsModel *model, const char *name)
{
    return ods_is_claimed(model, name) ||
           ods_map_get(&ods_snippet_state(model)->functions, ods_text_key(model, name));
}

SnipValue ods_call_hook(Translator *t, OdsStr original, const OdsCType *returns, const char *role)
{
    OdsModel *model = t->model;
    OdsHook hook = {.original = ods_trimmed(model, original),
                    .purpose = returns->kind == ODS_C_BOOL
                                   ? "Whether this condition from the .td file holds."
                                   : "The value of this expression from the .td file."};
    SnipValues arguments = hook_arguments(t, &hook.original);
    if (!shape_hook(model, &hook, arguments, returns))
        return UNMAPPED;
    OdsMap *known = &ods_snippet_state(model)->hooks_by_meaning;
    const void *key = ods_text_key(model, ods_text(model, "%s(%s) %s %s", hook.returns,
                                                   hook.parameters, t->op ? t->op->name : "",
                                                   ods_short_name(model, hook.original)));
    hook.name = ods_map_get(known, key);
    if (!hook.name) {
        const char *prefix = model->dialect ? model->dialect->c_prefix : "ods";
        const char *stem = t->unknown && !t->op ? ods_text(model, "%s_%s_%s", prefix, role,
                                                           ods_snake_case(model, t->unknown))
                                                : ods_text(model, "%s_%s", t->hook_user, role);
        do
            hook.name = ods_numbered_name(model, stem);
        while (is_name_taken(model, hook.name));
        ods_map_put(known, key, hook.name);
        propose_hook(model, hook);
    }
    return call_of(model, &hook, arguments, returns);
}

SnipValue ods_call_users_function(Translator *t, const char *name, SnipValues arguments,
                                  const OdsCType *returns)
{
    OdsModel *model = t->model;
    OdsHook hook = {.name = name, .purpose = "A function that the .td file calls."};
    if (!returns || !shape_hook(model, &hook, arguments, returns))
        return UNMAPPED;
    const Function *known =
        ods_map_get(&ods_snippet_state(model)->functions, ods_text_key(model, name));
    if (!known)
        propose_hook(model, hook);
    else if (!ods_text_is(known->hook.parameters, hook.parameters) ||
             !ods_text_is(known->hook.returns, hook.returns))
        return UNMAPPED;
    return call_of(model, &hook, arguments, returns);
}
