/* Finds the idiom or the runtime's function that a call means, by its name and its arguments. */
#include <ctype.h>

#include "model/snippet/translator.h"

enum { CONTEXT_HOLE = 9 };

/* The build reads these from the public headers. */
static const char *const runtime_prototypes[] = {
#include "grammar/runtime_prototypes.inc"
};

/* A prototype is taken apart when it is first tried. */
typedef struct Overload {
    SnipIdiom idiom; /* no C for one of the runtime's, which is called as it is */
    struct Overload *next;
    const OdsCType *returns;
    ODS_VEC(const OdsCType *) parameters;
    bool has_receiver, is_variadic;
} Overload;

typedef struct {
    OdsStr returns, receiver, name, parameters;
} Prototype;

static OdsStr between(const char *start, const char *end)
{
    return (OdsStr){start, (size_t)(end - start)};
}

/* A constant is written "int64_t =name()". */
static Prototype split_prototype(const char *text)
{
    const char *open = strchr(text, '('), *start = open;
    while (start[-1] != ' ' && start[-1] != '*')
        start--;
    const char *dot = memchr(start, '.', (size_t)(open - start)), *name = dot ? dot : start;
    return (Prototype){between(text, start), between(start, name), between(name, open),
                       between(open + 1, strrchr(open, ')'))};
}

static void add_overload(OdsModel *model, OdsMap *index, SnipIdiom idiom)
{
    Overload *overload = ODS_NEW(&model->arena, Overload);
    overload->idiom = idiom;
    const OdsName *name = ods_intern(&model->names, split_prototype(idiom.prototype).name);
    Overload *last = ods_map_get(index, name);
    while (last && last->next)
        last = last->next;
    if (last)
        last->next = overload;
    else
        ods_map_put(index, name, overload);
}

static Overload *find_overloads(OdsModel *model, const char *name)
{
    OdsMap *index = &ods_snippet_state(model)->idioms;
    if (!index->count) {
        for (size_t i = 0; i < ODS_COUNT(runtime_prototypes); i++)
            add_overload(model, index, (SnipIdiom){runtime_prototypes[i], NULL});
        for (const SnipIdiom *idiom = ods_idioms; idiom->prototype; idiom++)
            add_overload(model, index, *idiom);
    }
    return ods_map_get(index, ods_text_key(model, name));
}

bool ods_is_idiom(OdsModel *model, const char *name)
{
    return find_overloads(model, name) != NULL;
}

/* The tables speak of MLIR's classes, whatever the input calls its own. */
static const OdsCType *table_type(OdsModel *model, const Overload *overload, OdsStr spelling)
{
    const char *name = ods_trimmed(model, spelling);
    bool is_class =
        overload->idiom.c && isupper((unsigned char)*name) && !ods_text_starts(name, "Ods");
    const OdsCType *type =
        ods_map_c_type(model, is_class ? ods_text(model, "::mlir::%s", name) : name);
    return type ? type : ods_c_type(overload->idiom.c ? ODS_C_VOID : ODS_C_OTHER);
}

static void read_prototype(OdsModel *model, Overload *overload)
{
    Prototype prototype = split_prototype(overload->idiom.prototype);
    overload->returns = table_type(model, overload, prototype.returns);
    if ((overload->has_receiver = prototype.receiver.size > 0))
        ODS_ARENA_PUSH(
            &model->arena, &overload->parameters,
            ods_str_is(prototype.receiver, "Builder") ? ods_c_type(ODS_C_CONTEXT)
            : ods_is_one_of(prototype.receiver, "Operation Region Block")
                ? ods_map_c_type(model, ods_text(model, "%.*s *", ODS_FMT(prototype.receiver)))
                : table_type(model, overload, prototype.receiver));
    ODS_EACH(parameter, ods_split_at_commas(model, prototype.parameters)) {
        OdsStr type = ods_str(*parameter);
        overload->is_variadic = ods_str_is(type, "...");
        if (overload->is_variadic || ods_str_is(type, "void"))
            break;
        /* The headers name their parameters. */
        while (!overload->idiom.c && type.size && !strchr(" *", type.data[type.size - 1]))
            type.size--;
        ODS_ARENA_PUSH(&model->arena, &overload->parameters, table_type(model, overload, type));
    }
}

/* A method of one class is not found on another, but any value may be passed for a parameter. */
static bool is_receiver(const OdsCType *wanted, const OdsCType *given)
{
    return wanted->kind == given->kind &&
           (!wanted->cpp_class || ods_text_is(wanted->cpp_class, given->cpp_class)) &&
           (wanted->kind != ODS_C_SLICE || ods_text_is(wanted->c, given->c));
}

static SnipValue try_overload(Translator *t, const char *name, Overload *overload,
                              SnipValues arguments)
{
    OdsModel *model = t->model;
    if (!overload->returns)
        read_prototype(model, overload);
    size_t count = overload->parameters.count;
    if (overload->is_variadic ? arguments.count < count : arguments.count != count)
        return UNMAPPED;
    if (overload->has_receiver &&
        !is_receiver(overload->parameters.data[0], arguments.data[0].type))
        return UNMAPPED;
    /* A call converts its arguments, but a comparison warns if their signs differ. */
    bool compares = overload->idiom.c && strpbrk(overload->idiom.c, "=<>");
    CTexts texts = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        const OdsCType *wanted = i < count ? overload->parameters.data[i] : NULL;
        SnipValue argument = arguments.data[i];
        if (compares && wanted && snip_is(argument, ODS_C_INT) && wanted->kind == ODS_C_INT &&
            argument.type->is_signed != wanted->is_signed)
            argument = ods_force(model, argument, wanted);
        ODS_ARENA_PUSH(&model->arena, &texts, ods_convert_value(model, argument, wanted).text);
        if (!texts.data[i])
            return UNMAPPED;
    }
    if (!overload->idiom.c)
        return (SnipValue){ods_text(model, "%s(%s)", name, ods_c_join(model, texts, ", ")),
                           overload->returns};
    const char *holes[CONTEXT_HOLE + 1] = {0};
    for (size_t i = 0; i < count; i++)
        holes[i] = texts.data[i];
    if (strstr(overload->idiom.c, "$9"))
        holes[CONTEXT_HOLE] = ods_find_context(t, arguments);
    return (SnipValue){ods_c_fill(model, ods_link_library(model, overload->idiom.c), holes),
                       overload->returns};
}

SnipValue ods_apply_idiom(Translator *t, const char *name, SnipValues arguments)
{
    SnipValue value = UNMAPPED;
    for (Overload *overload = find_overloads(t->model, name); overload && !value.text;
         overload = overload->next)
        value = try_overload(t, name, overload, arguments);
    return value;
}

SnipValue ods_apply_method(OdsModel *model, SnipValue receiver, const char *name)
{
    return ods_apply_idiom(&(Translator){.model = model}, name, (SnipValues){&receiver, 1, 1});
}

static const char *define_library_helper(OdsModel *model, OdsStr name)
{
    const SnipIdiom *helper = ods_library_helpers;
    while (!ods_str_equal(split_prototype(helper->prototype).name, name))
        helper++;
    Prototype prototype = split_prototype(helper->prototype);
    return ods_define_helper(model, ods_trimmed(model, name),
                             ods_map_c_type(model, ods_trimmed(model, prototype.returns)),
                             ods_trimmed(model, prototype.parameters),
                             ods_link_library(model, helper->c));
}

const char *ods_link_library(OdsModel *model, const char *text)
{
    for (const char *at; (at = strchr(text, '@'));) {
        const char *end = strchr(at, '(');
        text = ods_text(model, "%.*s%s%s", ODS_FMT(between(text, at)),
                        define_library_helper(model, between(at + 1, end)), end);
    }
    return text;
}
